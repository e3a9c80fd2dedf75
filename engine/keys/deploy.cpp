#include "engine/keys/deploy.h"

#include "engine/keys/spellings.h"
#include "engine/model/strings.h"

#include <algorithm>

namespace rl::keys {
namespace {

constexpr std::uint64_t largestBatch = 2000;
constexpr std::size_t batchBytes = 4 << 20;

} // namespace

TableName tableNameOf(const Design &design) {
    if (!design.table.empty())
        return TableName::parse(design.table);
    std::string name;
    for (const char character : lowerAscii(design.name)) {
        if ((character >= 'a' && character <= 'z') || (character >= '0' && character <= '9'))
            name += character;
        else if (!name.empty() && !name.ends_with('_'))
            name += '_';
    }
    name.erase(name.find_last_not_of('_') + 1);
    return TableName::parse(name.empty() ? "design" : name);
}

command::CreateTable createCommand(const Design &design, const TableName &table) {
    command::CreateTable create{TableDescriptor(table), design.splits};
    for (const Field &field : design.fields) {
        if (const Bytes family = design.columnOf(field).family; !create.table.family(family))
            create.table.families.emplace_back(family);
    }
    return create;
}

std::vector<std::size_t> fieldsInCells(const Recipe &recipe) {
    std::vector<std::size_t> fields;
    for (std::size_t field = 0; field < recipe.design().fields.size(); ++field) {
        if (!recipe.holds(field))
            fields.push_back(field);
    }
    return fields.empty() ? std::vector<std::size_t>{0} : fields;
}

Mutation rowOf(const Recipe &recipe, const Record &record, std::uint64_t serial) {
    const Design &design = recipe.design();
    Mutation row;
    recipe.build(record, serial, row.row);
    for (const std::size_t index : fieldsInCells(recipe)) {
        const Field &field = design.fields[index];
        Column column = design.columnOf(field);
        row.put(std::move(column.family), std::move(*column.qualifier),
                cellOfValue(record[index], field, design.utcOffset));
    }
    return row;
}

void replay(const Design &design, const Records &records, Connection &connection, const TableName &table,
            const ReplayOptions &options, const Call &call, const Progress &progress) {
    using Steady = std::chrono::steady_clock;
    const Recipe recipe(design);
    const auto reader = records.reader();
    const std::uint64_t rate = options.rowsPerSecond;
    const std::uint64_t batchRows = rate == 0 ? largestBatch : std::clamp<std::uint64_t>(rate / 10, 1, largestBatch);
    Steady::time_point due;
    std::vector<Mutation> rows;
    for (std::uint64_t index = options.from; index < records.size;) {
        call.check();
        if (const auto now = Steady::now(); due > now)
            call.pause(std::chrono::ceil<std::chrono::milliseconds>(due - now));
        rows.clear();
        for (std::size_t bytes = 0; index < records.size && rows.size() < batchRows && bytes < batchBytes; ++index) {
            const Mutation &row = rows.emplace_back(rowOf(recipe, reader->at(index), index));
            for (const Cell &cell : row.cells)
                bytes += row.row.size() + cell.value.size();
        }
        if (rate > 0)
            due = Steady::now() + std::chrono::microseconds(rows.size() * 1'000'000 / rate);
        for (const WriteResult &result : connection.batch(table, rows, call)) {
            if (result.error)
                throw Error(*result.error);
        }
        if (progress)
            progress(index, records.size);
    }
}

std::string splitsFileText(const Design &design) {
    std::string text;
    for (const Bytes &key : design.splits.keys()) {
        // A line of nothing but spaces would be blank, and editors trim them.
        const std::size_t kept = key.find_last_not_of(' ') + 1;
        text += escapeBytes(key.substr(0, kept));
        for (std::size_t space = kept; space < key.size(); ++space)
            text += "\\x20";
        text += '\n';
    }
    return text;
}

} // namespace rl::keys
