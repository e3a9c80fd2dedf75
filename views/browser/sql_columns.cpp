#include "views/browser/sql_columns.h"

#include "engine/phoenix/shown_table.h"
#include "views/browser/value_type.h"

namespace rl::browser {

SqlColumns SqlColumns::read(Connection &connection, const TableDescriptor &descriptor, const Call &call) {
    SqlColumns columns;
    try {
        std::optional<phoenix::TableDef> table = phoenix::definitionOf(connection, descriptor, call);
        if (!table)
            return columns;
        columns.m_keyTypes = phoenix::declaredKeyTypes(connection, *table, call);
        columns.m_table = std::make_shared<phoenix::TableDef>(std::move(*table));
    } catch (const Error &error) {
        call.check();
        columns.m_problem = error;
        return columns;
    }
    const phoenix::TableDef &table = *columns.m_table;
    columns.m_layout = table.layout();
    columns.m_emptyCell = {table.emptyFamily(), table.emptyQualifier()};
    for (const phoenix::ColumnDef &column : table.columns) {
        if (!column.isKey())
            columns.m_byCell[columns.m_cells.emplace_back(Column{column.family, column.qualifier})] = &column;
    }
    return columns;
}

const phoenix::ColumnDef *SqlColumns::find(const Column &column) const {
    const auto found = m_byCell.find(column);
    return found == m_byCell.end() ? nullptr : found->second;
}

const phoenix::ColumnDef *SqlColumns::find(const QString &name) const {
    const auto found = std::ranges::find(m_cells, name, [this](const Column &cell) { return nameOf(cell); });
    return found == m_cells.end() ? nullptr : find(*found);
}

QString SqlColumns::nameOf(const Column &column) const {
    const phoenix::ColumnDef *found = find(column);
    return formatName(found ? shownName(*m_table, *found) : column.name());
}

QString SqlColumns::briefNameOf(const Column &column) const {
    const phoenix::ColumnDef *found = find(column);
    return formatBriefly(Version::of(0, found ? shownName(*m_table, *found) : column.name()));
}

std::vector<SqlColumns::KeyPart> SqlColumns::partsOf(const Bytes &key) const {
    std::vector<KeyPart> parts;
    try {
        const std::vector<phoenix::Value> values = m_table ? m_layout.decode(key) : std::vector<phoenix::Value>();
        if (!m_table || m_layout.encode(values) != key)
            return {};
        std::vector<BytesView> bytes(values.size());
        m_layout.split(key, bytes);
        for (std::size_t part = 0; part < values.size(); ++part) {
            const phoenix::Type &type = m_keyTypes[part];
            const phoenix::Value value = phoenix::fromIndexKey(values[part], type, m_layout.fields[part].type);
            parts.push_back({bytes[part], phoenix::isNull(value)
                                              ? QString()
                                              : formatValue(phoenix::encode(value, type), ShownType(type))});
        }
    } catch (const Error &) {
        return {};
    }
    return parts;
}

bool SqlColumns::operator==(const SqlColumns &other) const {
    if (!m_table || !other.m_table)
        return m_table == other.m_table;
    return m_table->columns == other.m_table->columns && m_table->key == other.m_table->key &&
           m_layout == other.m_layout;
}

} // namespace rl::browser
