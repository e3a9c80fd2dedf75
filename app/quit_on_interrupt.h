#pragma once

namespace rl {

class MainWindow;

/// While it lives, Ctrl-C and SIGTERM call the window's quitUnattended(). They end the process at once, as they would
/// have, when there is no window or it has not got round to the signal before. One at a time.
class QuitOnInterrupt {
public:
    explicit QuitOnInterrupt(MainWindow *window);
    QuitOnInterrupt(const QuitOnInterrupt &) = delete;
    QuitOnInterrupt &operator=(const QuitOnInterrupt &) = delete;
    ~QuitOnInterrupt();
};

} // namespace rl
