#include "engine/load/load_matrix.h"

#include <algorithm>
#include <map>

namespace rl {
namespace {

/// Sums one kind of rate over time, for each region of a layout.
class RateSum {
public:
    explicit RateSum(std::size_t regions) : m_rows(regions), m_time(regions), m_peak(regions) {}

    void add(std::size_t region, const Rates &rates, std::size_t from, Timestamp time) {
        if (!isKnown(rates.mean[from]))
            return;
        m_rows[region] += static_cast<double>(rates.mean[from]) * static_cast<double>(time);
        m_time[region] += time;
        m_peak[region] = std::max(m_peak[region], rates.peakOf(from));
    }

    Rates result() const {
        Rates rates{std::vector<float>(m_rows.size(), noData), std::vector<float>(m_rows.size(), noData)};
        for (std::size_t region = 0; region < m_rows.size(); ++region) {
            if (m_time[region] > 0) {
                rates.mean[region] = static_cast<float>(m_rows[region] / static_cast<double>(m_time[region]));
                rates.peak[region] = m_peak[region];
            }
        }
        return rates;
    }

private:
    std::vector<double> m_rows;
    std::vector<Timestamp> m_time;
    std::vector<float> m_peak;
};

std::shared_ptr<const RegionLayout> longestLayout(const std::vector<const LoadColumn *> &parts) {
    std::map<const RegionLayout *, Timestamp> lasted;
    std::shared_ptr<const RegionLayout> longest;
    Timestamp most = 0;
    for (const LoadColumn *part : parts) {
        const Timestamp time = lasted[part->layout.get()] += part->recorded;
        if (part->layout && time >= most) {
            most = time;
            longest = part->layout;
        }
    }
    return longest;
}

Timestamp floorDivide(Timestamp value, Timestamp step) {
    return value / step - (value % step < 0 ? 1 : 0);
}

} // namespace

const Rates &LoadColumn::of(Metric metric) const {
    switch (metric) {
    case Metric::Writes:
        return writes;
    case Metric::FilteredReads:
        return filteredReads;
    case Metric::Size:
        return size;
    case Metric::MemStoreSize:
        return memStoreSize;
    case Metric::StoreFiles:
        return storeFiles;
    default:
        return reads;
    }
}

double LoadColumn::total(Metric metric) const {
    double sum = 0;
    bool known = false;
    for (std::size_t region = 0; region < regions(); ++region) {
        if (const float value = rate(metric, region); isKnown(value)) {
            sum += value;
            known = true;
        }
    }
    return known ? sum : noData;
}

LoadColumn fuseColumns(const std::vector<const LoadColumn *> &parts) {
    if (parts.size() == 1)
        return *parts.front();
    LoadColumn fused{.layout = longestLayout(parts)};
    if (!fused.layout)
        return fused;

    const RegionLayout &layout = *fused.layout;
    RateSum reads(layout.size());
    RateSum writes(layout.size());
    fused.begin = parts.front()->begin;
    for (const LoadColumn *part : parts) {
        fused.begin = std::min(fused.begin, part->begin);
        fused.end = std::max(fused.end, part->end);
        fused.recorded += part->recorded;
        std::size_t region = 0;
        for (std::size_t from = 0; from < part->regions(); ++from) {
            if (part->layout == fused.layout) {
                region = from;
            } else {
                const KeyRange &range = (*part->layout)[from].range;
                while (region + 1 < layout.size() && layout[region].range.start < range.start)
                    ++region;
                if (layout[region].range != range)
                    continue;
            }
            reads.add(region, part->reads, from, part->recorded);
            writes.add(region, part->writes, from, part->recorded);
        }
    }
    fused.reads = reads.result();
    fused.writes = writes.result();
    return fused;
}

TimeAxis TimeAxis::endingAt(Timestamp end, Timestamp step, std::size_t columns) {
    return {(floorDivide(end - 1, step) + 1 - static_cast<Timestamp>(columns)) * step, step, columns};
}

LoadMatrix::LoadMatrix(const TimeAxis &axis, const std::vector<LoadColumn> &samples) : m_axis(axis) {
    const auto columnAt = [&](Timestamp time) { return floorDivide(time - axis.begin, axis.step); };
    const Timestamp half = axis.step / 2;
    std::vector<std::vector<const LoadColumn *>> parts(axis.columns);
    for (const LoadColumn &sample : samples) {
        if (sample.regions() == 0)
            continue;
        const Timestamp middle = columnAt(sample.begin + (sample.end - sample.begin) / 2);
        const Timestamp first = std::min(middle, columnAt(sample.begin - half - 1) + 1);
        const Timestamp last = std::max(middle, columnAt(sample.end - half - 1));
        const Timestamp end = std::min(last + 1, static_cast<Timestamp>(axis.columns));
        for (Timestamp column = std::max<Timestamp>(first, 0); column < end; ++column)
            parts[static_cast<std::size_t>(column)].push_back(&sample);
    }
    for (std::size_t index = 0; index < axis.columns; ++index) {
        LoadColumn &column = m_columns.emplace_back(fuseColumns(parts[index]));
        column.begin = axis.beginOf(index);
        column.end = axis.beginOf(index + 1);
        column.recorded = std::min(column.recorded, axis.step);
    }
    findRows();
}

void LoadMatrix::findRows() {
    static const RegionLayout none;
    std::map<const RegionLayout *, std::size_t> layouts;
    for (const LoadColumn &column : m_columns) {
        const RegionLayout *layout = column.layout ? column.layout.get() : &none;
        m_spansOfColumn.push_back(layouts.try_emplace(layout, layouts.size()).first->second);
    }

    std::vector<BytesView> borders;
    for (const auto &[layout, index] : layouts) {
        for (const LoadRegion &region : *layout) {
            borders.push_back(region.range.start);
            borders.push_back(region.range.end);
        }
    }
    if (!borders.empty())
        borders.emplace_back();
    std::ranges::sort(borders);
    m_rowStarts.assign(borders.begin(), std::unique(borders.begin(), borders.end()));

    const auto rowOf = [&](const Bytes &key) {
        return static_cast<std::uint32_t>(std::ranges::lower_bound(m_rowStarts, key) - m_rowStarts.begin());
    };
    m_spans.resize(layouts.size());
    for (const auto &[layout, index] : layouts) {
        for (const LoadRegion &region : *layout) {
            const auto end = region.range.end.empty() ? static_cast<std::uint32_t>(rows()) : rowOf(region.range.end);
            m_spans[index].push_back({rowOf(region.range.start), end});
        }
    }
}

std::optional<std::size_t> LoadMatrix::lastRecorded() const {
    for (std::size_t column = m_columns.size(); column-- > 0;) {
        if (m_columns[column].layout)
            return column;
    }
    return std::nullopt;
}

KeyRange LoadMatrix::rowRange(std::size_t row) const {
    return {m_rowStarts[row], row + 1 < rows() ? m_rowStarts[row + 1] : Bytes()};
}

std::optional<std::size_t> LoadMatrix::regionAt(std::size_t column, std::size_t row) const {
    const std::vector<RowSpan> &list = spans(column);
    const auto found = std::ranges::partition_point(list, [&](const RowSpan &span) { return span.end <= row; });
    if (found == list.end() || found->first > row)
        return std::nullopt;
    return static_cast<std::size_t>(found - list.begin());
}

std::vector<double> LoadMatrix::rowMeans(Metric metric) const {
    std::vector<double> means(rows());
    double time = 0;
    for (std::size_t index = 0; index < m_columns.size(); ++index) {
        const LoadColumn &column = m_columns[index];
        const auto recorded = static_cast<double>(column.recorded);
        time += recorded;
        for (std::size_t region = 0; region < column.regions(); ++region) {
            const RowSpan span = spans(index)[region];
            const double rate = column.rate(metric, region);
            for (std::size_t row = span.first; row < span.end && isKnown(rate); ++row)
                means[row] += rate * recorded / (span.end - span.first);
        }
    }
    for (double &mean : means)
        mean = time > 0 ? mean / time : 0;
    return means;
}

} // namespace rl
