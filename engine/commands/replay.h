#pragma once

#include "engine/commands/command.h"

// A replay gives new timestamps to the writes that were logged without one. A delete that names an old one misses them.
namespace rl {

/// Whether a server's clock can have given that timestamp while this program ran.
bool isRecent(Timestamp timestamp);

/// Commands with the effect of a delete that names a recent timestamp, which name none: they delete the newer versions
/// too, and put those again. Call it before the delete. Empty for any other delete, and when the row cannot be read.
std::vector<Command> withoutTimestamp(const command::Delete &remove, Connection &connection, const Call &call);

} // namespace rl
