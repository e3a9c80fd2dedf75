#pragma once

#include "tests/hbase/support/listener.h"
#include "tests/hbase/support/test_cluster.h"

#include <condition_variable>

namespace rl::test {

/// The network between a client and the test cluster, by relays on loopback. It can freeze, break and come back.
class Line {
public:
    explicit Line(const TestCluster &cluster);
    ~Line();

    /// Its timeout is longer than any test, so only a stop or the line's return ends a request.
    ClusterOptions options() const { return m_options; }
    /// From the first request that holds these bytes, such as a method's name, no request gets through.
    void freezeAt(Bytes marker);
    bool isFrozen() const;
    /// Loses what is held, and hangs up on all who send.
    void cut();
    /// How often it has hung up.
    int hangUps() const { return m_hangUps; }
    /// What is still held goes on its way.
    void mend();

private:
    enum class State { Working, Frozen, Cut };
    void pass(BytesView request);
    void become(State state);

    mutable std::mutex m_mutex;
    std::condition_variable m_changed;
    State m_state = State::Working;
    std::optional<Bytes> m_marker;
    std::atomic<int> m_hangUps = 0;
    ClusterOptions m_options;
    std::list<Relay> m_relays;
};

} // namespace rl::test
