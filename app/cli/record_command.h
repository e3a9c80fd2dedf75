#pragma once

#include "app/cli/subcommand.h"

namespace rl::cli {

Subcommand recordCommand();

/// openConnection() for a command that reads or writes rows. While the connection lives, an embedded store's load is
/// recorded, and those who record a cluster are told what we browse there.
std::shared_ptr<Connection> openRecorded(const Profile &profile, const Call &call);

} // namespace rl::cli
