#include "engine/formats/terminal_text.h"

#include <unicode/uchar.h>
#include <unicode/utf8.h>

#include <cstdint>

namespace rl {
namespace {

/// The character at `at`, which is moved past it.
UChar32 take(std::string_view text, std::size_t &at) {
    const auto *bytes = reinterpret_cast<const std::uint8_t *>(text.data());
    UChar32 character = 0;
    U8_NEXT_OR_FFFD(bytes, at, text.size(), character);
    return character;
}

std::size_t widthOf(UChar32 character) {
    if (u_charType(character) == U_NON_SPACING_MARK)
        return 0;
    const int kind = u_getIntPropertyValue(character, UCHAR_EAST_ASIAN_WIDTH);
    return kind == U_EA_WIDE || kind == U_EA_FULLWIDTH ? 2 : 1;
}

bool mayBreakBetween(UChar32 before, UChar32 after) {
    const bool opens = u_charType(before) == U_START_PUNCTUATION || u_charType(before) == U_INITIAL_PUNCTUATION;
    return after == ' ' || (before != ' ' && !opens && u_hasBinaryProperty(after, UCHAR_IDEOGRAPHIC));
}

std::size_t firstLineSize(std::string_view text, std::size_t columns) {
    std::size_t end = 0;
    std::size_t width = 0;
    UChar32 before = ' ';
    for (std::size_t at = 0; at < text.size();) {
        const std::size_t start = at;
        const UChar32 character = take(text, at);
        if (mayBreakBetween(before, character))
            end = start;
        width += widthOf(character);
        if (width > columns && end > 0)
            return end;
        before = character;
    }
    return text.size();
}

} // namespace

std::size_t terminalWidth(std::string_view text) {
    std::size_t width = 0;
    for (std::size_t at = 0; at < text.size();)
        width += widthOf(take(text, at));
    return width;
}

std::vector<std::string_view> wrapLines(std::string_view text, std::size_t columns) {
    std::vector<std::string_view> lines;
    while (!text.empty()) {
        text.remove_prefix(lines.emplace_back(text.substr(0, firstLineSize(text, columns))).size());
        text.remove_prefix(text.starts_with(' ') ? 1 : 0);
    }
    return lines;
}

} // namespace rl
