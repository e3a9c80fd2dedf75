#pragma once

#include "engine/load/diagnosis.h"

#include <map>

namespace rl {

/// Rates are rows a second, and a share is a part of the reads and writes of all tables.
struct RankedRegion {
    TableName table;
    LoadRegion region;
    double reads = 0;
    double writes = 0;
    double filteredReads = 0;
    double share = 0;
};

struct RankedServer {
    std::string name;
    std::size_t regions = 0;
    double reads = 0;
    double writes = 0;
    double filteredReads = 0;
    double share = 0;
    std::size_t compacting = 0;          ///< Regions that were seen to compact.
    std::optional<RankedRegion> hottest; ///< Absent when it has no load.
    std::optional<ServerHealth> health;
    std::optional<double> locality; ///< Of its store files, from 0 to 1. rankLoad() leaves it to a caller who knows.
};

struct TableFinding {
    std::optional<TableName> table; ///< Absent for a finding about the servers as a whole.
    Finding finding;
};

/// Where the load of all tables lies.
struct Ranking {
    Timestamp begin = 0;
    Timestamp end = 0;
    double reads = 0;
    double writes = 0;
    std::vector<RankedServer> servers;  ///< All, the hottest first.
    std::vector<RankedRegion> regions;  ///< The hottest first; none without load.
    std::vector<TableFinding> findings; ///< The gravest first: of the servers, and of the busiest tables.
};

inline constexpr std::size_t rankedRegions = 20;

/// Ranks one column of each table: the newest sample, or several fused. Its work grows with the number of regions.
Ranking rankLoad(const std::map<TableName, LoadColumn> &samples, const DiagnosisContext &context = {},
                 std::size_t mostRegions = rankedRegions);
/// Ranks the mean load, and judges each busy table over its time, which also shows hotspots that move.
Ranking rankHistory(const std::map<TableName, LoadMatrix> &tables, const DiagnosisContext &context = {});

} // namespace rl
