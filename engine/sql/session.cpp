#include "engine/sql/session.h"

#include "engine/model/strings.h"
#include "engine/phoenix/catalogue.h"
#include "engine/phoenix/ddl.h"
#include "engine/phoenix/index_ddl.h"
#include "engine/sql/execution.h"
#include "engine/sql/external_tables.h"
#include "engine/sql/writes.h"

namespace rl::sql {
namespace {

using phoenix::TokenCursor;

bool seesQuery(const TokenCursor &statement) {
    return statement.sees("SELECT") || statement.sees("WITH") || statement.sees("VALUES") || statement.sees("(");
}

bool seesReading(const TokenCursor &statement) {
    return seesQuery(statement) || statement.sees("UPSERT") || statement.sees("DELETE");
}

Text rowsText(std::uint64_t rows) {
    return rows == 1 ? Text("1 row") : Text("%1 rows", rows);
}

Result select(TokenCursor &statement, Sources &sources, const Listener &listener, bool rehearsal) {
    Execution execution(sources, listener);
    const phoenix::Query query = phoenix::translateQuery(statement, execution.resolver());
    statement.expectEnd();
    Result result;
    if (rehearsal) {
        execution.rehearse(query);
    } else {
        std::vector<ResultColumn> columns;
        columns.reserve(query.columns.size());
        for (const phoenix::ResultColumn &column : query.columns)
            columns.push_back({column.name, column.type});
        if (listener.columns)
            listener.columns(columns);
        execution.run(query, [&](std::span<phoenix::Value> row) {
            ++result.rowsReturned;
            if (listener.row)
                listener.row(row);
        });
    }
    execution.report(result);
    result.summary = rowsText(result.rowsReturned);
    return result;
}

Result read(TokenCursor &statement, Sources &sources, const Listener &listener, bool rehearsal) {
    if (statement.sees("UPSERT"))
        return upsert(statement, sources, listener, rehearsal);
    if (statement.sees("DELETE"))
        return deleteRows(statement, sources, listener, rehearsal);
    return select(statement, sources, listener, rehearsal);
}

std::vector<phoenix::Value> rowOf(const Step &step) {
    const auto count = [&](std::size_t number) {
        return step.keysKnown ? phoenix::Value(static_cast<std::int64_t>(number)) : phoenix::Value();
    };
    const auto text = [](const std::string &words) { return words.empty() ? phoenix::Value() : phoenix::Value(words); };
    const std::string details = joined(step.details(), "; ", &Text::english);
    return {step.table, step.accessText().english(), text(step.index), count(step.ranges), count(step.regionsTouched),
            details,    text(step.suggestedIndex)};
}

Result explainAsRows(TokenCursor &statement, Sources &sources, const Listener &listener) {
    if (!seesReading(statement))
        statement.failExpecting("SELECT, UPSERT, DELETE");
    Result result = read(statement, sources, {}, true);
    const phoenix::Type text{phoenix::Kind::Varchar};
    const phoenix::Type number{phoenix::Kind::Bigint};
    if (listener.columns) {
        listener.columns({{"TABLE", text},
                          {"ACCESS", text},
                          {"INDEX", text},
                          {"RANGES", number},
                          {"REGIONS", number},
                          {"DETAILS", text},
                          {"SUGGESTION", text}});
    }
    for (const Step &step : result.steps) {
        if (std::vector<phoenix::Value> row = rowOf(step); listener.row)
            listener.row(row);
    }
    result.kind = Result::Kind::Explain;
    result.rowsReturned = result.steps.size();
    result.summary = rowsText(result.rowsReturned);
    return result;
}

/// Gives rows of text that no query has read.
Result listing(const std::vector<std::string> &headings, std::vector<std::vector<phoenix::Value>> rows,
               const Listener &listener) {
    std::vector<ResultColumn> columns;
    columns.reserve(headings.size());
    for (const std::string &heading : headings)
        columns.push_back({heading, phoenix::Type{phoenix::Kind::Varchar}});
    if (listener.columns)
        listener.columns(columns);
    for (std::vector<phoenix::Value> &row : rows) {
        if (listener.row)
            listener.row(row);
    }
    return {.summary = rowsText(rows.size()), .rowsReturned = rows.size()};
}

Result showTables(TokenCursor &statement, Sources &sources, const Listener &listener) {
    statement.expectEnd();
    std::vector<std::vector<phoenix::Value>> rows;
    for (std::string &name : sources.names())
        rows.push_back({std::move(name)});
    return listing({"TABLE"}, std::move(rows), listener);
}

Result describe(TokenCursor &statement, Sources &sources, const Listener &listener) {
    const phoenix::TableUse use{.name = statement.qualifiedName()};
    statement.expectEnd();
    const auto source = sources.open(use);
    std::vector<std::vector<phoenix::Value>> rows;
    for (const phoenix::SourceColumn &column : source->description.columns) {
        if (!column.hidden)
            rows.push_back(
                {column.name, column.type.toString(), column.family.empty() ? phoenix::Value() : column.family});
    }
    return listing({"COLUMN", "TYPE", "FAMILY"}, std::move(rows), listener);
}

Result resultOf(const phoenix::DdlOutcome &outcome, Text done) {
    return {.kind = Result::Kind::Definition,
            .summary = outcome.changed ? std::move(done) : Text("Nothing to do for %1", outcome.name.toString()),
            .warnings = outcome.warnings,
            .schemaChanged = outcome.changed};
}

[[noreturn]] void refuse(const TokenCursor &statement, const Connection &connection) {
    if (statement.sees("CREATE VIEW") || statement.sees("DROP VIEW"))
        statement.fail(Text("Views are not supported."), Code::Unsupported);
    if (statement.sees("CREATE SEQUENCE") || statement.sees("DROP SEQUENCE"))
        statement.fail(Text("Sequences are not supported."), Code::Unsupported);
    if (statement.sees("CREATE SCHEMA") || statement.sees("DROP SCHEMA") || statement.sees("USE"))
        statement.fail(Text("A schema needs no statement. Put its name before the table's, as in shop.orders."),
                       Code::Unsupported);
    if (statement.sees("UPDATE STATISTICS"))
        statement.fail(Text("UPDATE STATISTICS is not supported: the planner uses none."), Code::Unsupported);
    if (statement.sees("BEGIN") || statement.sees("ROLLBACK"))
        statement.fail(Text("There are no transactions: each statement commits."), Code::Unsupported);
    for (const char *change : {"INSERT", "UPDATE", "ALTER", "CREATE", "DROP", "TRUNCATE"}) {
        if (statement.sees(change))
            phoenix::requireEmbedded(connection);
    }
    if (statement.sees("INSERT") || statement.sees("UPDATE"))
        statement.fail(Text("Phoenix has no %1. UPSERT adds a row, or changes it.", statement.peek().text));
    if (statement.sees("ALTER TABLE"))
        statement.fail(Text("ALTER TABLE is not supported."), Code::Unsupported);
    statement.failExpecting("SELECT, UPSERT, DELETE, EXPLAIN, CREATE TABLE, CREATE INDEX, DROP TABLE, DROP INDEX");
}

Result define(TokenCursor &statement, Sources &sources, const Listener &listener) {
    if (phoenix::isIndexStatement(statement)) {
        const auto report = [&](const IndexProgress &progress) {
            if (listener.progress)
                listener.progress({.rowsRead = progress.rows, .share = progress.share});
        };
        Text done;
        const phoenix::DdlOutcome outcome =
            phoenix::runIndexStatement(statement, sources.connection, done, report, sources.call);
        return resultOf(outcome, std::move(done));
    }
    if (statement.sees("CREATE EXTERNAL")) {
        const phoenix::DdlOutcome outcome = createExternalTable(statement, sources);
        return resultOf(outcome, Text("Created external table %1", outcome.name.toString()));
    }
    if (statement.sees("CREATE TABLE") || statement.sees("CREATE IMMUTABLE")) {
        refuseExternalName(statement, sources);
        const phoenix::DdlOutcome outcome = phoenix::createTable(statement, sources.connection, sources.call);
        return resultOf(outcome, Text("Created table %1", outcome.name.toString()));
    }
    if (statement.sees("DROP TABLE")) {
        if (const auto outcome = dropExternalTable(statement, sources))
            return resultOf(*outcome,
                            Text("Dropped external table %1; its rows stay in HBase", outcome->name.toString()));
        const phoenix::DdlOutcome outcome = phoenix::dropTable(statement, sources.connection, sources.call);
        return resultOf(outcome, Text("Dropped table %1", outcome.name.toString()));
    }
    refuse(statement, sources.connection);
}

} // namespace

std::string ResultColumn::format(const phoenix::Value &value) const {
    return phoenix::formatValue(value, type.value_or(phoenix::Type()));
}

Session::Session(std::shared_ptr<Connection> connection, std::string settingsPath)
    : m_connection(std::move(connection)), m_settingsPath(std::move(settingsPath)) {}

Result Session::run(std::string_view statement, const Listener &listener, const Call &call) const {
    call.check();
    TokenCursor cursor(statement);
    Sources sources(*m_connection, m_settingsPath, statement, call);
    if (cursor.accept("EXPLAIN QUERY PLAN") || cursor.accept("EXPLAIN"))
        return explainAsRows(cursor, sources, listener);
    if (cursor.accept("SHOW TABLES"))
        return showTables(cursor, sources, listener);
    if (cursor.accept("DESCRIBE") || cursor.accept("DESC"))
        return describe(cursor, sources, listener);
    if (cursor.accept("COMMIT")) {
        cursor.expectEnd();
        return {.kind = Result::Kind::Definition, .summary = Text("Nothing to do: each statement commits")};
    }
    return seesReading(cursor) ? read(cursor, sources, listener, false) : define(cursor, sources, listener);
}

std::vector<Step> Session::explain(std::string_view statement, const Call &call) const {
    TokenCursor cursor(statement);
    Sources sources(*m_connection, m_settingsPath, statement, call);
    return seesReading(cursor) ? read(cursor, sources, {}, true).steps : std::vector<Step>();
}

std::vector<std::string> Session::tableNames(const Call &call) const {
    return Sources(*m_connection, m_settingsPath, {}, call).names();
}

std::vector<ResultColumn> Session::columnsOf(std::string_view table, const Call &call) const {
    TokenCursor cursor(table);
    const auto source = Sources(*m_connection, m_settingsPath, table, call).open({.name = cursor.qualifiedName()});
    std::vector<ResultColumn> columns;
    for (const phoenix::SourceColumn &column : source->description.columns) {
        if (!column.hidden)
            columns.push_back({column.name, column.type});
    }
    return columns;
}

} // namespace rl::sql
