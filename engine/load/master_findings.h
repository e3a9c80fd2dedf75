#pragma once

#include "engine/load/ranking.h"
#include "engine/model/cluster.h"

namespace rl {

/// A region that has been in transition for so many milliseconds is stuck, as in HBase's own metrics.
inline constexpr Timestamp stuckAfter = 60'000;

/// The master's dead servers, one for each address at which no server has started since.
std::vector<std::string> serversStillDead(const ClusterStatus &status);

/// Adds what no rate shows: dead servers, and regions in transition. `longestTransition` is for how long one of those
/// has been seen so; 0 after a single look.
void addMasterFindings(Ranking &ranking, const ClusterStatus &status, bool onCluster, Timestamp longestTransition = 0);
/// For one table, after a single look. It adds nothing unless some of that table's regions are in transition.
void addMasterFindings(Diagnosis &diagnosis, const TableName &table, ClusterStatus status, bool onCluster);

} // namespace rl
