#pragma once

#include "engine/hfile/bloom.h"
#include "engine/hfile/reader.h"

namespace rl::hfile {

/// What opening a file learns from its trailer and the blocks just before it.
struct Layout {
    /// Throws Error: Damaged, Unsupported.
    static std::unique_ptr<const Layout> load(std::shared_ptr<File> file, std::shared_ptr<BlockCache> cache);
    /// The rows of hbase:meta have an order of their own: its files can be walked, but not searched.
    bool isSortedAsMeta() const { return trailer.comparator.find("Meta") != std::string::npos; }
    /// As HFileReader::verify().
    void verify(const std::function<void(std::uint64_t)> &reached) const;

    /// Only for a file that has cells.
    IndexPath indexPath() const { return {blocks, IndexView(root), info.indexLevels}; }
    bool empty() const { return dataEnd == 0; }

    BlockReader blocks;
    Trailer trailer;
    HFileInfo info;
    CellFormat cellFormat;
    Bytes root; ///< In the layout of a leaf.
    BloomReader bloom;
    BloomReader deleteBloom;
    std::uint64_t dataEnd = 0; ///< Of the last data block.
};

} // namespace rl::hfile
