#pragma once

#include "engine/hfile/block_cache.h"
#include "engine/model/cell.h"
#include "engine/model/file_system.h"

#include <functional>
#include <span>

namespace rl {

namespace hfile {
struct Layout;
}

/// What a file says of itself. Where one from another writer is silent, the value is the one that prunes nothing.
struct HFileInfo {
    Bytes firstRow; ///< Both are empty when there are no cells.
    Bytes lastRow;
    std::uint64_t cellCount = 0;
    std::uint64_t fileBytes = 0;
    std::uint64_t dataBlocks = 0;        ///< Zero when only reading the whole index would tell.
    std::uint64_t deleteFamilyCount = 0; ///< DeleteFamily and DeleteFamilyVersion markers.
    /// Inclusive. A DeleteColumn or DeleteFamily marker takes the minimum to zero.
    Timestamp minTimestamp = 0;
    Timestamp maxTimestamp = latestTimestamp;
    Timestamp earliestPut = 0; ///< latestTimestamp when there is no put.
    bool majorCompaction = false;
    std::string compression;
    std::string encoding;
    std::string bloom;
    std::uint64_t indexBytes = 0; ///< These three are sizes before compression.
    std::uint64_t bloomBytes = 0;
    std::uint64_t rawBytes = 0;
    std::uint64_t maxSequence = 0;
    Timestamp created = 0;
    std::size_t indexLevels = 1;
};

/// An open HFile v3. It keeps the roots of its indexes in memory, and all else in the cache. Any thread may call it.
/// Every call that reads throws Error: Damaged, with the file's path, rather than give wrong data.
class HFileReader : public std::enable_shared_from_this<HFileReader> {
public:
    /// The cache may be null. Throws Error: Damaged; Unsupported for a codec, encoding or version that we cannot read.
    static std::shared_ptr<HFileReader> open(std::shared_ptr<File> file, std::shared_ptr<BlockCache> cache);
    HFileReader(std::shared_ptr<File> file, std::shared_ptr<BlockCache> cache);
    ~HFileReader();

    const HFileInfo &info() const;

    /// False only when the file has no cell of that row, by its first and last rows and its Bloom filter.
    /// A ROWCOL filter also tells of the given columns, of which none means all. A family marker counts for every
    /// column.
    bool mayContainColumns(BytesView row, std::span<const Bytes> qualifiers) const;
    /// False only when the range lies within one prefix, and a ROWPREFIX_FIXED_LENGTH filter rules that out.
    bool mayContainPrefixOf(const KeyRange &range) const;
    /// False only when the row has no DeleteFamily or DeleteFamilyVersion marker here.
    bool mayDeleteFamily(BytesView row) const;

    /// A key strictly inside the range that about halves the file's data in it. It comes from the index, so it need
    /// not be the key of a row. Nothing when the data lies in one block or one row.
    std::optional<Bytes> midRow(const KeyRange &within) const;
    /// The range's share of fileBytes, estimated from the index. Zero only when the file has no cell in it.
    std::uint64_t bytesIn(const KeyRange &range) const;

    /// Tags and sequence ids are skipped.
    std::unique_ptr<CellCursor> cursor(CachePolicy policy) const;

    /// Reads every block from the file, and holds the chain, the cells, the index and the filters to each other.
    /// `reached` is told each block's offset, and may throw to stop.
    void verify(const std::function<void(std::uint64_t)> &reached = {}) const;

private:
    std::unique_ptr<const hfile::Layout> m_layout;
};

} // namespace rl
