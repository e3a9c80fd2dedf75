// Records from a sample of a live table.
#include "engine/keys/hashes.h"
#include "engine/keys/stored_records.h"
#include "engine/model/filter.h"
#include "engine/model/utf8.h"

#include <algorithm>
#include <deque>
#include <map>
#include <numeric>

namespace rl::keys {
namespace {

constexpr std::uint64_t mostSampled = 1'000'000;
/// A table with no more bytes than this for each wanted record is read whole.
constexpr std::uint64_t bytesReadWhole = 1024;
constexpr std::uint64_t probesOfTable = 500;
constexpr std::uint64_t rowsForFields = 200;

using RowVisitor = std::function<void(const Row &)>;

Call browsing(Call call) {
    call.origin = Origin::Browsing;
    return call;
}

/// Keeps the cells that `wanted` names, and the newest one for its time, so a row of a million columns stays small.
class SlimRows final : public CellSink {
public:
    SlimRows(const std::vector<Column> &wanted, const RowVisitor &visit) : m_wanted(wanted), m_visit(visit) {}

    void add(const CellView &cell, bool startsRow) override {
        if (startsRow) {
            finish();
            m_row.key = cell.row;
            m_row.cells.push_back({.timestamp = cell.timestamp});
        }
        m_row.cells[0].timestamp = std::max(m_row.cells[0].timestamp, cell.timestamp);
        const auto names = [&](const Column &column) {
            return column.family == cell.family && column.qualifier == cell.qualifier;
        };
        if (std::ranges::any_of(m_wanted, names))
            m_row.cells.push_back(Cell::of(cell));
    }
    void finish() {
        if (!m_row.cells.empty())
            m_visit(m_row);
        m_row.cells.clear();
    }

private:
    const std::vector<Column> &m_wanted;
    const RowVisitor &m_visit;
    Row m_row;
};

/// A key above `low`, and not above `high`, which is greater.
Bytes midpoint(BytesView low, BytesView high) {
    const std::size_t common = std::ranges::mismatch(low, high).in1 - low.begin();
    const auto head = [common](BytesView key) {
        char bytes[8]{};
        key.copy(bytes, sizeof bytes, common);
        return loadBigEndian<std::uint64_t>(bytes);
    };
    Bytes middle(high.substr(0, common));
    appendBigEndian(middle, std::midpoint(head(high), head(low)));
    return middle > low && middle < high && middle.size() <= maxRowKeyBytes ? middle : Bytes(high);
}

class TableReader {
public:
    TableReader(Connection &connection, TableName table, std::vector<Column> columns, const Call &call)
        : m_connection(connection), m_table(std::move(table)), m_call(browsing(call)) {
        m_scan.cacheBlocks = false;
        m_scan.columns = std::move(columns);
        if (m_scan.columns.empty())
            m_scan.filter = std::make_shared<const Filter>(Filter{.kind = Filter::Kind::KeyOnly});
    }

    void read(const KeyRange &range, std::uint64_t limit, const RowVisitor &visit) const {
        Scan scan = m_scan;
        scan.startRow = range.start;
        scan.stopRow = range.end;
        scan.limit = limit;
        run(scan, visit);
    }

    /// Short scans from the middles of ever smaller stretches, each of which ends at a row that exists.
    void probe(const KeyRange &region, std::uint64_t rows, std::uint64_t rowsOfProbe, const RowVisitor &visit) const {
        struct Unread {
            Bytes after;
            Bytes last;
        };
        std::deque<Unread> stretches;
        const auto take = [&](const Bytes &from, const Bytes &last) {
            Bytes reached = last;
            const Bytes end = last.size() < maxRowKeyBytes ? keyAfter(last) : stopKeyForPrefix(last);
            read({from, end}, std::min(rows, rowsOfProbe), [&](const Row &row) {
                reached = row.key;
                --rows;
                visit(row);
            });
            if (reached < last)
                stretches.push_back({reached, last});
        };
        if (const auto last = lastRowIn(region, true))
            take(region.start, *last);
        for (; rows > 0 && !stretches.empty(); stretches.pop_front()) {
            const Unread stretch = stretches.front();
            const Bytes middle = midpoint(stretch.after, stretch.last);
            if (const auto last = lastRowIn({stretch.after, middle}, false))
                stretches.push_back({stretch.after, *last});
            take(middle, stretch.last);
        }
    }

private:
    void run(const Scan &scan, const RowVisitor &visit) const {
        SlimRows rows(m_scan.columns, visit);
        for (const auto scanner = m_connection.scan(m_table, scan, m_call); !scanner->next(rows, m_call).done;) {
        }
        rows.finish();
    }

    std::optional<Bytes> lastRowIn(const KeyRange &range, bool includeStart) const {
        Scan scan = m_scan;
        scan.reversed = true;
        scan.startRow = range.end;
        scan.includeStart = range.end.empty();
        scan.stopRow = range.start;
        scan.includeStop = includeStart && !range.start.empty();
        scan.limit = 1;
        std::optional<Bytes> key;
        run(scan, [&](const Row &row) { key = row.key; });
        return key;
    }

    Connection &m_connection;
    TableName m_table;
    Call m_call;
    Scan m_scan;
};

/// The bytes in each region. Nothing when the user may not read load figures.
std::optional<std::vector<std::uint64_t>> sizesOf(Connection &connection, const TableName &table,
                                                  const std::vector<RegionInfo> &regions, const Call &call) {
    std::map<Bytes, std::uint64_t> known;
    try {
        for (const RegionLoad &load : connection.regionLoads(table, call))
            known[load.region.range.start] = load.storeFileBytes + load.memStoreBytes;
    } catch (const Error &error) {
        if (error.code() != Code::Denied)
            throw;
        return std::nullopt;
    }
    std::vector<std::uint64_t> sizes;
    sizes.reserve(regions.size());
    for (const RegionInfo &region : regions)
        sizes.push_back(known[region.range.start]);
    return sizes;
}

bool isCell(const Field &field) {
    return !field.generator && field.column != rowKeyColumn && field.column != timestampColumn;
}

/// The first cell has the row's time. Nothing when the row lacks a field.
std::optional<Record> recordOf(const Row &row, const Design &design) {
    Record record(design.fields.size());
    for (std::size_t index = 0; index < record.size(); ++index) {
        const Field &field = design.fields[index];
        if (field.generator)
            continue;
        if (field.column == timestampColumn) {
            const Timestamp time = row.cells[0].timestamp;
            record[index] = isNumeric(field.type) ? Value{.number = time} : Value{.text = std::to_string(time)};
            continue;
        }
        const Column column = design.columnOf(field);
        const auto cell = std::ranges::find_if(row.cells, [&](const Cell &each) {
            return each.family == column.family && each.qualifier == column.qualifier;
        });
        if (isCell(field) && cell == row.cells.end())
            return std::nullopt;
        const Bytes &bytes = isCell(field) ? cell->value : row.key;
        const auto value = valueOfCell(bytes, field, design.utcOffset);
        if (!value) {
            throw Error(Code::InvalidArgument,
                        "In the row %1, '%2' cannot be read as the field '%3'. Check its type and 'binary_cell'.",
                        displayBytes(row.key), excerpt(bytes), field.name);
        }
        record[index] = *value;
    }
    return record;
}

} // namespace

void sampleTable(const Design &design, Connection &connection, StoredRecords &records, const Call &call,
                 const Progress &progress) {
    const TableName table = TableName::parse(design.source.table);
    const std::uint64_t wanted = design.source.records;
    if (wanted > mostSampled)
        throw Error(Code::InvalidArgument, "A sample of a table has at most %1 records.", mostSampled);
    std::vector<Column> columns;
    for (const Field &field : design.fields) {
        if (isCell(field))
            columns.push_back(design.columnOf(field));
    }
    const TableReader reader(connection, table, std::move(columns), call);
    const std::vector<RegionInfo> regions = connection.regions(table, call);
    const auto sizes = sizesOf(connection, table, regions, call);
    const std::uint64_t bytes = sizes ? std::accumulate(sizes->begin(), sizes->end(), std::uint64_t{0}) : 0;
    const bool whole = sizes && bytes <= wanted * bytesReadWhole;

    struct Sampled {
        Timestamp time;
        std::uint64_t tieBreak; ///< In key order, rows of one millisecond would look like a moving hotspot.
        Record record;
    };
    std::vector<Sampled> sample;
    std::uint64_t seen = 0;
    std::uint64_t incomplete = 0;
    const RowVisitor keep = [&](const Row &row) {
        std::optional<Record> record = recordOf(row, design);
        if (!record) {
            ++incomplete;
            return;
        }
        const std::uint64_t random = scramble(scramble(design.source.seed) + ++seen);
        const std::uint64_t place = sample.size() < wanted ? sample.size() : below(seen, random);
        sample.resize(std::min(seen, wanted));
        if (place < wanted)
            sample[place] = {row.cells[0].timestamp, scramble(random), std::move(*record)};
    };
    double due = 0.5;
    for (std::size_t index = 0; index < regions.size(); ++index) {
        if (progress)
            progress(index, regions.size());
        const double share = bytes > 0 ? static_cast<double>((*sizes)[index]) / static_cast<double>(bytes)
                                       : 1 / static_cast<double>(regions.size());
        const auto before = static_cast<std::uint64_t>(due);
        due += share * static_cast<double>(wanted);
        if (whole)
            reader.read(regions[index].range, 0, keep);
        else if (const std::uint64_t rows = static_cast<std::uint64_t>(due) - before; rows > 0)
            reader.probe(regions[index].range, rows, wanted / probesOfTable + 1, keep);
    }

    std::ranges::sort(sample, {}, [](const Sampled &row) { return std::pair(row.time, row.tieBreak); });
    for (const Sampled &row : sample)
        records.add(row.record);
    if (!whole)
        records.notes.emplace_back("The sample is short runs of rows from all over the table, so it is approximate.");
    if (incomplete > 0)
        records.notes.emplace_back("%1 rows lack the cell of a field, and are left out.", incomplete);
}

std::vector<Field> fieldsOfTable(Connection &connection, const TableName &table, const Call &call) {
    Scan scan;
    scan.cacheBlocks = false;
    scan.limit = rowsForFields;
    std::map<Column, std::vector<std::string>> values;
    const auto scanner = connection.scan(table, scan, browsing(call));
    ScanBatch batch;
    while (batch.rows.empty() && !batch.done)
        batch = scanner->nextBatch(browsing(call));
    for (const Row &row : batch.rows) {
        for (const Cell &cell : row.cells)
            values[{cell.family, cell.qualifier}].push_back(cell.value);
    }

    Design design = designOfKeys({}, {});
    design.fields.push_back({.name = "written", .type = FieldType::Time, .column = std::string(timestampColumn)});
    for (const auto &[column, cells] : values) {
        // A column that most rows lack would leave them out of the sample.
        if (design.fields.size() == maxParts || 2 * cells.size() <= batch.rows.size())
            continue;
        Field field{.name = displayBytes(*column.qualifier), .column = displayBytes(column.name())};
        if (field.name.empty() || design.fieldIndex(field.name))
            field.name = field.column;
        const bool text = std::ranges::all_of(cells, isUtf8Text);
        field.binaryCell = !text && std::ranges::all_of(cells, [](const Bytes &cell) { return cell.size() == 8; });
        field.type = text               ? typeSuggestedBy(field.name, cells)
                     : field.binaryCell ? FieldType::Integer
                                        : FieldType::Binary;
        design.fields.push_back(std::move(field));
    }
    return design.fields;
}

Design designOfTable(Connection &connection, const TableName &table, const std::string &profile, const Call &call) {
    ListedSplits splits;
    for (const RegionInfo &region : connection.regions(table, call)) {
        if (!region.range.start.empty())
            splits.keys.push_back(region.range.start);
    }
    Design design =
        designOfKeys({.kind = Source::Kind::Table, .table = table.toString(), .profile = profile}, {splits});
    design.name = table.toString();
    design.fields.push_back({.name = "written", .type = FieldType::Time, .column = std::string(timestampColumn)});
    try {
        design.servers = static_cast<int>(connection.status(call).servers.size());
        design.family = connection.describeTable(table, call).families.at(0).name;
    } catch (const Error &error) {
        if (error.code() != Code::Denied)
            throw;
    }
    return design;
}

} // namespace rl::keys
