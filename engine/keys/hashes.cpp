#include "engine/keys/hashes.h"

#include "engine/hfile/bloom.h"

#include <openssl/evp.h>
#include <unicode/utf16.h>
#include <unicode/utf8.h>

#include <bit>
#include <memory>

namespace rl::keys {
namespace {

std::uint32_t stringHashCode(BytesView text) {
    const auto *bytes = reinterpret_cast<const std::uint8_t *>(text.data());
    std::uint32_t hash = 0;
    for (std::size_t at = 0; at < text.size();) {
        UChar32 point = 0;
        U8_NEXT_OR_FFFD(bytes, at, text.size(), point);
        if (point > 0xFFFF)
            hash = 31 * (31 * hash + U16_LEAD(point)) + U16_TRAIL(point);
        else
            hash = 31 * hash + point;
    }
    return hash;
}

std::uint32_t signExtended(char byte) {
    return static_cast<std::uint32_t>(static_cast<std::int8_t>(byte));
}

std::uint32_t bytesHashCode(BytesView bytes) {
    std::uint32_t hash = 1;
    for (const char byte : bytes)
        hash = 31 * hash + signExtended(byte);
    return hash;
}

/// MurmurHash3's 32-bit form for x86.
std::uint32_t murmur3(BytesView bytes, std::uint32_t hash) {
    const auto mixed = [](std::uint32_t word) { return std::rotl(word * 0xCC9E2D51, 15) * 0x1B873593; };
    const auto size = static_cast<std::uint32_t>(bytes.size());
    for (; bytes.size() >= 4; bytes.remove_prefix(4)) {
        hash ^= mixed(__builtin_bswap32(loadBigEndian<std::uint32_t>(bytes.data())));
        hash = std::rotl(hash, 13) * 5 + 0xE6546B64;
    }
    std::uint32_t tail = 0;
    for (std::size_t index = 0; index < bytes.size(); ++index)
        tail |= std::uint32_t{static_cast<std::uint8_t>(bytes[index])} << (8 * index);
    hash ^= mixed(tail) ^ size;
    hash = (hash ^ (hash >> 16)) * 0x85EBCA6B;
    hash = (hash ^ (hash >> 13)) * 0xC2B2AE35;
    return hash ^ (hash >> 16);
}

std::array<char, 16> md5(BytesView bytes) {
    // Looking the algorithm up and making a context cost several times what a short key's hash does.
    static EVP_MD *const algorithm = EVP_MD_fetch(nullptr, "MD5", nullptr);
    thread_local const std::unique_ptr<EVP_MD_CTX, void (*)(EVP_MD_CTX *)> context(EVP_MD_CTX_new(), EVP_MD_CTX_free);
    std::array<char, 16> digest{};
    if (!algorithm || !EVP_DigestInit_ex2(context.get(), algorithm, nullptr) ||
        !EVP_DigestUpdate(context.get(), bytes.data(), bytes.size()) ||
        !EVP_DigestFinal_ex(context.get(), reinterpret_cast<unsigned char *>(digest.data()), nullptr))
        throw Error(Code::Unsupported, "This system's OpenSSL does not offer MD5.");
    return digest;
}

} // namespace

std::int32_t hashOf(HashKind kind, BytesView bytes, std::int32_t seed) {
    switch (kind) {
    case HashKind::Java:
        return static_cast<std::int32_t>(stringHashCode(bytes));
    case HashKind::JavaBytes:
        return static_cast<std::int32_t>(bytesHashCode(bytes));
    case HashKind::Md5:
        return loadBigEndian<std::int32_t>(md5(bytes).data());
    case HashKind::Murmur:
        return static_cast<std::int32_t>(hfile::murmurHash(bytes, seed));
    case HashKind::Murmur3:
        break;
    }
    return static_cast<std::int32_t>(murmur3(bytes, seed));
}

Bytes digestOf(HashKind kind, BytesView bytes, std::int32_t seed) {
    if (kind == HashKind::Md5) {
        const auto digest = md5(bytes);
        return {digest.data(), digest.size()};
    }
    Bytes digest;
    appendBigEndian(digest, hashOf(kind, bytes, seed));
    return digest;
}

std::int32_t remainderOf(std::int32_t hash, std::int32_t buckets, Remainder remainder) {
    const std::int32_t rest = (remainder == Remainder::Masked ? hash & 0x7FFFFFFF : hash) % buckets;
    if (rest >= 0 || remainder == Remainder::Signed)
        return rest;
    return remainder == Remainder::Floored ? rest + buckets : -rest;
}

} // namespace rl::keys
