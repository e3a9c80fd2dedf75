#pragma once

#include "engine/commands/command.h"
#include "engine/load/diagnosis.h"

namespace rl {

/// The cure in HBase's shell, a step a line, for a table with these regions. A region that an earlier step makes has
/// no name yet, so its move is a comment.
std::string cureText(const Cure &cure, const TableName &table, const RegionLayout &regions);

/// Runs the steps on the table as it is now, and tells `ran` each command that has succeeded. Blocks.
/// Throws Error as the connection does, and WrongState: before any change when the regions are no longer those that
/// the cure was planned for, and when the balancer declines.
void runCure(const Cure &cure, const TableName &table, const RegionLayout &regions, Connection &connection,
             const Call &call, const std::function<void(const Command &)> &ran);

/// The regions that a diagnosis and its cures are about.
RegionLayout regionsOf(const Diagnosis &diagnosis);

} // namespace rl
