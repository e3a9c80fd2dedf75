#include "engine/net/endpoint.h"

#include "engine/model/bytes.h"
#include "engine/model/error.h"
#include "engine/model/numbers.h"
#include "engine/model/strings.h"

#include <algorithm>

namespace rl {

Endpoint Endpoint::parse(std::string_view text, std::uint16_t defaultPort) {
    std::string_view host = text;
    Endpoint endpoint{{}, defaultPort};
    const auto colon = text.rfind(':');
    if (colon != std::string_view::npos && colon > 0 && (text.find(':') == colon || text[colon - 1] == ']')) {
        host = text.substr(0, colon);
        endpoint.port = parseNumber<std::uint16_t>(text.substr(colon + 1)).value_or(0);
        if (endpoint.port == 0)
            throw Error(Code::InvalidArgument, "'%1' is not HOST:PORT with a port from 1 to 65535.",
                        displayBytes(text));
    }
    if (host.starts_with('[') && host.ends_with(']'))
        host = host.substr(1, host.size() - 2);
    const auto allowed = [](char c) {
        return (c >= '0' && c <= '9') || ((c | 0x20) >= 'a' && (c | 0x20) <= 'z') ||
               std::string_view("-_.:%").find(c) != std::string_view::npos;
    };
    if (host.empty() || host.size() > 255 || std::ranges::count(host, ':') == 1 || !std::ranges::all_of(host, allowed))
        throw Error(Code::InvalidArgument, "'%1' is not a host's name or address.", displayBytes(text));
    endpoint.host = host;
    return endpoint;
}

std::vector<Endpoint> Endpoint::parseList(std::string_view text, std::uint16_t defaultPort) {
    std::vector<Endpoint> endpoints;
    for (std::size_t at = 0; at < text.size();) {
        const std::size_t end = std::min(text.find_first_of(",; \t\r\n", at), text.size());
        if (end > at)
            endpoints.push_back(parse(text.substr(at, end - at), defaultPort));
        at = end + 1;
    }
    if (endpoints.empty())
        throw Error(Code::InvalidArgument, "Name at least one host, as HOST or HOST:PORT.");
    return endpoints;
}

std::string Endpoint::toString() const {
    if (port == 0)
        return host;
    return (host.find(':') == std::string::npos ? host : '[' + host + ']') + ':' + std::to_string(port);
}

std::string joinEndpoints(const std::vector<Endpoint> &endpoints) {
    return joined(endpoints, ",", &Endpoint::toString);
}

Endpoint Route::mapped(const Endpoint &advertised) const {
    Endpoint result = advertised;
    // Port zero sorts first, so an entry for the very port has the last word.
    for (const auto &[from, to] : hosts) {
        if ((from.port == 0 || from.port == advertised.port) && equalsIgnoringCase(from.host, advertised.host))
            result = {to.host, to.port == 0 ? advertised.port : to.port};
    }
    return result;
}

} // namespace rl
