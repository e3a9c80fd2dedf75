#pragma once

#include <string>

namespace rl::test {

/// For good, and for all later threads and children: this process can open no socket, can run no program but itself,
/// and has no files but those below `folder`, beside reading the system's. Call it before any thread starts.
/// Needs Landlock (Linux 5.19). Throws std::system_error unless all of that is in force.
void confineTo(const std::string &folder);

} // namespace rl::test
