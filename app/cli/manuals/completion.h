#pragma once

#include "app/cli/manuals/program.h"

namespace rl::manuals {

/// Each is a whole file, for the folder in which that shell looks for a program's completion.
QString bashCompletion(const Command &program);
QString zshCompletion(const Command &program);
QString fishCompletion(const Command &program);

} // namespace rl::manuals
