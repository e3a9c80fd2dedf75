#include "engine/formats/row_dump.h"
#include "engine/keys/csv_spellings.h"
#include "engine/keys/recipe.h"
#include "engine/keys/spellings.h"
#include "engine/transfer/mapping.h"

#include <algorithm>

namespace rl {
namespace {

using Role = ColumnTarget::Role;

std::string_view fieldOf(const SourceRecord &record, std::size_t column) {
    return column < record.fields.size() ? record.fields[column] : std::string_view();
}

/// As the exports of Hive and of relational databases write it.
bool meansNull(std::string_view word) {
    return word.empty() || word == "\\N" || word == "NULL" || word == "null";
}

/// Gives the reason when the text is no value of the field.
std::optional<Text> takeField(const keys::Recipe &recipe, const ColumnTarget &target, std::string_view text,
                              bool binary, bool skipEmpty, keys::Record &values, Bytes &cell,
                              std::vector<CellView> &cells) {
    const keys::Design &design = recipe.design();
    const keys::Field &field = design.fields[target.field];
    // As in the lab. A stray space would put the row in another bucket, where no query by fields looks.
    if (target.inKey && !binary)
        text = trimmed(text);
    if (target.inKey && text.empty())
        return Text("The field '%1' is empty, and the key needs it.", displayBytes(field.name));
    if (target.inKey && keys::isRoundedNumber(text)) {
        return Text("In the field '%1': '%2' looks like a long number that a spreadsheet has rounded. Save that column "
                    "as text.",
                    displayBytes(field.name), text);
    }
    if (!target.inKey && (keys::isNumeric(field.type) ? trimmed(text).empty() : skipEmpty && text.empty()))
        return std::nullopt;
    try {
        if (binary && !keys::isNumeric(field.type))
            values[target.field].text = text;
        else if (field.type == keys::FieldType::Time)
            values[target.field].number = keys::readTime(text, design.utcOffset, field.dates).first;
        else
            values[target.field] = keys::parseValue(text, field.type, design.utcOffset);
    } catch (const Error &error) {
        return Text("In the field '%1': %2", displayBytes(field.name), error);
    }
    if (target.writesCell()) {
        cell = keys::cellOfValue(values[target.field], field, design.utcOffset);
        cells.push_back({.family = target.family, .qualifier = target.qualifier, .value = cell});
    }
    return std::nullopt;
}

/// Whether it is so far from HBase's limits that nothing needs checking.
bool isSmall(const MappedRow &row) {
    return row.key.size() <= maxRowKeyBytes && std::ranges::all_of(row.cells, [](const CellView &cell) {
               return cell.qualifier.size() + cell.value.size() < maxCellBytes / 2;
           });
}

} // namespace

Mutation MappedRow::mutation() const {
    Mutation write{Bytes(key)};
    write.cells.reserve(cells.size());
    for (const CellView &cell : cells)
        write.cells.push_back(Cell::of(cell));
    return write;
}

std::optional<Text> RecordMapper::convert(const SourceRecord &record, MappedRow &row) const {
    row.key = {};
    row.cells.clear();
    try {
        if (auto reason = readsRows ? takeRow(record, row) : takeColumns(record, row))
            return reason;
        if (row.key.empty() || !isSmall(row))
            row.mutation().validate();
    } catch (const Error &error) {
        return error.text();
    }
    return std::nullopt;
}

std::map<Column, ValueType> RecordMapper::types() const {
    std::map<Column, ValueType> types;
    for (const ColumnTarget &target : mapping) {
        if (target.role == Role::Cell && target.type)
            types[{target.family, target.qualifier}] = *target.type;
    }
    return types;
}

std::optional<Text> RecordMapper::misfit(const SourceRecord &record) const {
    const std::vector<std::string> &fields = record.fields;
    if (record.fault || grows || fields.size() == mapping.size())
        return record.fault;
    if (fields.size() < mapping.size()) {
        if (fillShort)
            return std::nullopt;
        return Text("It has only %1 of the %2 fields. Complete it, or take missing fields as empty (--fill).",
                    fields.size(), mapping.size());
    }
    const auto isFilled = [](const std::string &field) { return !trimmed(field).empty(); };
    if (fields.size() > widestRecord || std::ranges::any_of(std::span(fields).subspan(mapping.size()), isFilled)) {
        return Text("It has %1 fields instead of %2. A value that holds the separator needs quotes.", fields.size(),
                    mapping.size());
    }
    return std::nullopt;
}

/// Nothing where there is to be no cell.
std::optional<BytesView> RecordMapper::valueOf(const SourceRecord &record, std::size_t column, MappedRow &row) const {
    const ColumnTarget &target = mapping[column];
    const std::string_view field = fieldOf(record, column);
    if (skipEmpty && field.empty())
        return std::nullopt;
    if (!target.type || target.type == ValueType::Text || target.type == ValueType::Json ||
        record.kind(column) == FieldKind::Binary)
        return field;
    if (!isStoredAsText(*target.type) && meansNull(trimmed(field)))
        return std::nullopt;
    try {
        values.read(field, *target.type, target.habits, row.m_values[column]);
    } catch (const Error &error) {
        throw Error(error.code(), "In %1: %2", target.spelling(), error);
    }
    return row.m_values[column];
}

std::optional<Text> RecordMapper::takeColumns(const SourceRecord &record, MappedRow &row) const {
    if (auto reason = misfit(record))
        return reason;
    row.m_values.resize(mapping.size());
    if (recipe)
        row.m_fields.assign(recipe->design().fields.size(), {});
    Timestamp timestamp = latestTimestamp;
    for (std::size_t column = 0; column < mapping.size(); ++column) {
        const ColumnTarget &target = mapping[column];
        const std::string_view field = fieldOf(record, column);
        const FieldKind kind = grows && column >= record.fields.size() ? FieldKind::Null : record.kind(column);
        if (kind == FieldKind::Null && !target.inKey && target.role != Role::Timestamp)
            continue;
        if (target.role == Role::Cell) {
            if (const auto value = valueOf(record, column, row))
                row.cells.push_back({.family = target.family, .qualifier = target.qualifier, .value = *value});
        } else if (target.role == Role::Key) {
            row.key = valueOf(record, column, row).value_or(BytesView());
        } else if (target.role == Role::Field) {
            if (auto reason = takeField(*recipe, target, field, kind == FieldKind::Binary, skipEmpty, row.m_fields,
                                        row.m_values[column], row.cells))
                return reason;
        } else if (target.role == Role::Timestamp) {
            if (trimmed(field).empty())
                return Text("The timestamp is empty.");
            try {
                timestamp = values.readTimestamp(field, target.habits);
            } catch (const Error &error) {
                return Text("In the timestamp: %1", error);
            }
        } else if (target.role == Role::Unnamed && refusals.contains(column)) {
            return refusals.at(column);
        } else if (target.role == Role::Unnamed && !trimmed(field).empty()) {
            return Text("Field %1 has a value, but no name in the header.", column + 1);
        }
    }
    if (row.key.empty() && !recipe)
        return Text("The row key is empty.");
    if (row.cells.empty())
        return Text("All its values are empty, and a row needs at least one cell.");
    if (recipe) {
        recipe->build(row.m_fields, static_cast<std::uint64_t>(record.line), row.m_row.key);
        row.key = row.m_row.key;
    }
    for (CellView &cell : row.cells) {
        cell.row = row.key;
        cell.timestamp = timestamp;
        cell.type = CellType::Put;
    }
    return std::nullopt;
}

std::optional<Text> RecordMapper::takeRow(const SourceRecord &record, MappedRow &row) const {
    row.m_row = readDumpRow(record.fields[0]);
    row.key = row.m_row.key;
    for (const Cell &cell : row.m_row.cells) {
        if (!families.empty() && std::ranges::find(families, cell.family) == families.end())
            return Text("The table has no family %1.", displayBytes(cell.family));
        row.cells.push_back(cell.view(row.key));
    }
    return std::nullopt;
}

} // namespace rl
