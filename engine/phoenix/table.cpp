#include "engine/phoenix/table.h"

#include "engine/phoenix/tokens.h"

#include <algorithm>

namespace rl::phoenix {

SqlName SqlName::of(const TableName &table) {
    if (table.space != "default")
        return {table.space, table.name};
    const std::size_t dot = table.name.find('.');
    return dot == std::string::npos ? SqlName{{}, table.name}
                                    : SqlName{table.name.substr(0, dot), table.name.substr(dot + 1)};
}

std::string SqlName::toSql() const {
    return (schema.empty() ? "" : spellName(schema) + '.') + spellName(name);
}

KeyLayout IndexDef::layout() const {
    KeyLayout made{.saltBuckets = saltBuckets};
    for (const IndexKey &key : keys)
        made.fields.push_back(key.stored);
    return made;
}

KeyLayout TableDef::layout() const {
    KeyLayout made{.saltBuckets = saltBuckets};
    for (const int place : key)
        made.fields.push_back({columns[place].type, columns[place].descending});
    return made;
}

std::vector<Bytes> TableDef::families() const {
    std::vector<Bytes> names;
    for (const ColumnDef &column : columns) {
        if (!column.isKey() && std::ranges::find(names, column.family) == names.end())
            names.push_back(column.family);
    }
    if (names.empty())
        names.push_back(defaultFamily);
    return names;
}

Bytes TableDef::emptyQualifier() const {
    return qualifierBytes == 0 ? "_0" : Bytes(4, '\0');
}

std::optional<int> TableDef::findColumn(std::string_view columnName, BytesView family) const {
    std::vector<int> places;
    for (int place = 0; place < std::ssize(columns); ++place) {
        const ColumnDef &column = columns[place];
        if (column.name != columnName || (!family.empty() && column.family != family))
            continue;
        if (column.isKey() || column.family == defaultFamily)
            return place;
        places.push_back(place);
    }
    if (places.size() > 1) {
        throw Error(Code::InvalidArgument, "Several families have a column %1. Name one, as in %2.%1.",
                    spellName(columnName), spellName(columns[places[0]].family));
    }
    return places.empty() ? std::nullopt : std::optional(places[0]);
}

Bytes numberedQualifier(int number, int bytes) {
    // One and two bytes are signed numbers that count up from their lowest value.
    if (bytes < 4 && number >= (1 << (8 * bytes)))
        throw Error(Code::InvalidArgument, "COLUMN_ENCODED_BYTES = %1 is too small for this many columns.", bytes);
    Bytes qualifier;
    appendBigEndian(qualifier, bytes <= 2 ? number ^ (1 << (8 * bytes - 1)) : number);
    return qualifier.substr(4 - bytes);
}

TableDef indexAsTable(const TableDef &data, const IndexDef &index) {
    TableDef table{.name = index.name,
                   .table = index.table,
                   .saltBuckets = index.saltBuckets,
                   .qualifierBytes = index.emptyQualifier == "_0" ? 0 : std::max(1, data.qualifierBytes),
                   .defaultFamily = index.emptyFamily};
    const auto nameOf = [&](int place) { return data.columns[place].family + ':' + data.columns[place].name; };
    for (const IndexKey &key : index.keys) {
        table.key.push_back(static_cast<int>(table.columns.size()));
        table.columns.push_back({.name = key.column < 0 ? ':' + key.expression : nameOf(key.column),
                                 .type = key.stored.type,
                                 .nullable = key.stored.type.width() == 0,
                                 .descending = key.stored.descending});
    }
    for (const IncludedColumn &included : index.included) {
        ColumnDef column = data.columns[included.column];
        column.name = nameOf(included.column);
        column.family = included.family;
        column.qualifier = included.qualifier;
        table.columns.push_back(std::move(column));
    }
    return table;
}

} // namespace rl::phoenix
