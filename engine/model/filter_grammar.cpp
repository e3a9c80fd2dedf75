#include "engine/model/filter_grammar.h"
#include "engine/model/strings.h"
#include "engine/model/utf8.h"

#include <algorithm>

namespace rl::filter_language {

Token tokenAt(std::string_view text, std::size_t from) {
    constexpr std::string_view signs = "<>=!";
    const std::size_t start = std::min(text.find_first_not_of(" \t\r\n", from), text.size());
    if (start == text.size())
        return {start};
    std::size_t end = start + 1;
    if (text[start] == '\'') {
        while ((end = text.find('\'', end)) != text.npos && text.substr(end, 2) == "''")
            end += 2;
        if (end++ == text.npos)
            return {start, text.substr(start), true};
    } else if (signs.find(text[start]) != signs.npos) {
        end = text.find_first_not_of(signs, start);
    } else if (text[start] & 0x80) {
        while (end < text.size() && continuesCharacter(text[end]))
            ++end;
    } else if (std::string_view("(),").find(text[start]) == text.npos) {
        while (end < text.size() && text[end] > ' ' && !(text[end] & 0x80) &&
               std::string_view("(),'<>=!").find(text[end]) == text.npos)
            ++end;
    }
    return {start, text.substr(start, end - start)};
}

const Grammar *grammarNamed(std::string_view name) {
    const auto found = std::ranges::find(grammars, name, [](const Grammar &g) { return filterName(g.kind); });
    return found == grammars.end() ? nullptr : &*found;
}

bool startsAlike(std::string_view text, std::string_view start) {
    return equalsIgnoringCase(text.substr(0, start.size()), start);
}

std::string quoted(BytesView bytes) {
    return enclosed(displayBytes(bytes), '\'');
}

} // namespace rl::filter_language
