#pragma once

#include "engine/model/connection.h"
#include "engine/phoenix/table.h"

#include <QStringList>

namespace rl::browser {

/// How the browser names and reads the cells and keys of a Phoenix table. For any other table it is empty.
class SqlColumns {
public:
    /// Blocks, for a table whose descriptor suggests that it is one. Throws Error only when it is stopped.
    static SqlColumns read(Connection &connection, const TableDescriptor &descriptor, const Call &call);

    /// Why a Phoenix table is shown as plain cells.
    const std::optional<Error> &problem() const { return m_problem; }
    /// Null for a cell that is no SQL column.
    const phoenix::ColumnDef *find(const Column &column) const;
    /// By what nameOf() gives.
    const phoenix::ColumnDef *find(const QString &name) const;
    /// A SQL column's name, else family:qualifier.
    QString nameOf(const Column &column) const;
    /// The same, short enough for a sentence.
    QString briefNameOf(const Column &column) const;
    bool isEmptyCell(const Column &column) const { return m_table && column == m_emptyCell; }
    /// The cells of the columns outside the key, as they were declared.
    const std::vector<Column> &cells() const { return m_cells; }

    std::size_t keySize() const { return m_layout.fields.size(); }
    const phoenix::ColumnDef &keyColumn(std::size_t part) const { return m_table->columns[m_table->key[part]]; }
    /// The type that it is shown by, which in an index need not be the stored one.
    const phoenix::Type &keyType(std::size_t part) const { return m_keyTypes[part]; }

    struct KeyPart {
        BytesView bytes; ///< Within the key; none for null.
        QString text;
    };
    /// One for each key column. None for a key that Phoenix would not have written.
    std::vector<KeyPart> partsOf(const Bytes &key) const;

    /// Whether both show a table in the same way.
    bool operator==(const SqlColumns &other) const;

private:
    std::shared_ptr<const phoenix::TableDef> m_table;
    phoenix::KeyLayout m_layout;
    std::vector<phoenix::Type> m_keyTypes;
    std::vector<Column> m_cells;
    std::map<Column, const phoenix::ColumnDef *> m_byCell;
    Column m_emptyCell;
    std::optional<Error> m_problem;
};

} // namespace rl::browser
