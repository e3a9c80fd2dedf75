#include "engine/platform/account.h"

#include <grp.h>
#include <pwd.h>
#include <unistd.h>

namespace rl::platform {

std::string loginName() {
    passwd entry{};
    passwd *found = nullptr;
    char buffer[4096];
    getpwuid_r(geteuid(), &entry, buffer, sizeof buffer, &found);
    return found ? found->pw_name : std::to_string(geteuid());
}

std::vector<std::string> groupsOf(const std::string &account) {
    passwd entry{};
    passwd *found = nullptr;
    std::vector<char> buffer(1 << 20);
    getpwnam_r(account.c_str(), &entry, buffer.data(), buffer.size(), &found);
    if (!found)
        return {};
    int count = 1 << 16;
    std::vector<gid_t> ids(count);
    ids.resize(getgrouplist(account.c_str(), entry.pw_gid, ids.data(), &count) < 0 ? 0 : count);
    std::vector<std::string> names;
    for (const gid_t id : ids) {
        group each{};
        group *named = nullptr;
        getgrgid_r(id, &each, buffer.data(), buffer.size(), &named);
        names.push_back(named ? named->gr_name : std::to_string(id));
    }
    return names;
}

} // namespace rl::platform
