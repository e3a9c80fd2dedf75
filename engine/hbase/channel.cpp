#include "engine/hbase/channel.h"

#include "engine/hbase/kerberos.h"
#include "engine/hbase/rpc.pb.h"
#include "engine/net/dialer.h"
#include "engine/net/tls.h"
#include "engine/platform/account.h"

#include <google/protobuf/io/coded_stream.h>

#include <algorithm>

namespace rl::hbase {
namespace {

using namespace std::chrono;
using namespace std::string_literals;

constexpr std::uint32_t connectionId = 0xFFFFFFFF; ///< Marks an error that belongs to no one call.
constexpr std::uint32_t systemTablePriority = 200;
constexpr auto longestIdleness = minutes(2);

Bytes hello(Service service, const ClusterOptions &options) {
    constexpr const char *names[] = {"ClientService", "AdminService", "MasterService", "ClientMetaService"};
    pb::Hello message;
    if (!options.kerberos)
        message.mutable_user()->set_name(simpleUser(options));
    message.set_service(names[static_cast<int>(service)]);
    message.set_cell_codec("org.apache.hadoop.hbase.codec.KeyValueCodec");
    pb::Hello::Version &version = *message.mutable_version();
    version.set_text("2.5.0");
    version.set_major_number(2);
    version.set_minor_number(5);
    version.set_url("RegionLens");
    version.set_revision("");
    version.set_builder("");
    version.set_date("");
    version.set_checksum("");
    return withLength(message.SerializeAsString());
}

std::unique_ptr<Stream> connect(const Endpoint &server, Service service, const ClusterOptions &options,
                                const Call &call) {
    const char *field = "";
    try {
        std::unique_ptr<Stream> stream = dial(server, options.route, call);
        if (options.tls) {
            field = "tls";
            stream = startTls(std::move(stream), server.host, *options.tls, call);
        }
        stream->write(options.kerberos ? "HBas\0\x51"s : "HBas\0\x50"s, call);
        if (options.kerberos) {
            field = "kerberos";
            // The hosts that a registry adds to the profile's own are region servers.
            const bool master = service == Service::Master ||
                                (service == Service::Registry && std::ranges::count(options.registry, server) > 0);
            stream = logIn(std::move(stream), *options.kerberos, server.host, master, call);
        }
        stream->write(hello(service, options), call);
        return stream;
    } catch (const Error &) {
        Failure failure = Failure::current();
        // Under TLS 1.3, a server that refuses our certificate may hang up only once the log-in has begun.
        if (failure.field.empty())
            failure.field = *field && options.tls && failure.code() == Code::Unreachable ? "tls" : field;
        throw Failure(failure);
    }
}

void appendDelimited(Bytes &frame, const Message &message) {
    const std::size_t size = message.ByteSizeLong();
    const std::size_t start = frame.size();
    using Output = google::protobuf::io::CodedOutputStream;
    frame.resize(start + Output::VarintSize64(size) + size);
    message.SerializeWithCachedSizesToArray(
        Output::WriteVarint64ToArray(size, reinterpret_cast<std::uint8_t *>(frame.data() + start)));
}

std::optional<BytesView> takeDelimited(BytesView &rest) {
    google::protobuf::io::CodedInputStream input(reinterpret_cast<const std::uint8_t *>(rest.data()),
                                                 static_cast<int>(rest.size()));
    std::uint32_t size = 0;
    if (!input.ReadVarint32(&size))
        return std::nullopt;
    rest.remove_prefix(static_cast<std::size_t>(input.CurrentPosition()));
    if (size > rest.size())
        return std::nullopt;
    const BytesView taken = rest.substr(0, size);
    rest.remove_prefix(size);
    return taken;
}

} // namespace

std::string simpleUser(const ClusterOptions &options) {
    return options.user.empty() ? platform::loginName() : options.user;
}

Channel::Channel(const Endpoint &server, Service service, const ClusterOptions &options, const Call &call)
    : m_stream(connect(server, service, options, call)), m_service(service), m_usesTls(options.tls.has_value()),
      m_reader([this](const std::stop_token &stop) { readReplies({stop}); }) {}

bool Channel::usable() const {
    const std::lock_guard lock(m_mutex);
    return !m_broken && !m_silent && steady_clock::now() - m_lastUse < longestIdleness;
}

std::unique_ptr<Channel::Pending> Channel::send(const Request &request, const Call &call) {
    std::unique_ptr<Pending> pending(new Pending(*this));
    pb::RequestHeader header;
    header.set_id(pending->m_id);
    header.set_method(request.method.data(), request.method.size());
    header.set_has_body(true);
    header.set_priority(request.urgent ? systemTablePriority : 0);
    if (call.deadline) {
        const std::int64_t left = duration_cast<milliseconds>(*call.deadline - steady_clock::now()).count();
        header.set_timeout_ms(static_cast<std::uint32_t>(std::clamp<std::int64_t>(left, 1, INT32_MAX)));
    }
    if (!request.cells.empty())
        header.mutable_cell_block()->set_size(static_cast<std::uint32_t>(request.cells.size()));
    Bytes frame(4, '\0');
    appendDelimited(frame, header);
    appendDelimited(frame, request.body);
    frame += request.cells;
    if (frame.size() > static_cast<std::size_t>(maxReplyBytes))
        throw Failure(Error(Code::InvalidArgument, "A request of %1 bytes is too large for HBase.", frame.size()),
                      Remedy::None);
    storeBigEndian(frame.data(), static_cast<std::int32_t>(frame.size() - 4));

    std::unique_lock lock(m_mutex);
    const bool free = m_changed.wait_until(lock, call.stop, call.deadline.value_or(Call::Time::max()),
                                           [&] { return !m_writing || m_broken; });
    if (m_broken)
        throw Failure(explained(*m_broken));
    if (call.stop.stop_requested())
        throw Failure(Error(Code::Stopped, "Stopped."), Remedy::None);
    if (!free || (call.deadline && steady_clock::now() >= *call.deadline))
        throw Failure(Error(Code::Timeout, "%1 did not answer in time.", peer()), Remedy::Wait);
    m_writing = true;
    lock.unlock();
    try {
        m_stream->write(frame, call);
    } catch (...) {
        // Half a request never runs, but nothing can follow it on this socket.
        const Failure failure = Failure::current();
        breakOff({Error(Code::Unreachable, "The connection to %1 broke.", peer()), Remedy::Reconnect});
        throw Failure(failure);
    }
    lock.lock();
    m_writing = false;
    m_changed.notify_all();
    return pending;
}

Channel::Pending::Pending(Channel &channel) : m_channel(channel) {
    const std::lock_guard lock(channel.m_mutex);
    m_id = channel.m_lastId = (channel.m_lastId + 1) & INT32_MAX;
    m_repliesBefore = channel.m_replies;
    channel.m_lastUse = steady_clock::now();
    channel.m_waiting[m_id] = this;
}

Channel::Pending::~Pending() {
    const std::lock_guard lock(m_channel.m_mutex);
    m_channel.m_waiting.erase(m_id);
}

CellBlock Channel::Pending::wait(Message &reply, const Call &call) {
    {
        std::unique_lock lock(m_channel.m_mutex);
        m_channel.m_changed.wait_until(lock, call.stop, call.deadline.value_or(Call::Time::max()),
                                       [&] { return m_done || m_channel.m_broken; });
        if (!m_done && m_channel.m_broken) {
            Failure failure = m_channel.explained(*m_channel.m_broken);
            failure.mayHaveRun = failure.code() != Code::Denied || m_channel.m_replies > 0;
            throw Failure(failure);
        }
        if (!m_done && call.stop.stop_requested())
            throw Failure(Error(Code::Stopped, "Stopped."), Remedy::None, true);
        if (!m_done) {
            m_channel.m_silent |= m_channel.m_replies == m_repliesBefore;
            throw Failure(Error(Code::Timeout, "%1 did not answer in time.", m_channel.peer()), Remedy::Reconnect,
                          true);
        }
    }
    if (m_failure)
        throw Failure(*m_failure);
    if (!reply.ParseFromArray(m_body.data(), static_cast<int>(m_body.size())))
        throw brokenReply(m_channel.peer());
    return std::move(m_cells);
}

void Channel::readReplies(const Call &call) {
    try {
        while (true)
            readReply(call);
    } catch (...) {
        breakOff(Failure::current());
    }
}

void Channel::readReply(const Call &call) {
    const std::int32_t size = m_stream->readInt32(call);
    if (size < 0 || size > maxReplyBytes) {
        throw Error(Code::Damaged,
                    "%1 announces a reply of %2 bytes; the limit is %3. Check the port, or read fewer columns.", peer(),
                    static_cast<std::uint32_t>(size), maxReplyBytes);
    }
    // Not cleared, so that it takes memory only as the bytes arrive.
    auto frame = std::make_unique_for_overwrite<char[]>(static_cast<std::size_t>(size));
    BytesView rest(frame.get(), static_cast<std::size_t>(size));
    m_stream->read(frame.get(), rest.size(), call);

    pb::ReplyHeader header;
    const auto headerBytes = takeDelimited(rest);
    if (!headerBytes || !header.ParseFromArray(headerBytes->data(), static_cast<int>(headerBytes->size())))
        throw brokenReply(peer());
    std::optional<Failure> failure;
    std::optional<BytesView> body;
    if (header.has_thrown()) {
        const auto &thrown = header.thrown();
        failure = failureOf({thrown.java_class(), thrown.trace(), thrown.permanent(), thrown.overloaded()}, peer());
        if (header.id() == connectionId) {
            failure->field = failure->code() == Code::Denied ? "kerberos" : "";
            throw Failure(*failure);
        }
    } else if (body = takeDelimited(rest); !body || !header.has_id() || rest.size() != header.cell_block().size()) {
        throw brokenReply(peer());
    }

    const std::lock_guard lock(m_mutex);
    ++m_replies;
    if (const auto waiting = m_waiting.extract(header.id())) {
        Pending &pending = *waiting.mapped();
        pending.m_failure = std::move(failure);
        pending.m_body = body.value_or(BytesView());
        pending.m_cells = {std::move(frame), rest};
        pending.m_done = true;
        m_changed.notify_all();
    }
}

/// HBase refuses most greetings by hanging up without a word.
Failure Channel::explained(const Failure &failure) const {
    if (m_replies > 0 || failure.code() != Code::Unreachable || m_usesTls)
        return failure;
    const Text text =
        m_service == Service::Registry
            ? Text("%1 hung up before its first answer. A registry needs HBase 2.3 or later, and the cluster may "
                   "require TLS or Kerberos.",
                   peer())
            : Text("%1 hung up before its first answer. The cluster may require TLS or Kerberos.", peer());
    Failure hinted(Error(Code::Unreachable, text), failure.remedy);
    hinted.field = "tls";
    return hinted;
}

void Channel::breakOff(const Failure &failure) {
    const std::lock_guard lock(m_mutex);
    if (!m_broken) {
        m_broken = failure;
        m_broken->mayHaveRun = false;
    }
    m_changed.notify_all();
}

} // namespace rl::hbase
