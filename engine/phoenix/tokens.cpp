#include "engine/phoenix/tokens.h"

#include "engine/model/bytes.h"
#include "engine/model/strings.h"
#include "engine/model/utf8.h"

#include <unicode/locid.h>
#include <unicode/uchar.h>
#include <unicode/unistr.h>
#include <unicode/utf8.h>

#include <algorithm>
#include <charconv>
#include <set>

namespace rl::phoenix {
namespace {

using Kind = Token::Kind;

bool isDigit(char letter) {
    return letter >= '0' && letter <= '9';
}

class Lexer {
public:
    Lexer(std::string_view source, std::size_t offset) : m_source(source), m_at(offset) {}

    Token read() {
        skipWhile([](UChar32 letter) { return u_isUWhiteSpace(letter) || letter == 0xFEFF; });
        m_token.span.offset = m_at;
        if (m_at < m_source.size())
            m_token.kind = readBody();
        m_token.span.length = m_at - m_token.span.offset;
        if (m_token.kind == Kind::Word)
            m_token.text = upperCase(taken());
        else if (m_token.kind == Kind::Number || m_token.kind == Kind::Symbol)
            m_token.text = taken();
        return std::move(m_token);
    }

private:
    char peek(std::size_t ahead = 0) const { return m_at + ahead < m_source.size() ? m_source[m_at + ahead] : '\0'; }
    std::string_view taken() const { return m_source.substr(m_token.span.offset, m_at - m_token.span.offset); }

    bool take(std::string_view text) {
        const bool found = m_source.substr(m_at).starts_with(text);
        m_at += found ? text.size() : 0;
        return found;
    }

    UChar32 takeCharacter() {
        UChar32 letter = 0;
        const auto *bytes = reinterpret_cast<const std::uint8_t *>(m_source.data());
        U8_NEXT_OR_FFFD(bytes, m_at, m_source.size(), letter);
        return letter;
    }

    void skipWhile(bool (*wanted)(UChar32)) {
        while (m_at < m_source.size()) {
            const std::size_t before = m_at;
            if (!wanted(takeCharacter())) {
                m_at = before;
                return;
            }
        }
    }

    void skipDigits() {
        while (isDigit(peek()))
            ++m_at;
    }

    Kind readBody() {
        if (take("--") || take("//")) {
            m_at = std::min(m_source.find('\n', m_at), m_source.size());
            return Kind::Comment;
        }
        if (take("/*"))
            return readBlockComment();
        if (peek() == '\'' || peek() == '"' || peek() == '`')
            return readQuoted();
        if (isDigit(peek()) || (peek() == '.' && isDigit(peek(1))))
            return readNumber();
        if (readBinary())
            return Kind::Binary;
        if (take("<=") || take(">=") || take("<>") || take("!=") || take("||") || take("=="))
            return Kind::Symbol;
        if (const UChar32 first = takeCharacter(); !u_isalpha(first) && first != '_')
            return Kind::Symbol;
        skipWhile([](UChar32 letter) { return u_hasBinaryProperty(letter, UCHAR_ID_CONTINUE) != 0; });
        return Kind::Word;
    }

    Kind readBlockComment() {
        const bool hint = take("+");
        const std::size_t end = m_source.find("*/", m_at);
        m_token.closed = end != m_source.npos;
        if (hint)
            m_token.text = m_source.substr(m_at, end - m_at);
        m_at = m_token.closed ? end + 2 : m_source.size();
        return hint ? Kind::Hint : Kind::Comment;
    }

    Kind readNumber() {
        skipDigits();
        if (take("."))
            skipDigits();
        const std::size_t sign = peek(1) == '+' || peek(1) == '-' ? 1 : 0;
        if ((peek() == 'e' || peek() == 'E') && isDigit(peek(1 + sign))) {
            m_at += 1 + sign;
            skipDigits();
        }
        return Kind::Number;
    }

    bool readBinary() {
        if ((peek() != 'x' && peek() != 'X') || peek(1) != '\'')
            return false;
        const std::size_t end = m_source.find_first_not_of("0123456789abcdefABCDEF ", m_at + 2);
        if (end == m_source.npos || m_source[end] != '\'')
            return false;
        std::string digits(m_source.substr(m_at + 2, end - m_at - 2));
        std::erase(digits, ' ');
        if (digits.size() % 2 != 0)
            return false;
        for (std::size_t at = 0; at < digits.size(); at += 2)
            m_token.text += static_cast<char>(std::stoi(digits.substr(at, 2), nullptr, 16));
        m_at = end + 1;
        return true;
    }

    Kind readQuoted() {
        const char quote = m_source[m_at++];
        m_token.closed = false;
        while (m_at < m_source.size() && !m_token.closed) {
            const char letter = m_source[m_at++];
            if (letter == quote && peek() != quote)
                m_token.closed = true;
            else if (letter == quote)
                m_token.text += m_source[m_at++];
            else
                m_token.text += letter == '\\' && quote == '\'' ? readEscape() : letter;
        }
        return quote == '\'' ? Kind::String : Kind::QuotedName;
    }

    /// A backslash before any other letter stays, as LIKE and regular expressions need.
    char readEscape() {
        const std::size_t known = std::string_view("nrtbf\"'\\").find(peek());
        if (known == std::string_view::npos)
            return '\\';
        ++m_at;
        return "\n\r\t\b\f\"'\\"[known];
    }

    std::string_view m_source;
    std::size_t m_at;
    Token m_token;
};

bool isRemark(const Token &token) {
    return token.closed && (token.kind == Kind::Comment || token.kind == Kind::Hint);
}

} // namespace

LineAndColumn lineAndColumn(std::string_view source, std::size_t offset) {
    LineAndColumn place;
    for (const char byte : source.substr(0, offset)) {
        if (byte == '\n')
            place = {place.line + 1, 1};
        else if (!U8_IS_TRAIL(byte))
            ++place.column;
    }
    return place;
}

Token tokenAt(std::string_view source, std::size_t offset) {
    return Lexer(source, offset).read();
}

std::vector<Token> tokenize(std::string_view source) {
    std::vector<Token> tokens;
    for (Token token = tokenAt(source, 0); token.kind != Kind::End; token = tokenAt(source, tokens.back().span.end()))
        tokens.push_back(std::move(token));
    return tokens;
}

std::vector<Span> splitStatements(std::string_view script) {
    std::vector<Span> statements;
    bool open = false;
    for (Token token = tokenAt(script, 0); token.kind != Kind::End; token = tokenAt(script, token.span.end())) {
        if (isRemark(token))
            continue;
        if (!open && !token.is(";"))
            statements.push_back(token.span);
        open = !token.is(";");
        if (open)
            statements.back().length = token.span.end() - statements.back().offset;
    }
    return statements;
}

bool isReservedWord(std::string_view word) {
    static const std::set<std::string_view> words{
        "ALL",    "AND",    "AS",     "ASC",      "BETWEEN", "BY",      "CASE",  "CAST",   "CONSTRAINT", "CREATE",
        "CROSS",  "DELETE", "DESC",   "DISTINCT", "DROP",    "ELSE",    "END",   "EXCEPT", "EXISTS",     "FALSE",
        "FETCH",  "FROM",   "FULL",   "GROUP",    "HAVING",  "ILIKE",   "IN",    "INNER",  "INTERSECT",  "INTO",
        "IS",     "JOIN",   "LEFT",   "LIKE",     "LIMIT",   "NATURAL", "NOT",   "NULL",   "OFFSET",     "ON",
        "OR",     "ORDER",  "OUTER",  "PRIMARY",  "RIGHT",   "SELECT",  "TABLE", "THEN",   "TRUE",       "UNION",
        "UPSERT", "USING",  "VALUES", "WHEN",     "WHERE",   "WITH"};
    return words.contains(word);
}

std::string upperCase(std::string_view text) {
    std::string upper;
    if (std::ranges::any_of(text, [](char byte) { return !U8_IS_SINGLE(byte); }))
        return icu::UnicodeString::fromUTF8(text).toUpper(icu::Locale::getRoot()).toUTF8String(upper);
    return upperAscii(text);
}

std::string spellName(std::string_view name) {
    if (const Token token = tokenAt(name, 0);
        token.kind == Kind::Word && token.text == name && !isReservedWord(name) && !name.starts_with('_'))
        return token.text;
    std::string quoted = "\"";
    for (const char letter : name)
        quoted.append(letter == '"' ? 2 : 1, letter);
    return quoted + '"';
}

std::string spellString(std::string_view text) {
    std::string quoted = "'";
    for (const char letter : text)
        quoted.append(letter == '\'' || letter == '\\' ? 2 : 1, letter);
    return quoted + '\'';
}

TokenCursor::TokenCursor(std::string_view source) : m_source(source), m_tokens(tokenize(source)) {
    std::erase_if(m_tokens, isRemark);
    if (!m_tokens.empty() && !m_tokens.back().closed) {
        const Token &open = m_tokens.back();
        const bool quote = open.kind == Kind::String || open.kind == Kind::QuotedName;
        throw SourceError({open.span.offset, quote ? 1U : 2U},
                          quote ? Text("This quote is never closed.") : Text("This comment is never closed."));
    }
    for (const Token &token : m_tokens) {
        if (!isUtf8Text(textOf(token.span)))
            throw SourceError(token.span, Text("This is not UTF-8 text. Save the script as UTF-8."));
    }
    if (!m_tokens.empty() && m_tokens.back().is(";"))
        m_tokens.pop_back();
    m_tokens.push_back({.span = {m_tokens.empty() ? 0 : m_tokens.back().span.end(), 0}});
}

const Token &TokenCursor::peek(std::size_t ahead) const {
    return m_tokens[std::min(m_position + ahead, m_tokens.size() - 1)];
}

const Token &TokenCursor::next() {
    const Token &token = peek();
    m_position += atEnd() ? 0 : 1;
    return token;
}

Span TokenCursor::spanFrom(std::size_t position) const {
    const std::size_t offset = m_tokens[position].span.offset;
    return {offset, m_position > position ? m_tokens[m_position - 1].span.end() - offset : 0};
}

std::string TokenCursor::hint() const {
    const std::size_t from = m_position == 0 ? 0 : m_tokens[m_position - 1].span.end();
    std::string text;
    for (const Token &token : tokenize(m_source.substr(from, peek().span.offset - from))) {
        if (token.kind == Kind::Hint)
            text += token.text + ' ';
    }
    return text;
}

/// How many of the words come next.
std::size_t TokenCursor::matches(std::string_view words) const {
    std::size_t count = 0;
    for (; !words.empty(); ++count) {
        const std::string_view word = words.substr(0, words.find(' '));
        if (!peek(count).is(word))
            break;
        words.remove_prefix(std::min(word.size() + 1, words.size()));
    }
    return count;
}

bool TokenCursor::sees(std::string_view words) const {
    return matches(words) > static_cast<std::size_t>(std::ranges::count(words, ' '));
}

bool TokenCursor::accept(std::string_view words) {
    const bool seen = sees(words);
    m_position += seen ? matches(words) : 0;
    return seen;
}

void TokenCursor::expect(std::string_view words) {
    if (accept(words))
        return;
    for (std::size_t count = matches(words); count > 0; --count, ++m_position)
        words.remove_prefix(words.find(' ') + 1);
    failExpecting(words);
}

void TokenCursor::expectEnd() const {
    if (!atEnd())
        fail(Text("Unexpected %1. If a new statement starts here, end the last one with a semicolon.",
                  excerpt(textOf(peek().span))));
}

bool TokenCursor::seesName() const {
    return peek().kind == Kind::QuotedName ? !peek().text.empty()
                                           : peek().kind == Kind::Word && !isReservedWord(peek().text);
}

std::string TokenCursor::name() {
    if (seesName())
        return next().text;
    if (peek().kind == Kind::Word)
        fail(Text("Expected a name, but found the keyword %1. As a name, it needs double quotes.", peek().text));
    fail(atEnd() ? Text("The statement ends where a name is expected.")
                 : Text("Expected a name, but found %1.", excerpt(textOf(peek().span))));
}

QualifiedName TokenCursor::qualifiedName() {
    const std::size_t start = m_position;
    QualifiedName result{.quoted = peek().kind == Kind::QuotedName};
    result.name = name();
    if (accept(".") || accept(":")) {
        result.schema = std::move(result.name);
        result.quoted = peek().kind == Kind::QuotedName;
        result.name = name();
    }
    result.span = spanFrom(start);
    return result;
}

std::string TokenCursor::string() {
    if (peek().kind != Kind::String)
        fail(Text("Expected text in single quotes."));
    return next().text;
}

std::int64_t TokenCursor::integer() {
    std::string text = accept("-") ? "-" : "";
    text += peek().text;
    std::int64_t number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    if (peek().kind != Kind::Number || error != std::errc() || end != text.data() + text.size())
        fail(Text("Expected a whole number."));
    next();
    return number;
}

void TokenCursor::fail(Text text, Code code) const {
    throw SourceError(peek().span, std::move(text), code);
}

void TokenCursor::failExpecting(std::string_view what) const {
    fail(atEnd() ? Text("The statement ends where %1 is expected.", what)
                 : Text("Expected %1, but found %2.", what, excerpt(textOf(peek().span))));
}

} // namespace rl::phoenix
