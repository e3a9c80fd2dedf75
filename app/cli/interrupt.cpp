#include "app/cli/subcommand.h"
#include "engine/platform/terminal.h"

#include <mutex>

namespace rl::cli {
namespace {

class Interrupts {
public:
    Interrupts() {
        platform::watchInterrupts([this] {
            const std::lock_guard lock(m_mutex);
            return m_source.request_stop();
        });
    }

    std::stop_token freshToken() {
        const std::lock_guard lock(m_mutex);
        if (m_source.stop_requested())
            m_source = {};
        return m_source.get_token();
    }

private:
    std::mutex m_mutex;
    std::stop_source m_source;
};

} // namespace

Call interruptibleCall() {
    static auto *const interrupts = new Interrupts; // Its thread outlives main().
    return {.stop = interrupts->freshToken()};
}

} // namespace rl::cli
