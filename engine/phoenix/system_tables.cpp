// Turns rows of SYSTEM.CATALOG into definitions, or says why they cannot be read.
#include "engine/phoenix/expression.h"
#include "engine/phoenix/system_catalog.h"

#include <algorithm>

namespace rl::phoenix {
namespace {

constexpr int indexLink = 1;
constexpr int descendingOrder = 1;
constexpr int singleCellScheme = 2;
constexpr int firstArrayId = 2900;
constexpr int lastArrayId = 3999;

void requireReadable(const CatalogRow &header) {
    const std::string name = header.owner.toString();
    const auto refuseIf = [](bool holds, const Text &text) {
        if (holds)
            throw Error(Code::Unsupported, text);
    };
    refuseIf(header.isView(), Text("%1 is a Phoenix view, which RegionLens does not read. Query its table.", name));
    refuseIf(header.bytes("TABLE_TYPE") == "c", Text("%1 is a change stream, which RegionLens does not read.", name));
    refuseIf(header.flag("MULTI_TENANT"), Text("%1 is a multi-tenant table, which RegionLens does not read.", name));
    refuseIf(header.flag("TRANSACTIONAL") || header.number("TRANSACTION_PROVIDER", Kind::Tinyint) != 0,
             Text("%1 is a transactional table, which RegionLens does not read.", name));
    refuseIf(header.number("IMMUTABLE_STORAGE_SCHEME", Kind::Tinyint) >= singleCellScheme,
             Text("%1 has single-cell storage, which RegionLens does not read.", name));
    const BytesView physical = header.bytes("PHYSICAL_TABLE_NAME");
    refuseIf(!physical.empty() && physical != header.owner.name,
             Text("%1 has been transformed into another HBase table, which RegionLens does not follow.", name));
    const BytesView ttl = header.bytes("TTL");
    refuseIf(!ttl.empty() && ttl != "0" && ttl != "2147483647",
             Text("%1 has a TTL that Phoenix enforces itself, which RegionLens does not apply.", name));
}

Type typeOf(const CatalogRow &row) {
    const int id = row.number("DATA_TYPE");
    const std::optional<Kind> kind = kindOfId(id);
    if (id >= firstArrayId && id <= lastArrayId) {
        throw Error(Code::Unsupported, "Column %1 of %2 is an array, which RegionLens does not read.", row.column,
                    row.owner.toString());
    }
    if (!kind) {
        const std::map<int, std::string> names{{5000, "JSON"}, {7000, "BSON"}, {9000, "VARBINARY_ENCODED"}};
        throw Error(Code::Unsupported, "Column %1 of %2 is of the type %3, which RegionLens does not read.", row.column,
                    row.owner.toString(), names.contains(id) ? names.at(id) : std::to_string(id));
    }
    Type type{*kind};
    if (type.width() == 0) {
        type.size = std::max(0, row.number("COLUMN_SIZE"));
        type.scale = type.kind == Kind::Decimal ? row.number("DECIMAL_DIGITS") : 0;
    }
    return type;
}

Value defaultOf(const CatalogRow &row, const Type &type) {
    if (row.bytes("COLUMN_DEF").empty())
        return {};
    try {
        TokenCursor cursor(row.bytes("COLUMN_DEF"));
        const Value value = readConstant(cursor).value;
        cursor.expectEnd();
        return coerce(value, type);
    } catch (const Error &error) {
        throw Error(Code::Unsupported, "RegionLens cannot work out the default of column %1 of %2: %3", row.column,
                    row.owner.toString(), error);
    }
}

/// By their position.
std::vector<const CatalogRow *> columnRows(const std::vector<CatalogRow> &rows) {
    std::vector<const CatalogRow *> columns;
    for (const CatalogRow &row : rows) {
        if (!row.column.empty() && !row.bytes("DATA_TYPE").empty())
            columns.push_back(&row);
    }
    std::ranges::stable_sort(columns, {}, [](const CatalogRow *row) { return row->number("ORDINAL_POSITION"); });
    return columns;
}

/// A table, or an index as Phoenix sees it: with the types that it stores, and without defaults.
TableDef readColumns(const std::vector<CatalogRow> &rows) {
    const CatalogRow &header = rows.front();
    requireReadable(header);
    TableDef table{.name = header.owner,
                   .table = header.table(),
                   .saltBuckets = std::clamp(header.number("SALT_BUCKETS"), 0, 256),
                   .qualifierBytes = header.number("ENCODING_SCHEME", Kind::Tinyint),
                   .immutableRows = header.flag("IMMUTABLE_ROWS"),
                   .storeNulls = header.flag("STORE_NULLS")};
    if (const BytesView family = header.bytes("DEFAULT_COLUMN_FAMILY"); !family.empty())
        table.defaultFamily = family;

    const std::vector<const CatalogRow *> columns = columnRows(rows);
    for (const CatalogRow *row : columns) {
        ColumnDef column{.name = row->column,
                         .type = typeOf(*row),
                         .family = row->family,
                         .nullable = row->number("NULLABLE") != 0,
                         .descending = row->family.empty() && row->number("SORT_ORDER") == descendingOrder};
        if (!header.isIndex())
            column.defaultValue = defaultOf(*row, column.type);
        if (column.isKey())
            table.key.push_back(static_cast<int>(table.columns.size()));
        else
            column.qualifier = row->bytes("COLUMN_QUALIFIER").empty() ? row->column : row->bytes("COLUMN_QUALIFIER");
        if (column.descending && column.type.width() == 0 && !header.flag("ROW_KEY_ORDER_OPTIMIZABLE")) {
            throw Error(Code::Unsupported, "%1 has the descending keys of an old Phoenix. Upgrade it with psql.py -u.",
                        table.name.toString());
        }
        table.columns.push_back(std::move(column));
    }
    if (table.key.empty())
        throw Error(Code::Damaged, "SYSTEM.CATALOG lists no primary key for %1.", table.name.toString());
    std::ranges::stable_sort(table.key, {},
                             [&](int place) { return columns[place]->number("KEY_SEQ", Kind::Smallint); });
    return table;
}

/// The column behind an index's "FAMILY:NAME" or ":NAME", or -1.
int dataColumn(const TableDef &data, const std::string &name) {
    const auto found = std::ranges::find(data.columns, name,
                                         [](const ColumnDef &column) { return column.family + ':' + column.name; });
    return found == data.columns.end() ? -1 : static_cast<int>(found - data.columns.begin());
}

void addKey(IndexDef &index, const TableDef &data, const ColumnDef &column, BytesView definition) {
    IndexKey &key = index.keys.emplace_back(
        IndexKey{dataColumn(data, column.name), {}, column.type, {column.type, column.descending}});
    if (column.type.width() == 0)
        key.stored.type = {column.type.kind};
    if (key.column >= 0) {
        key.type = data.columns[key.column].type;
    } else {
        key.expression = definition;
        try {
            const Expression expression(definition, data);
            key.expression = expression.text();
            key.type = expression.type();
        } catch (const Error &error) {
            index.unusable = Text("RegionLens cannot work out its expression %1: %2", definition, error);
        }
    }
    if (key.type.kind != column.type.kind && indexKeyType(key.type, true).kind != column.type.kind)
        index.unusable = Text("Its column %1 has the unexpected type %2.", column.name, column.type.toString());
}

void describeIndex(IndexDef &index, const TableDef &data, const std::vector<CatalogRow> &rows) {
    const TableDef stored = readColumns(rows);
    const std::vector<const CatalogRow *> columns = columnRows(rows);
    index.saltBuckets = index.isLocal() ? 0 : stored.saltBuckets;
    index.emptyFamily = stored.emptyFamily();
    if (index.isLocal() && !index.emptyFamily.starts_with(localFamilyPrefix))
        index.emptyFamily.insert(0, localFamilyPrefix);
    index.emptyQualifier = stored.emptyQualifier();
    for (const int place : stored.key) {
        const ColumnDef &column = stored.columns[place];
        if (column.name != "_INDEX_ID")
            addKey(index, data, column, columns[place]->bytes("COLUMN_DEF"));
        else if (column.type.kind == Kind::Smallint)
            index.id =
                static_cast<std::int16_t>(decodeInteger(rows[0].bytes("VIEW_INDEX_ID").substr(0, 2), column.type));
        else
            index.unusable = Text("Its id is a BIGINT.");
    }
    for (const ColumnDef &column : stored.columns) {
        if (const int place = dataColumn(data, column.name); place >= 0 && !column.isKey())
            index.included.push_back({place, column.family, column.qualifier});
    }
}

IndexDef readIndex(const TableDef &data, const std::vector<CatalogRow> &rows) {
    const CatalogRow &header = rows.front();
    IndexDef index{.name = header.owner};
    const int kind = header.number("INDEX_TYPE", Kind::UnsignedTinyint);
    index.kind = kind == 2 ? IndexKind::Local : (kind == 3 ? IndexKind::Uncovered : IndexKind::Global);
    index.table = index.isLocal() ? data.table : header.table();
    if (const BytesView state = header.bytes("INDEX_STATE"); state != "a")
        index.state = state == "b" ? IndexState::Building : IndexState::Disabled;
    try {
        describeIndex(index, data, rows);
    } catch (const Error &error) {
        index.unusable = error.text();
    }
    if (const BytesView condition = header.bytes("INDEX_WHERE"); !condition.empty())
        index.unusable = Text("It is a partial index, of the rows with %1.", condition);
    return index;
}

} // namespace

TableDef readTable(SystemCatalog &catalog, const std::vector<CatalogRow> &rows) {
    TableDef table = readColumns(rows);
    for (const CatalogRow &row : rows) {
        if (!row.column.empty() || row.number("LINK_TYPE", Kind::UnsignedTinyint) != indexLink)
            continue;
        if (const auto indexRows = catalog.rowsOf({table.name.schema, row.family}); !indexRows.empty())
            table.indexes.push_back(readIndex(table, indexRows));
    }
    return table;
}

} // namespace rl::phoenix
