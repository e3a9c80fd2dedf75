#include "engine/hfile/reader.h"

#include "engine/hfile/cursor.h"
#include "engine/model/error.h"

#include <cmath>

namespace rl {

using namespace hfile;

namespace {

bool overlaps(const Layout &layout, const KeyRange &range) {
    return !layout.empty() && range.start <= layout.info.lastRow &&
           (range.end.empty() || (range.end > layout.info.firstRow && range.end > range.start));
}

/// About where in the file the rows before this one end.
std::uint64_t offsetOf(const Layout &layout, BytesView row) {
    if (row <= layout.info.firstRow)
        return 0;
    if (row > layout.info.lastRow)
        return layout.dataEnd;
    const CellView start = CellView::firstOnRow(row);
    IndexPath path = layout.indexPath();
    path.seek(Probe(start));
    const bool startsBlock = compareInFamily(decodeKey(path.key()), start) == 0;
    return std::min(layout.dataEnd, path.block().offset + (startsBlock ? 0 : path.block().size / 2));
}

std::pair<std::uint64_t, std::uint64_t> offsetsOf(const Layout &layout, const KeyRange &range) {
    const std::uint64_t low = offsetOf(layout, range.start);
    return {low, std::max(low, range.end.empty() ? layout.dataEnd : offsetOf(layout, range.end))};
}

/// Walks a whole file in the order of its bytes.
class Verifier {
public:
    explicit Verifier(const Layout &layout) : m_layout(layout), m_blocks(layout.blocks), m_path(layout.indexPath()) {}

    void run(const std::function<void(std::uint64_t)> &reached) {
        m_indexGoesOn = !m_layout.empty();
        if (m_indexGoesOn)
            m_path.seek(Probe(CellView::firstOnRow({})));
        std::int64_t previousData = -1;
        for (BlockRef where; where.end() < m_blocks.end();) {
            if (reached)
                reached(where.end());
            const BlockHeader header = m_blocks.header(where.end());
            where = {where.end(), static_cast<std::uint32_t>(header.blockSize())};
            const BlockPointer block = m_blocks.read(where, header.type);
            if (header.type != BlockType::Data)
                continue;
            if (header.previousOffset != previousData || !m_indexGoesOn || m_path.block().offset != where.offset ||
                m_path.block().size != where.size || !cellsAgree(block->payload()))
                m_blocks.malformed(where.offset);
            previousData = static_cast<std::int64_t>(where.offset);
            m_indexGoesOn = m_path.next();
        }
        if (m_indexGoesOn || m_cells != m_layout.info.cellCount ||
            (m_cells > 0 && rowOfKey(m_lastKey) != m_layout.info.lastRow))
            throw Error(Code::Damaged, "The store file %1 is damaged: its cells are not those that it lists.",
                        m_blocks.path());
    }

private:
    /// Whether the block's cells are in order, lie where the index says, and pass every test that a read prunes by.
    bool cellsAgree(BytesView payload) {
        const CellView indexKey = decodeKey(m_path.key());
        const bool sorted = !m_layout.isSortedAsMeta();
        BytesView lastKey = m_lastKey;
        if (sorted && m_cells > 0 && compareInFamily(decodeKey(lastKey), indexKey) >= 0)
            return false;
        for (const char *position = payload.begin(); position < payload.end(); ++m_cells) {
            const auto stored = m_layout.cellFormat.parse(position, payload.end());
            if (!stored.end)
                return false;
            const CellView cell = decodeKey(stored.key);
            const bool startsRow = m_cells == 0 || cell.row != rowOfKey(lastKey);
            if (sorted && (compareInFamily(position == payload.begin() ? indexKey : decodeKey(lastKey), cell) > 0 ||
                           !isFound(cell, startsRow)))
                return false;
            lastKey = stored.key;
            position = stored.end;
        }
        m_lastKey = Bytes(lastKey);
        return true;
    }

    bool isFound(const CellView &cell, bool startsRow) {
        const bool deletesFamily = cell.type == CellType::DeleteFamily || cell.type == CellType::DeleteFamilyVersion;
        const bool startsKey = startsRow || m_layout.bloom.kind().type == BloomKind::RowColumn;
        return cell.timestamp >= m_layout.info.minTimestamp && cell.timestamp <= m_layout.info.maxTimestamp &&
               (!startsKey || m_layout.bloom.mayContain(m_blocks, cell.row, cell.qualifier, m_rowChunk)) &&
               (!deletesFamily || (m_layout.info.deleteFamilyCount > 0 &&
                                   m_layout.deleteBloom.mayContain(m_blocks, cell.row, {}, m_deleteChunk)));
    }

    const Layout &m_layout;
    const BlockReader &m_blocks;
    IndexPath m_path;
    bool m_indexGoesOn = false;
    HeldBlock m_rowChunk;
    HeldBlock m_deleteChunk;
    Bytes m_lastKey;
    std::uint64_t m_cells = 0;
};

} // namespace

void Layout::verify(const std::function<void(std::uint64_t)> &reached) const {
    Verifier(*this).run(reached);
}

std::shared_ptr<HFileReader> HFileReader::open(std::shared_ptr<File> file, std::shared_ptr<BlockCache> cache) {
    return std::make_shared<HFileReader>(std::move(file), std::move(cache));
}

HFileReader::HFileReader(std::shared_ptr<File> file, std::shared_ptr<BlockCache> cache)
    : m_layout(Layout::load(std::move(file), std::move(cache))) {
    if (m_layout->isSortedAsMeta())
        throw Error(Code::Unsupported, "RegionLens cannot search %1, which is sorted as hbase:meta is.",
                    m_layout->blocks.path());
}

HFileReader::~HFileReader() = default;

const HFileInfo &HFileReader::info() const {
    return m_layout->info;
}

bool HFileReader::mayContainColumns(BytesView row, std::span<const Bytes> qualifiers) const {
    if (m_layout->empty() || row < info().firstRow || row > info().lastRow)
        return false;
    HeldBlock chunk;
    const auto isListed = [&](BytesView qualifier) {
        return m_layout->bloom.mayContain(m_layout->blocks, row, qualifier, chunk);
    };
    if (m_layout->bloom.kind().type != BloomKind::RowColumn)
        return isListed({});
    return qualifiers.empty() || std::ranges::any_of(qualifiers, isListed) ||
           (info().deleteFamilyCount > 0 && isListed({}));
}

bool HFileReader::mayContainPrefixOf(const KeyRange &range) const {
    const BloomKind &kind = m_layout->bloom.kind();
    if (kind.type != BloomKind::RowPrefix || range.start.size() < kind.prefixBytes)
        return true;
    const Bytes stop = stopKeyForPrefix(BytesView(range.start).substr(0, kind.prefixBytes));
    HeldBlock chunk;
    return (!stop.empty() && (range.end.empty() || range.end > stop)) ||
           m_layout->bloom.mayContain(m_layout->blocks, range.start, {}, chunk);
}

bool HFileReader::mayDeleteFamily(BytesView row) const {
    HeldBlock chunk;
    return info().deleteFamilyCount > 0 && m_layout->deleteBloom.mayContain(m_layout->blocks, row, {}, chunk);
}

std::optional<Bytes> HFileReader::midRow(const KeyRange &within) const {
    if (!overlaps(*m_layout, within))
        return std::nullopt;
    const auto [low, high] = offsetsOf(*m_layout, within);
    const std::uint64_t middle = low + (high - low) / 2;
    std::optional<Bytes> best;
    std::uint64_t bestDistance = std::numeric_limits<std::uint64_t>::max();
    IndexPath path = m_layout->indexPath();
    path.seek(Probe(CellView::firstOnRow(within.start)));
    while (path.next()) {
        const BytesView row = rowOfKey(path.key());
        if (row <= within.start || row <= info().firstRow)
            continue;
        const std::uint64_t offset = path.block().offset;
        const std::uint64_t distance = offset > middle ? offset - middle : middle - offset;
        if (!within.contains(row) || distance > bestDistance)
            break;
        best = row;
        bestDistance = distance;
    }
    return best;
}

std::uint64_t HFileReader::bytesIn(const KeyRange &range) const {
    if (!overlaps(*m_layout, range))
        return 0;
    const auto [low, high] = offsetsOf(*m_layout, range);
    const double share = static_cast<double>(high - low) / static_cast<double>(m_layout->dataEnd);
    return static_cast<std::uint64_t>(std::max(1.0, std::round(share * static_cast<double>(info().fileBytes))));
}

std::unique_ptr<CellCursor> HFileReader::cursor(CachePolicy policy) const {
    return makeCursor({shared_from_this(), m_layout.get()}, policy);
}

void HFileReader::verify(const std::function<void(std::uint64_t)> &reached) const {
    m_layout->verify(reached);
}

} // namespace rl
