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

void tell(const sql::Result &result) {
    for (const Text &warning : result.warnings)
        std::cerr << "Warning: " << warning.english() << '\n';
    std::cerr << result.summary.english();
    if (result.kind != sql::Result::Kind::Explain && !result.steps.empty()) {
        const bool filtered = std::ranges::any_of(result.steps, &sql::Step::rowsUncounted);
        std::cerr << "; " << result.rowsRead << (filtered ? " passed the servers' filter" : " read");
    }
    std::cerr << '\n';
    for (const sql::Step &step : result.steps) {
        if (result.kind != sql::Result::Kind::Explain && !step.suggestedIndex.empty())
            std::cerr << "Note: this index would avoid the full scan: " << step.suggestedIndex << '\n';
    }
}

/// Runs the script's whole statements. False, once it has said why, at the first that fails.
bool runStatements(sql::Script &script, const std::string &origin, const sql::Session &session, ResultPrinter &printer,
                   const Call &call) {
    try {
        while (const auto statement = script.next()) {
            const sql::Result result = session.run(*statement, printer.listener(), call);
            printer.finish(true);
            tell(result);
        }
        return true;
    } catch (const Error &error) {
        printer.finish(false);
        const auto *placed = dynamic_cast<const phoenix::SourceError *>(&error);
        const phoenix::LineAndColumn place = script.placeOf(placed ? placed->span().offset : 0);
        std::cerr << "ERROR: " << origin << "line " << place.line;
        if (placed)
            std::cerr << ", column " << place.column;
        std::cerr << ": " << error.what() << '\n';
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
        if (!runStatements(script, file.name() + ", ", session, printer, call))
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
    std::cout << "RegionLens SQL on " << profile.name << " (" << locationOf(profile)
              << (profile.readOnly ? ", read-only" : "") << ")\n"
              << "End each statement with \";\". Tab completes a table's name, and Ctrl-D quits." << std::endl;
    LineEditor editor({}, tableCompleter(session));
    for (sql::Script script;;) {
        const LineEditor::Input input = editor.read(script.isInside() ? "  -> " : "sql> ");
        using enum LineEditor::Input::Kind;
        if (input.kind != Line)
            std::cout << std::endl;
        if (input.kind == End)
            return Success;
        script.add(input.line);
        if (input.kind != Line || !runStatements(script, "", session, printer, interruptibleCall()))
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
            "Run SQL statements, or give a prompt for them",
            {{"FILE", "", "The script; without it, standard input", &options->path},
             {"--format", "table|csv|json", "How results are printed; by default as a table", &options->format}},
            [options](const Where &where) {
                const auto printer = checkUsage([&] { return ResultPrinter::of(options->format.value_or("table")); });
                const Profile profile = profileAt(where);
                return !options->path && platform::isTerminal(platform::standardInput)
                           ? runPrompt(profile, *printer)
                           : runScript(profile, options->path, *printer);
            }};
}

} // namespace rl::cli
