// Conversions between values, and to and from text.
#include "engine/model/numbers.h"
#include "engine/model/strings.h"
#include "engine/model/utf8.h"
#include "engine/phoenix/value_bytes.h"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <utility>

namespace rl::phoenix {
namespace {

std::string cited(const Value &value) {
    if (const auto *text = std::get_if<std::string>(&value))
        return '\'' + excerpt(*text) + '\'';
    return formatValue(value, {}).substr(0, 100);
}

[[noreturn]] void refuseRange(const Value &value, const Type &type) {
    throw Error(Code::InvalidArgument, "%1 is outside the range of %2.", cited(value), type.toString());
}

[[noreturn]] void refuseLength(const Value &value, const Type &type) {
    throw Error(Code::InvalidArgument, "%1 is too long for %2.", cited(value), type.toString());
}

template <typename Real>
std::string shortestText(Real number) {
    if (!std::isfinite(number))
        return std::isnan(number) ? "NaN" : (number < 0 ? "-Infinity" : "Infinity");
    char buffer[48];
    const bool plain = number == 0 || (std::abs(number) >= 1e-4 && std::abs(number) < 1e15);
    const auto format = plain ? std::chars_format::fixed : std::chars_format::scientific;
    const std::string text(buffer, std::to_chars(buffer, std::end(buffer), number, format).ptr);
    return plain && text.find('.') == std::string::npos ? text + ".0" : text;
}

std::int64_t coerceInteger(const Value &value, const Type &type) {
    std::optional<std::int64_t> number;
    if (const auto *integer = std::get_if<std::int64_t>(&value)) {
        number = *integer;
    } else if (const auto *real = std::get_if<double>(&value)) {
        if (*real >= -0x1p63 && *real < 0x1p63)
            number = static_cast<std::int64_t>(*real);
    } else {
        const Decimal decimal = decimalOf(value, type);
        if (decimal.exponent() < 0)
            throw Error(Code::InvalidArgument, "%1 holds whole numbers, not %2.", type.toString(), cited(value));
        number = decimal.toInteger();
    }
    const auto [min, max] = integerLimits(type);
    if (!number || *number < min || *number > max)
        refuseRange(value, type);
    return *number;
}

double coerceReal(const Value &value, const Type &type) {
    const double given = realOf(value, type);
    double number = given;
    if (type.width() == 4) {
        // By way of a double, a decimal would be rounded twice.
        const auto *decimal = std::get_if<Decimal>(&value);
        number = (decimal ? parseNumber<float>(decimal->text()) : std::nullopt).value_or(static_cast<float>(given));
    }
    const bool overflows = std::isinf(number) && !(std::isinf(given) && std::holds_alternative<double>(value));
    if (overflows || (type.isUnsigned() && given < 0))
        refuseRange(value, type);
    // Negative zero equals zero, but would have other bytes in a key.
    return number == 0 ? 0.0 : number;
}

Decimal coerceDecimal(const Value &value, const Type &type) {
    Decimal number = decimalOf(value, type);
    if (type.size > 0)
        number = number.rounded(type.scale, Decimal::Rounding::TowardZero);
    const Decimal magnitude = number.isNegative() ? -number : number;
    if ((type.size > 0 && number.integerDigits() > type.size - type.scale) || magnitude >= decimalLimit() ||
        (!number.isZero() && magnitude < smallestDecimal()))
        refuseRange(value, type);
    return number;
}

Value coerceText(Value value, const Type &type) {
    auto *text = std::get_if<std::string>(&value);
    if (!text)
        refuseKind(value, type);
    const auto limit = static_cast<std::size_t>(type.size);
    if (type.kind == Kind::Char && std::ranges::any_of(*text, [](char c) { return (c & 0x80) != 0; }))
        throw Error(Code::InvalidArgument, "CHAR holds only ASCII characters, not %1. Use VARCHAR.", cited(value));
    if (limit > 0 && text->size() > limit) {
        // Java counts UTF-16 units.
        std::size_t units = 0;
        for (const char c : *text)
            units += (continuesCharacter(c) ? 0 : 1) + ((c & 0xF8) == 0xF0 ? 1 : 0);
        if (units > limit)
            refuseLength(value, type);
    }
    return type.kind == Kind::Char ? decode(*text, type) : std::move(value);
}

Value coerceBinary(const Value &value, const Type &type) {
    Bytes bytes = bytesOf(value, type);
    if (bytes.empty())
        return {};
    if (type.size > 0 && std::cmp_greater(bytes.size(), type.size))
        refuseLength(value, type);
    bytes.resize(std::max(bytes.size(), type.width()));
    return Binary{std::move(bytes)};
}

} // namespace

void refuseKind(const Value &value, const Type &wanted) {
    throw Error(Code::InvalidArgument, "%1 is not of the type %2.", cited(value), wanted.toString());
}

Decimal decimalOf(const Value &value, const Type &wanted) {
    if (const auto *integer = std::get_if<std::int64_t>(&value))
        return Decimal(*integer);
    if (const auto *real = std::get_if<double>(&value))
        return Decimal::ofDouble(*real);
    if (const auto *decimal = std::get_if<Decimal>(&value))
        return *decimal;
    refuseKind(value, wanted);
}

double realOf(const Value &value, const Type &wanted) {
    if (const auto *integer = std::get_if<std::int64_t>(&value))
        return static_cast<double>(*integer);
    const auto *real = std::get_if<double>(&value);
    return real ? *real : decimalOf(value, wanted).toDouble();
}

Instant instantOf(const Value &value, const Type &wanted) {
    if (const auto *instant = std::get_if<Instant>(&value))
        return *instant;
    const auto *text = std::get_if<std::string>(&value);
    if (!text)
        refuseKind(value, wanted);
    if (const auto instant = parseInstant(*text))
        return *instant;
    throw Error(Code::InvalidArgument, "%1 is no date and time. Write it as 2021-03-04 05:06:07.089, in GMT.",
                cited(value));
}

const Bytes &bytesOf(const Value &value, const Type &wanted) {
    if (const auto *binary = std::get_if<Binary>(&value))
        return binary->bytes;
    if (const auto *text = std::get_if<std::string>(&value))
        return *text;
    refuseKind(value, wanted);
}

Value coerce(Value value, const Type &type) {
    if (const auto *text = std::get_if<std::string>(&value); isNull(value) || (text && text->empty()))
        return {};
    switch (type.group()) {
    case Group::Integer:
        return coerceInteger(value, type);
    case Group::Real:
        return coerceReal(value, type);
    case Group::Decimal:
        return coerceDecimal(value, type);
    case Group::Text:
        return coerceText(std::move(value), type);
    case Group::Binary:
        return coerceBinary(value, type);
    case Group::Boolean:
        if (!std::holds_alternative<bool>(value))
            refuseKind(value, type);
        return value;
    case Group::Time:
        break;
    }
    const Instant instant = instantOf(value, type);
    if (type.isUnsigned() && instant.millis < 0)
        refuseRange(value, type);
    return Instant{instant.millis, type.hasNanos() ? instant.nanos : 0};
}

Bytes encode(const Value &value, const Type &type) {
    return encodeCoerced(coerce(value, type), type);
}

Value toIndexKey(const Value &value, const Type &type, const Type &stored) {
    if (isNull(value) || type.kind == stored.kind)
        return value;
    switch (type.group()) {
    case Group::Text: {
        std::string text = bytesOf(value, type);
        text.resize(std::max(text.find_last_not_of(' ') + 1, type.width()), ' ');
        return text;
    }
    case Group::Binary: {
        Bytes bytes = bytesOf(value, type);
        bytes.resize(std::max(bytes.find_last_not_of('\0') + 1, type.width()));
        return Binary{std::move(bytes)};
    }
    case Group::Time: {
        const Instant instant = instantOf(value, type);
        return Decimal(instant.millis) + Decimal(false, std::to_string(instant.nanos), -6);
    }
    case Group::Real:
        return Decimal::ofDouble(realOf(value, type));
    default:
        const auto *truth = std::get_if<bool>(&value);
        return truth ? Decimal(*truth ? 1 : 0) : decimalOf(value, type);
    }
}

Value fromIndexKey(const Value &value, const Type &type, const Type &stored) {
    if (isNull(value) || type.kind == stored.kind)
        return value;
    if (type.group() == Group::Boolean)
        return !decimalOf(value, stored).isZero();
    if (type.group() != Group::Time)
        return coerce(value, type);
    const Decimal number = decimalOf(value, stored);
    const Decimal millis = number.rounded(0, Decimal::Rounding::Floor);
    const Decimal nanos = ((number - millis) * Decimal(1'000'000)).rounded(0, Decimal::Rounding::Floor);
    return Instant{coerceInteger(millis, {Kind::Bigint}), static_cast<std::int32_t>(nanos.toInteger().value_or(0))};
}

std::string formatValue(const Value &value, const Type &type) {
    struct Formatter {
        bool single;
        std::string operator()(std::monostate /*null*/) const { return {}; }
        std::string operator()(std::int64_t number) const { return std::to_string(number); }
        std::string operator()(double number) const {
            return single ? shortestText(static_cast<float>(number)) : shortestText(number);
        }
        std::string operator()(const Decimal &number) const { return number.text(); }
        std::string operator()(const std::string &text) const { return text; }
        std::string operator()(const Binary &binary) const { return escapeBytes(binary.bytes); }
        std::string operator()(bool truth) const { return truth ? "true" : "false"; }
        std::string operator()(Instant instant) const { return formatInstant(instant); }
    };
    return std::visit(Formatter{type.kind == Kind::Float || type.kind == Kind::UnsignedFloat}, value);
}

Value parseValue(std::string_view text, const Type &type) {
    if (type.group() == Group::Text)
        return coerce(std::string(text), type);
    if (type.group() == Group::Binary)
        return coerce(Binary{unescapeBytes(text)}, type);
    text = trimmed(text, " ");
    Value value = std::string(text);
    if (const auto decimal = type.isNumber() ? Decimal::parse(text) : std::nullopt) {
        value = *decimal;
    } else if (const auto real = type.group() == Group::Real ? parseNumber<double>(text) : std::nullopt) {
        value = *real;
    } else if (type.group() == Group::Boolean && !text.empty()) {
        const auto is = [&](std::string_view word) {
            return std::ranges::equal(text, word, [](char a, char b) { return (a | 0x20) == b; });
        };
        if (!is("true") && !is("false"))
            throw Error(Code::InvalidArgument, "A BOOLEAN is true or false, not %1.", cited(value));
        value = is("true");
    }
    return coerce(std::move(value), type);
}

} // namespace rl::phoenix
