#pragma once

#include "engine/load/load_windows.h"

namespace rl::verdict {

struct RegionVerdict {
    std::vector<Finding> findings;
    std::vector<Bytes> splits; ///< That divide the keys evenly; none without keys.
};

/// Judges how reads, or writes, spread over regions and keys in these windows, of which there is at least one.
RegionVerdict judgeRegions(const LoadMatrix &matrix, const DiagnosisContext &context, Metric metric, Windows windows);

} // namespace rl::verdict
