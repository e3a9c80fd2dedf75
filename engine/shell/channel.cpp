#include "engine/shell/channel.h"

#include "engine/platform/sockets.h"

namespace rl::shell {
namespace {

// A frame is its length (4 bytes), the type (1), the number (8), the text as a value, and the value.
// A value is its kind (1), number (8), length of text (4) and count of items (4), then the text and the items.
constexpr std::size_t lengthBytes = 4;
constexpr std::size_t messageHeadBytes = 9;
constexpr std::size_t valueHeadBytes = 17;

void encode(Bytes &out, const Value &value) {
    out += static_cast<char>(value.kind);
    appendBigEndian(out, value.number);
    appendBigEndian(out, static_cast<std::uint32_t>(value.text.size()));
    appendBigEndian(out, static_cast<std::uint32_t>(value.items.size()));
    out += value.text;
    for (const Value &item : value.items)
        encode(out, item);
}

bool decode(BytesView &in, Value &value, int depth) {
    if (in.size() < valueHeadBytes || depth > maxNesting)
        return false;
    value.kind = static_cast<Value::Kind>(in[0]);
    value.number = loadBigEndian<std::int64_t>(in.data() + 1);
    const auto length = loadBigEndian<std::uint32_t>(in.data() + 9);
    const auto count = loadBigEndian<std::uint32_t>(in.data() + 13);
    in.remove_prefix(valueHeadBytes);
    if (length > in.size() || (value.isHash() && count % 2 != 0))
        return false;
    value.text = in.substr(0, length);
    in.remove_prefix(length);
    for (std::uint32_t index = 0; index < count; ++index) {
        if (!decode(in, value.items.emplace_back(), depth + 1))
            return false;
    }
    return true;
}

} // namespace

void Channel::send(const Message &message) const {
    Bytes frame(lengthBytes, '\0');
    frame += static_cast<char>(message.type);
    appendBigEndian(frame, message.number);
    encode(frame, Value::string(message.text));
    encode(frame, message.value);
    storeBigEndian(frame.data(), static_cast<std::uint32_t>(frame.size() - lengthBytes));
    try {
        for (BytesView rest = frame; !rest.empty();)
            rest.remove_prefix(platform::sendSome(m_socket, rest));
    } catch (const std::system_error &) {
        // The next receive() finds that the other end has gone.
    }
}

bool Channel::ready(int milliseconds) const {
    return platform::awaitReady(m_socket, platform::Direction::Read, milliseconds);
}

bool Channel::read(Bytes &bytes) const {
    try {
        for (std::span<char> rest = bytes; !rest.empty();) {
            const std::optional<std::size_t> count = platform::readSome(m_socket, rest);
            if (count == 0U)
                return false;
            rest = rest.subspan(count.value_or(0));
        }
        return true;
    } catch (const std::system_error &) {
        return false;
    }
}

std::optional<Message> Channel::receive() const {
    Bytes frame(lengthBytes, '\0');
    if (!read(frame))
        return std::nullopt;
    const auto length = loadBigEndian<std::uint32_t>(frame.data());
    if (length < messageHeadBytes || length > 2 * maxMessageBytes)
        return std::nullopt;
    frame.resize(length);
    if (!read(frame))
        return std::nullopt;
    Message message{static_cast<Message::Type>(frame[0]), loadBigEndian<std::int64_t>(frame.data() + 1)};
    BytesView rest = BytesView(frame).substr(messageHeadBytes);
    Value text;
    if (!decode(rest, text, 0) || !decode(rest, message.value, 0))
        return std::nullopt;
    message.text = std::move(text.text);
    return message;
}

} // namespace rl::shell
