#include "engine/load/history_codec.h"

#include "engine/model/checksum.h"

#include <algorithm>
#include <bit>
#include <span>

#include <zstd.h>

namespace rl {
namespace {

/// The series take the tags from 1, in the order of loadSeries.
enum Tag : std::uint8_t { Compacted = 16, ReadKeys = 17, WriteKeys = 18, Regions = 32 };
/// Added to the tag of a field that is compressed.
constexpr std::uint8_t packed = 128;
constexpr std::size_t smallestPacked = 64;
constexpr std::size_t largestField = 1 << 30;

/// A code is the top of a float whose exponent is counted from 2^-16: six bits of exponent and ten of fraction.
constexpr std::uint32_t codeBias = (127U - 16) << 23;
constexpr int droppedBits = 13;
constexpr std::uint16_t unknownCode = 0xFFFF;

std::uint16_t codeOf(float value) {
    if (!isKnown(value))
        return unknownCode;
    if (value <= 0)
        return 0;
    const std::uint32_t rounded = std::bit_cast<std::uint32_t>(value) + (1U << (droppedBits - 1));
    return static_cast<std::uint16_t>(
        std::clamp<std::uint32_t>((std::max(rounded, codeBias) - codeBias) >> droppedBits, 1, unknownCode - 1));
}

/// Without branches, so that loops over it use vector instructions.
float valueOf(std::uint16_t code) {
    const std::uint32_t bits = (std::uint32_t{code} << droppedBits) + codeBias;
    const std::uint32_t kept = code == 0 ? 0 : ~0U;
    const std::uint32_t unknown = code == unknownCode ? std::bit_cast<std::uint32_t>(noData) : 0;
    return std::bit_cast<float>((bits & kept) | unknown);
}

void appendNumber(Bytes &out, std::size_t number) {
    appendBigEndian(out, static_cast<std::uint32_t>(number));
}

void appendString(Bytes &out, BytesView bytes) {
    appendNumber(out, bytes.size());
    out += bytes;
}

/// Each of the `planes` equal parts gets a block, and so a code table, of its own.
Bytes compress(BytesView plain, std::size_t planes) {
    thread_local const std::unique_ptr<ZSTD_CCtx, decltype(&ZSTD_freeCCtx)> context(ZSTD_createCCtx(), ZSTD_freeCCtx);
    ZSTD_CCtx_reset(context.get(), ZSTD_reset_session_only);
    ZSTD_CCtx_setParameter(context.get(), ZSTD_c_compressionLevel, 1);
    // In noisy figures, short matches are chance: they save nothing, and slow reading down.
    ZSTD_CCtx_setParameter(context.get(), ZSTD_c_minMatch, 7);
    ZSTD_CCtx_setPledgedSrcSize(context.get(), plain.size());
    const std::size_t planeSize = plain.size() / planes;
    Bytes stored(ZSTD_compressBound(planeSize) * planes, '\0');
    ZSTD_outBuffer out{stored.data(), stored.size(), 0};
    for (std::size_t plane = 0; plane < planes; ++plane) {
        ZSTD_inBuffer in{plain.data() + plane * planeSize, planeSize, 0};
        if (ZSTD_compressStream2(context.get(), &out, &in, plane + 1 == planes ? ZSTD_e_end : ZSTD_e_flush) != 0)
            throw Error(Code::Internal, "Cannot compress a block of %1 bytes.", plain.size());
    }
    stored.resize(out.pos);
    return stored;
}

class BlobWriter {
public:
    void add(std::uint8_t tag, BytesView content, std::size_t planes = 1) {
        const bool packs = content.size() >= smallestPacked;
        m_blob += static_cast<char>(packs ? tag | packed : tag);
        appendString(m_blob, packs ? BytesView(compress(content, planes)) : content);
    }
    Bytes finish() {
        appendBigEndian(m_blob, crc32c(m_blob));
        return std::move(m_blob);
    }

private:
    Bytes m_blob;
};

class Input {
public:
    Input(BytesView bytes, const std::string &path) : m_path(path), m_rest(bytes) {}

    bool atEnd() const { return m_rest.empty(); }
    BytesView take(std::size_t size) {
        require(size <= m_rest.size());
        const BytesView taken = m_rest.substr(0, size);
        m_rest.remove_prefix(size);
        return taken;
    }
    std::uint32_t number() { return loadBigEndian<std::uint32_t>(take(4).data()); }
    BytesView string() { return take(number()); }
    void require(bool holds) const {
        if (!holds)
            throw Error(Code::Damaged, "The load history %1 is damaged. Delete it to start a new one.", m_path);
    }

private:
    const std::string &m_path;
    BytesView m_rest;
};

/// Walks the fields of a blob.
class BlobReader : public Input {
public:
    BlobReader(BytesView blob, const std::string &path) : Input(checked(blob, path), path) {}

    std::uint8_t nextTag() {
        m_tag = static_cast<std::uint8_t>(take(1).front());
        m_stored = string();
        return m_tag & ~packed;
    }
    /// Valid until the next call.
    BytesView content() {
        if ((m_tag & packed) == 0)
            return m_stored;
        thread_local const std::unique_ptr<ZSTD_DCtx, decltype(&ZSTD_freeDCtx)> context(ZSTD_createDCtx(),
                                                                                        ZSTD_freeDCtx);
        const std::uint64_t size = ZSTD_getFrameContentSize(m_stored.data(), m_stored.size());
        require(size <= largestField);
        m_plain.resize(size);
        require(ZSTD_decompressDCtx(context.get(), m_plain.data(), size, m_stored.data(), m_stored.size()) == size);
        return m_plain;
    }

private:
    static BytesView checked(BytesView blob, const std::string &path) {
        Input in(blob, path);
        const BytesView fields = in.take(blob.size() - sizeof(std::uint32_t));
        in.require(in.number() == crc32c(fields));
        return fields;
    }

    std::uint8_t m_tag = 0;
    BytesView m_stored;
    Bytes m_plain;
};

void addRates(BlobWriter &blob, std::uint8_t tag, const Rates &rates) {
    const std::size_t size = rates.mean.size();
    Bytes planes(4 * size, '\0');
    bool hasPeaks = false;
    for (std::size_t region = 0; region < size; ++region) {
        const std::uint16_t mean = codeOf(rates.mean[region]);
        const auto rise = static_cast<std::uint16_t>(codeOf(rates.peakOf(region)) - mean);
        planes[region] = static_cast<char>(mean >> 8);
        planes[size + region] = static_cast<char>(mean);
        planes[2 * size + region] = static_cast<char>(rise >> 8);
        planes[3 * size + region] = static_cast<char>(rise);
        hasPeaks |= rise != 0;
    }
    const std::size_t count = hasPeaks ? 4 : 2;
    blob.add(tag, BytesView(planes).substr(0, count * size), count);
}

Rates readRates(BlobReader &blob, std::size_t size) {
    const BytesView content = blob.content();
    blob.require(content.size() == 2 * size || content.size() == 4 * size);
    const auto *planes = reinterpret_cast<const std::uint8_t *>(content.data());
    const auto code = [&](std::size_t at) { return static_cast<std::uint16_t>(planes[at] << 8 | planes[size + at]); };
    Rates rates{std::vector<float>(size), std::vector<float>(content.size() == 4 * size ? size : 0)};
    const std::span means(rates.mean);
    const std::span peaks(rates.peak);
    for (std::size_t region = 0; region < means.size(); ++region)
        means[region] = valueOf(code(region));
    for (std::size_t region = 0; region < peaks.size(); ++region)
        peaks[region] = valueOf(static_cast<std::uint16_t>(code(region) + code(2 * size + region)));
    return rates;
}

void addKeys(BlobWriter &blob, Tag tag, const std::vector<Bytes> &keys) {
    Bytes plain;
    for (const Bytes &key : keys)
        appendString(plain, key);
    if (!keys.empty())
        blob.add(tag, plain);
}

} // namespace

EncodedLayout encodeLayout(const RegionLayout &layout, const RegionLayout &base) {
    EncodedLayout encoded;
    Bytes plain;
    std::size_t old = 0;
    const auto baseHas = [&](const LoadRegion &region) {
        while (old < base.size() && base[old].range.start < region.range.start)
            ++old;
        return old < base.size() && base[old] == region;
    };
    for (auto region = layout.begin(); region != layout.end();) {
        if (baseHas(*region)) {
            const auto first = base.begin() + static_cast<std::ptrdiff_t>(old);
            const auto next = std::mismatch(region, layout.end(), first, base.end()).first;
            appendNumber(plain, static_cast<std::size_t>(next - region));
            appendNumber(plain, old);
            old += static_cast<std::size_t>(next - region);
            region = next;
        } else {
            appendNumber(plain, 0);
            for (const Bytes *field : {&region->range.start, &region->range.end, &region->encodedName, &region->server})
                appendString(plain, *field);
            ++encoded.spelt;
            ++region;
        }
    }
    BlobWriter blob;
    blob.add(Regions, plain);
    encoded.blob = blob.finish();
    return encoded;
}

RegionLayout decodeLayout(BytesView blob, const RegionLayout &base, const std::string &path) {
    BlobReader fields(blob, path);
    while (fields.nextTag() != Regions) {
    }
    RegionLayout layout;
    layout.reserve(base.size());
    for (Input in(fields.content(), path); !in.atEnd();) {
        if (const std::size_t count = in.number(); count > 0) {
            const std::size_t first = in.number();
            in.require(first + count <= base.size());
            layout.insert(layout.end(), base.data() + first, base.data() + first + count);
        } else {
            LoadRegion &region = layout.emplace_back();
            for (Bytes *field : {&region.range.start, &region.range.end, &region.encodedName, &region.server})
                *field = in.string();
        }
    }
    return layout;
}

Bytes encodeLoad(const LoadColumn &column) {
    BlobWriter blob;
    for (std::size_t index = 0; index < loadSeries.size(); ++index) {
        if (const Rates &rates = column.*loadSeries[index]; !rates.mean.empty())
            addRates(blob, static_cast<std::uint8_t>(index + 1), rates);
    }
    if (!column.compacted.empty()) {
        Bytes regions;
        for (const std::uint32_t region : column.compacted)
            appendNumber(regions, region);
        blob.add(Compacted, regions);
    }
    if (column.keys) {
        addKeys(blob, ReadKeys, column.keys->reads);
        addKeys(blob, WriteKeys, column.keys->writes);
    }
    return blob.finish();
}

void decodeLoad(BytesView blob, LoadColumn &column, const LoadExtras &extras, const std::string &path) {
    const std::array wanted{true, true, extras.filteredReads, extras.size, extras.memStoreSize, extras.storeFiles};
    ColumnKeys keys;
    BlobReader fields(blob, path);
    while (!fields.atEnd()) {
        const std::size_t tag = fields.nextTag();
        if (tag >= 1 && tag <= loadSeries.size() && wanted[tag - 1]) {
            column.*loadSeries[tag - 1] = readRates(fields, column.regions());
        } else if (tag == Compacted) {
            for (Input in(fields.content(), path); !in.atEnd();)
                in.require(column.compacted.emplace_back(in.number()) < column.regions());
        } else if (tag == ReadKeys || tag == WriteKeys) {
            for (Input in(fields.content(), path); !in.atEnd();)
                (tag == ReadKeys ? keys.reads : keys.writes).emplace_back(in.string());
        }
    }
    fields.require(!column.reads.mean.empty() && !column.writes.mean.empty());
    if (!keys.reads.empty() || !keys.writes.empty())
        column.keys = std::make_shared<const ColumnKeys>(std::move(keys));
}

} // namespace rl
