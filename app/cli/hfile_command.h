#pragma once

#include "app/cli/subcommand.h"

namespace rl::cli {

Subcommand hfileCommand();

} // namespace rl::cli
