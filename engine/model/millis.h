#pragma once

#include <cstdint>

/// Lengths of time in the unit of a Timestamp.
namespace rl::millis {

inline constexpr std::int64_t second = 1000;
inline constexpr std::int64_t minute = 60 * second;
inline constexpr std::int64_t hour = 60 * minute;
inline constexpr std::int64_t day = 24 * hour;

} // namespace rl::millis
