#pragma once

#include "engine/model/cell.h"
#include "engine/model/matcher.h"

namespace rl {

/// A Filter at work in one region. It answers the questions that a region server asks, in the same order and with the
/// same memory between them, for results depend on both: see docs/browsing.md. One thread at a time.
class FilterState {
public:
    /// What becomes of a cell, and how much can be stepped over after it.
    struct Answer {
        enum class Step { Cell, Hint, Column, Family };

        bool passes = false;
        Step step = Step::Cell;

        bool operator==(const Answer &) const = default;
    };
    /// Where a forward scan may go on: at a column, or with an empty family at a row.
    struct Hint {
        Bytes row;
        Bytes family;
        Bytes qualifier;

        bool isAfter(const CellView &cell) const;
        auto operator<=>(const Hint &) const = default;
    };

    /// `filter` must outlive it. In a reversed scan it must have come from forReversedScan().
    FilterState(const Filter &filter, bool reversed);

    /// Whether it judges rows as a whole, so that their cells must be held back until endRow().
    bool holdsRows() const;
    /// Whether nothing more can pass.
    bool isFinished() const;

    /// Asked with the first cell that is stored for the row, even a marker.
    bool rejectsKey(const CellView &first);
    Answer judge(const CellView &cell);
    /// After an answer with Step::Hint.
    std::optional<Hint> hint(const CellView &cell) const;
    /// For the cell that has just passed. The new value may lie in `buffer`.
    void transform(CellView &cell, Bytes &buffer) const;
    /// Leaves those of the row's cells that are to be given.
    void endRow(std::vector<Cell> &cells);
    void reset();

private:
    bool givesHints() const;
    bool isItsColumn(BytesView family, BytesView qualifier) const;
    bool rejectsKeyByPrefix(const CellView &first);
    Answer judgeAll(const CellView &cell);
    Answer judgeAny(const CellView &cell);
    Answer judgeWithinAny(const CellView &cell);
    Answer judgeQualifier(BytesView qualifier);
    Answer judgeColumnValue(const CellView &cell);
    void removeCells(std::vector<Cell> &cells);
    bool rejectsRow();

    const Filter *m_filter;
    bool m_reversed;
    std::vector<FilterState> m_children;
    Matcher m_matcher;
    std::vector<Bytes> m_prefixes;  ///< Sorted.
    std::vector<Timestamp> m_times; ///< Those wanted, sorted; or those of the column that others depend on.
    BytesView m_hintedQualifier;
    std::int64_t m_count = 0;
    bool m_finished = false;
    bool m_rowRejected = false;
    bool m_beforePrefix = false;
    bool m_columnFound = false;
    bool m_columnMatched = false;

    // As a member of a list: its last answer, and the cell that it was for.
    Answer m_last;
    Hint m_lastColumn;
};

} // namespace rl
