#pragma once

#include "engine/model/connection.h"

#include <QString>

namespace rl {

/// What the navigator lists beneath a table.
struct TableParts {
    /// A column or an index of a Phoenix table.
    struct Detail {
        std::string name;
        QString icon;
        QString note;
        QString toolTip;
        bool warns = false;
        std::optional<TableName> table; ///< A global index's own.
        bool isLocalIndex = false;
    };

    std::vector<Detail> details;
    std::vector<Bytes> families;  ///< Sorted. None for a user who may not see them.
    std::optional<Error> untyped; ///< Why a Phoenix table's columns are missing.
};

/// Each blocks, and throws Error.
TableParts readTableParts(Connection &connection, const TableName &table, const Call &call);
/// The tables that hold global indexes, each with its data table.
std::map<TableName, TableName> readIndexTables(Connection &connection, const Call &call);

} // namespace rl
