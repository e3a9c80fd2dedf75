#pragma once

#include "app/cli/subcommand.h"

namespace rl::cli {

Subcommand analyzeCommand();
Subcommand simulateCommand();

} // namespace rl::cli
