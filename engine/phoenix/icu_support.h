#pragma once

#include "engine/model/bytes.h"
#include "engine/model/utf8.h"

#include <unicode/unistr.h>

#include <map>
#include <memory>

namespace rl::phoenix::builtin {

inline icu::UnicodeString wide(std::string_view text) {
    return icu::UnicodeString::fromUTF8(text);
}

inline std::string narrow(const icu::UnicodeString &text) {
    std::string bytes;
    return text.toUTF8String(bytes);
}

/// What `make` gives for that key, kept for this thread because patterns are slow to compile. Each call site has a
/// cache of its own. The result is valid until the site's next call.
template <typename Make>
auto &cached(std::string_view key, Make make) {
    constexpr std::size_t mostKept = 32;
    thread_local std::map<std::string, decltype(make()), std::less<>> kept;
    if (const auto found = kept.find(key); found != kept.end())
        return *found->second;
    if (kept.size() >= mostKept)
        kept.clear();
    return *kept.emplace(key, make()).first->second;
}

} // namespace rl::phoenix::builtin
