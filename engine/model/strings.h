#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace rl {

/// Without the characters of `blanks` at either end. It points into `text`.
std::string_view trimmed(std::string_view text, std::string_view blanks = " \t\r\n");

/// These three know the case of ASCII letters only, whatever the locale. All other bytes stay as they are.
std::string lowerAscii(std::string_view text);
std::string upperAscii(std::string_view text);
bool equalsIgnoringCase(std::string_view a, std::string_view b);

/// With the separator between each two, empty ones too.
std::string joined(const std::vector<std::string> &texts, std::string_view separator = ", ");

/// Between two of the quote, which is doubled within, as in SQL and CSV.
std::string enclosed(std::string_view text, char quote);

} // namespace rl
