#pragma once

#include "engine/model/cell.h"

#include <map>

/// The byte layouts of HFile v3 that the writer and the reader share. See docs/file-formats.md.
namespace rl::hfile {

enum class BlockType {
    Data,
    Leaf,
    Intermediate,
    Root,
    Meta,
    FileInfo,
    BloomChunk,
    BloomMeta,
    DeleteBloomMeta,
    Unknown,
};
inline constexpr std::size_t blockTypeCount = static_cast<std::size_t>(BlockType::Unknown);

/// The most that a block may take once it is expanded and decoded. It bounds what a hostile file can make us allocate.
inline constexpr std::size_t largestBlockBytes = 512 << 20;

/// Where a block lies. The size covers its header and checksums.
struct BlockRef {
    std::uint64_t offset = 0;
    std::uint32_t size = 0;

    std::uint64_t end() const { return offset + size; }
};

enum class ChecksumType : std::uint8_t { None = 0, Crc32 = 1, Crc32c = 2 };
std::uint32_t checksum(ChecksumType type, BytesView bytes);

struct BlockHeader {
    static constexpr std::size_t size = 33;

    BlockType type = BlockType::Unknown;
    std::uint32_t storedSize = 0; ///< Of the payload, as compressed.
    std::uint32_t rawSize = 0;
    std::int64_t previousOffset = -1; ///< Of the block of the same type before this one.
    ChecksumType checksumType = ChecksumType::Crc32c;
    std::uint32_t bytesPerChecksum = 16384;
    bool encoded = false; ///< A data block in the file's DATA_BLOCK_ENCODING.

    std::uint64_t checkedSize() const { return size + storedSize; }
    std::uint64_t blockSize() const {
        return checkedSize() + (checkedSize() + bytesPerChecksum - 1) / bytesPerChecksum * 4;
    }
    /// Nothing when the 33 bytes contradict each other.
    static std::optional<BlockHeader> parse(const char *bytes);
    /// Appends the whole block: this header, the stored payload and the checksums.
    void appendBlock(Bytes &out, BytesView stored) const;
    bool checksumsMatch(const char *block) const;
};

/// A key is the row's length, the row, the family's length, the family, the qualifier, the timestamp and the type.
inline constexpr std::size_t keyOverhead = 12;

inline std::size_t keySize(const CellView &cell) {
    return keyOverhead + cell.row.size() + cell.family.size() + cell.qualifier.size();
}

/// Returns the end of what it wrote.
inline char *storeKey(char *out, const CellView &cell) {
    storeBigEndian(out, static_cast<std::uint16_t>(cell.row.size()));
    out += 2 + cell.row.copy(out + 2, cell.row.size());
    *out++ = static_cast<char>(cell.family.size());
    out += cell.family.copy(out, cell.family.size());
    out += cell.qualifier.copy(out, cell.qualifier.size());
    storeBigEndian(out, cell.timestamp);
    out[8] = static_cast<char>(cell.type);
    return out + 9;
}

Bytes encodeKey(const CellView &cell);

/// Whether the lengths inside the key fit it. The functions below rely on that.
inline bool isKey(BytesView key) {
    if (key.size() < keyOverhead)
        return false;
    const std::size_t rowSize = loadBigEndian<std::uint16_t>(key.data());
    return keyOverhead + rowSize <= key.size() &&
           keyOverhead + rowSize + static_cast<std::uint8_t>(key[2 + rowSize]) <= key.size();
}

inline BytesView rowOfKey(BytesView key) {
    return {key.data() + 2, loadBigEndian<std::uint16_t>(key.data())};
}

inline CellView decodeKey(BytesView key) {
    const BytesView row = rowOfKey(key);
    const BytesView family(row.end() + 1, static_cast<std::uint8_t>(*row.end()));
    const char *tail = key.end() - 9;
    return {row, family, {family.end(), tail}, loadBigEndian<Timestamp>(tail), static_cast<CellType>(tail[8]), {}};
}

/// A cell to search for. Most comparisons with a stored key are settled by the first eight bytes of the rows.
class Probe {
public:
    explicit Probe(const CellView &cell) : m_cell(cell) {
        char head[8] = {};
        cell.row.copy(head, sizeof head);
        m_head = loadBigEndian<std::uint64_t>(head);
    }

    /// Negative when the key sorts before the cell.
    [[gnu::always_inline]] int orderOf(BytesView key) const {
        const BytesView row = rowOfKey(key);
        auto head = loadBigEndian<std::uint64_t>(row.data()); // A key goes on for ten bytes after its row.
        if (row.size() < 8)
            head &= ~(~std::uint64_t{0} >> (8 * row.size()));
        if (head != m_head)
            return head < m_head ? -1 : 1;
        return compareInFamily(decodeKey(key), m_cell);
    }

private:
    CellView m_cell;
    std::uint64_t m_head;
};

/// That of protocol buffers and block encodings.
inline void appendVarint(Bytes &out, std::uint64_t value) {
    for (; value >= 0x80; value >>= 7)
        out += static_cast<char>(value | 0x80);
    out += static_cast<char>(value);
}

/// Hadoop's variable-length integer, for numbers from zero up.
void appendVlong(Bytes &out, std::uint64_t value);

/// The size of the vlong that starts with this byte.
inline std::size_t vlongSize(char first) {
    const auto marker = static_cast<std::uint8_t>(first);
    return marker < 0x80 || marker >= 0x90 ? 1 : 9 - (marker & 7);
}

/// Takes values from the front of some bytes. Past their end it gives zeros, and failed() turns true.
class ByteReader {
public:
    explicit ByteReader(BytesView bytes) : m_rest(bytes) {}

    BytesView take(std::uint64_t count) {
        if (count > m_rest.size()) [[unlikely]] {
            fail();
            return {};
        }
        const BytesView taken(m_rest.data(), count);
        m_rest.remove_prefix(count);
        return taken;
    }
    template <typename Integer>
    Integer fixed() {
        const BytesView bytes = take(sizeof(Integer));
        return bytes.empty() ? 0 : loadBigEndian<Integer>(bytes.data());
    }
    /// Fails on a negative one.
    std::uint64_t vlong();
    std::uint64_t varint();

    /// A field of a protocol buffer.
    struct Field {
        std::uint64_t number = 0;
        std::uint64_t value = 0;
        BytesView bytes;
    };
    Field field();

    std::size_t remaining() const { return m_rest.size(); }
    bool failed() const { return m_failed; }

private:
    void fail();

    BytesView m_rest;
    bool m_failed = false;
};

struct Trailer {
    static constexpr std::size_t size = 4096;
    static constexpr std::uint64_t noBlock = ~std::uint64_t{0};

    std::uint64_t fileInfoOffset = 0;
    std::uint64_t rootOffset = 0;
    std::uint64_t indexBytes = 0;
    std::uint64_t rawBytes = 0;
    std::uint64_t rootEntries = 0;
    std::uint64_t metaBlocks = 0;
    std::uint64_t cellCount = 0;
    std::uint64_t indexLevels = 1;
    std::uint64_t firstDataOffset = noBlock;
    std::uint64_t lastDataOffset = noBlock;
    std::string comparator = "org.apache.hadoop.hbase.KeyValue$KVComparator";
    std::uint64_t codec = 2;
    bool encrypted = false;

    Bytes encode() const;
    /// Nothing unless the bytes are a trailer of version 3.
    static std::optional<Trailer> parse(BytesView bytes);
    /// Whether a file that ends with these bytes is an HFile of version 2.
    static bool endsVersion2(BytesView bytes);
};

using FileInfo = std::map<Bytes, Bytes, std::less<>>;
Bytes encodeFileInfo(const FileInfo &info);
std::optional<FileInfo> parseFileInfo(BytesView payload);

/// The keys of the file info that are both written and read.
namespace keys {
inline constexpr char lastKey[] = "hfile.LASTKEY";
inline constexpr char created[] = "hfile.CREATE_TIME_TS";
inline constexpr char encoding[] = "DATA_BLOCK_ENCODING";
inline constexpr char maxSequence[] = "MAX_SEQ_ID_KEY";
inline constexpr char majorCompaction[] = "MAJOR_COMPACTION_KEY";
inline constexpr char timeRange[] = "TIMERANGE";
inline constexpr char earliestPut[] = "EARLIEST_PUT_TS";
inline constexpr char deleteFamilyCount[] = "DELETE_FAMILY_COUNT";
inline constexpr char bloomType[] = "BLOOM_FILTER_TYPE";
inline constexpr char bloomPrefix[] = "BLOOM_FILTER_PARAM";
inline constexpr char mostTagBytes[] = "hfile.MAX_TAGS_LEN";
inline constexpr char tagsCompressed[] = "hfile.TAGS_COMPRESSED";
inline constexpr char cellVersion[] = "KEY_VALUE_VERSION";
/// Our own two. When HBase's bulk load cuts a file in two, it copies every key to the halves but those that start
/// with "hfile.", and these would be wrong there.
inline constexpr char trailerChecksum[] = "hfile.regionlens.TRAILER_CRC32C";
inline constexpr char dataBlocks[] = "hfile.regionlens.DATA_BLOCKS";
} // namespace keys

} // namespace rl::hfile
