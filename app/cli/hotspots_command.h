#pragma once

#include "app/cli/subcommand.h"

namespace rl::cli {

Subcommand hotspotsCommand();

} // namespace rl::cli
