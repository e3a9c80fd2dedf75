#include "engine/shell/session.h"

#include "engine/model/utf8.h"
#include "engine/platform/sockets.h"
#include "engine/shell/channel.h"
#include "engine/shell/names.h"
#include "engine/shell/vocabulary.h"

#include <fmt/core.h>

#include <utility>

namespace rl::shell {
namespace {

using Type = Message::Type;
using State = Result::State;
using SteadyClock = std::chrono::steady_clock;

/// How long Ruby gets to unwind after a stop, which keeps its variables, before its process is ended.
constexpr std::chrono::milliseconds unwindTime(300);
constexpr int stopCheckMilliseconds = 30;

Error errorOf(const Message &failed) {
    constexpr Code code = Code::InvalidArgument;
    switch (static_cast<Failure>(failed.value.number)) {
    case Failure::Syntax:
        if (failed.text.starts_with("string too long"))
            return {code, "A string literal holds less than 64 KB. Join a longer value from several."};
        break;
    case Failure::Unfinished:
        return {code, "The statement that starts here is unfinished: a quote, a bracket or an `end` is missing."};
    case Failure::Encoding:
        return {code, "This line is not UTF-8 text. Save the script in the UTF-8 encoding, and write other bytes as "
                      "\\xNN in double quotes."};
    case Failure::LineEnds:
        return {code, "The lines of this script end in CR alone. Save it with LF or CRLF line ends."};
    case Failure::TooLong:
        return {code, "A statement can take at most %1 MB.", maxStatementBytes >> 20};
    case Failure::TooComplex:
        return {code, "Ruby cannot compile this statement. If it is very long, cut it into several."};
    case Failure::Memory:
        return {code, "The script needs more than the %1 MB of memory that it may take.", maxInterpreterBytes >> 20};
    case Failure::Exception:
        break;
    }
    return {code, "%1", isUtf8Text(failed.text) ? failed.text : escapeBytes(failed.text)};
}

} // namespace

class Session::Interpreter {
public:
    explicit Interpreter(const std::string &program) {
        try {
            auto [ours, theirs] = platform::openSocketPair();
            m_channel.emplace(std::move(ours));
            m_process.emplace(program, interpreterArgument, theirs);
        } catch (const std::system_error &failure) {
            throw Error(Code::Io, "Cannot start the shell's Ruby interpreter: %1.", failure.code().message());
        }
    }

    const Channel &channel() const { return *m_channel; }

private:
    std::optional<Channel> m_channel;
    std::optional<platform::ChildProcess> m_process;
};

/// Serves the interpreter while it works through one piece of source.
class Session::Run {
public:
    Run(Session &session, const Channel &channel, const Call &call)
        : m_context{*session.m_connection, session.m_console, call}, m_channel(channel) {}

    Result serve() {
        for (;;) {
            noticeStop();
            if (m_stop && SteadyClock::now() > m_giveUpAt)
                return {.state = State::Stopped, .error = m_stop, .line = m_line, .variablesLost = true};
            if (!m_channel.ready(stopCheckMilliseconds))
                continue;
            const std::optional<Message> message = m_channel.receive();
            if (!message) {
                const Error error(Code::Internal, "The Ruby interpreter ended unexpectedly. If the statement is very "
                                                  "long, cut it into several.");
                return {.state = State::Failed, .error = error, .line = m_line, .variablesLost = true};
            }
            if (message->type >= Type::Finished)
                return resultOf(*message);
            handle(*message);
            m_context.console.flush();
        }
    }

private:
    void noticeStop() {
        if (m_stop)
            return;
        try {
            m_context.call.check();
        } catch (const Error &error) {
            m_stop = error;
            m_giveUpAt = SteadyClock::now() + unwindTime;
        }
    }

    void handle(const Message &message) {
        if (message.type == Type::Started) {
            m_line = message.number;
            m_firstCommandAt.reset();
        } else if (message.type == Type::Print) {
            m_context.console.write(message.text);
        } else if (message.type == Type::Echo) {
            if (m_firstCommandAt) {
                const std::chrono::duration<double> time = SteadyClock::now() - *m_firstCommandAt;
                m_context.console.write(fmt::format("Took {:.4f} seconds\n", time.count()));
            }
            if (!message.text.empty())
                m_context.console.write("=> " + message.text + '\n');
        } else {
            m_channel.send(answer(message));
        }
    }

    Message answer(const Message &request) {
        noticeStop();
        if (m_stop)
            return {Type::Halt};
        m_firstCommandAt = m_firstCommandAt.value_or(SteadyClock::now());
        m_refusedBy.clear();
        try {
            if (request.type == Type::Constant)
                throw unknownConstant(request.text);
            const Definition &command = findCommand(request.text, request.type == Type::TableCommand);
            m_refusedBy = command.name;
            return {.type = Type::Return, .value = invoke(command, request.value.items, m_context)};
        } catch (...) {
            m_lastError = Error::current();
        }
        noticeStop();
        // A write that was stopped half-way has more to say than "stopped".
        if (m_stop && m_lastError->code() == Code::OutcomeUnknown)
            m_stop = m_lastError;
        return {.type = m_stop ? Type::Halt : Type::Raise, .text = m_lastError->what()};
    }

    Result resultOf(const Message &end) const {
        const std::int64_t line = end.type == Type::Failed && end.number > 0 ? end.number : m_line;
        if (m_stop) {
            // An unfinished statement must not be joined to what is typed next.
            if (end.type == Type::Incomplete) {
                m_channel.send({Type::Source, static_cast<int>(Feed::Drop)});
                m_channel.receive();
            }
            return {.state = State::Stopped, .error = m_stop, .line = line};
        }
        if (end.type == Type::Exited)
            return {.state = State::Exited, .exitStatus = static_cast<int>(end.number)};
        if (end.type != Type::Failed)
            return {end.type == Type::Finished ? State::Finished : State::Incomplete};
        if (m_lastError && end.text == m_lastError->what())
            return {State::Failed, m_lastError, line, m_lastError->code() == Code::InvalidArgument ? m_refusedBy : ""};
        const bool full = static_cast<Failure>(end.value.number) == Failure::Memory;
        return {.state = State::Failed, .error = errorOf(end), .line = line, .variablesLost = full};
    }

    Context m_context;
    const Channel &m_channel;
    std::int64_t m_line = 1;
    std::optional<SteadyClock::time_point> m_firstCommandAt;
    std::optional<Error> m_lastError; ///< Ruby carries only its English words.
    std::string m_refusedBy;
    std::optional<Error> m_stop;
    SteadyClock::time_point m_giveUpAt;
};

Session::Session(std::shared_ptr<Connection> connection, Console &console, SessionOptions options)
    : m_connection(std::move(connection)), m_console(console), m_options(std::move(options)) {}

Session::~Session() = default;

Result Session::run(std::string_view source, Feed feed, const Call &call) {
    constexpr std::size_t pieceBytes = 1 << 20;
    for (; source.size() > pieceBytes; source.remove_prefix(pieceBytes)) {
        Result result = run(source.substr(0, pieceBytes), Feed::More, call);
        if (result.state != State::Finished && result.state != State::Incomplete)
            return result;
    }
    // An exception leaves the interpreter in the middle of a statement, and so ends it.
    auto interpreter = m_interpreter ? std::move(m_interpreter) : std::make_unique<Interpreter>(m_options.program);
    const Channel &channel = interpreter->channel();
    channel.send({Type::Source, static_cast<int>(feed), Bytes(source), Value::boolean(m_options.interactive)});
    Result result = Run(*this, channel, call).serve();
    if (!result.variablesLost)
        m_interpreter = std::move(interpreter);
    return result;
}

} // namespace rl::shell
