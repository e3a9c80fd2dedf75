#include "engine/model/utf8.h"
#include "engine/model/bytes.h"

#include <unicode/utf8.h>

#include <cstdint>

namespace rl {

bool isUtf8Text(std::string_view text) {
    const auto *data = reinterpret_cast<const std::uint8_t *>(text.data());
    for (std::size_t at = 0; at < text.size();) {
        UChar32 character = 0;
        U8_NEXT(data, at, text.size(), character);
        if (character <= 0)
            return false;
    }
    return true;
}

std::string_view wholeCharacters(std::string_view bytes, std::size_t length) {
    for (int back = 0; back < 3 && length > 0 && length < bytes.size() && continuesCharacter(bytes[length]); ++back)
        --length;
    return bytes.substr(0, length);
}

std::string excerpt(std::string_view bytes, std::size_t length) {
    return displayBytes(wholeCharacters(bytes, length)) + (bytes.size() > length ? "..." : "");
}

} // namespace rl
