#pragma once

#include <string>
#include <string_view>
#include <vector>

// UTF-8 as a terminal shows it, where a Chinese character takes two columns.
namespace rl {

std::size_t terminalWidth(std::string_view text);

/// Lines of at most `columns`, broken at a space or before a Chinese character. A longer word stays whole.
std::vector<std::string_view> wrapLines(std::string_view text, std::size_t columns);

} // namespace rl
