#pragma once

#include "app/cli/subcommand.h"

namespace rl::cli {

Subcommand checkCommand();

} // namespace rl::cli
