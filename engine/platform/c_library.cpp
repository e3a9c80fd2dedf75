#include "engine/platform/c_library.h"

#include <cstring>

namespace rl::platform {

std::optional<std::tm> localTime(std::time_t seconds) {
    std::tm parts{};
    return ::localtime_r(&seconds, &parts) ? std::optional(parts) : std::nullopt;
}

const char *readTimeParts(const char *text, const char *format, std::tm &parts) {
    return ::strptime(text, format, &parts);
}

std::time_t zonedSeconds(std::tm &parts) {
    const auto offset = parts.tm_gmtoff; // timegm() clears it.
    return ::timegm(&parts) - offset;
}

std::size_t findBytes(std::string_view text, std::string_view part) {
    if (part.empty())
        return 0;
    const void *found = text.empty() ? nullptr : ::memmem(text.data(), text.size(), part.data(), part.size());
    return found ? static_cast<std::size_t>(static_cast<const char *>(found) - text.data()) : text.npos;
}

} // namespace rl::platform
