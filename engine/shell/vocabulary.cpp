#include "engine/shell/vocabulary.h"

#include "engine/formats/meta_record.h"
#include "engine/shell/names.h"

#include <fmt/core.h>
#include <unicode/uchar.h>
#include <unicode/utf8.h>

#include <algorithm>

namespace rl::shell {
namespace {

/// Takes the characters that fit in `width` columns from the front of `text`, and counts the columns that are left.
std::string_view takeColumns(std::string_view &text, std::size_t &width) {
    const auto *data = reinterpret_cast<const std::uint8_t *>(text.data());
    std::size_t taken = 0;
    for (std::size_t at = 0; at < text.size(); taken = at) {
        UChar32 character = 0;
        U8_NEXT_OR_FFFD(data, at, text.size(), character);
        const int kind = u_getIntPropertyValue(character, UCHAR_EAST_ASIAN_WIDTH);
        const std::size_t columns = kind == U_EA_WIDE || kind == U_EA_FULLWIDTH ? 2 : 1;
        if (columns > width)
            break;
        width -= columns;
    }
    const std::string_view front = text.substr(0, taken);
    text.remove_prefix(taken);
    return front;
}

void writeColumns(Console &console, std::string_view before, std::string_view left, std::string_view between,
                  std::string_view right) {
    const std::size_t width = console.width();
    constexpr std::size_t narrowest = 20;
    if (width < narrowest) {
        console.write(fmt::format("{}{}{}{}\n", before, left, between, right));
        return;
    }
    if (!console.wraps()) {
        constexpr std::size_t widestLeft = 32;
        std::size_t room = std::min(width / 4, widestLeft);
        std::string_view rest = left;
        takeColumns(rest, room);
        console.write(fmt::format("{}{}{:{}}{}{}\n", before, left, "", rest.empty() ? room : 0, between, right));
        return;
    }
    do {
        std::size_t leftRoom = width / 4;
        std::size_t rightRoom = width - leftRoom - 2;
        const std::string_view first = takeColumns(left, leftRoom);
        const std::string_view second = takeColumns(right, rightRoom);
        console.write(fmt::format("{}{}{:{}}{}{}\n", before, first, "", leftRoom, between, second));
    } while (!left.empty() || !right.empty());
}

} // namespace

const Value &Request::operator[](std::size_t index) const {
    static const Value nil;
    return index < arguments.size() ? arguments[index] : nil;
}

void Request::line(std::string_view text) const {
    console.write(std::string(text) + '\n');
}

void Request::heading(std::string_view left, std::string_view right) const {
    writeColumns(console, "", left, "  ", right);
}

void Request::row(std::string_view left, std::string_view right) const {
    writeColumns(console, " ", left, " ", right);
}

void Request::footer(std::uint64_t rows) const {
    line(fmt::format("{} row(s)", rows));
}

Value Request::listing(std::string_view title, const std::vector<std::string> &names) const {
    line(title);
    for (const std::string &name : names)
        line(name);
    footer(names.size());
    return Value::strings(names);
}

Value Request::perform(const Command &command) const {
    return perform(command, [&] { rl::run(command, connection, call); });
}

Value Request::perform(const Command &command, const std::function<void()> &make) const {
    console.approve(command, call);
    make();
    console.changed(command);
    return {};
}

void Request::requireQuestions(std::string_view name, std::string_view instead) const {
    if (!console.asks())
        throw Error(Code::Unsupported, "%1 is not supported here, as only the window asks questions. Write: %2", name,
                    instead);
}

std::optional<bool> Request::stateOf(const TableName &table) const {
    if (table == metaTableName())
        return true;
    const std::vector<TableSummary> tables = connection.tables(call);
    if (const auto found = std::ranges::find(tables, table, &TableSummary::name); found != tables.end())
        return found->enabled;
    if (table.space != "hbase")
        return std::nullopt;
    // System tables are not listed.
    try {
        connection.regions(table, call);
        return true;
    } catch (const Error &error) {
        if (error.code() != Code::NotFound)
            throw;
        return std::nullopt;
    }
}

bool Request::isEnabled(const TableName &table) const {
    if (const auto state = stateOf(table))
        return *state;
    throw Error(Code::NotFound, "There is no table %1.", table.toString());
}

std::string Definition::signature() const {
    return fmt::format("{}{}{}", name, usage.empty() ? "" : " ", usage);
}

std::span<const CommandGroup> commandGroups() {
    static const CommandGroup all[] = {{"general", generalCommands()},     {"ddl", tableCommands()},
                                       {"namespace", namespaceCommands()}, {"dml", dataCommands()},
                                       {"tools", regionCommands()},        {"snapshots", snapshotCommands()}};
    return all;
}

std::vector<std::string> commandNames() {
    std::vector<std::string> names{"exit", "quit"};
    for (const CommandGroup &group : commandGroups()) {
        for (const Definition &command : group.commands)
            names.emplace_back(command.name);
    }
    std::ranges::sort(names);
    return names;
}

const Definition *commandNamed(std::string_view name) {
    for (const CommandGroup &group : commandGroups()) {
        if (const auto found = std::ranges::find(group.commands, name, &Definition::name);
            found != group.commands.end())
            return &*found;
    }
    return nullptr;
}

const Definition &findCommand(std::string_view name, bool ofTableReference) {
    if (const Definition *found = commandNamed(name)) {
        if (ofTableReference && !found->usage.starts_with("TABLE") && name != "help")
            throw Error(Code::InvalidArgument, "%1 is not a command on a table. Use it without the reference.", name);
        return *found;
    }
    std::vector<std::string> known = commandNames();
    known.insert(known.end(), {"puts", "print"});
    throw unknownCommand(name, known);
}

Value invoke(const Definition &command, std::span<const Value> arguments, const Context &context) {
    if (command.name == "help" && !arguments.empty() && arguments[0].kind == Value::Kind::Table)
        arguments = arguments.subspan(1);
    const auto count = [](std::string_view words) {
        return words.empty() ? 0 : static_cast<std::size_t>(std::ranges::count(words, ',')) + 1;
    };
    const std::size_t least = count(command.usage.substr(0, command.usage.find('[')));
    const bool open = command.usage.find("...") != std::string_view::npos;
    if (arguments.size() < least || (!open && arguments.size() > count(command.usage)))
        throw Error(Code::InvalidArgument, "Wrong number of arguments (%1). Write: %2", arguments.size(),
                    command.signature());
    return command.run(Request{context, arguments});
}

} // namespace rl::shell
