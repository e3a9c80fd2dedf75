#include "tests/app/closing/line.h"

namespace rl::test {

Line::Line(const TestCluster &cluster) : m_options(cluster.options()) {
    m_options.timeout = std::chrono::hours(1);
    const auto watch = [this](BytesView request) {
        pass(request);
        return false;
    };
    for (const char *process : {"zookeeper", "master", "server1", "server2"}) {
        const Endpoint real = cluster.endpoint(process);
        m_options.route.hosts[real] = m_relays.emplace_back(real.port, watch).endpoint();
    }
}

Line::~Line() {
    cut();
}

void Line::freezeAt(Bytes marker) {
    const std::lock_guard lock(m_mutex);
    m_marker = std::move(marker);
}

bool Line::isFrozen() const {
    const std::lock_guard lock(m_mutex);
    return m_state == State::Frozen;
}

void Line::cut() {
    become(State::Cut);
}

void Line::mend() {
    become(State::Working);
}

void Line::become(State state) {
    const std::lock_guard lock(m_mutex);
    m_marker.reset();
    m_state = state;
    m_changed.notify_all();
}

void Line::pass(BytesView request) {
    std::unique_lock lock(m_mutex);
    if (m_marker && request.find(*m_marker) != BytesView::npos)
        m_state = State::Frozen;
    m_changed.wait(lock, [this] { return m_state != State::Frozen; });
    if (m_state == State::Working)
        return;
    ++m_hangUps;
    throw Peer::Closed();
}

} // namespace rl::test
