#include "engine/transfer/rekey.h"

#include "engine/keys/csv_spellings.h"
#include "engine/keys/hashes.h"
#include "engine/model/checksum.h"
#include "engine/model/utf8.h"
#include "engine/sqlite/database.h"

#include <algorithm>

namespace rl {
namespace {

Timestamp newestTime(const Row &row) {
    Timestamp newest = 0;
    for (const Cell &cell : row.cells)
        newest = std::max(newest, cell.timestamp);
    return newest;
}

keys::Value converted(const keys::Value &value, keys::FieldType from, keys::FieldType to, int utcOffset) {
    if (keys::isNumeric(from) == keys::isNumeric(to))
        return value;
    return keys::parseValue(keys::valueText(value, from, utcOffset), to, utcOffset);
}

bool isWholeKey(const keys::Field &field) {
    return field.column == keys::rowKeyColumn;
}

} // namespace

Rekeyer::Rekeyer(keys::Recipe recipe, std::optional<keys::Recipe> old, std::optional<Column> keyColumn)
    : m_recipe(std::move(recipe)), m_old(std::move(old)), m_keyColumn(std::move(keyColumn)) {
    const keys::Design &design = m_recipe.design();
    for (std::size_t index = 0; index < design.fields.size(); ++index) {
        const keys::Field &field = design.fields[index];
        if (!m_recipe.uses(index))
            continue;
        Input &input = m_inputs.emplace_back(Input{index});
        if (isWholeKey(field) || field.column == keys::timestampColumn)
            continue;
        input.oldField = m_old ? m_old->design().fieldIndex(field.name) : std::nullopt;
        input.inOldKey = input.oldField && m_old->holds(*input.oldField);
        if (!input.inOldKey) {
            input.column = input.oldField ? m_old->design().columnOf(m_old->design().fields[*input.oldField])
                                          : design.columnOf(field);
        }
    }
    for (std::size_t index = 0; m_old && index < m_old->design().fields.size(); ++index) {
        const keys::Field &field = m_old->design().fields[index];
        const std::optional<std::size_t> same = design.fieldIndex(field.name);
        if (!m_old->uses(index) || (same && m_recipe.holds(*same)))
            continue;
        const keys::Field &spelling = same ? design.fields[*same] : field;
        m_rescued.push_back({index, spelling, same ? design.columnOf(spelling) : m_old->design().columnOf(field)});
    }
}

std::vector<Text> Rekeyer::explain() const {
    std::vector<Text> lines;
    bool keyIsKept = m_old || m_keyColumn;
    for (const Input &input : m_inputs) {
        const keys::Field &field = m_recipe.design().fields[input.field];
        const std::string name = displayBytes(field.name);
        keyIsKept = keyIsKept || (isWholeKey(field) && m_recipe.holds(input.field));
        const std::string cell = input.column ? displayBytes(input.column->name()) : "";
        if (input.column && input.oldField && m_old->uses(*input.oldField))
            lines.emplace_back("The field %1 comes from the cell %2, or else from the old key.", name, cell);
        else if (input.column)
            lines.emplace_back("The field %1 comes from the cell %2.", name, cell);
        else if (input.inOldKey || isWholeKey(field))
            lines.emplace_back("The field %1 comes from the old key.", name);
        else
            lines.emplace_back("The field %1 is the time of the row's newest cell.", name);
    }
    for (const Rescued &rescued : m_rescued) {
        if (m_old->holds(rescued.oldField)) {
            lines.emplace_back("The field %1 moves from the old key into the cell %2.",
                               displayBytes(rescued.spelling.name), displayBytes(rescued.column.name()));
        }
    }
    if (!keyIsKept)
        lines.emplace_back("The copy will not hold the old keys, unless they are kept in a column (--keep-key).");
    return lines;
}

void Rekeyer::checkSource(const TableDescriptor &source) const {
    for (const Input &input : m_inputs) {
        if (!input.column || source.family(input.column->family) || (input.oldField && m_old->uses(*input.oldField)))
            continue;
        throw Error(Code::InvalidArgument,
                    "The field %1 is to come from the cell %2, but %3 has no such family. In the design, change "
                    "'family' or give the field a 'column'.",
                    displayBytes(m_recipe.design().fields[input.field].name), displayBytes(input.column->name()),
                    source.name.toString());
    }
}

std::vector<Column> Rekeyer::columnsRead() const {
    std::vector<Column> columns;
    for (const Input &input : m_inputs) {
        if (input.column)
            columns.push_back(*input.column);
    }
    for (const Rescued &rescued : m_rescued) {
        columns.push_back(rescued.column);
        columns.push_back(m_old->design().columnOf(m_old->design().fields[rescued.oldField]));
    }
    if (m_keyColumn)
        columns.push_back(*m_keyColumn);
    return columns;
}

std::vector<Column> Rekeyer::columnsAdded() const {
    std::vector<Column> columns;
    std::ranges::transform(m_rescued, std::back_inserter(columns), &Rescued::column);
    if (m_keyColumn)
        columns.push_back(*m_keyColumn);
    return columns;
}

keys::Value Rekeyer::valueOf(const Input &input, const Row &row, const std::optional<keys::ParsedKey> &parsed) const {
    const keys::Field &field = m_recipe.design().fields[input.field];
    if (field.column == keys::timestampColumn)
        return converted({.number = newestTime(row)}, keys::FieldType::Integer, field.type, 0);
    const keys::Design &design = input.oldField ? m_old->design() : m_recipe.design();
    const keys::Field &stored = design.fields[input.oldField.value_or(input.field)];
    const Cell *cell = input.column ? row.find(input.column->family, *input.column->qualifier) : nullptr;
    std::optional<keys::Value> value;
    if (cell || isWholeKey(field)) {
        const Bytes &bytes = cell ? cell->value : row.key;
        value = keys::valueOfCell(bytes, stored, design.utcOffset);
        if (!value) {
            throw Error(Code::InvalidArgument, "'%1' cannot be read as the field %2. Check its type and 'binary_cell'.",
                        excerpt(bytes), displayBytes(field.name));
        }
    } else if (input.oldField && parsed) {
        value = parsed->values[*input.oldField];
    }
    if (!value) {
        const std::string wanted = displayBytes(input.column.value_or(design.columnOf(stored)).name());
        const auto alike = std::ranges::find(row.cells, keys::simplifiedName(field.name),
                                             [](const Cell &each) { return keys::simplifiedName(each.qualifier); });
        if (alike != row.cells.end() && input.column && !alike->qualifier.empty()) {
            throw Error(Code::InvalidArgument,
                        "It has no cell %1 for the field %2. If %3 is meant, give that as the field's 'column'.",
                        wanted, displayBytes(field.name), displayBytes(alike->family + ':' + alike->qualifier));
        }
        throw Error(Code::InvalidArgument, "It has no cell %1 for the field %2.", wanted, displayBytes(field.name));
    }
    return converted(*value, stored.type, field.type, design.utcOffset);
}

Row Rekeyer::rewrite(const Row &row) const {
    const std::optional<keys::ParsedKey> parsed = m_old ? m_old->parse(row.key) : std::nullopt;
    if (m_old && !parsed)
        throw Error(Code::InvalidArgument, "Its key does not have the shape of the old design.");
    keys::Record record(m_recipe.design().fields.size());
    for (const Input &input : m_inputs)
        record[input.field] = valueOf(input, row, parsed);
    Row result;
    m_recipe.build(record, keys::scramble(crc32c(row.key)), result.key);

    const Timestamp time = newestTime(row);
    for (const Rescued &rescued : m_rescued) {
        const keys::Field &field = m_old->design().fields[rescued.oldField];
        const Column own = m_old->design().columnOf(field);
        const std::optional<keys::Value> &value = parsed->values[rescued.oldField];
        // A key may show only the day of a time, whose cell then has all of it.
        if (!value || (!m_old->holds(rescued.oldField) && row.find(own.family, *own.qualifier)))
            continue;
        const int utcOffset = m_recipe.design().utcOffset;
        Bytes bytes = keys::cellOfValue(converted(*value, field.type, rescued.spelling.type, utcOffset),
                                        rescued.spelling, utcOffset);
        const Cell *there = row.find(rescued.column.family, *rescued.column.qualifier);
        if (!there) {
            result.cells.push_back(
                {rescued.column.family, *rescued.column.qualifier, time, CellType::Put, std::move(bytes)});
        } else if (there->value != bytes &&
                   keys::valueOfCell(there->value, field, m_old->design().utcOffset) != value) {
            throw Error(Code::InvalidArgument,
                        "Its cell %1, where the old key's field %2 would go, holds something else.",
                        displayBytes(rescued.column.name()), displayBytes(field.name));
        }
    }
    if (m_keyColumn && row.find(m_keyColumn->family, *m_keyColumn->qualifier))
        throw Error(Code::InvalidArgument, "It has a cell %1 already, where its old key would go.",
                    displayBytes(m_keyColumn->name()));
    if (m_keyColumn)
        result.cells.push_back({m_keyColumn->family, *m_keyColumn->qualifier, time, CellType::Put, row.key});
    return result;
}

KeyClaims::KeyClaims() : m_database(std::make_unique<sqlite::Database>(m_folder.path() + "/keys.db")) {
    // One transaction that is never committed: pages reach the disk only when the cache is full.
    m_database->execute("PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; PRAGMA cache_size = -65536;"
                        "CREATE TABLE claims(new BLOB PRIMARY KEY, old BLOB) WITHOUT ROWID; BEGIN");
}

KeyClaims::~KeyClaims() = default;

Bytes KeyClaims::claim(const Bytes &newKey, const Bytes &oldKey) {
    const std::lock_guard lock(m_mutex);
    if (sqlite::Rows found = m_database->query("SELECT old FROM claims WHERE new = ?", sqlite::Blob{newKey});
        found.next())
        return found.bytes(0);
    m_database->run("INSERT INTO claims VALUES (?, ?)", sqlite::Blob{newKey}, sqlite::Blob{oldKey});
    return oldKey;
}

} // namespace rl
