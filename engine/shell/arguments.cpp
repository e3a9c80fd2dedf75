#include "engine/shell/arguments.h"

#include "engine/commands/spelling.h"
#include "engine/model/numbers.h"
#include "engine/model/utf8.h"
#include "engine/shell/names.h"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <unicode/regex.h>

#include <algorithm>

namespace rl::shell {
namespace {

using enum Value::Kind;

/// Briefly, for a message.
std::string shown(const Value &value) {
    constexpr std::size_t most = 60;
    switch (value.kind) {
    case Nil:
        return "nil";
    case Array:
        return "[...]";
    case Hash:
        return "{...}";
    case String:
        return rubyString(wholeCharacters(value.text, most)) + (value.text.size() > most ? "..." : "");
    default:
        return textOf(value, {});
    }
}

} // namespace

Bytes textOf(const Value &value, std::string_view what) {
    if (value.kind == Array || value.kind == Hash)
        throw Error(Code::InvalidArgument, "%1 must be text, not %2.", what, shown(value));
    if (value.kind == Boolean)
        return value.number != 0 ? "true" : "false";
    return value.kind == Integer ? std::to_string(value.number) : value.text;
}

std::int64_t integerOf(const Value &value, std::string_view what) {
    if (value.kind != Integer)
        throw Error(Code::InvalidArgument, "%1 must be a whole number without quotes, not %2.", what, shown(value));
    return value.number;
}

bool flagOf(const Value &value, std::string_view what) {
    return Option{.keyword = what, .kind = OptionKind::Boolean}.normalize(displayBytes(textOf(value, what))) == "true";
}

TableName tableOf(const Value &value) {
    return TableName::parse(textOf(value, "TABLE"));
}

std::vector<Value> listOf(const Value &value) {
    return listOf(std::span(&value, 1));
}

std::vector<Value> listOf(std::span<const Value> values) {
    std::vector<Value> list;
    for (const Value &value : values) {
        if (value.kind == Array)
            std::ranges::move(listOf(value.items), std::back_inserter(list));
        else if (!value.isNil())
            list.push_back(value);
    }
    return list;
}

Properties propertiesOf(const Value &value, std::string_view what) {
    if (!value.isHash())
        throw Error(Code::InvalidArgument, "%1 must be a hash such as {'key' => 'value'}, not %2.", what, shown(value));
    Properties properties;
    for (std::size_t at = 0; at < value.items.size(); at += 2)
        properties[textOf(value.items[at], what)] = textOf(value.items[at + 1], what);
    return properties;
}

Options::Options(const Value &hash) : m_items(hash.items) {
    if (!hash.isHash() && !hash.isNil())
        throw Error(Code::InvalidArgument, "Options are written as {KEYWORD => value}, not as %1.", shown(hash));
}

const Options &Options::allow(const std::vector<std::string> &allowed) const {
    for (const std::string &keyword : keywords()) {
        if (std::ranges::count(allowed, keyword) > 0)
            continue;
        if (allowed.empty())
            throw Error(Code::Unsupported, "The option %1 is not supported here.", displayBytes(keyword));
        const std::string choices = fmt::format("{}", fmt::join(allowed, ", "));
        if (std::ranges::count(optionWords(), keyword) > 0)
            throw Error(Code::Unsupported, "The option %1 is not supported here. These are: %2.", keyword, choices);
        if (const auto nearest = nearestWord(keyword, allowed))
            throw Error(Code::InvalidArgument, "There is no option %1. Did you mean %2?", displayBytes(keyword),
                        *nearest);
        throw Error(Code::InvalidArgument, "There is no option %1. Choose from %2.", displayBytes(keyword), choices);
    }
    return *this;
}

const Value *Options::find(std::string_view keyword) const {
    for (std::size_t at = 0; at < m_items.size(); at += 2) {
        if (m_items[at].text == keyword && !m_items[at + 1].isNil())
            return &m_items[at + 1];
    }
    return nullptr;
}

const Value *Options::either(std::string_view first, std::string_view second) const {
    if (find(first) && find(second))
        throw Error(Code::InvalidArgument, "Give %1 or %2, not both.", first, second);
    return find(first) ? find(first) : find(second);
}

std::vector<std::string> Options::keywords() const {
    std::vector<std::string> all;
    for (std::size_t at = 0; at < m_items.size(); at += 2)
        all.push_back(m_items[at].kind == String ? m_items[at].text : shown(m_items[at]));
    return all;
}

Bytes Options::text(std::string_view keyword) const {
    const Value *value = find(keyword);
    return value ? textOf(*value, keyword) : Bytes();
}

bool Options::flag(std::string_view keyword, bool absent) const {
    const Value *value = find(keyword);
    return value ? flagOf(*value, keyword) : absent;
}

std::int64_t Options::number(std::string_view keyword, std::int64_t absent, std::int64_t min) const {
    if (!find(keyword))
        return absent;
    const auto number = parseNumber<std::int64_t>(text(keyword));
    if (!number || *number < min)
        throw Error(Code::InvalidArgument, "%1 must be a whole number from %2 up, not %3.", keyword, min,
                    shown(*find(keyword)));
    return *number;
}

struct NamePattern::Matcher {
    Matcher(const Bytes &pattern, UErrorCode &status) : regex(icu::UnicodeString::fromUTF8(pattern), 0, status) {}
    icu::RegexMatcher regex;
};

NamePattern::NamePattern(const Value &pattern) {
    UErrorCode status = U_ZERO_ERROR;
    const Bytes text = pattern.isNil() ? ".*" : textOf(pattern, "PATTERN");
    m_matcher = std::make_shared<Matcher>(text, status);
    constexpr int stepLimit = 200; // Each is some 10,000 operations. It ends a pattern that backtracks without end.
    m_matcher->regex.setTimeLimit(stepLimit, status);
    if (U_FAILURE(status))
        throw Error(Code::InvalidArgument, "%1 is not a regular expression. For any characters, write .*",
                    shown(pattern));
}

bool NamePattern::test(const std::string &name, bool whole) const {
    UErrorCode status = U_ZERO_ERROR;
    const auto subject = icu::UnicodeString::fromUTF8(name);
    m_matcher->regex.reset(subject);
    const bool matched = whole ? m_matcher->regex.matches(status) : m_matcher->regex.find(status);
    if (U_FAILURE(status))
        throw Error(Code::InvalidArgument, "The pattern takes too long to match %1. Use a simpler one.", name);
    return matched;
}

} // namespace rl::shell
