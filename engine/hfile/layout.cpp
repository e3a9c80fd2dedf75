#include "engine/hfile/layout.h"

#include "engine/model/error.h"

namespace rl::hfile {
namespace {

[[noreturn]] void badTrailer(const std::string &path) {
    throw Error(Code::Damaged, "The store file %1 is damaged or cut short: its trailer is missing or wrong.", path);
}

/// Whether a codec of ours can read the file info. A trailer that then speaks of another, or of encryption, is damaged.
bool fileInfoIsReadable(const std::shared_ptr<File> &file, const Trailer &trailer, std::uint64_t end) {
    return std::ranges::any_of(allCodecs(), [&](const Codec &codec) {
        if (!codec.isSupported())
            return false;
        try {
            const BlockReader blocks(file, end, codec, nullptr);
            const auto size = static_cast<std::uint32_t>(blocks.header(trailer.fileInfoOffset).blockSize());
            return blocks.read({trailer.fileInfoOffset, size}, BlockType::FileInfo)->payload().starts_with("PBUF");
        } catch (const Error &) {
            return false;
        }
    });
}

const Codec &codecOf(const std::shared_ptr<File> &file, const Trailer &trailer, std::uint64_t end) {
    const Codec *codec = findCodec(trailer.codec);
    if (codec && codec->isSupported() && !trailer.encrypted)
        return *codec;
    if (!codec || fileInfoIsReadable(file, trailer, end))
        badTrailer(file->path());
    if (trailer.encrypted)
        throw Error(Code::Unsupported, "RegionLens cannot read %1, which is encrypted.", file->path());
    throw Error(Code::Unsupported, "RegionLens cannot read %1, which has COMPRESSION %2.", file->path(), codec->name);
}

/// Reads the blocks between the root index and the trailer, which come in a fixed order.
class Loader {
public:
    Loader(Layout &layout, const Trailer &trailer)
        : m_layout(layout), m_blocks(layout.blocks), m_trailer(trailer), m_offset(trailer.rootOffset) {}

    void load(BytesView trailerBytes) {
        const BlockPointer root = take(BlockType::Root);
        take(BlockType::Root); // The index of meta blocks.
        require(m_offset == m_trailer.fileInfoOffset);
        auto parsed = parseFileInfo(take(BlockType::FileInfo)->payload());
        if (!parsed)
            m_blocks.malformed(m_trailer.fileInfoOffset);
        m_fileInfo = std::move(*parsed);

        const std::uint32_t actual = checksum(ChecksumType::Crc32c, trailerBytes);
        require(number(keys::trailerChecksum, actual) == actual);
        readCellFormat();
        readFileInfo();
        readIndex(root->payload());
        readBlooms();
    }

private:
    void require(bool condition) const {
        if (!condition)
            badTrailer(m_blocks.path());
    }

    BlockPointer take(BlockType type) {
        const BlockRef where{m_offset, static_cast<std::uint32_t>(m_blocks.header(m_offset).blockSize())};
        m_offset = where.end();
        return m_blocks.read(where, type);
    }

    BytesView bytes(std::string_view key, BytesView absent = {}) const {
        const auto found = m_fileInfo.find(key);
        return found == m_fileInfo.end() ? absent : BytesView(found->second);
    }

    template <typename Integer>
    Integer number(std::string_view key, Integer absent) const {
        if (!m_fileInfo.contains(key))
            return absent;
        if (bytes(key).size() != sizeof(Integer))
            m_blocks.malformed(m_trailer.fileInfoOffset);
        return loadBigEndian<Integer>(bytes(key).data());
    }

    void readCellFormat() {
        m_layout.info.encoding = displayBytes(bytes(keys::encoding, "NONE"));
        const auto encoding = findEncoding(m_layout.info.encoding);
        if (!encoding)
            throw Error(Code::Unsupported, "RegionLens cannot read %1, which has DATA_BLOCK_ENCODING %2.",
                        m_blocks.path(), m_layout.info.encoding);
        m_layout.cellFormat = {.hasTags = m_fileInfo.contains(keys::mostTagBytes),
                               .hasSequence = number<std::uint32_t>(keys::cellVersion, 0) == 1,
                               .compressesTags = number<std::uint8_t>(keys::tagsCompressed, 0) != 0,
                               .encoding = *encoding};
        m_layout.blocks.setCellFormat(m_layout.cellFormat);
    }

    void readFileInfo() {
        HFileInfo &info = m_layout.info;
        info.cellCount = m_trailer.cellCount;
        info.dataBlocks = number(keys::dataBlocks, m_trailer.indexLevels == 1 ? m_trailer.rootEntries : 0);
        info.deleteFamilyCount = number(keys::deleteFamilyCount, info.cellCount);
        info.earliestPut = number(keys::earliestPut, info.earliestPut);
        info.majorCompaction = number<std::uint8_t>(keys::majorCompaction, 0) != 0;
        info.maxSequence = number(keys::maxSequence, info.maxSequence);
        info.created = number(keys::created, info.created);
        info.bloom = displayBytes(bytes(keys::bloomType, "NONE"));
        info.indexBytes = m_trailer.indexBytes;
        info.rawBytes = m_trailer.rawBytes;
        if (m_fileInfo.contains(keys::timeRange))
            readTimeRange(bytes(keys::timeRange));
    }

    void readTimeRange(BytesView range) {
        HFileInfo &info = m_layout.info;
        ByteReader in(range);
        if (range.starts_with("PBUF\x08")) { // As early releases of HBase 2 write it.
            in.take(4);
            info.minTimestamp = static_cast<Timestamp>(in.field().value);
            info.maxTimestamp = static_cast<Timestamp>(in.field().value);
        } else {
            info.minTimestamp = in.fixed<Timestamp>();
            info.maxTimestamp = in.fixed<Timestamp>();
        }
        if (in.failed())
            m_blocks.malformed(m_trailer.fileInfoOffset);
    }

    /// The trailer of another writer's file has no checksum, so all that it says of the index is put to the test.
    void readIndex(BytesView rootPayload) {
        constexpr std::uint64_t mostLevels = 64;
        constexpr std::size_t midKeyBytes = 16;
        ByteReader in(rootPayload);
        m_layout.root = IndexBuilder::leafFromRoot(in, m_trailer.rootEntries);
        require(!in.failed() && (in.remaining() == 0 || (in.remaining() == midKeyBytes && m_trailer.indexLevels > 1)));
        require((m_trailer.rootEntries == 0) == (m_trailer.cellCount == 0));
        if (m_trailer.rootEntries == 0)
            return;
        require(m_trailer.indexLevels >= 1 && m_trailer.indexLevels <= mostLevels);
        if (!IndexView::isWellFormed(m_layout.root))
            m_blocks.malformed(m_trailer.rootOffset);
        if (!isKey(bytes(keys::lastKey)))
            m_blocks.malformed(m_trailer.fileInfoOffset);
        m_layout.info.indexLevels = m_trailer.indexLevels;
        m_layout.info.firstRow = rowOfKey(IndexView(m_layout.root).key(0));
        m_layout.info.lastRow = rowOfKey(bytes(keys::lastKey));

        IndexPath path = m_layout.indexPath();
        path.seekLast();
        m_layout.dataEnd = path.block().end();
        require(path.block().offset == m_trailer.lastDataOffset && m_layout.dataEnd > m_trailer.lastDataOffset &&
                m_layout.dataEnd <= m_trailer.rootOffset);
    }

    /// A file reads just as well without a filter that we do not know.
    BloomKind generalBloomKind() const {
        const BloomKind kind{BloomKind::typeNamed(m_layout.info.bloom).value_or(BloomKind::None),
                             number<std::uint32_t>(keys::bloomPrefix, 0)};
        return kind.type == BloomKind::RowPrefix && kind.prefixBytes == 0 ? BloomKind{BloomKind::None} : kind;
    }

    void readBlooms() {
        while (m_offset < m_blocks.end()) {
            const std::uint64_t offset = m_offset;
            const BlockType type = m_blocks.header(offset).type;
            const bool general = type == BlockType::BloomMeta;
            auto bloom = BloomReader::parse(take(type)->payload(), general ? generalBloomKind() : BloomKind());
            if (!bloom || (!general && type != BlockType::DeleteBloomMeta))
                m_blocks.malformed(offset);
            m_layout.info.bloomBytes += bloom->figures().bytes;
            (general ? m_layout.bloom : m_layout.deleteBloom) = std::move(*bloom);
        }
    }

    Layout &m_layout;
    const BlockReader &m_blocks;
    const Trailer &m_trailer;
    std::uint64_t m_offset;
    FileInfo m_fileInfo;
};

} // namespace

std::unique_ptr<const Layout> Layout::load(std::shared_ptr<File> file, std::shared_ptr<BlockCache> cache) {
    const std::uint64_t fileBytes = file->size();
    Bytes tail(std::min<std::uint64_t>(fileBytes, Trailer::size), '\0');
    const std::uint64_t end = fileBytes - tail.size();
    tail.resize(file->read(end, tail.data(), tail.size()));
    if (Trailer::endsVersion2(tail))
        throw Error(Code::Unsupported, "RegionLens cannot read %1, which is an HFile of version 2.", file->path());
    const auto trailer = Trailer::parse(tail);
    if (!trailer)
        badTrailer(file->path());

    const Codec &codec = codecOf(file, *trailer, end);
    std::unique_ptr<Layout> layout(
        new Layout{.blocks{std::move(file), end, codec, std::move(cache)}, .trailer = *trailer});
    layout->info.fileBytes = fileBytes;
    layout->info.compression = codec.name;
    Loader(*layout, *trailer).load(tail);
    return layout;
}

} // namespace rl::hfile
