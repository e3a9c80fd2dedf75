#include "engine/model/strings.h"

#include <algorithm>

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

std::string joined(const std::vector<std::string> &texts, std::string_view separator) {
    std::string result;
    for (const std::string &text : texts)
        result.append(&text == texts.data() ? "" : separator).append(text);
    return result;
}

std::string enclosed(std::string_view text, char quote) {
    std::string result(1, quote);
    for (const char each : text)
        result.append(each == quote ? 2 : 1, each);
    return result + quote;
}

} // namespace rl
