#pragma once

#include "engine/load/load_matrix.h"
#include "engine/model/cluster.h"

#include <QString>

#include <map>

namespace rl {

class LoadRecorder;

/// A region's figures with its rates, in rows a second.
struct RegionRow {
    RegionLoad load;
    float reads = noData;
    float writes = noData;
    float filteredReads = noData;

    /// For Reads, Writes, FilteredReads and Requests.
    float rate(Metric metric) const;
    std::uint64_t bytes() const { return load.storeFileBytes + load.memStoreBytes; }
};
using RegionRows = std::vector<RegionRow>;

/// The mean of the last five seconds, on today's regions: steadier to rank by than one short sample. Of one table, or
/// of all. It reads only memory, but its work grows with the regions.
std::map<TableName, LoadColumn> currentLoad(const LoadRecorder &recorder, const std::optional<TableName> &table = {});
RegionRows withRates(std::vector<RegionLoad> loads, const std::map<TableName, LoadColumn> &current);

/// "rs7" for "rs7.example.com,16020,1700000000000". An address keeps its digits, and an unusual port stays.
QString shortServerName(const std::string &server);
/// "4,310", "0.4"; a dash for noData.
QString rateText(double rate);
/// A cluster gives each region's sizes in whole megabytes.
QString regionSizeText(std::uint64_t bytes, bool onCluster);

} // namespace rl
