#include "engine/model/matcher.h"

#include "engine/model/filter_parser.h"
#include "engine/model/strings.h"
#include "engine/model/typed_comparator.h"
#include "engine/model/utf8.h"
#include "engine/platform/c_library.h"

// With one code unit for each character and no UTF mode, PCRE2 folds the case of ASCII letters alone, as Java does.
#define PCRE2_CODE_UNIT_WIDTH 32
#include <pcre2.h>
#include <unicode/locid.h>
#include <unicode/unistr.h>
#include <unicode/utf8.h>

#include <algorithm>
#include <array>
#include <cstring>

namespace rl {
namespace {

using Characters = std::vector<PCRE2_UCHAR>;

PCRE2_UCHAR nextCharacter(BytesView text, std::size_t &at, bool bytewise) {
    const auto *data = reinterpret_cast<const std::uint8_t *>(text.data());
    if (bytewise)
        return data[at++];
    UChar32 character = 0;
    U8_NEXT_OR_FFFD(data, at, text.size(), character);
    return static_cast<PCRE2_UCHAR>(character);
}

/// A pattern of Java's in PCRE2's spelling, with the place that each character came from.
struct Pattern {
    explicit Pattern(BytesView java) {
        std::size_t classStart = BytesView::npos;
        bool quoted = false;
        for (std::size_t at = 0; at < java.size();) {
            const BytesView rest = java.substr(at);
            const bool inClass = classStart != BytesView::npos;
            if (quoted) {
                quoted = !rest.starts_with("\\E");
            } else if (rest.starts_with("\\u") && rest.size() >= 6) {
                for (const char c : "\\x{" + Bytes(rest.substr(2, 4)) + '}')
                    add(static_cast<unsigned char>(c), at);
                at += 6;
                continue;
            } else if (rest[0] == '\\' && rest.size() > 1) {
                quoted = rest[1] == 'Q';
                add('\\', at++);
            } else if (inClass && (rest[0] == '[' || rest.starts_with("&&"))) {
                throw FilterError(Text("a character class cannot hold [ or && without a backslash"), at, 1);
            } else if (rest[0] == '[') {
                classStart = at + (rest.starts_with("[^") ? 2 : 1);
            } else if (rest[0] == ']' && at != classStart) {
                classStart = BytesView::npos;
            }
            const std::size_t start = at;
            add(nextCharacter(java, at, false), start);
        }
        add(0, java.size());
    }
    void add(PCRE2_UCHAR character, std::size_t origin) {
        characters.push_back(character);
        origins.push_back(origin);
    }

    Characters characters; ///< With a zero at the end.
    std::vector<std::size_t> origins;
};

template <typename Object>
using Owned = std::unique_ptr<Object, void (*)(Object *)>;

icu::UnicodeString decoded(BytesView bytes) {
    return icu::UnicodeString::fromUTF8({bytes.data(), static_cast<std::int32_t>(bytes.size())});
}

std::string lowerCase(BytesView bytes) {
    std::string lower;
    if (std::ranges::any_of(bytes, [](char c) { return (c & 0x80) != 0; }))
        return decoded(bytes).toLower(icu::Locale::getRoot()).toUTF8String(lower);
    return lowerAscii(bytes);
}

} // namespace

class Matcher::Regex {
public:
    explicit Regex(const Comparator &comparator) : m_bytewise(comparator.kind == Comparator::Kind::ByteRegex) {
        const Pattern pattern(comparator.operand);
        const Owned<pcre2_compile_context> context(pcre2_compile_context_create(nullptr), pcre2_compile_context_free);
        pcre2_set_newline(context.get(), PCRE2_NEWLINE_ANYCRLF);
        const std::uint32_t options = PCRE2_DOTALL | PCRE2_AUTO_CALLOUT | PCRE2_NEVER_UTF | PCRE2_NEVER_BACKSLASH_C |
                                      (comparator.kind == Comparator::Kind::RegexNoCase ? PCRE2_CASELESS : 0);
        int error = 0;
        PCRE2_SIZE offset = 0;
        m_code.reset(pcre2_compile(pattern.characters.data(), pattern.characters.size() - 1, options, &error, &offset,
                                   context.get()));
        if (!m_code) {
            std::array<PCRE2_UCHAR, 256> words{};
            const int length = std::max(0, pcre2_get_error_message(error, words.data(), words.size()));
            throw FilterError(Text("%1", std::string(words.begin(), words.begin() + length)),
                              pattern.origins[std::min(offset, pattern.origins.size() - 1)], 1);
        }
        pcre2_set_heap_limit(m_context.get(), 256 << 10);
        pcre2_set_match_limit(m_context.get(), UINT32_MAX);
        pcre2_set_callout(m_context.get(), &Regex::step, this);
    }

    bool isFoundIn(BytesView bytes) {
        m_subject.clear();
        for (std::size_t at = 0; at < bytes.size();)
            m_subject.push_back(nextCharacter(bytes, at, m_bytewise));
        m_subject.push_back(0);
        m_stepsLeft = 20'000'000 + 20 * static_cast<std::int64_t>(bytes.size());
        m_position = 0;
        const int result =
            pcre2_match(m_code.get(), m_subject.data(), m_subject.size() - 1, 0, 0, m_match.get(), m_context.get());
        if (result < PCRE2_ERROR_NOMATCH) {
            throw Error(Code::InvalidArgument,
                        "The regular expression needs too much work on the %1 bytes that start “%2”. Anchor it with ^, "
                        "or avoid a repeat within a repeat.",
                        bytes.size(), excerpt(bytes));
        }
        return result >= 0;
    }

private:
    /// PCRE2's own limit starts again at each position and does not count the characters that a repeat runs over.
    static int step(pcre2_callout_block *block, void *self) {
        auto &regex = *static_cast<Regex *>(self);
        const auto position = static_cast<std::int64_t>(block->current_position);
        regex.m_stepsLeft -= 1 + std::abs(position - regex.m_position) / 8;
        regex.m_position = position;
        return regex.m_stepsLeft < 0 ? PCRE2_ERROR_CALLOUT : 0;
    }

    bool m_bytewise;
    Owned<pcre2_code> m_code{nullptr, pcre2_code_free};
    Owned<pcre2_match_context> m_context{pcre2_match_context_create(nullptr), pcre2_match_context_free};
    Owned<pcre2_match_data> m_match{pcre2_match_data_create(1, nullptr), pcre2_match_data_free};
    Characters m_subject;
    std::int64_t m_stepsLeft = 0;
    std::int64_t m_position = 0;
};

Matcher::Matcher(Comparator comparator) : m_comparator(std::move(comparator)) {
    if (m_comparator.kind == Comparator::Kind::Substring)
        m_comparator.operand = lowerCase(m_comparator.operand);
    else if (m_comparator.kind == Comparator::Kind::BigDecimal)
        m_comparator = bigDecimalComparator(m_comparator.op, m_comparator.operand);
    else if (m_comparator.kind >= Comparator::Kind::Regex)
        m_regex = std::make_shared<Regex>(m_comparator);
}

int Matcher::compare(BytesView bytes) {
    const Bytes &operand = m_comparator.operand;
    switch (m_comparator.kind) {
    case Comparator::Kind::Binary:
        return bytes.compare(operand);
    case Comparator::Kind::BinaryPrefix:
        return bytes.substr(0, operand.size()).compare(operand);
    case Comparator::Kind::BigDecimal:
        return compareBigDecimals(bytes, operand);
    case Comparator::Kind::Substring: {
        const std::string text = lowerCase(bytes);
        return platform::findBytes(text, operand) == text.npos ? -1 : 0;
    }
    default:
        return m_regex->isFoundIn(bytes) ? 0 : -1;
    }
}

bool Matcher::matches(BytesView bytes) {
    using enum Comparator::Operator;
    if (m_comparator.kind == Comparator::Kind::BigDecimal && !isBigDecimal(bytes))
        return false;
    const int order = compare(bytes);
    const Comparator::Operator op = m_comparator.op;
    if (order == 0)
        return op == LessOrEqual || op == Equal || op == GreaterOrEqual;
    return op == NotEqual || (order < 0 ? op < Equal : op > NotEqual);
}

std::string asJavaText(BytesView bytes) {
    std::string text;
    return decoded(bytes).toUTF8String(text);
}

} // namespace rl
