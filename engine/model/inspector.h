#pragma once

#include "engine/model/call.h"
#include "engine/model/cluster.h"
#include "engine/model/mutation.h"
#include "engine/model/scan.h"

namespace rl {

/// How much memory a store may use, and how it is shared.
struct MemoryBudget {
    static constexpr std::uint64_t leastBytes = 16 << 20;
    static constexpr std::uint64_t mostBytes = 1ULL << 40;
    static constexpr int leastPercent = 10;
    static constexpr int mostPercent = 90;

    std::uint64_t bytes = 0;
    int memStorePercent = 50; ///< The block cache has the rest.

    std::uint64_t memStoreBytes() const { return bytes * static_cast<std::uint64_t>(memStorePercent) / 100; }
    std::uint64_t cacheBytes() const { return bytes - memStoreBytes(); }
    bool operator==(const MemoryBudget &) const = default;
};

/// Counts run from when the store was opened.
struct MemoryReport {
    MemoryBudget budget;
    std::uint64_t memStoreBytes = 0;
    std::uint64_t cacheBytes = 0;
    std::uint64_t inMemoryBytes = 0; ///< The part of the cache that IN_MEMORY families hold.
    std::uint64_t hits = 0;
    std::uint64_t misses = 0;
    std::uint64_t evictions = 0;
    std::uint64_t writeStalls = 0; ///< Times that a write waited for a flush.
};

struct FileReport {
    std::string path;
    std::uint64_t bytes = 0; ///< The region's share of it.
    bool shared = false;     ///< It also holds rows of another region, as after a split.
    std::uint64_t sequence = 0;
    std::optional<Error> error; ///< Why it cannot be read. What follows is then empty.
    std::uint64_t cells = 0;
    Bytes firstRow;
    Bytes lastRow;
    Timestamp newest = 0;
    bool majorCompaction = false;
    std::string compression;
    std::string bloom;
};

struct StoreReport {
    Bytes family;
    std::uint64_t memStoreBytes = 0;
    std::uint64_t flushingBytes = 0;
    std::vector<FileReport> files; ///< Newest first.
};

struct LogSegmentReport {
    std::string path;
    std::uint64_t bytes = 0;
    std::uint64_t unsyncedBytes = 0;
    std::size_t regions = 0;                   ///< That it holds unflushed writes of.
    std::optional<std::uint64_t> lastSequence; ///< Of the inspected region's writes in it.
};

struct RegionReport {
    RegionInfo region;
    std::uint64_t sequence = 0;        ///< Of its newest write.
    std::uint64_t flushedSequence = 0; ///< Writes up to this one are in files.
    std::vector<StoreReport> stores;
    std::vector<LogSegmentReport> log; ///< Its server's, oldest first.
};

/// One thing that a read or write did, or found that it need not do.
struct TraceStep {
    enum class Stage { Catalogue, Region, Log, MemStore, File, Cache, Result };

    Stage stage = Stage::Result;
    bool skipped = false;
    Text subject;
    std::vector<Text> facts;
};

struct Trace {
    std::vector<TraceStep> steps;
    std::chrono::nanoseconds time{};
    Row row; ///< What a get returned.
};

/// Looks inside the embedded engine. Calls block and throw as those of a Connection do.
class Inspector {
public:
    virtual ~Inspector() = default;

    virtual MemoryReport memory() = 0;
    /// Takes effect at once, and is kept in the store. Throws Error: InvalidArgument outside MemoryBudget's limits.
    virtual void setBudget(const MemoryBudget &budget, const Call &call) = 0;
    /// The region that holds this key.
    virtual RegionReport region(const TableName &table, const Bytes &key, const Call &call) = 0;
    /// Each does the real thing and reports what happened: the get fills the cache, and the put is written.
    virtual Trace explainGet(const TableName &table, const Get &get, const Call &call) = 0;
    virtual Trace explainPut(const TableName &table, const Mutation &put, const Call &call) = 0;
};

} // namespace rl
