#pragma once

#include "engine/load/counter_reader.h"
#include "engine/model/call.h"

namespace rl {

inline constexpr int loadHistoryVersion = 1;
inline constexpr std::uint64_t defaultHistoryBytes = 512 << 20;

/// What a reading holds besides reads and writes. Each costs as much time and memory as they do.
struct LoadExtras {
    bool filteredReads = true;
    bool size = true;
    bool memStoreSize = true;
    bool storeFiles = true;

    /// Just what a map of that metric needs.
    static LoadExtras only(Metric metric) {
        return {metric == Metric::FilteredReads, metric == Metric::Size, metric == Metric::MemStoreSize,
                metric == Metric::StoreFiles};
    }
};

using TableMatrices = std::map<TableName, LoadMatrix>;

/// The load samples of a connection's tables, in a SQLite file of their own. Samples are fused into coarser and coarser
/// layers, and each layer forgets what is older than its span. One thread at a time, and one writer for each file;
/// others may read meanwhile. Calls throw Error: Io, DiskFull, Damaged.
class LoadHistory {
public:
    /// Makes the file if it is absent; an empty path keeps the history in memory. Over `maxBytes`, a layer
    /// loses its oldest samples. Also throws Error: NewerFormat.
    explicit LoadHistory(const std::string &path, std::uint64_t maxBytes = defaultHistoryBytes);
    ~LoadHistory();

    /// The samples cover the same time.
    void append(const TableSamples &samples);
    /// From the coarsest layer that is fine enough for the axis, and from coarser ones where that has forgotten.
    LoadMatrix read(const TableName &table, const TimeAxis &axis, const Call &call = {}, const LoadExtras &extras = {});
    /// What read() makes its matrix of, oldest first.
    std::vector<LoadColumn> samples(const TableName &table, const TimeAxis &axis, const Call &call = {},
                                    const LoadExtras &extras = {});
    /// Of each table that was recorded in that time.
    TableMatrices readAll(const TimeAxis &axis, const Call &call = {}, const LoadExtras &extras = {});
    /// Those of which anything is kept, dropped ones too, sorted by name.
    std::vector<TableName> tables();
    /// The bytes of the file that hold something.
    std::uint64_t usedBytes();

private:
    class Store;
    std::unique_ptr<Store> m_store;
};

} // namespace rl
