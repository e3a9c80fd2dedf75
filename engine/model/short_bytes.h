#pragma once

#include "engine/model/bytes.h"

#include <cstring>

// A scan compares the row and the qualifier of every cell, and copies most qualifiers. They are mostly so short that a
// call of memcmp or memcpy costs more than its work. Up to 16 bytes are handled as a head and a tail, which may
// overlap.
namespace rl {

template <std::size_t Size>
bool sameEnds(BytesView a, BytesView b) {
    return std::memcmp(a.data(), b.data(), Size) == 0 && std::memcmp(a.end() - Size, b.end() - Size, Size) == 0;
}

/// As `a == b`.
[[gnu::always_inline]] inline bool sameBytes(BytesView a, BytesView b) {
    const std::size_t size = a.size();
    if (size != b.size())
        return false;
    if (size >= 8)
        return size <= 16 ? sameEnds<8>(a, b) : a == b;
    if (size >= 4)
        return sameEnds<4>(a, b);
    return size >= 2 ? sameEnds<2>(a, b) : size == 0 || a[0] == b[0];
}

template <std::size_t Size>
void copyEnds(char *to, BytesView from) {
    std::memcpy(to, from.data(), Size);
    std::memcpy(to + from.size() - Size, from.end() - Size, Size);
}

/// As memcpy.
[[gnu::always_inline]] inline void copyBytes(char *to, BytesView from) {
    const std::size_t size = from.size();
    if (size > 16)
        std::memcpy(to, from.data(), size);
    else if (size >= 8)
        copyEnds<8>(to, from);
    else if (size >= 4)
        copyEnds<4>(to, from);
    else if (size >= 2)
        copyEnds<2>(to, from);
    else if (size == 1)
        *to = from[0];
}

/// A copy that is often replaced.
class HeldBytes {
public:
    /// `bytes` must not point into this copy.
    void assign(BytesView bytes) {
        if (bytes.size() > m_room.size()) [[unlikely]]
            m_room.resize(bytes.size());
        copyBytes(m_room.data(), bytes);
        m_size = bytes.size();
    }
    BytesView view() const { return {m_room.data(), m_size}; }

private:
    Bytes m_room;
    std::size_t m_size = 0;
};

} // namespace rl
