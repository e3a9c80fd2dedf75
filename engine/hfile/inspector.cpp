#include "engine/hfile/inspector.h"

#include "engine/hfile/layout.h"
#include "engine/model/strings.h"

#include <utility>

namespace rl {

using namespace hfile;

namespace {

using Fact = HFileInspector::Fact;
using Section = HFileInspector::Section;
using Unit = Fact::Unit;

/// Of a key or a value in the metadata and the indexes, where a hostile file could hold megabytes.
std::string shown(BytesView bytes) {
    constexpr std::size_t mostBytes = 4096;
    return escapeBytes(bytes.substr(0, mostBytes)) + (bytes.size() > mostBytes ? "..." : "");
}

/// As HBase prints one. An index key that stands for no cell ends after the parts that it has.
std::string describeKey(BytesView key) {
    const CellView cell = decodeKey(key);
    std::string text = shown(cell.row);
    if (!cell.family.empty() || !cell.qualifier.empty())
        text += '/' + shown(cell.family) + ':' + shown(cell.qualifier);
    if (cell.type != CellType::Maximum)
        text.append('/' + std::to_string(cell.timestamp) + '/').append(cellTypeName(cell.type));
    return text;
}

Text kindOf(BlockType type, bool encoded = false) {
    static const Text kinds[blockTypeCount] = {
        Text("Data"),      Text("Leaf index"),  Text("Intermediate index"), Text("Root index"),         Text("Meta"),
        Text("File info"), Text("Bloom chunk"), Text("Bloom index"),        Text("Marker Bloom index"),
    };
    return encoded ? Text("Encoded data") : kinds[static_cast<std::size_t>(type)];
}

Fact figure(Text name, std::integral auto number, Unit unit = Unit::None) {
    return {std::move(name), std::to_string(number), unit};
}

BlockRef blockAt(const BlockReader &blocks, std::uint64_t offset) {
    return {offset, static_cast<std::uint32_t>(blocks.header(offset).blockSize())};
}

std::unique_ptr<const Layout> load(const std::shared_ptr<File> &file) {
    try {
        return Layout::load(file, nullptr);
    } catch (const Error &error) {
        Bytes start(BlockHeader::size, '\0');
        Bytes end(Trailer::size, '\0');
        file->read(0, start.data(), start.size());
        file->read(file->size() - std::min<std::uint64_t>(file->size(), end.size()), end.data(), end.size());
        if (error.code() != Code::Damaged || BlockHeader::parse(start.data()) || Trailer::parse(end))
            throw;
        if (start.starts_with("PBUF"))
            throw Error(Code::InvalidArgument,
                        "%1 is not an HFile. If a split left it, it refers to the file of the parent region that "
                        "starts its name: open that.",
                        file->path());
        throw Error(Code::InvalidArgument, "%1 is not an HFile.", file->path());
    }
}

Section overview(const Layout &layout, const File &file) {
    const HFileInfo &info = layout.info;
    Bytes start(4, '\0');
    file.read(layout.trailer.rootOffset + BlockHeader::size, start.data(), start.size());
    constexpr const char *checksums[] = {"NONE", "CRC32", "CRC32C"};
    Section section{
        Text("Overview"),
        {figure(Text("Cells"), info.cellCount, Unit::Count),
         figure(Text("Size on disk"), info.fileBytes, Unit::Size),
         figure(Text("Size before compression"), info.rawBytes, Unit::Size),
         {Text("Compression"), info.compression + (info.compression != "ZSTD" ? ""
                                                   : isBareZstd(start)        ? " (bare)"
                                                                              : " (framed)")},
         {Text("Block encoding"), info.encoding},
         {Text("Bloom filter"), info.bloom},
         {Text("Checksums"), checksums[static_cast<int>(layout.blocks.header(layout.trailer.rootOffset).checksumType)]},
         figure(Text("Index levels"), info.indexLevels),
         figure(Text("Index size"), info.indexBytes, Unit::Size)}};
    if (info.dataBlocks > 0)
        section.facts.push_back(figure(Text("Data blocks"), info.dataBlocks, Unit::Count));
    if (!layout.empty()) {
        section.facts.push_back({Text("First row"), shown(info.firstRow)});
        section.facts.push_back({Text("Last row"), shown(info.lastRow)});
    }
    if (!layout.empty() && info.maxTimestamp != latestTimestamp) {
        section.facts.push_back(figure(Text("Oldest timestamp"), info.minTimestamp, Unit::Time));
        section.facts.push_back(figure(Text("Newest timestamp"), info.maxTimestamp, Unit::Time));
    }
    if (info.created != 0)
        section.facts.push_back(figure(Text("Written"), info.created, Unit::Time));
    return section;
}

Section bloomSection(Text title, const BloomReader &bloom) {
    const BloomReader::Figures &figures = bloom.figures();
    if (bloom.chunks().size() == 0)
        return {};
    constexpr const char *hashes[] = {"Jenkins", "Murmur", "Murmur3"};
    Section section{std::move(title),
                    {figure(Text("Keys"), figures.keyCount, Unit::Count),
                     figure(Text("Room for keys"), figures.capacity, Unit::Count),
                     figure(Text("Size"), figures.bytes, Unit::Size),
                     figure(Text("Chunks"), bloom.chunks().size(), Unit::Count),
                     {Text("Hash"), figures.hashType < 3 ? hashes[figures.hashType] : std::to_string(figures.hashType)},
                     figure(Text("Hashes for each key"), figures.hashCount)}};
    if (bloom.kind().type == BloomKind::RowPrefix)
        section.facts.push_back(figure(Text("Prefix length"), bloom.kind().prefixBytes));
    return section;
}

Section metaBlocks(const Layout &layout) {
    const BlockRef where = blockAt(layout.blocks, blockAt(layout.blocks, layout.trailer.rootOffset).end());
    const BlockPointer root = layout.blocks.read(where, BlockType::Root);
    ByteReader in(root->payload());
    const Bytes entries = IndexBuilder::leafFromRoot(in, layout.trailer.metaBlocks);
    if (in.failed())
        layout.blocks.malformed(where.offset);
    Section section{Text("Meta blocks")};
    const IndexView index(entries);
    for (std::size_t at = 0; at < index.size(); ++at)
        section.facts.push_back(figure(Text("%1", shown(index.key(at))), index.block(at).size, Unit::Size));
    return section;
}

/// The file info does not say what type a value has, so this goes by the keys that HBase writes.
std::string describeEntry(BytesView key, BytesView value, const HFileInfo &info) {
    const auto isAmong = [&](std::initializer_list<BytesView> known) {
        return std::ranges::find(known, key) != known.end();
    };
    if (value.size() == 1 && isAmong({keys::majorCompaction, keys::tagsCompressed, "EXCLUDE_FROM_MINOR_COMPACTION",
                                      "HISTORICAL", "SKIP_RESET_SEQ_ID"}))
        return value[0] != 0 ? "true" : "false";
    if (value.size() == 4 && isAmong({"hfile.AVG_KEY_LEN", "hfile.AVG_VALUE_LEN", keys::mostTagBytes, keys::cellVersion,
                                      keys::bloomPrefix, keys::trailerChecksum}))
        return std::to_string(loadBigEndian<std::uint32_t>(value.data()));
    if (value.size() == 8 &&
        isAmong({keys::created, keys::maxSequence, keys::earliestPut, keys::deleteFamilyCount, keys::dataBlocks,
                 "MAX_MEMSTORE_TS_KEY", "BULKLOAD_TIMESTAMP", "hfile.LEN_OF_BIGGEST_CELL", "MOB_CELLS_COUNT"}))
        return std::to_string(loadBigEndian<std::int64_t>(value.data()));
    if (key == keys::timeRange)
        return std::to_string(info.minTimestamp) + " .. " + std::to_string(info.maxTimestamp);
    const bool holdsKey =
        isAmong({keys::lastKey, "hfile.KEY_OF_BIGGEST_CELL"}) || (key == "LAST_BLOOM_KEY" && info.bloom == "ROWCOL");
    return holdsKey && isKey(value) ? describeKey(value) : shown(value);
}

Section fileInfo(const Layout &layout) {
    const BlockRef where = blockAt(layout.blocks, layout.trailer.fileInfoOffset);
    const auto entries = parseFileInfo(layout.blocks.read(where, BlockType::FileInfo)->payload());
    if (!entries)
        layout.blocks.malformed(where.offset);
    Section section{Text("File info")};
    for (const auto &[key, value] : *entries)
        section.facts.push_back({Text("%1", shown(key)), describeEntry(key, value, layout.info)});
    return section;
}

Section trailerSection(const Trailer &trailer) {
    return {Text("Trailer"),
            {figure(Text("First data block at"), static_cast<std::int64_t>(trailer.firstDataOffset)),
             figure(Text("Last data block at"), static_cast<std::int64_t>(trailer.lastDataOffset)),
             figure(Text("Root index at"), trailer.rootOffset),
             figure(Text("Root index entries"), trailer.rootEntries, Unit::Count),
             figure(Text("File info at"), trailer.fileInfoOffset),
             {Text("Comparator"), shown(trailer.comparator)}}};
}

class IndexWalk {
public:
    IndexWalk(const Layout &layout, const HFileInspector::Visitor<HFileInspector::IndexEntry> &visit)
        : m_layout(layout), m_visit(visit) {}

    bool walk(IndexView entries, std::size_t level) {
        const std::size_t below = m_layout.info.indexLevels - level;
        const BlockType type = below == 0 ? BlockType::Data : below == 1 ? BlockType::Leaf : BlockType::Intermediate;
        for (std::size_t at = 0; at < entries.size(); ++at) {
            const BlockRef where = entries.block(at);
            // An index that leads back to where it has been could go on for ever.
            if (below == 0 &&
                (where.offset >= m_layout.dataEnd || where.offset < std::exchange(m_least, where.offset + 1)))
                m_layout.blocks.malformed(where.offset);
            if (!m_visit({level, {where.offset, kindOf(type), below == 0, where.size}, describeKey(entries.key(at))}))
                return false;
            if (below > 0 && !walk(IndexView(m_layout.blocks.read(where, type)->payload()), level + 1))
                return false;
        }
        return true;
    }

private:
    const Layout &m_layout;
    const HFileInspector::Visitor<HFileInspector::IndexEntry> &m_visit;
    std::uint64_t m_least = 0;
};

} // namespace

HFileInspector::HFileInspector(const std::string &path)
    : HFileInspector(FileSystem::system()->open(path, OpenMode::Read)) {}

HFileInspector::HFileInspector(std::shared_ptr<File> file) : m_layout(load(file)), m_file(std::move(file)) {}

HFileInspector::~HFileInspector() = default;

const HFileInfo &HFileInspector::info() const {
    return m_layout->info;
}

std::vector<Section> HFileInspector::metadata() const {
    std::vector<Section> sections{overview(*m_layout, *m_file),
                                  bloomSection(Text("Bloom filter"), m_layout->bloom),
                                  bloomSection(Text("Bloom filter of family markers"), m_layout->deleteBloom),
                                  metaBlocks(*m_layout),
                                  fileInfo(*m_layout),
                                  trailerSection(m_layout->trailer)};
    std::erase_if(sections, [](const Section &section) { return section.facts.empty(); });
    return sections;
}

void HFileInspector::cells(Place from, const Visitor<StoredCell> &visit) const {
    const CellFormat &format = m_layout->cellFormat;
    blocks(from.block, [&](const BlockEntry &entry) {
        if (!entry.holdsCells)
            return entry.offset < m_layout->dataEnd;
        const BlockPointer block =
            m_layout->blocks.read({entry.offset, static_cast<std::uint32_t>(entry.bytes)}, BlockType::Data);
        const char *position = block->payload().begin();
        for (Place place{entry.offset}; position < block->payload().end(); ++place.cell) {
            const auto stored = format.parse(position, block->payload().end());
            if (!stored.end)
                m_layout->blocks.malformed(entry.offset);
            position = stored.end;
            if (place.block == from.block && place.cell < from.cell)
                continue;
            StoredCell cell{decodeKey(stored.key), place, format.tagsOf(stored)};
            cell.value = stored.value;
            if (format.hasSequence)
                cell.sequence = ByteReader(format.sequenceOf(stored)).vlong();
            if (!visit(cell))
                return false;
        }
        return entry.offset + entry.bytes < m_layout->dataEnd;
    });
}

void HFileInspector::blocks(std::uint64_t from, const Visitor<BlockEntry> &visit) const {
    for (std::uint64_t offset = from; offset < m_layout->blocks.end();) {
        const BlockHeader header = m_layout->blocks.header(offset);
        if (!visit({offset, kindOf(header.type, header.encoded), header.type == BlockType::Data, header.blockSize(),
                    header.rawSize}))
            return;
        offset += header.blockSize();
    }
}

void HFileInspector::index(const Visitor<IndexEntry> &visit) const {
    IndexWalk(*m_layout, visit).walk(IndexView(m_layout->root), 1);
}

void HFileInspector::bloomChunks(const Visitor<IndexEntry> &visit) const {
    for (const BloomReader *bloom : {&m_layout->bloom, &m_layout->deleteBloom}) {
        const IndexView chunks = bloom->chunks();
        const Text kind = bloom == &m_layout->bloom ? Text("%1", info().bloom) : Text("Family markers");
        for (std::size_t at = 0; at < chunks.size(); ++at) {
            const BytesView key = chunks.key(at);
            if (!visit({1,
                        {chunks.block(at).offset, kind, false, chunks.block(at).size},
                        bloom->kind().type == BloomKind::RowColumn ? describeKey(key) : shown(key)}))
                return;
        }
    }
}

std::optional<HFileInspector::Place> HFileInspector::placeOf(BytesView row) const {
    if (m_layout->isSortedAsMeta())
        throw Error(Code::Unsupported, "RegionLens cannot search %1, which is sorted as hbase:meta is.",
                    m_file->path());
    std::optional<Place> found;
    if (m_layout->empty())
        return found;
    IndexPath path = m_layout->indexPath();
    path.seek(Probe(CellView::firstOnRow(row)));
    cells({path.block().offset}, [&](const StoredCell &cell) {
        if (cell.row >= row)
            found = cell.place;
        return !found;
    });
    return found;
}

std::optional<bool> HFileInspector::bloomPasses(BytesView row, BytesView qualifier) const {
    if (m_layout->bloom.kind().type == BloomKind::None || m_layout->isSortedAsMeta())
        return std::nullopt;
    HeldBlock chunk;
    return m_layout->bloom.mayContain(m_layout->blocks, row.substr(0, maxRowKeyBytes), qualifier, chunk);
}

void HFileInspector::verify(const std::function<void(std::uint64_t)> &reached) const {
    m_layout->verify(reached);
}

std::string HFileInspector::describeTags(BytesView tags) {
    const auto each = splitTags(tags);
    if (!each)
        return escapeBytes(tags);
    return joined(*each, ", ", [](BytesView tag) {
        return std::to_string(static_cast<std::uint8_t>(tag[0])) + ':' + escapeBytes(tag.substr(1));
    });
}

} // namespace rl
