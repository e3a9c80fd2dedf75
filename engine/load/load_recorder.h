#pragma once

#include "engine/load/load_history.h"
#include "engine/model/clock.h"
#include "engine/model/connection.h"

namespace rl {

/// How often a store in this process is sampled, and how often a cluster.
inline constexpr std::chrono::milliseconds embeddedSampleInterval{1000};
inline constexpr std::chrono::milliseconds clusterSampleInterval{5000};

struct RecorderOptions {
    std::chrono::milliseconds interval = embeddedSampleInterval;
    std::shared_ptr<Clock> clock = Clock::system();
    /// False starts no thread, and leaves sampling to sample().
    bool automatic = true;
    std::vector<TableName> tables; ///< Empty means all.
};

/// One reading of all tables.
struct LoadSample {
    Timestamp time = 0;
    std::vector<RegionLoad> loads; ///< As the connection gave them.
    TableSamples tables;           ///< The load since the reading before. Empty for the first, and after a gap.
};

/// Samples the region counters of all of a connection's tables into a load history, on a thread of its own.
/// Any thread may call it. While another recorder writes the same history, this one reads it, keeps its own samples in
/// memory for what that one leaves out, and takes over when it ends. Our own browsing is taken off the counts.
class LoadRecorder {
public:
    /// Neither blocks nor throws. If the file cannot be used, it is left untouched, the history is kept in memory,
    /// and status() says why.
    LoadRecorder(std::shared_ptr<Connection> connection, std::string historyPath, RecorderOptions options = {});
    /// Stops the thread and waits for it, so destroy it off the GUI thread.
    ~LoadRecorder();
    LoadRecorder(const LoadRecorder &) = delete;
    LoadRecorder &operator=(const LoadRecorder &) = delete;

    struct Status {
        Timestamp lastAttempt = 0;        ///< When the newest sample was taken, or failed. Zero before the first.
        std::size_t regions = 0;          ///< Of all tables, in the newest sample.
        std::size_t servers = 0;          ///< That hold those regions.
        std::optional<Error> sampleError; ///< Why the newest sample failed.
        std::optional<Error> fileError;   ///< Why the history is kept in memory only.
        bool standingBy = false;          ///< Another recorder writes the history.
    };
    /// These four never block.
    Status status() const;
    std::chrono::milliseconds interval() const;
    /// The newest reading that succeeded. Null before the first.
    std::shared_ptr<const LoadSample> latest() const;
    /// The samples of the last minute before the newest, from memory, oldest first.
    std::vector<std::shared_ptr<const TableSamples>> recent() const;

    /// Takes a sample now. Blocks; a failure goes to status().
    void sample(const Call &call = {});
    /// Stops the thread. Of a store in this process it takes a last sample, so that the history misses none of its
    /// load.
    void finish();
    /// These three are LoadHistory's. They block, and throw Error: Io, Damaged, Stopped.
    LoadMatrix read(const TableName &table, const TimeAxis &axis, const Call &call = {}, const LoadExtras &extras = {});
    TableMatrices readAll(const TimeAxis &axis, const Call &call = {}, const LoadExtras &extras = {});
    std::vector<TableName> tables();

private:
    struct State;
    std::unique_ptr<State> m_state;
};

} // namespace rl
