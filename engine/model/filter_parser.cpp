#include "engine/model/filter_parser.h"

#include "engine/model/cell.h"
#include "engine/model/filter_text.h"
#include "engine/model/matcher.h"
#include "engine/model/typed_comparator.h"
#include "engine/model/value_codec.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <set>
#include <span>
#include <utility>

namespace rl {
namespace {

using Kind = Filter::Kind;

struct Grammar {
    Kind kind;
    /// A letter an argument: bytes, family, qualifier, int, long, truth, operator, comparator. The list may end at a
    /// "|", and a "*" takes the letter before it any number of times.
    std::string_view arguments;
    std::string_view names;

    std::string signature() const { return std::string(filterName(kind)) + '(' + std::string(names) + ')'; }
    /// Zero when there is no such argument.
    char argument(std::size_t index) const {
        if (arguments.ends_with('*'))
            return arguments[0];
        for (const char letter : arguments) {
            if (letter != '|' && index-- == 0)
                return letter;
        }
        return 0;
    }
    bool mayEndAfter(std::size_t count) const {
        for (const char letter : arguments) {
            if (letter == '|' ? count == 0 : count-- == 0)
                return letter == '|' || arguments.ends_with('*');
        }
        return true;
    }
};

constexpr std::string_view comparison = "operator, 'comparator:value'";
constexpr std::string_view columnTest =
    "'family', 'qualifier', operator, 'comparator:value' [, dropIfMissing, newestVersionOnly]";
constexpr std::array grammars{
    Grammar{Kind::ColumnCountGet, "i", "limit"},
    Grammar{Kind::ColumnPagination, "ii", "limit, offset"},
    Grammar{Kind::ColumnPrefix, "b", "'prefix'"},
    Grammar{Kind::ColumnRange, "btbt", "'low', includeLow, 'high', includeHigh"},
    Grammar{Kind::ColumnValue, "fqoc", "'family', 'qualifier', operator, 'comparator:value'"},
    Grammar{Kind::DependentColumn, "fq|t|oc", "'family', 'qualifier' [, dropIt [, operator, 'comparator:value']]"},
    Grammar{Kind::Family, "oc", comparison},
    Grammar{Kind::FirstKeyOnly, "", ""},
    Grammar{Kind::InclusiveStop, "b", "'last key'"},
    Grammar{Kind::KeyOnly, "|t", "[lengthAsValue]"},
    Grammar{Kind::MultipleColumnPrefix, "b*", "'prefix', ..."},
    Grammar{Kind::Page, "l", "rowsInEachRegion"},
    Grammar{Kind::Prefix, "b", "'prefix'"},
    Grammar{Kind::Qualifier, "oc", comparison},
    Grammar{Kind::Row, "oc", comparison},
    Grammar{Kind::SingleColumnValue, "fqoc|tt", columnTest},
    Grammar{Kind::SingleColumnValueExclude, "fqoc|tt", columnTest},
    Grammar{Kind::Timestamps, "l*", "timestamp, ..."},
    Grammar{Kind::Value, "oc", comparison},
};
// Each in the order of its enum.
constexpr std::array<std::string_view, 6> operators{"<", "<=", "=", "!=", ">=", ">"};
constexpr std::array<std::string_view, 7> allComparators{
    "binary", "binaryprefix", "substring", "regexstring", "regexstringnocase", "byteregex", "bigdecimal"};
constexpr std::array comparatorKinds{
    Comparator::Kind::Binary,      Comparator::Kind::BinaryPrefix, Comparator::Kind::Substring, Comparator::Kind::Regex,
    Comparator::Kind::RegexNoCase, Comparator::Kind::ByteRegex,    Comparator::Kind::BigDecimal};
/// Those that HBase's own shell knows.
constexpr std::span comparators = std::span(allComparators).first<5>();

bool startsAlike(std::string_view text, std::string_view start) {
    return text.size() >= start.size() && std::ranges::equal(start, text.substr(0, start.size()), [](char a, char b) {
               return std::tolower(static_cast<unsigned char>(a)) == std::tolower(static_cast<unsigned char>(b));
           });
}

bool isAlike(std::string_view a, std::string_view b) {
    return a.size() == b.size() && startsAlike(a, b);
}

const Grammar *grammarNamed(std::string_view name) {
    const auto found = std::ranges::find(grammars, name, [](const Grammar &g) { return filterName(g.kind); });
    return found == grammars.end() ? nullptr : &*found;
}

bool continuesCharacter(char c) {
    return (c & 0xC0) == 0x80;
}

struct Token {
    std::size_t offset = 0;
    std::string_view text; ///< Empty at the end. A quoted one has its quotes.
    bool unclosed = false;

    bool isQuoted() const { return text.starts_with('\''); }
    std::size_t end() const { return offset + text.size(); }
};

Token tokenAt(std::string_view text, std::size_t from) {
    constexpr std::string_view signs = "<>=!";
    const std::size_t start = std::min(text.find_first_not_of(" \t\r\n", from), text.size());
    if (start == text.size())
        return {start};
    std::size_t end = start + 1;
    if (text[start] == '\'') {
        while ((end = text.find('\'', end)) != text.npos && text.substr(end, 2) == "''")
            end += 2;
        if (end++ == text.npos)
            return {start, text.substr(start), true};
    } else if (signs.find(text[start]) != signs.npos) {
        end = text.find_first_not_of(signs, start);
    } else if (text[start] & 0x80) {
        while (end < text.size() && continuesCharacter(text[end]))
            ++end;
    } else if (std::string_view("(),").find(text[start]) == text.npos) {
        while (end < text.size() && text[end] > ' ' && !(text[end] & 0x80) &&
               std::string_view("(),'<>=!").find(text[end]) == text.npos)
            ++end;
    }
    return {start, text.substr(start, end - start)};
}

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
        if (!isAlike(token.text, "true") && !isAlike(token.text, "false"))
            fail(token, "Either true or false, without quotes, is expected at character %1.");
        return isAlike(token.text, "true");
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

std::string quotedText(std::string_view plain) {
    std::string text = "'";
    for (const char c : plain)
        text.append(c == '\'' ? 2 : 1, c);
    return text + '\'';
}

std::string quoted(BytesView bytes) {
    return quotedText(displayBytes(bytes));
}

std::vector<std::string> argumentWords(char letter, std::string_view family, const std::vector<Bytes> &columns) {
    std::vector<std::string> words;
    if (letter == 'o')
        words.assign(operators.begin(), operators.end());
    if (letter == 't')
        words = {"true", "false"};
    if (letter == 'c') {
        for (const std::string_view name : comparators)
            words.push_back('\'' + std::string(name) + ':');
    }
    std::set<std::string> names;
    for (const Bytes &name : columns) {
        const Column column = Column::parse(name);
        if (letter == 'f')
            names.insert(quoted(column.family));
        else if (letter == 'q' && column.qualifier && quoted(column.family) == family)
            names.insert(quoted(*column.qualifier));
    }
    words.insert(words.end(), names.begin(), names.end());
    return words;
}

std::string comparatorText(const Comparator &comparator) {
    const auto index = std::ranges::find(comparatorKinds, comparator.kind) - comparatorKinds.begin();
    const std::string operand = comparator.kind >= Comparator::Kind::Regex ? comparator.operand
                                : comparator.kind == Comparator::Kind::BigDecimal
                                    ? decodeValue(comparator.operand, ValueType::Decimal)
                                    : displayBytes(comparator.operand);
    return quotedText(std::string(allComparators.at(index)) + ':' + operand);
}

std::string callText(const Filter &filter) {
    const Grammar &grammar = *std::ranges::find(grammars, filter.kind, &Grammar::kind);
    const std::size_t most = grammar.arguments.ends_with('*') ? filter.strings.size() + filter.numbers.size()
                             : filter.kind == Kind::DependentColumn && !filter.secondFlag ? 3
                                                                                          : SIZE_MAX;
    std::string text;
    for (std::size_t index = 0, strings = 0, numbers = 0, truths = 0; index < most && grammar.argument(index);
         ++index) {
        const char letter = grammar.argument(index);
        text += index > 0 ? ", " : "";
        if (letter == 't')
            text += (truths++ == 0 ? filter.flag : filter.secondFlag) ? "true" : "false";
        else if (letter == 'o')
            text += operators.at(static_cast<std::size_t>(filter.comparator.op));
        else if (letter == 'c')
            text += comparatorText(filter.comparator);
        else if (letter == 'i' || letter == 'l')
            text += std::to_string(filter.numbers.at(numbers++));
        else
            text += quoted(filter.strings.at(strings++));
    }
    return std::string(filterName(filter.kind)) + '(' + text + ')';
}

} // namespace

std::string filterText(const Filter &filter) {
    if (filter.kind > Kind::While)
        return callText(filter);
    std::string text = filter.kind == Kind::Skip ? "SKIP " : filter.kind == Kind::While ? "WHILE " : "";
    for (const Filter &child : filter.children) {
        if (&child != filter.children.data())
            text += filter.kind == Kind::And ? " AND " : " OR ";
        text += child.children.empty() ? filterText(child) : '(' + filterText(child) + ')';
    }
    return text;
}

std::shared_ptr<const Filter> parseFilter(std::string_view text, FilterEscapes escapes) {
    if (text.size() > maxFilterBytes) {
        throw FilterError(Text("A filter of %1 bytes is too long; the limit is %2.", text.size(), maxFilterBytes),
                          maxFilterBytes, text.size() - maxFilterBytes);
    }
    return std::make_shared<Filter>(Parser(text, escapes).whole());
}

FilterCompletion completeFilter(std::string_view text, const std::vector<Bytes> &columns) {
    const Grammar *open = nullptr;
    std::size_t argument = 0;
    std::string_view previous, family;
    Token token = tokenAt(text, 0);
    // A last token that more typing could extend is the one to complete.
    const auto isPunctuation = [&token] { return token.text == "(" || token.text == ")" || token.text == ","; };
    for (; token.end() < text.size() || isPunctuation(); token = tokenAt(text, token.end())) {
        if (token.text == "(" && !open) {
            open = grammarNamed(previous);
            argument = 0;
        } else if (token.text == ")") {
            open = nullptr;
        } else if (token.text == ",") {
            ++argument;
        } else if (argument == 0) {
            family = token.text;
        }
        previous = token.text;
    }

    FilterCompletion completion{token.offset};
    if (open) {
        completion.signature = open->signature();
        if (previous == "(" || previous == ",")
            completion.words = argumentWords(open->argument(argument), family, columns);
    } else if (previous == ")") {
        completion.words = {"AND ", "OR "};
    } else if (!grammarNamed(previous)) {
        for (const Grammar &grammar : grammars)
            completion.words.push_back(std::string(filterName(grammar.kind)) +
                                       (grammar.arguments.empty() ? "()" : "("));
        completion.words.insert(completion.words.end(), {"SKIP ", "WHILE "});
    }
    std::erase_if(completion.words, [&token](const std::string &word) { return !startsAlike(word, token.text); });
    return completion;
}

} // namespace rl
