#include "engine/platform/sockets.h"

#include <arpa/inet.h>
#include <netdb.h>
#include <netinet/tcp.h>
#include <sys/socket.h>

#include <memory>

namespace rl::platform {
namespace {

using Addresses = std::unique_ptr<addrinfo, decltype(&freeaddrinfo)>;

class ResolverCategory final : public std::error_category {
public:
    const char *name() const noexcept override { return "resolver"; }
    std::string message(int number) const override { return ::gai_strerror(number); }
};

Addresses resolve(const std::string &host, const char *port, int flags) {
    // A lookup that was given up may fail while the process exits, so this is never destroyed.
    static const auto *const category = new ResolverCategory;
    const addrinfo hints{.ai_flags = flags, .ai_socktype = SOCK_STREAM};
    addrinfo *found = nullptr;
    if (const int failure = ::getaddrinfo(host.c_str(), port, &hints, &found))
        throw std::system_error(failure, *category);
    return {found, freeaddrinfo};
}

} // namespace

bool isIpAddress(const std::string &host) {
    try {
        return resolve(host, nullptr, AI_NUMERICHOST) != nullptr;
    } catch (const std::system_error &) {
        return false;
    }
}

std::string ipAddressBytes(const std::string &host) {
    char bytes[16];
    if (::inet_pton(AF_INET, host.c_str(), bytes) == 1)
        return {bytes, 4};
    return ::inet_pton(AF_INET6, host.c_str(), bytes) == 1 ? std::string(bytes, 16) : "";
}

std::vector<std::string> lookUpHost(const std::string &host) {
    const Addresses found = resolve(host, nullptr, 0);
    std::vector<std::string> addresses;
    for (const addrinfo *each = found.get(); each; each = each->ai_next) {
        char text[NI_MAXHOST];
        if (::getnameinfo(each->ai_addr, each->ai_addrlen, text, sizeof text, nullptr, 0, NI_NUMERICHOST) == 0)
            addresses.emplace_back(text);
    }
    return addresses;
}

Descriptor openTcpSocket(const std::string &address) {
    const int family = resolve(address, nullptr, AI_NUMERICHOST)->ai_family;
    Descriptor socket(checked(::socket(family, SOCK_STREAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0)));
    const int on = 1;
    ::setsockopt(socket, IPPROTO_TCP, TCP_NODELAY, &on, sizeof on);
    return socket;
}

bool startConnect(int socket, const std::string &address, std::uint16_t port) {
    const Addresses target = resolve(address, std::to_string(port).c_str(), AI_NUMERICHOST);
    const int result = ::connect(socket, target->ai_addr, target->ai_addrlen);
    if (result < 0 && errno == EINPROGRESS)
        return false;
    checked(result);
    return true;
}

void finishConnect(int socket) {
    int failure = 0;
    socklen_t size = sizeof failure;
    checked(::getsockopt(socket, SOL_SOCKET, SO_ERROR, &failure, &size));
    if (failure != 0)
        throw std::system_error(failure, std::generic_category());
}

std::pair<Descriptor, Descriptor> openSocketPair() {
    int ends[2];
    checked(::socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends));
    return {Descriptor(ends[0]), Descriptor(ends[1])};
}

std::size_t sendSome(int socket, std::string_view bytes) {
    const ssize_t count = ::send(socket, bytes.data(), bytes.size(), MSG_NOSIGNAL);
    return count < 0 && (errno == EINTR || errno == EAGAIN) ? 0 : static_cast<std::size_t>(checked(count));
}

void shutDown(int socket) {
    ::shutdown(socket, SHUT_RDWR);
}

} // namespace rl::platform
