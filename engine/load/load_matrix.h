#pragma once

#include "engine/model/cell.h"

#include <array>
#include <cmath>
#include <memory>

namespace rl {

/// The first four are rates, in rows a second; requests are reads and writes together. The others are levels: bytes in
/// store files, bytes in MemStores, and a number of files.
enum class Metric { Requests, Reads, Writes, FilteredReads, Size, MemStoreSize, StoreFiles };
inline bool isRate(Metric metric) {
    return metric <= Metric::FilteredReads;
}

/// A rate that is not known: nothing was recorded, or the region's counters started again.
inline constexpr float noData = std::numeric_limits<float>::quiet_NaN();
inline bool isKnown(double rate) {
    return !std::isnan(rate);
}

struct LoadRegion {
    KeyRange range;
    std::string encodedName;
    std::string server;
    bool operator==(const LoadRegion &) const = default;
};

/// A table's regions at one time, in key order. A region that is not being served may be missing.
using RegionLayout = std::vector<LoadRegion>;

/// One kind of rate, for each region of a layout.
struct Rates {
    std::vector<float> mean;
    std::vector<float> peak; ///< Of the busiest single sample. Empty means the same as `mean`.

    float peakOf(std::size_t region) const { return peak.empty() ? mean[region] : peak[region]; }
};

/// Row keys picked at random from a column's requests, each list in the order of arrival as far as that is known.
/// A row that is asked for often is there often. The embedded engine and a simulation give them; a cluster cannot.
struct ColumnKeys {
    std::vector<Bytes> reads;
    std::vector<Bytes> writes;
};

/// A table's load over the time [begin, end): one sample, or several fused.
struct LoadColumn {
    Timestamp begin = 0;
    Timestamp end = 0;
    Timestamp recorded = 0;                     ///< How many milliseconds of samples the rates stand for.
    std::shared_ptr<const RegionLayout> layout; ///< Null when nothing was recorded.
    Rates reads;
    Rates writes;
    Rates filteredReads; ///< These four are empty where they were not recorded.
    Rates size;
    Rates memStoreSize;
    Rates storeFiles;
    std::vector<std::uint32_t> compacted;   ///< The regions that were seen to compact, in order.
    std::shared_ptr<const ColumnKeys> keys; ///< May be null.

    std::size_t regions() const { return layout ? layout->size() : 0; }
    float rate(Metric metric, std::size_t region) const {
        if (metric == Metric::Requests)
            return reads.mean[region] + writes.mean[region];
        const Rates &rates = of(metric);
        return rates.mean.empty() ? noData : rates.mean[region];
    }
    /// For any metric but Requests.
    const Rates &of(Metric metric) const;
    /// Of the regions whose rate is known; noData when there is none.
    double total(Metric metric) const;
};

/// Every series that a column can have.
inline constexpr std::array loadSeries{&LoadColumn::reads, &LoadColumn::writes,       &LoadColumn::filteredReads,
                                       &LoadColumn::size,  &LoadColumn::memStoreSize, &LoadColumn::storeFiles};

/// A recorded or fused column has at most this many keys of reads, and as many of writes.
inline constexpr std::size_t maxColumnKeys = 256;

/// Makes one column of several, which are in the order of time: the mean over the time that is known, the peak, and a
/// fair sample of their keys. No load is lost or guessed: a region that split or merged meanwhile is one region, with
/// the sum of its parts. A region that moved is on the server that it had in the layout that lasted longest.
LoadColumn fuseColumns(const std::vector<const LoadColumn *> &parts);
/// The same for the given regions, such as the newest. A part does not count for a region that lies within one of its
/// own, so daughters have only the load since their split.
LoadColumn fuseColumns(const std::vector<const LoadColumn *> &parts, std::shared_ptr<const RegionLayout> layout);

/// Columns of equal length, side by side.
struct TimeAxis {
    Timestamp begin = 0;
    Timestamp step = 1000;
    std::size_t columns = 0;

    /// Its last column holds the moment before `end`. Columns begin at multiples of `step`, so they keep their
    /// content while a live map moves on.
    static TimeAxis endingAt(Timestamp end, Timestamp step, std::size_t columns);
    Timestamp beginOf(std::size_t column) const { return begin + step * static_cast<Timestamp>(column); }
    Timestamp end() const { return beginOf(columns); }
    bool operator==(const TimeAxis &) const = default;
};

/// A table's load, key range by time. It never changes, so threads may share it.
/// Each column keeps its own regions. The rows are the ranges between all their borders, so a region that later split
/// is one cell as tall as its daughters together.
class LoadMatrix {
public:
    LoadMatrix() = default;
    /// A sample counts in the column that holds its middle, and in each whose middle it holds.
    LoadMatrix(const TimeAxis &axis, std::vector<LoadColumn> samples);

    const TimeAxis &axis() const { return m_axis; }
    const std::vector<LoadColumn> &columns() const { return m_columns; }
    /// The newest column in which anything was recorded.
    std::optional<std::size_t> lastRecorded() const;

    /// Zero when nothing was recorded.
    std::size_t rows() const { return m_rowStarts.size(); }
    KeyRange rowRange(std::size_t row) const;

    /// The rows [first, end).
    struct RowSpan {
        std::uint32_t first = 0;
        std::uint32_t end = 0;
    };
    /// One for each region of that column.
    const std::vector<RowSpan> &spans(std::size_t column) const { return m_spans[m_spansOfColumn[column]]; }
    /// The index, in that column's layout, of the region that covers the row.
    std::optional<std::size_t> regionAt(std::size_t column, std::size_t row) const;

    /// Each row's mean rate over the recorded time. A cell that spans rows is shared evenly among them.
    std::vector<double> rowMeans(Metric metric) const;

private:
    void findRows();

    TimeAxis m_axis;
    std::vector<LoadColumn> m_columns;
    std::vector<Bytes> m_rowStarts;
    std::vector<std::vector<RowSpan>> m_spans; ///< One list for each distinct layout.
    std::vector<std::size_t> m_spansOfColumn;
};

} // namespace rl
