#include "engine/model/strings.h"
#include "engine/model/bytes.h"

#include <algorithm>
#include <random>

namespace rl {
namespace {

char lower(char letter) {
    return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}

char upper(char letter) {
    return letter >= 'a' && letter <= 'z' ? static_cast<char>(letter - 'a' + 'A') : letter;
}

} // namespace

std::string_view trimmed(std::string_view text, std::string_view blanks) {
    text.remove_prefix(std::min(text.find_first_not_of(blanks), text.size()));
    return text.substr(0, text.find_last_not_of(blanks) + 1);
}

std::vector<std::string_view> commaSeparated(std::string_view list, std::string_view blanks) {
    std::vector<std::string_view> entries;
    for (std::size_t at = 0; at <= list.size();) {
        const std::size_t end = std::min(list.find(',', at), list.size());
        entries.push_back(trimmed(list.substr(at, end - at), blanks));
        at = end + 1;
    }
    return entries;
}

std::string lowerAscii(std::string_view text) {
    std::string result(text);
    std::ranges::transform(result, result.begin(), lower);
    return result;
}

std::string upperAscii(std::string_view text) {
    std::string result(text);
    std::ranges::transform(result, result.begin(), upper);
    return result;
}

bool equalsIgnoringCase(std::string_view a, std::string_view b) {
    return std::ranges::equal(a, b, {}, lower, lower);
}

std::string enclosed(std::string_view text, char quote) {
    std::string result(1, quote);
    for (const char each : text)
        result.append(each == quote ? 2 : 1, each);
    return result + quote;
}

std::string randomHex(std::size_t bytes) {
    thread_local std::random_device random;
    Bytes drawn;
    while (drawn.size() < bytes)
        appendBigEndian<std::uint32_t>(drawn, random());
    return toHex(drawn.substr(0, bytes));
}

} // namespace rl
