#include "tests/hbase/support/mock_server.h"

#include "engine/hbase/rpc.pb.h"
#include "engine/net/stream.h"

#include <google/protobuf/io/coded_stream.h>

#include <future>

namespace rl::test {
namespace {

Bytes delimited(const google::protobuf::MessageLite &message) {
    std::uint8_t size[10];
    std::uint8_t *end = google::protobuf::io::CodedOutputStream::WriteVarint64ToArray(message.ByteSizeLong(), size);
    return Bytes(size, end) + message.SerializeAsString();
}

Bytes takeDelimited(google::protobuf::io::CodedInputStream &input) {
    int size = 0;
    Bytes bytes;
    if (!input.ReadVarintSizeAsInt(&size) || !input.ReadString(&bytes, size))
        throw Peer::Closed();
    return bytes;
}

} // namespace

Bytes Asked::frame(const google::protobuf::MessageLite &reply, BytesView cells) const {
    pb::ReplyHeader header;
    header.set_id(id);
    header.mutable_cell_block()->set_size(static_cast<std::uint32_t>(cells.size()));
    return withLength(delimited(header) + delimited(reply) + Bytes(cells));
}

void Asked::raise(const std::string &javaClass, const std::string &message, bool permanent) const {
    pb::ReplyHeader header;
    header.set_id(id);
    header.mutable_thrown()->set_java_class(javaClass);
    header.mutable_thrown()->set_trace(javaClass + ": " + message + "\n\tat somewhere");
    header.mutable_thrown()->set_permanent(permanent);
    peer.write(withLength(delimited(header)));
}

Bytes blockCell(BytesView row, BytesView qualifier, BytesView value) {
    Bytes key;
    appendBigEndian(key, static_cast<std::uint16_t>(row.size()));
    key.append(row).append("\1f").append(qualifier).append(encodeInt64(1)).append("\4");
    Bytes cell;
    appendBigEndian(cell, static_cast<std::uint32_t>(key.size()));
    appendBigEndian(cell, static_cast<std::uint32_t>(value.size()));
    return withLength(cell.append(key).append(value));
}

MockServer::MockServer(std::function<void(const Asked &)> handler, std::chrono::milliseconds roundTrip)
    : m_handler(std::move(handler)), m_roundTrip(roundTrip), m_listener([this](const Peer &peer) { serve(peer); }) {}

std::shared_ptr<Connection> MockServer::connect(std::chrono::milliseconds timeout) const {
    return openCluster({.registry = {m_listener.endpoint()}, .timeout = timeout},
                       {.deadline = std::chrono::steady_clock::now() + std::chrono::minutes(1)});
}

void MockServer::serve(const Peer &peer) const {
    std::this_thread::sleep_for(m_roundTrip);
    peer.read(6);
    peer.readFrame();
    std::future<void> answered;
    while (true) {
        const Bytes frame = peer.readFrame();
        google::protobuf::io::CodedInputStream input(reinterpret_cast<const std::uint8_t *>(frame.data()),
                                                     static_cast<int>(frame.size()));
        pb::RequestHeader header;
        header.ParseFromString(takeDelimited(input));
        const Asked asked{peer, header.id(), header.method(), takeDelimited(input)};
        if (m_roundTrip.count() == 0) {
            answer(asked);
            continue;
        }
        const auto due = std::chrono::steady_clock::now() + m_roundTrip;
        answered = std::async(std::launch::async, [this, asked, due, earlier = std::move(answered)]() mutable {
            if (earlier.valid())
                earlier.get();
            std::this_thread::sleep_until(due);
            answer(asked);
        });
    }
}

void MockServer::answer(const Asked &asked) const {
    pb::Server self;
    self.set_host(m_listener.endpoint().host);
    self.set_port(m_listener.endpoint().port);
    if (asked.method == "GetActiveMaster") {
        pb::ServerNote note;
        *note.mutable_server() = self;
        asked.answer(note);
    } else if (asked.method == "GetMetaRegionLocations") {
        pb::MetaLocations meta;
        *meta.add_locations()->mutable_server() = self;
        asked.answer(meta);
    } else if (asked.method == "GetBootstrapNodes" || asked.method == "IsMasterRunning") {
        asked.answer(pb::Empty());
    } else {
        m_handler(asked);
    }
}

} // namespace rl::test
