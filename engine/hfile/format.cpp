#include "engine/hfile/format.h"

#include "engine/model/checksum.h"

#include <isa-l/crc.h>

#include <algorithm>
#include <array>
#include <bit>

namespace rl::hfile {
namespace {

constexpr std::array<BytesView, blockTypeCount> magics{"DATABLK*", "IDXLEAF2", "IDXINTE2", "IDXROOT2", "METABLKc",
                                                       "FILEINF2", "BLMFBLK2", "BLMFMET2", "DFBLMET2"};
constexpr BytesView encodedMagic = "DATABLKE";
constexpr BytesView trailerMagic = "TRABLK\"$";
constexpr std::uint32_t largestSize = std::numeric_limits<std::int32_t>::max();

/// The trailer's fields 1 to 10.
constexpr std::array trailerNumbers{&Trailer::fileInfoOffset, &Trailer::rootOffset,  &Trailer::indexBytes,
                                    &Trailer::rawBytes,       &Trailer::rootEntries, &Trailer::metaBlocks,
                                    &Trailer::cellCount,      &Trailer::indexLevels, &Trailer::firstDataOffset,
                                    &Trailer::lastDataOffset};
enum TrailerField : std::uint64_t { ComparatorField = 11, CodecField = 12, EncryptionField = 13 };

void appendField(Bytes &out, std::uint64_t number, std::uint64_t value) {
    appendVarint(out, number << 3);
    appendVarint(out, value);
}

void appendField(Bytes &out, std::uint64_t number, BytesView bytes) {
    appendVarint(out, number << 3 | 2);
    appendVarint(out, bytes.size());
    out += bytes;
}

Bytes delimited(BytesView magic, BytesView message) {
    Bytes out(magic);
    appendVarint(out, message.size());
    return out.append(message);
}

std::optional<BytesView> undelimited(BytesView magic, BytesView bytes) {
    ByteReader in(bytes);
    if (in.take(magic.size()) != magic)
        return std::nullopt;
    const BytesView message = in.take(in.varint());
    return in.failed() ? std::nullopt : std::optional(message);
}

std::uint32_t majorVersion(BytesView fileEnd) {
    return loadBigEndian<std::uint32_t>(fileEnd.end() - 4) & 0xFFFFFF;
}

} // namespace

std::uint32_t checksum(ChecksumType type, BytesView bytes) {
    switch (type) {
    case ChecksumType::Crc32c:
        return crc32c(bytes);
    case ChecksumType::Crc32:
        return crc32_gzip_refl(0, reinterpret_cast<const unsigned char *>(bytes.data()), bytes.size());
    case ChecksumType::None:
        break;
    }
    return 0;
}

std::optional<BlockHeader> BlockHeader::parse(const char *bytes) {
    const auto sizeAfterHeader = loadBigEndian<std::uint32_t>(bytes + 8);
    const BytesView magic(bytes, 8);
    const bool isEncoded = magic == encodedMagic;
    const BlockHeader header{
        .type = isEncoded ? BlockType::Data : static_cast<BlockType>(std::ranges::find(magics, magic) - magics.begin()),
        .storedSize = loadBigEndian<std::uint32_t>(bytes + 29) - static_cast<std::uint32_t>(size),
        .rawSize = loadBigEndian<std::uint32_t>(bytes + 12),
        .previousOffset = loadBigEndian<std::int64_t>(bytes + 16),
        .checksumType = static_cast<ChecksumType>(bytes[24]),
        .bytesPerChecksum = loadBigEndian<std::uint32_t>(bytes + 25),
        .encoded = isEncoded};
    if (header.type == BlockType::Unknown || header.checksumType > ChecksumType::Crc32c ||
        header.bytesPerChecksum == 0 || header.rawSize > largestSize || header.blockSize() > largestSize ||
        header.blockSize() != size + sizeAfterHeader)
        return std::nullopt;
    return header;
}

void BlockHeader::appendBlock(Bytes &out, BytesView stored) const {
    const std::size_t start = out.size();
    out += encoded ? encodedMagic : magics[static_cast<std::size_t>(type)];
    appendBigEndian(out, static_cast<std::uint32_t>(blockSize() - size));
    appendBigEndian(out, rawSize);
    appendBigEndian(out, previousOffset);
    out += static_cast<char>(checksumType);
    appendBigEndian(out, bytesPerChecksum);
    appendBigEndian(out, static_cast<std::uint32_t>(checkedSize()));
    out += stored;
    for (std::size_t at = 0; at < checkedSize(); at += bytesPerChecksum) {
        const BytesView checked(out.data() + start, checkedSize());
        appendBigEndian(out, checksum(checksumType, checked.substr(at, bytesPerChecksum)));
    }
}

bool BlockHeader::checksumsMatch(const char *block) const {
    const BytesView checked(block, checkedSize());
    const char *expected = checked.end();
    for (std::size_t at = 0; at < checked.size(); at += bytesPerChecksum, expected += 4) {
        if (checksum(checksumType, checked.substr(at, bytesPerChecksum)) != loadBigEndian<std::uint32_t>(expected))
            return false;
    }
    return true;
}

Bytes encodeKey(const CellView &cell) {
    Bytes key(keySize(cell), '\0');
    storeKey(key.data(), cell);
    return key;
}

void appendVlong(Bytes &out, std::uint64_t value) {
    if (value < 0x80) {
        out += static_cast<char>(value);
        return;
    }
    const int count = static_cast<int>(std::bit_width(value) + 7) / 8;
    out += static_cast<char>(0x90 - count);
    for (int index = count - 1; index >= 0; --index)
        out += static_cast<char>(value >> (8 * index));
}

void ByteReader::fail() {
    m_failed = true;
    m_rest = {};
}

std::uint64_t ByteReader::vlong() {
    const auto marker = fixed<std::uint8_t>();
    if (marker < 0x80)
        return marker;
    if (marker < 0x88 || marker >= 0x90)
        fail();
    std::uint64_t value = 0;
    for (const char byte : take(vlongSize(static_cast<char>(marker)) - 1))
        value = value << 8 | static_cast<std::uint8_t>(byte);
    return value;
}

std::uint64_t ByteReader::varint() {
    std::uint64_t value = 0;
    for (int shift = 0; shift < 64; shift += 7) {
        const auto byte = fixed<std::uint8_t>();
        value |= std::uint64_t{byte & 0x7FU} << shift;
        if (byte < 0x80)
            return value;
    }
    fail();
    return 0;
}

ByteReader::Field ByteReader::field() {
    const std::uint64_t tag = varint();
    Field result{.number = tag >> 3};
    switch (tag & 7) {
    case 0:
        result.value = varint();
        break;
    case 1:
        result.bytes = take(8);
        break;
    case 2:
        result.bytes = take(varint());
        break;
    case 5:
        result.bytes = take(4);
        break;
    default:
        fail();
    }
    return result;
}

Bytes Trailer::encode() const {
    Bytes message;
    for (std::size_t index = 0; index < trailerNumbers.size(); ++index)
        appendField(message, index + 1, this->*trailerNumbers[index]);
    appendField(message, ComparatorField, comparator);
    appendField(message, CodecField, codec);
    Bytes out = delimited(trailerMagic, message);
    out.resize(size - 4);
    appendBigEndian<std::uint32_t>(out, 3 << 24 | 3); // Minor version, then major.
    return out;
}

std::optional<Trailer> Trailer::parse(BytesView bytes) {
    const auto message = undelimited(trailerMagic, bytes);
    if (bytes.size() != size || !message || majorVersion(bytes) != 3)
        return std::nullopt;
    Trailer trailer;
    ByteReader in(*message);
    while (in.remaining() > 0) {
        const auto field = in.field();
        if (field.number >= 1 && field.number <= trailerNumbers.size())
            trailer.*trailerNumbers[field.number - 1] = field.value;
        else if (field.number == ComparatorField)
            trailer.comparator = field.bytes;
        else if (field.number == CodecField)
            trailer.codec = field.value;
        else if (field.number == EncryptionField)
            trailer.encrypted = true;
    }
    return in.failed() ? std::nullopt : std::optional(trailer);
}

bool Trailer::endsVersion2(BytesView bytes) {
    constexpr std::size_t oldSize = 212;
    return bytes.size() >= oldSize && majorVersion(bytes) == 2 &&
           bytes.substr(bytes.size() - oldSize).starts_with(trailerMagic);
}

Bytes encodeFileInfo(const FileInfo &info) {
    Bytes message;
    for (const auto &[key, value] : info) {
        Bytes pair;
        appendField(pair, 1, key);
        appendField(pair, 2, value);
        appendField(message, 1, pair);
    }
    return delimited("PBUF", message);
}

std::optional<FileInfo> parseFileInfo(BytesView payload) {
    const auto message = undelimited("PBUF", payload);
    if (!message)
        return std::nullopt;
    FileInfo info;
    ByteReader in(*message);
    while (in.remaining() > 0) {
        const auto entry = in.field();
        if (entry.number != 1)
            continue;
        ByteReader pair(entry.bytes);
        const auto key = pair.field();
        const auto value = pair.field();
        if (pair.failed() || key.number != 1 || value.number != 2)
            return std::nullopt;
        info.emplace(key.bytes, value.bytes);
    }
    return in.failed() ? std::nullopt : std::optional(std::move(info));
}

} // namespace rl::hfile
