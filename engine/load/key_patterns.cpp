#include "engine/load/key_patterns.h"

#include <algorithm>
#include <numeric>
#include <random>
#include <unordered_map>

namespace rl::verdict {
namespace {

constexpr std::size_t leastPairs = 30;

/// Places in the order of arrival, sorted by key; equal keys stay in order.
std::vector<std::size_t> sortedPlaces(Keys keys) {
    std::vector<std::size_t> places(keys.size());
    std::iota(places.begin(), places.end(), 0);
    std::ranges::stable_sort(places, {}, [&](std::size_t place) { return keys[place]; });
    return places;
}

/// Compares each key with one that came about a `part`th of its group later. The distance varies, or it could keep
/// step with buckets that take turns.
double orderAt(std::span<const std::vector<BytesView>> groups, std::size_t part) {
    std::size_t up = 0;
    std::size_t down = 0;
    for (const std::vector<BytesView> &keys : groups) {
        const std::size_t distance = std::max<std::size_t>(keys.size() / part, 2);
        std::minstd_rand random(keys.size());
        for (std::size_t first = 0; first < keys.size(); ++first) {
            if (const std::size_t second = first + distance / 2 + random() % distance; second < keys.size()) {
                const int order = keys[first].compare(keys[second]);
                up += order < 0 ? 1 : 0;
                down += order > 0 ? 1 : 0;
            }
        }
    }
    if (up + down < leastPairs)
        return 0;
    return (static_cast<double>(up) - static_cast<double>(down)) / static_cast<double>(up + down);
}

/// Of the usual slice of sorted places: twice the distance between its quartiles, as a part of all places.
double stayOf(std::vector<std::size_t> places, std::size_t slices) {
    std::vector<std::size_t> spans;
    for (std::size_t slice = 0; slice < slices; ++slice) {
        const std::size_t first = places.size() * slice / slices;
        const auto own = std::span(places).subspan(first, places.size() * (slice + 1) / slices - first);
        std::ranges::sort(own);
        spans.push_back(own[own.size() * 3 / 4] - own[own.size() / 4]);
    }
    std::ranges::sort(spans);
    return 2 * static_cast<double>(spans[slices / 2]) / static_cast<double>(places.size());
}

} // namespace

std::size_t regionOf(const RegionLayout &layout, BytesView key) {
    const auto after =
        std::ranges::partition_point(layout, [&](const LoadRegion &region) { return region.range.start <= key; });
    return after == layout.begin() ? 0 : static_cast<std::size_t>(after - layout.begin() - 1);
}

std::vector<HotRow> hotRowsOf(Keys keys, std::size_t regions) {
    constexpr std::size_t mostRows = 5;
    constexpr std::size_t leastCount = 10;
    std::unordered_map<BytesView, std::size_t> counts;
    counts.reserve(keys.size());
    for (const BytesView key : keys)
        ++counts[key];

    const auto total = static_cast<double>(keys.size());
    const double usual = 1 / static_cast<double>(counts.size());
    const double least = std::clamp(0.75 / static_cast<double>(regions), 0.02, 0.1);
    std::vector<HotRow> rows;
    for (const auto &[key, count] : counts) {
        const double share = static_cast<double>(count) / total;
        // Among a few dozen rows that are used alike, none is hot.
        if (count >= leastCount && share >= least && (share >= 3 * usual || share >= 0.22))
            rows.push_back({key, share});
    }
    std::ranges::sort(
        rows, [](const HotRow &a, const HotRow &b) { return std::tie(b.share, a.key) < std::tie(a.share, b.key); });
    rows.resize(std::min(rows.size(), mostRows));
    return rows;
}

double orderOf(std::span<const std::vector<BytesView>> groups) {
    double strongest = 0;
    for (const std::size_t part : {64, 8, 3}) {
        if (const double order = orderAt(groups, part); std::abs(order) > std::abs(strongest))
            strongest = order;
    }
    return strongest;
}

std::vector<std::vector<BytesView>> byRegion(Keys keys, const RegionLayout &layout) {
    std::vector<std::vector<BytesView>> groups(layout.size());
    for (const BytesView key : keys)
        groups[regionOf(layout, key)].push_back(key);
    return groups;
}

Fronts frontsOf(Keys keys) {
    constexpr std::size_t slices = 24;
    constexpr std::size_t leastKeys = 96;
    if (keys.size() < leastKeys)
        return {};
    const std::vector<std::size_t> places = sortedPlaces(keys);
    std::vector<std::size_t> sliceOf(keys.size());
    for (std::size_t rank = 0; rank < places.size(); ++rank) {
        const bool repeat = rank > 0 && keys[places[rank]] == keys[places[rank - 1]];
        sliceOf[places[rank]] = repeat ? sliceOf[places[rank - 1]] : rank * slices / places.size();
    }

    const std::size_t moment = std::max<std::size_t>(keys.size() / (8 * slices), 8);
    std::vector<std::vector<BytesView>> groups(slices);
    double sum = 0;
    double moments = 0;
    for (std::size_t first = 0; first + moment <= keys.size(); first += moment) {
        std::array<double, slices> counts{};
        for (std::size_t place = first; place < first + moment; ++place) {
            ++counts[sliceOf[place]];
            groups[sliceOf[place]].push_back(keys[place]);
        }
        sum += concentration(counts);
        ++moments;
    }
    return {sum > 0 ? moments / sum : slices, orderOf(groups), stayOf(places, slices)};
}

std::size_t roundOf(Keys keys) {
    constexpr std::size_t shortestRound = 8;
    if (keys.size() < leastPairs)
        return 0;
    std::ptrdiff_t rises = 0;
    for (std::size_t place = 1; place < keys.size(); ++place)
        rises += (keys[place] > keys[place - 1] ? 1 : 0) - (keys[place] < keys[place - 1] ? 1 : 0);
    if (std::abs(rises) * 10 < std::ssize(keys) * 6)
        return 0;

    // A source's keys are neighbours, and came a round apart.
    const std::vector<std::size_t> places = sortedPlaces(keys);
    std::vector<std::size_t> gaps;
    for (std::size_t rank = 1; rank < places.size(); ++rank)
        gaps.push_back(std::max(places[rank], places[rank - 1]) - std::min(places[rank], places[rank - 1]));
    const auto median = gaps.begin() + std::ssize(gaps) / 2;
    std::ranges::nth_element(gaps, median);
    const std::vector<BytesView> all(keys.begin(), keys.end());
    return *median >= shortestRound && *median * 3 <= keys.size() && !isOrdered(orderAt({&all, 1}, 3)) ? *median : 0;
}

std::size_t momentOf(Keys keys, double stride, std::size_t round) {
    const double brief = std::min(static_cast<double>(keys.size()) / 40, 100 / std::max(stride, 1.0));
    return std::max({std::size_t{16}, static_cast<std::size_t>(brief), 2 * round});
}

Stickiness stickinessOf(Keys keys, const RegionLayout &layout, std::size_t run, double &busiestShare) {
    std::vector<double> overall(layout.size());
    std::vector<std::size_t> counts(layout.size());
    std::vector<std::size_t> regions(run);
    double same = 0;
    double busiest = 0;
    double runs = 0;
    for (std::size_t first = 0; first + run <= keys.size(); first += run) {
        std::size_t most = 0;
        for (std::size_t place = 0; place < run; ++place) {
            const std::size_t region = regions[place] = regionOf(layout, keys[first + place]);
            same += static_cast<double>(counts[region]);
            most = std::max(most, ++counts[region]);
            ++overall[region];
        }
        for (const std::size_t region : regions)
            counts[region] = 0;
        busiest += static_cast<double>(most) / static_cast<double>(run);
        ++runs;
    }
    if (runs == 0)
        return {};
    busiestShare = busiest / runs;
    const double pairs = runs * static_cast<double>(run * (run - 1)) / 2;
    return {same / pairs, concentration(overall), pairs};
}

BytesView prefixOf(Keys keys, double part) {
    std::vector<BytesView> sorted(keys.begin(), keys.end());
    std::ranges::sort(sorted);
    const auto span = static_cast<std::size_t>(static_cast<double>(sorted.size()) * part);
    BytesView longest;
    for (std::size_t first = 0; span > 1 && first + span <= sorted.size(); ++first) {
        const BytesView key = sorted[first];
        const auto length = std::ranges::mismatch(key, sorted[first + span - 1]).in1 - key.begin();
        if (length > std::ssize(longest))
            longest = key.substr(0, static_cast<std::size_t>(length));
    }
    return longest;
}

} // namespace rl::verdict
