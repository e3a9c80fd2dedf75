#pragma once

#include "views/cluster/server_figures.h"

namespace rl {

/// The servers with their rates and health, the hottest first. A figure that none of them gives has no column.
class ServerGrid final : public LiveGrid {
    Q_OBJECT
public:
    explicit ServerGrid(bool onCluster, QWidget *parent = nullptr);
    void setState(std::shared_ptr<const ClusterState> state);
    /// Empty while none is chosen.
    std::string chosenServer() const;

private:
    const ServerRow &server(std::size_t item) const { return m_state->servers[item]; }
    Cell loadOf(const ServerRow &row) const;

    std::shared_ptr<const ClusterState> m_state;
    std::map<int, ServerFigure> m_figures; ///< By column.
    double m_largestShare = 0;
};

/// The servers' slow-call logs, newest first. Enter shows a call's request.
class SlowCallGrid final : public LiveGrid {
    Q_OBJECT
public:
    explicit SlowCallGrid(QWidget *parent = nullptr);
    /// Of one server, or with an empty name of all.
    void setState(std::shared_ptr<const ClusterState> state, const std::string &server);

private:
    struct Entry {
        const ServerRow *server;
        const SlowCall *call;
    };
    const SlowCall &call(std::size_t item) const { return *m_entries[item].call; }
    void showDetails(const Entry &entry);

    std::shared_ptr<const ClusterState> m_state;
    std::vector<Entry> m_entries;
};

} // namespace rl
