#include "engine/sql/writes.h"

#include "engine/phoenix/catalogue.h"
#include "engine/phoenix/expression.h"
#include "engine/phoenix/rows.h"
#include "engine/sql/execution.h"

#include <algorithm>
#include <numeric>
#include <thread>
#include <utility>

namespace rl::sql {
namespace {

using phoenix::SourceError;
using phoenix::TableDef;
using phoenix::TokenCursor;

/// Mutations that wait until all are known.
class PendingWrites {
public:
    void add(const Mutation &mutation) {
        mutation.validate();
        Bytes record;
        appendField(record, mutation.row);
        for (const Cell &cell : mutation.cells) {
            record += static_cast<char>(cell.type);
            for (const Bytes *field : {&cell.family, &cell.qualifier, &cell.value})
                appendField(record, *field);
        }
        m_file.add(record);
        ++m_count;
    }

    void write(const TableName &table, const Sources &sources, const Listener &listener, Result &result) const {
        std::uint64_t &written = result.rowsReturned;
        try {
            for (std::uint64_t place = 0; place < m_file.end();) {
                writeBatch(table, nextBatch(place), sources, written);
                if (listener.progress)
                    listener.progress({result.rowsRead, written, double(written) / double(m_count)});
            }
        } catch (const Error &error) {
            if (written == 0)
                throw;
            throw Error(error.code(), "%1 of %2 rows were changed, and stay so. %3", written, m_count, error);
        }
    }

private:
    std::vector<Mutation> nextBatch(std::uint64_t &place) const {
        constexpr std::size_t batchBytes = 512 << 10;
        std::vector<Mutation> batch;
        Bytes buffer;
        for (const std::uint64_t end = std::min(place + batchBytes, m_file.end()); place < end;) {
            BytesView record = m_file.read(place, buffer);
            Mutation &mutation = batch.emplace_back(Bytes(takeField(record)));
            while (!record.empty()) {
                Cell &cell = mutation.cells.emplace_back(Cell{.type = static_cast<CellType>(record.front())});
                record.remove_prefix(1);
                for (Bytes *field : {&cell.family, &cell.qualifier, &cell.value})
                    *field = takeField(record);
            }
        }
        return batch;
    }

    static void writeBatch(const TableName &table, const std::vector<Mutation> &batch, const Sources &sources,
                           std::uint64_t &written) {
        const std::vector<WriteResult> results = sources.connection.batch(table, batch, sources.call);
        // A marker hides a later put of the same millisecond.
        const auto marks = [](const Mutation &mutation) {
            return std::ranges::any_of(mutation.cells, [](const Cell &cell) { return cell.type != CellType::Put; });
        };
        if (std::ranges::any_of(batch, marks))
            std::this_thread::sleep_until(
                std::chrono::ceil<std::chrono::milliseconds>(std::chrono::system_clock::now()));
        written += std::ranges::count(results, Outcome::Applied, &WriteResult::outcome);
        for (const WriteResult &each : results) {
            if (each.error)
                throw Error(*each.error);
        }
    }

    RecordFile m_file;
    std::uint64_t m_count = 0;
};

TableDef targetOf(const phoenix::QualifiedName &name, Sources &sources) {
    try {
        if (auto table = sources.phoenixTable(name))
            return std::move(*table);
        throw Error(Code::Unsupported,
                    "SQL only reads %1, since CREATE TABLE did not make it. Change it in the browser or the shell.",
                    sources.open({.name = name})->name);
    } catch (const Error &error) {
        throw SourceError(error, name.span);
    }
}

std::vector<int> readColumns(TokenCursor &statement, const TableDef &table) {
    std::vector<int> columns;
    if (statement.sees("( SELECT") || statement.sees("( WITH") || !statement.accept("("))
        return columns;
    do {
        const phoenix::QualifiedName name = statement.qualifiedName();
        const auto column = table.findColumn(name.name, name.schema);
        if (!column)
            throw SourceError(name.span, Text("Table %1 has no column %2.", table.name.toString(), name.name),
                              Code::NotFound);
        columns.push_back(*column);
    } while (statement.accept(","));
    statement.expect(")");
    return columns;
}

/// Without a list, the values go to the first columns.
phoenix::Upsert upsertOf(const TableDef &table, std::vector<int> columns, std::size_t values, phoenix::Span span) {
    const std::size_t room = columns.empty() ? table.columns.size() : columns.size();
    if (columns.empty() ? values > room : values != room)
        throw SourceError(span, Text("The numbers of columns and of values differ: %1 and %2.", room, values));
    if (columns.empty()) {
        columns.resize(values);
        std::iota(columns.begin(), columns.end(), 0);
    }
    return {table, std::move(columns)};
}

void readValues(TokenCursor &statement, const TableDef &table, const std::vector<int> &columns, PendingWrites &writes,
                const Call &call) {
    do {
        call.check();
        const std::size_t start = statement.position();
        statement.expect("(");
        std::vector<phoenix::Value> values;
        do
            values.push_back(phoenix::readConstant(statement).value);
        while (statement.accept(","));
        statement.expect(")");
        const phoenix::Span span = statement.spanFrom(start);
        try {
            writes.add(upsertOf(table, columns, values.size(), span)(values));
        } catch (const Error &error) {
            throw SourceError(error, span);
        }
    } while (statement.accept(","));
    if (statement.sees("ON DUPLICATE"))
        statement.fail(Text("ON DUPLICATE KEY is not supported."), Code::Unsupported);
    statement.expectEnd();
}

void runOrRehearse(Execution &execution, const phoenix::Query &query, bool rehearsal, Result &result,
                   const std::function<void(std::span<phoenix::Value>)> &take) {
    if (rehearsal)
        execution.rehearse(query);
    else
        execution.run(query, take);
    execution.report(result);
}

} // namespace

Result upsert(TokenCursor &statement, Sources &sources, const Listener &listener, bool rehearsal) {
    phoenix::requireEmbedded(sources.connection);
    statement.expect("UPSERT");
    statement.expect("INTO");
    const TableDef table = targetOf(statement.qualifiedName(), sources);
    const std::vector<int> columns = readColumns(statement, table);
    Result result{.kind = Result::Kind::Upsert};
    PendingWrites writes;
    if (statement.accept("VALUES")) {
        readValues(statement, table, columns, writes, sources.call);
    } else {
        Execution execution(sources, listener);
        const std::size_t start = statement.position();
        const phoenix::Query query = phoenix::translateQuery(statement, execution.resolver());
        statement.expectEnd();
        const phoenix::Upsert mutationOf = upsertOf(table, columns, query.columns.size(), statement.spanFrom(start));
        runOrRehearse(execution, query, rehearsal, result,
                      [&](std::span<phoenix::Value> row) { writes.add(mutationOf(row)); });
    }
    if (!rehearsal)
        writes.write(table.table, sources, listener, result);
    result.summary = result.rowsReturned == 1 ? Text("Upserted 1 row") : Text("Upserted %1 rows", result.rowsReturned);
    return result;
}

Result deleteRows(TokenCursor &statement, Sources &sources, const Listener &listener, bool rehearsal) {
    phoenix::requireEmbedded(sources.connection);
    statement.expect("DELETE");
    const std::size_t start = statement.position();
    statement.expect("FROM");
    const TableDef table = targetOf(statement.qualifiedName(), sources);
    statement.seek(start);

    Execution execution(sources, listener);
    const auto keysAlone = [resolve = execution.resolver(), first = true](const phoenix::TableUse &use) mutable {
        phoenix::Source source = resolve(use);
        if (std::exchange(first, false)) {
            for (phoenix::SourceColumn &column : source.columns)
                column.hidden = true;
            source.columns.push_back({.sqliteName = std::string(rowKeyColumn), .type = {phoenix::Kind::Varbinary}});
        }
        return source;
    };
    const phoenix::Query query = phoenix::translateRows(statement, phoenix::Resolver(keysAlone));
    statement.expectEnd();
    Result result{.kind = Result::Kind::Delete};
    PendingWrites writes;
    runOrRehearse(execution, query, rehearsal, result, [&](std::span<phoenix::Value> row) {
        writes.add(phoenix::deletionOf(table, std::move(std::get<phoenix::Binary>(row.front()).bytes)));
    });
    writes.write(table.table, sources, listener, result);
    result.summary = result.rowsReturned == 1 ? Text("Deleted 1 row") : Text("Deleted %1 rows", result.rowsReturned);
    return result;
}

} // namespace rl::sql
