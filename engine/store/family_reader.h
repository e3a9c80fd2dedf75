#pragma once

#include "engine/model/short_bytes.h"
#include "engine/store/cell_judge.h"
#include "engine/store/merge_cursor.h"

#include <utility>

namespace rl {

/// Gives, a row at a time, those cells of one family that a CellJudge keeps.
class FamilyReader {
public:
    /// `qualifiers` are sorted; none means all.
    FamilyReader(MergeCursor cells, CellJudge judge, std::vector<Bytes> qualifiers = {})
        : m_cells(std::move(cells)), m_judge(std::move(judge)), m_qualifiers(std::move(qualifiers)) {}

    /// To be moved only between rows.
    MergeCursor &cells() { return m_cells; }

    /// `after`, if given, leaves out that column and those before it. It must last until the row ends.
    void startRow(const Bytes *after = nullptr) {
        m_judge.startRow();
        m_after = after;
        m_inColumn = false;
    }

    /// The row's next cell, valid until the next call. Null at the row's end, when the cursor stands past the row.
    [[gnu::always_inline]] const CellView *next(BytesView row) {
        if (std::exchange(m_cellGiven, false))
            m_cells.advance();
        for (const CellView *cell = m_cells.peek(); cell && sameBytes(cell->row, row); cell = m_cells.peek()) {
            if (!m_inColumn || !sameBytes(cell->qualifier, m_column.view()))
                enterColumn(cell->qualifier);
            // Family markers lie among the cells of the empty qualifier, so that column is never jumped over.
            if (!m_columnWanted && !cell->qualifier.empty()) {
                skipToWantedColumn(row);
                continue;
            }
            const CellJudge::Verdict verdict = m_judge.judge(*cell);
            if (verdict == CellJudge::Verdict::Keep && m_columnWanted) [[likely]] {
                m_cellGiven = true;
                return cell;
            }
            pass(row, verdict);
        }
        return nullptr;
    }
    void skipRow(BytesView row);
    /// Goes on from `key`, which lies after the cell that was given last.
    void jumpTo(const CellView &key) {
        m_cellGiven = false;
        m_cells.skipTo(key);
    }
    /// Gives no more cells of the current column, but still obeys the family markers among them.
    void dropColumn() { m_columnWanted = false; }
    bool namesColumns() const { return !m_qualifiers.empty(); }

private:
    void enterColumn(BytesView qualifier) {
        m_column.assign(qualifier);
        m_inColumn = true;
        m_columnWanted = (!m_after && m_qualifiers.empty()) || isWanted(qualifier);
        m_judge.startColumn();
    }
    bool isWanted(BytesView qualifier) const;
    void pass(BytesView row, CellJudge::Verdict verdict);
    void skipToWantedColumn(BytesView row);

    MergeCursor m_cells;
    CellJudge m_judge;
    std::vector<Bytes> m_qualifiers;
    const Bytes *m_after = nullptr;
    HeldBytes m_column;
    bool m_inColumn = false;
    bool m_columnWanted = false;
    bool m_cellGiven = false;
};

} // namespace rl
