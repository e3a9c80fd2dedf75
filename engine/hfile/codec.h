#pragma once

#include "engine/model/bytes.h"

#include <span>

namespace rl::hfile {

/// One value of COMPRESSION. It applies to the payload of every block. Any thread may call its functions.
struct Codec {
    std::string_view name;
    std::uint64_t number = 0; ///< In the trailer.
    /// Replaces the content of `stored`. Null for NONE, and for a codec that is known by name only.
    void (*compress)(BytesView raw, Bytes &stored) = nullptr;
    /// False unless `stored` expands to exactly the size of `raw`.
    bool (*expand)(BytesView stored, std::span<char> raw) = nullptr;
    /// No payload grows by more than this factor, so a header that claims more is refused before any allocation.
    std::uint64_t maxExpansion = 1;

    bool isNone() const { return number == 2; }
    bool isSupported() const { return isNone() || expand != nullptr; }
};

/// Every codec that HBase has. ZSTD here writes bare frames, as Hadoop's codec does, and reads both layouts.
std::span<const Codec> allCodecs();
/// ZSTD inside Hadoop's block framing, as HBase's own codecs write it.
const Codec &framedZstd();
bool isBareZstd(BytesView stored);

/// Null when HBase has no such codec.
const Codec *findCodec(std::string_view name);
const Codec *findCodec(std::uint64_t number);

} // namespace rl::hfile
