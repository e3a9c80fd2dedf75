#include "engine/commands/command.h"
#include "engine/commands/describe.h"
#include "engine/model/numbers.h"
#include "engine/platform/c_library.h"
#include "engine/shell/cell_text.h"
#include "engine/shell/vocabulary.h"

#include <fmt/core.h>

#include <algorithm>
#include <ctime>

namespace rl::shell {
namespace {

/// A table, or with `region` one of its regions.
struct Subject {
    TableName table;
    std::string region;
};

bool isEncodedName(std::string_view name) {
    return name.size() == 32 && name.find_first_not_of("0123456789abcdef") == std::string_view::npos;
}

/// Takes a region's encoded name, or its full name, with or without \xNN.
Subject regionOf(const Request &request, const Value &value) {
    const Bytes name = textOf(value, "REGION");
    const std::size_t comma = name.find(',');
    std::optional<TableName> table;
    if (comma != Bytes::npos)
        table = TableName::parse(unescapeBytes(name.substr(0, comma)));
    for (const RegionLoad &load : request.connection.regionLoads(table, request.call)) {
        if (name == load.region.encodedName || (table && name.ends_with('.' + load.region.encodedName + '.')))
            return {load.region.table, load.region.encodedName};
    }
    throw Error(Code::NotFound, "There is no open region %1. list_regions shows a table's regions.",
                displayBytes(name));
}

Subject subjectOf(const Request &request) {
    const Bytes name = textOf(request[0], "TABLE");
    if (name.find(',') != Bytes::npos || (isEncodedName(name) && !request.stateOf(request.table())))
        return regionOf(request, request[0]);
    return {request.table(), {}};
}

/// Empty for all, which only nil stands for.
Bytes familyOf(const Request &request) {
    Bytes family = textOf(request[1], "FAMILY");
    if (!request[1].isNil())
        validateFamilyName(family);
    return family;
}

Value flush(const Request &request) {
    const Subject subject = subjectOf(request);
    return request.perform(command::Flush{subject.table, subject.region, familyOf(request)});
}

template <bool Major>
Value compact(const Request &request) {
    if (const Bytes type = textOf(request[2], "TYPE"); !type.empty() && type != "NORMAL")
        throw Error(Code::Unsupported, "The compaction type %1 is not supported.", displayBytes(type));
    const Subject subject = subjectOf(request);
    return request.perform(command::Compact{subject.table, subject.region, Major, familyOf(request)});
}

Value compactionState(const Request &request) {
    bool minor = false, major = false;
    for (const RegionLoad &load : request.connection.regionLoads(request.table(), request.call)) {
        major |= load.compactingMajor;
        minor |= load.compactingMinor || (load.compacting && !load.compactingMajor);
    }
    const char *state = major ? (minor ? "MAJOR_AND_MINOR" : "MAJOR") : minor ? "MINOR" : "NONE";
    request.line(state);
    return Value::string(state);
}

Value split(const Request &request) {
    const Subject subject = subjectOf(request);
    return request.perform(command::Split{subject.table, subject.region, textOf(request[1], "KEY")});
}

Value merge(const Request &request) {
    std::vector<Value> names = listOf(request.arguments);
    if (!names.empty() && names.back().kind == Value::Kind::Boolean && names.back().number == 0)
        names.pop_back();
    if (names.size() != 2)
        throw Error(Code::Unsupported, "Give two neighbouring regions. Merging more, or by force, is not supported.");
    const Subject first = regionOf(request, names[0]);
    return request.perform(command::Merge{first.table, first.region, regionOf(request, names[1]).region});
}

Value move(const Request &request) {
    const Subject subject = regionOf(request, request[0]);
    return request.perform(command::Move{subject.table, subject.region, textOf(request[1], "SERVER")});
}

Value balance(const Request &request) {
    bool ran = false;
    request.perform(command::Balance{}, [&] { ran = request.connection.balance(request.call); });
    request.line(ran ? "true" : "false");
    return Value::boolean(ran);
}

Value switchBalancer(const Request &request) {
    const bool on = flagOf(request[0], "SWITCH");
    bool before = false;
    request.perform(command::SwitchBalancer{on}, [&] { before = request.connection.switchBalancer(on, request.call); });
    request.line(fmt::format("Previous balancer state : {}", before));
    return Value::boolean(before);
}

Value balancerEnabled(const Request &request) {
    const bool on = request.connection.status(request.call).balancerOn;
    request.line(on ? "true" : "false");
    return Value::boolean(on);
}

Value getSplits(const Request &request) {
    std::vector<Bytes> keys = regionBorders(request.connection, request.table(), request.call);
    request.line(fmt::format("Total number of splits = {}", keys.size() + 1));
    for (Bytes &key : keys) {
        key = escapeBytes(key);
        request.line(key);
    }
    return Value::strings(keys);
}

Value locateRegion(const Request &request) {
    const Bytes row = unescapeBytes(textOf(request[1], "ROW"));
    const std::vector<RegionInfo> regions = request.connection.regions(request.table(), request.call);
    const auto region = std::ranges::find_if(regions, [&](const RegionInfo &each) { return each.range.contains(row); });
    if (region == regions.end())
        throw Error(Code::NotFound, "No region holds the row %1 just now.", displayBytes(row));
    std::string host = region->server.substr(0, region->server.rfind(','));
    std::ranges::replace(host, ',', ':');
    request.heading("HOST", "REGION");
    request.row(host, regionText({*region}));
    request.footer(1);
    return {};
}

struct RegionColumn {
    std::string_view name;
    std::size_t width;
    bool needsLoad;
    std::string (*text)(const RegionLoad &);
};

constexpr RegionColumn regionColumns[] = {
    {"SERVER_NAME", 12, false, [](const RegionLoad &load) { return load.region.server; }},
    {"REGION_NAME", 12, false, [](const RegionLoad &load) { return escapeBytes(load.region.name()); }},
    {"START_KEY", 10, false, [](const RegionLoad &load) { return escapeBytes(load.region.range.start); }},
    {"END_KEY", 10, false, [](const RegionLoad &load) { return escapeBytes(load.region.range.end); }},
    {"SIZE", 5, true, [](const RegionLoad &load) { return std::to_string(load.storeFileBytes >> 20); }},
    {"REQ", 5, true, [](const RegionLoad &load) { return std::to_string(load.reads + load.writes); }},
    {"LOCALITY", 10, true, [](const RegionLoad &load) { return floatText(load.locality); }},
};

std::vector<RegionColumn> columnsOf(const Value &names) {
    if (listOf(names).empty())
        return {std::begin(regionColumns), std::end(regionColumns)};
    Option known{.keyword = "COLUMNS", .kind = OptionKind::Choice};
    for (const RegionColumn &column : regionColumns)
        known.choices.push_back(column.name);
    std::vector<RegionColumn> columns;
    for (const Value &name : listOf(names)) {
        const std::string wanted = known.normalize(displayBytes(textOf(name, "COLUMNS")));
        columns.push_back(*std::ranges::find(regionColumns, wanted, &RegionColumn::name));
    }
    return columns;
}

double localityLimit(const Options &options) {
    const Bytes text = options.find("LOCALITY_THRESHOLD") ? options.text("LOCALITY_THRESHOLD") : "1";
    const double limit = parseNumber<double>(text).value_or(-1);
    if (!(limit >= 0 && limit <= 1))
        throw Error(Code::InvalidArgument, "LOCALITY_THRESHOLD must be from 0 to 1, not '%1'.", displayBytes(text));
    return limit;
}

std::vector<std::string> listRegionsOptions() {
    return {"SERVER_NAME", "LOCALITY_THRESHOLD"};
}

Value listRegions(const Request &request) {
    const Value byServer{.kind = Value::Kind::Hash, .items = {Value::string("SERVER_NAME"), request[1]}};
    const Options options(request[1].isHash() ? request[1] : byServer);
    options.allow(listRegionsOptions());
    const double limit = localityLimit(options);
    std::vector<RegionColumn> columns = columnsOf(request[2]);
    const TableName table = request.table();
    if (!request.isEnabled(table))
        throw Error(Code::WrongState, "Table %1 must be enabled.", table.toString());

    std::map<std::string, RegionLoad> loads;
    for (const RegionLoad &load : request.connection.regionLoads(table, request.call))
        loads.emplace(load.region.encodedName, load);
    std::vector<std::vector<std::string>> rows;
    for (const RegionInfo &region : request.connection.regions(table, request.call)) {
        const bool reported = loads.contains(region.encodedName);
        RegionLoad &load = loads[region.encodedName];
        load.region = region;
        if (!region.server.starts_with(options.text("SERVER_NAME")) || (reported && load.locality > limit))
            continue;
        auto &row = rows.emplace_back();
        for (RegionColumn &column : columns) {
            row.push_back(reported || !column.needsLoad ? column.text(load) : "");
            column.width = std::max(column.width, row.back().size());
        }
    }

    const auto print = [&](const auto &textAt) {
        std::string line;
        for (std::size_t at = 0; at < columns.size(); ++at)
            line += fmt::format(" {:>{}} |", textAt(at), columns[at].width);
        request.line(line);
    };
    print([&](std::size_t at) { return columns[at].name; });
    print([&](std::size_t at) { return std::string(columns[at].width, '-'); });
    for (const auto &row : rows)
        print([&](std::size_t at) { return row[at]; });
    request.line(fmt::format(" {} rows", rows.size()));
    return {};
}

Value takeSnapshot(const Request &request) {
    Options(request[2]).allow({});
    return request.perform(command::TakeSnapshot{request.table(), textOf(request[1], "SNAPSHOT")});
}

Value cloneSnapshot(const Request &request) {
    Options(request[2]).allow({});
    return request.perform(command::CloneSnapshot{textOf(request[0], "SNAPSHOT"), tableOf(request[1])});
}

SnapshotInfo snapshotOf(const Request &request) {
    const Bytes name = textOf(request[0], "SNAPSHOT");
    for (SnapshotInfo &snapshot : request.connection.snapshots(request.call)) {
        if (snapshot.name == name)
            return std::move(snapshot);
    }
    throw Error(Code::NotFound, "There is no snapshot %1.", displayBytes(name));
}

Value restoreSnapshot(const Request &request) {
    Options(request[1]).allow({});
    const SnapshotInfo snapshot = snapshotOf(request);
    // A table that was dropped comes back, enabled.
    if (!request.stateOf(snapshot.table))
        return request.perform(command::CloneSnapshot{snapshot.name, snapshot.table});
    return request.perform(command::RestoreSnapshot{snapshot.name, snapshot.table});
}

Value deleteSnapshot(const Request &request) {
    return request.perform(command::DeleteSnapshot{textOf(request[0], "SNAPSHOT")});
}

/// Prints those that match both patterns, and returns their names.
std::vector<std::string> printSnapshots(const Request &request, const Value &tables, const Value &snapshots) {
    const NamePattern tablePattern(tables);
    const NamePattern pattern(snapshots);
    const std::vector<SnapshotInfo> all = request.connection.snapshots(request.call);
    request.heading("SNAPSHOT", "TABLE + CREATION TIME");
    std::vector<std::string> names;
    for (const SnapshotInfo &snapshot : all) {
        if (!pattern.matches(snapshot.name) || !tablePattern.matches(snapshot.table.toString()))
            continue;
        const std::tm local = platform::localTime(snapshot.created / 1000).value_or(std::tm());
        char time[64] = "";
        std::strftime(time, sizeof time, "%F %T %z", &local);
        request.row(snapshot.name, fmt::format("{} ({})", snapshot.table.toString(), time));
        names.push_back(snapshot.name);
    }
    return names;
}

template <bool OfTables>
Value listSnapshots(const Request &request) {
    const std::vector<std::string> names =
        printSnapshots(request, OfTables ? request[0] : Value(), request[OfTables ? 1 : 0]);
    request.footer(names.size());
    return Value::strings(names);
}

template <bool OfTables>
Value deleteSnapshots(const Request &request) {
    request.requireQuestions(OfTables ? "delete_table_snapshots" : "delete_all_snapshot",
                             fmt::format("{}('pattern').each {{ |s| delete_snapshot s }}",
                                         OfTables ? "list_table_snapshots" : "list_snapshots"));
    if (request[0].isNil())
        throw Error(Code::InvalidArgument, "PATTERN cannot be nil.");
    const std::vector<std::string> names =
        printSnapshots(request, OfTables ? request[0] : Value(), request[OfTables ? 1 : 0]);
    for (const std::string &name : names)
        request.perform(command::DeleteSnapshot{name});
    request.line(fmt::format("{} snapshots successfully deleted.", names.size()));
    return {};
}

} // namespace

std::span<const Definition> regionCommands() {
    static const Definition commands[] = {
        {"get_splits", "TABLE", getSplits, Text("Lists and returns the keys at which regions start."),
         "get_splits 't1'"},
        {"list_regions", "TABLE [, OPTIONS [, COLUMNS]]", listRegions,
         Text("Lists a table's regions with their size and requests."),
         "list_regions 't1'\nlist_regions 't1', {SERVER_NAME => 'host1', LOCALITY_THRESHOLD => 0.8}\n"
         "list_regions 't1', {}, ['START_KEY', 'REQ']",
         listRegionsOptions},
        {"locate_region", "TABLE, ROW", locateRegion, Text("Shows the region that holds a row."),
         "locate_region 't1', 'r1'"},
        {"flush", "TABLE or REGION [, FAMILY]", flush, Text("Writes MemStores to store files."),
         "flush 't1'\nflush 't1', 'f1'"},
        {"compact", "TABLE or REGION [, FAMILY [, 'NORMAL']]", compact<false>, Text("Merges some store files."),
         "compact 't1'\ncompact 't1', 'f1'"},
        {"major_compact", "TABLE or REGION [, FAMILY [, 'NORMAL']]", compact<true>,
         Text("Rewrites each store as one file, without deleted and expired cells."),
         "major_compact 't1'\nmajor_compact 't1', 'f1'"},
        {"compaction_state", "TABLE", compactionState, Text("Shows and returns NONE, MINOR, MAJOR or MAJOR_AND_MINOR."),
         "compaction_state 't1'"},
        {"split", "TABLE or REGION [, KEY]", split, Text("Splits regions in their middle, or one region at a key."),
         "split 't1'\nsplit 't1', 'm'"},
        {"merge_region", "REGION [, REGION...]", merge, Text("Merges two neighbouring regions."),
         "merge_region 'ENCODED_NAME', 'ENCODED_NAME'"},
        {"move", "REGION [, SERVER]", move, Text("Moves a region to that server, or to one that the master chooses."),
         "move 'ENCODED_NAME', 'host,port,startcode'"},
        {"balancer", "", balance, Text("Evens out the servers' regions, and returns whether the balancer ran."),
         "balancer"},
        {"balance_switch", "SWITCH", switchBalancer,
         Text("Turns the balancer on or off, and returns its state before."),
         "balance_switch false\nbalance_switch true"},
        {"balancer_enabled", "", balancerEnabled, Text("Shows and returns whether the balancer is on."),
         "balancer_enabled"},
    };
    return commands;
}

std::span<const Definition> snapshotCommands() {
    static const Definition commands[] = {
        {"snapshot", "TABLE, SNAPSHOT [, OPTIONS]", takeSnapshot, Text("Takes a snapshot of a table."),
         "snapshot 't1', 's1'"},
        {"list_snapshots", "[PATTERN]", listSnapshots<false>, Text("Lists the snapshots, and returns their names."),
         "list_snapshots"},
        {"list_table_snapshots", "PATTERN [, PATTERN]", listSnapshots<true>,
         Text("Lists the snapshots of the tables that match, and returns their names. The second pattern is for the "
              "snapshots."),
         "list_table_snapshots 't1'"},
        {"clone_snapshot", "SNAPSHOT, NEW_TABLE [, OPTIONS]", cloneSnapshot, Text("Creates a table from a snapshot."),
         "clone_snapshot 's1', 't2'"},
        {"restore_snapshot", "SNAPSHOT [, OPTIONS]", restoreSnapshot,
         Text("Puts a disabled table back as it was. Later writes are lost."), "disable 't1'\nrestore_snapshot 's1'"},
        {"delete_snapshot", "SNAPSHOT", deleteSnapshot, Text("Deletes a snapshot."), "delete_snapshot 's1'"},
        {"delete_all_snapshot", "PATTERN", deleteSnapshots<false>,
         Text("Deletes the snapshots that match. It works in the window only, which asks first."),
         "delete_all_snapshot 's.*'"},
        {"delete_table_snapshots", "PATTERN [, PATTERN]", deleteSnapshots<true>,
         Text("Deletes the snapshots of the tables that match. It works in the window only, which asks first."),
         "delete_table_snapshots 't1', 's.*'"},
    };
    return commands;
}

} // namespace rl::shell
