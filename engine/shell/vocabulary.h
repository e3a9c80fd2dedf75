#pragma once

#include "engine/model/connection.h"
#include "engine/shell/arguments.h"
#include "engine/shell/console.h"

#include <functional>

namespace rl::shell {

struct Context {
    Connection &connection;
    Console &console;
    const Call &call;
};

/// One use of a command: its arguments, and the ways to answer.
struct Request : Context {
    std::span<const Value> arguments;

    /// nil when it was left out.
    const Value &operator[](std::size_t index) const;
    /// The first argument.
    TableName table() const { return tableOf((*this)[0]); }

    void line(std::string_view text) const;
    /// Two columns, laid out as by HBase's shell.
    void heading(std::string_view left, std::string_view right) const;
    void row(std::string_view left, std::string_view right) const;
    void footer(std::uint64_t rows) const;
    /// Prints a heading, the names and their count, and returns the names.
    Value listing(std::string_view title, const std::vector<std::string> &names) const;

    /// Every change goes through one of these, so that the console sees it. The second makes it in a way of its own.
    Value perform(const Command &command) const;
    Value perform(const Command &command, const std::function<void()> &make) const;
    /// Throws Error: Unsupported unless the console asks before it destroys. `instead` is a loop that needs no
    /// question.
    void requireQuestions(std::string_view name, std::string_view instead) const;

    /// Whether the table is enabled; nothing when there is no such table.
    std::optional<bool> stateOf(const TableName &table) const;
    /// Throws Error: NotFound.
    bool isEnabled(const TableName &table) const;
};

/// A command, as the dispatcher and `help` know it.
struct Definition {
    std::string_view name;
    /// Its arguments, such as "TABLE, ROW [, COLUMN...]", which also say how many it takes. One that starts with TABLE
    /// is a method of table references too.
    std::string_view usage;
    Value (*run)(const Request &);
    Text summary;
    std::string_view examples;                       ///< One a line.
    std::vector<std::string> (*options)() = nullptr; ///< The keywords that it takes, if any.

    /// Its name and usage.
    std::string signature() const;
};

struct CommandGroup {
    std::string_view name;
    std::span<const Definition> commands;
};
std::span<const CommandGroup> commandGroups();

std::span<const Definition> generalCommands();
std::span<const Definition> tableCommands();
std::span<const Definition> namespaceCommands();
std::span<const Definition> dataCommands();
std::span<const Definition> regionCommands();
std::span<const Definition> snapshotCommands();

/// Of all commands, sorted.
std::vector<std::string> commandNames();
/// Null when there is none.
const Definition *commandNamed(std::string_view name);
/// Throws Error, which names the nearest command.
const Definition &findCommand(std::string_view name, bool ofTableReference);
/// Throws Error.
Value invoke(const Definition &command, std::span<const Value> arguments, const Context &context);

} // namespace rl::shell
