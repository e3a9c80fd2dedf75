#include "engine/phoenix/rows.h"

#include "engine/phoenix/value_bytes.h"

#include <algorithm>

namespace rl::phoenix {
namespace {

Value storedValue(const Value &given, const ColumnDef &column) {
    Value value;
    try {
        value = coerce(given, column.type);
    } catch (const Error &error) {
        throw Error(error.code(), "Column %1: %2", column.name, error);
    }
    if (isNull(value) && !column.nullable)
        throw Error(Code::InvalidArgument, "Column %1 needs a value, and cannot be null.", column.name);
    return value;
}

} // namespace

Upsert::Upsert(const TableDef &table, std::vector<int> columns)
    : m_table(table), m_columns(std::move(columns)), m_layout(table.layout()), m_emptyFamily(table.emptyFamily()),
      m_emptyQualifier(table.emptyQualifier()) {
    for (int place = 0; place < std::ssize(table.columns); ++place) {
        const ColumnDef &column = table.columns[place];
        const auto count = std::ranges::count(m_columns, place);
        if (count > 1)
            throw Error(Code::InvalidArgument, "Column %1 is named twice.", column.name);
        if (count == 0)
            storedValue(column.defaultValue, column);
    }
    for (const int place : table.key) {
        const auto found = std::ranges::find(m_columns, place);
        m_keySources.push_back(found == m_columns.end() ? -1 : static_cast<int>(found - m_columns.begin()));
    }
}

Mutation Upsert::operator()(std::span<const Value> values) const {
    std::vector<Value> key;
    key.reserve(m_keySources.size());
    for (const int source : m_keySources) {
        const ColumnDef &column = m_table.columns[m_table.key[key.size()]];
        key.push_back(storedValue(source < 0 ? column.defaultValue : values[source], column));
    }
    if (std::ranges::all_of(key, isNull))
        throw Error(Code::InvalidArgument, "At least one column of the primary key needs a value.");

    Mutation mutation(m_layout.encode(key));
    mutation.cells.reserve(m_columns.size() + 1);
    for (std::size_t index = 0; index < m_columns.size(); ++index) {
        const ColumnDef &column = m_table.columns[m_columns[index]];
        if (column.isKey())
            continue;
        const Value value = storedValue(values[index], column);
        if (!isNull(value) || !isNull(column.defaultValue) || (m_table.storeNulls && !m_table.immutableRows))
            mutation.put(column.family, column.qualifier, encodeCoerced(value, column.type));
        else if (!m_table.immutableRows)
            mutation.deleteColumn(column.family, column.qualifier);
    }
    mutation.put(m_emptyFamily, m_emptyQualifier, Bytes(emptyCellValue));
    return mutation;
}

Mutation deletionOf(const TableDef &table, Bytes key) {
    Mutation mutation(std::move(key));
    for (Bytes &family : table.families())
        mutation.deleteFamily(std::move(family));
    return mutation;
}

std::vector<Value> valuesOf(const TableDef &table, const Row &row) {
    std::vector<Value> values(table.columns.size());
    std::vector<Value> key = table.layout().decode(row.key);
    for (std::size_t index = 0; index < key.size(); ++index)
        values[table.key[index]] = std::move(key[index]);
    for (std::size_t place = 0; place < values.size(); ++place) {
        const ColumnDef &column = table.columns[place];
        if (column.isKey())
            continue;
        try {
            const Cell *cell = row.find(column.family, column.qualifier);
            values[place] = cell ? decode(cell->value, column.type) : column.defaultValue;
        } catch (const Error &error) {
            throw Error(error.code(), "Row %1, column %2: %3", escapeBytes(row.key), column.name, error);
        }
    }
    return values;
}

} // namespace rl::phoenix
