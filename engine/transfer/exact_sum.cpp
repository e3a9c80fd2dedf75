#include "engine/transfer/exact_sum.h"

#include "engine/formats/csv_reader.h"

#include <algorithm>
#include <charconv>

namespace rl {
namespace {

constexpr int maxExponent = 1000;

/// From the power `lowest` up. Nothing when the number is negative.
std::optional<std::string> carried(const std::map<int, std::int64_t> &columns, int sign, int lowest) {
    std::string digits;
    const int highest = columns.empty() ? 0 : std::max(0, columns.rbegin()->first);
    std::int64_t carry = 0;
    for (int power = lowest; power <= highest || carry > 0; ++power) {
        if (const auto column = columns.find(power); column != columns.end())
            carry += sign * column->second;
        const std::int64_t digit = (carry % 10 + 10) % 10;
        digits += static_cast<char>('0' + digit);
        carry = (carry - digit) / 10;
    }
    return carry < 0 ? std::nullopt : std::optional(digits);
}

} // namespace

bool ExactSum::add(BytesView value, ValueType type) {
    if (value.size() > maxValueBytes || (isNumber(type) && !fitsType(value.size(), type)))
        return false;
    std::string digits(isNumber(type) ? decodeValue(value, type) : trimmed(value));
    int exponent = 0;
    if (const std::size_t mark = digits.find_first_of("eE"); mark != digits.npos && isNumber(type)) {
        const char *first = digits.data() + mark + (digits[mark + 1] == '+' ? 2 : 1);
        if (std::from_chars(first, digits.data() + digits.size(), exponent).ec != std::errc() ||
            exponent > maxExponent || exponent < -maxExponent)
            return false;
        digits.resize(mark);
    }
    const std::int64_t sign = digits.starts_with('-') ? -1 : 1;
    digits.erase(0, sign < 0 || digits.starts_with('+') ? 1 : 0);
    const std::size_t point = std::min(digits.find('.'), digits.size());
    digits.erase(point, 1);
    if (digits.empty() || digits.find_first_not_of("0123456789") != digits.npos)
        return false;
    for (int power = static_cast<int>(point) + exponent; const char digit : digits)
        m_digits[--power] += sign * (digit - '0');
    ++m_count;
    return true;
}

std::string ExactSum::text() const {
    const int lowest = m_digits.empty() ? 0 : std::min(0, m_digits.begin()->first);
    const std::optional<std::string> positive = carried(m_digits, 1, lowest);
    std::string digits = positive ? *positive : carried(m_digits, -1, lowest).value();
    const auto places = static_cast<std::size_t>(-lowest);
    digits.resize(std::max(digits.find_last_not_of('0') + 1, places + 1));
    if (places > 0)
        digits.insert(places, 1, '.');
    if (!positive)
        digits += '-';
    return {digits.rbegin(), digits.rend()};
}

} // namespace rl
