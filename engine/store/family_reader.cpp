#include "engine/store/family_reader.h"

#include <algorithm>

namespace rl {

void FamilyReader::skipRow(BytesView row) {
    m_cells.skipTo(CellView::firstOnRow(keyAfter(row)));
}

bool FamilyReader::isWanted(BytesView qualifier) const {
    return (!m_after || qualifier > *m_after) &&
           (m_qualifiers.empty() || std::ranges::binary_search(m_qualifiers, qualifier));
}

void FamilyReader::pass(BytesView row, CellJudge::Verdict verdict) {
    if (verdict == CellJudge::Verdict::SkipColumn && !m_column.view().empty())
        m_cells.skipTo(CellView::lastOnColumn(row, {}, m_column.view()));
    else
        m_cells.advance();
}

void FamilyReader::skipToWantedColumn(BytesView row) {
    const BytesView column = m_column.view();
    if (m_after && column <= *m_after)
        m_cells.skipTo(CellView::lastOnColumn(row, {}, *m_after));
    else if (const auto wanted = std::ranges::upper_bound(m_qualifiers, column); wanted != m_qualifiers.end())
        m_cells.skipTo({.row = row, .qualifier = *wanted});
    else
        skipRow(row);
}

} // namespace rl
