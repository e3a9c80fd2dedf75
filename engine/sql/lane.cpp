#include "engine/sql/lane.h"

#include "engine/model/short_bytes.h"

#include <algorithm>
#include <tuple>
#include <utility>

namespace rl::sql {
namespace {

using Slice = RowStream::Slice;

/// Names are a few bytes long, for which a call of memcmp costs more than the comparison.
int compareNames(BytesView a, BytesView b) {
    for (std::size_t at = 0; at < a.size() && at < b.size(); ++at) {
        if (a[at] != b[at])
            return static_cast<unsigned char>(a[at]) - static_cast<unsigned char>(b[at]);
    }
    return static_cast<int>(a.size()) - static_cast<int>(b.size());
}

Filter allTests(const Sweep &sweep) {
    Filter all{.kind = Filter::Kind::And};
    for (const CellTest &test : sweep.tests) {
        const Column &column = sweep.cells[test.cell];
        all.children.push_back({.kind = Filter::Kind::SingleColumnValue,
                                .strings = {column.family, column.qualifier.value_or(Bytes())},
                                .comparator = test.comparator,
                                .flag = true,
                                .secondFlag = true});
    }
    return all;
}

/// A row's first cell shows that it exists; of the others only the wanted ones need to cross the network.
Filter firstAndWanted(const Sweep &sweep) {
    const Filter first{.kind = Filter::Kind::FirstKeyOnly};
    if (sweep.cells.empty())
        return {.kind = Filter::Kind::And, .children = {first, {.kind = Filter::Kind::KeyOnly}}};
    Filter any{.kind = Filter::Kind::Or, .children = {first}};
    for (const Column &column : sweep.cells)
        any.children.push_back(
            {.kind = Filter::Kind::Qualifier, .comparator = {.operand = column.qualifier.value_or(Bytes())}});
    return any;
}

} // namespace

LanePlan::LanePlan(const Sweep &sweep, const Context &context) : connection(context.connection), table(sweep.table) {
    scan.columns = sweep.presence;
    scan.reversed = sweep.reversed;
    scan.cacheBlocks = !sweep.wholeTable;
    scan.limit = sweep.limit;
    for (const Column &column : sweep.cells)
        wanted.push_back({column.family, column.qualifier.value_or(Bytes()), wanted.size() + 1});
    std::ranges::sort(wanted, {}, [](const Wanted &cell) { return std::tie(cell.family, cell.qualifier); });

    // The embedded engine hands over cells without a copy, so a lane tests them as cheaply, and can count the rows.
    constexpr std::size_t mostQualifierFilters = 32;
    const bool namesCells = !sweep.presence.empty() && std::ranges::all_of(sweep.presence, [](const Column &column) {
        return column.qualifier.has_value();
    });
    if (!context.onCluster)
        tests = sweep.tests;
    else if (!sweep.tests.empty())
        scan.filter = std::make_shared<Filter>(allTests(sweep));
    else if (sweep.cells.empty() || (!namesCells && sweep.cells.size() <= mostQualifierFilters))
        scan.filter = std::make_shared<Filter>(firstAndWanted(sweep));
}

Lane::Lane(const LanePlan &plan, std::span<const Stretch> stretches, RowBlock spent)
    : m_plan(plan), m_stretches(stretches),
      m_scan(plan.scan), m_block{std::move(spent.bytes), std::move(spent.slices)} {
    m_block.slices.clear();
    for (const CellTest &test : plan.tests)
        m_matchers.emplace_back(test.comparator);
    aim(stretches.front().keys);
}

void Lane::aim(const KeyRange &keys) {
    // HBase takes a scan from a key to itself for a get, which its Bloom filters serve.
    const bool oneKey = !keys.start.empty() && keys.end == keyAfter(keys.start);
    // No row's key is longer, so a longer bound lies just after its own start.
    m_scan.startRow = keys.start.substr(0, maxRowKeyBytes);
    m_scan.includeStart = keys.start.size() <= maxRowKeyBytes;
    m_scan.stopRow = oneKey ? m_scan.startRow : keys.end.substr(0, maxRowKeyBytes);
    m_scan.includeStop = oneKey || keys.end.empty() || keys.end.size() > maxRowKeyBytes;
    if (m_scan.reversed) {
        std::swap(m_scan.startRow, m_scan.stopRow);
        std::swap(m_scan.includeStart, m_scan.includeStop);
    }
}

[[gnu::always_inline]] inline Slice Lane::keep(BytesView bytes) {
    if (m_filled + bytes.size() > m_block.bytes.size())
        m_block.bytes.resize(2 * (m_filled + bytes.size()));
    copyBytes(m_block.bytes.data() + m_filled, bytes);
    const Slice slice{static_cast<std::uint32_t>(m_filled), static_cast<std::uint32_t>(bytes.size())};
    m_filled += bytes.size();
    return slice;
}

inline void Lane::finishRow() {
    if (!std::exchange(m_inRow, false))
        return;
    ++m_block.rowsRead;
    const std::size_t first = m_block.slices.size() - m_plan.wanted.size() - 1;
    const Slice *row = &m_block.slices[first];
    if (m_scan.limit > 0)
        m_lastKey = row->in(m_block.bytes.data());
    for (std::size_t test = 0; test < m_matchers.size(); ++test) {
        const Slice &cell = row[m_plan.tests[test].cell + 1];
        if (cell.size == Slice::absent || !m_matchers[test].matches(cell.in(m_block.bytes.data()))) {
            m_filled = row->offset;
            m_block.slices.resize(first);
            return;
        }
    }
}

void Lane::add(const CellView &cell, bool startsRow) {
    const std::size_t count = m_plan.wanted.size();
    if (startsRow) {
        finishRow();
        m_inRow = true;
        m_nextWanted = 0;
        m_block.slices.push_back(keep(cell.row));
        for (std::size_t place = 0; place < count; ++place)
            m_block.slices.emplace_back();
    }
    while (m_nextWanted < count) {
        const LanePlan::Wanted &wanted = m_plan.wanted[m_nextWanted];
        int order = compareNames(wanted.family, cell.family);
        if (order == 0)
            order = compareNames(wanted.qualifier, cell.qualifier);
        if (order > 0)
            return;
        ++m_nextWanted;
        if (order == 0) {
            m_block.slices[m_block.slices.size() - count - 1 + wanted.slice] = keep(cell.value);
            return;
        }
    }
}

RowBlock Lane::read(RowBlock spent, const Call &call) {
    if (!m_scanner && m_scan.keyRange())
        m_scanner = m_plan.connection.scan(m_plan.table, m_scan, call);
    const ScanProgress progress = m_scanner ? m_scanner->next(*this, call) : ScanProgress{.done = true};
    if (progress.done || !progress.insideRow)
        finishRow();

    spent.slices.clear();
    RowBlock block = std::exchange(m_block, {std::move(spent.bytes), std::move(spent.slices)});
    m_filled = 0;
    if (m_inRow) {
        const std::size_t first = block.slices.size() - m_plan.wanted.size() - 1;
        for (const Slice &slice : std::span(block.slices).subspan(first))
            m_block.slices.push_back(slice.size == Slice::absent ? slice : keep(slice.in(block.bytes.data())));
        block.slices.resize(first);
    }
    m_rowsOfScan += block.rowsRead;
    if (!progress.done)
        return block;

    block.endsScan = true;
    m_scanner.reset();
    if (std::exchange(m_rowsOfScan, 0) >= m_scan.limit && m_scan.limit > 0) {
        constexpr std::uint64_t growth = 8, largestLimit = 4096;
        m_scan.startRow = m_lastKey;
        m_scan.includeStart = false;
        m_scan.limit = m_scan.limit < largestLimit ? m_scan.limit * growth : 0;
        return block;
    }
    m_stretches = m_stretches.subspan(1);
    block.endsLane = m_stretches.empty();
    if (!block.endsLane)
        aim(m_stretches.front().keys);
    return block;
}

} // namespace rl::sql
