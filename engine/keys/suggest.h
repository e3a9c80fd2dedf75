#pragma once

#include "engine/keys/simulator.h"

namespace rl::keys {

/// What the volume, the retention and the servers call for.
struct Sizing {
    std::size_t regions = 1;
    std::vector<int> buckets; ///< The counts that are worth trying, ascending.
    Text reason;
};
Sizing sizingOf(const Design &design);

struct Suggestion {
    Design design; ///< The given one, with another name, key and splits.
    Prediction prediction;
    /// Each is 1 at best: the busiest server's load over an even one, and the queries' mean effort over the least.
    double writeCost = 1;
    double readCost = 1;
};

/// Tries orders of the fields, reversals and bucket counts, simulates each on a sample of the records, and gives the
/// best few, best first, simulated on all. Blocks for some seconds. Throws Error as simulate() does.
std::vector<Suggestion> suggestDesigns(const Design &design, const Records &records, const Call &call,
                                       const Progress &progress = {});

} // namespace rl::keys
