#pragma once

#include "engine/hbase/master.h"

namespace rl {
struct ServerHealth;
}

namespace rl::hbase {

/// Asks all region servers at once how they fare. It reads no row and clears no log. Any thread may use it.
class HealthProbes {
public:
    explicit HealthProbes(Session &session) : m_session(session) {}

    /// The master's report on the live servers is large, so one that was just read for another purpose serves here too.
    void note(const pb::StatusReply &report);
    /// By name. Throws only when the master cannot be asked.
    std::vector<ServerHealth> ask(const Call &call);

private:
    struct Target {
        ServerName server;
        std::uint32_t handlers = 0; ///< Zero where the report lists none, as before HBase 2.5.
        std::uint32_t busyHandlers = 0;
        std::map<std::string, Bytes> regions; ///< The full name of one region of each table.
    };

    std::vector<Target> targets(const Call &call);
    void probe(const Target &target, ServerHealth &health, const Call &call);
    std::optional<double> readSlowCalls(const Target &target, ServerHealth &health, const Call &call);

    Session &m_session;
    std::mutex m_mutex;
    std::vector<Target> m_targets;
    std::optional<Call::Time> m_noted;
    std::set<std::string> m_deniedTables; ///< Each refusal is a line in the cluster's audit log, so it is met once.
};

} // namespace rl::hbase
