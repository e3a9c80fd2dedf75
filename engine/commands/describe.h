#pragma once

#include "engine/model/connection.h"

namespace rl {

/// HBase shows a table's descriptor only to users who may change it. The others get one with no families, which no
/// real table has. Throws Error as describeTable() does otherwise.
TableDescriptor describeIfAllowed(Connection &connection, const TableName &table, const Call &call);
/// The same, or nothing when there is no such table.
std::optional<TableDescriptor> describeIfPresent(Connection &connection, const TableName &table, const Call &call);

/// The start keys of all regions but the first, in order. Throws Error as regions() does.
std::vector<Bytes> regionBorders(Connection &connection, const TableName &table, const Call &call);

} // namespace rl
