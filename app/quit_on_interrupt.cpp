#include "app/quit_on_interrupt.h"

#include "app/main_window.h"
#include "engine/platform/terminal.h"

#include <atomic>
#include <mutex>

namespace rl {
namespace {

class Interrupts {
public:
    static Interrupts &instance() {
        static auto *const interrupts = new Interrupts; // Its thread outlives main().
        return *interrupts;
    }

    void sendTo(MainWindow *window) {
        const std::lock_guard lock(m_mutex);
        m_window = window;
        m_pending = false;
    }

private:
    Interrupts() {
        platform::watchInterrupts([this] { return pass(); });
    }

    bool pass() {
        const std::lock_guard lock(m_mutex);
        if (!m_window || m_pending.exchange(true))
            return false;
        const auto quit = [this, window = m_window] {
            m_pending = false;
            window->quitUnattended();
        };
        return QMetaObject::invokeMethod(m_window, quit, Qt::QueuedConnection);
    }

    std::mutex m_mutex;
    MainWindow *m_window = nullptr;
    std::atomic<bool> m_pending = false;
};

} // namespace

QuitOnInterrupt::QuitOnInterrupt(MainWindow *window) {
    Interrupts::instance().sendTo(window);
}

QuitOnInterrupt::~QuitOnInterrupt() {
    Interrupts::instance().sendTo(nullptr);
}

} // namespace rl
