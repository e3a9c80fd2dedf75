#include "engine/load/load_matrix.h"
#include "engine/model/numbers.h"

#include <algorithm>
#include <map>

namespace rl {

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

TimeAxis TimeAxis::endingAt(Timestamp end, Timestamp step, std::size_t columns) {
    return {(floorDivide(end - 1, step) + 1 - static_cast<Timestamp>(columns)) * step, step, columns};
}

LoadMatrix::LoadMatrix(const TimeAxis &axis, std::vector<LoadColumn> samples) : m_axis(axis) {
    const auto columnAt = [&](Timestamp time) { return floorDivide(time - axis.begin, axis.step); };
    const Timestamp half = axis.step / 2;
    std::vector<std::vector<const LoadColumn *>> parts(axis.columns);
    std::vector<std::size_t> uses(samples.size());
    for (std::size_t index = 0; index < samples.size(); ++index) {
        const LoadColumn &sample = samples[index];
        if (sample.regions() == 0)
            continue;
        const Timestamp middle = columnAt(sample.begin + (sample.end - sample.begin) / 2);
        const Timestamp first = std::min(middle, columnAt(sample.begin - half - 1) + 1);
        const Timestamp last = std::max(middle, columnAt(sample.end - half - 1));
        const Timestamp end = std::min(last + 1, static_cast<Timestamp>(axis.columns));
        for (Timestamp column = std::max<Timestamp>(first, 0); column < end; ++column, ++uses[index])
            parts[static_cast<std::size_t>(column)].push_back(&sample);
    }
    m_columns.reserve(axis.columns);
    for (std::size_t index = 0; index < axis.columns; ++index) {
        // A sample is given up at its last use, so that the load is not in memory twice.
        std::vector<LoadColumn *> spent;
        for (const LoadColumn *part : parts[index]) {
            if (const auto sample = static_cast<std::size_t>(part - samples.data()); --uses[sample] == 0)
                spent.push_back(&samples[sample]);
        }
        const bool whole = parts[index].size() == 1 && spent.size() == 1;
        LoadColumn &column = m_columns.emplace_back(whole ? std::move(*spent.front()) : fuseColumns(parts[index]));
        for (LoadColumn *sample : spent)
            *sample = {};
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
    std::vector<BytesView> own;
    std::vector<BytesView> united;
    for (const auto &[layout, index] : layouts) {
        own.assign(layout->empty() ? 0 : 1, {});
        for (const LoadRegion &region : *layout) {
            if (region.range.start != own.back())
                own.emplace_back(region.range.start);
            if (!region.range.end.empty())
                own.emplace_back(region.range.end);
        }
        united.clear();
        std::ranges::set_union(borders, own, std::back_inserter(united));
        borders.swap(united);
    }
    m_rowStarts.assign(borders.begin(), borders.end());

    m_spans.resize(layouts.size());
    for (const auto &[layout, index] : layouts) {
        std::uint32_t row = 0;
        const auto advanceTo = [&](const Bytes &key) {
            while (row < borders.size() && borders[row] < key)
                ++row;
            return row;
        };
        m_spans[index].reserve(layout->size());
        for (const LoadRegion &region : *layout) {
            const std::uint32_t first = advanceTo(region.range.start);
            m_spans[index].push_back(
                {first, region.range.end.empty() ? static_cast<std::uint32_t>(rows()) : advanceTo(region.range.end)});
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
