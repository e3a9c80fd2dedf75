#pragma once

#include "engine/keys/records.h"
#include "engine/load/load_matrix.h"

// The columns of a simulation: which records each holds, and which regions there are meanwhile.
namespace rl::keys {

struct Timeline {
    TimeAxis axis;
    bool timed = false; ///< Otherwise a record arrives each millisecond, from zero.
    Timestamp first = 0;
    Timestamp last = 0;
    std::vector<std::uint64_t> firstRecords; ///< Of each column, and then the number of records.
};

/// With as many columns as leave a few dozen records to each region in each.
Timeline planTimeline(const Design &design, const Records &records, std::size_t regions);

struct SampledKey {
    Bytes key;
    std::size_t column;
};

/// Empty when the design states no servers.
std::vector<std::string> serverNames(const Design &design);

/// One for each column. Where the design lets regions grow, the sample tells when and where they split.
std::vector<std::shared_ptr<const RegionLayout>> planLayouts(const Design &design, const std::vector<Bytes> &splits,
                                                             const Timeline &timeline,
                                                             const std::vector<SampledKey> &sample, const Call &call);

} // namespace rl::keys
