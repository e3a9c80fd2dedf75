#pragma once

namespace rl {

class WindowKeeper;

/// While it lives, Ctrl-C and SIGTERM call the window's quitUnattended(). They end the process at once, as they would
/// have, when it has gone or the window has not got round to the signal before. One at a time.
class QuitOnInterrupt {
public:
    explicit QuitOnInterrupt(WindowKeeper *keeper);
    QuitOnInterrupt(const QuitOnInterrupt &) = delete;
    QuitOnInterrupt &operator=(const QuitOnInterrupt &) = delete;
    ~QuitOnInterrupt();
};

} // namespace rl
