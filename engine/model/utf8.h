#pragma once

#include <string>
#include <string_view>

namespace rl {

inline constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";

/// Valid UTF-8 with no zero byte, which would be a sign of UTF-16.
bool isUtf8Text(std::string_view text);

/// Whether the byte is one of a character's that is not its first.
inline bool continuesCharacter(char byte) {
    return (byte & 0xC0) == 0x80;
}

/// At most the first `length` bytes: up to three fewer, so that text stays text rather than end in half a character.
std::string_view wholeCharacters(std::string_view bytes, std::size_t length);

/// For a message: displayBytes() of those, and "..." when there are more.
std::string excerpt(std::string_view bytes, std::size_t length = 60);

} // namespace rl
