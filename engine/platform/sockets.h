#pragma once

#include "engine/platform/descriptor.h"

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace rl::platform {

/// Whether this is an IP address, so that it needs no name server.
bool isIpAddress(const std::string &host);
/// The 4 or 16 bytes of an IP address in its plain form; empty for any other text.
std::string ipAddressBytes(const std::string &host);
/// The host's IP addresses, in the resolver's order. It blocks, and nothing can interrupt it.
std::vector<std::string> lookUpHost(const std::string &host);

/// A TCP socket of the right kind for that IP address. It sends without delay, and none of its calls waits.
Descriptor openTcpSocket(const std::string &address);
/// True when it is connected already. Otherwise wait until it is ready to write, and call finishConnect().
bool startConnect(int socket, const std::string &address, std::uint16_t port);
/// Throws if the attempt has failed.
void finishConnect(int socket);

/// Two sockets that are joined to each other. Their reads and writes wait.
std::pair<Descriptor, Descriptor> openSocketPair();

/// Sends some of the bytes, and says how many: zero when the caller should try again. A peer that has gone raises no
/// signal.
std::size_t sendSome(int socket, std::string_view bytes);
/// Ends the connection, and with it any thread's wait on the socket. Never throws.
void shutDown(int socket);

} // namespace rl::platform
