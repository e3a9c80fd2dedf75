#pragma once

#include "engine/load/load_windows.h"

/// What a sample of keys can show: the parts of diagnose() that read keys.
namespace rl::verdict {

/// In the order of arrival.
using Keys = std::span<const BytesView>;

/// The index of the region that holds the key, or of the one before a gap.
std::size_t regionOf(const RegionLayout &layout, BytesView key);

struct HotRow {
    BytesView key;
    double share = 0; ///< Of the sample.
};
/// The few rows that each take more than a region should, the hottest first.
std::vector<HotRow> hotRowsOf(Keys keys, std::size_t regions);

/// From 1 when keys climb, over 0 when they come in no order or are too few, to -1 when they descend. Keys are
/// compared within their group, and at distances that jitter and unpadded numbers do not upset.
double orderOf(std::span<const std::vector<BytesView>> groups);
inline bool isOrdered(double order) {
    return std::abs(order) >= 0.8;
}
/// The keys of each region.
std::vector<std::vector<BytesView>> byRegion(Keys keys, const RegionLayout &layout);

/// What would be left of a hotspot if the keys were split perfectly.
struct Fronts {
    double count = 0; ///< How many places take keys at a moment. Zero when the keys are too few to tell.
    double order = 0; ///< Within those places.
    double stay = 0;  ///< The part of the stream over which neighbouring keys arrive, from 0 to 1.

    bool defeatSplits() const { return count > 0 && count < 3.5; }
    /// Batches and sessions are in order for a while, but unlike a sequence they leave no range behind for good.
    bool comeBack() const { return stay > 0.5; }
};
Fronts frontsOf(Keys keys);

/// Where the same many sources write in turn, in key order, again and again: the keys of a round. Else zero.
/// Each round looks like a climbing key.
std::size_t roundOf(Keys keys);
/// The keys of a moment: those of a hundred records or fewer, but of two rounds. Each key stands for `stride` records.
std::size_t momentOf(Keys keys, double stride, std::size_t round);
/// Over runs of that many keys, which a matrix's columns may be too wide to show.
Stickiness stickinessOf(Keys keys, const RegionLayout &layout, std::size_t run, double &busiestShare);

/// The longest prefix that this part of the keys share.
BytesView prefixOf(Keys keys, double part);

} // namespace rl::verdict
