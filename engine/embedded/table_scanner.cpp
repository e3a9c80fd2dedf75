#include "engine/embedded/table_scanner.h"

#include "engine/embedded/index_set.h"

namespace rl {

TableScanner::TableScanner(std::shared_ptr<const Master> master, TableName table, Scan scan)
    : m_master(std::move(master)), m_table(std::move(table)), m_scan(std::move(scan)), m_unvisited(m_scan.keyRange()),
      m_rowsLeft(m_scan.limit ? m_scan.limit : std::numeric_limits<std::uint64_t>::max()), m_position(m_scan.startRow) {
    m_scan.validate();
    const auto current = m_master->enabledTable(m_table);
    m_keys = current->keys;
    if (current->indexed && m_scan.columns.empty())
        m_scan.columns = dataFamiliesOf(current->schema->descriptor);
    for (const Column &column : m_scan.columns)
        current->schema->indexOf(column.family);
}

void TableScanner::enterRegion() {
    const auto table = m_master->enabledTable(m_table);
    KeyRange range = *m_unvisited;
    m_region = m_scan.reversed ? table->regionBefore(range.end) : table->regionOf(range.start);
    const KeyRange &bounds = m_region->range();
    if (bounds.start > range.start)
        m_unvisited->end = range.start = bounds.start;
    else if (endsBefore(bounds.end, range.end))
        m_unvisited->start = range.end = bounds.end;
    else
        m_unvisited.reset();
    m_reader.emplace(m_region->snapshot(), m_scan, std::move(range));
}

ScanProgress TableScanner::next(CellSink &sink, const Call &call) {
    call.check();
    if (m_reader && m_region->closed())
        m_master->enabledTable(m_table); // A snapshot outlives a split, but a disabled table gives nothing more.
    ScanAllowance allowance{.batchBytes = std::max<std::size_t>(m_scan.batchBytes, 1),
                            .rowsLeft = m_rowsLeft,
                            .sampler = call.origin == Origin::Application ? &m_keys->reads : nullptr};
    while ((m_reader || m_unvisited) && !allowance.spent()) {
        if (!m_reader)
            enterRegion();
        const bool exhausted = m_reader->read(sink, allowance, call);
        if (call.origin == Origin::Application) {
            m_region->reads += m_rowsLeft - allowance.rowsLeft;
            m_region->filteredReads += allowance.rowsFiltered;
        }
        allowance.rowsFiltered = 0;
        m_rowsLeft = allowance.rowsLeft;
        if (!m_reader->row().empty())
            m_position = m_reader->row();
        if (m_reader->endsScan())
            m_unvisited.reset();
        if (exhausted || m_rowsLeft == 0) {
            m_reader.reset();
            m_region.reset();
        }
    }
    return {m_rowsLeft == 0 || (!m_reader && !m_unvisited), m_reader && m_reader->insideRow(), m_position};
}

} // namespace rl
