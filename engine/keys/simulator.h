#pragma once

#include "engine/keys/key_histogram.h"
#include "engine/keys/plan.h"
#include "engine/keys/records.h"
#include "engine/load/diagnosis.h"

namespace rl::keys {

/// What a query costs, found by asking it about a number of the records and counting in all of them.
struct QueryCost {
    std::string name;
    Access access = Access::FullScan;
    std::size_t requests = 1; ///< Gets or scans. These two are the median.
    std::size_t regions = 1;
    double rowsRead = 0; ///< These two are the mean.
    double rowsReturned = 0;

    double readPerReturned() const { return rowsReturned > 0 ? rowsRead / rowsReturned : rowsRead; }
};

struct PredictedRegion {
    KeyRange range;
    std::uint64_t writes = 0;
    double share = 0;
    bool reachable = true; ///< False when the recipe can make no key in it.
};

struct Prediction {
    std::uint64_t records = 0;
    /// Writes, with sampled keys in each column. Without `timed`, its times mean nothing but the order of arrival.
    std::shared_ptr<const LoadMatrix> matrix;
    bool timed = false;
    Diagnosis diagnosis;

    std::vector<PredictedRegion> regions; ///< At the end, after any growth.
    double busiestShare = 0;              ///< The most that one region takes at any moment, from 0 to 1.
    std::size_t unusedRegions = 0;

    std::size_t shortestKey = 0;
    std::size_t longestKey = 0;
    double meanKey = 0;
    std::uint64_t duplicates = 0; ///< Records whose key an earlier one had.
    Bytes mostRepeated;           ///< Empty without duplicates.

    std::vector<QueryCost> queries; ///< One for each of the design's.
    std::vector<BuiltKey> examples; ///< A few, from first to last.
    std::shared_ptr<const KeyHistogram> histogram;
    std::vector<Bytes> suggestedSplits;
};

/// Builds and routes every record's key, in bounded memory. The same input gives the same result. Blocks.
/// Throws Error: InvalidArgument for a bad design, or naming a record whose key cannot be built; Stopped; Io.
Prediction simulate(const Design &design, const Records &records, const Call &call, const Progress &progress = {});

/// The shortest keys that cut the sample evenly into at most that many regions: on bucket borders where the design has
/// buckets. Throws Error as Recipe does.
std::vector<Bytes> evenSplits(const Design &design, const KeyHistogram &histogram, std::size_t regions);

} // namespace rl::keys
