#pragma once

#include "engine/hfile/reader.h"
#include "engine/model/error.h"

namespace rl {

/// Shows all that is in an HFile, whoever wrote it. Any thread may call it. It holds one block at a time.
/// Each walk goes on while its visitor returns true, and throws Error: Damaged when it comes to damage.
class HFileInspector {
public:
    struct Fact {
        enum class Unit { None, Count, Size, Time };
        Text name;
        std::string value; ///< With a unit, a bare number; bytes are in \xNN form.
        Unit unit = Unit::None;
    };
    struct Section {
        Text title;
        std::vector<Fact> facts;
    };

    /// Of a cell: the offset of its block, and how many cells come before it there.
    struct Place {
        std::uint64_t block = 0;
        std::uint64_t cell = 0;
    };
    struct StoredCell : CellView {
        Place place;
        BytesView tags;
        std::optional<std::uint64_t> sequence;
    };
    struct BlockEntry {
        std::uint64_t offset = 0;
        Text kind;
        bool holdsCells = false;
        std::uint64_t bytes = 0;    ///< In the file, with its header and checksums.
        std::uint64_t rawBytes = 0; ///< Of its payload before compression.
    };
    /// An entry of the data index, or a chunk of a Bloom filter.
    struct IndexEntry {
        std::size_t level = 1; ///< 1 is the root.
        BlockEntry target;     ///< Without its rawBytes.
        std::string firstKey;  ///< In \xNN form.
    };
    template <typename Item>
    using Visitor = std::function<bool(const Item &)>;

    /// Throws Error: NotFound, Io, Damaged; InvalidArgument for another kind of file; Unsupported.
    explicit HFileInspector(const std::string &path);
    explicit HFileInspector(std::shared_ptr<File> file);
    ~HFileInspector();

    const HFileInfo &info() const;
    /// An overview, the Bloom filters, the meta blocks, the file info and the trailer.
    std::vector<Section> metadata() const;

    void cells(Place from, const Visitor<StoredCell> &visit) const;
    /// `from` is zero or a block's offset.
    void blocks(std::uint64_t from, const Visitor<BlockEntry> &visit) const;
    /// Each entry, and then those beneath it.
    void index(const Visitor<IndexEntry> &visit) const;
    void bloomChunks(const Visitor<IndexEntry> &visit) const;

    /// The first cell that is not before that row. Throws Error: Unsupported in a file of hbase:meta.
    std::optional<Place> placeOf(BytesView row) const;
    /// Whether the general Bloom filter passes the row; nothing when there is no filter to ask. Only a ROWCOL filter
    /// looks at the qualifier.
    std::optional<bool> bloomPasses(BytesView row, BytesView qualifier) const;
    /// As HFileReader::verify().
    void verify(const std::function<void(std::uint64_t)> &reached) const;

    /// "8:\x00\x01, 70:x": each tag's type and payload.
    static std::string describeTags(BytesView tags);

private:
    std::unique_ptr<const hfile::Layout> m_layout;
    std::shared_ptr<File> m_file;
};

} // namespace rl
