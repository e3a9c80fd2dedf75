#include "engine/hbase/cluster_scanner.h"

#include "engine/hbase/filter_message.h"
#include "engine/net/waiting.h"

#include <algorithm>

namespace rl::hbase {
namespace {

/// What HBase allows in one reply by default.
constexpr std::size_t maxBatchBytes = 100 << 20;

/// One reply, checked and cut into the pieces of rows that HBase calls results.
struct Page {
    struct Piece {
        std::size_t end; ///< In `cells`.
        bool partial;    ///< Its row may go on.
    };
    pb::ScanReply reply;
    CellBlock block;
    std::vector<CellView> cells;
    std::vector<Piece> pieces;

    std::uint64_t metric(std::string_view name) const {
        for (const auto &figure : reply.metrics().figures()) {
            if (figure.name() == name)
                return static_cast<std::uint64_t>(std::max<std::int64_t>(figure.value(), 0));
        }
        return 0;
    }

    void decode(const std::string &peer) {
        cells.clear();
        pieces.clear();
        CellReader reader(block.bytes, peer);
        const auto endPiece = [&](bool partial) {
            if (cells.size() > (pieces.empty() ? 0 : pieces.back().end))
                pieces.push_back({cells.size(), partial});
        };
        for (int index = 0; index < reply.cells_in_block_size(); ++index) {
            reader.read(reply.cells_in_block(index), cells);
            endPiece(index < reply.partial_size() && reply.partial(index));
        }
        for (const pb::Result &result : reply.results()) {
            reader.read(result, cells);
            endPiece(result.partial());
        }
        reader.finish();
        // Taking a missing flag for "no" would drop the rest of the region.
        if (reply.more() && !reply.has_more_in_region())
            throw brokenReply(peer);
    }
};

class ClusterScanner final : public Scanner {
public:
    ClusterScanner(Locator &locator, TableName table, Scan scan)
        : m_locator(locator), m_table(std::move(table)), m_scan(std::move(scan)) {
        if (m_scan.filter && m_scan.filter->containsAny({Filter::Kind::Page, Filter::Kind::While}))
            m_replay = m_scan;
        if (const auto &after = m_scan.afterColumn; after && m_scan.includeStart && !m_scan.startRow.empty()) {
            m_resumeAfter = {after->family, after->qualifier.value_or(""), 0, CellType::Minimum, {}};
            m_skip = after->qualifier ? Skip::Column : Skip::Family;
        }
    }
    ~ClusterScanner() override { close(); }

    ScanProgress next(CellSink &sink, const Call &call) override {
        call.check();
        if (!m_done) {
            Retries retries(m_locator.session(), call, m_pages > 0 ? Retries::UnderWay : Retries::Usual);
            if (retries.run([&](const Call &now) { return fetch(now); })) {
                readAhead(call);
                deliver(sink);
                advance();
            } else {
                m_done = true;
            }
        }
        if (m_done)
            close();
        return {m_done, m_insideRow && !m_done, m_position};
    }

private:
    /// How much of the start row has been given out already.
    enum class Skip { Nothing, Cell, Column, Family };

    /// False when no key is left between the bounds.
    bool fetch(const Call &call) {
        try {
            if (!m_id && !open(call))
                return false;
            std::optional<OwnReadCounter::Request> own;
            if (m_location->isBrowsedBy(call))
                own.emplace(m_locator.ownReads(), m_location->region, m_scan.filter != nullptr);
            if (!m_pending)
                m_pending = send(call);
            m_page.block = std::exchange(m_pending, nullptr)->wait(m_page.reply, call);
            m_page.decode(m_channel->peer());
            if (own) {
                own->reads = m_page.pieces.size() - std::min(std::exchange(m_toldAhead, 0), m_page.pieces.size());
                own->filteredReads = m_page.metric("ROWS_FILTERED");
                // A last look that finds only filtered rows counts as a read.
                own->reads += own->filteredReads > 0 ? 1 : 0;
            }
            if (!m_page.reply.more() || !m_page.reply.more_in_region())
                m_id.reset(); // The server has closed it.
            else if (!m_id && !m_page.reply.has_scanner())
                throw brokenReply(m_channel->peer());
            else if (!m_id)
                m_id = m_page.reply.scanner();
            ++m_pages;
            return true;
        } catch (const Failure &failure) {
            if (m_location)
                m_locator.blame(*m_location, failure);
            close();
            m_held.reset();
            throw;
        }
    }

    bool open(const Call &call) {
        m_location.reset();
        // hbase:meta has an order of its own, and is one region.
        const bool crossed = m_table != metaTableName() && !m_scan.keyRange();
        const Scan &from = m_replay ? *m_replay : m_scan;
        const bool before = from.reversed && (from.startRow.empty() || !from.includeStart);
        m_location = m_locator.locate(m_table, from.startRow, before ? Locator::Before : Locator::At, call);
        if (crossed)
            return false;
        m_channel = m_locator.session().channel(m_location->server.endpoint, Service::Client, call);
        m_sequence = 0;
        m_skipping = m_skip != Skip::Nothing;
        return true;
    }

    std::unique_ptr<Channel::Pending> send(const Call &call) {
        pb::ScanRequest request;
        if (m_id) {
            request.set_scanner(*m_id);
            request.set_sequence(m_sequence++);
        } else {
            *request.mutable_region() = fullName(m_location->name);
            describe(*request.mutable_scan());
        }
        request.set_most_results(INT32_MAX);
        request.set_takes_partials(true);
        request.set_takes_heartbeats(true);
        if (m_location->isBrowsedBy(call))
            request.set_wants_metrics(true);
        // The server also counts a row of which we have had all or part.
        if (!m_replay && m_scan.limit > 0 && m_scan.limit - m_rows < INT32_MAX)
            request.set_most_rows(static_cast<std::uint32_t>(m_scan.limit - m_rows + (m_skip != Skip::Nothing)));
        return m_channel->send({"Scan", request, m_location->urgent()}, call);
    }

    void describe(pb::ScanRequest::Scan &scan) const {
        encodeSelection(m_scan, scan);
        setFilter(scan, m_scan.filter.get(), m_scan.reversed);
        const Scan &from = m_replay ? *m_replay : m_scan;
        scan.set_start(from.startRow);
        scan.set_stop(m_scan.stopRow);
        // Some releases take two empty bounds, both inclusive, for a get.
        scan.set_include_start(from.includeStart || from.startRow.empty());
        if (scan.include_start() && !from.reversed && fearsPhantomRow(from) && m_table != metaTableName()) {
            scan.set_start(lastKeyBefore(from.startRow));
            scan.set_include_start(false);
        }
        scan.set_include_stop(m_scan.includeStop && !m_scan.stopRow.empty());
        scan.set_reversed(m_scan.reversed);
        scan.set_reply_bytes(std::clamp<std::size_t>(m_scan.batchBytes, 1, maxBatchBytes));
        scan.set_wants_cursor(true);
        if (m_scan.raw) {
            pb::Pair &raw = *scan.add_attributes();
            raw.set_key("_raw_");
            raw.set_value("\xFF");
        }
    }

    /// Lets the server work while the caller does, once the scan has shown itself to be a long one.
    void readAhead(const Call &call) {
        if (!m_id || m_scan.limit > 0 || m_pages < 2)
            return;
        try {
            m_pending = send(Retries(m_locator.session(), call).call());
            // The server counts these rows now, and the caller may be slow to ask for them.
            m_toldAhead = m_location->isBrowsedBy(call) ? m_page.pieces.size() : 0;
            if (m_toldAhead > 0)
                m_locator.ownReads().add(m_location->region, m_toldAhead);
        } catch (const Failure &) {
            --m_sequence; // It was not sent. The next fetch meets the cause again.
        }
    }

    void deliver(CellSink &sink) {
        const std::span<const CellView> cells = m_page.cells;
        const bool regionGoesOn = m_id.has_value();
        m_regionGaveRows |= !cells.empty();
        if (m_held && (!cells.empty() || !regionGoesOn)) {
            std::vector<CellView> views;
            for (const Cell &cell : m_held->cells)
                views.push_back(cell.view(m_held->key));
            give(views, true, sink);
            m_held.reset();
        }
        std::size_t start = 0;
        for (const auto [end, partial] : m_page.pieces) {
            const auto piece = cells.subspan(start, end - start);
            // A row that the reply merely cuts waits for its rest, so that a failure cannot tear it.
            if (partial && regionGoesOn && end == cells.size() && cells.front().row != piece.front().row) {
                m_held = Row{Bytes(piece.front().row), {}};
                std::ranges::transform(piece, std::back_inserter(m_held->cells), Cell::of);
                endRow();
            } else {
                give(piece, partial, sink);
            }
            start = end;
        }
        if (!regionGoesOn)
            endRow();
        if (m_page.reply.has_cursor() && cells.empty())
            m_position = m_page.reply.cursor().row();
        else if (!cells.empty())
            m_position = cells.back().row;
    }

    /// Hands on a piece of a row, and moves the scan's start behind it.
    void give(std::span<const CellView> piece, bool partial, CellSink &sink) {
        const BytesView row = piece.front().row;
        if (m_replay && isBehind(row))
            return;
        if (row != m_scan.startRow)
            endRow();
        if (m_skipping && m_skip != Skip::Nothing) {
            while (!piece.empty() && alreadyGiven(piece.front()))
                piece = piece.subspan(1);
            m_skipping = piece.empty();
        }
        if (!piece.empty() && !m_done) {
            m_rows += m_insideRow ? 0 : 1;
            for (const CellView &cell : piece)
                sink.add(cell, !std::exchange(m_insideRow, true));
            m_scan.startRow = row;
            m_scan.includeStart = true;
            m_skip = m_scan.maxVersions == 1 && !m_scan.raw ? Skip::Column : Skip::Cell;
            m_skipping = false;
            if (const CellView &last = piece.back(); partial)
                m_resumeAfter = {Bytes(last.family), Bytes(last.qualifier), last.timestamp, last.type, {}};
        }
        if (!partial)
            endRow();
    }

    bool isBehind(BytesView row) const {
        if (row == m_scan.startRow)
            return !m_scan.includeStart;
        return !m_scan.startRow.empty() && (row < m_scan.startRow) != m_scan.reversed;
    }

    void endRow() {
        if (m_skip != Skip::Nothing)
            m_scan.includeStart = false;
        m_skip = Skip::Nothing;
        m_insideRow = false;
        m_done |= m_scan.limit > 0 && m_rows >= m_scan.limit;
    }

    bool alreadyGiven(const CellView &cell) const {
        if (cell.family != m_resumeAfter.family || m_skip == Skip::Family)
            return cell.family <= m_resumeAfter.family;
        if (m_skip == Skip::Column)
            return cell.qualifier <= m_resumeAfter.qualifier;
        return compareInFamily(cell, m_resumeAfter.view(cell.row)) <= 0;
    }

    /// At the end of a region, moves the scan's start to its edge.
    void advance() {
        if (m_id || m_done)
            return;
        const KeyRange &range = m_location->region.range;
        const Bytes &edge = m_scan.reversed ? range.start : range.end;
        // A finished filter ends the whole scan when its reply has no rows. That must not depend on where replies end.
        const bool goesOn = std::exchange(m_regionGaveRows, false) && m_scan.filter;
        if (!(m_page.reply.more() || goesOn) || edge.empty()) {
            m_done = true;
            return;
        }
        if (m_replay) {
            m_replay->startRow = edge;
            m_replay->includeStart = !m_scan.reversed;
            if (isBehind(edge))
                return; // The region has split since its rows were first read.
        }
        m_position = m_scan.startRow = edge;
        m_scan.includeStart = !m_scan.reversed;
        m_done = !m_scan.keyRange();
    }

    /// Does not wait. If the request is lost, the scanner's lease runs out.
    void close() {
        m_pending.reset();
        m_toldAhead = 0;
        if (!m_id)
            return;
        pb::ScanRequest request;
        request.set_scanner(*std::exchange(m_id, std::nullopt));
        request.set_most_results(0);
        request.set_close(true);
        try {
            m_channel->send({"Scan", request, m_location->urgent()}, within({}, std::chrono::milliseconds(200)));
        } catch (const Failure &) {
        }
    }

    Locator &m_locator;
    const TableName m_table;
    Scan m_scan; ///< Its start follows what has been given out, so that it can be opened again at any time.
    /// For a filter with a memory of rows: the scan as it entered the region, where a new scanner has to start.
    std::optional<Scan> m_replay;
    bool m_regionGaveRows = false;
    Skip m_skip = Skip::Nothing;
    Cell m_resumeAfter;
    bool m_skipping = false;   ///< The open scanner is still repeating cells of the start row.
    bool m_insideRow = false;  ///< The sink has had a part of the start row.
    std::optional<Row> m_held; ///< Read, and not given out yet.
    std::uint64_t m_rows = 0;
    std::uint64_t m_pages = 0;
    bool m_done = false;
    Bytes m_position;

    LocationPtr m_location;
    std::shared_ptr<Channel> m_channel;
    std::optional<std::uint64_t> m_id;
    std::uint64_t m_sequence = 0;
    std::unique_ptr<Channel::Pending> m_pending;
    std::size_t m_toldAhead = 0; ///< The rows that m_pending was expected to read.
    Page m_page;
};

} // namespace

std::unique_ptr<Scanner> openScanner(Locator &locator, const TableName &table, const Scan &scan) {
    return std::make_unique<ClusterScanner>(locator, table, scan);
}

} // namespace rl::hbase
