#include "engine/platform/terminal.h"

#include <semaphore.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <atomic>
#include <csignal>
#include <thread>

namespace rl::platform {
namespace {

sem_t wakeUp;
std::atomic<int> lastSignal = 0;
volatile std::sig_atomic_t interrupted = 0;

/// While it lasts, the signal gets this handler, and interrupts a read.
class SignalScope {
public:
    SignalScope(int number, void (*handler)(int)) : m_number(number) {
        struct sigaction action = {};
        action.sa_handler = handler;
        ::sigaction(number, &action, &m_former);
    }
    ~SignalScope() { ::sigaction(m_number, &m_former, nullptr); }

private:
    int m_number;
    struct sigaction m_former = {};
};

} // namespace

bool isTerminal(int descriptor) {
    return ::isatty(descriptor) != 0;
}

std::size_t terminalColumns() {
    winsize size{};
    return ::ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 ? size.ws_col : 0;
}

void watchInterrupts(std::function<bool()> handler) {
    // A signal handler may do next to nothing, so it only wakes this thread.
    ::sem_init(&wakeUp, 0, 0);
    std::thread([handler = std::move(handler)] {
        for (;;) {
            if (::sem_wait(&wakeUp) == 0 && !handler()) {
                std::signal(lastSignal, SIG_DFL);
                std::raise(lastSignal);
            }
        }
    }).detach();
    struct sigaction action = {};
    action.sa_handler = [](int number) {
        lastSignal = number;
        ::sem_post(&wakeUp);
    };
    action.sa_flags = SA_RESTART;
    ::sigaction(SIGINT, &action, nullptr);
    ::sigaction(SIGTERM, &action, nullptr);
}

bool interruptedDuring(const std::function<void()> &read) {
    interrupted = 0;
    const SignalScope interrupt(SIGINT, [](int) { interrupted = 1; });
    const SignalScope terminate(SIGTERM, SIG_DFL);
    read();
    return interrupted != 0;
}

} // namespace rl::platform
