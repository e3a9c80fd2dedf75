#pragma once

#include "engine/hfile/block.h"

namespace rl::hfile {

/// The values of DATA_BLOCK_ENCODING, by the number that starts each encoded block.
enum class Encoding : std::uint16_t { None = 0, Prefix = 2, Diff = 3, FastDiff = 4, RowIndex = 7 };
std::optional<Encoding> findEncoding(std::string_view name);

/// How a file's data blocks hold their cells.
struct CellFormat {
    bool hasTags = false;
    bool hasSequence = false;
    bool compressesTags = false; ///< It matters to PREFIX, DIFF and FAST_DIFF alone.
    Encoding encoding = Encoding::None;

    struct Stored {
        BytesView key;
        BytesView value;
        const char *end = nullptr; ///< Null when the cell is malformed.
    };

    /// A cell of a plain block.
    [[gnu::always_inline]] Stored parse(const char *start, const char *limit) const {
        const auto room = static_cast<std::size_t>(limit - start);
        if (room < 8)
            return {};
        const std::size_t keyBytes = loadBigEndian<std::uint32_t>(start);
        const std::size_t valueBytes = loadBigEndian<std::uint32_t>(start + 4);
        std::size_t size = 8 + keyBytes + valueBytes;
        if (hasTags)
            size += size + 2 <= room ? 2 + std::size_t{loadBigEndian<std::uint16_t>(start + size)} : 2;
        if (hasSequence)
            size += size < room ? vlongSize(start[size]) : 1;
        const BytesView key(start + 8, keyBytes);
        if (size > room || !isKey(key))
            return {};
        return {key, {key.end(), valueBytes}, start + size};
    }

    BytesView tagsOf(const Stored &cell) const {
        return hasTags ? BytesView(cell.value.end() + 2, loadBigEndian<std::uint16_t>(cell.value.end())) : BytesView();
    }
    /// As a vlong; empty when the file has none.
    BytesView sequenceOf(const Stored &cell) const {
        return {hasTags ? tagsOf(cell).end() : cell.value.end(), cell.end};
    }
};

/// Each tag of a cell, as its type and then its payload. Nothing when the lengths do not add up.
std::optional<std::vector<BytesView>> splitTags(BytesView tags);

/// Replaces the content of `encoded`. The cells are well formed, of one family, and at least one.
void encodeCells(const CellFormat &format, BytesView plain, Bytes &encoded);
/// The plain block that an encoded one stands for, or null when it is malformed. It may be the same block.
std::shared_ptr<Block> decodeCells(const CellFormat &format, std::shared_ptr<Block> encoded);

} // namespace rl::hfile
