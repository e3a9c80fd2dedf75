#include "engine/commands/replay.h"

#include "engine/model/clock.h"

#include <algorithm>
#include <ranges>

namespace rl {
namespace {

using Delete = command::Delete;
using Kind = Delete::Kind;

constexpr Timestamp clockSkew = 60000;
const Timestamp programStart = Clock::system()->now();

bool isFuture(Timestamp timestamp) {
    return timestamp > Clock::system()->now() + clockSkew;
}

struct Respelling {
    const Delete &remove;
    Connection &connection;
    Call call;
    std::vector<Command> commands;

    std::vector<Cell> read(std::vector<Column> columns, Timestamp from) const {
        Get get(remove.row);
        get.columns = std::move(columns);
        get.timeRange.min = from;
        get.maxVersions = allVersions;
        return connection.get(remove.table, get, call).cells;
    }

    /// Oldest first. No delete without a timestamp has reached those of the future.
    void putAgain(std::span<const Cell> cells) {
        for (const Cell &cell : std::views::reverse(cells)) {
            if (cell.timestamp != remove.timestamp && !isFuture(cell.timestamp))
                commands.emplace_back(command::Put{remove.table, remove.row, cell.family, cell.qualifier, cell.value});
        }
    }

    /// The last of a column's versions is the one to go.
    void removeLast(std::span<const Cell> versions) {
        const Cell &newest = versions.front();
        if (isFuture(newest.timestamp)) {
            // Once deleted, that version could not be put again.
            commands.emplace_back(Delete{remove.table, remove.row, Kind::Column, newest.family, newest.qualifier});
            return putAgain(read({{newest.family, newest.qualifier}}, 0));
        }
        commands.insert(commands.end(), versions.size(),
                        Delete{remove.table, remove.row, Kind::Version, newest.family, newest.qualifier});
        putAgain(versions);
    }

    void spell() {
        std::vector<Column> columns;
        if (remove.kind != Kind::Row)
            columns = {{remove.family, remove.kind <= Kind::Column ? std::optional(remove.qualifier) : std::nullopt}};
        const std::vector<Cell> cells = read(columns, remove.timestamp);
        if (remove.kind != Kind::Version && remove.kind != Kind::FamilyVersion) {
            commands.emplace_back(Delete{remove.table, remove.row, remove.kind, remove.family, remove.qualifier});
            return putAgain(cells);
        }
        for (auto first = cells.begin(), cell = first; cell != cells.end(); ++cell) {
            if (cell->qualifier != first->qualifier)
                first = cell;
            if (cell->timestamp == remove.timestamp)
                removeLast({first, std::next(cell)});
        }
    }
};

} // namespace

bool isRecent(Timestamp timestamp) {
    return timestamp >= programStart - clockSkew && !isFuture(timestamp);
}

std::vector<Command> withoutTimestamp(const Delete &remove, Connection &connection, const Call &call) {
    Respelling respelling{remove, connection, call};
    respelling.call.origin = Origin::Browsing;
    try {
        if (isRecent(remove.timestamp))
            respelling.spell();
    } catch (const Error &) {
        // A user may have the right to write alone. Any other cause fails the delete too.
        return {};
    }
    return std::move(respelling.commands);
}

} // namespace rl
