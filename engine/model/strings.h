#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace rl {

inline constexpr std::string_view whiteSpace = " \t\r\n";

/// Without the characters of `blanks` at either end. It points into `text`.
std::string_view trimmed(std::string_view text, std::string_view blanks);

/// What stands between the commas, empty entries too, each without `blanks` at its ends. They point into `list`.
std::vector<std::string_view> commaSeparated(std::string_view list, std::string_view blanks = " \t");

/// These three know the case of ASCII letters only, whatever the locale. All other bytes stay as they are.
std::string lowerAscii(std::string_view text);
std::string upperAscii(std::string_view text);
bool equalsIgnoringCase(std::string_view a, std::string_view b);

/// What `spell` makes of each item, with the separator between each two, empty ones too.
template <typename Items = std::vector<std::string>, typename Spell = std::identity>
std::string joined(const Items &items, std::string_view separator = ", ", const Spell &spell = {}) {
    std::string text;
    for (std::string_view before; const auto &item : items)
        text.append(std::exchange(before, separator)).append(std::invoke(spell, item));
    return text;
}

/// Between two of the quote, which is doubled within, as in SQL and CSV.
std::string enclosed(std::string_view text, char quote);

/// Twice as many hex digits as `bytes`, which nobody can guess.
std::string randomHex(std::size_t bytes);

} // namespace rl
