#pragma once

#include "engine/model/connection.h"
#include "engine/platform/process.h"
#include "engine/shell/console.h"
#include "engine/shell/interpreter.h"

namespace rl::shell {

struct SessionOptions {
    /// For a person at a prompt: each statement's time and value are printed.
    bool interactive = false;
    /// A program that answers interpreterArgument. By default this very one.
    std::string program = platform::ownExecutable;
};

/// What became of a piece of a script. After Failed, Stopped or Exited, the rest of the piece has not run.
struct Result {
    enum class State { Finished, Incomplete, Failed, Stopped, Exited };

    State state = State::Finished;
    std::optional<Error> error; ///< When it has failed or was stopped.
    std::int64_t line = 0;      ///< Likewise; from 1.
    std::string command;        ///< The command that refused its arguments, if one did.
    int exitStatus = 0;         ///< What `exit` was given.
    bool variablesLost = false; ///< The interpreter had to be ended. The next run() starts a new one.
};

/// HBase's shell language on a connection. Ruby runs in a child process, which holds none of our descriptors and
/// ends with this object or this process. Commands run here, on the calling thread.
/// One thread at a time, not always the same one.
class Session {
public:
    /// `console` must outlive the session.
    Session(std::shared_ptr<Connection> connection, Console &console, SessionOptions options = {});
    ~Session();

    /// Takes the next piece of a script, cut anywhere, and runs the statements that are whole. Blocks until they are
    /// done or `call` asks to stop, which is obeyed even in an endless loop. Throws Error only when the console does,
    /// or when no process can be started.
    Result run(std::string_view source, Feed feed, const Call &call);
    /// Takes effect with the next piece.
    void setInteractive(bool interactive) { m_options.interactive = interactive; }

private:
    class Interpreter;
    class Run;

    std::shared_ptr<Connection> m_connection;
    Console &m_console;
    SessionOptions m_options;
    std::unique_ptr<Interpreter> m_interpreter;
};

} // namespace rl::shell
