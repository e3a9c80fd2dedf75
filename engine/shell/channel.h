#pragma once

#include "engine/platform/descriptor.h"
#include "engine/shell/value.h"

#include <optional>

namespace rl::shell {

/// Limits on one message: its bytes, counting sizeof(Value) for each value, and how deeply values nest.
inline constexpr std::size_t maxMessageBytes = 128 << 20;
inline constexpr int maxNesting = 32;

/// What a session and its interpreter say to each other. Both are the same build, so there is no version.
struct Message {
    enum class Type : std::uint8_t {
        // To the interpreter, which answers with one of the last group.
        Source, ///< `text` is more of the script; `number` is a Feed; `value` says whether to send Echo.
        // Answers to a request.
        Return, ///< `value`.
        Raise,  ///< `text` is the message of a Ruby exception that scripts may rescue.
        Halt,   ///< Raises Interrupt.
        // Requests to the session.
        Command,      ///< `text` is its name, `value` its arguments.
        TableCommand, ///< Likewise, on a table reference, which is the first argument.
        Constant,     ///< `text` names one that is not defined.
        // To the session, with no answer.
        Started, ///< A statement on line `number`.
        Print,   ///< `text`.
        Echo,    ///< `text` shows a statement's value; it is empty for nil.
        // The end of a piece of source.
        Finished,
        Incomplete,
        Failed, ///< `text` is the message, `number` the line or zero, and `value` a Failure.
        Exited, ///< `number` is the status.
    };

    Type type = Type::Finished;
    std::int64_t number = 0;
    Bytes text;
    Value value;
};

enum class Failure { Exception, Syntax, Unfinished, Encoding, LineEnds, TooLong, TooComplex, Memory };

/// One end of a socket pair, which it owns. One thread at a time.
class Channel {
public:
    explicit Channel(platform::Descriptor socket) : m_socket(std::move(socket)) {}

    /// If the other end has gone, the next receive() says so.
    void send(const Message &message) const;
    /// Whether receive() would find a message or the end, within that time.
    bool ready(int milliseconds) const;
    /// Nothing when the other end has gone, or has sent what is no message.
    std::optional<Message> receive() const;

private:
    bool read(Bytes &bytes) const;

    platform::Descriptor m_socket;
};

} // namespace rl::shell
