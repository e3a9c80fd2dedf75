#include "engine/transfer/schema_fit.h"

#include "engine/commands/differences.h"
#include "engine/phoenix/stored_table.h"

#include <QRegularExpression>

#include <algorithm>
#include <set>

namespace rl {
namespace {

/// Each back end notes these by itself.
bool isBookkeeping(std::string_view key, std::string_view value) {
    return key == "hbase.store.file-tracker.impl" || key == "IS_META" || key == "IS_ROOT" ||
           (key == "INDEX_BLOCK_ENCODING" && value == "NONE");
}

/// HBase stores "gz" or "TRUE" as it was given.
void tidy(Settings &settings) {
    std::erase_if(settings.attributes, [](const auto &entry) { return isBookkeeping(entry.first, entry.second); });
    for (auto &[keyword, value] : settings.attributes) {
        try {
            if (const Option *option = findOption(settings.options(), keyword))
                value = option->normalize(value);
        } catch (const Error &) { // A value of a later HBase stays as it is.
        }
    }
}

TableDescriptor tidied(TableDescriptor table) {
    tidy(table);
    std::ranges::for_each(table.families, tidy);
    return table;
}

/// Why the setting stays behind, wherever the table goes.
std::optional<Text> whyLocal(const std::string &key, const std::string &value) {
    static const QRegularExpression foreignClass(R"(^(?!org\.apache\.hadoop\.hbase\.)([a-z]\w*\.)+[A-Z][\w$]*$)");
    if (QByteArray::fromStdString(key).toLower().startsWith("coprocessor$") ||
        QString::fromStdString(value).contains(foreignClass))
        return Text("A server that lacks the class cannot open the table.");
    if (key == "REPLICATION_SCOPE" && value != "0")
        return Text("Replication is each cluster's own choice.");
    if (key == "ENCRYPTION" || key == "ENCRYPTION_KEY")
        return Text("Encryption needs the cluster's own keys.");
    if (key == "hbase.rsgroup.name")
        return Text("Groups of servers are each cluster's own.");
    if (key == "READONLY" && value == "true")
        return Text("It would keep the rows out.");
    return std::nullopt;
}

std::string placeOf(const Bytes &family, const std::string &key) {
    return displayBytes(family.empty() ? key : family + ':' + key);
}

void fit(Settings &settings, const Bytes &family, const Connection *target, std::vector<Text> &notes) {
    for (Properties *properties : {&settings.attributes, &settings.configuration}) {
        for (const auto &[key, value] : Properties(*properties)) {
            std::optional<Text> why = whyLocal(key, value);
            if (!why && target && properties == &settings.attributes)
                why = target->whyNotOption(key, value);
            if (why && key == "COMPRESSION") {
                (*properties)[key] = "GZ";
                notes.emplace_back("Family %1 gets COMPRESSION GZ, as %2 is not available.", displayBytes(family),
                                   displayBytes(value));
            } else if (why) {
                properties->erase(key);
                notes.emplace_back("%1 => %2 is not carried over. %3", placeOf(family, key),
                                   key == "ENCRYPTION_KEY" ? "…" : displayBytes(value), *why);
            }
        }
    }
}

void compare(const Settings &source, const Settings &target, const Bytes &family, std::vector<SchemaDifference> &out) {
    const auto present = [](const std::string &value) { return value.empty() ? std::nullopt : std::optional(value); };
    for (const auto &[key, value] : attributeDifferences(target, source))
        out.push_back({family, key, present(value), present(target.get(key))});
    for (const auto &[key, value] : differences(target.configuration, source.configuration)) {
        const auto old = target.configuration.find(key);
        out.push_back({family, key, present(value), present(old == target.configuration.end() ? "" : old->second)});
    }
}

/// A table's columns and indexes are SQL's to change.
void keepSql(const TableDescriptor &before, TableDescriptor &after) {
    for (const std::string_view key : {phoenix::definitionAttribute, phoenix::indexOfAttribute}) {
        after.attributes.erase(std::string(key));
        if (const auto own = before.attributes.find(key); own != before.attributes.end())
            after.attributes.insert(*own);
    }
    std::ranges::copy_if(before.families, std::back_inserter(after.families), holdsLocalIndex);
}

/// Gives `after` the local settings of `before`.
void keepLocal(const Settings &before, Settings &after) {
    for (const auto properties : {&Settings::attributes, &Settings::configuration}) {
        for (const auto &[key, value] : before.*properties) {
            if (whyLocal(key, value))
                (after.*properties)[key] = value;
        }
    }
}

} // namespace

bool holdsLocalIndex(const FamilyDescriptor &family) {
    return family.name.starts_with(phoenix::localFamilyPrefix);
}

FittedSchema fitSchema(TableDescriptor source, const TableName &name, const Connection *target) {
    FittedSchema fitted{tidied(phoenix::withoutIndexes(std::move(source)))};
    fitted.table.name = name;
    fit(fitted.table, {}, target, fitted.notes);
    for (FamilyDescriptor &family : fitted.table.families)
        fit(family, family.name, target, fitted.notes);
    return fitted;
}

void createFitted(Connection &target, FittedSchema &schema, const SplitPlan &splits, std::vector<Command> &done,
                  const Call &call) {
    const auto perform = [&](Command command) {
        run(command, target, call);
        done.push_back(std::move(command));
    };
    const std::string &space = schema.table.name.space;
    if (space != "default" && std::ranges::count(target.namespaces(call), space, &NamespaceDescriptor::name) == 0)
        perform(command::CreateNamespace{{space}});
    try {
        perform(command::CreateTable{schema.table, splits});
    } catch (const Error &error) {
        // The master tries each codec first. How it words a failure depends on the codec.
        FittedSchema plain = schema;
        for (FamilyDescriptor &family : plain.table.families) {
            if (const std::string codec = family.get("COMPRESSION"); codec != "NONE" && codec != "GZ") {
                family.set("COMPRESSION", "GZ");
                plain.notes.emplace_back("Family %1 gets COMPRESSION GZ, as %2 is not available.",
                                         displayBytes(family.name), codec);
            }
        }
        const Code code = error.code();
        if (plain.table == schema.table ||
            (code != Code::Remote && code != Code::InvalidArgument && code != Code::NotFound))
            throw;
        perform(command::CreateTable{plain.table, splits});
        schema = std::move(plain);
    }
}

SchemaComparison compareSchemas(const TableDescriptor &source, const TableDescriptor &target,
                                const Connection &targetConnection) {
    const TableDescriptor from = tidied(source);
    const TableDescriptor to = tidied(target);
    SchemaComparison result{.alter = {to, fitSchema(from, to.name, &targetConnection).table}};
    keepLocal(to, result.alter.after);
    keepSql(to, result.alter.after);
    compare(from, to, {}, result.differences);
    for (const FamilyDescriptor &family : from.families) {
        if (const FamilyDescriptor *other = to.family(family.name)) {
            compare(family, *other, family.name, result.differences);
            keepLocal(*other, *result.alter.after.family(family.name));
        } else {
            result.differences.push_back({family.name, {}, family.name, std::nullopt});
        }
    }
    for (const SchemaDifference &each : result.differences) {
        if (each.setting.empty())
            continue;
        const Settings &after = each.family.empty() ? static_cast<const Settings &>(result.alter.after)
                                                    : *result.alter.after.family(each.family);
        const auto configured = after.configuration.find(each.setting);
        if ((configured == after.configuration.end() ? after.get(each.setting) : configured->second) !=
            each.source.value_or(""))
            result.notes.emplace_back("%1 will still differ: the alter leaves it alone.",
                                      placeOf(each.family, each.setting));
    }
    for (const FamilyDescriptor &family : to.families) {
        const FamilyDescriptor *other = from.family(family.name);
        if (!other) {
            result.differences.push_back({family.name, {}, std::nullopt, family.name});
            if (!holdsLocalIndex(family))
                result.notes.emplace_back("The alter deletes family %1 with its cells.", displayBytes(family.name));
        } else if (other->number("VERSIONS") < family.number("VERSIONS") ||
                   other->number("TTL") < family.number("TTL")) {
            result.notes.emplace_back("After the alter, family %1 keeps less: older cells are lost.",
                                      displayBytes(family.name));
        }
    }
    return result;
}

SchemaComparison compareTables(Connection &source, const TableName &sourceTable, Connection &target,
                               const TableName &targetTable, const Call &call) {
    const TableDescriptor from = source.describeTable(sourceTable, call);
    SchemaComparison comparison = compareSchemas(from, target.describeTable(targetTable, call), target);
    const std::vector<Bytes> splits = splitsWithin(source.regions(sourceTable, call));
    if (const std::vector<Bytes> others = splitsWithin(target.regions(targetTable, call)); others != splits) {
        comparison.notes.emplace_back(
            "The splits differ, which no alter changes. Regions: %1 in the source, %2 in the target.",
            splits.size() + 1, others.size() + 1);
    }
    return comparison;
}

std::vector<Bytes> splitsWithin(const std::vector<RegionInfo> &regions, const KeyRange &range) {
    std::set<Bytes> splits;
    for (const RegionInfo &region : regions) {
        if (region.range.start > range.start && range.contains(region.range.start))
            splits.insert(region.range.start);
    }
    return {splits.begin(), splits.end()};
}

} // namespace rl
