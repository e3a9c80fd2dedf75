#include "engine/load/fusion.h"
#include "engine/model/key_ranges.h"

#include <algorithm>
#include <list>
#include <map>
#include <random>

namespace rl {
namespace {

using Parts = std::vector<const LoadColumn *>;

/// Picks one key at random from each of `count` stretches, so that a rhythm in the keys cannot bias it.
void pickKeys(const std::vector<Bytes> &keys, std::size_t count, std::mt19937 &random, std::vector<Bytes> &picked) {
    for (std::size_t index = 0; index < count; ++index) {
        const std::size_t first = index * keys.size() / count;
        picked.push_back(keys[first + random() % ((index + 1) * keys.size() / count - first)]);
    }
}

/// Each part gives keys in proportion to its requests.
std::vector<Bytes> fuseKeys(const Parts &parts, std::vector<Bytes> ColumnKeys::*list, Metric metric) {
    std::vector<std::pair<const std::vector<Bytes> *, double>> sources;
    double requests = 0;
    for (const LoadColumn *part : parts) {
        if (!part->keys || ((*part->keys).*list).empty())
            continue;
        const std::vector<Bytes> &keys = (*part->keys).*list;
        const double counted = part->total(metric) * static_cast<double>(part->recorded) / 1000;
        requests += sources.emplace_back(&keys, std::fmax(counted, static_cast<double>(keys.size()))).second;
    }
    if (sources.empty())
        return {};
    double keysPerRequest = static_cast<double>(maxColumnKeys) / requests;
    for (const auto &[keys, weight] : sources)
        keysPerRequest = std::min(keysPerRequest, static_cast<double>(keys->size()) / weight);

    std::mt19937 random(static_cast<std::uint32_t>(parts.front()->begin));
    std::vector<Bytes> fused;
    double due = 0.5;
    for (const auto &[keys, weight] : sources) {
        due += weight * keysPerRequest;
        pickKeys(*keys, std::min(static_cast<std::size_t>(due) - fused.size(), keys->size()), random, fused);
    }
    return fused;
}

Rates fuseRates(const Parts &parts, Rates LoadColumn::*series, std::size_t regions) {
    if (std::ranges::all_of(parts, [&](const LoadColumn *part) { return (part->*series).mean.empty(); }))
        return {};
    Rates fused{std::vector<float>(regions), std::vector<float>(regions)};
    std::vector<double> sums(regions);
    std::vector<double> times(regions);
    for (const LoadColumn *part : parts) {
        const Rates &rates = part->*series;
        const std::vector<float> &peaks = rates.peak.empty() ? rates.mean : rates.peak;
        const auto time = static_cast<double>(part->recorded);
        for (std::size_t region = 0; region < rates.mean.size(); ++region) {
            const float mean = rates.mean[region];
            const bool known = !std::isnan(mean);
            sums[region] += known ? mean * time : 0;
            times[region] += known ? time : 0;
            fused.peak[region] = std::max(fused.peak[region], peaks[region]);
        }
    }
    for (std::size_t region = 0; region < regions; ++region) {
        const bool known = times[region] > 0;
        fused.mean[region] = known ? static_cast<float>(sums[region] / times[region]) : noData;
        fused.peak[region] = known ? fused.peak[region] : noData;
    }
    return fused;
}

std::shared_ptr<const RegionLayout> layoutFor(const Parts &parts) {
    std::map<const RegionLayout *, Timestamp> lasted;
    std::shared_ptr<const RegionLayout> layout;
    Timestamp most = 0;
    for (const LoadColumn *part : parts) {
        const Timestamp time = lasted[part->layout.get()] += part->recorded;
        if (part->layout && time >= most) {
            most = time;
            layout = part->layout;
        }
    }
    lasted.erase(layout.get());
    for (const LoadColumn *part : parts) {
        if (part->layout && lasted.erase(part->layout.get()) > 0)
            layout = commonLayout(std::move(layout), *part->layout);
    }
    return layout;
}

} // namespace

std::vector<Bytes> boundedKeys(const std::vector<Bytes> &keys, Timestamp seed) {
    std::size_t bytes = 1;
    for (const Bytes &key : keys)
        bytes += key.size();
    const std::size_t fitting = std::max<std::size_t>(keys.size() * maxColumnKeyBytes / bytes, 1);
    std::mt19937 random(static_cast<std::uint32_t>(seed));
    std::vector<Bytes> picked;
    pickKeys(keys, std::min({keys.size(), maxColumnKeys, fitting}), random, picked);
    return picked;
}

std::shared_ptr<const RegionLayout> commonLayout(std::shared_ptr<const RegionLayout> preferred,
                                                 const RegionLayout &other) {
    // Regions that overlap form a group. It is named after the one that begins it and reaches furthest.
    struct Group {
        const LoadRegion *region;
        BytesView end;
    };
    std::vector<Group> groups;
    auto ours = preferred->begin();
    auto theirs = other.begin();
    while (ours != preferred->end() || theirs != other.end()) {
        const bool oursFirst =
            theirs == other.end() || (ours != preferred->end() && ours->range.start <= theirs->range.start);
        const LoadRegion &next = oursFirst ? *ours++ : *theirs++;
        if (groups.empty() || !(groups.back().end.empty() || next.range.start < groups.back().end)) {
            groups.push_back({&next, next.range.end});
        } else if (Group &group = groups.back(); endsBefore(group.end, next.range.end)) {
            group.end = next.range.end;
            if (next.range.start == group.region->range.start)
                group.region = &next;
        }
    }
    if (std::ranges::equal(groups, *preferred, [](const Group &group, const LoadRegion &region) {
            return group.region == &region && group.end == region.range.end;
        }))
        return preferred;
    RegionLayout layout;
    layout.reserve(groups.size());
    for (const Group &group : groups)
        layout.emplace_back(*group.region).range.end = group.end;
    return std::make_shared<const RegionLayout>(std::move(layout));
}

Regrouping::Regrouping(const RegionLayout &from, std::shared_ptr<const RegionLayout> to) : m_layout(std::move(to)) {
    std::uint32_t old = 0;
    m_parts.reserve(m_layout->size());
    for (const LoadRegion &region : *m_layout) {
        while (old < from.size() && from[old].range.start < region.range.start)
            ++old;
        const std::uint32_t first = old;
        const Bytes *reached = &region.range.start;
        bool whole = false;
        while (!whole && old < from.size() && from[old].range.start == *reached &&
               !endsBefore(region.range.end, from[old].range.end)) {
            reached = &from[old++].range.end;
            whole = *reached == region.range.end;
        }
        m_parts.push_back({first, whole ? old : first});
    }
}

Rates Regrouping::apply(const Rates &rates) const {
    Rates regrouped;
    if (rates.mean.empty())
        return regrouped;
    regrouped.mean.reserve(m_parts.size());
    for (const auto [first, end] : m_parts) {
        float sum = first == end ? noData : 0;
        float peak = 0;
        for (std::size_t old = first; old < end; ++old) {
            sum += rates.mean[old];
            peak = std::max(peak, rates.peakOf(old));
        }
        regrouped.mean.push_back(sum);
        // The parts may have peaked at different moments, so their peaks are not added.
        if (!rates.peak.empty())
            regrouped.peak.push_back(std::max(sum, peak));
    }
    return regrouped;
}

LoadColumn Regrouping::apply(const LoadColumn &column) const {
    LoadColumn regrouped{
        .begin = column.begin, .end = column.end, .recorded = column.recorded, .layout = m_layout, .keys = column.keys};
    for (const auto series : loadSeries)
        regrouped.*series = apply(column.*series);
    for (const std::uint32_t old : column.compacted) {
        const auto part = std::ranges::partition_point(m_parts, [&](const auto &span) { return span.end <= old; });
        const auto region = static_cast<std::uint32_t>(part - m_parts.begin());
        if (part != m_parts.end() && part->first <= old &&
            (regrouped.compacted.empty() || regrouped.compacted.back() != region))
            regrouped.compacted.push_back(region);
    }
    return regrouped;
}

LoadColumn fuseColumns(const Parts &parts) {
    return parts.size() == 1 ? *parts.front() : fuseColumns(parts, layoutFor(parts));
}

LoadColumn fuseColumns(const Parts &parts, std::shared_ptr<const RegionLayout> layout) {
    LoadColumn fused{.layout = std::move(layout)};
    std::map<const RegionLayout *, Regrouping> regroupings;
    std::list<LoadColumn> regrouped;
    Parts alike;
    for (const LoadColumn *part : parts) {
        if (!part->layout || !fused.layout)
            continue;
        fused.begin = alike.empty() ? part->begin : std::min(fused.begin, part->begin);
        fused.end = std::max(fused.end, part->end);
        fused.recorded += part->recorded;
        if (part->layout != fused.layout) {
            const auto regrouping = regroupings.try_emplace(part->layout.get(), *part->layout, fused.layout).first;
            part = &regrouped.emplace_back(regrouping->second.apply(*part));
        }
        alike.push_back(part);
        fused.compacted.insert(fused.compacted.end(), part->compacted.begin(), part->compacted.end());
    }
    if (alike.empty())
        return {};
    for (const auto series : loadSeries)
        fused.*series = fuseRates(alike, series, fused.regions());
    std::ranges::sort(fused.compacted);
    fused.compacted.erase(std::unique(fused.compacted.begin(), fused.compacted.end()), fused.compacted.end());
    if (std::ranges::any_of(alike, [](const LoadColumn *part) { return part->keys != nullptr; }))
        fused.keys = std::make_shared<const ColumnKeys>(ColumnKeys{
            fuseKeys(alike, &ColumnKeys::reads, Metric::Reads), fuseKeys(alike, &ColumnKeys::writes, Metric::Writes)});
    return fused;
}

} // namespace rl
