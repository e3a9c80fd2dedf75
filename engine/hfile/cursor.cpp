#include "engine/hfile/cursor.h"

#include "engine/hfile/outline.h"

#include <algorithm>
#include <utility>

namespace rl::hfile {
namespace {

class Cursor final : public CellCursor {
public:
    Cursor(std::shared_ptr<const Layout> layout, CachePolicy policy)
        : m_layout(std::move(layout)), m_format(m_layout->cellFormat), m_policy(policy), m_path(m_layout->indexPath()) {
    }

    void seek(const CellView &from) override {
        if (m_layout->empty())
            return;
        const Probe probe(from);
        if (m_passed.data() && probe.orderOf(m_passed) < 0 && skipBefore(probe, shortStepBytes))
            return;
        losePosition();
        m_path.seek(probe);
        search(probe);
    }

    const CellView *next() override {
        while (m_position == m_end)
            [[unlikely]] {
                if (!nextBlock())
                    return nullptr;
            }
        const auto stored = parse(m_position, m_end);
        m_cell = decodeKey(stored.key);
        // Word by word: g++ copies a whole view through the stack, where the processor stalls on it.
        m_cell.value = {stored.value.data(), stored.value.size()};
        m_passed = {stored.key.data(), stored.key.size()};
        m_position = stored.end;
        return &m_cell;
    }

    std::optional<Bytes> rowBefore(BytesView row) override {
        const HFileInfo &info = m_layout->info;
        if (m_layout->empty() || (!row.empty() && row <= info.firstRow))
            return std::nullopt;
        if (row.empty() || row > info.lastRow)
            return info.lastRow;
        m_goesBack = true;
        const Bytes key(row); // It may point into a block that is about to go.
        const Probe probe(CellView::firstOnRow(key));
        losePosition();
        m_path.seek(probe);
        do {
            search(probe);
            if (m_passed.data())
                return Bytes(rowOfKey(m_passed));
        } while (m_path.previous());
        return std::nullopt;
    }

private:
    /// How far a forward seek walks before it turns to the index.
    static constexpr std::size_t shortStepBytes = 1024;

    [[gnu::always_inline]] CellFormat::Stored parse(const char *start, const char *limit) const {
        const auto stored = m_format.parse(start, limit);
        if (!stored.end) [[unlikely]]
            m_layout->blocks.malformed(m_held.offset);
        return stored;
    }

    void losePosition() {
        m_position = m_end = nullptr;
        m_passed = {};
    }

    /// Walks on to the first cell that is not before the probe. False when the block or the allowance ends first.
    bool skipBefore(const Probe &probe, std::size_t allowance) {
        const char *const end = m_end;
        const char *position = m_position;
        const char *const stop = position + std::min(allowance, static_cast<std::size_t>(end - position));
        BytesView passed = m_passed;
        while (position < stop) {
            const auto stored = parse(position, end);
            if (probe.orderOf(stored.key) >= 0)
                break;
            passed = stored.key;
            position = stored.end;
        }
        m_position = position;
        m_passed = passed;
        return position < stop;
    }

    /// Stands at the start of the path's block or, given a probe, maybe of just the piece of it where the probe
    /// belongs. True for a whole block that was in memory, and so is likely to be searched again.
    bool enterBlock(const Probe *probe) {
        losePosition();
        m_outline.reset();
        const BlockRef where = m_path.block();
        if (m_goesBack && !m_held.is(where))
            std::swap(m_held, m_neighbour);
        const bool wasInMemory = recall(where);
        if (!wasInMemory) {
            if (probe && m_policy.fill && !m_goesBack && Outline::suits(*m_layout, where)) {
                m_outline = Outline::find(*m_layout, where);
                if (!m_outline)
                    m_outline = Outline::make(*m_layout, where, *readBlock(where));
                enterPiece(m_outline->pieces().find(*probe));
                return false;
            }
            hold(where, readBlock(where));
        }
        standAtStart();
        return wasInMemory;
    }

    void enterPiece(std::size_t piece) {
        losePosition();
        m_piece = piece;
        const BlockRef where = m_outline->pieces().block(piece);
        if (recall(where))
            m_held.block->prefetch();
        else
            hold(where, m_layout->blocks.readPiece(where, m_outline->checksumOf(piece)));
        standAtStart();
    }

    bool recall(BlockRef where) {
        if (m_held.is(where))
            return true;
        BlockPointer block = m_layout->blocks.cached(where, BlockType::Data);
        if (!block)
            return false;
        m_held = {std::move(block), where.offset};
        return true;
    }

    /// A block's checksums do not cover its place. Its header gives away one that belongs later; this, earlier.
    BlockPointer readBlock(BlockRef where) const {
        BlockPointer block = m_layout->blocks.read(where, BlockType::Data);
        const auto first = m_format.parse(block->payload().begin(), block->payload().end());
        if (!first.end || compareInFamily(decodeKey(first.key), decodeKey(m_path.key())) < 0)
            m_layout->blocks.malformed(where.offset);
        return block;
    }

    /// Takes what was just read from the file.
    void hold(BlockRef where, BlockPointer block) {
        const BlockReader &blocks = m_layout->blocks;
        blocks.countMiss();
        if (m_policy.fill && m_policy.inMemory)
            blocks.keep(where, block, BlockCache::Tier::InMemory);
        else if (m_policy.fill)
            blocks.keep(where, block, BlockCache::Tier::Once, m_outline.has_value());
        m_held = {std::move(block), where.offset};
    }

    void standAtStart() {
        m_position = m_held.block->payload().begin();
        m_end = m_held.block->payload().end();
    }

    bool isPastEnd(BytesView key) const { return !m_policy.endRow.empty() && rowOfKey(key) >= m_policy.endRow; }

    [[gnu::noinline]] bool nextBlock() {
        if (!m_position)
            return false;
        if (m_outline && m_piece + 1 < m_outline->pieces().size()) {
            if (isPastEnd(m_outline->pieces().key(m_piece + 1)))
                return false;
            enterPiece(m_piece + 1);
            return true;
        }
        if (!m_path.next())
            return false;
        if (isPastEnd(m_path.key())) {
            losePosition();
            return false;
        }
        // A get that runs over a block's end needs one piece of the next. Whole blocks would crowd the pieces out of
        // the cache, and fit none of the holes that those leave in the heap.
        const Probe start(CellView::firstOnRow({}));
        enterBlock(std::exchange(m_inSoughtBlock, false) && m_outline ? &start : nullptr);
        return true;
    }

    /// Finds the probe's place in the path's block.
    void search(const Probe &probe) {
        m_inSoughtBlock = true;
        if (enterBlock(&probe))
            jumpNear(probe);
        skipBefore(probe, std::numeric_limits<std::size_t>::max());
    }

    /// From the block's start to the last mark that is before the probe.
    void jumpNear(const Probe &probe) {
        const char *const start = m_position;
        const auto marks = m_held.block->marks([&](std::uint32_t *found) {
            std::size_t due = Block::markSpacing;
            for (const char *cell = start; cell < m_end; cell = parse(cell, m_end).end) {
                if (const auto offset = static_cast<std::uint32_t>(cell - start); offset >= due) {
                    *found++ = offset;
                    due = offset + Block::markSpacing;
                }
            }
            return found;
        });
        const auto after = std::ranges::partition_point(marks, [&](std::uint32_t offset) {
            return probe.orderOf({start + offset + 8, loadBigEndian<std::uint32_t>(start + offset)}) < 0;
        });
        if (after != marks.begin())
            m_position = start + *std::prev(after);
    }

    std::shared_ptr<const Layout> m_layout;
    CellFormat m_format;
    CachePolicy m_policy;
    IndexPath m_path;
    HeldBlock m_held;
    std::optional<Outline> m_outline; ///< Set when just a piece of the block is held.
    std::size_t m_piece = 0;
    bool m_inSoughtBlock = false;
    /// A reversed scan crosses each border between blocks several times, so it holds the block that it left.
    bool m_goesBack = false;
    HeldBlock m_neighbour;

    const char *m_position = nullptr; ///< The next cell, in the held block. Null before a seek.
    const char *m_end = nullptr;
    BytesView m_passed; ///< The key of the cell just before m_position, when that is known.
    CellView m_cell;
};

} // namespace

std::unique_ptr<CellCursor> makeCursor(std::shared_ptr<const Layout> layout, CachePolicy policy) {
    return std::make_unique<Cursor>(std::move(layout), policy);
}

} // namespace rl::hfile
