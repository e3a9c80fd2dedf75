#pragma once

#include "engine/hbase/hbase.h"
#include "tests/hbase/support/listener.h"

namespace google::protobuf {
class MessageLite;
}

namespace rl::test {

/// One request to a MockServer, and the ways to answer it.
struct Asked {
    const Peer &peer;
    std::uint32_t id;
    std::string method;
    Bytes body;

    Bytes frame(const google::protobuf::MessageLite &reply, BytesView cells = {}) const;
    void answer(const google::protobuf::MessageLite &reply, BytesView cells = {}) const {
        peer.write(frame(reply, cells));
    }
    void raise(const std::string &javaClass, const std::string &message, bool permanent = false) const;
};

/// A cell as it lies in a cell block.
Bytes blockCell(BytesView row, BytesView qualifier, BytesView value);

/// Speaks HBase's framing, to give the replies that a real server cannot be made to give. It is its own registry and
/// master and holds hbase:meta, which is the one table to use; all other requests go to `handler`.
class MockServer {
public:
    /// Connecting, and each call, take `roundTrip`; calls that are sent together share it.
    explicit MockServer(std::function<void(const Asked &)> handler, std::chrono::milliseconds roundTrip = {});
    std::shared_ptr<Connection> connect(std::chrono::milliseconds timeout = std::chrono::minutes(1)) const;
    const Endpoint &endpoint() const { return m_listener.endpoint(); }
    std::string address() const { return m_listener.endpoint().toString(); }

    static TableName table() { return {"hbase", "meta"}; }

private:
    void serve(const Peer &peer) const;
    void answer(const Asked &asked) const;

    const std::function<void(const Asked &)> m_handler;
    const std::chrono::milliseconds m_roundTrip;
    Listener m_listener;
};

} // namespace rl::test
