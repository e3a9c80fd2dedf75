#include "views/browser/page.h"

#include "engine/model/clock.h"
#include "engine/transfer/field_query.h"
#include "views/browser/history.h"

#include <algorithm>
#include <deque>

namespace rl::browser {
namespace {

constexpr std::size_t batchBytes = 256 << 10;
constexpr std::size_t maxLineWeight = 128 << 10;
constexpr std::size_t maxPageWeight = 2 << 20;
/// A page of large values ends early, so that the first of them show soon.
constexpr std::size_t maxPageTraffic = 32 << 20;
/// A search that takes longer shows the lines that it has found so far.
constexpr std::chrono::milliseconds patience(400);

/// Whether the key belongs to the page, for one who walks from the request's key in that order.
bool isBeyond(BytesView key, const PageRequest &request, bool descending) {
    return request.from.empty() || (key == request.from ? request.includeFrom : (key < request.from) == descending);
}

bool isColumn(const CellView &cell, const Column &column) {
    return cell.qualifier == *column.qualifier && cell.family == column.family;
}

void append(Line &line, const CellView &cell) {
    line.cells.push_back({{Bytes(cell.family), Bytes(cell.qualifier)}, Version::of(cell.timestamp, cell.value)});
    line.weight += sizeof(StoredCell) + cell.qualifier.size() + line.cells.back().current.head.size();
}

/// Gathers lines in the scan's order, and ignores whatever follows a full page.
class LineSink : public CellSink {
public:
    std::deque<Line> lines;
    std::vector<Bytes> passed;
    bool more = false;
    bool full = false;

protected:
    void startLine(Bytes key) {
        m_weight += lines.empty() ? 0 : lines.back().weight;
        const std::size_t weight = sizeof(Line) + key.size();
        lines.push_back({.key = std::move(key), .weight = weight, .readAt = m_started});
    }
    bool hasRoom() const {
        return lines.size() < Page::maxLines && m_weight < maxPageWeight && m_traffic < maxPageTraffic;
    }

    /// Drops the first lines, when the last ones are wanted.
    void makeRoom() {
        for (; lines.size() > 1 && !hasRoom(); more = true) {
            m_weight -= lines.front().weight;
            lines.pop_front();
        }
    }

    std::size_t m_weight = 0;
    std::size_t m_traffic = 0;

private:
    Timestamp m_started = Clock::system()->now();
};

class RowSink final : public LineSink {
public:
    /// For a scan from the query's start. Going down it keeps the first rows after the request's key; going up, the
    /// last ones before it.
    void replay(const PageRequest &request, bool reversed) {
        m_replayed = &request;
        m_reversed = reversed;
    }

    void add(const CellView &cell, bool startsRow) override {
        if (startsRow && !full)
            startRow(cell.row);
        if (full || m_skipping || lines.back().cut)
            return;
        Line &line = lines.back();
        if (!line.cells.empty() && isColumn(cell, line.cells.back().column))
            ++line.cells.back().versions;
        else if (line.cells.size() < Line::maxCells && line.weight < maxLineWeight && m_rowTraffic < maxPageTraffic)
            append(line, cell);
        else
            line.cut = true;
        m_traffic += cell.value.size();
        m_rowTraffic += cell.value.size();
    }

private:
    void startRow(BytesView row) {
        if (m_replayed && m_replayed->direction == Direction::Up) {
            full = !m_replayed->from.empty() && !isBeyond(row, *m_replayed, !m_reversed);
            m_traffic = 0;
            if (!full)
                makeRoom();
        } else {
            m_skipping = m_replayed && !isBeyond(row, *m_replayed, m_reversed);
            more = full = !hasRoom();
        }
        if (!full && !m_skipping)
            startLine(Bytes(row));
        m_rowTraffic = 0;
    }

    const PageRequest *m_replayed = nullptr;
    bool m_reversed = false;
    bool m_skipping = false;
    std::size_t m_rowTraffic = 0;
};

/// Going down it keeps the first cells after the request's key; going up, the last ones before it.
class ColumnSink final : public LineSink {
public:
    explicit ColumnSink(const PageRequest &request) : m_request(request) {}

    void add(const CellView &cell, bool) override {
        if (full)
            return;
        if (!lines.empty() && isColumn(cell, lines.back().cells.back().column)) {
            ++lines.back().cells.back().versions;
            return;
        }
        Bytes key = sortKey(cell.family, cell.qualifier);
        if (m_request.direction == Direction::Down) {
            if (key < m_request.from || (key == m_request.from && !m_request.includeFrom))
                return;
            more = full = !hasRoom();
            m_traffic += cell.value.size();
        } else {
            full = !m_request.from.empty() && key >= m_request.from;
            if (!full)
                makeRoom();
        }
        if (!full) {
            if (m_count++ % Page::maxLines == 0)
                passed.push_back(key);
            startLine(std::move(key));
            append(lines.back(), cell);
        }
    }

private:
    const PageRequest &m_request;
    std::size_t m_count = 0;
};

Page pageOf(LineSink &sink) {
    return {{std::make_move_iterator(sink.lines.begin()), std::make_move_iterator(sink.lines.end())},
            sink.more,
            std::move(sink.passed)};
}

/// Moves the scan's start on to the request's key.
Scan resumed(Scan scan, const PageRequest &request) {
    const bool narrows = scan.reversed ? scan.startRow.empty() || request.from < scan.startRow //
                                       : request.from >= scan.startRow;
    if (!request.from.empty() && narrows) {
        scan.startRow = request.from;
        scan.includeStart = request.includeFrom;
    }
    return scan;
}

/// Lets the history of a deleted cell or row be reached.
void addDeletedColumns(Connection &connection, const TableName &table, const Bytes &row, Page &page, const Call &call) {
    Line line = page.lines.empty() ? Line{.key = row} : std::move(page.lines.front());
    Scan scan = Scan::ofRow(row);
    scan.raw = true;
    scan.maxVersions = allVersions; // As in the history, the server must have no reason to skip a column.
    if (!line.cut) {
        visitCells(connection, table, scan, call, [&](const CellView &cell) {
            Column column{Bytes(cell.family), Bytes(cell.qualifier)};
            if (cell.type == CellType::Put && !line.find(column) &&
                (line.deleted.empty() || line.deleted.back() != column))
                line.deleted.push_back(std::move(column));
            return line.deleted.size() < Line::maxCells;
        });
    }
    page.lines.clear();
    if (!line.cells.empty() || !line.deleted.empty())
        page.lines.push_back(std::move(line));
}

Page readRows(Connection &connection, const TableName &table, const Query &query, const PageRequest &request,
              const Call &call, const Reached &reached) {
    const bool up = request.direction == Direction::Up;
    const bool replays = up ? !query.isReversible() : !query.isDivisible();
    Query walk = query;
    walk.reversed = query.reversed != (up && !replays);
    RowSink sink;
    if (replays)
        sink.replay(request, query.reversed);
    const auto due = std::chrono::steady_clock::now() + patience;
    const auto isSlow = [&] {
        return query.isSelective() && !(up && replays) && !sink.lines.empty() && std::chrono::steady_clock::now() > due;
    };
    bool unsearched = false;
    std::vector<Scan> scans = query.fields ? std::vector{walk.selection()} : walk.scans();
    if (query.fields)
        scans[0].reversed = walk.reversed;
    for (Scan &scan : scans) {
        if (!query.keyList.empty() && !isBeyond(scan.startRow, request, walk.reversed))
            continue;
        if (query.keyList.empty() && !replays)
            scan = resumed(std::move(scan), request);
        scan.batchBytes = batchBytes;
        std::unique_ptr<Scanner> scanner;
        for (ScanProgress progress; !progress.done && !sink.full && scan.keyRange();) {
            if ((unsearched = !progress.insideRow && isSlow()))
                break;
            if (!scanner) {
                scan.limit = replays ? 0 : Page::maxLines + 1 - sink.lines.size();
                scanner =
                    query.fields ? query.fields->scan(connection, table, scan) : connection.scan(table, scan, call);
            }
            const std::size_t before = sink.lines.size();
            progress = scanner->next(sink, call);
            if (reached && !progress.position.empty())
                reached(progress.position);
            // A new scanner steps over the rest of a wide row. One that began in this batch may end in the next.
            if (!replays && progress.insideRow && before == sink.lines.size() && before > 0 && sink.lines.back().cut) {
                scan.startRow = sink.lines.back().key;
                scan.includeStart = false;
                scanner.reset();
            }
        }
        if (sink.full || unsearched)
            break;
    }
    Page page = pageOf(sink);
    page.more |= page.unsearched = unsearched;
    if (walk.reversed != query.reversed)
        std::ranges::reverse(page.lines);
    if (query.isOneKey() && !query.isSelective() && isBeyond(query.keys.start, request, walk.reversed))
        addDeletedColumns(connection, table, query.keys.start, page, call);
    return page;
}

Page readColumns(Connection &connection, const TableName &table, const Query &query, const PageRequest &request,
                 const Call &call) {
    const bool down = request.direction == Direction::Down;
    Scan scan = Scan::ofRow(*query.openRow);
    scan.timeRange = query.time;
    scan.maxVersions = StoredCell::maxCountedVersions;
    scan.batchBytes = batchBytes;
    if (const Bytes &start = down ? request.from : request.lookBackTo; !start.empty()) {
        const Column column = columnOfSortKey(start);
        scan.afterColumn = down && request.includeFrom ? columnJustBefore(column) : column;
    }
    ColumnSink sink(request);
    const auto scanner = connection.scan(table, scan, call);
    while (!sink.full && !scanner->next(sink, call).done) {
    }
    if (!down && !sink.more && !request.lookBackTo.empty())
        return readColumns(connection, table, query, {Direction::Up, request.from}, call);
    return pageOf(sink);
}

} // namespace

const StoredCell *Line::find(const Column &column) const {
    const auto found = std::ranges::lower_bound(cells, column, {}, &StoredCell::column);
    return found != cells.end() && found->column == column ? &*found : nullptr;
}

Page readPage(Connection &connection, const TableName &table, const Query &query, const PageRequest &request,
              const Call &call, const Reached &reached) {
    return query.openRow ? readColumns(connection, table, query, request, call)
                         : readRows(connection, table, query, request, call, reached);
}

} // namespace rl::browser
