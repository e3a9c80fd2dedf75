#pragma once

#include "engine/load/load_history.h"

/// The blobs of a load history, as docs/file-formats.md describes them. Decoding throws Error: Damaged, naming `path`.
namespace rl {

struct EncodedLayout {
    Bytes blob;
    std::size_t spelt = 0; ///< The regions that the base does not have.
};
/// As its difference from `base`, which may be empty.
EncodedLayout encodeLayout(const RegionLayout &layout, const RegionLayout &base);
RegionLayout decodeLayout(BytesView blob, const RegionLayout &base, const std::string &path);

/// Figures keep 11 significant bits.
Bytes encodeLoad(const LoadColumn &column);
/// Fills a column that has its layout. Fields that this release does not know are skipped.
void decodeLoad(BytesView blob, LoadColumn &column, const LoadExtras &extras, const std::string &path);

} // namespace rl
