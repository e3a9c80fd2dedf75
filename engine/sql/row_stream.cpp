#include "engine/sql/row_stream.h"

#include "engine/net/waiting.h"
#include "engine/sql/lane.h"
#include "engine/sql/pieces.h"

#include <algorithm>
#include <deque>
#include <future>
#include <thread>
#include <utility>

namespace rl::sql {
namespace {

constexpr std::size_t lanesAtOnce = 8;
/// What all lanes of a merge hold together.
constexpr std::size_t mergeBytes = 16 << 20;

/// A lane, the block at hand, and the one that is being read ahead.
struct Feed {
    Feed(const LanePlan &plan, std::span<const Stretch> stretches, RowBlock spent)
        : lane(plan, stretches, std::move(spent)), spread(stretches.front().spread) {}

    void readAhead(const Call &call) {
        ahead = std::async(std::launch::async, [this, &call, memory = std::move(spare)]() mutable {
            return lane.read(std::move(memory), call);
        });
    }
    void take(const Call &call) {
        RowBlock fresh = ahead.valid() ? ahead.get() : lane.read(std::move(spare), call);
        spare = std::exchange(block, std::move(fresh));
        at = 0;
    }
    bool isDrained() const { return at == block.slices.size(); }
    BytesView rest() const {
        const BytesView key = block.slices[at].in(block.bytes.data());
        return key.substr(std::min(spread, key.size()));
    }

    Lane lane;
    std::size_t spread;
    RowBlock block;
    std::size_t at = 0; ///< The first slice of the row at hand, in a merge.
    RowBlock spare;
    std::future<RowBlock> ahead; ///< Last, so that it is waited for first.
};

} // namespace

Footprint Sweep::footprint(Step::Access access) const {
    Footprint result{.table = table, .access = access};
    result.ranges.reserve(stretches.size());
    for (const Stretch &stretch : stretches)
        result.ranges.push_back(stretch.keys);
    return result;
}

class RowStream::Reader {
public:
    Reader(Sweep sweep, Context &context)
        : m_sweep(std::move(sweep)), m_context(context), m_plan(m_sweep, context), m_call(context.call),
          m_forward(context.call.stop, Stopper{m_stop}), m_unread(m_sweep.stretches) {
        m_call.stop = m_stop.get_token();
        if (m_sweep.wholeTable)
            m_call.origin = Origin::Browsing;
        if (m_sweep.reversed)
            std::ranges::reverse(m_sweep.stretches);
        if (context.onCluster && m_sweep.limit == 0)
            m_window = lanesAtOnce;
    }
    ~Reader() { m_stop.request_stop(); }
    Reader(const Reader &) = delete;
    Reader &operator=(const Reader &) = delete;

    /// Rows that come next: some of a feed's block, from its `at` on. Null at the end.
    std::pair<const Feed *, std::size_t> advance() {
        if (m_sweep.order == Sweep::Order::Merged)
            return {nextMerged(), 1};
        const Feed *feed = nextBlock();
        return {feed, feed ? feed->block.slices.size() / width() : 0};
    }

private:
    struct Stopper {
        std::stop_source &source;
        void operator()() const { source.request_stop(); }
    };

    std::size_t width() const { return m_sweep.cells.size() + 1; }

    void addFeed(std::size_t stretches) {
        m_feeds.push_back(std::make_unique<Feed>(m_plan, m_unread.first(stretches), std::exchange(m_spent, {})));
        m_unread = m_unread.subspan(stretches);
    }

    void took(Feed &feed, bool mayReadAhead) {
        if (mayReadAhead && !feed.block.endsScan)
            feed.readAhead(m_call);
        if (m_context.onRows)
            m_context.onRows(feed.block.rowsRead);
    }

    /// A cluster's lanes are read at once to hide its latency; the embedded engine's, to use its cores on long ones.
    void turn() {
        const bool ended = m_feeds.front()->block.endsLane;
        if (ended && m_context.onCluster)
            m_window = std::min(2 * m_window, lanesAtOnce);
        if (ended) {
            m_spent = std::move(m_feeds.front()->block);
            m_feeds.pop_front();
        } else if (m_sweep.order == Sweep::Order::Any && !m_feeds.front()->block.endsScan) {
            m_window = std::max(m_window, std::min<std::size_t>(std::thread::hardware_concurrency(), lanesAtOnce));
            m_feeds.push_back(std::move(m_feeds.front()));
            m_feeds.pop_front();
        }
    }

    /// The engine's work on a cell outweighs SQLite's, so a whole table is worth all cores.
    void shareAmongCores() {
        constexpr std::size_t wholePiece = 8 << 20;
        std::vector<Stretch> pieces = inPieces(m_sweep, m_context.connection, m_call);
        if (pieces.size() == m_sweep.stretches.size())
            return;
        m_unread = m_sweep.stretches = std::move(pieces);
        m_plan.scan.batchBytes = wholePiece;
        m_window = std::min<std::size_t>(std::thread::hardware_concurrency() + 2, lanesAtOnce);
    }

    const Feed *nextBlock() {
        if (!std::exchange(m_started, true) && m_sweep.wholeTable && !m_sweep.reversed && !m_context.onCluster)
            shareAmongCores();
        do {
            if (!m_feeds.empty())
                turn();
            while (m_feeds.size() < m_window && !m_unread.empty()) {
                addFeed(1);
                if (m_feeds.size() > 1)
                    m_feeds.back()->readAhead(m_call);
            }
            if (m_feeds.empty())
                return nullptr;
            m_feeds.front()->take(m_call);
            took(*m_feeds.front(), true);
        } while (m_feeds.front()->isDrained());
        return m_feeds.front().get();
    }

    void startMerge() {
        std::vector<std::size_t> sizes;
        std::optional<BytesView> shared;
        for (const Stretch &stretch : m_unread) {
            const BytesView spread = BytesView(stretch.keys.start).substr(0, stretch.spread);
            if (std::exchange(shared, spread) != spread)
                sizes.push_back(0);
            ++sizes.back();
        }
        constexpr std::size_t smallestBatch = 4 << 10;
        constexpr std::uint64_t fewestRows = 4;
        Scan &scan = m_plan.scan;
        scan.batchBytes = std::clamp(mergeBytes / sizes.size(), smallestBatch, scan.batchBytes);
        if (scan.limit > fewestRows)
            scan.limit = std::clamp(scan.limit / sizes.size() * 2, fewestRows, scan.limit);
        for (const std::size_t size : sizes)
            addFeed(size);
        forEachAtOnce(m_feeds.size(), m_context.onCluster ? lanesAtOnce : 1,
                      [this](std::size_t index) { m_feeds[index]->take(m_call); });
        for (const auto &feed : m_feeds) {
            took(*feed, m_feeds.size() <= lanesAtOnce);
            queue(*feed);
        }
    }

    auto comesLater() const {
        return [reversed = m_sweep.reversed](const Feed *a, const Feed *b) {
            return reversed ? a->rest() < b->rest() : a->rest() > b->rest();
        };
    }

    void queue(Feed &feed) {
        while (feed.isDrained()) {
            if (feed.block.endsLane)
                return;
            feed.take(m_call);
            took(feed, m_feeds.size() <= lanesAtOnce);
        }
        m_heap.push_back(&feed);
        std::ranges::push_heap(m_heap, comesLater());
    }

    const Feed *nextMerged() {
        if (!m_unread.empty()) {
            startMerge();
        } else if (!m_heap.empty()) {
            std::ranges::pop_heap(m_heap, comesLater());
            Feed &given = *m_heap.back();
            m_heap.pop_back();
            given.at += width();
            queue(given);
        }
        return m_heap.empty() ? nullptr : m_heap.front();
    }

    Sweep m_sweep;
    Context &m_context;
    LanePlan m_plan;
    Call m_call;
    std::stop_source m_stop;
    std::stop_callback<Stopper> m_forward;
    std::span<const Stretch> m_unread;
    bool m_started = false;
    std::size_t m_window = 1; ///< How many lanes are open, outside a merge.
    RowBlock m_spent;         ///< Of the lane that ended last. Fresh memory would cost the next one a fault a page.
    std::vector<Feed *> m_heap;
    std::deque<std::unique_ptr<Feed>> m_feeds;
};

RowStream::RowStream(Sweep sweep, Context &context) : m_width(sweep.cells.size() + 1) {
    m_reader = std::make_unique<Reader>(std::move(sweep), context);
}

RowStream::~RowStream() = default;

bool RowStream::next() {
    if (m_rowsAtHand > 0) {
        --m_rowsAtHand;
        m_row += m_width;
        return true;
    }
    const auto [feed, rows] = m_reader->advance();
    if (!feed)
        return false;
    m_row = &feed->block.slices[feed->at];
    m_rowsAtHand = rows - 1;
    m_bytes = feed->block.bytes.data();
    m_spread = feed->spread;
    return true;
}

} // namespace rl::sql
