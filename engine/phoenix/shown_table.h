#pragma once

#include "engine/model/connection.h"
#include "engine/phoenix/table.h"

// For screens that show any table, and a Phoenix table typed.
namespace rl::phoenix {

/// As catalogue.h's, but at no cost for a table whose descriptor shows that it is plain. One with no families shows
/// nothing.
std::optional<TableDef> definitionOf(Connection &connection, const TableDescriptor &descriptor, const Call &call);

/// The types of its key's columns. For a global index they are those of the data table, where the index stores a
/// nullable number, time or boolean as a DECIMAL: see fromIndexKey(). Blocks, and throws as definitionOf() does.
std::vector<Type> declaredKeyTypes(Connection &connection, const TableDef &table, const Call &call);

/// With its family, as in F.NAME, where another column has the same name.
inline std::string shownName(const TableDef &table, const ColumnDef &column) {
    int count = 0;
    for (const ColumnDef &other : table.columns)
        count += other.name == column.name ? 1 : 0;
    return count > 1 && !column.isKey() ? column.family + '.' + column.name : column.name;
}

} // namespace rl::phoenix
