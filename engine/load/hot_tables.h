#pragma once

#include "engine/load/diagnosis.h"

#include <map>

namespace rl {

/// Each with the severity of its gravest hotspot: Warning or Critical.
using HotTables = std::map<TableName, Severity>;

/// The tables that are hot in the newest of these samples, which are in the order of time. Only tables with load are
/// judged, and of very many the busiest, so thousands of tables cost one pass over a sample.
HotTables hotTables(const std::vector<std::shared_ptr<const std::map<TableName, LoadColumn>>> &samples);

} // namespace rl
