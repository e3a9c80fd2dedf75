#include "engine/shell/cell_text.h"

#include "engine/model/options.h"
#include "engine/platform/c_library.h"

#include <fmt/core.h>
#include <unicode/unistr.h>

#include <algorithm>
#include <bit>
#include <cmath>
#include <ctime>

namespace rl::shell {
namespace {

/// As in HBase, bytes beyond the number's own are not looked at.
template <typename Integer>
Integer leading(BytesView bytes) {
    if (bytes.size() < sizeof(Integer))
        throw Error(Code::InvalidArgument, "The converter needs %1 bytes, but '%2' has %3.", sizeof(Integer),
                    escapeBytes(bytes), bytes.size());
    return loadBigEndian<Integer>(bytes.data());
}

template <typename Integer>
std::string toInteger(BytesView bytes) {
    return std::to_string(leading<Integer>(bytes));
}

std::string toFloat(BytesView bytes) {
    return floatText(std::bit_cast<float>(leading<std::uint32_t>(bytes)));
}

std::string toDouble(BytesView bytes) {
    return floatText(std::bit_cast<double>(leading<std::uint64_t>(bytes)));
}

std::string toBoolean(BytesView bytes) {
    if (bytes.size() != 1)
        throw Error(Code::InvalidArgument, "A boolean is one byte, but this value has %1.", bytes.size());
    return bytes[0] != 0 ? "true" : "false";
}

std::string toString(BytesView bytes) {
    std::string text;
    return icu::UnicodeString::fromUTF8(bytes).toUTF8String(text);
}

/// The digits of the magnitude of a big-endian number in two's complement.
std::string decimalDigits(BytesView number, bool negative) {
    std::string digits; // Lowest first.
    const auto multiplyAndAdd = [&](int factor, int carry) {
        for (char &digit : digits) {
            carry += (digit - '0') * factor;
            digit = static_cast<char>('0' + carry % 10);
            carry /= 10;
        }
        for (; carry > 0; carry /= 10)
            digits += static_cast<char>('0' + carry % 10);
    };
    for (const char byte : number)
        multiplyAndAdd(256, static_cast<std::uint8_t>(negative ? ~byte : byte));
    multiplyAndAdd(1, negative ? 1 : 0);
    return digits.empty() ? "0" : std::string(digits.rbegin(), digits.rend());
}

/// Four bytes of scale, then the unscaled number. The text is that of Java's BigDecimal.
std::string toBigDecimal(BytesView bytes) {
    constexpr std::size_t most = 1024;
    if (bytes.size() < 5 || bytes.size() > most)
        throw Error(Code::InvalidArgument, "A BigDecimal takes 5 to %1 bytes, but this value has %2.", most,
                    bytes.size());
    const std::int64_t scale = leading<std::int32_t>(bytes);
    const bool negative = (bytes[4] & 0x80) != 0;
    std::string text = decimalDigits(bytes.substr(4), negative);
    const std::int64_t exponent = std::ssize(text) - 1 - scale;
    if (scale < 0 || exponent < -6) {
        text.insert(1, text.size() > 1 ? "." : "");
        text += fmt::format("E{:+}", exponent);
    } else if (scale > 0) {
        text.insert(0, static_cast<std::size_t>(std::max<std::int64_t>(0, -exponent)), '0');
        text.insert(text.size() - static_cast<std::size_t>(scale), ".");
    }
    return (negative ? "-" : "") + text;
}

constexpr std::pair<std::string_view, Converter> converters[] = {
    {"toStringBinary", escapeBytes},
    {"toString", toString},
    {"toHex", toHex},
    {"toBoolean", toBoolean},
    {"toShort", toInteger<std::int16_t>},
    {"toInt", toInteger<std::int32_t>},
    {"toLong", toInteger<std::int64_t>},
    {"toFloat", toFloat},
    {"toDouble", toDouble},
    {"toBigDecimal", toBigDecimal},
};

} // namespace

Converter findConverter(std::string_view name) {
    for (const std::string_view prefix : {"c(org.apache.hadoop.hbase.util.Bytes).", "c(Bytes)."})
        name.remove_prefix(name.starts_with(prefix) ? prefix.size() : 0);
    if (name.starts_with("c("))
        throw Error(Code::Unsupported, "Java imports and classes are not supported: %1.", displayBytes(name));
    for (const auto &[known, converter] : converters) {
        if (known == name)
            return converter;
    }
    throw Error(Code::InvalidArgument, "There is no converter %1. Did you mean %2?", displayBytes(name),
                nearestWord(name, converterNames()).value_or("toString"));
}

std::vector<std::string> converterNames() {
    std::vector<std::string> names;
    for (const auto &entry : converters)
        names.emplace_back(entry.first);
    return names;
}

std::string regionText(const MetaRecord &record) {
    const RegionInfo &region = record.region;
    return fmt::format("{{ENCODED => {}, NAME => '{}', STARTKEY => '{}', ENDKEY => '{}'{}{}}}", region.encodedName,
                       escapeBytes(region.name()), escapeBytes(region.range.start), escapeBytes(region.range.end),
                       record.offline ? ", OFFLINE => true" : "", record.split ? ", SPLIT => true" : "");
}

std::optional<std::string> metaValueText(const CellView &cell) {
    if (cell.family != "info")
        return std::nullopt;
    if (cell.qualifier == "serverstartcode" && cell.value.size() == sizeof(std::int64_t))
        return toInteger<std::int64_t>(cell.value);
    const bool own = cell.qualifier == "regioninfo";
    if (!own && cell.qualifier != "splitA" && cell.qualifier != "splitB" && !cell.qualifier.starts_with("merge"))
        return std::nullopt;
    std::optional<MetaRecord> record = MetaRecord::decode(cell.value);
    // An embedded store names its regions in a way of its own.
    if (constexpr std::size_t digits = 32; record && own && cell.row.ends_with('.') && cell.row.size() > digits)
        record->region.encodedName = cell.row.substr(cell.row.size() - digits - 1, digits);
    return record ? regionText(*record) : "";
}

std::string timestampText(Timestamp timestamp) {
    const Timestamp milliseconds = (timestamp % 1000 + 1000) % 1000;
    const std::time_t seconds = timestamp / 1000 - (timestamp % 1000 < 0 ? 1 : 0);
    const std::tm local = platform::localTime(seconds).value_or(std::tm());
    const int year = local.tm_year + 1900;
    std::string text = fmt::format("{}{:04}-{:02}-{:02}T{:02}:{:02}", year > 9999 ? "+" : "", year, local.tm_mon + 1,
                                   local.tm_mday, local.tm_hour, local.tm_min);
    if (local.tm_sec != 0 || milliseconds != 0)
        text += fmt::format(":{:02}", local.tm_sec);
    return milliseconds != 0 ? text + fmt::format(".{:03}", milliseconds) : text;
}

std::string floatText(double number) {
    if (!std::isfinite(number))
        return std::isnan(number) ? "NaN" : number < 0 ? "-Infinity" : "Infinity";
    std::string text = fmt::format("{}", number);
    if (text.find('.') == std::string::npos)
        text.insert(std::min(text.find('e'), text.size()), ".0");
    return text;
}

} // namespace rl::shell
