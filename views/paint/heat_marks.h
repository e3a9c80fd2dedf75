#pragma once

#include "views/paint/heat_rows.h"

/// What is drawn over a heatmap's cells, or said beside them.
namespace rl {

/// Something that happened to a region, in the first column that shows it.
struct HeatMark {
    enum class Kind : std::uint8_t { Split, Merge, Move, Compaction };
    Kind kind = Kind::Split;
    std::uint32_t column = 0;
    RowSpan rows;               ///< Of the region; for a split, of the daughter beside the cut.
    std::uint32_t cut = 0;      ///< The row that a split's key begins.
    const LoadRegion *former{}; ///< What a region that moved was before.
};
/// Sorted by column.
std::vector<HeatMark> findMarks(const std::vector<HeatTable> &tables, const HeatRows &rows, const Call &call);

/// The upper edge of a row is a region's border in the columns [first, end).
struct HeatBorder {
    std::uint32_t row = 0;
    std::uint32_t first = 0;
    std::uint32_t end = 0;
};
std::vector<HeatBorder> findBorders(const std::vector<HeatTable> &tables, const HeatRows &rows, const Call &call);

/// A finding's evidence.
struct HeatOutline {
    struct Box {
        RowSpan rows;
        Timestamp begin = 0;
        Timestamp end = 0;
    };
    const Finding *finding = nullptr;
    std::vector<Box> boxes;
    RowSpan hotRows; ///< Of the region most concerned.
};
/// Of the findings that bear on the metric, the gravest first.
std::vector<HeatOutline> findOutlines(const std::vector<HeatTable> &tables, const HeatRows &rows, Metric metric);

/// What the busiest region and the busiest server of each moment took, from 0 to 1.
struct LoadSpread {
    double region = 0;
    double server = 0;
};
/// Of the requests in the last few busy columns within [begin, end). None without such a column.
std::optional<LoadSpread> spreadIn(const LoadMatrix &matrix, Metric metric, Timestamp begin, Timestamp end);

} // namespace rl
