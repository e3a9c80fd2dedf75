#include "views/paint/heat_marks.h"

#include "views/paint/heat_words.h"

#include <algorithm>
#include <map>

namespace rl {
namespace {

bool endsBy(const KeyRange &range, const Bytes &key) {
    return !range.end.empty() && range.end <= key;
}

RowSpan rowsOfRegion(const std::vector<HeatTable> &tables, const HeatRows &rows, const HeatCell &region) {
    const HeatTable &table = tables[region.table];
    return table.inside ? rows.of(region.table, (*table.matrix->columns()[region.column].layout)[region.region])
                        : rows.of(region);
}

/// Compares each layout of a table with the regions that were last seen, since one that moves is missing for a while.
class LayoutChanges {
public:
    /// Calls `note(region, kind, former)` for each region that has changed.
    template <typename Note>
    void next(const RegionLayout &layout, const Note &note) {
        std::vector<const LoadRegion *> known;
        std::size_t old = 0;
        std::size_t replaced = 0; // Those before this one have a successor.
        for (std::size_t index = 0; index < layout.size(); ++index) {
            const LoadRegion &region = layout[index];
            for (; old < m_known.size() && endsBy(m_known[old]->range, region.range.start); ++old) {
                if (old >= replaced)
                    known.push_back(m_known[old]);
            }
            std::size_t end = old;
            while (end < m_known.size() && !endsBy(region.range, m_known[end]->range.start))
                ++end;
            known.push_back(&region);
            if (end == old)
                continue;
            const LoadRegion &former = *m_known[old];
            const bool hasSister = index + 1 < layout.size() && layout[index + 1].range.start == region.range.end;
            replaced = end;
            if (end - old > 1)
                note(index, HeatMark::Kind::Merge, former);
            else if (former.range.start < region.range.start ||
                     (!hasSister && !region.range.end.empty() && former.range.contains(region.range.end)))
                note(index, HeatMark::Kind::Split, former);
            else if (former.range == region.range && former.server != region.server &&
                     formatServer(former.server) != formatServer(region.server))
                note(index, HeatMark::Kind::Move, former);
        }
        known.insert(known.end(), m_known.begin() + static_cast<std::ptrdiff_t>(std::max(old, replaced)),
                     m_known.end());
        m_known = std::move(known);
    }

private:
    std::vector<const LoadRegion *> m_known;
};

bool bearsOn(const Finding &finding, Metric metric) {
    if (finding.metric == Metric::Requests)
        return metric <= Metric::Writes;
    return finding.metric == metric || (metric == Metric::Requests && finding.metric <= Metric::Writes);
}

/// Narrows a box to the time in which its server held any of its keys. False when there is none.
bool narrowToServer(HeatOutline::Box &box, const HeatRows &rows, const TimeAxis &axis) {
    const auto isHeld = [&](Timestamp time) {
        const auto column = static_cast<std::size_t>((time - axis.begin) / axis.step);
        return rows.cellAt(box.rows.first, column) || rows.cellAt(box.rows.end - 1, column);
    };
    box.begin = std::max(box.begin, axis.begin);
    box.end = std::min(box.end, axis.end());
    while (box.begin < box.end && !isHeld(box.begin))
        box.begin += axis.step;
    while (box.begin < box.end && !isHeld(box.end - 1))
        box.end -= axis.step;
    return box.begin < box.end;
}

} // namespace

std::vector<HeatMark> findMarks(const std::vector<HeatTable> &tables, const HeatRows &rows, const Call &call) {
    std::vector<HeatMark> marks;
    for (std::size_t table = 0; table < tables.size(); ++table) {
        const std::vector<LoadColumn> &columns = tables[table].matrix->columns();
        LayoutChanges changes;
        const LoadColumn *before = nullptr;
        for (std::uint32_t index = 0; index < columns.size(); ++index) {
            const LoadColumn &column = columns[index];
            if (!column.layout)
                continue;
            const bool changed = !before || before->layout != column.layout;
            if (changed) {
                call.check();
                changes.next(*column.layout, [&](std::size_t region, HeatMark::Kind kind, const LoadRegion &former) {
                    const RowSpan span = rowsOfRegion(tables, rows, {table, index, region});
                    const bool cutAbove = former.range.start < (*column.layout)[region].range.start;
                    marks.push_back({kind, index, span, cutAbove ? span.first : span.end, &former});
                });
            }
            for (const std::uint32_t region : column.compacted) {
                if (changed || !std::ranges::binary_search(before->compacted, region))
                    marks.push_back(
                        {HeatMark::Kind::Compaction, index, rowsOfRegion(tables, rows, {table, index, region})});
            }
            before = &column;
        }
    }
    std::ranges::stable_sort(marks, {}, &HeatMark::column);
    return marks;
}

std::vector<HeatBorder> findBorders(const std::vector<HeatTable> &tables, const HeatRows &rows, const Call &call) {
    constexpr std::size_t none = std::numeric_limits<std::size_t>::max();
    std::vector<HeatBorder> borders;
    std::vector<std::size_t> newest(rows.size() + 1, none);
    for (std::size_t table = 0; table < tables.size(); ++table) {
        const std::vector<LoadColumn> &columns = tables[table].matrix->columns();
        for (std::uint32_t first = 0, end = 0; first < columns.size(); first = end) {
            call.check();
            while (end < columns.size() && columns[end].layout == columns[first].layout)
                ++end;
            for (std::size_t region = 0; region < columns[first].regions(); ++region) {
                const std::uint32_t row = rowsOfRegion(tables, rows, {table, first, region}).first;
                if (newest[row] == none || borders[newest[row]].end != first) {
                    newest[row] = borders.size();
                    borders.push_back({row, first});
                }
                borders[newest[row]].end = end;
            }
        }
    }
    return borders;
}

std::vector<HeatOutline> findOutlines(const std::vector<HeatTable> &tables, const HeatRows &rows, Metric metric) {
    std::vector<HeatOutline> outlines;
    for (std::size_t table = 0; table < tables.size(); ++table) {
        for (const Finding &finding : tables[table].findings) {
            if (finding.evidence.empty() || !bearsOn(finding, metric))
                continue;
            HeatOutline &outline = outlines.emplace_back(HeatOutline{&finding});
            if (finding.region.range != KeyRange())
                outline.hotRows = rows.of(table, finding.region);
            for (const Evidence &evidence : finding.evidence) {
                for (const RowSpan span : rows.of(table, evidence.range)) {
                    HeatOutline::Box box{span, evidence.begin, evidence.end};
                    if (!rows.byServer() || narrowToServer(box, rows, tables[table].matrix->axis()))
                        outline.boxes.push_back(box);
                }
            }
        }
    }
    std::ranges::stable_sort(outlines, std::greater<>(),
                             [](const HeatOutline &outline) { return outline.finding->severity; });
    return outlines;
}

std::optional<LoadSpread> spreadIn(const LoadMatrix &matrix, Metric metric, Timestamp begin, Timestamp end) {
    constexpr int mostColumns = 8;
    LoadSpread sum;
    double total = 0;
    int counted = 0;
    for (auto column = matrix.columns().rbegin(); column != matrix.columns().rend() && counted < mostColumns;
         ++column) {
        if (column->begin < begin || column->end > end)
            continue;
        std::map<std::string_view, double> servers;
        LoadSpread most;
        double all = 0;
        for (std::size_t region = 0; region < column->regions(); ++region) {
            const double rate = column->rate(metric, region);
            all += rate; // One unknown region leaves the shares unknown.
            most.region = std::max(most.region, rate);
            most.server = std::max(most.server, servers[(*column->layout)[region].server] += rate);
        }
        if (all > 0) {
            sum = {sum.region + most.region, sum.server + most.server};
            total += all;
            ++counted;
        }
    }
    return counted > 0 ? std::optional(LoadSpread{sum.region / total, sum.server / total}) : std::nullopt;
}

} // namespace rl
