#pragma once

#include "engine/platform/sockets.h"
#include "engine/relational/driver.h"

#include <functional>

namespace rl::relational {

std::unique_ptr<Driver> openSqlite(const Address &address);
std::unique_ptr<Driver> openPostgreSql(const Address &address, const std::string &password, const Call &call);
std::unique_ptr<Driver> openMySql(const Address &address, const std::string &password, const Call &call);

/// Runs a library's blocking log-in, as runAbandonable() does. Throws Error: Timeout, Stopped.
void logIn(const Address &address, std::function<void()> work, const Call &call);
inline constexpr std::chrono::seconds logInLimit{15};
/// Runs what tells the server that a query is no longer wanted, and waits for that a moment at most.
void cancelOnServer(std::function<void()> work);

/// A library's message, on one line.
std::string tidied(std::string_view message);

/// Ends a library's blocking read by shutting its socket down. It has a descriptor of its own, because the library
/// closes its one on any error.
class SocketBreaker {
public:
    explicit SocketBreaker(int socket);

    void breakOff() const { platform::shutDown(m_socket); }
    /// Runs `read`. Throws Error: Stopped, Timeout.
    template <typename Read>
    auto guard(const Call &call, Read read) const {
        call.check();
        const std::stop_callback onStop(call.stop, [this] { breakOff(); });
        auto result = read();
        Call{call.stop}.check();
        return result;
    }

private:
    platform::Descriptor m_socket;
};

} // namespace rl::relational
