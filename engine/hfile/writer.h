#pragma once

#include "engine/model/cell.h"
#include "engine/model/descriptors.h"
#include "engine/model/file_system.h"

namespace rl {

/// The key in a family's configuration that gives ROWPREFIX_FIXED_LENGTH its length.
inline constexpr char bloomPrefixKey[] = "RowPrefixBloomFilter.prefix_length";

struct HFileOptions {
    std::size_t blockSize = 65536;
    std::string compression = "NONE";
    std::string encoding = "NONE";
    std::string bloom = "ROW";
    std::size_t bloomPrefix = 0; ///< The length that ROWPREFIX_FIXED_LENGTH needs.
    /// Nothing in a file tells HBase which layout its ZSTD has. Hadoop's codec, the default, needs bare frames; those
    /// of hbase-compression-zstd and hbase-compression-aircompressor need this.
    bool framedZstd = false;
    bool tags = false; ///< Each of these two costs every cell a byte or two, whether it has any or not.
    bool sequences = false;
    bool compressTags = true; ///< With PREFIX, DIFF and FAST_DIFF.
    std::size_t indexBlockSize = 131072;
    std::size_t bloomChunkSize = 131072;

    /// Throws Error: Unsupported for a setting that whyNotWritable() refuses; InvalidArgument for a prefix filter
    /// without its length.
    static HFileOptions of(const FamilyDescriptor &family);
};

/// Why a store file cannot be written with this value of COMPRESSION, DATA_BLOCK_ENCODING or BLOOMFILTER, or nothing
/// when it can. Any other keyword gives nothing.
std::optional<Text> whyNotWritable(std::string_view keyword, std::string_view value);

/// Writes the cells of one family as an HFile v3. One thread at a time.
/// After an Error from the file, discard both the writer and the file.
class HFileWriter {
public:
    /// The file must be empty, and outlive the writer. Throws Error: Unsupported.
    HFileWriter(File &file, const HFileOptions &options);
    ~HFileWriter();

    /// In the order of compareInFamily(). Throws Error: InvalidArgument for a cell that is out of order, of another
    /// family than the first, or beyond the format's sizes. Tags and the sequence id are stored only if the options
    /// say so. Each tag is its length in two bytes, its type and its payload.
    void append(const CellView &cell, BytesView tags = {}, std::uint64_t sequence = 0);
    std::uint64_t cellCount() const;
    /// The blocks that are complete; after finish(), the size of the file.
    std::uint64_t bytesWritten() const;
    /// Call once. Does not sync.
    void finish(std::uint64_t maxSequence, bool majorCompaction, Timestamp created);

private:
    class State;
    std::unique_ptr<State> m_state;
};

} // namespace rl
