#include "engine/tuning/retention.h"

#include <algorithm>
#include <cmath>

namespace rl::tuning {
namespace {

constexpr std::size_t mostLanes = 5;
constexpr std::size_t mostVersionsInLane = 500;

Timestamp ageOf(const Cell &cell, Timestamp now) {
    return std::max<Timestamp>(1000, now - std::max<Timestamp>(cell.timestamp, 0));
}

Timeline::Lane laneOf(std::span<const Row> rows, const Retention &retention, Timestamp now) {
    const Row *bestRow = nullptr;
    const Cell *best = nullptr;
    std::ptrdiff_t most = 0;
    for (const Row &row : rows) {
        const Cell *first = row.cells.data();
        for (const Cell &cell : row.cells) {
            first = cell.qualifier == first->qualifier ? first : &cell;
            if (&cell - first >= most) {
                most = &cell - first + 1;
                bestRow = &row;
                best = first;
            }
        }
    }
    Timeline::Lane lane{bestRow->key, best->qualifier};
    retention.judge(*bestRow, [&](const Cell &cell, Fate fate) {
        if (cell.qualifier == lane.qualifier && lane.versions.size() < mostVersionsInLane)
            lane.versions.push_back({ageOf(cell, now), fate});
    });
    return lane;
}

} // namespace

Retention::Retention(const FamilyDescriptor &family, Timestamp now)
    : m_most(family.number("VERSIONS")), m_least(family.number("MIN_VERSIONS")),
      m_unexpired(family.number("TTL") == foreverSeconds ? std::numeric_limits<Timestamp>::min()
                                                         : now - family.number("TTL") * 1000) {}

Timeline Timeline::of(const FamilySample &sample, const FamilyDescriptor &family, Timestamp now) {
    Timeline timeline;
    if (family.number("TTL") != foreverSeconds)
        timeline.ttl = family.number("TTL") * 1000;
    Timestamp youngest = timeline.ttl.value_or(latestTimestamp);
    Timestamp oldest = timeline.ttl.value_or(1000);
    for (const Row &row : sample.rows) {
        for (const Cell &cell : row.cells) {
            youngest = std::min(youngest, ageOf(cell, now));
            oldest = std::max(oldest, ageOf(cell, now));
        }
    }
    timeline.youngest = std::min(youngest, oldest) / 2;
    timeline.oldest = std::max(oldest + oldest / 2, timeline.youngest * 30);

    const Retention retention(family, now);
    for (const Row &row : sample.rows) {
        bool emptied = true;
        retention.judge(row, [&](const Cell &cell, Fate fate) {
            const double bin = timeline.placeOf(ageOf(cell, now)) * static_cast<double>(timeline.bins.size());
            ++timeline.bins[std::min(static_cast<std::size_t>(bin), timeline.bins.size() - 1)]
                           [static_cast<std::size_t>(fate)];
            ++timeline.totals[static_cast<std::size_t>(fate)];
            emptied = emptied && !Retention::keeps(fate);
        });
        timeline.rowsEmptied += emptied ? 1 : 0;
    }
    const std::size_t lanes = std::min(mostLanes, sample.rows.size());
    for (std::size_t index = 0; index < lanes; ++index) {
        const std::size_t from = sample.rows.size() * index / lanes;
        const std::size_t to = sample.rows.size() * (index + 1) / lanes;
        timeline.lanes.push_back(laneOf(std::span(sample.rows).subspan(from, to - from), retention, now));
    }
    return timeline;
}

double Timeline::placeOf(Timestamp age) const {
    const auto fromOldest = [this](Timestamp other) {
        return std::log(static_cast<double>(oldest) / static_cast<double>(other));
    };
    return fromOldest(age) / fromOldest(youngest);
}

} // namespace rl::tuning
