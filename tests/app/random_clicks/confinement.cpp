#include "tests/app/random_clicks/confinement.h"

#include <dlfcn.h>
#include <fcntl.h>
#include <linux/filter.h>
#include <linux/landlock.h>
#include <linux/seccomp.h>
#include <sys/auxv.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <array>
#include <bit>
#include <system_error>

namespace rl::test {
namespace {

void require(bool holds, const char *what) {
    if (!holds)
        throw std::system_error(errno, std::generic_category(), what);
}

void confineFiles(const std::string &folder) {
    constexpr std::uint64_t all = (LANDLOCK_ACCESS_FS_REFER << 1) - 1;
    constexpr std::uint64_t reading = LANDLOCK_ACCESS_FS_READ_FILE | LANDLOCK_ACCESS_FS_READ_DIR;
    constexpr std::uint64_t running = LANDLOCK_ACCESS_FS_READ_FILE | LANDLOCK_ACCESS_FS_EXECUTE;
    const landlock_ruleset_attr handled{.handled_access_fs = all};
    const auto rules = static_cast<int>(syscall(SYS_landlock_create_ruleset, &handled, sizeof handled, 0));
    require(rules >= 0, "Landlock, which keeps the clicks to their folder");
    // A path that this system lacks needs no rule.
    const auto allow = [rules](const char *path, std::uint64_t access) {
        const landlock_path_beneath_attr rule{access, open(path, O_PATH | O_CLOEXEC)};
        if (rule.parent_fd < 0)
            return;
        require(syscall(SYS_landlock_add_rule, rules, LANDLOCK_RULE_PATH_BENEATH, &rule, 0) == 0, path);
        close(rule.parent_fd);
    };
    allow(folder.c_str(), all & ~LANDLOCK_ACCESS_FS_EXECUTE);
    for (const char *path : {"/usr", "/etc/fonts", "/var/cache/fontconfig", "/proc", "/sys/devices/system/cpu"})
        allow(path, reading);
    for (const char *path : {"/etc/ld.so.cache", "/etc/localtime", "/etc/passwd", "/dev/urandom"})
        allow(path, LANDLOCK_ACCESS_FS_READ_FILE);
    allow("/dev/null", LANDLOCK_ACCESS_FS_READ_FILE | LANDLOCK_ACCESS_FS_WRITE_FILE);
    // The console's Ruby runs in this program, started again by the dynamic loader.
    Dl_info loader{};
    require(dladdr(std::bit_cast<void *>(getauxval(AT_BASE)), &loader) != 0, "the dynamic loader");
    allow(loader.dli_fname, running);
    allow("/proc/self/exe", running);
    require(syscall(SYS_landlock_restrict_self, rules, 0) == 0, "Landlock");
    close(rules);
}

void forbidSockets() {
    std::array<sock_filter, 4> filter{{
        BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(seccomp_data, nr)),
        BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, SYS_socket, 0, 1),
        BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ERRNO | EACCES),
        BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW),
    }};
    const sock_fprog program{filter.size(), filter.data()};
    require(prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &program) == 0, "seccomp");
}

} // namespace

void confineTo(const std::string &folder) {
    require(prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0, "no_new_privs");
    confineFiles(folder);
    forbidSockets();
    require(socket(AF_INET, SOCK_STREAM, 0) < 0, "a socket can still be made");
    require(open((folder + "/../outside").c_str(), O_WRONLY | O_CREAT, 0600) < 0, "files outside can still be made");
}

} // namespace rl::test
