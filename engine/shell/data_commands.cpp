#include "engine/commands/command.h"
#include "engine/commands/row_pace.h"
#include "engine/commands/spelling.h"
#include "engine/model/filter_parser.h"
#include "engine/shell/cell_text.h"
#include "engine/shell/vocabulary.h"

#include <fmt/core.h>
#include <unicode/utf8.h>

#include <algorithm>
#include <functional>
#include <utility>

namespace rl::shell {
namespace {

using Words = std::vector<std::string>;

Words operator+(Words words, const Words &more) {
    words.insert(words.end(), more.begin(), more.end());
    return words;
}

Words selectionOptions() {
    return {"COLUMN", "COLUMNS", "TIMESTAMP", "TIMERANGE", "VERSIONS", "FILTER"};
}

Words formatOptions() {
    return {"MAXLENGTH", "FORMATTER", "FORMATTER_CLASS"};
}

Words rangeOptions() {
    return selectionOptions() + Words{"STARTROW", "STOPROW", "ROWPREFIXFILTER", "LIMIT",          "REVERSED",
                                      "RAW",      "CACHE",   "CACHE_BLOCKS",    "MAX_RESULT_SIZE"};
}

Words getOptions() {
    return selectionOptions() + formatOptions();
}

Words scanOptions() {
    return rangeOptions() + formatOptions() + Words{"BATCH"};
}

Words countOptions() {
    return rangeOptions() + Words{"INTERVAL"};
}

Words prefixOptions() {
    return {"ROWPREFIXFILTER", "CACHE"};
}

/// How `get` and `scan` show cells.
class CellFormat {
public:
    CellFormat(const TableName &table, const Options &options)
        : m_ofMeta(table == metaTableName()), m_maxLength(options.number("MAXLENGTH", -1, -1)) {
        const Bytes owner = options.find("FORMATTER_CLASS") ? "c(" + options.text("FORMATTER_CLASS") + ")." : "";
        m_general = findConverter(owner + (options.find("FORMATTER") ? options.text("FORMATTER") : "toStringBinary"));
    }

    void convert(const ShellColumn &column) {
        if (!column.converter.empty())
            m_ofColumn[column.column.name()] = findConverter(column.converter);
    }

    std::string key(BytesView row) const { return m_general(row); }
    std::string column(const CellView &cell) const { return m_general(cell.family) + ':' + m_general(cell.qualifier); }

    std::string content(const CellView &cell) const {
        std::string text = "timestamp=" + timestampText(cell.timestamp);
        if (cell.type != CellType::Put) {
            text.append(", type=").append(cellTypeName(cell.type));
        } else if (const auto decoded = m_ofMeta ? metaValueText(cell) : std::nullopt) {
            text.append(", value=").append(*decoded);
        } else {
            const auto own = m_ofColumn.find(Bytes(cell.family).append(":").append(cell.qualifier));
            text.append(", value=").append((own == m_ofColumn.end() ? m_general : own->second)(cell.value));
        }
        if (m_maxLength >= 0) {
            std::size_t end = 0;
            for (std::int64_t characters = 0; characters < m_maxLength && end < text.size(); ++characters)
                U8_FWD_1(reinterpret_cast<const std::uint8_t *>(text.data()), end, text.size());
            text.resize(end);
        }
        return text;
    }

private:
    bool m_ofMeta;
    std::int64_t m_maxLength;
    Converter m_general;
    std::map<Bytes, Converter> m_ofColumn;
};

ShellColumn columnOf(const Value &value) {
    return ShellColumn::parse(textOf(value, "COLUMN"));
}

void selectColumns(const std::vector<Value> &names, Selection &selection, CellFormat &format) {
    for (const Value &name : names) {
        const ShellColumn column = columnOf(name);
        selection.columns.push_back(column.column);
        format.convert(column);
    }
}

void select(const Options &options, Selection &selection, CellFormat &format) {
    if (const Value *columns = options.either("COLUMN", "COLUMNS"))
        selectColumns(listOf(*columns), selection, format);
    selection.maxVersions = static_cast<int>(std::min<std::int64_t>(options.number("VERSIONS", 1, 1), allVersions));
    if (options.find("FILTER"))
        selection.filter = parseFilter(options.text("FILTER"));
    const Value *time = options.either("TIMESTAMP", "TIMERANGE");
    if (options.find("TIMESTAMP")) {
        selection.timeRange = TimeRange::at(options.number("TIMESTAMP", 0, 0));
    } else if (time) {
        if (time->kind != Value::Kind::Array || time->items.size() != 2)
            throw Error(Code::InvalidArgument, "TIMERANGE must be two timestamps, as in [1000, 2000].");
        selection.timeRange = {integerOf(time->items[0], "TIMERANGE"), integerOf(time->items[1], "TIMERANGE")};
    }
}

Scan scanOf(const Options &options, CellFormat &format, bool cacheBlocks) {
    Scan scan;
    select(options, scan, format);
    scan.startRow = options.text("STARTROW");
    scan.stopRow = options.text("STOPROW");
    scan.includeStop = !scan.startRow.empty() && scan.startRow == scan.stopRow; // To HBase's shell that is one row.
    scan.reversed = options.flag("REVERSED", false);
    scan.narrowToPrefix(options.text("ROWPREFIXFILTER"));
    scan.raw = options.flag("RAW", false);
    scan.cacheBlocks = options.flag("CACHE_BLOCKS", cacheBlocks);
    scan.limit = static_cast<std::uint64_t>(std::max<std::int64_t>(0, options.number("LIMIT", -1, -1)));
    // Batches are measured in bytes, so CACHE counts a row as a kilobyte. Neither option can raise the bound.
    const auto most = static_cast<std::int64_t>(scan.batchBytes);
    const std::int64_t rows = std::min(options.number("CACHE", most, 1), most);
    scan.batchBytes =
        static_cast<std::size_t>(std::min({most, rows << 10, options.number("MAX_RESULT_SIZE", most, 1)}));
    return scan;
}

/// Gives each cell to `take`, a batch at a time. That happens between the scanner's calls, so a console that is slow
/// to take the output holds nothing up in the back end.
void forEachCell(const Request &request, Scanner &scanner,
                 const std::function<void(const CellView &, bool startsRow)> &take) {
    bool insideRow = false;
    Bytes lastKey;
    Call browsing = request.call;
    browsing.origin = Origin::Browsing;
    for (bool done = false; !done;) {
        const ScanBatch batch = scanner.nextBatch(browsing);
        for (const Row &row : batch.rows) {
            bool startsRow = !insideRow || row.key != lastKey;
            for (const Cell &cell : row.cells) {
                request.call.check();
                take(cell.view(row.key), std::exchange(startsRow, false));
            }
            insideRow = true;
            lastKey = row.key;
        }
        request.console.flush();
        done = batch.done;
    }
}

Value get(const Request &request) {
    const bool hasOptions = request.arguments.size() == 3 && request[2].isHash();
    const Value none;
    const Options options(hasOptions ? request[2] : none);
    options.allow(getOptions());
    CellFormat format(request.table(), options);
    Get wanted(textOf(request[1], "ROW"));
    if (hasOptions)
        select(options, wanted, format);
    else
        selectColumns(listOf(request.arguments.subspan(2)), wanted, format);

    const Row row = request.connection.get(request.table(), wanted, request.call);
    request.heading("COLUMN", "CELL");
    for (const Cell &cell : row.cells) {
        request.call.check();
        request.row(format.column(cell.view(row.key)), format.content(cell.view(row.key)));
    }
    request.footer(row.cells.empty() ? 0 : 1);
    return {};
}

Value scan(const Request &request) {
    const Options options(request[1]);
    options.allow(scanOptions());
    CellFormat format(request.table(), options);
    const std::int64_t cellsInBatch = options.number("BATCH", std::numeric_limits<std::int64_t>::max(), 1);
    const auto scanner = request.connection.scan(request.table(), scanOf(options, format, true), request.call);
    request.heading("ROW", "COLUMN+CELL");
    std::uint64_t rows = 0;
    std::int64_t cells = 0;
    std::string key;
    forEachCell(request, *scanner, [&](const CellView &cell, bool startsRow) {
        if (startsRow) {
            cells = 0;
            key = format.key(cell.row);
        }
        // HBase's shell counts each batch of a row's cells as a row.
        rows += cells++ % cellsInBatch == 0 ? 1 : 0;
        request.row(key, "column=" + format.column(cell) + ", " + format.content(cell));
    });
    request.footer(rows);
    return {};
}

Value count(const Request &request) {
    const Value interval{.kind = Value::Kind::Hash, .items = {Value::string("INTERVAL"), request[1]}};
    const Options options(request[1].kind == Value::Kind::Integer ? interval : request[1]);
    options.allow(countOptions());
    const std::int64_t every = options.number("INTERVAL", 1000, 1);
    CellFormat format(request.table(), options);
    Scan scan = scanOf(options, format, false);
    // Beside a filter of the user's, these could hide the very cell that it tests.
    if (!scan.filter && !scan.raw)
        scan.filter = parseFilter("FirstKeyOnlyFilter() AND KeyOnlyFilter()");
    const auto scanner = request.connection.scan(request.table(), scan, request.call);
    std::int64_t rows = 0;
    forEachCell(request, *scanner, [&](const CellView &cell, bool startsRow) {
        if (startsRow && ++rows % every == 0)
            request.line(fmt::format("Current count: {}, row: {}", rows, escapeBytes(cell.row)));
    });
    request.footer(static_cast<std::uint64_t>(rows));
    return Value::integer(rows);
}

/// A write may end with a number and then HBase's options for it, all of which are refused.
std::int64_t lastNumber(const Request &request, std::size_t index, std::string_view what, std::int64_t absent) {
    Options(request[index + 1]).allow({});
    if (!request[index].isHash())
        return request[index].isNil() ? absent : integerOf(request[index], what);
    Options(request[index]).allow({});
    return absent;
}

/// What a command that starts with TABLE, ROW, COLUMN acts on. A family alone means its empty qualifier.
struct Target {
    explicit Target(const Request &request) : table(request.table()), row(textOf(request[1], "ROW")) {
        const Column column = columnOf(request[2]).column;
        family = column.family;
        qualifier = column.qualifier.value_or("");
    }

    TableName table;
    Bytes row;
    Bytes family;
    Bytes qualifier;
};

Value put(const Request &request) {
    const Target at(request);
    return request.perform(command::Put{at.table, at.row, at.family, at.qualifier, textOf(request[3], "VALUE"),
                                        lastNumber(request, 4, "TIMESTAMP", latestTimestamp)});
}

Value deleteByPrefix(const Request &request, command::Delete each) {
    const Options options(request[1]);
    options.allow(prefixOptions());
    if (!options.find("ROWPREFIXFILTER"))
        throw Error(Code::InvalidArgument, "Give a row, or {ROWPREFIXFILTER => 'prefix'}.");
    each.row = options.text("ROWPREFIXFILTER");
    const auto batchRows = static_cast<std::size_t>(std::min<std::int64_t>(options.number("CACHE", 100, 1), 10000));
    return request.perform(command::DeleteByPrefix{std::move(each), batchRows});
}

Value remove(const Request &request, bool allVersionsUpTo) {
    using enum command::Delete::Kind;
    command::Delete deletion{.table = request.table(),
                             .timestamp = lastNumber(request, 3, "TIMESTAMP", latestTimestamp)};
    if (request[2].kind == Value::Kind::Integer)
        throw Error(Code::InvalidArgument,
                    "COLUMN must be text. For a whole row up to a timestamp, write nil before it.");
    if (!textOf(request[2], "COLUMN").empty()) {
        const rl::Column column = columnOf(request[2]).column;
        validateFamilyName(column.family);
        deletion.family = column.family;
        deletion.qualifier = column.qualifier.value_or("");
        if (allVersionsUpTo)
            deletion.kind = column.qualifier ? Column : Family;
        else
            deletion.kind = column.qualifier ? Version : FamilyVersion;
    }
    if (request[1].isHash())
        return deleteByPrefix(request, deletion);
    deletion.row = textOf(request[1], "ROW");
    return request.perform(deletion);
}

Value printCounter(const Request &request, const Row &row) {
    request.line(row.cells.empty() ? "No counter found at specified coordinates"
                                   : fmt::format("COUNTER VALUE = {}", decodeInt64(row.cells[0].value)));
    return {};
}

Value increment(const Request &request) {
    const Target at(request);
    const std::int64_t amount = lastNumber(request, 3, "AMOUNT", 1);
    Row sum;
    request.perform(command::Increment{at.table, at.row, at.family, at.qualifier, amount}, [&] {
        const RowPace pace(at.table, at.row);
        sum = request.connection.increment(at.table, {at.row, {{at.family, at.qualifier, amount}}}, request.call);
    });
    return printCounter(request, sum);
}

Value getCounter(const Request &request) {
    const Target at(request);
    Get counter(at.row);
    counter.columns = {{at.family, at.qualifier}};
    return printCounter(request, request.connection.get(at.table, counter, request.call));
}

Value append(const Request &request) {
    const Target at(request);
    Options(request[4]).allow({});
    const Bytes suffix = textOf(request[3], "VALUE");
    Row longer;
    request.perform(command::Append{at.table, at.row, at.family, at.qualifier, suffix}, [&] {
        const RowPace pace(at.table, at.row);
        longer = request.connection.append(at.table, {at.row, {{at.family, at.qualifier, suffix}}}, request.call);
    });
    for (const Cell &cell : longer.cells)
        request.line("CURRENT VALUE = " + escapeBytes(cell.value));
    return {};
}

} // namespace

std::span<const Definition> dataCommands() {
    static const Definition commands[] = {
        {"put", "TABLE, ROW, COLUMN, VALUE [, TIMESTAMP [, OPTIONS]]", put,
         Text("Writes one cell. A number is written as its digits."),
         "put 't1', 'r1', 'f1:q', 'value'\n"
         "put 't1', \"\\x00\\xFF\", 'f1:n', [42].pack('q>'), 1700000000000"},
        {"get", "TABLE, ROW [, COLUMN...]", get, Text("Reads one row. It takes columns, or else a hash of options."),
         "get 't1', 'r1'\n"
         "get 't1', 'r1', 'f1:q', 'f1:n:toLong'\n"
         "get 't1', 'r1', {COLUMNS => ['f1:q', 'f2'], VERSIONS => 3, TIMERANGE => [1000, 2000]}\n"
         "get 't1', 'r1', {TIMESTAMP => 1000, FORMATTER => 'toString', MAXLENGTH => 80}\n"
         "get 't1', 'r1', {FILTER => \"ColumnPrefixFilter('q')\"}",
         getOptions},
        {"scan", "TABLE [, OPTIONS]", scan, Text("Reads a range of rows."),
         "scan 't1', {STARTROW => 'a', STOPROW => 'm', COLUMNS => ['f1:q'], LIMIT => 10}\n"
         "scan 't1', {ROWPREFIXFILTER => 'r', REVERSED => true, FORMATTER => 'toString'}\n"
         "scan 't1', {RAW => true, VERSIONS => 10, CACHE_BLOCKS => false}\n"
         "scan 't1', {FILTER => \"ValueFilter(=, 'substring:abc')\"}\n"
         "scan 'hbase:meta', {FILTER => \"PrefixFilter('t1,')\"}",
         scanOptions},
        {"count", "TABLE [, OPTIONS]", count, Text("Counts rows, and returns the count."),
         "count 't1'\ncount 't1', {INTERVAL => 100000, ROWPREFIXFILTER => 'r'}", countOptions},
        {"delete", "TABLE, ROW, COLUMN [, TIMESTAMP [, OPTIONS]]",
         [](const Request &request) { return remove(request, false); },
         Text("Deletes one version: the newest, or the one with that timestamp."),
         "delete 't1', 'r1', 'f1:q'\ndelete 't1', 'r1', 'f1:q', 1700000000000"},
        {"deleteall", "TABLE, ROW [, COLUMN [, TIMESTAMP [, OPTIONS]]]",
         [](const Request &request) { return remove(request, true); },
         Text("Deletes a row, family or column. With a timestamp, only the versions up to it."),
         "deleteall 't1', 'r1'\ndeleteall 't1', 'r1', 'f1:q', 1700000000000\ndeleteall 't1', {ROWPREFIXFILTER => 'r'}",
         prefixOptions},
        {"incr", "TABLE, ROW, COLUMN [, AMOUNT [, OPTIONS]]", increment, Text("Adds to a counter, by default 1."),
         "incr 't1', 'r1', 'f1:hits', 10"},
        {"get_counter", "TABLE, ROW, COLUMN", getCounter, Text("Reads a counter."),
         "get_counter 't1', 'r1', 'f1:hits'"},
        {"append", "TABLE, ROW, COLUMN, VALUE [, OPTIONS]", append, Text("Adds bytes to the end of a value."),
         "append 't1', 'r1', 'f1:q', 'more'"},
    };
    return commands;
}

} // namespace rl::shell
