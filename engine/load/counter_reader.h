#pragma once

#include "engine/load/load_matrix.h"
#include "engine/model/health.h"

#include <map>

namespace rl {

/// One sample of each table.
using TableSamples = std::map<TableName, LoadColumn>;

/// Turns successive readings of region counters into rates. One thread at a time.
class CounterReader {
public:
    /// Readings that lie further apart than this give no sample: when the load came is not known.
    explicit CounterReader(Timestamp longestGap) : m_longestGap(longestGap) {}

    /// The load since the previous reading; nothing for the first. A region's rates are noData when its counters may
    /// have started again: it is new, it has moved, or a counter fell. A table that was created in between counts
    /// from zero. `keys` are those sampled since the previous reading.
    TableSamples read(const std::vector<RegionLoad> &loads, Timestamp now, const std::vector<KeySample> &keys = {});
    /// Takes these rows off their regions' counts, in the next reading and in the one after it.
    void discount(const std::vector<OwnReads> &reads);
    /// Takes the previous reading as made then, unless it was made earlier.
    void backdate(Timestamp time);
    /// The next reading counts as the first.
    void forget();

private:
    struct Counters {
        std::uint64_t reads = 0;
        std::uint64_t writes = 0;
        std::uint64_t filteredReads = 0;
        std::uint32_t storeFiles = 0;
        bool compacting = false;
    };
    struct Discount {
        std::uint64_t reads = 0;
        std::uint64_t filteredReads = 0;
        bool slow = false;
        int readingsLeft = 0;
    };
    struct TableReading {
        std::shared_ptr<const RegionLayout> layout;
        std::vector<Counters> counters;
        Timestamp created = latestTimestamp; ///< Of its oldest region.
    };

    using Loads = std::vector<const RegionLoad *>;

    TableReading readingOf(const TableName &table, const Loads &loads) const;
    LoadColumn sampleOf(const TableName &table, const TableReading &reading, Timestamp now);
    void count(LoadColumn &sample, std::size_t region, const Counters &from, const Counters &to);

    Timestamp m_longestGap;
    std::optional<Timestamp> m_time;
    std::map<TableName, TableReading> m_tables;
    std::map<std::string, Discount> m_discounts; ///< By encoded name.
};

} // namespace rl
