#include "engine/phoenix/index_rows.h"

#include "engine/phoenix/expression.h"

#include <algorithm>
#include <set>

namespace rl::phoenix {

IndexRows::IndexRows(TableDef table, IndexDef index)
    : m_table(std::move(table)), m_index(std::move(index)), m_dataLayout(m_table.layout()), m_layout(m_index.layout()) {
    std::set<int> read;
    for (const IndexKey &key : m_index.keys) {
        auto &expression = m_expressions.emplace_back();
        if (key.column >= 0) {
            read.insert(key.column);
            continue;
        }
        expression = std::make_shared<Expression>(key.expression, m_table);
        read.insert(expression->columns().begin(), expression->columns().end());
    }
    for (const int column : m_table.key) {
        read.erase(column);
        const auto part = std::ranges::find(m_index.keys, column, &IndexKey::column);
        if (part == m_index.keys.end())
            throw Error(Code::Damaged, "The index %1 lacks a column of its table's key.", m_index.name.toString());
        m_dataKeyParts.push_back(static_cast<std::size_t>(part - m_index.keys.begin()));
    }
    m_cellsRead.assign(read.begin(), read.end());
}

std::vector<Value> IndexRows::indexedValuesOf(const Row &data) const {
    std::vector<Value> key = m_dataLayout.decode(data.key);
    // Otherwise the index could not lead back to the row.
    if (m_dataLayout.encode(key) != data.key)
        throw Error(Code::InvalidArgument, "Its key is not one that UPSERT would write.");
    std::vector<Value> row(m_table.columns.size());
    for (std::size_t part = 0; part < key.size(); ++part)
        row[static_cast<std::size_t>(m_table.key[part])] = std::move(key[part]);
    for (const int place : m_cellsRead) {
        const ColumnDef &column = m_table.columns[static_cast<std::size_t>(place)];
        const Cell *cell = data.find(column.family, column.qualifier);
        try {
            row[static_cast<std::size_t>(place)] = cell ? decode(cell->value, column.type) : column.defaultValue;
        } catch (const Error &) {
            throw Error(Code::InvalidArgument, "The column %1 is %2, which its bytes are not.", column.name,
                        column.type.toString());
        }
    }
    std::vector<Value> values;
    values.reserve(m_index.keys.size());
    for (std::size_t part = 0; const IndexKey &each : m_index.keys) {
        const auto &expression = m_expressions[part++];
        values.push_back(toIndexKey(expression ? coerce(expression->evaluate(row), each.type)
                                               : row[static_cast<std::size_t>(each.column)],
                                    each.type, each.stored.type));
    }
    return values;
}

IndexEntry IndexRows::entryOf(const Row &data) const {
    IndexEntry entry;
    try {
        entry.key = m_layout.encode(indexedValuesOf(data));
    } catch (const Error &error) {
        throw Error(Code::InvalidArgument, "The row %1 of table %2 does not fit the index %3. %4",
                    displayBytes(data.key), m_table.name.toString(), m_index.name.name, error);
    }
    entry.included.reserve(m_index.included.size());
    for (const IncludedColumn &included : m_index.included) {
        const ColumnDef &column = m_table.columns[static_cast<std::size_t>(included.column)];
        const Cell *cell = data.find(column.family, column.qualifier);
        entry.included.push_back(cell ? std::optional(cell->value) : std::nullopt);
    }
    return entry;
}

Bytes IndexRows::dataKeyOf(BytesView key) const {
    std::vector<BytesView> parts(m_index.keys.size());
    m_layout.split(key, parts);
    std::vector<Value> values;
    values.reserve(m_dataKeyParts.size());
    for (const std::size_t part : m_dataKeyParts) {
        const IndexKey &each = m_index.keys[part];
        values.push_back(fromIndexKey(m_layout.decodePart(part, parts[part]), each.type, each.stored.type));
    }
    return m_dataLayout.encode(values);
}

std::string buildAttribute(const IndexDef &index) {
    return "regionlens.sql.build" + (index.isLocal() ? '.' + std::to_string(index.id + 32769) : std::string());
}

Bytes localPrefix(const KeyRange &region, std::int16_t id) {
    Bytes prefix = region.start.empty() ? Bytes(region.end.size(), '\0') : region.start;
    return prefix + encode(std::int64_t{id}, {Kind::Smallint});
}

} // namespace rl::phoenix
