#include "engine/platform/process.h"

#include <dlfcn.h>
#include <fcntl.h>
#include <malloc.h>
#include <poll.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <system_error>
#include <thread>

namespace rl::platform {

std::string describeOwnProcess() {
    std::array<char, 256> host{};
    ::gethostname(host.data(), host.size() - 1);
    return std::string(program_invocation_short_name) + " (pid " + std::to_string(::getpid()) + " on " + host.data() +
           ')';
}

ChildProcess::ChildProcess(const std::string &program, std::string argument, int socket) {
    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_adddup2(&files, socket, STDIN_FILENO);
    posix_spawn_file_actions_addopen(&files, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);
    posix_spawn_file_actions_adddup2(&files, STDOUT_FILENO, STDERR_FILENO);
    posix_spawn_file_actions_addclosefrom_np(&files, STDERR_FILENO + 1);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
    std::string name = "regionlens";
    char *const arguments[] = {name.data(), argument.data(), nullptr};
    // The archive's launcher runs us through a loader of its own, which is then the executable of this process.
    const char *launcher = program == ownExecutable ? std::getenv("REGIONLENS_LAUNCHER") : nullptr;
    const int failure =
        posix_spawn(&m_id, launcher ? launcher : program.c_str(), &files, &attributes, arguments, environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&files);
    if (failure != 0)
        throw std::system_error(failure, std::generic_category());
}

ChildProcess::~ChildProcess() {
    ::kill(m_id, SIGKILL);
    while (::waitpid(m_id, nullptr, 0) < 0 && errno == EINTR) {
    }
}

void exitWithParent() {
    // PR_SET_PDEATHSIG would fire when the thread that started us ends, and a window's worker threads come and go.
    std::thread([] {
        for (pollfd parent{STDIN_FILENO, POLLRDHUP, 0}; ::poll(&parent, 1, -1) < 0;) {
        }
        ::_exit(0);
    }).detach();
}

void setStackLimit(std::size_t bytes) {
    rlimit stack{};
    ::getrlimit(RLIMIT_STACK, &stack);
    stack.rlim_cur = std::min<rlim_t>(bytes, stack.rlim_max);
    ::setrlimit(RLIMIT_STACK, &stack);
}

void forbidCoreFiles() {
    const rlimit none{};
    ::setrlimit(RLIMIT_CORE, &none);
}

std::size_t allocatedBytes(void *block) {
    return ::malloc_usable_size(block);
}

const void *loadSymbol(const std::string &library, const char *name) {
    void *loaded = ::dlopen(library.c_str(), RTLD_NOW);
    const void *found = loaded ? ::dlsym(loaded, name) : nullptr;
    if (!found)
        throw std::runtime_error(::dlerror());
    return found;
}

} // namespace rl::platform
