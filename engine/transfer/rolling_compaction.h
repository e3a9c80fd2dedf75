#pragma once

#include "engine/model/connection.h"

#include <functional>

namespace rl {

struct CompactionPlan {
    TableName table;
    std::size_t regionsAtOnce = 1;
    /// Of store files, on average. Zero means no limit. The servers' own throttle governs within a region.
    std::uint64_t bytesPerSecond = 0;
    Bytes from;          ///< It starts with the region that holds this key.
    bool trial = false;  ///< Ends after the first region that has store files.
    bool blocks = false; ///< Connection::compact() returns only when it has finished, as the embedded engine's does.
};

struct CompactionReport {
    std::vector<std::string> requested; ///< The encoded names of the regions, in key order.
    std::optional<Error> error;         ///< Why it ended early. The code is Stopped when the caller asked.
    std::optional<Bytes> resumeKey;     ///< The `from` that reaches the regions that are left, if any are.
    std::uint64_t bytesBefore = 0;      ///< Of the store files of the regions that were seen to the end.
    std::uint64_t bytesAfter = 0;
    std::size_t regionsLeft = 0;
};

/// Major-compacts a table a few regions at a time, in key order, and passes over those with no store files. A region
/// that was requested goes on compacting after a stop. `progress` gets the regions done and the regions in all.
CompactionReport compactByRegion(Connection &connection, const CompactionPlan &plan, const Call &call,
                                 const std::function<void(std::size_t, std::size_t)> &progress = {});

} // namespace rl
