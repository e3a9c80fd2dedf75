#include "engine/hbase/locator.h"

#include "engine/hbase/cluster_scanner.h"
#include "engine/model/utf8.h"

#include <algorithm>

namespace rl::hbase {
namespace {

/// The row of a region that has split stays for a while, so a look-up may have to read past some.
constexpr std::uint64_t rowsPerLookUp = 8;

bool covers(const KeyRange &range, BytesView key, Locator::Side side) {
    if (side == Locator::At)
        return range.contains(key);
    return key.empty() ? range.end.empty() : range.start < key && (range.end.empty() || key <= range.end);
}

BytesView infoOf(const Row &row, BytesView qualifier) {
    const Cell *cell = row.find("info", qualifier);
    return cell ? BytesView(cell->value) : BytesView();
}

/// Null for a row that is not a live region's.
LocationPtr locationOf(const Row &row) {
    pb::Region region;
    if (!parseMarked(infoOf(row, "regioninfo"), region) || region.split() || region.replica() != 0)
        return nullptr;
    Location location{decode(region), row.key, {}};
    location.region.encodedName = encodedPart(row.key);
    if (const BytesView address = infoOf(row, "server"); !address.empty()) {
        const BytesView startCode = infoOf(row, "serverstartcode");
        location.server = {Endpoint::parse(address, 0),
                           startCode.size() == 8 ? loadBigEndian<std::uint64_t>(startCode.data()) : 0};
        const BytesView state = infoOf(row, "state");
        if (!region.offline() && (state.empty() || state == "OPEN" || state == "SPLITTING" || state == "MERGING"))
            location.region.server = location.server.toString();
    }
    return std::make_shared<const Location>(std::move(location));
}

Scan metaScan(const char *family) {
    Scan scan;
    scan.columns = {{family, std::nullopt}};
    return scan;
}

/// Keeps little in memory, however many regions there are.
void forEachRow(Locator &locator, const Scan &scan, const Call &call, const std::function<void(const Row &)> &visit) {
    const auto scanner = openScanner(locator, metaTableName(), scan);
    RowCollector collector;
    for (ScanProgress progress; !progress.done;) {
        progress = scanner->next(collector, call);
        const auto whole = collector.rows.end() - (progress.insideRow && !collector.rows.empty() ? 1 : 0);
        std::for_each(collector.rows.begin(), whole, visit);
        collector.rows.erase(collector.rows.begin(), whole);
    }
}

} // namespace

Error noSuchTable(const TableName &table) {
    return {Code::NotFound, "There is no table %1.", table.toString()};
}

Error disabledTable(const TableName &table) {
    return {Code::WrongState, "Table %1 is disabled.", table.toString()};
}

LocationPtr Locator::cached(const TableName &table, BytesView key, Side side) const {
    const std::lock_guard lock(m_mutex);
    const auto known = m_tables.find(table);
    if (known == m_tables.end())
        return nullptr;
    const auto &regions = known->second;
    auto after = side == At ? regions.upper_bound(key) : key.empty() ? regions.end() : regions.lower_bound(key);
    return after != regions.begin() && covers((--after)->second->region.range, key, side) ? after->second : nullptr;
}

void Locator::remember(const LocationPtr &location) {
    const KeyRange &range = location->region.range;
    if (!range.end.empty() && range.end <= range.start)
        return;
    const std::lock_guard lock(m_mutex);
    auto &regions = m_tables[location->region.table];
    auto first = regions.lower_bound(range.start);
    if (first != regions.begin() && std::prev(first)->second->region.range.contains(range.start))
        --first;
    regions.erase(first, range.end.empty() ? regions.end() : regions.lower_bound(range.end));
    regions.emplace(range.start, location);
}

void Locator::blame(const Location &location, const Failure &failure) {
    if (failure.remedy == Remedy::Wait || (failure.remedy == Remedy::None && failure.code() != Code::Unreachable))
        return;
    const std::lock_guard lock(m_mutex);
    if (failure.remedy != Remedy::Reconnect) {
        m_tables[location.region.table].erase(location.region.range.start);
        return;
    }
    for (auto &[table, regions] : m_tables)
        std::erase_if(regions,
                      [&](const auto &entry) { return entry.second->server.endpoint == location.server.endpoint; });
}

void Locator::forget(const TableName &table) {
    const std::lock_guard lock(m_mutex);
    m_tables.erase(table);
}

LocationPtr Locator::locate(const TableName &table, BytesView key, Side side, const Call &call) {
    if (LocationPtr known = cached(table, key, side))
        return known;
    try {
        LocationPtr found = lookUp(table, key, side, call);
        remember(found);
        return found;
    } catch (const Error &) {
        // Whatever became of the look-up, the request that it served has not been sent.
        Failure failure = Failure::current();
        failure.mayHaveRun = false;
        throw Failure(failure);
    }
}

LocationPtr Locator::lookUp(const TableName &table, BytesView key, Side side, const Call &call) {
    if (table == metaTableName()) {
        const ServerName server = m_session.findMeta(call);
        return std::make_shared<const Location>(
            Location{{table, {}, 1, "1588230740", server.toString()}, "hbase:meta,,1", server});
    }
    // hbase:meta sorts by table, start key and id in turn. No region's name is longer than a row key may be.
    const std::string name = table.toString();
    const BytesView cut = key.substr(0, maxRowKeyBytes - name.size() - 16);
    Scan scan = metaScan("info");
    scan.reversed = scan.includeStop = true;
    scan.startRow = side == Before && key.empty()
                        ? keyAfter(name)
                        : name + ',' + Bytes(cut) + ',' + Bytes(14, side == Before && cut == key ? '0' : '9');
    scan.stopRow = name + ",,";
    scan.limit = rowsPerLookUp;
    LocationPtr found;
    bool anyRow = false;
    for (bool more = true; more && !found; scan.includeStart = false) {
        const std::vector<Row> rows = openScanner(*this, metaTableName(), scan)->readAll(call);
        more = rows.size() == rowsPerLookUp;
        for (const Row &row : rows) {
            anyRow = true;
            scan.startRow = row.key;
            const LocationPtr location = locationOf(row);
            if (!location || location->region.table != table)
                continue;
            more = false;
            if (!found && covers(location->region.range, key, side))
                found = location;
            else if (!location->region.server.empty())
                remember(location);
        }
    }
    if (found && !found->region.server.empty())
        return found;
    const auto state = states(table, call);
    if (state.empty() && !anyRow)
        throw noSuchTable(table);
    if (!state.empty() && !state.begin()->second)
        throw disabledTable(table);
    // A region that is stuck in transition may still be served.
    if (found && !found->server.endpoint.host.empty())
        return found;
    throw Failure(
        Error(Code::Unreachable, "No server holds the region of table %1 at key '%2'.", name, excerpt(key, 200)),
        Remedy::Wait);
}

CellBlock Locator::ask(const Location &location, std::string_view method, const Message &request, Message &reply,
                       const Call &call, Service service, BytesView cells) {
    try {
        return m_session.channel(location.server.endpoint, service, call)
            ->ask({method, request, location.urgent(), cells}, reply, call);
    } catch (const Failure &failure) {
        blame(location, failure);
        throw;
    }
}

std::vector<LocationPtr> Locator::list(const std::optional<TableName> &table, const Call &call) {
    if (table == metaTableName())
        return {Retries(m_session, call).run([&](const Call &now) { return lookUp(*table, {}, At, now); })};
    Scan scan = metaScan("info");
    if (table) {
        scan.startRow = table->toString() + ",,";
        scan.stopRow = table->toString() + " ,,";
    }
    std::vector<LocationPtr> locations;
    forEachRow(*this, scan, call, [&](const Row &row) {
        const LocationPtr location = locationOf(row);
        if (!location)
            return;
        locations.push_back(location);
        if (table && !location->region.server.empty())
            remember(location);
    });
    return locations;
}

std::map<std::string, bool> Locator::states(const std::optional<TableName> &table, const Call &call) {
    Scan scan = metaScan("table");
    if (table) {
        scan.startRow = scan.stopRow = table->toString();
        scan.includeStop = true;
    }
    std::map<std::string, bool> enabled;
    forEachRow(*this, scan, call, [&](const Row &row) {
        pb::TableState state;
        if (const Cell *cell = row.find("table", "state"); cell && state.ParseFromString(cell->value))
            enabled[row.key] = state.state() == 0;
    });
    return enabled;
}

} // namespace rl::hbase
