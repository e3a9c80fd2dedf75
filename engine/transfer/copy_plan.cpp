#include "engine/transfer/copy_plan.h"

#include "engine/keys/design_file.h"
#include "engine/phoenix/stored_table.h"
#include "engine/settings/table_settings.h"
#include "engine/transfer/command_line.h"
#include "engine/transfer/rekey.h"

#include <algorithm>

namespace rl {
namespace {

std::shared_ptr<const Rekeyer> rekeyerOf(const CopyOptions &options) {
    if (!options.design)
        return nullptr;
    std::optional<keys::Recipe> old = options.oldDesign;
    if (!old && !options.source.settingsPath.empty()) {
        if (const std::string yaml = readAttachedDesign(options.source.settingsPath, options.source.table);
            !yaml.empty())
            old.emplace(keys::parseDesign(yaml, Text("The attached design")));
    }
    return std::make_shared<Rekeyer>(*options.design, std::move(old), options.keyColumn);
}

std::optional<TableDescriptor> describeIfThere(Connection &connection, const TableName &table, const Call &call) {
    try {
        return connection.describeTable(table, call);
    } catch (const Error &error) {
        if (error.code() != Code::NotFound)
            throw;
        return std::nullopt;
    }
}

/// The source's families that are copied, and those that get cells from the old keys.
std::vector<FamilyDescriptor> familiesWritten(const TableDescriptor &source, const RowChoice &choice,
                                              const Rekeyer *rekeyer) {
    TableDescriptor written;
    for (const FamilyDescriptor &family : source.families) {
        if (choice.columns.empty() || std::ranges::count(choice.columns, family.name, &Column::family) > 0)
            written.families.push_back(family);
    }
    for (const Column &column : rekeyer ? rekeyer->columnsAdded() : std::vector<Column>()) {
        if (!written.family(column.family))
            written.families.emplace_back(column.family);
    }
    return written.families;
}

void checkFamilies(const std::vector<FamilyDescriptor> &written, const CopyOptions &options, CopyPlan &plan) {
    for (const FamilyDescriptor &family : written) {
        const std::string name = displayBytes(family.name);
        const FamilyDescriptor *there = plan.schema.table.family(family.name);
        if (!there) {
            throw Error(Code::NotFound,
                        "The target %1 has no family %2. Comparing the schemas shows the alter that adds it.",
                        options.target.table.toString(), name);
        }
        if (there->number("VERSIONS") < std::min<std::int64_t>(family.number("VERSIONS"), options.choice.versions))
            plan.notes.emplace_back("The target's family %1 keeps fewer versions, so older ones will be missing.",
                                    name);
        if (there->number("TTL") < family.number("TTL"))
            plan.notes.emplace_back("The target's family %1 has a shorter TTL, so older cells will be missing.", name);
        if (there->number("REPLICATION_SCOPE") != 0)
            plan.notes.emplace_back("The target's family %1 is replicated, so the rows reach other clusters too.",
                                    name);
    }
}

bool hasRows(Connection &connection, const TableName &table, const KeyRange &keys, const Call &call) {
    const RowSet rows = RowChoice{keys}.keysAlone();
    if (rows.scans.empty())
        return false;
    Scan scan = rows.scans[0];
    scan.limit = 1;
    scan.cacheBlocks = false;
    return !connection.scan(table, scan, call)->readAll(call).empty();
}

} // namespace

Column parseKeyColumn(BytesView name) {
    const Column column = Column::parse(name);
    if (!column.qualifier)
        throw Error(Code::InvalidArgument, "The old key's column (--keep-key) needs the form family:qualifier.");
    validateFamilyName(column.family);
    return column;
}

std::string CopyOptions::commandLine(const std::string &command) const {
    std::vector<std::string> words{command, source.table.toString(), target.table.toString()};
    const auto add = [&](bool wanted, std::initializer_list<std::string> more) {
        if (wanted)
            words.insert(words.end(), more);
    };
    if (target.where != source.where) {
        const std::vector<std::string> to =
            target.where.empty() ? std::vector<std::string>{"--profile", "Local"} : target.where;
        add(true, {"--to" + to.at(0).substr(1), to.at(1)});
    }
    if (command == "compare")
        return rl::commandLine(source.where, words);
    add(design.has_value(), {"--design", designPath});
    add(design && oldDesign, {"--old-design", oldDesignPath});
    add(design && keyColumn, {"--keep-key", listedColumn(keyColumn.value_or(Column()))});
    add(command == "copy" && merges, {"--merge"});
    add(command == "copy" && !keepsSplits, {"--no-splits"});
    add(command == "copy" && !verifies, {"--no-verify"});
    return rl::commandLine(source.where, jobArguments(words, choice, limits));
}

RowChoice CopyPlan::targetChoice() const {
    RowChoice read{.columns = choice.columns, .time = choice.time, .versions = choice.versions};
    if (!rekeyer)
        read.keys = choice.keys;
    else if (!read.columns.empty())
        std::ranges::copy(rekeyer->columnsAdded(), std::back_inserter(read.columns));
    return read.ofData(schema.table);
}

CopyPlan planCopy(Connection &source, Connection &target, const CopyOptions &options, const Call &call) {
    Call browsing = call;
    browsing.origin = Origin::Browsing;
    CopyPlan plan{.rekeyer = rekeyerOf(options)};
    TableDescriptor schema = source.describeTable(options.source.table, browsing);
    if (plan.rekeyer)
        plan.rekeyer->checkSource(schema);
    plan.choice = options.choice.ofData(schema);
    schema.families = familiesWritten(schema, plan.choice, plan.rekeyer.get());
    const std::vector<RegionInfo> regions = source.regions(options.source.table, browsing);
    plan.estimate = estimateWalk(source, options.source.table, options.choice.rows(options.fromKey), browsing);
    plan.borders = splitsWithin(regions, options.choice.keys);
    if (plan.rekeyer)
        plan.notes = plan.rekeyer->explain();

    const std::optional<TableDescriptor> existing = describeIfThere(target, options.target.table, browsing);
    plan.createsTable = !existing;
    if (!existing) {
        // Other keys, or some of the columns, are no longer what SQL has defined.
        if (options.design || !options.choice.columns.empty())
            schema.attributes.erase(std::string(phoenix::definitionAttribute));
        plan.schema = fitSchema(schema, options.target.table, &target);
        if (options.keepsSplits)
            plan.splits = options.design ? options.design->design().splits : SplitPlan{ListedSplits{plan.borders}};
        if (options.design)
            plan.borders = plan.splits.keys();
        return plan;
    }
    // Two profiles may lead to one cluster.
    const std::vector<RegionInfo> targetRegions = target.regions(options.target.table, browsing);
    const bool shareRegion = options.source.isCluster && options.target.isCluster && !regions.empty() &&
                             std::ranges::count(targetRegions, regions[0]) > 0;
    if (shareRegion || (&source == &target && options.source.table == options.target.table)) {
        throw Error(Code::InvalidArgument, "%1 is the source itself. Choose another table or another connection.",
                    options.target.table.toString());
    }
    plan.schema.table = *existing;
    checkFamilies(schema.families, options, plan);
    plan.targetHasRows = hasRows(target, options.target.table, plan.targetChoice().keys, browsing);
    if (options.design)
        plan.borders = splitsWithin(targetRegions);
    return plan;
}

} // namespace rl
