#include "engine/model/typed_comparator.h"

#include "engine/model/error.h"
#include "engine/model/utf8.h"
#include "engine/model/value_codec.h"

#include <algorithm>

namespace rl {
namespace {

using enum Comparator::Operator;

/// Patterns that match at the start of a value. `greater` and `equal` are tried only on a `valid` one.
struct Patterns {
    std::string valid;
    std::string greater;
    std::string equal;
};

Comparator comparatorOf(Comparator::Operator op, const Patterns &patterns) {
    const std::string either = patterns.greater + '|' + patterns.equal;
    const std::string &test = op == Equal || op == NotEqual        ? patterns.equal
                              : op == Greater || op == LessOrEqual ? patterns.greater
                                                                   : either;
    const bool negated = op == NotEqual || op < Equal;
    return {Equal, Comparator::Kind::ByteRegex, "\\A" + patterns.valid + (negated ? "(?!" : "(?=") + test + ')'};
}

std::string literal(BytesView bytes) {
    std::string pattern;
    for (const char byte : bytes)
        pattern += "\\x" + toHex({&byte, 1});
    return pattern;
}

std::string byteRange(int low, int high) {
    if (low > high)
        return "(?!)";
    return '[' + literal(Bytes(1, static_cast<char>(low))) + '-' + literal(Bytes(1, static_cast<char>(high))) + ']';
}

/// The strings of this length that sort after it, or else before it.
std::string beyond(BytesView bytes, bool after) {
    if (bytes.empty())
        return "(?!)";
    const int first = static_cast<unsigned char>(bytes[0]);
    return "(?:" + (after ? byteRange(first + 1, 255) : byteRange(0, first - 1)) + '|' + literal(bytes.substr(0, 1)) +
           beyond(bytes.substr(1), after) + ')';
}

std::string widthOf(BytesView operand) {
    return "(?=.{" + std::to_string(operand.size()) + "}\\z)";
}

bool hasSignBit(BytesView bytes) {
    return (bytes[0] & 0x80) != 0;
}

Bytes withSignBit(Bytes bytes, bool set) {
    bytes[0] = static_cast<char>(set ? bytes[0] | 0x80 : bytes[0] & 0x7F);
    return bytes;
}

const std::string noSignBit = "(?=[\\x00-\\x7F])";

/// The digits, with a point among them, that stand for more than these do, given as many before the point.
std::string moreThanDigits(std::string_view digits) {
    if (digits.empty())
        return "0*+[1-9]";
    const std::string rest = moreThanDigits(digits.substr(1));
    if (digits[0] == '.')
        return "\\." + rest;
    return "(?:" + byteRange(digits[0] + 1, '9') + '|' + digits[0] + rest + ')';
}

/// sign × 0.digits × 10 to the power of exponent
struct Scientific {
    int sign = 0;
    std::int64_t exponent = 0;
    std::string digits; ///< With no zero at either end.
};

Scientific scientific(BytesView decimal) {
    // With a scale of zero, the text is a whole number.
    std::string digits = decodeValue(Bytes(4, '\0') + Bytes(decimal.substr(4)), ValueType::Decimal);
    if (digits == "0")
        return {};
    const bool negative = digits[0] == '-';
    digits.erase(0, negative ? 1 : 0);
    const std::int64_t exponent =
        std::ssize(digits) - static_cast<std::int32_t>(loadBigEndian<std::uint32_t>(decimal.data()));
    digits.erase(digits.find_last_not_of('0') + 1);
    return {negative ? -1 : 1, exponent, std::move(digits)};
}

} // namespace

Comparator integerComparator(Comparator::Operator op, BytesView operand) {
    const std::string after = beyond(operand, true);
    return comparatorOf(op, {widthOf(operand), noSignBit + (hasSignBit(operand) ? "|" : "") + after, literal(operand)});
}

Comparator floatComparator(Comparator::Operator op, BytesView operand) {
    Bytes infinity = operand.size() == 4 ? "\x7F\x80" : "\x7F\xF0";
    infinity.resize(operand.size());
    const Bytes magnitude = withSignBit(Bytes(operand), false);
    if (magnitude > infinity)
        throw Error(Code::InvalidArgument, "NaN is neither below, above nor equal to any number.");
    Patterns patterns{widthOf(operand) + "(?!" + noSignBit + beyond(infinity, true) + '|' +
                          beyond(withSignBit(infinity, true), true) + ')',
                      noSignBit + beyond(magnitude, true), literal(operand)};
    if (magnitude == Bytes(operand.size(), '\0'))
        patterns.equal = literal(magnitude) + '|' + literal(withSignBit(magnitude, true));
    else if (hasSignBit(operand))
        patterns.greater = beyond(operand, false);
    return comparatorOf(op, patterns);
}

Comparator decimalTextComparator(Comparator::Operator op, std::string_view operand) {
    std::string_view digits = operand;
    const bool minus = digits.starts_with('-');
    if (minus || digits.starts_with('+'))
        digits.remove_prefix(1);
    const std::size_t point = std::min(digits.find('.'), digits.size());
    std::string whole(digits.substr(0, point));
    std::string fraction(digits.substr(std::min(point + 1, digits.size())));
    if (const std::string all = whole + fraction;
        all.empty() || all.size() > 100 || all.find_first_not_of("0123456789") != all.npos) {
        throw Error(Code::InvalidArgument, "“%1” is not a number such as 13 or -0.5, of up to 100 digits.",
                    excerpt(operand, 200));
    }
    whole.erase(0, whole.find_first_not_of('0'));
    fraction.erase(fraction.find_last_not_of('0') + 1);

    // Both follow the sign.
    const std::string larger = "0*+(?:\\d{" + std::to_string(whole.size() + 1) + "}|(?=\\d{" +
                               std::to_string(whole.size()) + "})" + moreThanDigits(whole + '.' + fraction) + ')';
    const std::string same = "0*+" + whole + (fraction.empty() ? "(?:\\.0*+)?+" : "\\." + fraction + "0*+") + "(?!\\d)";
    Patterns patterns{R"(\s*+(?=[+-]?(?:\d++\.?\d*+|\.\d++)\s*+\z))", "\\+?" + larger, "\\+?" + same};
    if (whole.empty() && fraction.empty()) {
        patterns.equal = "[+-]?+" + same;
    } else if (minus) {
        patterns.greater = "(?!-(?:" + larger + '|' + same + "))";
        patterns.equal = '-' + same;
    }
    return comparatorOf(op, patterns);
}

bool isBigDecimal(BytesView bytes) {
    return fitsType(bytes.size(), ValueType::Decimal) && bytes[0] == bytes[1] &&
           (bytes[0] == '\0' || bytes[0] == '\xFF');
}

Comparator bigDecimalPattern() {
    return {Equal, Comparator::Kind::ByteRegex, R"(\A(?:\x00\x00|\xFF\xFF).{3,254}\z)"};
}

Comparator bigDecimalComparator(Comparator::Operator op, BytesView operand) {
    if (!isBigDecimal(operand))
        throw Error(Code::InvalidArgument, "A BigDecimal to compare with needs an exponent within ±65,535.");
    return {op, Comparator::Kind::BigDecimal, Bytes(operand)};
}

int compareBigDecimals(BytesView a, BytesView b) {
    const Scientific left = scientific(a), right = scientific(b);
    if (left.sign != right.sign)
        return left.sign - right.sign;
    if (left.exponent != right.exponent)
        return left.exponent < right.exponent ? -left.sign : left.sign;
    return left.sign * std::clamp(left.digits.compare(right.digits), -1, 1);
}

} // namespace rl
