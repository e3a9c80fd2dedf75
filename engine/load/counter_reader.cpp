#include "engine/load/counter_reader.h"

#include "engine/load/fusion.h"

#include <algorithm>

namespace rl {
namespace {

/// A read may be told before the counters show it. What they do not show by then, they never counted.
constexpr int discountReadings = 2;

/// Sorts by key. While a region splits, servers may report it beside its daughters: the newer ones stay.
std::vector<const RegionLoad *> withoutOverlaps(std::vector<const RegionLoad *> loads) {
    const auto start = [](const RegionLoad *load) { return BytesView(load->region.range.start); };
    if (!std::ranges::is_sorted(loads, {}, start))
        std::ranges::stable_sort(loads, {}, start);
    std::vector<const RegionLoad *> kept;
    for (const RegionLoad *load : loads) {
        if (kept.empty() || !kept.back()->region.range.contains(load->region.range.start))
            kept.push_back(load);
        else if (load->region.id > kept.back()->region.id)
            kept.back() = load;
    }
    return kept;
}

void addLevels(LoadColumn &sample, const std::vector<const RegionLoad *> &loads) {
    for (const RegionLoad *load : loads) {
        sample.size.mean.push_back(static_cast<float>(load->storeFileBytes));
        sample.memStoreSize.mean.push_back(static_cast<float>(load->memStoreBytes));
        sample.storeFiles.mean.push_back(static_cast<float>(load->storeFiles));
    }
}

} // namespace

TableSamples CounterReader::read(const std::vector<RegionLoad> &loads, Timestamp now,
                                 const std::vector<KeySample> &keys) {
    std::map<TableName, Loads> byTable;
    auto current = byTable.end();
    for (const RegionLoad &load : loads) {
        if (current == byTable.end() || current->first != load.region.table)
            current = byTable.try_emplace(load.region.table).first;
        current->second.push_back(&load);
    }

    const bool follows = m_time && now > *m_time && now - *m_time <= m_longestGap;
    TableSamples samples;
    std::map<TableName, TableReading> tables;
    for (auto &[table, listed] : byTable) {
        const Loads regions = withoutOverlaps(std::move(listed));
        TableReading reading = readingOf(table, regions);
        if (follows)
            addLevels(samples.emplace(table, sampleOf(table, reading, now)).first->second, regions);
        tables.emplace(table, std::move(reading));
    }
    for (const KeySample &sampled : keys) {
        if (const auto sample = samples.find(sampled.table); sample != samples.end())
            sample->second.keys = std::make_shared<const ColumnKeys>(
                ColumnKeys{boundedKeys(sampled.reads.rows, now), boundedKeys(sampled.writes.rows, now)});
    }
    m_tables = std::move(tables);
    m_time = now;
    for (auto &[region, discount] : m_discounts)
        discount.readingsLeft = follows ? discount.readingsLeft - 1 : 0;
    std::erase_if(m_discounts, [](const auto &entry) { return entry.second.readingsLeft == 0; });
    return samples;
}

void CounterReader::discount(const std::vector<OwnReads> &reads) {
    for (const OwnReads &own : reads) {
        Discount &discount = m_discounts[own.region];
        discount.reads += own.reads;
        discount.filteredReads += own.filteredReads;
        discount.slow = own.slow || (discount.slow && discount.readingsLeft == discountReadings);
        discount.readingsLeft = discountReadings;
    }
}

void CounterReader::backdate(Timestamp time) {
    if (m_time)
        m_time = std::min(*m_time, time);
}

void CounterReader::forget() {
    m_time.reset();
}

CounterReader::TableReading CounterReader::readingOf(const TableName &table, const Loads &loads) const {
    TableReading reading;
    for (const RegionLoad *load : loads) {
        reading.counters.push_back(
            {load->reads, load->writes, load->filteredReads, load->storeFiles, load->compacting});
        reading.created = std::min(reading.created, load->region.id);
    }
    const auto same = [](const LoadRegion &known, const RegionLoad *load) {
        const RegionInfo &region = load->region;
        return known.encodedName == region.encodedName && known.server == region.server && known.range == region.range;
    };
    if (const auto before = m_tables.find(table);
        before != m_tables.end() && std::ranges::equal(*before->second.layout, loads, same)) {
        reading.layout = before->second.layout;
        return reading;
    }
    RegionLayout layout;
    layout.reserve(loads.size());
    for (const RegionLoad *load : loads)
        layout.push_back({load->region.range, load->region.encodedName, load->region.server});
    reading.layout = std::make_shared<const RegionLayout>(std::move(layout));
    return reading;
}

void CounterReader::count(LoadColumn &sample, std::size_t region, const Counters &from, const Counters &to) {
    // A compaction that began and ended between two readings leaves fewer files.
    if (to.compacting || to.storeFiles < from.storeFiles)
        sample.compacted.push_back(static_cast<std::uint32_t>(region));
    if (to.reads < from.reads || to.writes < from.writes || to.filteredReads < from.filteredReads)
        return;
    std::uint64_t reads = to.reads - from.reads;
    std::uint64_t filteredReads = to.filteredReads - from.filteredReads;
    bool filteredKnown = true;
    if (const auto own = m_discounts.find((*sample.layout)[region].encodedName); own != m_discounts.end()) {
        const auto settle = [](std::uint64_t &counted, std::uint64_t &ours) {
            const std::uint64_t common = std::min(counted, ours);
            counted -= common;
            ours -= common;
        };
        settle(reads, own->second.reads);
        settle(filteredReads, own->second.filteredReads);
        filteredKnown = !own->second.slow;
        if (!filteredKnown)
            own->second.filteredReads = 0;
    }
    const auto rate = [&](std::uint64_t rows) {
        return static_cast<float>(static_cast<double>(rows) * 1000 / static_cast<double>(sample.recorded));
    };
    sample.reads.mean[region] = rate(reads);
    sample.writes.mean[region] = rate(to.writes - from.writes);
    sample.filteredReads.mean[region] = filteredKnown ? rate(filteredReads) : noData;
}

LoadColumn CounterReader::sampleOf(const TableName &table, const TableReading &reading, Timestamp now) {
    const RegionLayout &layout = *reading.layout;
    LoadColumn sample{.begin = *m_time, .end = now, .recorded = now - *m_time, .layout = reading.layout};
    for (Rates *rates : {&sample.reads, &sample.writes, &sample.filteredReads})
        rates->mean.assign(layout.size(), noData);

    const auto before = m_tables.find(table);
    if (before == m_tables.end()) {
        // Creating many regions takes a while, so they may be older than the reading that did not yet list them.
        const bool isNew = reading.created >= *m_time - m_longestGap;
        for (std::size_t region = 0; isNew && region < layout.size(); ++region)
            count(sample, region, {}, reading.counters[region]);
        return sample;
    }
    const RegionLayout &earlier = *before->second.layout;
    const bool unchanged = &earlier == &layout;
    std::size_t old = 0;
    for (std::size_t region = 0; region < layout.size(); ++region) {
        if (unchanged)
            old = region;
        while (!unchanged && old + 1 < earlier.size() && earlier[old].range.start < layout[region].range.start)
            ++old;
        if (unchanged || earlier[old] == layout[region])
            count(sample, region, before->second.counters[old], reading.counters[region]);
        else
            m_discounts.erase(layout[region].encodedName);
    }
    return sample;
}

} // namespace rl
