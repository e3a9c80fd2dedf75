#include "engine/keys/yaml_settings.h"

#include "engine/formats/csv_reader.h"
#include "engine/keys/spellings.h"
#include "engine/keys/values.h"
#include "engine/model/options.h"
#include "engine/model/strings.h"

#include <algorithm>
#include <charconv>
#include <set>

namespace rl::keys {
namespace {

struct Multiple {
    std::string_view symbol;
    std::string_view name;
    std::int64_t factor;
};
constexpr std::array<Multiple, 5> durations{{{"d", "day", millis::day},
                                             {"h", "hour", 60 * millis::minute},
                                             {"min", "minute", millis::minute},
                                             {"s", "second", 1000},
                                             {"ms", "millisecond", 1}}};
constexpr std::array<Multiple, 5> sizes{{{"TB", "tib", 1LL << 40},
                                         {"GB", "gib", 1 << 30},
                                         {"MB", "mib", 1 << 20},
                                         {"KB", "kib", 1 << 10},
                                         {"B", "byte", 1}}};

std::int64_t readMultiple(std::string_view text, const std::array<Multiple, 5> &multiples) {
    const std::string lower = lowerAscii(text);
    const std::size_t letters = std::min(lower.find_first_of("abcdefghijklmnopqrstuvwxyz"), lower.size());
    const std::string unit(trimmed(std::string_view(lower).substr(letters)));
    for (const Multiple &multiple : multiples) {
        const bool named =
            unit == lowerAscii(multiple.symbol) || unit == multiple.name || unit == std::string(multiple.name) + 's';
        std::int64_t product = 0;
        if ((unit.empty() ? multiple.factor == 1 : named) && letters > 0 &&
            !__builtin_mul_overflow(readInteger(lower.substr(0, letters)), multiple.factor, &product))
            return product;
    }
    throw Error(Code::InvalidArgument, "'%1' is not a whole number with one of these units: %2.", text,
                joined(multiples, ", ", &Multiple::symbol));
}

std::string multipleText(std::int64_t number, const std::array<Multiple, 5> &multiples) {
    const auto fitting =
        std::ranges::find_if(multiples, [&](const Multiple &each) { return number % each.factor == 0; });
    return std::to_string(number / fitting->factor) + ' ' + std::string(fitting->symbol);
}

} // namespace

void YamlFile::fail(const YAML::Mark &mark, const Text &reason) const {
    if (mark.is_null())
        throw Error(Code::InvalidArgument, "%1: %2", origin, reason);
    throw Error(Code::InvalidArgument, "%1, line %2: %3", origin, mark.line + 1, reason);
}

std::string YamlFile::scalar(const YAML::Node &node, std::string_view what) const {
    if (!node.IsScalar())
        fail(node.Mark(), Text("'%1' takes one value. Put quotes around it if it has punctuation.", what));
    return node.Scalar();
}

Bytes YamlFile::bytes(const YAML::Node &node, std::string_view what) const {
    const std::string value = scalar(node, what);
    // Between double quotes, YAML reads \xFF as the character U+00FF, which is two other bytes.
    const std::string_view source = text.substr(std::min<std::size_t>(node.Mark().pos, text.size()));
    for (std::size_t at = 1; source.starts_with('"') && at + 2 < source.size() && source[at] != '"'; ++at) {
        if (source[at] == '\\' && source[++at] == 'x' && source[at + 1] > '7')
            fail(node.Mark(), Text("Put bytes such as \\xFF between single quotes, not double ones."));
    }
    return unescapeBytes(value);
}

std::vector<YAML::Node> YamlFile::list(const YAML::Node &node, std::string_view what, std::size_t most) const {
    if (!node.IsSequence())
        fail(node.Mark(), Text("'%1' takes a list: [a, b], or a line that starts with '- ' for each entry.", what));
    if (node.size() > most)
        fail(node.Mark(), Text("'%1' takes at most %2 entries.", what, most));
    std::vector<YAML::Node> entries;
    for (const YAML::Node &entry : node)
        entries.push_back(entry);
    return entries;
}

std::size_t YamlFile::choice(const YAML::Node &node, std::string_view what, Words words) const {
    std::string word = lowerAscii(scalar(node, what));
    std::ranges::replace(word, '_', '-');
    const auto found = std::ranges::find(words, word);
    if (found == words.end())
        fail(node.Mark(), Text("'%1' cannot be '%2'. Choose from: %3.", what, node.Scalar(), joined(words)));
    return found - words.begin();
}

std::int64_t YamlFile::number(const YAML::Node &node, std::string_view what, Measure measure) const {
    const std::string value = scalar(node, what);
    return at(node, [&] {
        if (measure == Measure::Count)
            return readInteger(value);
        if (measure == Measure::Time)
            return readTime(value, utcOffset).first;
        return readMultiple(value, measure == Measure::Size ? sizes : durations);
    });
}

SettingsReader::SettingsReader(const YamlFile &yaml, const YAML::Node &map, const Text &what, Words mayBeEmpty)
    : file(yaml), m_map(map), m_what(what), m_mayBeEmpty(mayBeEmpty) {
    if (!map.IsMap())
        file.fail(map.Mark(), Text("Expected %1 here, as settings of the form 'name: value'.", what));
    std::set<std::string> seen;
    for (const auto &entry : map) {
        if (!entry.first.IsScalar())
            file.fail(entry.first.Mark(), Text("Expected the name of a setting here."));
        if (!seen.insert(entry.first.Scalar()).second)
            file.fail(entry.first.Mark(), Text("'%1' is given twice.", entry.first.Scalar()));
    }
}

std::optional<YAML::Node> SettingsReader::take(const char *key) {
    if (std::ranges::find(m_known, key) == m_known.end())
        m_known.emplace_back(key);
    for (const auto &entry : m_map) {
        if (entry.first.Scalar() != key)
            continue;
        if (!entry.second.IsNull())
            return entry.second;
        if (std::ranges::find(m_mayBeEmpty, key) == m_mayBeEmpty.end())
            file.fail(entry.first.Mark(), Text("'%1' has no value. For the text ~, # or null, use quotes.", key));
    }
    return std::nullopt;
}

YAML::Node SettingsReader::require(const char *key) {
    const auto node = take(key);
    if (!node)
        file.fail(m_map.Mark(), Text("'%1' is missing from %2.", key, m_what));
    return *node;
}

void SettingsReader::finish() const {
    for (const auto &entry : m_map) {
        const std::string key = entry.first.Scalar();
        if (std::ranges::find(m_known, key) != m_known.end())
            continue;
        if (const auto nearest = nearestWord(key, m_known))
            file.fail(entry.first.Mark(), Text("'%1' is no setting of %2. Did you mean '%3'?", key, m_what, *nearest));
        file.fail(entry.first.Mark(), Text("'%1' is no setting of %2, which takes: %3.", key, m_what, joined(m_known)));
    }
}

void SettingsReader::text(const char *key, std::string &value, std::string_view) {
    if (const auto node = take(key))
        value = file.scalar(*node, key);
}

void SettingsReader::bytes(const char *key, Bytes &value, BytesView) {
    if (const auto node = take(key))
        value = file.bytes(*node, key);
}

void SettingsReader::flag(const char *key, bool &value) {
    if (const auto node = take(key); node && !YAML::convert<bool>::decode(*node, value))
        file.fail(node->Mark(), Text("'%1' is true or false.", key));
}

void SettingsReader::real(const char *key, double &value, double) {
    const auto node = take(key);
    if (!node)
        return;
    const std::string spelt = file.scalar(*node, key);
    const auto result = std::from_chars(spelt.data(), spelt.data() + spelt.size(), value);
    if (result.ec != std::errc() || result.ptr != spelt.data() + spelt.size())
        file.fail(node->Mark(), Text("'%1' takes a number such as 1.5, not '%2'.", key, spelt));
}

void SettingsReader::number(const char *key, std::int64_t &value, std::optional<std::int64_t> usual, Measure measure) {
    if (const auto node = usual ? take(key) : require(key))
        value = file.number(*node, key, measure);
}

void SettingsReader::number(const char *key, int &value, std::optional<int> usual) {
    std::int64_t wide = value;
    number(key, wide, usual);
    value = static_cast<int>(wide);
    if (value != wide)
        file.fail(require(key).Mark(), Text("%1 is too large for '%2'.", wide, key));
}

void SettingsWriter::text(const char *name, const std::string &value, std::string_view usual) const {
    if (value != usual)
        key(name) << value;
}

void SettingsWriter::bytes(const char *name, const Bytes &value, BytesView usual) const {
    if (value != usual)
        key(name) << displayBytes(value);
}

void SettingsWriter::flag(const char *name, bool value) const {
    if (value)
        key(name) << true;
}

void SettingsWriter::real(const char *name, double value, double usual) const {
    char shortest[32];
    if (value != usual)
        key(name) << std::string(shortest, std::to_chars(shortest, shortest + sizeof shortest, value).ptr);
}

void SettingsWriter::number(const char *name, std::int64_t value, std::optional<std::int64_t> usual,
                            Measure measure) const {
    if (value == usual)
        return;
    if (measure == Measure::Count) {
        key(name) << std::to_string(value);
    } else if (measure == Measure::Time) {
        const std::string time = valueText({.number = value}, FieldType::Time, utcOffset);
        key(name) << (time.ends_with(" 00:00:00") ? time.substr(0, time.find(' ')) : time);
    } else {
        key(name) << multipleText(value, measure == Measure::Size ? sizes : durations);
    }
}

} // namespace rl::keys
