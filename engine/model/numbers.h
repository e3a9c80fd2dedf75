#pragma once

#include <charconv>
#include <cstdint>
#include <optional>
#include <string_view>

namespace rl {

/// Nothing unless all of the text is a number that fits the type, with no space and no plus sign.
template <typename Number>
std::optional<Number> parseNumber(std::string_view text) {
    Number number{};
    const auto [end, failure] = std::from_chars(text.begin(), text.end(), number);
    return failure == std::errc() && end == text.end() ? std::optional(number) : std::nullopt;
}

/// For a positive divisor.
inline std::int64_t floorDivide(std::int64_t number, std::int64_t divisor) {
    return number / divisor - (number % divisor < 0 ? 1 : 0);
}

} // namespace rl
