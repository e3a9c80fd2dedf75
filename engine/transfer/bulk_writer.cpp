#include "engine/transfer/bulk_writer.h"

#include "engine/commands/describe.h"
#include "engine/hfile/cell_sorter.h"
#include "engine/model/clock.h"

namespace rl {
namespace {

/// Whether Mutation::validate() is sure to pass it.
bool isPlainlyValid(const CellView &cell) {
    return !cell.row.empty() && cell.row.size() <= maxRowKeyBytes && cell.timestamp >= 0 &&
           cell.qualifier.size() + cell.value.size() < maxCellBytes / 2;
}

} // namespace

std::vector<std::string> BulkDestination::arguments() const {
    std::vector<std::string> words;
    for (const auto &[option, value] : {std::pair("--staging", &staging),
                                        {"--staging-on-servers", &stagingOnServers},
                                        {"--temp", &scratch},
                                        {"--bulk-output", &output}}) {
        if (!value->empty())
            words.insert(words.end(), {option, *value});
    }
    if (framedZstd)
        words.emplace_back("--framed-zstd");
    return words;
}

BulkLoad bulkLoadTo(const TableName &table, const BulkDestination &destination) {
    return {.table = table,
            .staging = destination.staging,
            .stagingOnServers = destination.stagingOnServers,
            .scratch = destination.scratch};
}

BulkWriter::BulkWriter(Connection &connection, TableDescriptor table, BulkDestination destination, const Call &call,
                       std::vector<Bytes> splits)
    : m_connection(connection), m_table(std::move(table)), m_destination(std::move(destination)),
      m_splits(sortedSplits(std::move(splits))) {
    for (const FamilyDescriptor &family : m_table.families)
        HFileOptions::of(family);
    if (m_destination.output.empty())
        connection.bulkLoad(bulkLoadTo(m_table.name, m_destination), call);
    else
        m_output = std::make_unique<BulkFolder>(m_destination.output);
    m_sorter = std::make_unique<CellSorter>(Clock::system()->now(), m_destination.scratch);
}

BulkWriter::~BulkWriter() = default;

void BulkWriter::add(std::span<const CellView> cells) {
    bool plain = !cells.empty();
    for (BytesView known; const CellView &cell : cells) {
        plain &= isPlainlyValid(cell);
        if (known.empty() || cell.family != known) {
            if (m_table.families.empty() || cell.family.empty())
                validateFamilyName(cell.family);
            else if (!m_table.family(cell.family))
                throw Error(Code::NotFound, "The table %1 has no column family %2.", m_table.name.toString(),
                            displayBytes(cell.family));
            known = cell.family;
        }
    }
    if (!plain) {
        Mutation write(cells.empty() ? Bytes() : Bytes(cells.front().row));
        for (const CellView &cell : cells)
            write.cells.push_back(Cell::of(cell));
        write.validate();
    }
    m_sorter->add(cells);
}

void BulkWriter::add(const Mutation &write) {
    if (write.cells.empty())
        write.validate();
    m_cells.clear();
    for (const Cell &cell : write.cells)
        m_cells.push_back(cell.view(write.row));
    add(m_cells);
}

std::vector<Bytes> BulkWriter::borders(const Call &call) const {
    try {
        return regionBorders(m_connection, m_table.name, call);
    } catch (const Error &error) {
        if (!m_output || error.code() != Code::NotFound)
            throw;
        return m_splits;
    }
}

BulkReport BulkWriter::finish(const Call &call, const std::function<void(const BulkProgress &)> &progress) {
    const auto stepping = [&](BulkProgress::Step step) {
        return [&progress, step](std::uint64_t done, std::uint64_t total) {
            if (progress)
                progress({step, done, total});
        };
    };
    BulkReport report;
    const std::vector<Bytes> cuts = borders(call);
    const auto write = [&](BulkSink &sink) {
        const CellSorter::Totals totals = m_sorter->write(sink, optionsOfFamilies(m_table, m_destination.framedZstd),
                                                          cuts, call, stepping(BulkProgress::Step::Writing));
        report = {static_cast<std::int64_t>(totals.rows), static_cast<std::int64_t>(totals.cells),
                  static_cast<std::int64_t>(totals.files), static_cast<std::int64_t>(totals.bytes)};
        call.check();
    };
    if (m_output) {
        write(*m_output);
        m_output->commit();
        return report;
    }
    BulkLoad load = bulkLoadTo(m_table.name, m_destination);
    load.progress = stepping(BulkProgress::Step::Loading);
    std::optional<ScratchFolder> staged;
    if (load.staging.empty()) {
        load.write = write;
    } else {
        write(staged.emplace(m_destination.scratch));
        load.files = staged->files();
    }
    BulkOutcome outcome = m_connection.bulkLoad(load, call);
    report.outcome = std::move(outcome);
    return report;
}

} // namespace rl
