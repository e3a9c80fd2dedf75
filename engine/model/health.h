#pragma once

#include "engine/model/cluster.h"

#include <optional>

namespace rl {

/// An entry of a server's slow-call log. Times are in milliseconds.
struct SlowCall {
    Timestamp started = 0;
    std::int64_t queued = 0;
    std::int64_t processed = 0;
    std::uint64_t responseBytes = 0;
    std::string method;
    std::string user;
    std::string client;
    Bytes region; ///< Its full name; empty for a scan's later calls.
    std::string request;
};

/// What tells a sick server from a hot key. A figure that the server does not give is absent.
struct ServerHealth {
    std::string name;
    std::optional<std::uint32_t> handlers;
    std::optional<std::uint32_t> busyHandlers;
    std::optional<double> queueWait; ///< In milliseconds, of a probe.
    std::optional<double> replyTime; ///< Likewise: from sending it to its answer.
    bool queueFull = false;
    std::vector<SlowCall> slowCalls; ///< Newest first. A log that is switched off is empty too.
    std::optional<Error> slowCallsError;
    std::optional<Error> error;            ///< Why the server could not be asked.
    std::optional<std::uint64_t> logBytes; ///< Of an embedded server's log: what a crash would have read again.
};

/// Rows that our own browsing has made a region count.
struct OwnReads {
    TableName table;
    std::string region; ///< Its encoded name.
    std::uint64_t reads = 0;
    std::uint64_t filteredReads = 0;
    /// A filtered scan has kept us waiting, so the region may have counted filtered reads that we know nothing of yet.
    bool slow = false;
};

} // namespace rl
