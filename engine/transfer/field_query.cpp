#include "engine/transfer/field_query.h"

#include "engine/keys/part_codec.h"
#include "engine/model/filter.h"
#include "engine/net/waiting.h"

#include <algorithm>
#include <deque>
#include <set>
#include <tuple>
#include <utility>

namespace rl {
namespace {

using Lane = FieldQuery::Lane;
using Lanes = std::optional<std::vector<Lane>>;

constexpr std::size_t lanesAtOnce = 8;
/// Lanes further back in the order than this are not read ahead.
constexpr std::size_t lookAhead = 32;
/// What all lanes together read ahead.
constexpr std::size_t bufferBytes = 8 << 20;
constexpr std::size_t smallestBatch = 4 << 10;
constexpr std::uint64_t fewestRows = 4, mostRows = 1000;

/// Nothing when one bucket's keys lie among another's, or when the pieces are too many.
Lanes cutAtBuckets(const std::vector<KeyRange> &ranges, std::vector<Bytes> prefixes) {
    std::ranges::sort(prefixes);
    const auto nests = [](const Bytes &a, const Bytes &b) { return b.starts_with(a); };
    if (std::ranges::adjacent_find(prefixes, nests) != prefixes.end())
        return std::nullopt;
    std::vector<Lane> lanes;
    for (const KeyRange &range : ranges) {
        auto prefix = std::ranges::lower_bound(prefixes, range.start);
        if (prefix != prefixes.begin() && range.start.starts_with(*std::prev(prefix)))
            --prefix;
        for (; prefix != prefixes.end() && (range.end.empty() || *prefix < range.end); ++prefix) {
            const Bytes end = range.end.starts_with(*prefix) ? range.end : stopKeyForPrefix(*prefix);
            lanes.push_back({{std::max(range.start, *prefix), end}, prefix->size()});
        }
        if (lanes.size() > FieldQuery::maxMergedLanes)
            return std::nullopt;
    }
    return lanes;
}

/// Nothing when a range holds keys with different spreads.
Lanes cutAfter(const std::vector<KeyRange> &ranges, std::size_t spread) {
    std::vector<Lane> lanes;
    for (const KeyRange &range : ranges) {
        const Bytes shared = range.start.substr(0, spread);
        if (shared.size() < spread || (!range.end.starts_with(shared) && range.end != stopKeyForPrefix(shared)))
            return std::nullopt;
        lanes.push_back({range, spread});
    }
    return lanes.size() > FieldQuery::maxMergedLanes ? Lanes() : lanes;
}

Lanes lanesToMerge(const keys::Plan &plan) {
    std::vector<const keys::PartCodec *> spreading;
    Bytes separator;
    std::size_t shortest = 0, longest = 0;
    for (const keys::PartCodec &codec : plan.recipe().codecs()) {
        if (codec.part.showsInput()) {
            if (spreading.size() == 1 && spreading[0]->part.isBucket()) {
                std::vector<Bytes> prefixes = plan.recipe().bucketPrefixes();
                for (Bytes &prefix : prefixes)
                    prefix += separator;
                return cutAtBuckets(plan.ranges(), std::move(prefixes));
            }
            return spreading.empty() || shortest != longest ? std::nullopt : cutAfter(plan.ranges(), shortest);
        }
        if (codec.part.kind != keys::KeyPart::Kind::Literal)
            spreading.push_back(&codec);
        else if (!spreading.empty())
            separator += codec.part.literal;
        shortest += codec.shortest;
        longest += codec.longest;
    }
    return std::nullopt;
}

std::size_t bytesOf(const Row &row) {
    std::size_t bytes = 0;
    for (const Cell &cell : row.cells)
        bytes += Scan::cellOverhead + row.key.size() + cell.qualifier.size() + cell.value.size();
    return bytes;
}

void give(const Row &row, bool startsRow, CellSink &sink) {
    for (const Cell &cell : row.cells)
        sink.add(cell.view(row.key), std::exchange(startsRow, false));
}

/// One lane's rows, read a few at a time. A scan with a limit closes itself, so a server seldom keeps one open.
struct Stream {
    Scan scan;
    Bytes spread;
    std::unique_ptr<Scanner> scanner;
    std::deque<Row> rows;
    std::size_t bytes = 0;
    ScanProgress progress;
    Bytes last; ///< The key that was read last, or that will be read again.
    std::uint64_t counted = 0;
    bool ended = false;
    bool heavy = false; ///< Its rows are read only when it is their turn.

    void startAt(Bytes key, bool included) {
        scan.startRow = std::move(key);
        scan.includeStart = included;
        ended = !scan.keyRange();
        scanner.reset();
    }

    void read(Connection &connection, const TableName &table, const Call &call) {
        if (!scanner) {
            scanner = connection.scan(table, scan, call);
            counted = 0;
        }
        ScanBatch batch = scanner->nextBatch(call);
        for (Row &row : batch.rows) {
            counted += counted == 0 || row.key != last ? 1 : 0;
            last = row.key;
            bytes += bytesOf(row);
            rows.push_back(std::move(row));
        }
        progress = batch;
        if (!batch.done)
            return;
        startAt(last, false);
        ended = ended || counted < scan.limit;
        scan.limit = std::min(2 * scan.limit, mostRows);
    }

    void putBack() {
        last = rows.front().key;
        startAt(last, true);
        rows.clear();
        bytes = 0;
        progress = {};
        heavy = true;
    }
};

class MergingScanner final : public Scanner {
public:
    MergingScanner(const FieldQuery &query, Connection &connection, TableName table, const Scan &like)
        : m_connection(connection), m_table(std::move(table)), m_batchBytes(like.batchBytes),
          m_turns(Order{like.reversed}) {
        const std::size_t atOnce = query.isMerged() ? query.lanes().size() : lookAhead;
        m_streams.resize(query.lanes().size());
        for (std::size_t index = 0; index < m_streams.size(); ++index) {
            Stream &stream = m_streams[index];
            const Lane &lane = query.lanes()[index];
            stream.spread = lane.keys.start.substr(0, lane.spread);
            stream.scan = like;
            stream.scan.batchBytes = std::min(like.batchBytes, std::max(bufferBytes / atOnce, smallestBatch));
            stream.scan.limit = std::clamp<std::uint64_t>(2 * like.limit / m_streams.size(), fewestRows, mostRows);
            place(stream, lane.keys, query.rest(like.startRow), like);
            if (!stream.ended)
                m_turns.insert(turnOf(index));
        }
    }

    ScanProgress next(CellSink &sink, const Call &call) override {
        call.check();
        ScanProgress progress;
        if (!m_turns.empty() && front().rows.empty())
            progress.position = readAhead(call);
        for (std::size_t given = 0; given < m_batchBytes && !m_turns.empty() && !front().rows.empty();) {
            Stream &stream = front();
            const Row row = std::move(stream.rows.front());
            stream.rows.pop_front();
            stream.bytes -= bytesOf(row);
            given += bytesOf(row);
            give(row, row.key != m_given, sink);
            progress.position = m_given = row.key;
            requeue(m_turns.begin());
        }
        progress.done = m_turns.empty();
        if (!progress.done) {
            const Stream &stream = front();
            progress.insideRow = stream.rows.empty() ? stream.progress.insideRow && stream.last == m_given
                                                     : stream.rows.front().key == m_given;
        }
        return progress;
    }

private:
    /// No row of the stream comes before this.
    struct Turn {
        std::optional<Bytes> rest; ///< Nothing for the far end of its spread, where a reversed scan starts.
        std::size_t stream = 0;
    };
    struct Order {
        bool reversed = false;
        bool operator()(const Turn &a, const Turn &b) const {
            if (a.rest.has_value() != b.rest.has_value())
                return !a.rest;
            const auto order = std::tie(a.rest, a.stream) <=> std::tie(b.rest, b.stream);
            return reversed ? order > 0 : order < 0;
        }
    };
    using Turns = std::set<Turn, Order>;

    static void place(Stream &stream, const KeyRange &keys, BytesView rest, const Scan &like) {
        // HBase takes a scan from a key to itself for a get, which its Bloom filters serve.
        const bool oneKey = !keys.start.empty() && keys.end == keyAfter(keys.start);
        const Bytes &high = oneKey ? keys.start : keys.end;
        stream.scan.stopRow = like.reversed ? keys.start : high;
        stream.scan.includeStop = like.reversed || oneKey;
        stream.startAt(like.reversed ? high : keys.start, !like.reversed || oneKey || high.empty());
        if (like.startRow.empty())
            return;
        const Bytes from = stream.spread + Bytes(rest);
        const bool included = from == like.startRow ? like.includeStart : (from < like.startRow) == like.reversed;
        const Bytes &start = stream.scan.startRow;
        if (from == start ? !included : like.reversed ? start.empty() || from < start : from > start)
            stream.startAt(from, included);
    }

    Turn turnOf(std::size_t index) const {
        const Stream &stream = m_streams[index];
        const Bytes &key = !stream.rows.empty()  ? stream.rows.front().key
                           : stream.last.empty() ? stream.scan.startRow
                                                 : stream.last;
        if (stream.scan.reversed && (key.empty() || !key.starts_with(stream.spread)))
            return {std::nullopt, index};
        return {key.substr(stream.spread.size()), index};
    }

    Stream &front() { return m_streams[m_turns.begin()->stream]; }

    void requeue(Turns::iterator turn) {
        const std::size_t index = turn->stream;
        m_turns.erase(turn);
        Stream &stream = m_streams[index];
        if (stream.ended && stream.rows.empty())
            return;
        // A batch holds at least one cell, which may have megabytes. Too many lanes could wait with one.
        const auto placed = m_turns.insert(turnOf(index)).first;
        if (placed != m_turns.begin() && stream.bytes > 4 * std::max(stream.scan.batchBytes, smallestBatch))
            stream.putBack();
    }

    /// Reads the first stream, and others that will soon be needed. Gives how far the first has got.
    Bytes readAhead(const Call &call) {
        std::vector<Turns::iterator> wanted{m_turns.begin()};
        auto turn = std::next(m_turns.begin());
        for (std::size_t seen = 1; turn != m_turns.end() && seen < lookAhead && wanted.size() < lanesAtOnce;
             ++seen, ++turn) {
            if (const Stream &stream = m_streams[turn->stream]; stream.rows.empty() && !stream.heavy)
                wanted.push_back(turn);
        }
        forEachAtOnce(wanted.size(), lanesAtOnce,
                      [&](std::size_t at) { m_streams[wanted[at]->stream].read(m_connection, m_table, call); });
        Bytes position = front().progress.position;
        for (const auto &each : wanted)
            requeue(each);
        return position;
    }

    Connection &m_connection;
    TableName m_table;
    std::size_t m_batchBytes;
    std::vector<Stream> m_streams;
    Turns m_turns;
    Bytes m_given;
};

/// Whether the filter passes a row's cells all or none.
bool keepsRowsWhole(const Filter &filter) {
    using enum Filter::Kind;
    return filter.kind == SingleColumnValue ||
           ((filter.kind == And || filter.kind == Or) && std::ranges::all_of(filter.children, keepsRowsWhole));
}

class MatchingScanner final : public Scanner {
public:
    MatchingScanner(const keys::Plan &plan, Connection &connection, TableName table, const Scan &scan,
                    std::unique_ptr<Scanner> all)
        : m_plan(plan), m_connection(connection), m_table(std::move(table)), m_all(std::move(all)),
          m_seesCells(!scan.filter || keepsRowsWhole(*scan.filter)) {
        m_get.columns = plan.columns();
        m_get.timeRange = scan.timeRange;
    }

    ScanProgress next(CellSink &sink, const Call &call) override {
        const ScanBatch batch = m_all->nextBatch(call);
        for (const Row &row : batch.rows) {
            const bool startsRow = std::exchange(m_get.row, row.key) != row.key;
            if (startsRow) {
                const bool suffices =
                    m_get.columns.empty() || (m_seesCells && !(batch.insideRow && &row == &batch.rows.back()));
                m_keeps = suffices ? m_plan.matches(row)
                                   : m_plan.matches({row.key, m_connection.get(m_table, m_get, call).cells});
            }
            if (m_keeps)
                give(row, startsRow, sink);
        }
        return {batch.done, batch.insideRow && m_keeps, batch.position};
    }

private:
    const keys::Plan &m_plan;
    Connection &m_connection;
    TableName m_table;
    std::unique_ptr<Scanner> m_all;
    bool m_seesCells;
    Get m_get; ///< For the cells that the latest row is judged by.
    bool m_keeps = false;
};

void prepare(Scan &scan, const keys::Plan &plan) {
    if (!scan.columns.empty())
        std::ranges::copy(plan.columns(), std::back_inserter(scan.columns));
    scan.cacheBlocks = scan.cacheBlocks && plan.access() != keys::Access::FullScan;
}

} // namespace

FieldQuery::FieldQuery(keys::Plan plan) : m_plan(std::move(plan)) {
    if (Lanes lanes = lanesToMerge(m_plan)) {
        m_lanes = std::move(*lanes);
        return;
    }
    for (const KeyRange &range : m_plan.ranges())
        m_lanes.push_back({range});
}

bool FieldQuery::isMerged() const {
    return m_lanes.size() > 1 && m_lanes[0].spread > 0;
}

const Lane *FieldQuery::laneBefore(BytesView key) const {
    const auto after = std::ranges::partition_point(m_lanes, [&](const Lane &lane) { return lane.keys.start <= key; });
    return m_lanes.empty() ? nullptr : after == m_lanes.begin() ? &*after : &*std::prev(after);
}

BytesView FieldQuery::rest(BytesView key) const {
    const Lane *lane = laneBefore(key);
    return key.substr(lane ? std::min(lane->spread, key.size()) : 0);
}

bool FieldQuery::isBefore(BytesView a, BytesView b) const {
    return std::pair(rest(a), a) < std::pair(rest(b), b);
}

bool FieldQuery::admits(const Bytes &key) const {
    const Lane *lane = laneBefore(key);
    return lane && lane->keys.contains(key) && (!m_plan.columns().empty() || m_plan.matches({key}));
}

std::unique_ptr<Scanner> FieldQuery::scan(Connection &connection, const TableName &table, Scan scan) const {
    prepare(scan, m_plan);
    return std::make_unique<MatchingScanner>(m_plan, connection, table, scan,
                                             std::make_unique<MergingScanner>(*this, connection, table, scan));
}

std::unique_ptr<Scanner> FieldQuery::matching(Connection &connection, const TableName &table, Scan scan,
                                              const Call &call) const {
    prepare(scan, m_plan);
    return std::make_unique<MatchingScanner>(m_plan, connection, table, scan, connection.scan(table, scan, call));
}

} // namespace rl
