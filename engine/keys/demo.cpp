#include "engine/keys/demo.h"

#include "engine/keys/design_file.h"
#include "engine/keys/records.h"

#include <algorithm>

namespace rl::demo {
namespace {

constexpr const char *family = "c";
/// A table with this key in its configuration was made by the demo.
constexpr const char *marker = "regionlens.demo";

bool isFit(Connection &connection, const TableSummary &table, const std::vector<Bytes> &splits, const Call &call) {
    const TableDescriptor descriptor = connection.describeTable(table.name, call);
    if (!descriptor.configuration.contains(marker) || !table.enabled || !descriptor.family(family))
        return false;
    std::vector<Bytes> starts;
    for (const RegionInfo &region : connection.regions(table.name, call))
        starts.push_back(region.range.start);
    return std::ranges::includes(starts, splits);
}

TableName findTable(Connection &connection, const std::string &wanted, const std::vector<Bytes> &splits,
                    std::vector<Command> &creation, const Call &call) {
    const std::vector<TableSummary> existing = connection.tables(call);
    for (int number = 1;; ++number) {
        TableName name{.name = number == 1 ? wanted : wanted + '_' + std::to_string(number)};
        const auto found = std::ranges::find(existing, name, &TableSummary::name);
        if (found == existing.end()) {
            TableDescriptor table(name, {FamilyDescriptor(family)});
            table.configuration[marker] = "true";
            creation.emplace_back(command::CreateTable{std::move(table), {ListedSplits{splits}}});
            return name;
        }
        if (isFit(connection, *found, splits, call))
            return name;
    }
}

keys::Design designOf(bool salted) {
    keys::Design design = keys::parseDesign(R"(
version: 1
fields:
  - {name: time, type: time, generate: clock, from: 2025-03-01, to: 2025-03-13}
  - {name: caller, generate: uniform, from: 5550000000, to: 5550099999}
  - {name: callee, generate: uniform, from: 5550000000, to: 5550099999}
  - {name: seconds, generate: uniform, from: 5, to: 900}
key:
  - {bucket: [caller], buckets: 12, using: murmur3}
  - literal: _
  - {time: time, format: yyyy-MM-dd}
  - {time: time, format: ' HH-mm-ss_'}
  - text: caller
splits: {first: '01', last: '11'}
)");
    design.source.records = callsPerDay * regions;
    if (!salted) {
        design.key.erase(design.key.begin(), design.key.begin() + 2);
        design.splits.way = NumberedSplits{.prefix = "2025-03-", .first = 2, .last = regions, .digits = 2};
    }
    return design;
}

LoadTarget targetOf(const TableName &table, bool salted) {
    const keys::Recipe recipe(designOf(salted));
    const auto records = keys::openRecords(recipe.design(), {}, {});
    return {table, [recipe, records, reader = std::shared_ptr(records->reader())](std::uint64_t index) {
                const keys::Record &record = reader->at(index % records->size);
                Mutation row;
                recipe.build(record, index, row.row);
                for (std::size_t field = 1; field < record.size(); ++field)
                    row.put(family, recipe.design().fields[field].name, record[field].text);
                // Made-up calls are not worth fifty disk syncs a second.
                row.durability = Durability::SyncWal;
                return row;
            }};
}

} // namespace

keys::BuiltKey exampleKey(bool salted) {
    const keys::Recipe recipe(designOf(salted));
    return recipe.explain(keys::openRecords(recipe.design(), {}, {})->reader()->at(callsPerDay * 9 / 2), 0);
}

Tables findTables(Connection &connection, const Call &call) {
    Tables tables;
    tables.byTime = findTable(connection, "calls_by_time", designOf(false).splits.keys(), tables.creation, call);
    tables.salted = findTable(connection, "calls_salted", designOf(true).splits.keys(), tables.creation, call);
    return tables;
}

LoadPlan loadFor(const Tables &tables) {
    return {.targets = {targetOf(tables.byTime, false), targetOf(tables.salted, true)},
            .rowsPerSecond = callsPerSecond,
            .rows = callsPerSecond * runMinutes * 60,
            .readsPerSecond = lookUpsPerSecond};
}

} // namespace rl::demo
