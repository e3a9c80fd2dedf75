#include "app/cli/sql_command.h"

#include "app/cli/line_editor.h"
#include "app/cli/record_command.h"
#include "app/cli/result_printer.h"
#include "app/cli/script_file.h"
#include "engine/platform/terminal.h"
#include "engine/profiles/settings_path.h"
#include "engine/sql/script.h"

#include <algorithm>
#include <iostream>

namespace rl::cli {
namespace {

void tellOutcome(const sql::Result &result) {
    for (const Text &warning : result.warnings)
        tell(Text("Warning: %1", warning));
    if (result.kind == sql::Result::Kind::Explain || result.steps.empty())
        return tell(result.summary);
    tell(std::ranges::any_of(result.steps, &sql::Step::rowsUncounted)
             ? Text("%1; %2 passed the servers' filter", result.summary, result.rowsRead)
             : Text("%1; %2 read", result.summary, result.rowsRead));
    for (const sql::Step &step : result.steps) {
        if (!step.suggestedIndex.empty())
            tell(Text("Note: this index would avoid the full scan: %1", step.suggestedIndex));
    }
}

/// Runs the script's whole statements. False, once it has said why, at the first that fails.
bool runStatements(sql::Script &script, const ScriptFile *file, const sql::Session &session, ResultPrinter &printer,
                   const Call &call) {
    try {
        while (const auto statement = script.next()) {
            const sql::Result result = session.run(*statement, printer.listener(), call);
            printer.finish(true);
            tellOutcome(result);
        }
        return true;
    } catch (const Error &error) {
        printer.finish(false);
        const auto *placed = dynamic_cast<const phoenix::SourceError *>(&error);
        const phoenix::LineAndColumn place = script.placeOf(placed ? placed->span().offset : 0);
        const Text line = placed ? Text("line %1, column %2: %3", place.line, place.column, error)
                                 : Text("line %1: %2", place.line, error);
        tell(file ? Text("%1, %2", file->name(), line) : line, "ERROR: ");
        return false;
    }
}

ExitStatus runScript(const Profile &profile, const std::optional<std::string> &path, ResultPrinter &printer) {
    const ScriptFile file(path);
    const Call call = interruptibleCall();
    const sql::Session session(openRecorded(profile, call), tableSettingsPath(profile));
    sql::Script script;
    std::string piece;
    for (bool more = true; more;) {
        more = file.read(piece, call) != shell::Feed::End;
        script.add(piece);
        if (!more)
            script.close();
        if (!runStatements(script, &file, session, printer, call))
            return Failure;
    }
    return Success;
}

LineEditor::Completer tableCompleter(const sql::Session &session) {
    return [&session](std::string_view line, std::size_t cursor) {
        shell::Completion completion{.offset = line.substr(0, cursor).find_last_of(" \t\n(,") + 1};
        const std::string start = phoenix::upperCase(line.substr(completion.offset, cursor - completion.offset));
        try {
            // A slow cluster must not hold the keyboard.
            completion.words =
                session.tableNames({.deadline = std::chrono::steady_clock::now() + std::chrono::seconds(3)});
        } catch (const Error &) {
            return completion;
        }
        std::erase_if(completion.words,
                      [&](const std::string &word) { return !phoenix::upperCase(word).starts_with(start); });
        return completion;
    };
}

ExitStatus runPrompt(const Profile &profile, ResultPrinter &printer) {
    const sql::Session session(openRecorded(profile, interruptibleCall()), tableSettingsPath(profile));
    greet(Text("RegionLens SQL"), profile,
          Text("End each statement with \";\". Tab completes a table's name, and Ctrl-D quits."));
    LineEditor editor({}, tableCompleter(session));
    for (sql::Script script;;) {
        const LineEditor::Input input = editor.read(script.isInside() ? "  -> " : "sql> ");
        using enum LineEditor::Input::Kind;
        if (input.kind != Line)
            std::cout << std::endl;
        if (input.kind == End)
            return Success;
        script.add(input.line);
        if (input.kind != Line || !runStatements(script, nullptr, session, printer, interruptibleCall()))
            script = {};
    }
}

} // namespace

Subcommand sqlCommand() {
    struct Options {
        std::optional<std::string> path;
        std::optional<std::string> format;
    };
    const auto options = std::make_shared<Options>();
    return {"sql",
            Text("Run SQL statements, or give a prompt for them"),
            {{"FILE", "", Text("The script; without it, standard input"), &options->path},
             {"--format", "table|csv|json", Text("How results are printed; by default as a table"), &options->format}},
            [options](const Where &where) {
                const auto printer = checkUsage([&] { return ResultPrinter::of(options->format.value_or("table")); });
                const Profile profile = profileAt(where);
                return !options->path && platform::isTerminal(platform::standardInput)
                           ? runPrompt(profile, *printer)
                           : runScript(profile, options->path, *printer);
            }};
}

} // namespace rl::cli
