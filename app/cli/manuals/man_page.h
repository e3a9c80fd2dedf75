#pragma once

#include "app/cli/manuals/program.h"

namespace rl::manuals {

/// Fills a page in roff: {SYNOPSIS}, {OPTIONS} and {COMMANDS} each become the body of that section.
QString manPage(QString page, const Command &program);

} // namespace rl::manuals
