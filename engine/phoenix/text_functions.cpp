#include "engine/model/utf8.h"
#include "engine/phoenix/functions.h"
#include "engine/phoenix/icu_support.h"
#include "engine/phoenix/tokens.h"
#include "engine/platform/c_library.h"

#include <QCryptographicHash>
#include <unicode/locid.h>
#include <unicode/regex.h>

#include <algorithm>
#include <cstring>

namespace rl::phoenix::builtin {
namespace {

constexpr std::int64_t longestResult = 16 << 20;

bool startsCharacter(char byte) {
    return !U8_IS_TRAIL(byte);
}

std::int64_t characters(std::string_view text) {
    return std::ranges::count_if(text, startsCharacter);
}

/// The bytes of that many characters, or of all.
std::size_t bytesOf(std::string_view text, std::int64_t count) {
    std::size_t at = 0;
    for (; at < text.size() && !(startsCharacter(text[at]) && count-- == 0); ++at) {
    }
    return at;
}

void requireRoom(std::int64_t size) {
    if (size > longestResult)
        throw Error(Code::InvalidArgument, "A function cannot make text of more than %1 characters.", longestResult);
}

/// From a position that counts from 1, or from the end if it is negative. Zero counts as 1.
std::optional<std::string_view> from(std::string_view text, std::int64_t position) {
    const std::int64_t skipped = position < 0 ? characters(text) + position : std::max<std::int64_t>(position - 1, 0);
    return skipped < 0 ? std::nullopt : std::optional(text.substr(bytesOf(text, skipped)));
}

Value substring(Arguments given) {
    const std::string_view rest = from(textAt(given, 0), integerAt(given, 1)).value_or("");
    return std::string(rest.substr(0, bytesOf(rest, std::max<std::int64_t>(integerAt(given, 2, INT64_MAX), 0))));
}

template <bool Left>
Value pad(Arguments given) {
    const std::string_view fill = textAt(given, 2, " ");
    const std::int64_t width = std::max<std::int64_t>(integerAt(given, 1), 0);
    requireRoom(width);
    const std::string text(textAt(given, 0).substr(0, bytesOf(textAt(given, 0), width)));
    std::string padding;
    const std::int64_t step = std::max<std::int64_t>(characters(fill), 1);
    for (std::int64_t missing = width - characters(text); missing > 0; missing -= step)
        padding += fill.substr(0, bytesOf(fill, missing));
    return Left ? padding + text : text + padding;
}

template <bool Left, bool Right>
Value trim(Arguments given) {
    std::string_view text = textAt(given, 0);
    if (Right)
        text = text.substr(0, text.find_last_not_of(' ') + 1);
    if (Left)
        text.remove_prefix(std::min(text.find_first_not_of(' '), text.size()));
    return std::string(text);
}

Value position(Arguments given) {
    const std::size_t at = platform::findBytes(textAt(given, 0), textAt(given, 1));
    return at == std::string::npos ? 0 : characters(textAt(given, 0).substr(0, at)) + 1;
}

Value replace(Arguments given) {
    std::string result;
    std::string_view rest = textAt(given, 0);
    for (std::size_t at = 0; (at = platform::findBytes(rest, textAt(given, 1))) != rest.npos;) {
        result.append(rest.substr(0, at)).append(textAt(given, 2));
        rest.remove_prefix(at + textAt(given, 1).size());
        requireRoom(std::ssize(result));
    }
    return result.append(rest);
}

/// A pattern of LIKE as one of SQLite's GLOB, which minds letter case.
Value globOf(Arguments given) {
    const std::string_view like = textAt(given, 0);
    const std::string_view escape = textAt(given, 1, "\\");
    std::string glob;
    for (std::size_t at = 0; at < like.size(); ++at) {
        const std::string_view next = like.substr(std::min(at + escape.size(), like.size()));
        const bool escaped = like.substr(at).starts_with(escape) &&
                             (next.starts_with('%') || next.starts_with('_') || next.starts_with(escape));
        at += escaped ? escape.size() : 0;
        if (!escaped && (like[at] == '%' || like[at] == '_'))
            glob += like[at] == '%' ? '*' : '?';
        else if (like[at] == '*' || like[at] == '?' || like[at] == '[')
            glob += {'[', like[at], ']'};
        else
            glob += like[at];
    }
    return glob;
}

/// Looks for matches of a regular expression in one text.
class Search {
public:
    Search(std::string_view text, std::string_view pattern)
        : m_text(wide(text)), m_pattern(pattern), m_matcher(cached(pattern, [pattern] {
              constexpr int mostSteps = 2000; // ICU's steps take about a millisecond each.
              UErrorCode status = U_ZERO_ERROR;
              auto matcher = std::make_unique<icu::RegexMatcher>(wide(pattern), 0, status);
              if (U_FAILURE(status))
                  throw Error(Code::InvalidArgument, "“%1” is not a regular expression.", excerpt(pattern));
              matcher->setTimeLimit(mostSteps, status);
              return matcher;
          })) {
        m_matcher.reset(m_text);
    }

    Value first(std::string_view skipped) {
        const bool found = m_matcher.find(wide(skipped).length(), m_status);
        return checked(found ? Value(narrow(m_matcher.group(m_status))) : Value());
    }
    Value matchesPart() { return checked(m_matcher.find(m_status) != 0); }
    Value matchesAll() { return checked(m_matcher.matches(m_status) != 0); }
    Value replaced(std::string_view replacement) {
        icu::UnicodeString result;
        while (m_matcher.find(m_status)) {
            m_matcher.appendReplacement(result, wide(replacement), m_status);
            requireRoom(result.length());
        }
        return checked(narrow(m_matcher.appendTail(result)));
    }

private:
    Value checked(Value value) const {
        if (m_status == U_REGEX_TIME_OUT || m_status == U_REGEX_STACK_OVERFLOW)
            throw Error(Code::InvalidArgument, "“%1” needs too much work. Avoid a repeat within a repeat.",
                        excerpt(m_pattern));
        if (U_FAILURE(m_status))
            throw Error(Code::InvalidArgument, "The replacement names a group that “%1” lacks.", excerpt(m_pattern));
        return value;
    }

    icu::UnicodeString m_text;
    std::string_view m_pattern;
    icu::RegexMatcher &m_matcher;
    UErrorCode m_status = U_ZERO_ERROR;
};

Value firstMatch(Arguments given) {
    const auto rest = from(textAt(given, 0), integerAt(given, 2));
    const std::string_view text = textAt(given, 0);
    return rest ? Search(text, textAt(given, 1)).first(text.substr(0, text.size() - rest->size())) : Value();
}

const Bytes &bytesAt(Arguments given) {
    return std::get<Binary>(given[0]).bytes;
}

Value md5(Arguments given) {
    return Binary{QCryptographicHash::hash(QByteArrayView(bytesAt(given)), QCryptographicHash::Md5).toStdString()};
}

Value fromHex(Arguments given) {
    const std::string literal = "X'" + std::string(textAt(given, 0)) + '\'';
    const Token token = tokenAt(literal, 0);
    if (upperCase(textAt(given, 1)) != "HEX")
        throw Error(Code::InvalidArgument, "DECODE knows only the format 'HEX'.");
    if (token.kind != Token::Kind::Binary || token.span.length != literal.size())
        throw Error(Code::InvalidArgument, "“%1” is not pairs of hexadecimal digits.", excerpt(textAt(given, 0)));
    return Binary{token.text};
}

} // namespace

std::vector<Function> textFunctions() {
    using A = Arguments;
    constexpr Kind text = Kind::Varchar;
    return {
        {"_GLOB", "s|s", text, globOf},
        {"_RLIKE", "ss", Kind::Boolean, [](A a) { return Search(textAt(a, 0), textAt(a, 1)).matchesPart(); }},
        {"UPPER", "s", text, [](A a) -> Value { return upperCase(textAt(a, 0)); }},
        {"LOWER", "s", text, [](A a) -> Value { return narrow(wide(textAt(a, 0)).toLower(icu::Locale::getRoot())); }},
        {"LENGTH", "s", Kind::Integer, [](A a) -> Value { return characters(textAt(a, 0)); }},
        {"SUBSTR", "si|i", text, substring},
        {"LPAD", "si|s", text, pad<true>},
        {"RPAD", "si|s", text, pad<false>},
        {"TRIM", "s", text, trim<true, true>},
        {"LTRIM", "s", text, trim<true, false>},
        {"RTRIM", "s", text, trim<false, true>},
        {"INSTR", "ss", Kind::Integer, position},
        {"REPLACE", "ss|s", text, replace},
        {"REVERSE", "s", text, [](A a) -> Value { return narrow(wide(textAt(a, 0)).reverse()); }},
        {"REGEXP_SUBSTR", "ss|i", text, firstMatch},
        {"REGEXP_REPLACE", "ss|s", text, [](A a) { return Search(textAt(a, 0), textAt(a, 1)).replaced(textAt(a, 2)); }},
        {"REGEXP_LIKE", "ss", Kind::Boolean, [](A a) { return Search(textAt(a, 0), textAt(a, 1)).matchesAll(); }},
        {"OCTET_LENGTH", "b", Kind::Integer, [](A a) -> Value { return std::int64_t{std::ssize(bytesAt(a))}; }},
        {"HEX", "b", text, [](A a) -> Value { return upperCase(toHex(bytesAt(a))); }},
        {"MD5", "b", Kind::Varbinary, md5},
        {"DECODE", "ss", Kind::Varbinary, fromHex},
    };
}

} // namespace rl::phoenix::builtin
