#pragma once

#include "engine/load/load_matrix.h"

namespace rl {

/// Whether any column has sampled keys.
bool hasKeys(const LoadMatrix &matrix);

/// The same load with the pattern inside regions: the key space is cut at up to `cuts` of the sampled keys, and each
/// region's reads and writes are shared among its pieces as its keys of that column fall. So the figures are estimates,
/// and a region's pieces add up to its counters. A row that takes a large part of the load gets a piece of its own.
///
/// Each piece is a LoadRegion with the name and server of its region. The result has reads and writes alone; a region
/// with load but no sampled key has it shared evenly. A matrix without keys comes back as it is. Draw the result, but
/// diagnose the original.
LoadMatrix refineByKeys(const LoadMatrix &matrix, std::size_t cuts = 128);

} // namespace rl
