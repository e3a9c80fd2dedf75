#include "engine/transfer/row_walk.h"

#include "engine/keys/hashes.h"
#include "engine/model/checksum.h"
#include "engine/phoenix/value.h"
#include "engine/transfer/field_query.h"
#include "engine/transfer/rate_limit.h"

#include <algorithm>
#include <set>
#include <thread>

namespace rl {
namespace {

/// The parts of the scans, by the start key of their region. Only those keys are used for cutting, so that no row is
/// lost while the list of regions has a hole or an overlap.
std::map<Bytes, std::deque<Scan>> cut(const std::vector<Scan> &scans, const std::vector<RegionInfo> &regions) {
    std::set<Bytes> starts{Bytes()};
    for (const RegionInfo &region : regions)
        starts.insert(region.range.start);
    std::map<Bytes, std::deque<Scan>> parts;
    for (const Scan &scan : scans) {
        const std::optional<KeyRange> keys = scan.keyRange();
        if (!keys)
            continue;
        for (auto start = std::prev(starts.upper_bound(keys->start)); start != starts.end();) {
            Scan &part = parts[*start].emplace_back(scan);
            part.startRow = std::max(keys->start, *start);
            part.includeStart = true;
            part.includeStop = part.reversed = false;
            const bool isLast = ++start == starts.end() || (!keys->end.empty() && keys->end <= *start);
            part.stopRow = isLast ? keys->end : *start;
            if (isLast)
                break;
        }
    }
    return parts;
}

class RowSink final : public CellSink {
public:
    struct Rows {
        std::vector<Bytes> keys;
        std::vector<Bytes> values; ///< Of the summand, where a row has one.
    };

    explicit RowSink(const std::optional<Summand> &summand) : m_summand(summand) {}

    void add(const CellView &cell, bool startsRow) override {
        if (startsRow)
            m_rows.emplace_back(cell.row, std::nullopt);
        if (m_summand && cell.qualifier == m_summand->column.qualifier && cell.family == m_summand->column.family)
            m_rows.back().second = cell.value.substr(0, ExactSum::maxValueBytes + 1);
    }

    /// Those beyond `last`. With a summand, a row that may go on stays, so that a stop cannot part it from its value.
    Rows take(const ScanProgress &progress, const Bytes &last, bool reversed) {
        const auto end = m_rows.end() - (m_summand && progress.insideRow && !progress.done && !m_rows.empty() ? 1 : 0);
        Rows taken;
        for (auto &[key, value] : std::span(m_rows.begin(), end)) {
            if (!last.empty() && (reversed ? key >= last : key <= last))
                continue;
            taken.keys.push_back(std::move(key));
            if (value)
                taken.values.push_back(std::move(*value));
        }
        m_rows.erase(m_rows.begin(), end);
        return taken;
    }

private:
    const std::optional<Summand> &m_summand;
    std::vector<std::pair<Bytes, std::optional<Bytes>>> m_rows;
};

/// Gathers the cells of the rows that a set keeps.
class CellGatherer final : public CellSink {
public:
    /// Passes over the rows up to `last`.
    CellGatherer(const RowSet &set, Bytes last) : m_set(set), m_skipped(std::move(last)) {}

    void add(const CellView &cell, bool startsRow) override {
        if (startsRow) {
            ++m_rowsRead;
            m_openBytes = 0;
            m_wanted = cell.row > m_skipped && isInShare(cell.row);
            if (m_wanted)
                m_rows.push_back({Bytes(cell.row)});
        }
        const std::size_t bytes = Scan::cellOverhead + cell.qualifier.size() + cell.value.size();
        m_bytesRead += bytes;
        const auto names = [&](const Column &column) {
            return column.family == cell.family && (!column.qualifier || column.qualifier == cell.qualifier);
        };
        if (!m_wanted || (!m_set.kept.empty() && std::ranges::none_of(m_set.kept, names)))
            return;
        m_rows.back().cells.push_back(Cell::of(cell));
        m_openBytes += bytes;
    }

    std::vector<Row> takeWhole(const ScanProgress &progress) {
        std::vector<Row> whole = std::exchange(m_rows, {});
        if (progress.insideRow && !progress.done && m_wanted && !whole.empty()) {
            m_rows.push_back(std::move(whole.back()));
            whole.pop_back();
        }
        return whole;
    }

    /// Of the row that goes on, once that has grown too large. One cell stays, so that another part follows.
    std::optional<Row> takePart() {
        constexpr std::size_t hugeRowBytes = 2 << 20;
        if (m_rows.empty() || m_openBytes < hugeRowBytes || m_rows[0].cells.size() < 2)
            return std::nullopt;
        m_openBytes = 0;
        Row part{m_rows[0].key, std::exchange(m_rows[0].cells, {})};
        m_rows[0].cells.push_back(std::move(part.cells.back()));
        part.cells.pop_back();
        return part;
    }

    std::size_t takeCost() {
        constexpr std::size_t bytesOfRow = 10 << 10;
        return std::max(std::exchange(m_rowsRead, 0), std::exchange(m_bytesRead, 0) / bytesOfRow);
    }

private:
    bool isInShare(BytesView key) const {
        return m_set.share >= 1 || static_cast<double>(keys::scramble(crc32c(key)) >> 11) < m_set.share * 0x1p53;
    }

    const RowSet &m_set;
    Bytes m_skipped;
    std::vector<Row> m_rows;
    bool m_wanted = false;
    std::size_t m_openBytes = 0;
    std::size_t m_rowsRead = 0;
    std::size_t m_bytesRead = 0;
};

} // namespace

bool Summand::addTo(ExactSum &sum, BytesView value) const {
    if (!sqlType)
        return sum.add(value, type);
    try {
        const phoenix::Value decoded = phoenix::decode(value, *sqlType);
        const std::string text = phoenix::formatValue(decoded, *sqlType);
        const auto number = sqlType->isNumber() ? phoenix::Decimal::parse(text) : std::nullopt;
        return sum.add(number ? number->text() : text, ValueType::Text);
    } catch (const Error &) {
        return false;
    }
}

WalkEstimate estimateWalk(Connection &connection, const TableName &table, const RowSet &rows, const Call &call) {
    const auto parts = cut(rows.scans, connection.regions(table, call));
    WalkEstimate estimate{std::ssize(parts)};
    try {
        for (const RegionLoad &load : connection.regionLoads(table, call)) {
            const bool touched = parts.contains(load.region.range.start);
            estimate.bytes = estimate.bytes.value_or(0) + (touched ? load.storeFileBytes + load.memStoreBytes : 0);
        }
    } catch (const Error &error) {
        if (error.code() != Code::Denied)
            throw;
    }
    return estimate;
}

void RowWalk::plan(Connection &connection, const Call &call) {
    auto parts = cut(m_rows.scans, connection.regions(m_table, call));
    m_progress.regions = std::ssize(parts);
    if (!m_rows.divisible && !parts.empty()) {
        m_pieces.push_back({{m_rows.scans.begin(), m_rows.scans.end()}, {}, m_progress.regions});
        return;
    }
    for (auto &[start, scans] : parts)
        m_pieces.push_back({std::move(scans)});
}

void RowWalk::run(Connection &connection, const WalkLimits &limits, const Call &call, const Observer &observe,
                  const Visitor &visit) {
    drive(connection, limits, call, observe, [&](Piece &piece, Scan &scan) -> Stepper {
        scan.maxVersions = 1;
        return [&, sink = RowSink(m_summand), reversed = scan.reversed](Scanner &scanner, const Call &now) mutable {
            const ScanProgress progress = scanner.next(sink, now);
            auto [keys, values] = sink.take(progress, piece.last, reversed);
            if (!keys.empty()) {
                if (visit)
                    visit(keys);
                piece.last = keys.back();
            }
            return Step{progress.done, std::ssize(keys), keys.size(), std::move(values)};
        };
    });
}

void RowWalk::read(Connection &connection, const WalkLimits &limits, const Call &call, const Observer &observe,
                   const Reader &reader) {
    drive(connection, limits, call, observe, [&](Piece &piece, Scan &scan) -> Stepper {
        const std::int64_t quota = m_rows.rowsPerRegion > 0 ? m_rows.rowsPerRegion : INT64_MAX;
        if (m_rows.rowsPerRegion > 0 && m_rows.share >= 1 && !m_rows.fields && m_rows.divisible)
            scan.limit = std::max<std::int64_t>(quota - piece.rows, 1);
        return [&, quota, cells = CellGatherer(m_rows, piece.last)](Scanner &scanner, const Call &now) mutable {
            const ScanProgress progress = scanner.next(cells, now);
            RowBatch batch{static_cast<std::size_t>(&piece - m_pieces.data()), cells.takeWhole(progress)};
            const bool full = std::ssize(batch.rows) >= quota - piece.rows;
            if (full)
                batch.rows.resize(quota - piece.rows);
            const Step step{progress.done || full, std::ssize(batch.rows), cells.takeCost()};
            batch.endsTask = full || (progress.done && piece.scans.size() == 1);
            const Bytes last = batch.rows.empty() ? piece.last : batch.rows.back().key;
            if (!batch.rows.empty() || batch.endsTask)
                reader(batch, now);
            piece.last = last;
            if (full)
                piece.scans.resize(1);
            // In a step of its own, so that its failure cannot keep the rows before it from being counted.
            if (std::optional<Row> part = step.rows == 0 && !step.done ? cells.takePart() : std::nullopt) {
                RowBatch partial{.task = batch.task, .goesOn = true};
                partial.rows.push_back(std::move(*part));
                reader(partial, now);
            }
            return step;
        };
    });
}

RowWalk::Frontier RowWalk::frontier() const {
    Frontier frontier;
    for (const Piece &piece : m_pieces) {
        if (piece.scans.empty()) {
            frontier.rows += piece.rows;
            continue;
        }
        if (!m_rows.divisible)
            break;
        // A region's sample is counted from its start.
        if (m_rows.rowsPerRegion > 0 || piece.last.empty())
            return {piece.scans.front().startRow, frontier.rows + (m_rows.rowsPerRegion > 0 ? 0 : piece.rows)};
        return {keyAfter(piece.last), frontier.rows + piece.rows};
    }
    return {};
}

void RowWalk::drive(Connection &connection, const WalkLimits &limits, const Call &call, const Observer &observe,
                    const std::function<Stepper(Piece &, Scan &)> &begin) {
    if (m_pieces.empty())
        plan(connection, call);

    std::stop_source stop;
    const std::stop_callback forward(call.stop, [&] { stop.request_stop(); });
    Call shared = call;
    shared.stop = stop.get_token();
    std::mutex mutex;
    std::size_t next = 0;
    std::optional<Error> failure;
    RateLimit rate(static_cast<std::uint64_t>(limits.rowsPerSecond));

    const auto walk = [&](Piece &piece) {
        Scan scan = piece.scans.front();
        if (m_rows.divisible && !piece.last.empty()) {
            scan.startRow = piece.last;
            scan.includeStart = false;
        }
        scan.cacheBlocks = false;
        // Under a limit, a batch holds at most a quarter of a second's rows.
        constexpr std::int64_t largestBatch = 512 << 10, bytesPerRate = Scan::cellOverhead / 4;
        scan.batchBytes =
            limits.rowsPerSecond > 0 ? std::min(limits.rowsPerSecond * bytesPerRate, largestBatch) : largestBatch;
        const Stepper advance = begin(piece, scan);
        const auto scanner = m_rows.fields ? m_rows.fields->matching(connection, m_table, scan, shared)
                                           : connection.scan(m_table, scan, shared);
        for (bool done = false; !done;) {
            const Step step = advance(*scanner, shared);
            done = step.done;
            piece.rows += step.rows;
            if (done) {
                piece.scans.pop_front();
                piece.last.clear();
            }
            std::unique_lock lock(mutex);
            m_progress.rows += step.rows;
            for (const Bytes &value : step.values)
                m_summand->addTo(m_sum, value);
            m_progress.regionsDone += piece.scans.empty() ? piece.regions : 0;
            if (observe)
                observe(m_progress);
            rate.spend(step.cost);
            if (const auto wait = rate.timeOwed(); wait.count() > 0 && m_progress.regionsDone < m_progress.regions) {
                lock.unlock();
                shared.pause(wait);
            }
        }
    };
    const auto work = [&] {
        std::unique_lock lock(mutex);
        while (!failure && next < m_pieces.size()) {
            Piece &piece = m_pieces[next++];
            lock.unlock();
            try {
                while (!piece.scans.empty()) {
                    shared.check();
                    walk(piece);
                }
                lock.lock();
            } catch (...) {
                lock.lock();
                // Other regions end with Stopped, which must not hide the cause.
                if (!failure || failure->code() == Code::Stopped)
                    failure = Error::current();
                stop.request_stop();
            }
        }
    };
    {
        std::vector<std::jthread> others;
        while (std::ssize(others) + 1 < std::min<std::int64_t>(limits.regionsAtOnce, std::ssize(m_pieces)))
            others.emplace_back(work);
        work();
    }
    if (failure)
        throw Error(*failure);
}

} // namespace rl
