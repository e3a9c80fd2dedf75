#pragma once

#include <string>
#include <vector>

namespace rl::platform {

/// The account that this process runs under; its number if it has no name.
std::string loginName();
/// The groups of that account on this machine. Empty when there is no such account.
std::vector<std::string> groupsOf(const std::string &account);

} // namespace rl::platform
