#include "engine/sql/plain_table.h"

#include "engine/keys/design_file.h"
#include "engine/model/likely_type.h"
#include "engine/model/utf8.h"
#include "engine/phoenix/tokens.h"
#include "engine/settings/table_settings.h"

#include <algorithm>

namespace rl::sql {
namespace {

using Form = PlainColumn::Form;
using phoenix::Kind;

/// SQLite takes 2,000, and needs room for a join.
constexpr std::size_t maxSampledColumns = 500;

/// Some rows from the starts of a few regions.
std::vector<Row> sampleRows(Connection &connection, const TableName &table, const Call &call) {
    constexpr std::size_t mostPlaces = 4, sampledRows = 200, batchBytes = 256 << 10;
    const std::vector<RegionInfo> regions = connection.regions(table, call);
    const std::size_t places = std::min(regions.size(), mostPlaces);
    std::vector<Row> rows;
    for (std::size_t place = 0; place < places; ++place) {
        Scan scan;
        scan.startRow = regions[regions.size() * place / places].range.start;
        scan.stopRow = regions[regions.size() * (place + 1) / places - 1].range.end;
        scan.limit = sampledRows / places;
        scan.batchBytes = batchBytes;
        const auto scanner = connection.scan(table, scan, call);
        ScanBatch batch;
        // A cluster's batch ends with its region.
        for (std::size_t before = rows.size();
             !batch.done && !batch.insideRow && rows.size() - before < scan.limit / 2;) {
            batch = scanner->nextBatch(call);
            std::ranges::move(batch.rows, std::back_inserter(rows));
        }
    }
    return rows;
}

ValueSample sampleOf(BytesView value) {
    constexpr std::size_t longest = 256;
    return {wholeCharacters(value, longest), value.size()};
}

PlainColumn columnOf(const Column &cell, ValueType type) {
    constexpr Kind kinds[valueTypeCount] = {Kind::Varchar, Kind::Varbinary, Kind::Varbinary, Kind::Smallint,
                                            Kind::Integer, Kind::Bigint,    Kind::Float,     Kind::Double,
                                            Kind::Decimal, Kind::Boolean,   Kind::Timestamp, Kind::Varchar};
    const Kind kind = kinds[static_cast<int>(type)];
    return {.name = displayBytes(cell.qualifier.value_or(Bytes())),
            .type = {kind},
            .form = kind == Kind::Varchar || kind == Kind::Varbinary ? Form::Raw : Form::Java,
            .cell = cell};
}

using CellTypes = std::map<Column, ValueType>;

CellTypes chosenTypes(const std::string &settingsPath, const TableDescriptor &table) {
    CellTypes types;
    for (const auto &[column, keyword] : readColumnTypes(settingsPath, table.name)) {
        if (const auto type = typeOfKeyword(keyword); type && column.qualifier && table.family(column.family))
            types.emplace(column, *type);
    }
    return types;
}

void addFields(PlainTable &table, const keys::Recipe &recipe, const TableDescriptor &descriptor,
               const CellTypes &chosen) {
    const keys::Design &design = recipe.design();
    for (std::size_t index = 0; index < design.fields.size(); ++index) {
        const keys::Field &field = design.fields[index];
        constexpr Kind kinds[] = {Kind::Varchar, Kind::Bigint, Kind::Timestamp, Kind::Varbinary};
        const Column cell = design.columnOf(field);
        PlainColumn column{.type = {kinds[static_cast<int>(field.type)]}, .form = Form::Field, .field = index};
        if (descriptor.family(cell.family) && !recipe.holds(index))
            column.cell = cell;
        const auto type = chosen.find(cell);
        if (recipe.uses(index))
            column.form = Form::KeyField;
        else if (type != chosen.end() && type->second != ValueType::Text)
            column = columnOf(cell, type->second);
        else if (column.cell && !keys::isNumeric(field.type))
            column.form = Form::Raw;
        column.name = field.name;
        table.columns.push_back(std::move(column));
    }
}

bool isField(const PlainTable &table, const Column &cell) {
    return table.recipe && std::ranges::any_of(table.recipe->design().fields, [&](const keys::Field &field) {
               return table.recipe->design().columnOf(field) == cell;
           });
}

/// A column goes by its qualifier, unless another has that name too.
void addCells(PlainTable &table, const CellTypes &types) {
    const std::size_t first = table.columns.size();
    for (const auto &[cell, type] : types) {
        if (!isField(table, cell))
            table.columns.push_back(columnOf(cell, type));
    }
    std::map<std::string, int> uses{{"", 1}};
    for (const PlainColumn &column : table.columns)
        ++uses[phoenix::upperCase(column.name)];
    for (PlainColumn &column : std::span(table.columns).subspan(first)) {
        if (column.cell && uses[phoenix::upperCase(column.name)] > 1)
            column.name = displayBytes(column.cell->name());
    }
}

void addMentioned(PlainTable &table, const TableDescriptor &descriptor, std::string_view statement) {
    for (const phoenix::Token &token : phoenix::tokenize(statement)) {
        if (token.kind != phoenix::Token::Kind::QuotedName)
            continue;
        const Column cell = Column::parse(unescapeBytes(token.text));
        const auto known = [&](const PlainColumn &column) {
            return column.name == token.text || (column.cell && displayBytes(column.cell->name()) == token.text);
        };
        if (cell.qualifier && descriptor.family(cell.family) && std::ranges::none_of(table.columns, known))
            table.columns.push_back({.name = token.text, .cell = cell, .hidden = true});
    }
}

} // namespace

PlainTable describePlainTable(Connection &connection, const TableName &table, const std::string &settingsPath,
                              std::string_view statement, const Call &call) {
    const TableDescriptor descriptor = connection.describeTable(table, call);
    PlainTable plain{.name = table.toString(), .table = table};
    CellTypes types = chosenTypes(settingsPath, descriptor);
    if (const std::string yaml = readAttachedDesign(settingsPath, table); !yaml.empty())
        plain.recipe.emplace(keys::parseDesign(yaml, Text("The design of %1", plain.name)));

    const std::vector<Row> rows = sampleRows(connection, table, call);
    const bool textKeys = std::ranges::all_of(rows, [](const Row &row) { return readsAsText(row.key); });
    plain.columns.push_back({.name = "rowkey", .type = {textKeys ? Kind::Varchar : Kind::Varbinary}});
    if (plain.recipe) {
        addFields(plain, *plain.recipe, descriptor, types);
        const auto isNamedSo = [](const keys::Field &field) { return phoenix::upperCase(field.name) == "ROWKEY"; };
        if (std::ranges::any_of(plain.recipe->design().fields, isNamedSo))
            plain.columns.front().name = keys::rowKeyColumn;
    }

    std::map<Column, std::vector<ValueSample>> samples;
    for (const Row &row : rows) {
        for (const Cell &cell : row.cells)
            samples[{cell.family, cell.qualifier}].push_back(sampleOf(cell.value));
    }
    for (const auto &[cell, values] : samples) {
        if (types.size() >= maxSampledColumns) {
            plain.warnings.emplace_back(R"(%1 has more than %2 columns. Name one of the others as "family:qualifier".)",
                                        plain.name, maxSampledColumns);
            break;
        }
        types.emplace(cell, likelyType(values));
    }
    addCells(plain, types);
    addMentioned(plain, descriptor, statement);
    return plain;
}

} // namespace rl::sql
