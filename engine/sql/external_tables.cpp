#include "engine/sql/external_tables.h"

#include "engine/keys/spellings.h"
#include "engine/model/strings.h"
#include "engine/settings/settings_file.h"
#include "engine/sql/hive_statement.h"

namespace rl::sql {
namespace {

using phoenix::SourceError;

/// The entry ":hive", which no table can be named, holds each statement under its table's name.
TableName entryName() {
    return {"", "hive"};
}

/// In Hive, default.t is t.
QString keyOf(std::string_view name) {
    constexpr std::string_view usual = "default.";
    const std::string lower = lowerAscii(phoenix::upperCase(name));
    return QString::fromStdString(lower.substr(lower.starts_with(usual) ? usual.size() : 0));
}

void checkAgainstHBase(const HiveStatement &hive, Sources &sources) {
    const TableDescriptor descriptor = sources.connection.describeTable(hive.table.table, sources.call);
    for (const Column &cell : hive.table.presence) {
        if (!descriptor.family(cell.family)) {
            throw SourceError(hive.mapping,
                              Text("Table %1 has no family %2.", descriptor.name.toString(), displayBytes(cell.family)),
                              Code::NotFound);
        }
    }
}

} // namespace

std::optional<PlainTable> findExternalTable(const std::string &settingsPath, std::string_view name) {
    const std::string text = readTableEntry(settingsPath, entryName()).value(keyOf(name)).toString().toStdString();
    if (text.empty())
        return std::nullopt;
    phoenix::TokenCursor statement(text);
    return HiveStatement::read(statement).table;
}

std::vector<std::string> externalTableNames(const std::string &settingsPath) {
    std::vector<std::string> names;
    for (const QString &key : readTableEntry(settingsPath, entryName()).keys()) {
        const std::string name = key.toStdString();
        const std::string upper = phoenix::upperCase(name);
        names.push_back(phoenix::spellName(upper) == upper ? name : phoenix::spellName(name));
    }
    return names;
}

phoenix::DdlOutcome createExternalTable(phoenix::TokenCursor &statement, Sources &sources) {
    const std::size_t start = statement.position();
    const HiveStatement hive = HiveStatement::read(statement);
    const std::string &name = hive.table.name;
    if (findExternalTable(sources.settingsPath, name) || sources.phoenixTable(hive.name)) {
        if (hive.ifNotExists)
            return {.name = {.name = name}};
        throw SourceError(hive.name.span, Text("Table %1 already exists.", name), Code::AlreadyExists);
    }
    checkAgainstHBase(hive, sources);
    updateTableEntry(sources.settingsPath, entryName(), [&](QJsonObject &entry) {
        entry[keyOf(name)] = QString::fromUtf8(statement.textOf(statement.spanFrom(start)));
    });
    return {.name = {.name = name}, .changed = true};
}

std::optional<phoenix::DdlOutcome> dropExternalTable(phoenix::TokenCursor &statement, const Sources &sources) {
    const std::size_t start = statement.position();
    statement.expect("DROP TABLE");
    statement.accept("IF EXISTS");
    const phoenix::QualifiedName name = statement.qualifiedName();
    const QString key = keyOf(phoenix::SqlName{name.schema, name.name}.toString());
    if (!readTableEntry(sources.settingsPath, entryName()).contains(key)) {
        statement.seek(start);
        return std::nullopt;
    }
    statement.expectEnd();
    updateTableEntry(sources.settingsPath, entryName(), [&](QJsonObject &entry) { entry.remove(key); });
    return phoenix::DdlOutcome{.name = {.name = key.toStdString()}, .changed = true};
}

void refuseExternalName(phoenix::TokenCursor &statement, const Sources &sources) {
    const std::size_t start = statement.position();
    for (const char *words : {"CREATE", "IMMUTABLE", "TABLE", "IF NOT EXISTS"})
        statement.accept(words);
    const phoenix::QualifiedName name = statement.qualifiedName();
    if (const auto table = findExternalTable(sources.settingsPath, phoenix::SqlName{name.schema, name.name}.toString()))
        throw SourceError(name.span, Text("The external table %1 has that name.", table->name), Code::AlreadyExists);
    statement.seek(start);
}

} // namespace rl::sql
