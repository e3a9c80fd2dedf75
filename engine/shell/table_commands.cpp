#include "engine/commands/describe.h"
#include "engine/commands/differences.h"
#include "engine/shell/schema.h"

#include <fmt/core.h>

#include <algorithm>

namespace rl::shell {
namespace {

Value create(const Request &request) {
    request.perform(tableToCreate(request));
    request.line("Created table " + textOf(request[0], "TABLE"));
    return Value::table(request.table().toString());
}

Value cloneSchema(const Request &request) {
    command::CreateTable clone{request.connection.describeTable(request.table(), request.call), {}};
    clone.table.name = tableOf(request[1]);
    if (request[2].isNil() || flagOf(request[2], "KEEP_SPLITS"))
        clone.splits.way = ListedSplits{regionBorders(request.connection, request.table(), request.call)};
    return request.perform(clone);
}

Value alterQuietly(const Request &request) {
    const TableDescriptor before = request.connection.describeTable(request.table(), request.call);
    command::AlterTable change{before, before};
    applyAlterations(request, change.after);
    change.after.validate();
    return request.perform(change, [&] { request.connection.alterTable(change.after, request.call); });
}

/// A connection's alterTable() returns when all open regions have the change.
Value alterStatus(const Request &request) {
    if (request.isEnabled(request.table())) {
        const std::vector<RegionInfo> regions = request.connection.regions(request.table(), request.call);
        const auto open = std::ranges::count_if(regions, [](const RegionInfo &each) { return !each.server.empty(); });
        request.line(fmt::format("{}/{} regions updated.", open, regions.size()));
    } else {
        request.line("All regions updated.");
    }
    request.line("Done.");
    return {};
}

Value alter(const Request &request) {
    alterQuietly(request);
    request.line("Updating all regions with the new schema...");
    return alterStatus(request);
}

void printQuotaState(const Request &request) {
    if (!request.stateOf({"hbase", "quota"}))
        request.line("Quota is disabled");
}

Value describe(const Request &request) {
    const TableDescriptor table = request.connection.describeTable(request.table(), request.call);
    request.line(
        fmt::format("Table {} is {}", table.name.toString(), request.isEnabled(table.name) ? "ENABLED" : "DISABLED"));
    request.line(tableText(table));
    request.line("COLUMN FAMILIES DESCRIPTION");
    // Where long lines wrap, a blank one sets the families apart.
    for (const FamilyDescriptor &family : table.families)
        request.line(familyText(family) + (request.console.width() > 0 ? "\n" : ""));
    request.footer(table.families.size());
    printQuotaState(request);
    return {};
}

/// The names of those that match the first argument, and that are in that state if one is given.
std::vector<std::string> matchingTables(const Request &request, std::optional<bool> enabled = {}) {
    const NamePattern pattern(request[0]);
    std::vector<std::string> names;
    for (const TableSummary &table : request.connection.tables(request.call)) {
        request.call.check();
        if (table.enabled == enabled.value_or(table.enabled) &&
            (pattern.matches(table.name.toString()) || pattern.matches(table.name.space + ':' + table.name.name)))
            names.push_back(table.name.toString());
    }
    return names;
}

Value list(const Request &request) {
    return request.listing("TABLE", matchingTables(request));
}

template <bool Enabled>
Value listInState(const Request &request) {
    return request.listing("TABLE", matchingTables(request, Enabled));
}

template <typename Action>
Value onMatchingTables(const Request &request, std::string_view verb, std::string_view participle) {
    request.requireQuestions(fmt::format("{}_all", verb), fmt::format("list('pattern').each {{ |t| {} t }}", verb));
    if (request[0].isNil())
        throw Error(Code::InvalidArgument, "PATTERN cannot be nil.");
    const std::vector<std::string> names = matchingTables(request);
    for (const std::string &name : names)
        request.line(name);
    for (const std::string &name : names)
        request.perform(Action{TableName::parse(name)});
    request.line(names.empty() ? "No tables matched the regex " + displayBytes(textOf(request[0], "PATTERN"))
                               : fmt::format("{} tables successfully {}", names.size(), participle));
    return {};
}

Value exists(const Request &request) {
    const bool found = request.stateOf(request.table()).has_value();
    request.line(fmt::format("Table {} does {}exist", textOf(request[0], "TABLE"), found ? "" : "not "));
    return Value::boolean(found);
}

template <bool Enabled>
Value isInState(const Request &request) {
    const bool answer = request.isEnabled(request.table()) == Enabled;
    request.line(answer ? "true" : "false");
    return Value::boolean(answer);
}

template <typename Action>
Value onTable(const Request &request) {
    return request.perform(Action{request.table()});
}

template <bool KeepSplits>
Value truncate(const Request &request) {
    const TableName table = request.table();
    const bool enabled = request.isEnabled(table);
    return request.perform(command::TruncateTable{table, KeepSplits}, [&] {
        request.line(fmt::format("Truncating '{}' table (it may take a while):", table.toString()));
        if (enabled) {
            request.line("Disabling table...");
            request.console.flush();
            run(command::DisableTable{table}, request.connection, request.call);
        }
        request.line("Truncating table...");
        request.console.flush();
        request.connection.truncateTable(table, KeepSplits, request.call);
    });
}

Value drop(const Request &request) {
    // Nobody should be asked about what cannot happen.
    if (request.console.asks() && request.isEnabled(request.table()))
        throw Error(Code::WrongState, "Table %1 is enabled. Disable it first.", request.table().toString());
    return onTable<command::DropTable>(request);
}

Value getTable(const Request &request) {
    request.isEnabled(request.table());
    return Value::table(request.table().toString());
}

NamespaceDescriptor namespaceOf(const Request &request) {
    const Bytes name = textOf(request[0], "NAMESPACE");
    for (NamespaceDescriptor &space : request.connection.namespaces(request.call)) {
        if (space.name == name)
            return std::move(space);
    }
    throw Error(Code::NotFound, "There is no namespace %1.", displayBytes(name));
}

Value createNamespace(const Request &request) {
    NamespaceDescriptor space{textOf(request[0], "NAMESPACE")};
    for (const Value &properties : listOf(request.arguments.subspan(1)))
        applyDifferences(propertiesOf(properties, "PROPERTIES"), space.configuration);
    return request.perform(command::CreateNamespace{space});
}

Value alterNamespace(const Request &request) {
    const NamespaceDescriptor before = namespaceOf(request);
    NamespaceDescriptor space = before;
    for (const Value &change : listOf(request.arguments.subspan(1))) {
        Properties properties = propertiesOf(change, "CHANGE");
        const std::string method = properties["METHOD"];
        properties.erase("METHOD");
        if (method == "set")
            applyDifferences(properties, space.configuration);
        else if (method == "unset" && properties.contains("NAME"))
            space.configuration.erase(Options(change).allow({"METHOD", "NAME"}).text("NAME"));
        else
            throw Error(Code::InvalidArgument,
                        "Write {METHOD => 'set', 'key' => 'value'} or {METHOD => 'unset', NAME => 'key'}.");
    }
    return request.perform(command::AlterNamespace{before, space});
}

Value dropNamespace(const Request &request) {
    return request.perform(command::DropNamespace{textOf(request[0], "NAMESPACE")});
}

Value describeNamespace(const Request &request) {
    const NamespaceDescriptor space = namespaceOf(request);
    std::string text = "{NAME => '" + space.name + '\'';
    for (const auto &[key, value] : space.configuration)
        text += fmt::format(", {} => '{}'", displayBytes(key), displayBytes(value));
    request.line("DESCRIPTION\n" + text + '}');
    printQuotaState(request);
    return {};
}

Value listNamespaces(const Request &request) {
    const NamePattern pattern(request[0]);
    std::vector<std::string> names;
    for (const NamespaceDescriptor &space : request.connection.namespaces(request.call)) {
        if (pattern.occursIn(space.name))
            names.push_back(space.name);
    }
    return request.listing("NAMESPACE", names);
}

Value listNamespaceTables(const Request &request) {
    const std::string space = namespaceOf(request).name;
    std::vector<std::string> names;
    for (const TableSummary &table : request.connection.tables(request.call)) {
        if (table.name.space == space)
            names.push_back(table.name.name);
    }
    for (const char *system : {"acl", "labels", "meta", "namespace", "quota", "rsgroup"}) {
        if (space == "hbase" && request.stateOf({space, system}))
            names.emplace_back(system);
    }
    return request.listing("TABLE", names);
}

} // namespace

std::span<const Definition> tableCommands() {
    static const Definition commands[] = {
        {"create", "TABLE, FAMILY [, FAMILY or OPTIONS...]", create,
         Text("Creates a table, and returns a reference to it."),
         "create 't2', 'f1', {NAME => 'f2', VERSIONS => 5, MIN_VERSIONS => 1, TTL => 86400, COMPRESSION => 'GZ'}\n"
         "create 't3', 'f1', SPLITS => ['10', '20', '\\x80']\n"
         "create 't4', 'f1', {NUMREGIONS => 16, SPLITALGO => 'HexStringSplit'}, {MAX_FILESIZE => '2GB'}\n"
         "create 't5', 'f1', SPLITS_FILE => 'splits.txt'",
         createOptions},
        {"alter", "TABLE, CHANGE [, CHANGE...]", alter,
         Text("Adds, changes or deletes families, or sets the table's options."),
         "alter 't1', {NAME => 'f1', VERSIONS => 5, BLOOMFILTER => 'ROW', BLOCKSIZE => 16384, IN_MEMORY => true}\n"
         "alter 't1', 'f3'\n"
         "alter 't1', {NAME => 'f3', METHOD => 'delete'}\n"
         "alter 't1', MAX_FILESIZE => 134217728\n"
         "alter 't1', METHOD => 'table_att_unset', NAME => 'MAX_FILESIZE'",
         alterOptions},
        {"alter_async", "TABLE, CHANGE [, CHANGE...]", alterQuietly, Text("As alter, without the report."),
         "alter_async 't1', {NAME => 'f1', TTL => 'FOREVER'}", alterOptions},
        {"alter_status", "TABLE", alterStatus, Text("Counts the regions that are open with the table's settings."),
         "alter_status 't1'"},
        {"describe", "TABLE", describe, Text("Shows a table's settings and families."), "describe 't1'"},
        {"desc", "TABLE", describe, Text("Short for describe."), "desc 't1'"},
        {"list", "[PATTERN]", list,
         Text("Lists the tables, and returns their names. The pattern is a regular expression."),
         "list\nlist 'ns1:.*'\nlist('t.*').each { |t| count t }"},
        {"list_enabled_tables", "", listInState<true>, Text("Lists the enabled tables, and returns their names."),
         "list_enabled_tables"},
        {"list_disabled_tables", "", listInState<false>, Text("Lists the disabled tables, and returns their names."),
         "list_disabled_tables"},
        {"exists", "TABLE", exists, Text("Says and returns whether the table exists."), "exists 't1'"},
        {"is_enabled", "TABLE", isInState<true>, Text("Says and returns whether the table is enabled."),
         "is_enabled 't1'"},
        {"is_disabled", "TABLE", isInState<false>, Text("Says and returns whether the table is disabled."),
         "is_disabled 't1'"},
        {"enable", "TABLE", onTable<command::EnableTable>, Text("Opens a table for reads and writes."), "enable 't1'"},
        {"disable", "TABLE", onTable<command::DisableTable>, Text("Closes a table. Its data stays."), "disable 't1'"},
        {"drop", "TABLE", drop, Text("Deletes a disabled table with its data."), "disable 't1'\ndrop 't1'"},
        {"enable_all", "PATTERN",
         [](const Request &request) { return onMatchingTables<command::EnableTable>(request, "enable", "enabled"); },
         Text("Enables the tables that match. It works in the window only."), "enable_all 't.*'"},
        {"disable_all", "PATTERN",
         [](const Request &request) { return onMatchingTables<command::DisableTable>(request, "disable", "disabled"); },
         Text("Disables the tables that match. It works in the window only, which asks first."), "disable_all 't.*'"},
        {"drop_all", "PATTERN",
         [](const Request &request) { return onMatchingTables<command::DropTable>(request, "drop", "dropped"); },
         Text("Deletes the disabled tables that match. It works in the window only, which asks first."),
         "disable_all 't.*'\ndrop_all 't.*'"},
        {"truncate", "TABLE", truncate<false>, Text("Empties a table, leaving one region."), "truncate 't1'"},
        {"truncate_preserve", "TABLE", truncate<true>, Text("Empties a table, keeping its splits."),
         "truncate_preserve 't1'"},
        {"clone_table_schema", "TABLE, NEW_TABLE [, KEEP_SPLITS]", cloneSchema,
         Text("Creates an empty table with another's settings and splits."),
         "clone_table_schema 't1', 't2'\nclone_table_schema 't1', 't3', false"},
        {"get_table", "TABLE", getTable, Text("Returns a reference, whose methods are the commands on a table."),
         "t = get_table 't1'\nt.put 'r1', 'f1:q', 'value'\nt.scan LIMIT => 10"},
    };
    return commands;
}

std::span<const Definition> namespaceCommands() {
    static const Definition commands[] = {
        {"create_namespace", "NAMESPACE [, PROPERTIES...]", createNamespace, Text("Creates a namespace."),
         "create_namespace 'ns2'\ncreate_namespace 'ns3', {'owner' => 'billing'}"},
        {"alter_namespace", "NAMESPACE, CHANGE [, CHANGE...]", alterNamespace,
         Text("Sets or removes a namespace's properties."),
         "alter_namespace 'ns1', {METHOD => 'set', 'owner' => 'billing'}\n"
         "alter_namespace 'ns1', {METHOD => 'unset', NAME => 'owner'}"},
        {"describe_namespace", "NAMESPACE", describeNamespace, Text("Shows a namespace's properties."),
         "describe_namespace 'ns1'"},
        {"drop_namespace", "NAMESPACE", dropNamespace, Text("Deletes a namespace that has no tables."),
         "drop_namespace 'ns1'"},
        {"list_namespace", "[PATTERN]", listNamespaces, Text("Lists the namespaces, and returns their names."),
         "list_namespace\nlist_namespace 'ns.*'"},
        {"list_namespace_tables", "NAMESPACE", listNamespaceTables,
         Text("Lists a namespace's tables, and returns their names."), "list_namespace_tables 'ns1'"},
    };
    return commands;
}

} // namespace rl::shell
