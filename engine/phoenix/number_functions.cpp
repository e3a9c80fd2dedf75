#include "engine/model/utf8.h"
#include "engine/phoenix/functions.h"
#include "engine/phoenix/icu_support.h"

#include <unicode/decimfmt.h>

#include <algorithm>
#include <cmath>

namespace rl::phoenix::builtin {
namespace {

using Rounding = Decimal::Rounding;

const Decimal &decimalAt(Arguments given, std::size_t place) {
    return std::get<Decimal>(given[place]);
}

double realAt(Arguments given, std::size_t place) {
    return std::get<double>(given[place]);
}

template <Rounding Way>
Value roundDecimal(Arguments given) {
    return decimalAt(given, 0).rounded(static_cast<int>(std::clamp<std::int64_t>(integerAt(given, 1), -999, 999)), Way);
}

template <Rounding Way>
Value roundInteger(Arguments given) {
    const Value widened[]{Decimal(integerAt(given, 0)), integerAt(given, 1)};
    return coerce(roundDecimal<Way>(widened), {Kind::Bigint});
}

Value magnitude(Arguments given) {
    return decimalAt(given, 0).isNegative() ? -decimalAt(given, 0) : given[0];
}

Value integerMagnitude(Arguments given) {
    const Value widened[]{Decimal(integerAt(given, 0))};
    return coerce(magnitude(widened), {Kind::Bigint});
}

Value sign(Arguments given) {
    return std::int64_t{decimalAt(given, 0).isNegative() ? -1 : decimalAt(given, 0).isZero() ? 0 : 1};
}

icu::DecimalFormat &numberFormat(std::string_view pattern) {
    return cached(pattern, [pattern] {
        UErrorCode status = U_ZERO_ERROR;
        auto format = std::make_unique<icu::DecimalFormat>(
            wide(pattern), icu::DecimalFormatSymbols(icu::Locale::getUS(), status), status);
        if (U_FAILURE(status))
            throw Error(Code::InvalidArgument, "“%1” is not a number pattern such as #,##0.00.", excerpt(pattern));
        return format;
    });
}

constexpr std::string_view usualPattern = "#,##0.###";

Value decimalToText(Arguments given) {
    UErrorCode status = U_ZERO_ERROR;
    icu::UnicodeString text;
    return narrow(
        numberFormat(textAt(given, 1, usualPattern)).format(decimalAt(given, 0).text(), text, nullptr, status));
}

Value realToText(Arguments given) {
    icu::UnicodeString text;
    return narrow(numberFormat(textAt(given, 1, usualPattern)).format(realAt(given, 0), text));
}

/// With a pattern, as in Java, what follows the number is ignored, and text that starts with none gives null.
Value textToNumber(Arguments given) {
    if (given.size() == 1)
        return castValue(given[0], {Kind::Varchar}, {Kind::Decimal});
    icu::Formattable number;
    icu::ParsePosition position;
    numberFormat(textAt(given, 1)).parse(wide(textAt(given, 0)), number, position);
    UErrorCode status = U_ZERO_ERROR;
    const icu::StringPiece digits = number.getDecimalNumber(status);
    const auto parsed = Decimal::parse({digits.data(), static_cast<std::size_t>(digits.size())});
    return position.getIndex() > 0 && parsed ? Value(*parsed) : Value();
}

} // namespace

std::vector<Function> numberFunctions() {
    using A = Arguments;
    return {
        {"_PLUS", "dd", Kind::Decimal, [](A a) -> Value { return decimalAt(a, 0) + decimalAt(a, 1); }},
        {"_MINUS", "dd", Kind::Decimal, [](A a) -> Value { return decimalAt(a, 0) - decimalAt(a, 1); }},
        {"_TIMES", "dd", Kind::Decimal, [](A a) -> Value { return decimalAt(a, 0) * decimalAt(a, 1); }},
        {"_OVER", "dd", Kind::Decimal, [](A a) -> Value { return decimalAt(a, 0) / decimalAt(a, 1); }},
        {"_MOD", "dd", Kind::Decimal, [](A a) -> Value { return decimalAt(a, 0) % decimalAt(a, 1); }},
        {"_CUT", "di", Kind::Decimal, roundDecimal<Rounding::TowardZero>},
        {"ROUND", "d|i", Kind::Decimal, roundDecimal<Rounding::HalfUp>},
        {"ROUND", "i|i", Kind::Bigint, roundInteger<Rounding::HalfUp>},
        {"FLOOR", "d|i", Kind::Decimal, roundDecimal<Rounding::Floor>},
        {"FLOOR", "i|i", Kind::Bigint, roundInteger<Rounding::Floor>},
        {"TRUNC", "d|i", Kind::Decimal, roundDecimal<Rounding::Floor>},
        {"TRUNC", "i|i", Kind::Bigint, roundInteger<Rounding::Floor>},
        {"CEIL", "d|i", Kind::Decimal, roundDecimal<Rounding::Ceiling>},
        {"CEIL", "i|i", Kind::Bigint, roundInteger<Rounding::Ceiling>},
        {"ABS", "d", Kind::Decimal, magnitude},
        {"ABS", "i", Kind::Bigint, integerMagnitude},
        {"ABS", "r", Kind::Double, [](A a) -> Value { return std::abs(realAt(a, 0)); }},
        {"SIGN", "d", Kind::Integer, sign},
        {"SQRT", "r", Kind::Double, [](A a) -> Value { return std::sqrt(realAt(a, 0)); }},
        {"CBRT", "r", Kind::Double, [](A a) -> Value { return std::cbrt(realAt(a, 0)); }},
        {"EXP", "r", Kind::Double, [](A a) -> Value { return std::exp(realAt(a, 0)); }},
        {"LN", "r", Kind::Double, [](A a) -> Value { return std::log(realAt(a, 0)); }},
        {"LOG", "r|r", Kind::Double,
         [](A a) -> Value { return std::log(realAt(a, 0)) / std::log(a.size() > 1 ? realAt(a, 1) : 10); }},
        {"POWER", "rr", Kind::Double, [](A a) -> Value { return std::pow(realAt(a, 0), realAt(a, 1)); }},
        {"SIN", "r", Kind::Double, [](A a) -> Value { return std::sin(realAt(a, 0)); }},
        {"COS", "r", Kind::Double, [](A a) -> Value { return std::cos(realAt(a, 0)); }},
        {"TAN", "r", Kind::Double, [](A a) -> Value { return std::tan(realAt(a, 0)); }},
        {"TO_CHAR", "d|s", Kind::Varchar, decimalToText},
        {"TO_CHAR", "r|s", Kind::Varchar, realToText},
        {"TO_NUMBER", "s|s", Kind::Decimal, textToNumber},
    };
}

} // namespace rl::phoenix::builtin
