#include "engine/model/filter_parser.h"

#include "engine/model/cell.h"
#include "engine/model/filter_grammar.h"
#include "engine/model/matcher.h"
#include "engine/model/strings.h"
#include "engine/model/typed_comparator.h"
#include "engine/model/utf8.h"
#include "engine/model/value_codec.h"

#include <algorithm>
#include <charconv>
#include <set>
#include <span>
#include <utility>

namespace rl {
namespace {

using namespace filter_language;

class Parser {
public:
    Parser(std::string_view text, FilterEscapes escapes)
        : m_text(text), m_escapes(escapes), m_token(tokenAt(text, 0)) {}

    Filter whole() {
        Filter filter = list(Kind::Or, 0);
        if (m_token.text == ")")
            fail(m_token, "The ) at character %1 closes nothing.");
        if (!m_token.text.empty())
            fail(m_token, "AND or OR, in capitals, is expected at character %1.");
        return filter;
    }

private:
    /// The character's number becomes %1.
    template <std::size_t Size, typename... Arguments>
    [[noreturn]] void fail(const Token &token, const char (&pattern)[Size], const Arguments &...arguments) const {
        const auto before = m_text.substr(0, token.offset);
        const auto character = 1 + std::ranges::count_if(before, [](char c) { return !continuesCharacter(c); });
        throw FilterError(Text(pattern, character, arguments...), token.offset, token.text.size());
    }

    Token take() { return std::exchange(m_token, tokenAt(m_text, m_token.end())); }
    bool accept(std::string_view word) {
        const bool found = m_token.text == word;
        if (found)
            take();
        return found;
    }

    Filter list(Kind kind, int depth) {
        Filter joined{.kind = kind};
        do {
            joined.children.push_back(kind == Kind::Or ? list(Kind::And, depth) : term(depth));
        } while (accept(kind == Kind::Or ? "OR" : "AND"));
        return joined.children.size() == 1 ? std::move(joined.children[0]) : std::move(joined);
    }

    Filter term(int depth) {
        const Token first = m_token;
        if (!accept("(") && !accept("SKIP") && !accept("WHILE"))
            return call();
        if (depth == maxFilterDepth)
            fail(first, "The filter nests more than %2 deep at character %1.", maxFilterDepth);
        if (first.text != "(") {
            Filter wrapper{.kind = first.text == "SKIP" ? Kind::Skip : Kind::While};
            wrapper.children.push_back(term(depth + 1));
            return wrapper;
        }
        Filter inner = list(Kind::Or, depth + 1);
        if (m_token.text.empty())
            fail(first, "The ( at character %1 is not closed.");
        if (!accept(")"))
            fail(m_token, "AND, OR or ) is expected at character %1.");
        return inner;
    }

    [[noreturn]] void failForName(const Token &name) const {
        if (name.text.empty() || !std::isalpha(static_cast<unsigned char>(name.text[0])) || name.text == "AND" ||
            name.text == "OR")
            fail(name, "A filter, such as PrefixFilter('abc'), is expected at character %1.");
        const std::string typed(name.text.substr(0, 60));
        for (const Grammar &grammar : grammars) {
            if (startsAlike(filterName(grammar.kind), typed))
                fail(name, "There is no filter “%2” (character %1). Did you mean %3?", typed, filterName(grammar.kind));
        }
        fail(name, "There is no filter “%2” (character %1).", typed);
    }

    Filter call() {
        const Token name = take();
        const Grammar *grammar = grammarNamed(name.text);
        if (!grammar)
            failForName(name);
        if (!accept("("))
            fail(m_token, "A ( is expected at character %1: %2", grammar->signature());
        Filter filter{.kind = grammar->kind};
        filter.secondFlag = filter.kind == Kind::SingleColumnValue || filter.kind == Kind::SingleColumnValueExclude;
        std::set<Bytes> given;
        std::size_t count = 0;
        int truths = 0;
        for (; m_token.text != ")"; ++count) {
            if (m_token.text.empty() && !grammar->mayEndAfter(count))
                break;
            if (m_token.text.empty() || (count > 0 && !accept(",")))
                fail(m_token, "A comma or ) is expected at character %1: %2", grammar->signature());
            const Token token = take();
            const char letter = grammar->argument(count);
            if (token.unclosed)
                fail(token, "The quote at character %1 is not closed. Within quotes, write a quote twice.");
            if (!letter)
                fail(token, "There is an argument too many at character %1: %2", grammar->signature());
            if (letter == 't')
                (truths++ == 0 ? filter.flag : filter.secondFlag) = truth(token);
            else
                addArgument(filter, letter, token);
            if (filter.kind == Kind::MultipleColumnPrefix && !given.insert(filter.strings.back()).second)
                fail(token, "The prefix at character %1 is repeated.");
        }
        if (!grammar->mayEndAfter(count))
            fail(m_token, "An argument is missing at character %1: %2", grammar->signature());
        take();
        return filter;
    }

    void addArgument(Filter &filter, char letter, const Token &token) const {
        if (letter == 'o') {
            const auto found = std::ranges::find(operators, token.text);
            if (found == operators.end())
                fail(token, "One of <, <=, =, !=, >= and > is expected at character %1.");
            filter.comparator.op = static_cast<Comparator::Operator>(found - operators.begin());
        } else if (letter == 'c') {
            readComparator(filter.comparator, token);
            filter.secondFlag = filter.secondFlag || filter.kind == Kind::DependentColumn;
        } else if (letter == 'i' || letter == 'l') {
            filter.numbers.push_back(number(token, letter == 'i' ? INT32_MAX : INT64_MAX));
        } else {
            filter.strings.push_back(unescaped(unquoted(token)));
            if (filter.kind == Kind::Prefix && filter.strings[0].size() > maxRowKeyBytes)
                fail(token, "The prefix at character %1 is longer than a row key can be.");
        }
    }

    bool truth(const Token &token) const {
        if (!equalsIgnoringCase(token.text, "true") && !equalsIgnoringCase(token.text, "false"))
            fail(token, "Either true or false, without quotes, is expected at character %1.");
        return equalsIgnoringCase(token.text, "true");
    }

    std::int64_t number(const Token &token, std::int64_t most) const {
        std::int64_t value = -1;
        const char *end = token.text.data() + token.text.size();
        if (std::from_chars(token.text.data(), end, value).ptr != end || token.text.empty() || token.text[0] == '-')
            fail(token, "A whole number from 0 up, without quotes, is expected at character %1.");
        if (value < 0 || value > most)
            fail(token, "The number at character %1 is above the limit of %2.", most);
        return value;
    }

    Bytes unquoted(const Token &token) const {
        if (!token.isQuoted())
            fail(token, "Text in single quotes, such as 'abc', is expected at character %1.");
        Bytes bytes;
        for (std::size_t at = 1; at + 1 < token.text.size(); at += token.text[at] == '\'' ? 2 : 1)
            bytes += token.text[at];
        return bytes;
    }

    Bytes unescaped(const Bytes &text) const { return m_escapes == FilterEscapes::Hex ? unescapeBytes(text) : text; }

    Bytes decimal(const Bytes &text, const Token &token) const {
        try {
            return bigDecimalComparator({}, encodeValue(text, ValueType::Decimal)).operand;
        } catch (const Error &) {
            fail(token, "A number, such as 'bigdecimal:19.9', is expected at character %1.");
        }
    }

    void readComparator(Comparator &comparator, const Token &token) const {
        const Bytes text = unquoted(token);
        const std::size_t colon = text.find(':');
        const auto known = std::span(allComparators)
                               .first(m_escapes == FilterEscapes::Hex ? allComparators.size() : comparators.size());
        const auto found = std::ranges::find(known, text.substr(0, colon));
        if (colon == text.npos || found == known.end()) {
            fail({token.offset + 1, token.text.substr(1, std::min(colon, token.text.size() - 2))},
                 "One of binary:, binaryprefix:, substring:, regexstring: and regexstringnocase: is expected at "
                 "character %1.");
        }
        comparator.kind = comparatorKinds.at(static_cast<std::size_t>(found - known.begin()));
        const bool isRegex = comparator.kind >= Comparator::Kind::Regex;
        comparator.operand = isRegex ? text.substr(colon + 1) : unescaped(text.substr(colon + 1));
        if (comparator.kind == Comparator::Kind::BigDecimal)
            comparator.operand = decimal(comparator.operand, token);
        if (comparator.kind < Comparator::Kind::Substring)
            return;
        if (comparator.op != Comparator::Operator::Equal && comparator.op != Comparator::Operator::NotEqual)
            fail(token, "The comparator %2 at character %1 goes only with = and !=.", *found);
        try {
            Matcher{comparator};
        } catch (const FilterError &error) {
            const BytesView before = BytesView(text).substr(0, colon + 1 + error.offset());
            const std::size_t at = token.offset + 1 + before.size() + std::ranges::count(before, '\'');
            fail({at, m_text.substr(at, 1)}, "The regular expression is wrong at character %1: %2.", error);
        }
        comparator.operand = asJavaText(comparator.operand);
    }

    std::string_view m_text;
    FilterEscapes m_escapes;
    Token m_token;
};

} // namespace

std::shared_ptr<const Filter> parseFilter(std::string_view text, FilterEscapes escapes) {
    if (text.size() > maxFilterBytes) {
        throw FilterError(Text("A filter of %1 bytes is too long; the limit is %2.", text.size(), maxFilterBytes),
                          maxFilterBytes, text.size() - maxFilterBytes);
    }
    return std::make_shared<Filter>(Parser(text, escapes).whole());
}

} // namespace rl
