#pragma once

#include <string>

namespace rl::platform {

/// Runs this very program again, even when its file has been replaced since.
inline constexpr const char *ownExecutable = "/proc/self/exe";

/// For people: "regionlens (pid 4711 on edge1)".
std::string describeOwnProcess();

/// A program that runs for as long as this object lives, and is then killed and waited for.
class ChildProcess {
public:
    /// It gets `socket` as its standard input and no other descriptor of ours, and what it prints is lost. In a process
    /// group of its own, it gets no Ctrl-C from the terminal. Throws std::system_error.
    ChildProcess(const std::string &program, std::string argument, int socket);
    ~ChildProcess();
    ChildProcess(const ChildProcess &) = delete;
    ChildProcess &operator=(const ChildProcess &) = delete;

private:
    int m_id = 0;
};

/// For such a child: it ends, whatever it is doing, once the other end of its standard input is closed.
void exitWithParent();
/// Lets the main thread's stack grow to this size, as far as that is allowed.
void setStackLimit(std::size_t bytes);
void forbidCoreFiles();

/// What a block from malloc() really takes. Zero for null.
std::size_t allocatedBytes(void *block);

/// The address of a symbol in a shared library, which is looked for on the run path of this program and stays loaded.
/// Throws std::runtime_error with the loader's words.
const void *loadSymbol(const std::string &library, const char *name);

} // namespace rl::platform
