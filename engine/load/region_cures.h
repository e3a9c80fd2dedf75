#pragma once

#include "engine/load/load_windows.h"

/// The parts of diagnose() that plan what to do about regions.
namespace rl::verdict {

/// Splits the busiest of these regions, and moves parts to the quietest servers. A region with sampled keys is cut
/// where they divide evenly, into as many parts as its load calls for; one without, in the middle of its data.
Cure splitCure(const RegionLayout &layout, const Window &load, std::span<const std::size_t> regions,
               std::span<const std::vector<BytesView>> keys, const std::vector<std::string> &servers);
/// Merges pairs of neighbours among these regions, which are in order.
Cure mergeCure(const RegionLayout &layout, std::span<const std::size_t> regions);
/// How to create a table with these splits.
Text splitsAdvice(const std::vector<Bytes> &splits);

} // namespace rl::verdict
