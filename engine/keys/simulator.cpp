#include "engine/keys/simulator.h"

#include "engine/keys/hashes.h"
#include "engine/keys/stored_records.h"
#include "engine/keys/tallies.h"
#include "engine/keys/timeline.h"
#include "engine/load/suggested_splits.h"

#include <algorithm>
#include <numeric>

namespace rl::keys {
namespace {

constexpr std::uint64_t sampledKeys = 50'000;
constexpr std::uint64_t judgedKeys = 20'000;
constexpr std::uint64_t keysOfColumn = 256;
constexpr std::uint64_t sampledBytes = 16 << 20;
constexpr std::uint64_t exampleCount = 8;
constexpr std::uint64_t recordsBetweenChecks = 16'384;
constexpr std::size_t mostSuggestedRegions = 1000;

using Counts = std::vector<std::uint64_t>;

/// Adds up the router's cells for each region.
Counts byRegion(const Counts &cells, const Router &router, const RegionLayout &layout) {
    Counts counts(layout.size());
    std::size_t region = 0;
    for (std::size_t cell = 0; cell < cells.size(); ++cell) {
        region += cell > 0 && router.borders()[cell - 1] == layout[region].range.end ? 1 : 0;
        counts[region] += cells[cell];
    }
    return counts;
}

/// Finds the most that one region takes at any moment. A moment is as many columns as it takes to outweigh chance.
class BusiestShare {
public:
    BusiestShare(const Router &router, const RegionLayout &lastLayout, std::uint64_t records)
        : m_router(router), m_cells(router.cells()),
          m_enough(std::clamp<std::uint64_t>(records / 20, 1, 1000 + 100 * lastLayout.size())) {
        for (std::size_t region = 0; region + 1 < lastLayout.size(); ++region)
            m_regionOfCell.resize(router.cellOf(lastLayout[region].range.end), region);
        m_regionOfCell.resize(router.cells(), lastLayout.size() - 1);
        m_recent.fill(lastLayout.size());
    }

    /// A hotspot that passes many regions within one column still sends each record where one just before it went.
    /// The chance of that is never above the busiest region's share.
    void addRecord(std::uint64_t index, std::size_t cell) {
        const std::size_t region = m_regionOfCell[cell];
        m_alike += m_recent[below(m_recent.size(), scramble(index))] == region ? 1 : 0;
        m_recent[index % m_recent.size()] = region;
    }

    void endColumn(const Counts &cells, const RegionLayout &layout) {
        m_layout = m_layout ? m_layout : &layout;
        std::ranges::transform(m_cells, cells, m_cells.begin(), std::plus());
        const std::uint64_t count = std::accumulate(m_cells.begin(), m_cells.end(), std::uint64_t{0});
        if (count < m_enough)
            return;
        const std::uint64_t most = std::max(m_alike, std::ranges::max(byRegion(m_cells, m_router, *m_layout)));
        share = std::max(share, static_cast<double>(most) / static_cast<double>(count));
        std::ranges::fill(m_cells, 0);
        m_alike = 0;
        m_layout = nullptr;
    }

    double share = 0;

private:
    const Router &m_router;
    Counts m_cells;
    std::uint64_t m_enough;
    std::vector<std::size_t> m_regionOfCell;
    std::array<std::size_t, 16> m_recent{};
    std::uint64_t m_alike = 0;
    const RegionLayout *m_layout = nullptr; ///< At the moment's start.
};

class Simulation {
public:
    Simulation(const Design &design, const Records &records, const Call &call)
        : m_design(design), m_recipe(design), m_records(records), m_reader(records.reader()), m_call(call) {
        if (records.size == 0 || m_reader->at(0).size() != design.fields.size())
            throw Error(Code::InvalidArgument, "These records were not opened for this design.");
    }

    Prediction run(const Progress &progress) {
        std::vector<Bytes> splits = m_design.splits.keys();
        m_timeline = planTimeline(m_design, m_records, splits.size() + 1);
        m_result.records = m_records.size;
        m_result.timed = m_timeline.timed;
        takeSample();
        m_layouts = planLayouts(m_design, splits, m_timeline, m_sample, m_call);
        splits.clear();
        for (const LoadRegion &region : std::span(*m_layouts.back()).subspan(1))
            splits.push_back(region.range.start);

        QueryMeter meter(m_recipe, m_records, splits);
        std::vector<Bytes> borders = meter.borders();
        borders.insert(borders.end(), splits.begin(), splits.end());
        const Router router(std::move(borders));
        meter.useRouter(router);
        const Counts totals = routeAll(router, meter, progress);
        m_result.queries = meter.costs(totals);
        describeRegions(byRegion(totals, router, *m_layouts.back()), splits);
        judge();
        return std::move(m_result);
    }

private:
    /// Runs `work`, and names the record in its error.
    template <typename Work>
    void forRecord(std::uint64_t index, const Work &work) {
        const Record &record = m_reader->at(index);
        try {
            work(record);
        } catch (const Error &error) {
            throw Error(error.code(), "Record %1: %2", index + 1, error);
        }
    }

    const Record &buildKey(std::uint64_t index) {
        const Record *built = nullptr;
        forRecord(index, [&](const Record &record) {
            m_recipe.build(record, index, m_key);
            built = &record;
        });
        return *built;
    }

    void takeSample() {
        const std::uint64_t size = m_records.size;
        const std::uint64_t examples = std::min(exampleCount, size);
        std::size_t longest = 1;
        for (std::uint64_t place = 0; place < examples; ++place) {
            const std::uint64_t index = place == 0 ? 0 : spreadIndex(place, examples, size);
            forRecord(index,
                      [&](const Record &record) { m_result.examples.push_back(m_recipe.explain(record, index)); });
            longest = std::max(longest, m_result.examples.back().key.size());
        }
        const std::uint64_t count = std::min({size, sampledKeys, sampledBytes / longest});
        m_sample.reserve(count);
        std::size_t column = 0;
        for (std::uint64_t place = 0; place < count; ++place) {
            const std::uint64_t index = spreadIndex(place, count, size);
            while (index >= m_timeline.firstRecords[column + 1])
                ++column;
            buildKey(index);
            m_sample.push_back({m_key, column});
        }
    }

    /// Gives the records in each of the router's cells.
    Counts routeAll(const Router &router, QueryMeter &meter, const Progress &progress) {
        RepeatCounter repeats;
        Counts totals(router.cells());
        BusiestShare busiest(router, *m_layouts.back(), m_records.size);
        std::uint64_t bytes = 0;
        m_result.shortestKey = maxRowKeyBytes;
        for (std::size_t column = 0; column < m_layouts.size(); ++column) {
            Counts cells(router.cells());
            const std::uint64_t end = m_timeline.firstRecords[column + 1];
            for (std::uint64_t index = m_timeline.firstRecords[column]; index < end; ++index) {
                if (index % recordsBetweenChecks == 0) {
                    m_call.check();
                    if (progress)
                        progress(index, m_records.size);
                }
                const Record &record = buildKey(index);
                const std::size_t cell = router.cellOf(m_key);
                ++cells[cell];
                busiest.addRecord(index, cell);
                meter.add(record, cell);
                repeats.add(m_key);
                bytes += m_key.size();
                m_result.shortestKey = std::min(m_result.shortestKey, m_key.size());
                m_result.longestKey = std::max(m_result.longestKey, m_key.size());
            }
            addColumn(column, byRegion(cells, router, *m_layouts[column]));
            std::ranges::transform(totals, cells, totals.begin(), std::plus());
            busiest.endColumn(cells, *m_layouts[column]);
        }
        m_result.busiestShare = busiest.share;
        m_result.meanKey = static_cast<double>(bytes) / static_cast<double>(m_records.size);
        findRepeats(repeats);
        return totals;
    }

    void addColumn(std::size_t index, const Counts &counts) {
        const TimeAxis &axis = m_timeline.axis;
        LoadColumn column{.begin = axis.beginOf(index), .end = axis.beginOf(index + 1), .layout = m_layouts[index]};
        const Timestamp covered = std::min(column.end, m_timeline.last + 1) - std::max(column.begin, m_timeline.first);
        // A sliver of time at either end would give a wild rate.
        column.recorded = std::max({covered, axis.step / 4, Timestamp{1}});
        column.reads.mean.assign(counts.size(), 0);
        for (const std::uint64_t count : counts)
            column.writes.mean.push_back(
                static_cast<float>(1000 * static_cast<double>(count) / static_cast<double>(column.recorded)));
        ColumnKeys keys;
        const std::span<const SampledKey> sampled(std::ranges::equal_range(m_sample, index, {}, &SampledKey::column));
        keys.writes.resize(std::min(keysOfColumn, sampled.size()));
        for (std::size_t place = 0; place < keys.writes.size(); ++place)
            keys.writes[place] = sampled[spreadIndex(place, keys.writes.size(), sampled.size())].key;
        column.keys = std::make_shared<const ColumnKeys>(std::move(keys));
        m_columns.push_back(std::move(column));
    }

    void findRepeats(const RepeatCounter &repeats) {
        const RepeatCounter::Result found = repeats.count(m_call);
        m_result.duplicates = found.duplicates;
        for (std::uint64_t index = 0; found.duplicates > 0 && m_result.mostRepeated.empty(); ++index) {
            if (index % recordsBetweenChecks == 0)
                m_call.check();
            buildKey(index);
            if (RepeatCounter::hash(m_key) == found.mostRepeatedHash)
                m_result.mostRepeated = m_key;
        }
    }

    void describeRegions(const Counts &counts, const std::vector<Bytes> &splits) {
        const std::vector<bool> reachable = m_recipe.reachable(splits);
        for (std::size_t region = 0; region < counts.size(); ++region) {
            const double share = static_cast<double>(counts[region]) / static_cast<double>(m_records.size);
            m_result.regions.push_back({(*m_layouts.back())[region].range, counts[region], share, reachable[region]});
        }
        m_result.unusedRegions = std::ranges::count(counts, 0U);
    }

    void judge() {
        m_result.matrix = std::make_shared<const LoadMatrix>(m_timeline.axis, std::move(m_columns));
        std::vector<Bytes> keys;
        keys.reserve(m_sample.size());
        for (SampledKey &sampled : m_sample)
            keys.push_back(std::move(sampled.key));
        // Where the diagnosis cannot have all keys, a smaller sample tells it as much and takes a third of the time.
        std::vector<Bytes> judged(keys.size() < m_records.size ? std::min(judgedKeys, keys.size()) : 0);
        for (std::size_t place = 0; place < judged.size(); ++place)
            judged[place] = keys[spreadIndex(place, judged.size(), keys.size())];
        const SimulatedKeys simulated{.keys = judged.empty() ? keys : judged,
                                      .records = m_records.size,
                                      .duplicates = m_result.duplicates,
                                      .mostRepeated = m_result.mostRepeated,
                                      .distinctRecords = m_design.source.kind != Source::Kind::Keys,
                                      .longestKey = m_result.longestKey,
                                      .meanKey = m_result.meanKey};
        m_call.check();
        m_result.diagnosis = diagnose(*m_result.matrix, {.servers = serverNames(m_design), .simulated = simulated});
        m_result.histogram = std::make_shared<const KeyHistogram>(std::move(keys));
        if (m_recipe.bucketPrefixes().size() > 1) {
            const std::size_t regions = m_layouts.front()->size();
            m_result.diagnosis.suggestedSplits = evenSplits(m_design, *m_result.histogram, regions > 1 ? regions : 0);
        }
        m_result.suggestedSplits = m_result.diagnosis.suggestedSplits;
    }

    const Design &m_design;
    const Recipe m_recipe;
    const Records &m_records;
    const std::unique_ptr<Records::Reader> m_reader;
    const Call &m_call;
    Bytes m_key;
    Timeline m_timeline;
    std::vector<SampledKey> m_sample; ///< In arrival order.
    std::vector<std::shared_ptr<const RegionLayout>> m_layouts;
    std::vector<LoadColumn> m_columns;
    Prediction m_result;
};

} // namespace

Prediction simulate(const Design &design, const Records &records, const Call &call, const Progress &progress) {
    design.validate();
    return Simulation(design, records, call).run(progress);
}

std::vector<Bytes> evenSplits(const Design &design, const KeyHistogram &histogram, std::size_t regions) {
    std::vector<Bytes> borders = Recipe(design).bucketPrefixes();
    if (borders.size() < 2)
        return suggestSplits(histogram.keys(), regions);
    borders.erase(borders.begin());
    regions = regions == 0 ? mostSuggestedRegions : regions;
    if (regions > borders.size())
        return borders;
    std::vector<double> before = histogram.shares(borders);
    std::partial_sum(before.begin(), before.end(), before.begin());
    std::vector<Bytes> splits;
    std::size_t border = 0;
    for (std::size_t region = 1; region < regions; ++region, ++border) {
        const double wanted = static_cast<double>(region) / static_cast<double>(regions);
        // Each later region needs a border of its own.
        while (border + regions - region < borders.size() && before[border] + before[border + 1] < 2 * wanted)
            ++border;
        splits.push_back(borders[border]);
    }
    return splits;
}

} // namespace rl::keys
