#pragma once

#include "engine/commands/command.h"
#include "engine/keys/load_generator.h"
#include "engine/keys/recipe.h"

/// The same calls, written into a table that is keyed by time and into a salted one.
namespace rl::demo {

/// Of each table: one region a day in the first, one a bucket in the second.
inline constexpr int regions = 12;
inline constexpr std::uint64_t callsPerSecond = 2000;
/// Earlier calls that are looked up meanwhile.
inline constexpr std::uint64_t lookUpsPerSecond = 15;
/// A run ends by itself after this long.
inline constexpr std::uint64_t runMinutes = 5;
/// A day passes in four seconds. After the last day the same calls come again, so the tables stop growing.
inline constexpr std::uint64_t callsPerDay = 4 * callsPerSecond;

/// The key of a call from the middle of a run. Its first part is what the table is split by.
keys::BuiltKey exampleKey(bool salted);

struct Tables {
    TableName byTime;
    TableName salted;
    std::vector<Command> creation; ///< For those of the two that do not exist yet.
};

/// Only reads. A table is used again if the demo made it and it is still fit for it; any other table of that name is
/// passed over for a name with a number.
Tables findTables(Connection &connection, const Call &call);

LoadPlan loadFor(const Tables &tables);

} // namespace rl::demo
