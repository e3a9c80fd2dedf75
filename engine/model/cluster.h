#pragma once

#include "engine/model/cell.h"
#include "engine/model/descriptors.h"

namespace rl {

struct TableSummary {
    TableName name;
    bool enabled = true;
    bool operator==(const TableSummary &) const = default;
};

struct RegionInfo {
    TableName table;
    KeyRange range;
    std::int64_t id = 0;     ///< The time of its creation.
    std::string encodedName; ///< 32 hex digits that name it for as long as it exists.
    std::string server;      ///< "host,port,startcode" on a cluster; empty while it is not being served.

    /// HBase's full name: "table,startKey,id.encodedName."
    Bytes name() const {
        return table.toString() + ',' + range.start + ',' + std::to_string(id) + '.' + encodedName + '.';
    }
    bool operator==(const RegionInfo &) const = default;
};

/// Counters run from when the region was last opened, so they start again after a split, a move or a restart.
struct RegionLoad {
    RegionInfo region;
    std::uint64_t reads = 0;  ///< Rows read.
    std::uint64_t writes = 0; ///< Rows written.
    std::uint64_t filteredReads = 0;
    std::uint64_t memStoreBytes = 0;
    std::uint64_t storeFileBytes = 0;
    std::uint32_t storeFiles = 0;
    double locality = 1;
    bool compacting = false;
    bool compactingMinor = false; ///< Which kind, where the server says. Both may run at once.
    bool compactingMajor = false;
};

/// Row keys picked at random from requests, in no order. A row that is asked for often is there often.
struct SampledKeys {
    std::vector<Bytes> rows;
    std::uint64_t weight = 1; ///< Each stands for this many rows read or written.
};

/// The application's requests to a table, without our own browsing.
struct KeySample {
    TableName table;
    SampledKeys reads;
    SampledKeys writes;
};

struct ServerStatus {
    std::string name;
    std::uint32_t regions = 0;
    std::uint64_t usedHeapBytes = 0;
    std::uint64_t maxHeapBytes = 0;
};

struct ClusterStatus {
    std::string version;
    std::string master;
    std::vector<std::string> backupMasters;
    std::vector<ServerStatus> servers;
    std::vector<std::string> deadServers;
    std::vector<RegionInfo> regionsInTransition;
    bool balancerOn = true;
    std::string user; ///< Whom the servers take us for.
};

struct SnapshotInfo {
    std::string name;
    TableName table;
    Timestamp created = 0;
};

} // namespace rl
