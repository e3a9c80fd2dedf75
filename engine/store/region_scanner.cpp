#include "engine/store/region_scanner.h"

#include "engine/store/tracer.h"

#include <algorithm>
#include <utility>

namespace rl {
namespace {

/// The sorted qualifiers that a selection wants of a family: none for all of them, nothing for a family left out.
std::optional<std::vector<Bytes>> qualifiersOf(const Selection &selection, BytesView family) {
    std::vector<Bytes> qualifiers;
    for (const Column &column : selection.columns) {
        if (column.family != family)
            continue;
        if (!column.qualifier)
            return std::vector<Bytes>();
        qualifiers.push_back(*column.qualifier);
    }
    if (qualifiers.empty() && !selection.columns.empty())
        return std::nullopt;
    std::ranges::sort(qualifiers);
    return qualifiers;
}

bool isOneRow(const KeyRange &range) {
    return range.end.size() == range.start.size() + 1 && range.end.back() == '\0' && range.end.starts_with(range.start);
}

Skip whySkip(const HFileReader &file, const KeyRange &range, const Selection &selection,
             std::span<const Bytes> qualifiers) {
    const HFileInfo &info = file.info();
    if (info.lastRow < range.start || (!range.end.empty() && info.firstRow >= range.end))
        return Skip::OtherRows;
    // A file that is too new stays: its versions count against the family's limit.
    if (info.maxTimestamp < selection.timeRange.min)
        return Skip::TooOld;
    const bool may = isOneRow(range) ? file.mayContainColumns(range.start, qualifiers) : file.mayContainPrefixOf(range);
    return may ? Skip::No : Skip::Bloom;
}

} // namespace

RegionScanner::RegionScanner(RegionSnapshot snapshot, const Selection &selection, KeyRange range, bool raw,
                             bool reversed)
    : m_snapshot(std::move(snapshot)), m_range(std::move(range)), m_reversed(reversed && !isOneRow(m_range)) {
    if (selection.filter)
        startFilter(selection, reversed);
    const Schema &schema = *m_snapshot.view->schema;
    for (const Column &column : selection.columns)
        schema.indexOf(column.family);
    m_families.reserve(schema.families.size());
    for (std::size_t index = 0; index < schema.families.size(); ++index) {
        const FamilySchema &family = schema.families[index];
        auto qualifiers = qualifiersOf(selection, family.name);
        if (!qualifiers)
            continue;
        CellJudge judge = CellJudge::forRead(family, m_snapshot.now, selection, raw, !qualifiers->empty());
        MergeCursor cells = cursorOn(m_snapshot.view->stores[index], family, selection, *qualifiers);
        if (!m_reversed)
            cells.seek(CellView::firstOnRow(m_range.start));
        m_families.push_back({&family, {std::move(cells), std::move(judge), std::move(*qualifiers)}});
    }
}

RegionScanner::RegionScanner(RegionSnapshot snapshot, const Scan &scan, KeyRange range)
    : RegionScanner(std::move(snapshot), scan, std::move(range), scan.raw, scan.reversed) {
    m_resumeRow = scan.startRow;
    m_resumeAfter = scan.afterColumn;
}

Row RegionScanner::get(RegionSnapshot snapshot, const Get &get, const Call &call) {
    RegionScanner scanner(std::move(snapshot), get, {get.row, keyAfter(get.row)}, false, false);
    Row row{get.row, {}};
    if (get.filter) {
        RowCollector collector;
        for (ScanAllowance allowance; !scanner.readFiltered(collector, allowance, call);)
            allowance = {};
        return collector.rows.empty() ? row : std::move(collector.rows.front());
    }
    for (Family &family : scanner.m_families) {
        family.reader.startRow();
        while (const CellView *cell = family.reader.next(get.row)) {
            if (row.cells.empty())
                row.cells.reserve(8);
            row.cells.push_back(Cell::of(*cell));
        }
    }
    return row;
}

MergeCursor RegionScanner::cursorOn(const Store &store, const FamilySchema &family, const Selection &selection,
                                    std::span<const Bytes> qualifiers) const {
    MergeCursor cells;
    Tracer *const tracer = Tracer::current();
    const auto add = [&](std::unique_ptr<CellCursor> source) {
        cells.add(tracer ? tracer->watch(std::move(source)) : std::move(source));
    };
    const auto addMemStore = [&](const MemStore &memStore, bool flushing) {
        const bool empty = memStore.empty();
        if (tracer)
            tracer->note({family.name, nullptr, flushing, empty ? Skip::Empty : Skip::No});
        if (!empty)
            add(memStore.cursor(m_snapshot.readPoint));
    };
    addMemStore(*store.active, false);
    for (const auto &memStore : store.frozen)
        addMemStore(*memStore, true);
    for (const FileRef &ref : store.files) {
        const Skip skip = whySkip(ref.file->reader(), m_range, selection, qualifiers);
        if (tracer)
            tracer->note({family.name, ref.file, false, skip});
        if (skip == Skip::No)
            add(ref.cursor({.fill = family.cache.fill && selection.cacheBlocks,
                            .inMemory = family.cache.inMemory,
                            .endRow = m_range.end}));
    }
    return cells;
}

bool RegionScanner::findNextRow() {
    const CellView *first = nullptr;
    for (Family &family : m_families) {
        const CellView *cell = family.reader.cells().peek();
        if (cell && (!first || cell->row < first->row))
            first = cell;
    }
    if (!first || (!m_range.end.empty() && first->row >= m_range.end))
        return false;
    if (m_row.size() == first->row.size())
        copyBytes(m_row.data(), first->row);
    else
        m_row.assign(first->row);
    return true;
}

bool RegionScanner::findEarlierRow() {
    const Bytes *last = nullptr;
    for (Family &family : m_families) {
        const Bytes *row = family.reader.cells().rowBefore(m_row.empty() ? m_range.end : m_row);
        if (row && (!last || *row > *last))
            last = row;
    }
    if (!last || *last < m_range.start)
        return false;
    m_row = *last;
    for (Family &family : m_families)
        family.reader.cells().enterRow(m_row);
    return true;
}

void RegionScanner::startRow() {
    m_inRow = true;
    m_rowGiven = false;
    m_family = 0;
    const Column *after = m_resumeAfter && m_row == m_resumeRow ? &*m_resumeAfter : nullptr;
    for (Family &family : m_families) {
        if (!after || family.schema->name > after->family)
            family.reader.startRow();
        else if (family.schema->name == after->family && after->qualifier)
            family.reader.startRow(&*after->qualifier);
        else
            family.reader.skipRow(m_row);
    }
}

bool RegionScanner::readRow(CellSink &sink, ScanAllowance &allowance) {
    std::size_t rowBytes = 0;
    for (; m_family < m_families.size(); ++m_family) {
        FamilyReader &reader = m_families[m_family].reader;
        for (const CellView *cell = m_heldCell ? std::exchange(m_heldCell, nullptr) : reader.next(m_row); cell;
             cell = reader.next(m_row)) {
            // Only a row that fills a batch by itself is cut.
            if (rowBytes > 0 && rowBytes >= allowance.batchBytes) {
                m_heldCell = cell;
                allowance.bytesGiven += rowBytes;
                return false;
            }
            sink.add(*cell, !m_rowGiven);
            m_rowGiven = true;
            rowBytes += m_row.size() + cell->qualifier.size() + cell->value.size() + Scan::cellOverhead;
        }
    }
    allowance.bytesGiven += rowBytes;
    return true;
}

bool RegionScanner::read(CellSink &sink, ScanAllowance &allowance, const Call &call) {
    if (m_filtering)
        return readFiltered(sink, allowance, call);
    do {
        if (!m_inRow) {
            if (!(m_reversed ? findEarlierRow() : findNextRow()))
                return true;
            startRow();
        }
        if (!readRow(sink, allowance))
            return false;
        m_inRow = false;
        if (m_rowGiven && allowance.sampler)
            allowance.sampler->offer(m_row);
        if (m_rowGiven)
            --allowance.rowsLeft;
        else if (--allowance.emptyRowsLeft % 1024 == 0)
            call.check();
    } while (!allowance.spent());
    return false;
}

} // namespace rl
