#include "engine/shell/completion.h"

#include "engine/commands/spelling.h"
#include "engine/formats/meta_record.h"
#include "engine/model/filter_parser.h"
#include "engine/model/utf8.h"
#include "engine/shell/cell_text.h"
#include "engine/shell/vocabulary.h"

#include <algorithm>
#include <cctype>

namespace rl::shell {
namespace {

using Words = std::vector<std::string>;
constexpr std::size_t none = std::string_view::npos;

bool isWordByte(char byte) {
    return std::isalnum(static_cast<unsigned char>(byte)) != 0 || byte == '_' || (byte & 0x80) != 0;
}

/// Follows unfinished Ruby just far enough to tell which argument of which command its end belongs to.
class Position {
public:
    explicit Position(std::string_view text) : offset(text.size()) {
        for (std::size_t at = 0; at < text.size();)
            at = take(text, at);
    }

    /// As in the usage: "TABLE", "COLUMN", "TABLE or REGION".
    std::string_view argumentName() const {
        std::string_view rest = command->usage;
        for (std::size_t index = 0; index < m_argument + (ofReference ? 1 : 0); ++index) {
            if (rest.find(',') == none && rest.find("...") == none)
                return {};
            rest.remove_prefix(rest.find(',') + 1);
        }
        rest.remove_prefix(std::min(rest.size(), rest.find_first_not_of(" [")));
        rest = rest.substr(0, rest.find_first_of(",[]."));
        return rest.substr(0, rest.find_last_not_of(' ') + 1);
    }
    bool inHash() const { return m_brackets.ends_with('{'); }

    const Definition *command = nullptr;
    bool ofReference = false;
    std::string table;       ///< The first argument, if it is a literal.
    std::string keyword;     ///< The option whose value this is.
    std::size_t offset;      ///< Where the unfinished word or literal starts.
    char quote = 0;          ///< Of an unfinished literal.
    bool afterDot = false;   ///< Of an unfinished word.
    bool startsValue = true; ///< Nothing has been written for this argument or value yet.
    bool inComment = false;

private:
    std::size_t take(std::string_view text, std::size_t at) {
        const char byte = text[at];
        if (byte == '\'' || byte == '"')
            return takeLiteral(text, at);
        if (isWordByte(byte))
            return takeWord(text, at);
        if (byte == '#') {
            inComment = text.find('\n', at) == none;
            return text.find('\n', at);
        }
        if (text.substr(at, 2) == "=>") {
            keyword = m_last;
            startsValue = true;
            return at + 2;
        }
        takeMark(byte);
        return at + 1;
    }

    std::size_t takeLiteral(std::string_view text, std::size_t start) {
        std::size_t end = start + 1;
        while (end < text.size() && text[end] != text[start])
            end += text[end] == '\\' ? 2 : 1;
        if (end >= text.size()) {
            offset = start;
            quote = text[start];
            return none;
        }
        m_last = text.substr(start + 1, end - start - 1);
        if (m_argument == 0 && !ofReference)
            table = m_last;
        startsValue = false;
        return end + 1;
    }

    std::size_t takeWord(std::string_view text, std::size_t start) {
        const auto end =
            static_cast<std::size_t>(std::find_if_not(text.begin() + start, text.end(), isWordByte) - text.begin());
        if (end == text.size()) {
            offset = start;
            return none;
        }
        m_last = text.substr(start, end - start);
        startsValue = false;
        if (const Definition *named = commandNamed(m_last)) {
            const bool dotted = afterDot;
            startOver();
            command = named;
            ofReference = dotted;
            return text[end] == '(' ? end + 1 : end;
        }
        afterDot = false;
        return end;
    }

    void takeMark(char mark) {
        if (mark == ' ' || mark == '\t' || mark == '\r')
            return;
        const bool opens = mark == '(' || mark == '[' || mark == '{';
        const bool closes = mark == ')' || mark == ']' || mark == '}';
        const bool continued = mark == '\n' && (!m_brackets.empty() || (startsValue && m_argument > 0));
        if (continued)
            return;
        if (mark == ';' || mark == '\n' || mark == '|' || (closes && m_brackets.empty()))
            startOver();
        else if (closes)
            m_brackets.pop_back();
        else if (opens)
            m_brackets += mark;
        if (mark == ',' && m_brackets.empty())
            ++m_argument;
        if (mark == '{' || (mark == ',' && !m_brackets.ends_with('[')))
            keyword.clear();
        startsValue = !closes;
        afterDot = mark == '.';
    }

    void startOver() {
        const std::size_t end = offset;
        *this = Position({});
        offset = end;
    }

    std::size_t m_argument = 0;
    std::string m_brackets; ///< Those that the command's arguments have left open.
    std::string m_last;     ///< The latest word or literal.
};

/// Where names are looked up.
struct Source {
    Connection &connection;
    const Call &call;
};

Words commandsFor(bool ofReference) {
    Words names = commandNames();
    std::erase_if(names, [&](const std::string &name) {
        const Definition *command = commandNamed(name);
        return ofReference && !(command && command->usage.starts_with("TABLE"));
    });
    return names;
}

Words familiesOf(const Position &at, const Source &source) {
    Words names;
    try {
        for (const FamilyDescriptor &family :
             source.connection.describeTable(TableName::parse(at.table), source.call).families)
            names.push_back(family.name);
    } catch (const Error &error) {
        // A table that is misspelt, or named by a variable, has nothing to offer.
        if (error.code() != Code::NotFound && error.code() != Code::InvalidArgument)
            throw;
    }
    return names;
}

Words valuesOf(const Position &at, const Source &source) {
    if (at.keyword == "FORMATTER")
        return converterNames();
    if (at.keyword == "SPLITALGO")
        return {"DecimalStringSplit", "HexStringSplit", "UniformSplit"};
    if (at.keyword == "METHOD" && at.command->name == "alter_namespace")
        return {"set", "unset"};
    if (at.keyword == "METHOD")
        return {"delete", "table_att", "table_att_unset", "table_conf_unset"};
    if (at.keyword == "NAME" || at.keyword == "delete")
        return familiesOf(at, source);
    for (const auto options : {familyOptions(), tableOptions()}) {
        if (const Option *option = findOption(options, at.keyword))
            return {option->choices.begin(), option->choices.end()};
    }
    return {};
}

Words namesFor(std::string_view argument, const Position &at, const Source &source) {
    Words names;
    if (argument.starts_with("TABLE") && at.command->name != "create") {
        for (const TableSummary &table : source.connection.tables(source.call))
            names.push_back(table.name.toString());
        if (at.command->name == "scan")
            names.push_back(metaTableName().toString());
    } else if (argument == "NAMESPACE" && at.command->name != "create_namespace") {
        for (const NamespaceDescriptor &space : source.connection.namespaces(source.call))
            names.push_back(space.name);
    } else if (argument == "SNAPSHOT" && at.command->name != "snapshot" &&
               !source.connection.whyNot(Capability::Snapshots)) {
        for (const SnapshotInfo &snapshot : source.connection.snapshots(source.call))
            names.push_back(snapshot.name);
    } else if (argument == "FAMILY" && at.command->usage.starts_with("TABLE or REGION")) {
        names = familiesOf(at, source);
    } else if (argument == "COMMAND") {
        names = commandNames();
    }
    return names;
}

Words startingWith(std::string_view typed, Words words) {
    std::erase_if(words, [&](const std::string &word) { return !word.starts_with(typed); });
    std::ranges::sort(words);
    return words;
}

/// In the user's own quotes where those mean the same.
std::string literal(const Bytes &name, char quote, bool closed) {
    std::string text = rubyString(name);
    if (quote == '"' && text.find_first_of("\\\"#") == none)
        text.front() = text.back() = quote;
    if (!closed)
        text.pop_back();
    return text;
}

} // namespace

std::string Completion::commonStart() const {
    if (words.empty())
        return {};
    std::string_view start = words.front();
    for (const std::string &word : words)
        start = {start.begin(), std::ranges::mismatch(start, word).in1};
    return std::string(wholeCharacters(words.front(), start.size()));
}

Completion complete(std::string_view text, std::size_t cursor, Connection &connection, const Call &call) {
    const Position at(text.substr(0, cursor));
    const std::size_t start = at.offset + (at.quote != 0 ? 1 : 0);
    const std::string_view typed = text.substr(start, cursor - start);
    if (at.inComment || (at.command && !at.startsValue) || (!at.command && at.quote != 0))
        return {};
    if (!at.command || at.afterDot)
        return {at.offset, startingWith(typed, commandsFor(at.afterDot))};

    const Source source{connection, call};
    if (at.keyword == "FILTER") {
        if (at.quote == 0)
            return {};
        FilterCompletion filter = completeFilter(typed);
        return {start + filter.offset, std::move(filter.words)};
    }
    const std::string_view argument = at.keyword.empty() && !at.inHash() ? at.argumentName() : at.keyword;
    const bool ofColumn = argument == "COLUMN" || argument == "COLUMNS";
    const bool capitals = !typed.empty() && std::isupper(static_cast<unsigned char>(typed[0])) != 0;
    const bool ofOption = at.inHash() || argument == "OPTIONS" || (capitals && !argument.starts_with("TABLE"));
    if (at.keyword.empty() && at.quote == 0 && ofOption && at.command->options) {
        Completion options{at.offset, startingWith(typed, at.command->options())};
        for (std::string &word : options.words)
            word += " => ";
        return options;
    }

    Completion names{at.offset, startingWith(typed, ofColumn             ? familiesOf(at, source)
                                                    : at.keyword.empty() ? namesFor(argument, at, source)
                                                                         : valuesOf(at, source))};
    const bool closesAlready = at.quote != 0 && text.substr(cursor).starts_with(at.quote);
    for (std::string &word : names.words)
        word = literal(ofColumn ? word + ':' : word, at.quote, !ofColumn && !closesAlready);
    return names;
}

const Definition *commandAt(std::string_view text) {
    const Position at(text);
    const Definition *typed = at.quote == 0 ? commandNamed(text.substr(at.offset)) : nullptr;
    return typed ? typed : at.command;
}

} // namespace rl::shell
