#pragma once

#include "engine/load/diagnosis.h"
#include "engine/model/descriptors.h"
#include "views/paint/heat_scale.h"

namespace rl {

/// One table of a heatmap.
struct HeatTable {
    TableName name;
    std::shared_ptr<const LoadMatrix> matrix;
    std::vector<Finding> findings; ///< Of that matrix. Their evidence is outlined.
    /// When it is not null, it is drawn instead: the same load, shared out inside the regions by sampled keys.
    std::shared_ptr<const LoadMatrix> inside;
};

/// What the times of a matrix stand for.
enum class HeatTime {
    Clock,   ///< A recording, in local time.
    Dates,   ///< The dates of simulated records. The map counts rows instead of rates.
    Arrival, ///< The same, but only their order is known.
};

struct HeatOptions {
    Metric metric = Metric::Requests;
    HeatTime time = HeatTime::Clock;
    int utcOffset = 0;  ///< In seconds, for Dates.
    bool peaks = false; ///< The busiest sample of a column instead of its mean.
    bool byServer = false;
    bool logarithmic = true;
    bool marks = true;              ///< Of findings, splits, merges, moves and compactions.
    std::optional<HeatScale> scale; ///< For maps that share one. By default it is fitted to the load.
    std::optional<Timestamp> cure;  ///< The map compares the time before this with the time after.
};

} // namespace rl
