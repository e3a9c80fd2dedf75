#include "engine/hfile/codec.h"

#include "engine/hfile/format.h"
#include "engine/model/error.h"

#include <isa-l/igzip_lib.h>
#include <lz4.h>
#include <snappy-c.h>
#include <zstd.h>
#define ZLIB_CONST
#include <zlib.h>

#include <algorithm>
#include <array>
#include <memory>

namespace rl::hfile {
namespace {

[[noreturn]] void cannotCompress(BytesView raw) {
    throw Error(Code::Internal, "Cannot compress a block of %1 bytes.", raw.size());
}

/// zlib at its default level, which is what HBase uses, so that sizes agree with a cluster's.
void gzip(BytesView raw, Bytes &stored) {
    constexpr int gzipWindowBits = 31;
    z_stream stream{};
    if (deflateInit2(&stream, Z_DEFAULT_COMPRESSION, Z_DEFLATED, gzipWindowBits, 8, Z_DEFAULT_STRATEGY) != Z_OK)
        throw std::bad_alloc();
    const std::unique_ptr<z_stream, int (*)(z_streamp)> end(&stream, deflateEnd);
    stored.resize(deflateBound(&stream, raw.size()));
    stream.next_in = reinterpret_cast<const Bytef *>(raw.data());
    stream.avail_in = static_cast<uInt>(raw.size());
    stream.next_out = reinterpret_cast<Bytef *>(stored.data());
    stream.avail_out = static_cast<uInt>(stored.size());
    if (deflate(&stream, Z_FINISH) != Z_STREAM_END)
        cannotCompress(raw);
    stored.resize(stream.total_out);
}

bool gunzip(BytesView stored, std::span<char> raw) {
    const auto state = std::make_unique_for_overwrite<inflate_state>();
    isal_inflate_init(state.get());
    state->crc_flag = ISAL_GZIP;
    state->next_in = reinterpret_cast<std::uint8_t *>(const_cast<char *>(stored.data()));
    state->avail_in = static_cast<std::uint32_t>(stored.size());
    state->next_out = reinterpret_cast<std::uint8_t *>(raw.data());
    state->avail_out = static_cast<std::uint32_t>(raw.size());
    return isal_inflate_stateless(state.get()) == ISAL_DECOMP_OK && state->avail_out == 0;
}

// Each of the next three packs one chunk into room of at least bound(), and unpacks one. Both give the size made.
using Made = std::optional<std::size_t>;

struct Snappy {
    static std::size_t bound(std::size_t size) { return snappy_max_compressed_length(size); }
    static Made pack(BytesView in, std::span<char> out) {
        std::size_t size = out.size();
        return snappy_compress(in.data(), in.size(), out.data(), &size) == SNAPPY_OK ? Made(size) : Made();
    }
    static Made unpack(BytesView in, std::span<char> out) {
        std::size_t size = out.size();
        return snappy_uncompress(in.data(), in.size(), out.data(), &size) == SNAPPY_OK ? Made(size) : Made();
    }
};

struct Lz4 {
    static std::size_t bound(std::size_t size) { return LZ4_COMPRESSBOUND(size); }
    static Made pack(BytesView in, std::span<char> out) { return run(LZ4_compress_default, in, out); }
    static Made unpack(BytesView in, std::span<char> out) { return run(LZ4_decompress_safe, in, out); }

    static Made run(int (*function)(const char *, char *, int, int), BytesView in, std::span<char> out) {
        const int size = function(in.data(), out.data(), static_cast<int>(in.size()), static_cast<int>(out.size()));
        return size > 0 ? Made(static_cast<std::size_t>(size)) : Made();
    }
};

/// A context costs more to make than a small block costs to expand, so each thread keeps its own.
struct Zstd {
    static std::size_t bound(std::size_t size) { return ZSTD_compressBound(size); }
    static Made pack(BytesView in, std::span<char> out) {
        constexpr int level = 3; // Hadoop's and HBase's default.
        thread_local const std::unique_ptr<ZSTD_CCtx, decltype(&ZSTD_freeCCtx)> context(ZSTD_createCCtx(),
                                                                                        ZSTD_freeCCtx);
        if (!context)
            throw std::bad_alloc();
        return made(ZSTD_compressCCtx(context.get(), out.data(), out.size(), in.data(), in.size(), level));
    }
    static Made unpack(BytesView in, std::span<char> out) {
        thread_local const std::unique_ptr<ZSTD_DCtx, decltype(&ZSTD_freeDCtx)> context(ZSTD_createDCtx(),
                                                                                        ZSTD_freeDCtx);
        if (!context)
            throw std::bad_alloc();
        return made(ZSTD_decompressDCtx(context.get(), out.data(), out.size(), in.data(), in.size()));
    }

    static Made made(std::size_t result) { return ZSTD_isError(result) ? Made() : Made(result); }
};

template <typename Method>
void appendPacked(BytesView raw, Bytes &stored) {
    const std::size_t start = stored.size();
    stored.resize(start + Method::bound(raw.size()));
    const Made size = Method::pack(raw, std::span(stored).subspan(start));
    if (!size)
        cannotCompress(raw);
    stored.resize(start + *size);
}

/// Hadoop's block framing: the raw size, then chunks, each after its own stored size.
template <typename Method>
void frame(BytesView raw, Bytes &stored) {
    constexpr std::size_t chunkBytes = 218422; // What fits the buffer of every Java codec.
    stored.clear();
    appendBigEndian(stored, static_cast<std::uint32_t>(raw.size()));
    for (std::size_t at = 0; at < raw.size(); at += chunkBytes) {
        const std::size_t start = stored.append(4, '\0').size();
        appendPacked<Method>(raw.substr(at, chunkBytes), stored);
        storeBigEndian(&stored[start - 4], static_cast<std::uint32_t>(stored.size() - start));
    }
}

template <typename Method>
bool unframe(BytesView stored, std::span<char> raw) {
    ByteReader in(stored);
    while (!raw.empty()) {
        std::size_t left = in.fixed<std::uint32_t>();
        if (in.failed() || left > raw.size())
            return false;
        while (left > 0) {
            const BytesView chunk = in.take(in.fixed<std::uint32_t>());
            const Made size = chunk.empty() ? Made() : Method::unpack(chunk, raw.first(left));
            if (!size)
                return false;
            left -= *size;
            raw = raw.subspan(*size);
        }
    }
    return true;
}

void bareZstd(BytesView raw, Bytes &stored) {
    stored.clear();
    appendPacked<Zstd>(raw, stored);
}

bool unzstd(BytesView stored, std::span<char> raw) {
    return isBareZstd(stored) ? Zstd::unpack(stored, raw) == raw.size() : unframe<Zstd>(stored, raw);
}

constexpr std::array codecs{
    Codec{"LZO", 0},
    Codec{"GZ", 1, gzip, gunzip, 1032},
    Codec{"NONE", 2},
    Codec{"SNAPPY", 3, frame<Snappy>, unframe<Snappy>, 22},
    Codec{"LZ4", 4, frame<Lz4>, unframe<Lz4>, 255},
    Codec{"BZIP2", 5},
    Codec{"ZSTD", 6, bareZstd, unzstd, 32768},
    Codec{"LZMA", 7},
    Codec{"BROTLI", 8},
};

} // namespace

std::span<const Codec> allCodecs() {
    return codecs;
}

const Codec &framedZstd() {
    static constexpr Codec codec{"ZSTD", 6, frame<Zstd>, unzstd, 32768};
    return codec;
}

bool isBareZstd(BytesView stored) {
    return stored.starts_with("\x28\xB5\x2F\xFD"); // As a raw size, this is beyond largestBlockBytes.
}

const Codec *findCodec(std::string_view name) {
    const auto found = std::ranges::find(codecs, name, &Codec::name);
    return found == codecs.end() ? nullptr : &*found;
}

const Codec *findCodec(std::uint64_t number) {
    const auto found = std::ranges::find(codecs, number, &Codec::number);
    return found == codecs.end() ? nullptr : &*found;
}

} // namespace rl::hfile
