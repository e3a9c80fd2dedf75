#include "engine/net/dialer.h"

#include "engine/net/waiting.h"

#include <arpa/inet.h>
#include <netdb.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <unistd.h>

#include <algorithm>
#include <system_error>

namespace rl {
namespace {

using Addresses = std::unique_ptr<addrinfo, decltype(&freeaddrinfo)>;

std::string systemMessage(int number) {
    return std::generic_category().message(number);
}

class Descriptor {
public:
    explicit Descriptor(int number) : m_number(number) {
        if (number < 0)
            throw Error(Code::Unreachable, "Cannot open a network connection: %1.", systemMessage(errno));
    }
    Descriptor(const Descriptor &) = delete;
    Descriptor &operator=(const Descriptor &) = delete;
    ~Descriptor() { close(m_number); }
    operator int() const { return m_number; }

private:
    int m_number;
};

class Socket final : public Stream {
public:
    Socket(const addrinfo &address, std::string peerName, const Call &call)
        : Stream(std::move(peerName)),
          m_socket(socket(address.ai_family, SOCK_STREAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0)) {
        const int on = 1;
        setsockopt(m_socket, IPPROTO_TCP, TCP_NODELAY, &on, sizeof on);
        int failure = connect(m_socket, address.ai_addr, address.ai_addrlen) == 0 ? 0 : errno;
        if (failure == EINPROGRESS) {
            await(POLLOUT, call);
            socklen_t size = sizeof failure;
            getsockopt(m_socket, SOL_SOCKET, SO_ERROR, &failure, &size);
        }
        if (failure != 0)
            throw Error(Code::Unreachable, "Cannot connect to %1: %2.", peer(), systemMessage(failure));
    }

    std::size_t readSome(char *into, std::size_t most, const Call &call) override {
        while (true) {
            const ssize_t count = recv(m_socket, into, most, 0);
            if (count > 0)
                return static_cast<std::size_t>(count);
            if (count == 0)
                throw Error(Code::Unreachable, "%1 closed the connection.", peer());
            awaitOrFail(POLLIN, call);
        }
    }

    void write(BytesView bytes, const Call &call) override {
        while (!bytes.empty()) {
            const ssize_t count = send(m_socket, bytes.data(), bytes.size(), MSG_NOSIGNAL);
            if (count >= 0)
                bytes.remove_prefix(static_cast<std::size_t>(count));
            else
                awaitOrFail(POLLOUT, call);
        }
    }

private:
    void awaitOrFail(short event, const Call &call) const {
        if (const int failure = errno; failure != EAGAIN && failure != EINTR)
            throw Error(Code::Unreachable, "The connection to %1 broke: %2.", peer(), systemMessage(failure));
        await(event, call);
    }

    void await(short event, const Call &call) const {
        // This needs no second descriptor, which counts on a cluster of hundreds of servers.
        const std::stop_callback wake(call.stop, [&] { shutdown(m_socket, SHUT_RDWR); });
        pollfd watched{m_socket, event, 0};
        while (watched.revents == 0 && !call.stop.stop_requested()) {
            std::int64_t left = -1;
            if (call.deadline) {
                using namespace std::chrono;
                left = std::min<std::int64_t>(ceil<milliseconds>(*call.deadline - steady_clock::now()).count(), 60000);
                if (left <= 0)
                    throw Error(Code::Timeout, "%1 did not answer in time.", peer());
            }
            poll(&watched, 1, static_cast<int>(left));
        }
        Call{call.stop}.check();
    }

    Descriptor m_socket;
};

Addresses numericAddress(const Endpoint &endpoint) {
    const addrinfo hints{.ai_flags = AI_NUMERICHOST, .ai_socktype = SOCK_STREAM};
    addrinfo *found = nullptr;
    getaddrinfo(endpoint.host.c_str(), std::to_string(endpoint.port).c_str(), &hints, &found);
    return {found, freeaddrinfo};
}

std::vector<std::string> lookUp(const std::string &host) {
    const addrinfo hints{.ai_socktype = SOCK_STREAM};
    addrinfo *found = nullptr;
    if (const int failure = getaddrinfo(host.c_str(), nullptr, &hints, &found)) {
        throw UnknownHost(Text("Cannot resolve the host name %1: %2. Check it, or map it to an address under 'hosts' "
                               "in the profile.",
                               displayBytes(host), gai_strerror(failure)));
    }
    const Addresses owner(found, freeaddrinfo);
    std::vector<std::string> addresses;
    for (const addrinfo *each = found; each; each = each->ai_next) {
        char text[NI_MAXHOST];
        if (getnameinfo(each->ai_addr, each->ai_addrlen, text, sizeof text, nullptr, 0, NI_NUMERICHOST) == 0)
            addresses.emplace_back(text);
    }
    std::stable_partition(addresses.begin(), addresses.end(),
                          [](const std::string &text) { return text.find(':') == text.npos; });
    return addresses;
}

std::unique_ptr<Stream> connectDirectly(const Endpoint &target, const std::string &peer, const Call &call) {
    const std::vector<std::string> addresses = resolveHost(target.host, call);
    std::optional<Error> first;
    for (std::size_t index = 0; index < addresses.size(); ++index) {
        // An address that swallows packets must leave time for the others.
        const auto left = static_cast<int>(addresses.size() - index);
        const Call share =
            call.deadline ? within(call, (*call.deadline - std::chrono::steady_clock::now()) / left) : call;
        try {
            if (const Addresses address = numericAddress({addresses[index], target.port}))
                return std::make_unique<Socket>(*address, peer, share);
        } catch (const Error &error) {
            if (error.code() == Code::Stopped)
                throw;
            first = first.value_or(error);
        }
    }
    throw first.value_or(Error(Code::Unreachable, "The host %1 has no address.", displayBytes(target.host)));
}

/// RFC 1928, without authentication, which is what `ssh -D` offers.
std::unique_ptr<Stream> connectByProxy(const Endpoint &target, const std::string &peer, const Endpoint &proxy,
                                       const Call &call) {
    using namespace std::string_literals;
    std::unique_ptr<Stream> stream;
    Bytes greeting;
    try {
        stream = connectDirectly(proxy, proxy.toString(), call);
        stream->write("\5\1\0"s, call);
        greeting = stream->read(2, call);
    } catch (const Error &error) {
        if (error.code() == Code::Stopped)
            throw;
        throw ProxyFailure(Text("The proxy cannot be used. %1", error));
    }
    if (greeting != "\5\0"s)
        throw ProxyFailure(Text("%1 is not a SOCKS5 proxy that works without a password.", proxy.toString()));

    Bytes request = "\5\1\0"s;
    char address[16];
    if (inet_pton(AF_INET, target.host.c_str(), address) == 1)
        request.append("\1").append(address, 4);
    else if (inet_pton(AF_INET6, target.host.c_str(), address) == 1)
        request.append("\4").append(address, 16);
    else if (target.host.size() <= 255)
        request.append({'\3', static_cast<char>(target.host.size())}).append(target.host);
    else
        throw UnknownHost(Text("'%1' is not a host's name or address.", displayBytes(target.host)));
    appendBigEndian(request, target.port);
    stream->rename(peer + " (via " + proxy.toString() + ')');
    stream->write(request, call);

    const Bytes reply = stream->read(4, call);
    if (reply[1] != 0) {
        throw Error(Code::Unreachable, "The proxy %1 cannot reach %2 (SOCKS5 reply %3).", proxy.toString(), peer,
                    static_cast<std::uint8_t>(reply[1]));
    }
    const std::size_t boundAddress = reply[3] == 1   ? 4
                                     : reply[3] == 4 ? 16
                                                     : static_cast<std::uint8_t>(stream->read(1, call)[0]);
    stream->read(boundAddress + 2, call);
    return stream;
}

} // namespace

std::vector<std::string> resolveHost(const std::string &host, const Call &call) {
    if (numericAddress({host, 0}))
        return {host};
    const auto addresses = std::make_shared<std::vector<std::string>>();
    if (!runAbandonable([addresses, host] { *addresses = lookUp(host); }, call))
        throw Error(Code::Timeout, "The name server did not resolve %1 in time.", displayBytes(host));
    return *addresses;
}

std::unique_ptr<Stream> dial(const Endpoint &advertised, const Route &route, const Call &call) {
    Call{call.stop}.check();
    const Endpoint target = route.mapped(advertised);
    std::string peer = displayBytes(advertised.toString());
    if (target != advertised)
        peer += " (" + target.toString() + ')';
    return route.proxy ? connectByProxy(target, peer, *route.proxy, call) : connectDirectly(target, peer, call);
}

} // namespace rl
