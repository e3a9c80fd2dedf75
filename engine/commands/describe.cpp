#include "engine/commands/describe.h"

namespace rl {

TableDescriptor describeIfAllowed(Connection &connection, const TableName &table, const Call &call) {
    try {
        return connection.describeTable(table, call);
    } catch (const Error &error) {
        // A login that fails has the same code, and fails again here.
        if (error.code() != Code::Denied)
            throw;
        connection.regions(table, call);
        return TableDescriptor(table);
    }
}

std::optional<TableDescriptor> describeIfPresent(Connection &connection, const TableName &table, const Call &call) {
    try {
        return describeIfAllowed(connection, table, call);
    } catch (const Error &error) {
        if (error.code() != Code::NotFound)
            throw;
        return std::nullopt;
    }
}

std::vector<Bytes> regionBorders(Connection &connection, const TableName &table, const Call &call) {
    std::vector<Bytes> borders;
    for (RegionInfo &region : connection.regions(table, call)) {
        if (!region.range.start.empty())
            borders.push_back(std::move(region.range.start));
    }
    return borders;
}

} // namespace rl
