#pragma once

#include "engine/keys/design.h"

// Hashes that match Java's to the bit.
namespace rl::keys {

/// The Java int. For HashKind::Java the bytes are UTF-8.
std::int32_t hashOf(HashKind kind, BytesView bytes, std::int32_t seed = 0);

/// The whole of an MD5, or the int of any other hash, big-endian.
Bytes digestOf(HashKind kind, BytesView bytes, std::int32_t seed = 0);
inline int digestBytes(HashKind kind) {
    return kind == HashKind::Md5 ? 16 : 4;
}

std::int32_t remainderOf(std::int32_t hash, std::int32_t buckets, Remainder remainder);

inline char phoenixSalt(BytesView restOfKey, int buckets) {
    return static_cast<char>(remainderOf(hashOf(HashKind::JavaBytes, restOfKey), buckets, Remainder::Absolute));
}

/// SplitMix64's finaliser, our source of chance: neighbouring inputs give unrelated outputs.
inline std::uint64_t scramble(std::uint64_t value) {
    value += 0x9E3779B97F4A7C15;
    value = (value ^ (value >> 30)) * 0xBF58476D1CE4E5B9;
    value = (value ^ (value >> 27)) * 0x94D049BB133111EB;
    return value ^ (value >> 31);
}

/// Turns 64 random bits into a number below `count`.
inline std::uint64_t below(std::uint64_t count, std::uint64_t random) {
    __extension__ using Wide = unsigned __int128;
    return static_cast<std::uint64_t>(Wide{random} * count >> 64);
}

} // namespace rl::keys
