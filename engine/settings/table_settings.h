#pragma once

#include "engine/model/cell.h"
#include "engine/model/descriptors.h"

#include <set>

namespace rl {

/// The name of each column's type, such as "int64".
using ColumnTypes = std::map<Column, std::string>;

/// How the browser lays a table out. Sizes are in pixels.
struct TableLayout {
    /// Those that the user dragged: by "family:qualifier" in \xNN form, or "key", "part 1", "column", "value", "time".
    std::map<std::string, int> widths;
    std::vector<Column> order; ///< These come first; the others follow in HBase's order.
    std::set<Column> hidden;
    bool listsCells = false;
    int paneWidth = 0; ///< Zero for the default.

    bool operator==(const TableLayout &) const = default;
};

// One JSON file holds what the user has chosen for the tables of one connection; docs/file-formats.md has its format.
// These functions block, and throw Error: Io, Damaged or NewerFormat. The file then stays as it was. A missing file
// holds nothing. Saving is atomic and keeps all else in the file; any thread or process may do it.

ColumnTypes readColumnTypes(const std::string &path, const TableName &table);
/// Other columns keep their types.
void saveColumnTypes(const std::string &path, const TableName &table, const ColumnTypes &types);

TableLayout readTableLayout(const std::string &path, const TableName &table);
void saveTableLayout(const std::string &path, const TableName &table, const TableLayout &layout);

/// The YAML text of the row key design that is attached to the table; empty for none.
std::string readAttachedDesign(const std::string &path, const TableName &table);
/// An empty text detaches it.
void saveAttachedDesign(const std::string &path, const TableName &table, const std::string &yaml);

} // namespace rl
