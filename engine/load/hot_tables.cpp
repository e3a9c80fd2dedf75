#include "engine/load/hot_tables.h"

#include <algorithm>

namespace rl {

HotTables hotTables(const std::vector<std::shared_ptr<const std::map<TableName, LoadColumn>>> &samples) {
    constexpr std::size_t judgedSamples = 10;
    constexpr std::size_t mostTables = 50;
    if (samples.empty())
        return {};
    std::vector<std::pair<double, const TableName *>> busy;
    for (const auto &[table, column] : *samples.back()) {
        const double filtered = column.total(Metric::FilteredReads);
        if (const double rate = column.total(Metric::Requests) + (isKnown(filtered) ? filtered : 0); rate >= idleRate)
            busy.emplace_back(rate, &table);
    }
    std::ranges::sort(busy, std::greater<>());
    busy.resize(std::min(busy.size(), mostTables));

    HotTables hot;
    for (const auto &[rate, table] : busy) {
        // Side by side on an axis of their own, however the clock spaced them.
        constexpr Timestamp step = 3'600'000;
        std::vector<LoadColumn> columns;
        for (const auto &sample : std::span(samples).last(std::min(samples.size(), judgedSamples))) {
            if (const auto found = sample->find(*table); found != sample->end()) {
                LoadColumn &column = columns.emplace_back(found->second);
                column.end = std::ssize(columns) * step;
                column.begin = column.end - step;
            }
        }
        const TimeAxis axis{0, step, columns.size()};
        if (const Severity severity = diagnose({axis, std::move(columns)}).severity(); severity > Severity::Info)
            hot[*table] = severity;
    }
    return hot;
}

} // namespace rl
