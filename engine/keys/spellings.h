#pragma once

#include "engine/keys/calendar.h"
#include "engine/keys/design.h"

// Numbers and times as people and spreadsheets write them. Each reader throws Error: InvalidArgument.
namespace rl::keys {

std::int64_t readInteger(std::string_view text);

/// In UTC, with all that the text leaves open. `utcOffset`, in minutes, serves text that names no zone.
Period readTime(std::string_view text, int utcOffset, DateOrder order = DateOrder::Unknown);

/// For a date of three numbers whose year does not come first, the order that it proves, if any. Else nothing.
std::optional<DateOrder> dateOrderOf(std::string_view text);

/// "UTC", "+08:00", "UTC+8" and the like, in minutes.
int readUtcOffset(std::string_view text);
std::string utcOffsetText(int minutes);

} // namespace rl::keys
