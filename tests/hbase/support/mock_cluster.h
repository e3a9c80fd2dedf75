#pragma once

#include "engine/model/health.h"
#include "tests/hbase/support/mock_server.h"

#include <deque>

namespace rl::pb {
class RegionLoad;
class StatusReply;
} // namespace rl::pb

namespace rl::test {

/// A master and its region servers on loopback, which tell of their tables, load and health, and do nothing else.
/// It is as large, as far away and as sick as a real cluster cannot be made on one machine. Any thread may use it.
class MockCluster {
public:
    struct Shape {
        std::size_t servers = 3;
        std::size_t tables = 2; ///< Named table_0, table_1 and so on.
        std::size_t regionsPerTable = 6;
        std::chrono::milliseconds roundTrip{0};
    };
    struct Condition {
        bool dead = false; ///< Its regions are in transition.
        bool hung = false;
        bool queueFull = false;
        bool old = false;       ///< As HBase 2.2: it lists no handlers, tells no queue wait and has no slow-call log.
        bool denies = false;    ///< The user may read none of its tables.
        std::uint32_t busy = 1; ///< Of its handlers.
        std::int64_t queueWait = 0;
        std::vector<SlowCall> slowCalls;
        bool moving = false; ///< Its first region is in transition.
    };
    static constexpr std::uint32_t handlers = 30;

    explicit MockCluster(const Shape &shape);
    ClusterOptions options(std::chrono::milliseconds timeout = std::chrono::minutes(5)) const;

    /// Regions are numbered through all tables, and dealt to the servers in turn.
    const RegionInfo &region(std::size_t number) const { return m_regions.at(number).info; }
    std::string serverName(std::size_t server) const;
    void set(std::size_t server, Condition condition);
    /// In rows a second, from now on. At first each region has a few reads and writes.
    void setWrites(std::size_t region, double rate);
    /// How often any server was asked that.
    std::size_t calls(const std::string &method) const;

private:
    struct Region {
        RegionInfo info;
        double writes = 0;
        double written = 0; ///< Up to `since`.
        Call::Time since;
    };

    Condition meet(const Asked &asked, std::optional<std::size_t> server);
    void answerAsMaster(const Asked &asked);
    void answerAsServer(const Asked &asked, std::size_t server);
    void describe(std::size_t number, pb::RegionLoad &load) const;
    void describeServers(pb::StatusReply &reply, bool withLoads) const;

    const Shape m_shape;
    const Call::Time m_started = std::chrono::steady_clock::now();
    mutable std::mutex m_mutex;
    std::vector<Region> m_regions;
    std::vector<Condition> m_conditions;
    std::map<std::string, std::size_t> m_calls;
    std::deque<MockServer> m_servers;
    MockServer m_master;
};

} // namespace rl::test
