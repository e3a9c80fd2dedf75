#include "engine/keys/timeline.h"

#include "engine/keys/calendar.h"

#include <algorithm>
#include <map>

namespace rl::keys {
namespace {

constexpr std::uint64_t fewestColumns = 24;
constexpr std::uint64_t mostColumns = 120;
constexpr std::uint64_t recordsInCell = 40;
constexpr std::size_t mostSplits = 2000;

/// A length that clocks and calendars are divided by.
Timestamp roundStep(Timestamp least) {
    for (const Timestamp unit : {Timestamp{1}, Timestamp{1000}, millis::minute, 60 * millis::minute}) {
        for (const Timestamp factor : {1, 2, 3, 4, 5, 6, 10, 12, 15, 20, 30, 50, 100, 200, 500}) {
            const Timestamp whole = unit == 1 ? 1000 : unit == 60 * millis::minute ? 24 : 60;
            if (whole % factor == 0 && factor < whole && unit * factor >= least)
                return unit * factor;
        }
    }
    return (least + millis::day - 1) / millis::day * millis::day;
}

std::optional<Timeline> clockTimeline(const Design &design, const Records &records, std::uint64_t columns) {
    const auto reader = records.reader();
    const auto timeAt = [&](std::uint64_t index) { return reader->at(index)[*records.clock].number; };
    Timeline timeline{.timed = true, .first = timeAt(0), .last = timeAt(records.size - 1)};
    if (timeline.first < 0 || timeline.last <= timeline.first || timeline.last > latestTime)
        return std::nullopt;
    TimeAxis &axis = timeline.axis;
    axis.step = roundStep((timeline.last - timeline.first) / static_cast<Timestamp>(columns) + 1);
    const Timestamp shift = design.utcOffset * millis::minute;
    const Timestamp unit = std::min(axis.step, millis::day);
    axis.begin = floorDivide(timeline.first + shift, unit) * unit - shift;
    axis.columns = static_cast<std::size_t>((timeline.last - axis.begin) / axis.step + 1);

    timeline.firstRecords = {0};
    for (std::size_t column = 1; column <= axis.columns; ++column) {
        std::uint64_t low = timeline.firstRecords.back();
        for (std::uint64_t high = records.size; low < high;) {
            if (const std::uint64_t middle = (low + high) / 2; timeAt(middle) < axis.beginOf(column))
                low = middle + 1;
            else
                high = middle;
        }
        // One stray date would squeeze all other records into a column, and hide their order.
        if (low - timeline.firstRecords.back() > records.size / 2)
            return std::nullopt;
        timeline.firstRecords.push_back(low);
    }
    return timeline;
}

RegionLayout firstLayout(const Design &design, const std::vector<Bytes> &splits) {
    const std::vector<std::string> servers = serverNames(design);
    RegionLayout layout;
    for (std::size_t index = 0; index <= splits.size(); ++index) {
        const std::size_t server = servers.empty() || design.placement == Placement::OneServer ? 0
                                   : design.placement == Placement::InTurn
                                       ? index % servers.size()
                                       : index * servers.size() / (splits.size() + 1);
        layout.push_back(
            {.range = {index == 0 ? Bytes() : splits[index - 1], index == splits.size() ? Bytes() : splits[index]},
             .encodedName = std::to_string(index),
             .server = servers.empty() ? "" : servers[server]});
    }
    return layout;
}

/// Halves regions that have outgrown their size, at the median of the sampled keys that have arrived.
class Growth {
public:
    Growth(const Design &design, const RegionLayout &layout, const Timeline &timeline,
           const std::vector<SampledKey> &sample)
        : m_nextName(layout.size()), m_lastName(layout.size() + 2 * mostSplits) {
        for (const SampledKey &key : sample)
            m_sorted.push_back(&key);
        std::ranges::sort(m_sorted, [](const SampledKey *a, const SampledKey *b) { return a->key < b->key; });
        const Volume &volume = design.volume;
        const double days = timeline.timed ? static_cast<double>(timeline.last - timeline.first + 1) / millis::day
                                           : static_cast<double>(volume.retentionDays);
        const double rows = volume.rowsPerDay > 0 ? static_cast<double>(volume.rowsPerDay) * days
                                                  : static_cast<double>(timeline.firstRecords.back());
        m_fullRegion = static_cast<double>(volume.regionBytes) / static_cast<double>(volume.rowBytes) / rows *
                       static_cast<double>(sample.size());
        if (design.placement == Placement::OneServer)
            return;
        for (const std::string &server : serverNames(design))
            m_regionsOfServer[server] = std::ranges::count(layout, server, &LoadRegion::server);
    }

    RegionLayout after(std::size_t column, const RegionLayout &layout) {
        std::vector<BytesView> arrived;
        for (const SampledKey *key : m_sorted) {
            if (key->column <= column)
                arrived.emplace_back(key->key);
        }
        RegionLayout grown;
        auto first = arrived.begin();
        for (const LoadRegion &region : layout) {
            const auto end =
                region.range.end.empty() ? arrived.end() : std::lower_bound(first, arrived.end(), region.range.end);
            split(region, {first, end}, grown);
            first = end;
        }
        return grown;
    }

private:
    void split(const LoadRegion &region, std::span<const BytesView> keys, RegionLayout &out) {
        if (keys.size() < 2 || static_cast<double>(keys.size()) < m_fullRegion || keys.front() == keys.back() ||
            m_nextName >= m_lastName) {
            out.push_back(region);
            return;
        }
        // A row stays whole.
        const auto middle = std::max(std::ranges::lower_bound(keys, keys[keys.size() / 2]),
                                     std::ranges::upper_bound(keys, keys.front()));
        const LoadRegion lower{{region.range.start, Bytes(*middle)}, std::to_string(m_nextName++), region.server};
        LoadRegion upper{{Bytes(*middle), region.range.end}, std::to_string(m_nextName++), region.server};
        if (!m_regionsOfServer.empty()) {
            const auto emptiest =
                std::ranges::min_element(m_regionsOfServer, {}, [](const auto &entry) { return entry.second; });
            upper.server = emptiest->first;
            ++emptiest->second;
        }
        split(lower, {keys.begin(), middle}, out);
        split(upper, {middle, keys.end()}, out);
    }

    std::vector<const SampledKey *> m_sorted;
    double m_fullRegion = 0; ///< In sampled keys.
    std::size_t m_nextName;
    std::size_t m_lastName;
    std::map<std::string, std::ptrdiff_t> m_regionsOfServer;
};

} // namespace

Timeline planTimeline(const Design &design, const Records &records, std::size_t regions) {
    const std::uint64_t columns = std::clamp(records.size / (regions * recordsInCell), fewestColumns, mostColumns);
    if (auto timeline = records.clock ? clockTimeline(design, records, columns) : std::nullopt)
        return std::move(*timeline);
    const std::uint64_t step = (records.size + columns - 1) / columns;
    Timeline timeline{.axis = {0, static_cast<Timestamp>(step), (records.size + step - 1) / step},
                      .last = static_cast<Timestamp>(records.size - 1)};
    for (std::size_t column = 0; column <= timeline.axis.columns; ++column)
        timeline.firstRecords.push_back(std::min(column * step, records.size));
    return timeline;
}

std::vector<std::string> serverNames(const Design &design) {
    std::vector<std::string> names;
    for (int server = 1; server <= design.servers; ++server)
        names.push_back("server-" + std::to_string(server));
    return names;
}

std::vector<std::shared_ptr<const RegionLayout>> planLayouts(const Design &design, const std::vector<Bytes> &splits,
                                                             const Timeline &timeline,
                                                             const std::vector<SampledKey> &sample, const Call &call) {
    std::vector layouts(timeline.axis.columns, std::make_shared<const RegionLayout>(firstLayout(design, splits)));
    if (!design.grow)
        return layouts;
    Growth growth(design, *layouts[0], timeline, sample);
    for (std::size_t column = 1; column < layouts.size(); ++column) {
        call.check();
        RegionLayout grown = growth.after(column - 1, *layouts[column - 1]);
        const bool same = grown.size() == layouts[column - 1]->size();
        layouts[column] = same ? layouts[column - 1] : std::make_shared<const RegionLayout>(std::move(grown));
    }
    return layouts;
}

} // namespace rl::keys
