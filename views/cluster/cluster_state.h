#pragma once

#include "engine/load/ranking.h"
#include "views/common/region_rows.h"

namespace rl {

/// What the master and the servers said last.
struct ServerFacts {
    std::optional<ClusterStatus> status;
    std::optional<std::vector<ServerHealth>> health;
    std::map<std::string, Timestamp> inTransitionSince; ///< When we first saw it so, by encoded name.
    Timestamp longestTransition = 0;                    ///< From the earliest of those to the newest status.
};

struct ServerRow {
    std::string name;
    bool dead = false;
    std::vector<std::size_t> regions; ///< Indexes of ClusterState::regions.
    std::size_t regionCount = 0;      ///< The master's, where the server itself lists none.
    double reads = noData;
    double writes = noData;
    double share = noData;
    std::uint64_t storeFileBytes = 0;
    std::uint64_t memStoreBytes = 0;
    std::uint64_t usedHeapBytes = 0;
    std::uint64_t maxHeapBytes = 0;
    std::size_t compacting = 0;
    std::optional<double> locality; ///< Of a cluster's server that has files, weighted by their size.
    ServerHealth health;
    std::size_t recentSlowCalls = 0;
    Severity sickness = Severity::Info; ///< Of the finding that calls it slow.
    Severity heat = Severity::Info;     ///< Of the gravest other finding about its load.
};

/// All that the pages of a Cluster tab show, at one moment. It never changes, so threads may share it.
struct ClusterState {
    /// A slow call counts as recent for so many milliseconds.
    static constexpr Timestamp recently = 5 * Timestamp{60000};

    Timestamp time = 0;
    ServerFacts facts;
    bool regionsKnown = false;
    bool ratesKnown = false;
    std::shared_ptr<const RegionRows> regions = std::make_shared<const RegionRows>(); ///< By table and key.
    std::vector<ServerRow> servers; ///< By name. A dead one that has started again is listed as live only.
    Ranking ranking;

    const ServerRow *server(const std::string &name) const;
    std::optional<std::size_t> region(const std::string &encodedName) const;
    std::vector<std::string> liveServers() const;
};

/// `loads` is null until they have been read. It takes some milliseconds for each thousand regions.
ClusterState assembleState(ServerFacts facts, const std::vector<RegionLoad> *loads,
                           const std::map<TableName, LoadColumn> &current, bool onCluster, Timestamp now);

/// To paste in a ticket, in English: the ranking, then dead servers, regions in transition and the newest slow calls.
std::string incidentReport(const ClusterState &state, const std::string &connection);

} // namespace rl
