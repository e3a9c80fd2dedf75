#include "engine/net/url.h"

#include "engine/model/bytes.h"
#include "engine/model/strings.h"

#include <algorithm>
#include <charconv>

namespace rl {
namespace {

bool isAlphanumeric(char c) {
    return (c >= '0' && c <= '9') || ((c | 0x20) >= 'a' && (c | 0x20) <= 'z');
}

/// Takes the text up to the separator, and the separator.
std::string_view takeUntil(std::string_view &text, char separator) {
    const std::string_view taken = text.substr(0, text.find(separator));
    text.remove_prefix(std::min(text.size(), taken.size() + 1));
    return taken;
}

} // namespace

std::string Url::schemeOf(std::string_view text) {
    const std::string_view scheme(text.begin(), std::ranges::find_if_not(text, isAlphanumeric));
    if (!text.substr(scheme.size()).starts_with("://"))
        return {};
    return lowerAscii(scheme);
}

Url Url::parse(std::string_view text) {
    Url url{schemeOf(text)};
    text.remove_prefix(url.scheme.size() + 3);
    std::string_view authority = text.substr(0, text.find_first_of("/?"));
    text.remove_prefix(authority.size());
    if (const auto at = authority.rfind('@'); at != authority.npos) {
        url.user = percentDecoded(authority.substr(0, at));
        authority.remove_prefix(at + 1);
    }
    url.hosts = authority;
    url.target = text;
    url.path = percentDecoded(takeUntil(text, '?'));
    while (!text.empty()) {
        std::string_view value = takeUntil(text, '&');
        if (const std::string name = percentDecoded(takeUntil(value, '=')); !name.empty())
            url.parameters[name] = percentDecoded(value);
    }
    return url;
}

std::string percentDecoded(std::string_view text) {
    std::string plain;
    for (const char *at = text.data(), *end = at + text.size(); at < end; ++at) {
        unsigned char byte = 0;
        const bool escaped = *at == '%' && end - at > 2 && std::from_chars(at + 1, at + 3, byte, 16).ptr == at + 3;
        plain += escaped ? static_cast<char>(byte) : *at;
        at += escaped ? 2 : 0;
    }
    return plain;
}

std::string percentEncoded(std::string_view text) {
    std::string escaped;
    for (const char c : text) {
        if (isAlphanumeric(c) || std::string_view("/-._~").find(c) != text.npos)
            escaped += c;
        else
            escaped += '%' + toHex({&c, 1});
    }
    return escaped;
}

} // namespace rl
