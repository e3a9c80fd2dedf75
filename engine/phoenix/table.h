#pragma once

#include "engine/model/descriptors.h"
#include "engine/phoenix/row_key.h"

namespace rl::phoenix {

/// The name of a table or index in SQL, after the case rules.
struct SqlName {
    std::string schema; ///< Empty for none.
    std::string name;

    /// "S.T" and "S:T" both give the schema S.
    static SqlName of(const TableName &table);
    /// "S.T", which is also its HBase table's name where schemas are not mapped to namespaces.
    std::string toString() const { return schema.empty() ? name : schema + '.' + name; }
    /// As it is typed in a statement, with quotes where they are needed.
    std::string toSql() const;
    auto operator<=>(const SqlName &) const = default;
};

struct ColumnDef {
    std::string name;
    Type type;
    Bytes family; ///< Empty for a key column.
    Bytes qualifier;
    bool nullable = true;
    bool descending = false; ///< Of a key column.
    /// What an absent cell reads as, and what a key column gets when UPSERT leaves it out. An empty cell is null.
    Value defaultValue;

    bool isKey() const { return family.empty(); }
    bool operator==(const ColumnDef &) const = default;
};

enum class IndexKind : std::uint8_t {
    Global,
    Local,
    Uncovered, ///< Global, and used whether or not it covers the query. Its rows may stay unverified.
};
/// Only an active index may be read.
enum class IndexState : std::uint8_t { Active, Building, Disabled };

struct IndexKey {
    int column = -1;        ///< Its place in TableDef::columns; -1 for an expression.
    std::string expression; ///< SQL on the table's columns; empty for a column.
    Type type;              ///< Of the column or the expression.
    KeyField stored;        ///< See indexKeyType() and toIndexKey().
    bool operator==(const IndexKey &) const = default;
};

/// A column of INCLUDE, and its cell in an index row.
struct IncludedColumn {
    int column = 0; ///< Its place in TableDef::columns.
    Bytes family;   ///< With "L#" in a local index.
    Bytes qualifier;
    bool operator==(const IncludedColumn &) const = default;
};

struct IndexDef {
    SqlName name;    ///< Its schema is the table's.
    TableName table; ///< The HBase table with its rows: for a local index, the data's own.
    IndexKind kind = IndexKind::Global;
    IndexState state = IndexState::Active;
    std::int16_t id = 0; ///< Of a local index. The first is -32768; keys hold it as a SMALLINT.
    int saltBuckets = 0;
    /// The whole key: what CREATE INDEX listed, then the data's key columns that it did not.
    std::vector<IndexKey> keys;
    std::vector<IncludedColumn> included;
    Bytes emptyFamily; ///< With "L#" in a local index.
    Bytes emptyQualifier;
    /// Why queries cannot use it, such as being partial. Its keys and columns may then be missing. Never stored.
    std::optional<Text> unusable;

    bool isLocal() const { return kind == IndexKind::Local; }
    /// Of a local index: of what follows the region's start key and the id.
    KeyLayout layout() const;
};

/// A Phoenix table. Every cell of it is one column's value.
struct TableDef {
    SqlName name;
    TableName table;
    std::vector<ColumnDef> columns; ///< As SELECT * gives them.
    std::vector<int> key;           ///< Places in `columns`, in the order of the primary key.
    int saltBuckets = 0;
    int qualifierBytes = 2; ///< COLUMN_ENCODED_BYTES. With zero, a qualifier is its column's name.
    Bytes defaultFamily = "0";
    bool immutableRows = false;
    bool storeNulls = false;
    std::vector<IndexDef> indexes;

    KeyLayout layout() const;
    /// Those of its columns in the order of their first use, or the default family if all columns are in the key.
    std::vector<Bytes> families() const;
    /// Where the cell lies that every row has.
    Bytes emptyFamily() const { return families().front(); }
    Bytes emptyQualifier() const;
    /// A column's place, or nothing. Without a family, a name that several families have means the default family's.
    /// Throws Error: InvalidArgument if that leaves it ambiguous.
    std::optional<int> findColumn(std::string_view columnName, BytesView family = {}) const;
};

/// The value of the empty cell in a data row or a local index's row.
inline constexpr BytesView emptyCellValue = "x";
/// What the name of a local index's family starts with.
inline constexpr BytesView localFamilyPrefix = "L#";
/// The number of a table's first column outside the key; the others count up from it.
inline constexpr int firstQualifierNumber = 11;
/// For `bytes` from 1 to 4. Throws Error: InvalidArgument when the number does not fit.
Bytes numberedQualifier(int number, int bytes);

/// A global index's own HBase table as a table of its stored types, for showing its rows.
TableDef indexAsTable(const TableDef &data, const IndexDef &index);

} // namespace rl::phoenix
