#include "engine/model/value_codec.h"

#include "engine/model/error.h"
#include "engine/model/numbers.h"
#include "engine/model/strings.h"
#include "engine/model/utf8.h"
#include "engine/platform/c_library.h"

#include <algorithm>
#include <bit>
#include <charconv>
#include <ctime>
#include <limits>
#include <tuple>

namespace rl {
namespace {

struct TypeInfo {
    const char *keyword;
    std::size_t width; ///< Zero for any.
};
constexpr TypeInfo types[valueTypeCount] = {{"text", 0},       {"bytes", 0},   {"hex", 0},   {"int16", 2},
                                            {"int32", 4},      {"int64", 8},   {"float", 4}, {"double", 8},
                                            {"BigDecimal", 0}, {"boolean", 1}, {"time", 8},  {"JSON", 0}};

constexpr std::string_view decimalDigits = "0123456789";

/// Removes one of these characters from the start, if it is there.
bool skip(std::string_view &text, std::string_view characters) {
    const bool found = !text.empty() && characters.find(text[0]) != std::string_view::npos;
    text.remove_prefix(found);
    return found;
}

std::string_view takeDigits(std::string_view &text) {
    const std::string_view digits = text.substr(0, text.find_first_not_of(decimalDigits));
    text.remove_prefix(digits.size());
    return digits;
}

template <typename Number>
using BitsOf = std::conditional_t<sizeof(Number) == 8, std::int64_t,
                                  std::conditional_t<sizeof(Number) == 4, std::int32_t, std::int16_t>>;

template <typename Number>
Number load(BytesView value) {
    return std::bit_cast<Number>(loadBigEndian<BitsOf<Number>>(value.data()));
}

template <typename Number>
std::string decodeNumber(BytesView value) {
    char text[32];
    return {text, std::to_chars(text, std::end(text), load<Number>(value)).ptr};
}

template <typename Number>
Bytes encodeNumber(std::string_view text) {
    const std::optional<Number> number = parseNumber<Number>(text);
    if (!number) {
        if constexpr (std::is_integral_v<Number>) {
            throw Error(Code::InvalidArgument, "“%1” is not a whole number from %2 to %3.", excerpt(text),
                        std::numeric_limits<Number>::min(), std::numeric_limits<Number>::max());
        } else {
            throw Error(Code::InvalidArgument, "“%1” is not a number, such as 12.5 or -3e8, that fits in %2 bytes.",
                        excerpt(text), sizeof(Number));
        }
    }
    Bytes bytes;
    appendBigEndian(bytes, std::bit_cast<BitsOf<Number>>(*number));
    return bytes;
}

/// A BigDecimal is its scale in four bytes, then its digits as one integer in two's complement.
constexpr std::size_t scaleBytes = 4;
/// The time to convert one grows with the square of its length.
constexpr std::size_t maxDecimalBytes = 256, maxDecimalDigits = 600;

void negate(Bytes &integer) {
    bool carry = true;
    for (auto byte = integer.rbegin(); byte != integer.rend(); ++byte) {
        *byte = static_cast<char>(~*byte + carry);
        carry = carry && *byte == 0;
    }
}

bool isNegative(char topByte) {
    return (topByte & 0x80) != 0;
}

std::string decodeDecimal(BytesView value) {
    const std::int64_t scale = load<std::int32_t>(value);
    Bytes integer(value.substr(scaleBytes));
    const bool negative = isNegative(integer[0]);
    if (negative)
        negate(integer);
    std::string digits;
    do {
        int rest = 0;
        for (char &byte : integer) {
            rest = rest * 256 + static_cast<unsigned char>(byte);
            byte = static_cast<char>(rest / 10);
            rest %= 10;
        }
        digits.insert(0, 1, decimalDigits[rest]);
    } while (integer.find_first_not_of('\0') != Bytes::npos);
    constexpr int mostLeadingZeros = 12;
    if (scale < 0 || scale > std::ssize(digits) + mostLeadingZeros) {
        digits += 'E' + std::to_string(-scale);
    } else if (scale > 0) {
        digits.insert(0, std::max<std::int64_t>(0, scale + 1 - std::ssize(digits)), '0');
        digits.insert(digits.size() - scale, 1, '.');
    }
    return negative ? '-' + digits : digits;
}

Bytes encodeDecimal(std::string_view text) {
    std::string_view rest = text;
    const bool negative = skip(rest, "-");
    std::string digits(takeDigits(rest));
    const std::string_view fraction = skip(rest, ".") ? takeDigits(rest) : std::string_view();
    digits += fraction;
    std::optional<std::int32_t> exponent = 0;
    if (!rest.empty())
        exponent = skip(rest, "eE") ? parseNumber<std::int32_t>(rest.substr(rest.starts_with('+'))) : std::nullopt;
    const std::int64_t scale = std::ssize(fraction) - exponent.value_or(0);
    if (!exponent || digits.empty() || digits.size() > maxDecimalDigits || scale != static_cast<std::int32_t>(scale))
        throw Error(Code::InvalidArgument, "“%1” is not a decimal number, such as 19.90.", excerpt(text));

    Bytes integer(digits.size(), '\0');
    for (const char digit : digits) {
        int carry = digit - '0';
        for (auto byte = integer.rbegin(); byte != integer.rend(); ++byte, carry >>= 8) {
            carry += static_cast<unsigned char>(*byte) * 10;
            *byte = static_cast<char>(carry);
        }
    }
    if (negative)
        negate(integer);
    while (integer.size() > 1 && integer[0] == (isNegative(integer[1]) ? '\xFF' : '\0'))
        integer.erase(0, 1);
    Bytes bytes;
    appendBigEndian(bytes, static_cast<std::int32_t>(scale));
    return bytes + integer;
}

std::string decodeHex(BytesView value) {
    std::string text;
    for (const unsigned char byte : value)
        text += {"0123456789ABCDEF"[byte >> 4], "0123456789ABCDEF"[byte & 15], ' '};
    return std::string(trimmed(text, whiteSpace));
}

Bytes encodeHex(std::string_view text) {
    Bytes bytes;
    for (; !text.empty(); text = trimmed(text.substr(2), whiteSpace)) {
        unsigned char byte = 0;
        if (text.size() < 2 || std::from_chars(text.data(), text.data() + 2, byte, 16).ptr != text.data() + 2)
            throw Error(Code::InvalidArgument, "Hex takes two digits for each byte, such as 00 FF 41.");
        bytes += static_cast<char>(byte);
    }
    return bytes;
}

std::string decodeTime(std::int64_t milliseconds) {
    constexpr std::int64_t endOfYear9999 = 253'402'214'400'000;
    const std::optional<std::tm> parts = platform::localTime(milliseconds / 1000);
    if (milliseconds < 0 || milliseconds >= endOfYear9999 || !parts)
        return std::to_string(milliseconds);
    char text[32];
    return std::string(text, std::strftime(text, sizeof text, "%F %T.", &*parts)) +
           std::to_string(1000 + milliseconds % 1000).substr(1);
}

/// ISO 8601 or a spreadsheet's 2021/3/5, to the day, minute, second or millisecond, with or without a zone.
std::optional<std::int64_t> readTime(const std::string &text) {
    std::tm parts{};
    const char *at = text.c_str();
    const auto read = [&](const char *format) {
        std::tm tried = parts;
        const char *end = platform::readTimeParts(at, format, tried);
        if (end)
            std::tie(at, parts) = std::pair(end, tried);
        return end != nullptr;
    };
    if (text.find_first_not_of(decimalDigits) != 4 || (!read("%Y-%m-%d") && !read("%Y/%m/%d")))
        return std::nullopt;
    int milliseconds = 0;
    if ((read("T%H:%M") || read(" %H:%M")) && read(":%S") && read(".")) {
        std::string_view rest = at;
        milliseconds = std::stoi((std::string(takeDigits(rest)) + "000").substr(0, 3));
        at = rest.data();
    }
    const bool zoned = read("%z");
    std::tm settled = parts;
    settled.tm_isdst = -1;
    const std::time_t seconds = zoned ? platform::zonedSeconds(settled) : std::mktime(&settled);
    if (at != text.c_str() + text.size() || settled.tm_mday != parts.tm_mday)
        return std::nullopt;
    return std::int64_t(seconds) * 1000 + milliseconds;
}

Bytes encodeTime(std::string_view text) {
    if (const auto milliseconds = parseNumber<std::int64_t>(text))
        return encodeInt64(*milliseconds);
    if (const auto time = readTime(std::string(text)))
        return encodeInt64(*time);
    throw Error(Code::InvalidArgument, "“%1” is neither a time such as 2021-03-05 10:02:11.204 nor milliseconds.",
                excerpt(text));
}

Bytes encodeBoolean(std::string_view text) {
    const std::string word = lowerAscii(text);
    if (word != "true" && word != "false")
        throw Error(Code::InvalidArgument, "“%1” is neither true nor false.", excerpt(text));
    return Bytes(1, word == "true" ? '\xFF' : '\0');
}

std::string escapeSpaces(std::string_view text) {
    std::string escaped;
    for (const char character : text)
        character == ' ' ? escaped += "\\x20" : escaped += character;
    return escaped;
}

/// Tabs and line ends are escaped one by one, so that they do not turn the text around them into bytes.
std::string decodeText(BytesView value) {
    const std::size_t lead = std::min(value.find_first_not_of(' '), value.size());
    const std::size_t end = std::max(lead, value.find_last_not_of(' ') + 1);
    std::string text = escapeSpaces(value.substr(0, lead));
    for (BytesView rest = value.substr(lead, end - lead); !rest.empty();) {
        const std::size_t length = std::max<std::size_t>(1, std::min(rest.find_first_of("\t\r\n"), rest.size()));
        text += displayBytes(rest.substr(0, length));
        rest.remove_prefix(length);
    }
    return text + escapeSpaces(value.substr(end));
}

} // namespace

const char *typeKeyword(ValueType type) {
    return types[static_cast<int>(type)].keyword;
}

std::optional<ValueType> typeOfKeyword(std::string_view keyword) {
    const auto *found = std::ranges::find(types, keyword, &TypeInfo::keyword);
    return found == std::end(types) ? std::nullopt : std::optional(static_cast<ValueType>(found - types));
}

bool isNumber(ValueType type) {
    return type >= ValueType::Int16 && type <= ValueType::Decimal;
}

bool fitsType(std::size_t size, ValueType type) {
    if (type == ValueType::Decimal)
        return size > scaleBytes && size <= maxDecimalBytes;
    const std::size_t width = types[static_cast<int>(type)].width;
    return width == 0 || width == size;
}

std::string decodeValue(BytesView value, ValueType type) {
    if (!fitsType(value.size(), type))
        throw Error(Code::InvalidArgument, "A value of %1 bytes is no %2.", value.size(), typeKeyword(type));
    switch (type) {
    case ValueType::Text:
    case ValueType::Json:
        break;
    case ValueType::Escaped:
        return escapeSpaces(escapeBytes(value));
    case ValueType::Hex:
        return decodeHex(value);
    case ValueType::Int16:
        return decodeNumber<std::int16_t>(value);
    case ValueType::Int32:
        return decodeNumber<std::int32_t>(value);
    case ValueType::Int64:
        return decodeNumber<std::int64_t>(value);
    case ValueType::Float:
        return decodeNumber<float>(value);
    case ValueType::Double:
        return decodeNumber<double>(value);
    case ValueType::Decimal:
        return decodeDecimal(value);
    case ValueType::Boolean:
        return value[0] == 0 ? "false" : "true";
    case ValueType::Time:
        return decodeTime(decodeInt64(value));
    }
    return decodeText(value);
}

Bytes encodeValue(std::string_view text, ValueType type) {
    const std::string_view word = trimmed(text, whiteSpace);
    switch (type) {
    case ValueType::Text:
    case ValueType::Escaped:
    case ValueType::Json:
        break;
    case ValueType::Hex:
        return encodeHex(word);
    case ValueType::Int16:
        return encodeNumber<std::int16_t>(word);
    case ValueType::Int32:
        return encodeNumber<std::int32_t>(word);
    case ValueType::Int64:
        return encodeNumber<std::int64_t>(word);
    case ValueType::Float:
        return encodeNumber<float>(word);
    case ValueType::Double:
        return encodeNumber<double>(word);
    case ValueType::Decimal:
        return encodeDecimal(word);
    case ValueType::Boolean:
        return encodeBoolean(word);
    case ValueType::Time:
        return encodeTime(word);
    }
    return unescapeBytes(text);
}

} // namespace rl
