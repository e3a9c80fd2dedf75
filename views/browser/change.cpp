#include "views/browser/change.h"

#include "engine/commands/replay.h"
#include "engine/commands/row_pace.h"
#include "engine/model/clock.h"
#include "views/browser/history.h"

#include <algorithm>
#include <map>

namespace rl::browser {
namespace {

using Delete = command::Delete;
using Kind = ChangeResult::Kind;
using Scope = Target::Scope;
using Surprise = ChangeResult::Surprise;

/// What stands under a change's target now.
struct Survey {
    Sight found;
    bool asSeen = false;
    Timestamp newest = 0;
    /// Closes the gap between this read and the write, for the one cell that HBase lets a write depend on.
    std::optional<Condition> condition;
};

Survey surveyCell(Connection &connection, const TableName &table, const Change &change, const Call &call) {
    const Target &target = change.target;
    const bool oneVersion = target.scope == Scope::Version;
    auto cell =
        readCurrent(connection, table, target.address, call, oneVersion ? TimeRange::at(target.version) : TimeRange());
    Survey survey{sightOf(cell)};
    const auto &seen = change.seen.cells;
    survey.asSeen = cell ? !seen.empty() && seen[0].current == survey.found.cells[0].current //
                         : seen.empty() || oneVersion;
    if (!oneVersion) {
        const Column &column = target.address.column;
        survey.condition = {column.family, *column.qualifier, cell ? std::move(cell->value) : Bytes()};
    }
    return survey;
}

Survey surveyRow(Connection &connection, const TableName &table, const Change &change, const Call &call) {
    const Sight &seen = change.seen;
    Scan scan = Scan::ofRow(change.target.address.row);
    if (change.target.scope == Scope::Family)
        scan.columns = {change.target.address.column};
    Survey survey{.asSeen = true};
    bool cut = false;
    visitCells(connection, table, scan, call, [&](const CellView &cell) {
        StoredCell stored{{Bytes(cell.family), Bytes(cell.qualifier)}, Version::of(cell.timestamp, cell.value)};
        const auto known = std::ranges::lower_bound(seen.cells, stored.column, {}, &StoredCell::column);
        if (known != seen.cells.end() && known->column == stored.column ? known->current != stored.current
                                                                        : cell.timestamp > seen.restUpTo.value_or(-1))
            survey.asSeen = false;
        survey.newest = std::max(survey.newest, cell.timestamp);
        if (!survey.condition)
            survey.condition = {Bytes(cell.family), Bytes(cell.qualifier), Bytes(cell.value)};
        cut = survey.found.cells.size() == Line::maxCells;
        if (!cut)
            survey.found.cells.push_back(std::move(stored));
        return true;
    });
    if (cut)
        survey.found.restUpTo = survey.newest;
    return survey;
}

bool isAlreadySo(const Change &change, const Survey &survey) {
    if (!change.value)
        return change.target.scope != Scope::Version && survey.found.cells.empty();
    const bool sameTime =
        change.version.timestamp == latestTimestamp ||
        (!survey.found.cells.empty() && survey.found.cells[0].current.timestamp == change.version.timestamp);
    return !survey.asSeen && sameTime && !survey.found.cells.empty() && survey.condition->value == *change.value;
}

Command commandOf(const Change &change, const TableName &table) {
    const auto &[row, column] = change.target.address;
    if (change.amount)
        return command::Increment{table, row, column.family, *column.qualifier, *change.amount};
    if (change.value)
        return command::Put{table, row, column.family, *column.qualifier, *change.value, change.version.timestamp};
    constexpr Delete::Kind kinds[] = {Delete::Kind::Row, Delete::Kind::Family, Delete::Kind::Column,
                                      Delete::Kind::Version};
    Timestamp upTo = change.target.version;
    for (const StoredCell &cell : change.seen.cells)
        upTo = std::max(upTo, cell.current.timestamp);
    return Delete{table,
                  row,
                  kinds[static_cast<int>(change.target.scope)],
                  column.family,
                  column.qualifier.value_or(""),
                  change.seen.restUpTo ? latestTimestamp : upTo};
}

/// Replaces a marker that would hide every write until its time comes. The scan is raw, since deleting a version can
/// uncover one that reads did not give. Markers come first: HBase drops the deletes that precede a family's.
std::vector<Command> sparingTheFuture(Connection &connection, const Delete &whole, Timestamp now, const Call &call) {
    Scan scan = Scan::ofRow(whole.row);
    if (whole.kind != Delete::Kind::Row)
        scan.columns = {{whole.family, std::nullopt}};
    scan.raw = true;
    scan.maxVersions = allVersions;
    const bool oneColumn = whole.kind == Delete::Kind::Column;
    std::map<Bytes, Timestamp> newestPast;
    std::vector<Command> versions;
    visitCells(connection, whole.table, scan, call, [&](const CellView &cell) {
        if (cell.type != CellType::Put || cell.timestamp > whole.timestamp ||
            (oneColumn && cell.qualifier != whole.qualifier))
            return true;
        if (cell.timestamp > now) {
            versions.emplace_back(Delete{whole.table, whole.row, Delete::Kind::Version, Bytes(cell.family),
                                         Bytes(cell.qualifier), cell.timestamp});
        } else {
            Timestamp &newest = newestPast[Bytes(cell.family)];
            newest = std::max(newest, cell.timestamp);
        }
        return true;
    });
    std::vector<Command> commands;
    commands.reserve(newestPast.size() + versions.size());
    for (const auto &[family, newest] : newestPast)
        commands.emplace_back(Delete{whole.table, whole.row, oneColumn ? whole.kind : Delete::Kind::Family, family,
                                     whole.qualifier, newest});
    commands.insert(commands.end(), versions.begin(), versions.end());
    return commands;
}

/// All in one mutation. False when the condition did not hold.
bool write(Connection &connection, const TableName &table, const std::vector<Command> &commands, const Survey &survey,
           const Call &call) {
    Mutation mutation;
    for (const Command &command : commands) {
        const auto *put = std::get_if<command::Put>(&command);
        Mutation part = put ? put->mutation() : std::get<Delete>(command).mutation();
        mutation.row = std::move(part.row);
        std::ranges::move(part.cells, std::back_inserter(mutation.cells));
    }
    const RowPace pace(table, mutation.row);
    if (survey.condition)
        return connection.checkAndMutate(table, *survey.condition, mutation, call);
    connection.mutate(table, mutation, call);
    return true;
}

Surprise surpriseOf(const Change &change, const Survey &before, const Sight &after) {
    if (!change.value) {
        const bool uncovered = !after.cells.empty() && after.cells[0].current.timestamp < change.target.version;
        return uncovered ? Surprise::OlderUncovered : Surprise::None;
    }
    if (after.cells.empty())
        return Surprise::Invisible;
    const Version &now = after.cells[0].current;
    if (now == Version::of(change.version.timestamp == latestTimestamp ? now.timestamp : change.version.timestamp,
                           *change.value))
        return Surprise::None;
    const Timestamp written =
        change.version.timestamp == latestTimestamp ? Clock::system()->now() : change.version.timestamp;
    const bool unchanged = !before.found.cells.empty() && before.found.cells[0].current == now;
    return unchanged && now.timestamp < written ? Surprise::Invisible : Surprise::NewerVersion;
}

/// Where a replay gives puts new timestamps, a delete by the old one would miss. So `written` has none for a delete
/// of cells that were written while this program ran. `untimed` is from withoutTimestamp(), for one version.
void spellForReplay(const Change &change, std::vector<Command> untimed, ChangeResult &result) {
    result.timed = result.written;
    if (change.value) {
        if (result.surprise == Surprise::None)
            std::get<command::Put>(result.timed.front()).timestamp = result.found.cells.at(0).current.timestamp;
        else if (change.version.timestamp == latestTimestamp)
            result.timed.clear();
        return;
    }
    if (change.target.scope == Scope::Version) {
        if (!untimed.empty())
            result.written = std::move(untimed);
        return;
    }
    for (Command &command : result.written) {
        // Single versions among these lie in the future.
        if (auto &remove = std::get<Delete>(command);
            remove.kind != Delete::Kind::Version && isRecent(remove.timestamp))
            remove.timestamp = latestTimestamp;
    }
}

/// Inside a catch block. A failure to read the cell again does not undo the write.
void noteFailure(ChangeResult &result) {
    if (result.written.empty()) {
        result.error = Error::current();
        result.kind = result.error->code() == Code::OutcomeUnknown ? Kind::Unknown : Kind::Failed;
    }
}

/// Never fails once the server has answered, for a second try would count twice.
ChangeResult increment(Connection &connection, const TableName &table, const Change &change, const Call &call,
                       const Call &reading) {
    const CellAddress &cell = change.target.address;
    ChangeResult result;
    try {
        const RowPace pace(table, cell.row);
        const Row sum = connection.increment(
            table, {cell.row, {{cell.column.family, *cell.column.qualifier, *change.amount}}}, call);
        result.written = change.commands(table);
        result.found = sightOf(readCurrent(connection, table, cell, reading));
        if (result.found.cells.empty() || result.found.cells[0].current.timestamp < sum.cells.at(0).timestamp)
            result.surprise = Surprise::Invisible;
    } catch (...) {
        noteFailure(result);
    }
    return result;
}

} // namespace

Sight sightOf(const std::optional<Cell> &cell) {
    if (!cell)
        return {};
    return {{StoredCell{{cell->family, cell->qualifier}, Version::of(cell->timestamp, cell->value)}}};
}

Change Change::put(CellAddress cell, Bytes value, Sight seen, Timestamp at) {
    Mutation(cell.row).put(cell.column.family, *cell.column.qualifier, value, at).validate();
    Version version = Version::of(at, value);
    return {{std::move(cell)}, std::move(seen), std::make_shared<const Bytes>(std::move(value)), std::move(version)};
}

Change Change::deleteVersion(const CellAddress &cell, const Version &version) {
    return {{cell, Scope::Version, version.timestamp}, {{StoredCell{cell.column, version}}}};
}

std::vector<Command> Change::commands(const TableName &table) const {
    std::vector<Command> all{commandOf(*this, table)};
    if (value || target.scope == Scope::Version)
        return all;
    const Timestamp now = Clock::system()->now();
    for (const StoredCell &cell : seen.cells) {
        if (cell.current.timestamp > now) {
            std::get<Delete>(all.front()).timestamp = latestTimestamp;
            all.push_back(commandOf(deleteVersion({target.address.row, cell.column}, cell.current), table));
        }
    }
    return all;
}

ChangeResult applyChange(Connection &connection, const TableName &table, const Change &change, const Call &call) {
    Call reading = call;
    reading.origin = Origin::Browsing;
    if (change.amount)
        return increment(connection, table, change, call, reading);
    const bool oneCell = change.target.scope >= Scope::Cell;
    const auto look = [&] { return (oneCell ? surveyCell : surveyRow)(connection, table, change, reading); };
    ChangeResult result;
    try {
        const Survey survey = look();
        if (isAlreadySo(change, survey))
            return {Kind::AlreadySo, change.inDoubt ? change.commands(table) : std::vector<Command>()};
        if (!survey.asSeen)
            return {.kind = Kind::Conflict, .found = survey.found};
        std::vector<Command> commands{commandOf(change, table)};
        if (auto *marker = std::get_if<Delete>(&commands.front()); marker && change.target.scope != Scope::Version) {
            if (!oneCell)
                marker->timestamp = survey.newest;
            if (const Timestamp now = Clock::system()->now(); marker->timestamp > now)
                commands = sparingTheFuture(connection, *marker, now, reading);
        }
        std::vector<Command> untimed;
        if (change.target.scope == Scope::Version)
            untimed = withoutTimestamp(std::get<Delete>(commands.front()), connection, call);
        if (commands.empty() || !write(connection, table, commands, survey, call))
            return {.kind = Kind::Conflict, .found = look().found};
        result.written = std::move(commands);
        if (change.value || change.target.scope == Scope::Version) {
            result.found = sightOf(readCurrent(connection, table, change.target.address, reading));
            result.surprise = surpriseOf(change, survey, result.found);
        }
        spellForReplay(change, std::move(untimed), result);
    } catch (...) {
        noteFailure(result);
    }
    return result;
}

} // namespace rl::browser
