#include "app/quit_on_interrupt.h"

#include "app/main_window.h"
#include "app/window_keeper.h"
#include "engine/platform/terminal.h"

#include <QCoreApplication>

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

    void sendTo(WindowKeeper *keeper) {
        const std::lock_guard lock(m_mutex);
        m_keeper = keeper;
        m_pending = false;
    }

private:
    Interrupts() {
        platform::watchInterrupts([this] { return pass(); });
    }

    bool pass() {
        const std::lock_guard lock(m_mutex);
        if (!m_keeper || m_pending.exchange(true))
            return false;
        const auto quit = [this, keeper = m_keeper] {
            m_pending = false;
            keeper->window() ? keeper->window()->quitUnattended() : QCoreApplication::quit();
        };
        return QMetaObject::invokeMethod(m_keeper, quit, Qt::QueuedConnection);
    }

    std::mutex m_mutex;
    WindowKeeper *m_keeper = nullptr;
    std::atomic<bool> m_pending = false;
};

} // namespace

QuitOnInterrupt::QuitOnInterrupt(WindowKeeper *keeper) {
    Interrupts::instance().sendTo(keeper);
}

QuitOnInterrupt::~QuitOnInterrupt() {
    Interrupts::instance().sendTo(nullptr);
}

} // namespace rl
