#pragma once

#include <ctime>
#include <optional>
#include <string_view>

// What we use of the C library beyond the standard's.
namespace rl::platform {

/// In the machine's time zone. Nothing for a year that does not fit an int.
std::optional<std::tm> localTime(std::time_t seconds);

/// Sets those of the parts that the format names, as strptime does. Gives the rest of the text, or null if it differs.
const char *readTimeParts(const char *text, const char *format, std::tm &parts);
/// For parts whose zone was read with %z. As mktime does, it brings them into their ranges.
std::time_t zonedSeconds(std::tm &parts);

/// As `text.find(part)`, but in linear time whatever they hold.
std::size_t findBytes(std::string_view text, std::string_view part);

} // namespace rl::platform
