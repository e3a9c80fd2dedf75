#pragma once

#include "engine/commands/command.h"

#include <functional>

/// Made-up reads and writes in a chosen pattern, to see a hotspot and try its cure.
namespace rl {

enum class KeyPattern {
    Sequential, ///< Keys climb from the first region to the last, and begin again.
    Uniform,
    Zipf,   ///< The nth most popular row gets 1/n of the first's load. They are neighbours, from a third of the way up.
    HotRow, ///< One row, in the middle of the table, gets four requests in five. The rest are uniform.
};

inline constexpr std::uint64_t maxWorkloadRate = 200'000;
/// The one column that a workload writes, in the table's first family.
inline constexpr std::string_view workloadQualifier = "regionlens.load";

struct Workload {
    TableName table;
    KeyPattern pattern = KeyPattern::Uniform;
    std::uint64_t rate = 1000;               ///< Rows a second, read and written.
    unsigned readPercent = 0;                ///< From 0 to 100.
    std::chrono::milliseconds duration{};    ///< Zero runs until it is stopped.
    std::chrono::milliseconds sweep{60'000}; ///< How long sequential keys take from the first region to the last.
    /// The key space gives each range between these an equal number of rows. Without any, they are the table's splits
    /// when the run begins. They hold for the whole run, so a split shares out the same load.
    std::optional<std::vector<Bytes>> borders;
    /// Allows writes to a table of an embedded store that is not a scratch table. Nothing allows them on a cluster.
    bool addToUsersTable = false;
};

struct WorkloadProgress {
    std::uint64_t reads = 0;
    std::uint64_t writes = 0;
    std::chrono::milliseconds elapsed{};
    double rate = 0; ///< Rows a second over the last two seconds.
};

/// Blocks until the duration is over. Time that a slow store costs is not made up in a burst. `progress` is called on
/// the caller's thread, four times a second and at the end. Throws Error: Denied for a table that it may not drive,
/// InvalidArgument, Stopped, or that of the first request that fails, such as ReadOnly.
WorkloadProgress runWorkload(Connection &connection, const Workload &workload, const Call &call,
                             const std::function<void(const WorkloadProgress &)> &progress = {});

/// The row that KeyPattern::HotRow picks in a table with those splits.
Bytes hotRowOf(const std::vector<Bytes> &borders);

/// Whether it was made by scratchTable() under this very name. A clone of its snapshot is not one.
bool isScratchTable(const TableDescriptor &table);
/// Marks the table as the load generator's own.
command::CreateTable scratchTable(TableDescriptor table, std::vector<Bytes> splits);
/// A scratch table with the splits and families of `model`, not replicated, under a name that is free. Only reads.
command::CreateTable scratchTableLike(Connection &connection, const TableName &model, const Call &call);

/// Deletes what workloads wrote into the table, and gives the number of rows.
std::uint64_t removeWorkloadRows(Connection &connection, const TableName &table, const Call &call);

} // namespace rl
