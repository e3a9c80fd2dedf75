#include "engine/net/dialer.h"

#include "engine/net/waiting.h"
#include "engine/platform/sockets.h"

#include <algorithm>

namespace rl {
namespace {

using platform::Direction;

platform::Descriptor openSocket(const std::string &address) {
    try {
        return platform::openTcpSocket(address);
    } catch (const std::system_error &failure) {
        throw Error(Code::Unreachable, "Cannot open a network connection: %1.", failure.code().message());
    }
}

class Socket final : public Stream {
public:
    Socket(const std::string &address, std::uint16_t port, std::string peerName, const Call &call)
        : Stream(std::move(peerName)), m_socket(openSocket(address)) {
        try {
            if (platform::startConnect(m_socket, address, port))
                return;
            await(Direction::Write, call);
            platform::finishConnect(m_socket);
        } catch (const std::system_error &failure) {
            throw Error(Code::Unreachable, "Cannot connect to %1: %2.", peer(), failure.code().message());
        }
    }

    std::size_t readSome(char *into, std::size_t most, const Call &call) override {
        try {
            std::optional<std::size_t> count;
            while (!(count = platform::readSome(m_socket, {into, most})))
                await(Direction::Read, call);
            if (*count == 0)
                throw Error(Code::Unreachable, "%1 closed the connection.", peer());
            return *count;
        } catch (const std::system_error &failure) {
            throw broken(failure);
        }
    }

    void write(BytesView bytes, const Call &call) override {
        try {
            while (!bytes.empty()) {
                const std::size_t count = platform::sendSome(m_socket, bytes);
                bytes.remove_prefix(count);
                if (count == 0)
                    await(Direction::Write, call);
            }
        } catch (const std::system_error &failure) {
            throw broken(failure);
        }
    }

private:
    Error broken(const std::system_error &failure) const {
        return Error(Code::Unreachable, "The connection to %1 broke: %2.", peer(), failure.code().message());
    }

    void await(Direction direction, const Call &call) const {
        // This needs no second descriptor, which counts on a cluster of hundreds of servers.
        const std::stop_callback wake(call.stop, [&] { platform::shutDown(m_socket); });
        for (bool ready = false; !ready && !call.stop.stop_requested();) {
            std::int64_t left = -1;
            if (call.deadline) {
                using namespace std::chrono;
                left = std::min<std::int64_t>(ceil<milliseconds>(*call.deadline - steady_clock::now()).count(), 60000);
                if (left <= 0)
                    throw Error(Code::Timeout, "%1 did not answer in time.", peer());
            }
            ready = platform::awaitReady(m_socket, direction, static_cast<int>(left));
        }
        Call{call.stop}.check();
    }

    platform::Descriptor m_socket;
};

std::vector<std::string> lookUp(const std::string &host) {
    try {
        std::vector<std::string> addresses = platform::lookUpHost(host);
        std::ranges::stable_partition(addresses, [](const std::string &text) { return text.find(':') == text.npos; });
        return addresses;
    } catch (const std::system_error &failure) {
        throw UnknownHost(Text("Cannot resolve the host name %1: %2. Check it, or map it to an address under 'hosts' "
                               "in the profile.",
                               displayBytes(host), failure.code().message()));
    }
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
            return std::make_unique<Socket>(addresses[index], target.port, peer, share);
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
    if (const Bytes address = platform::ipAddressBytes(target.host); !address.empty())
        request.append(address.size() == 4 ? "\1" : "\4").append(address);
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
    if (platform::isIpAddress(host))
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
