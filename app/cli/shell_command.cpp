#include "app/cli/shell_command.h"

#include "app/cli/line_editor.h"
#include "app/cli/record_command.h"
#include "app/cli/script_file.h"
#include "engine/platform/terminal.h"
#include "engine/settings/statement_history.h"
#include "engine/shell/session.h"

#include <iomanip>
#include <iostream>
#include <sstream>

namespace rl::cli {
namespace {

using shell::Feed;
using State = shell::Result::State;

class StandardOutput final : public shell::Console {
public:
    StandardOutput() { measure(); }

    void write(std::string_view text) override { std::cout << text; }
    void flush() override {
        if (!std::cout.flush())
            throw Error(Code::Io, "Cannot write to standard output.");
    }
    void note(const Text &text) override { tell(Text("Note: %1", text)); }
    std::size_t width() const override { return m_width; }

    void measure() { m_width = platform::terminalColumns(); }

private:
    std::size_t m_width = 0;
};

ExitStatus runScript(const Profile &profile, const std::optional<std::string> &path) {
    const ScriptFile file(path);
    const Call call = interruptibleCall();
    StandardOutput console;
    shell::Session session(openRecorded(profile, call), console);
    std::string piece;
    for (Feed feed = Feed::More; feed != Feed::End;) {
        feed = file.read(piece, call);
        const shell::Result result = session.run(piece, feed, call);
        if (result.state == State::Exited)
            return static_cast<ExitStatus>(result.exitStatus);
        if (result.error) {
            tell(Text("%1, line %2: %3", file.name(), result.line, *result.error), "ERROR: ");
            return Failure;
        }
    }
    return Success;
}

void report(const shell::Result &result) {
    tell(result.error->text(), result.state == State::Stopped ? "\n" : "ERROR: ");
    if (!result.command.empty())
        tell(Text("For usage try 'help \"%1\"'", result.command));
    if (result.variablesLost)
        tell(Text("Ruby starts afresh, without your variables and methods."));
}

/// The prompt works without a history that cannot be kept, and says so once.
class KeptHistory {
public:
    explicit KeptHistory(shell::Console &console) : m_console(console) {
        attempt([&] { earlier = m_history->load(); });
    }
    void add(std::string_view line) {
        attempt([&] { m_history->add(line.substr(0, line.find_last_not_of('\n') + 1)); });
    }

    std::vector<std::string> earlier;

private:
    void attempt(const std::function<void()> &act) {
        try {
            if (m_history)
                act();
        } catch (const Error &error) {
            m_console.note(error.text());
            m_history.reset();
        }
    }

    shell::Console &m_console;
    std::optional<StatementHistory> m_history{dataDirectory()};
};

LineEditor::Completer completerOn(Connection &connection) {
    return [&connection](std::string_view line, std::size_t cursor) {
        // A slow cluster must not hold the keyboard.
        const Call call{.deadline = std::chrono::steady_clock::now() + std::chrono::seconds(3),
                        .origin = Origin::Browsing};
        try {
            return shell::complete(line, cursor, connection, call);
        } catch (const Error &) {
            return shell::Completion();
        }
    };
}

ExitStatus runPrompt(const Profile &profile) {
    StandardOutput console;
    const std::shared_ptr<Connection> connection = openRecorded(profile, interruptibleCall());
    shell::Session session(connection, console, {.interactive = true});
    greet(Text("RegionLens shell"), profile,
          Text("Use \"help\" to list the commands, Tab to complete, and \"exit\" to quit."));
    KeptHistory history(console);
    LineEditor editor(history.earlier, completerOn(*connection));
    State state = State::Finished;
    for (int number = 1;; ++number) {
        std::ostringstream prompt;
        prompt << "hbase:" << std::setw(3) << std::setfill('0') << number
               << (state == State::Incomplete ? ":1* " : ":0> ");
        const LineEditor::Input input = editor.read(prompt.str());
        using enum LineEditor::Input::Kind;
        if (input.kind != Line)
            std::cout << std::endl;
        if (input.kind == End)
            return Success;
        history.add(input.line);
        console.measure();
        const shell::Result result =
            session.run(input.line, input.kind == Line ? Feed::Pause : Feed::Drop, interruptibleCall());
        state = result.state;
        if (state == State::Exited)
            return static_cast<ExitStatus>(result.exitStatus);
        if (result.error)
            report(result);
    }
}

} // namespace

Subcommand shellCommand() {
    const auto path = std::make_shared<std::optional<std::string>>();
    return {"shell",
            Text("Run a script in HBase's shell language, or give a prompt for it"),
            {{"FILE", "", Text("The script; without it, standard input"), path.get()}},
            [path](const Where &where) {
                const Profile profile = profileAt(where);
                return !*path && platform::isTerminal(platform::standardInput) ? runPrompt(profile)
                                                                               : runScript(profile, *path);
            }};
}

Subcommand shellInterpreterCommand() {
    return {shell::interpreterArgument, {}, {}, [](const Where &) -> ExitStatus { shell::runInterpreter(); }};
}

} // namespace rl::cli
