#include "engine/hfile/writer.h"

#include "engine/hfile/bloom.h"
#include "engine/model/utf8.h"

#include <algorithm>
#include <charconv>

namespace rl {

using namespace hfile;

namespace {

void requireWritable(const HFileOptions &options) {
    for (const auto &[keyword, value] : {std::pair("COMPRESSION", options.compression),
                                         {"DATA_BLOCK_ENCODING", options.encoding},
                                         {"BLOOMFILTER", options.bloom}}) {
        if (auto why = whyNotWritable(keyword, value))
            throw Error(Code::Unsupported, std::move(*why));
    }
    if (BloomKind::typeNamed(options.bloom) == BloomKind::RowPrefix &&
        (options.bloomPrefix == 0 || options.bloomPrefix > std::numeric_limits<std::int32_t>::max()))
        throw Error(Code::InvalidArgument,
                    "BLOOMFILTER ROWPREFIX_FIXED_LENGTH needs a length from 1 up. Add CONFIGURATION => {'%1' => '4'}.",
                    bloomPrefixKey);
}

CellFormat formatOf(const HFileOptions &options) {
    const Encoding encoding = findEncoding(options.encoding).value();
    return {options.tags, options.sequences, options.compressTags && encoding != Encoding::None, encoding};
}

template <typename Integer>
Bytes bigEndian(Integer value) {
    Bytes out;
    appendBigEndian(out, value);
    return out;
}

Bytes boolean(bool value) {
    return Bytes(1, value ? '\xFF' : '\0');
}

} // namespace

std::optional<Text> whyNotWritable(std::string_view keyword, std::string_view value) {
    if (keyword == "COMPRESSION") {
        const Codec *codec = findCodec(value);
        if (!codec || !codec->isSupported())
            return Text(
                "RegionLens cannot write store files with COMPRESSION %1. Choose NONE, GZ, SNAPPY, LZ4 or ZSTD.",
                value);
    }
    if ((keyword == "DATA_BLOCK_ENCODING" && !findEncoding(value)) ||
        (keyword == "BLOOMFILTER" && !BloomKind::typeNamed(value)))
        return Text("RegionLens cannot write store files with %1 %2.", keyword, value);
    return std::nullopt;
}

HFileOptions HFileOptions::of(const FamilyDescriptor &family) {
    const auto value = [&](std::string_view keyword) { // A cluster may store "gz".
        std::string text = family.get(keyword);
        std::ranges::transform(text, text.begin(),
                               [](char c) { return c >= 'a' && c <= 'z' ? char(c - 'a' + 'A') : c; });
        return text;
    };
    HFileOptions options{.blockSize = static_cast<std::size_t>(family.number("BLOCKSIZE")),
                         .compression = value("COMPRESSION"),
                         .encoding = value("DATA_BLOCK_ENCODING"),
                         .bloom = value("BLOOMFILTER")};
    if (const auto length = family.configuration.find(bloomPrefixKey); length != family.configuration.end())
        std::from_chars(length->second.data(), length->second.data() + length->second.size(), options.bloomPrefix);
    requireWritable(options);
    return options;
}

class HFileWriter::State {
public:
    State(File &file, const HFileOptions &options)
        : m_options(options),
          m_format(formatOf(options)), m_bloomKind{BloomKind::typeNamed(options.bloom).value(), options.bloomPrefix},
          m_blocks(file, options.compression == "ZSTD" && options.framedZstd ? framedZstd()
                                                                             : *findCodec(options.compression)),
          m_index(m_blocks, options.indexBlockSize), m_bloom(m_blocks, options.bloomChunkSize, m_bloomKind.type),
          m_deleteBloom(m_blocks, options.bloomChunkSize, BloomKind::Row) {}

    std::uint64_t cellCount() const { return m_trailer.cellCount; }
    std::uint64_t bytesWritten() const { return m_blocks.offset(); }

    void append(const CellView &cell, BytesView tags, std::uint64_t sequence) {
        constexpr std::size_t mostFamilyBytes = 127;
        constexpr std::size_t mostCellBytes = largestBlockBytes / 2;
        if (cell.row.size() > maxRowKeyBytes || cell.family.size() > mostFamilyBytes ||
            keySize(cell) + cell.value.size() > mostCellBytes)
            refuse(Text("A cell of row %1 is too large for a store file.", excerpt(cell.row, 200)));
        if (!tags.empty() && (tags.size() > 0xFFFF || !splitTags(tags)))
            refuse(Text("A cell of row %1 has tags that are malformed or too large.", excerpt(cell.row, 200)));

        bool startsRow = true;
        if (cellCount() == 0) {
            m_blockKey = encodeKey(cell);
        } else {
            const CellView last = decodeKey(lastKey());
            startsRow = last.row != cell.row;
            const int order = compareInFamily(last, cell);
            if (order > 0)
                refuse(
                    Text("A store file needs its cells in order, but one of row %1 is not.", excerpt(cell.row, 200)));
            if (last.family != cell.family)
                refuse(Text("A store file holds one family, but row %1 has another.", excerpt(cell.row, 200)));
            if (m_used + m_rowIndexBytes >= m_options.blockSize && order != 0)
                startBlock(indexKeyBetween(last, cell));
        }
        if (m_format.encoding == Encoding::RowIndex && (startsRow || m_used == 0))
            m_rowIndexBytes += 4;
        store(cell);
        if (m_format.hasTags || m_format.hasSequence)
            storeExtras(tags, sequence);
        if (m_bloomKind.type == BloomKind::RowColumn || (startsRow && m_bloomKind.type != BloomKind::None))
            m_bloom.add(m_bloomKind.keyOf(cell.row, cell.qualifier, m_scratch));
        track(cell);
    }

    void finish(std::uint64_t maxSequence, bool majorCompaction, Timestamp created) {
        if (m_used > 0)
            writeDataBlock();
        m_index.writeLastLeaf();
        m_bloom.writeLastChunk();
        m_deleteBloom.writeLastChunk();
        m_trailer.rawBytes = m_blocks.rawBytes(); // As in HBase, this sum leaves out the index's upper levels.
        m_index.finish(m_trailer);
        m_blocks.write(BlockType::Root, {}); // The index of meta blocks, of which there are none.

        std::vector<std::pair<BlockType, Bytes>> tail{{BlockType::FileInfo, {}}};
        if (!m_bloom.empty())
            tail.emplace_back(BlockType::BloomMeta, m_bloom.metaPayload());
        if (!m_deleteBloom.empty())
            tail.emplace_back(BlockType::DeleteBloomMeta, m_deleteBloom.metaPayload());

        // The trailer counts the size of the file info, which holds the trailer's checksum: size it with a blank.
        FileInfo info = fileInfo(maxSequence, majorCompaction, created);
        info[keys::trailerChecksum] = bigEndian<std::uint32_t>(0);
        m_trailer.rawBytes += BlockHeader::size + encodeFileInfo(info).size() + Trailer::size;
        for (const auto &[type, payload] : tail)
            m_trailer.rawBytes += BlockHeader::size + payload.size();
        m_trailer.fileInfoOffset = m_blocks.offset();
        m_trailer.codec = m_blocks.codec().number;
        const Bytes trailer = m_trailer.encode();
        info[keys::trailerChecksum] = bigEndian(checksum(ChecksumType::Crc32c, trailer));
        tail.front().second = encodeFileInfo(info);

        for (const auto &[type, payload] : tail)
            m_blocks.write(type, payload);
        m_blocks.finish(trailer);
    }

private:
    [[noreturn]] static void refuse(Text why) { throw Error(Code::InvalidArgument, std::move(why)); }

    BytesView lastKey() const { return {m_data.data() + m_lastKeyStart, m_lastKeySize}; }

    void store(const CellView &cell) {
        m_lastKeyStart = m_used + 8;
        m_lastKeySize = keySize(cell);
        const std::size_t end = m_lastKeyStart + m_lastKeySize + cell.value.size();
        if (end > m_data.size())
            m_data.resize(end + 4096);
        char *out = m_data.data() + m_used;
        storeBigEndian(out, static_cast<std::uint32_t>(m_lastKeySize));
        storeBigEndian(out + 4, static_cast<std::uint32_t>(cell.value.size()));
        cell.value.copy(storeKey(out + 8, cell), cell.value.size());
        m_used = end;
    }

    void storeExtras(BytesView tags, std::uint64_t sequence) {
        m_scratch.clear();
        if (m_format.hasTags) {
            appendBigEndian(m_scratch, static_cast<std::uint16_t>(tags.size()));
            m_scratch += tags;
            m_mostTagBytes = std::max(m_mostTagBytes, static_cast<std::uint32_t>(tags.size()));
        }
        if (m_format.hasSequence) {
            appendVlong(m_scratch, sequence);
            m_lastSequence = std::max(m_lastSequence, sequence);
        }
        m_data.replace(m_used, m_scratch.size(), m_scratch);
        m_used += m_scratch.size();
    }

    void track(const CellView &cell) {
        ++m_trailer.cellCount;
        m_keyBytes += m_lastKeySize;
        m_valueBytes += cell.value.size();
        m_minTimestamp = std::min(m_minTimestamp, cell.timestamp);
        m_maxTimestamp = std::max(m_maxTimestamp, cell.timestamp);
        if (cell.type == CellType::Put)
            m_earliestPut = std::min(m_earliestPut, cell.timestamp);
        // These hide all older versions, so a read of any earlier time must see this file.
        if (cell.type == CellType::DeleteColumn || cell.type == CellType::DeleteFamily)
            m_minTimestamp = std::min<Timestamp>(m_minTimestamp, 0);
        if (cell.type == CellType::DeleteFamily || cell.type == CellType::DeleteFamilyVersion) {
            ++m_deleteFamilyCount;
            if (m_bloomKind.type != BloomKind::RowColumn) // That filter lists the markers itself.
                m_deleteBloom.add(cell.row);
        }
    }

    void writeDataBlock() {
        const BytesView plain(m_data.data(), m_used);
        const bool encodes = m_format.encoding != Encoding::None;
        if (encodes)
            encodeCells(m_format, plain, m_scratch);
        const BlockRef where = m_blocks.write(BlockType::Data, encodes ? BytesView(m_scratch) : plain, encodes);
        m_index.add(where, m_blockKey);
        m_trailer.firstDataOffset = 0;
        m_trailer.lastDataOffset = where.offset;
        m_used = m_rowIndexBytes = 0;
    }

    void startBlock(Bytes key) {
        writeDataBlock();
        m_index.writeLeafIfFull();
        m_bloom.writeFullChunks();
        m_deleteBloom.writeFullChunks();
        m_blockKey = std::move(key);
    }

    FileInfo fileInfo(std::uint64_t maxSequence, bool majorCompaction, Timestamp created) const {
        const auto average = [&](std::uint64_t total) {
            return bigEndian(static_cast<std::uint32_t>(total / std::max<std::uint64_t>(cellCount(), 1)));
        };
        FileInfo info{
            {"hfile.AVG_KEY_LEN", average(m_keyBytes)},
            {"hfile.AVG_VALUE_LEN", average(m_valueBytes)},
            {keys::created, bigEndian(created)},
            {keys::dataBlocks, bigEndian(m_index.dataBlocks())},
            {keys::maxSequence, bigEndian(maxSequence)},
            {keys::majorCompaction, boolean(majorCompaction)},
            {keys::timeRange, bigEndian(m_minTimestamp) + bigEndian(m_maxTimestamp)},
            {keys::earliestPut, bigEndian(m_earliestPut)},
            {keys::deleteFamilyCount, bigEndian(m_deleteFamilyCount)},
        };
        if (cellCount() > 0)
            info[keys::lastKey] = lastKey();
        if (!m_bloom.empty()) {
            info[keys::bloomType] = m_options.bloom;
            info["LAST_BLOOM_KEY"] = m_bloom.lastKey();
            if (m_bloomKind.type == BloomKind::RowPrefix)
                info[keys::bloomPrefix] = bigEndian(static_cast<std::uint32_t>(m_bloomKind.prefixBytes));
        }
        if (m_format.encoding != Encoding::None)
            info[keys::encoding] = m_options.encoding;
        if (m_format.hasTags) {
            info[keys::mostTagBytes] = bigEndian(m_mostTagBytes);
            info[keys::tagsCompressed] = boolean(m_format.compressesTags);
        }
        if (m_format.hasSequence) {
            info[keys::cellVersion] = bigEndian<std::uint32_t>(1);
            info["MAX_MEMSTORE_TS_KEY"] = bigEndian(m_lastSequence);
        }
        return info;
    }

    HFileOptions m_options;
    CellFormat m_format;
    BloomKind m_bloomKind;
    BlockWriter m_blocks;
    IndexWriter m_index;
    BloomWriter m_bloom;
    BloomWriter m_deleteBloom;
    Trailer m_trailer;

    Bytes m_data; ///< The open data block is its first m_used bytes.
    std::size_t m_used = 0;
    std::size_t m_rowIndexBytes = 0; ///< HBase counts these toward the block's size.
    Bytes m_blockKey;
    Bytes m_scratch;
    std::size_t m_lastKeyStart = 0;
    std::size_t m_lastKeySize = 0;

    std::uint64_t m_keyBytes = 0;
    std::uint64_t m_valueBytes = 0;
    std::uint64_t m_deleteFamilyCount = 0;
    std::uint32_t m_mostTagBytes = 0;
    std::uint64_t m_lastSequence = 0;
    Timestamp m_minTimestamp = latestTimestamp;
    Timestamp m_maxTimestamp = -1;
    Timestamp m_earliestPut = latestTimestamp;
};

HFileWriter::HFileWriter(File &file, const HFileOptions &options) {
    requireWritable(options);
    m_state = std::make_unique<State>(file, options);
}

HFileWriter::~HFileWriter() = default;

void HFileWriter::append(const CellView &cell, BytesView tags, std::uint64_t sequence) {
    m_state->append(cell, tags, sequence);
}

std::uint64_t HFileWriter::cellCount() const {
    return m_state->cellCount();
}

std::uint64_t HFileWriter::bytesWritten() const {
    return m_state->bytesWritten();
}

void HFileWriter::finish(std::uint64_t maxSequence, bool majorCompaction, Timestamp created) {
    m_state->finish(maxSequence, majorCompaction, created);
}

} // namespace rl
