#pragma once

#include "views/paint/heat_axes.h"
#include "views/paint/heat_style.h"

#include <QImage>

namespace rl {

/// A part of a HeatGrid laid out for one size: the map, with keys to its left, times below, and totals above and to the
/// right. A band shows the highest value in it, so a hot region is never averaged away. It needs no widget or display.
class HeatPicture {
public:
    /// The grid has rows, and outlives this. The `chosen` outline is named and stands out.
    HeatPicture(const HeatGrid &grid, const HeatViewport &view, HeatStyle style, QSize size, const HeatOutline *chosen);
    /// The gravest, unless that is a mere note.
    static const HeatOutline *usualChoice(const HeatGrid &grid);

    void paint(QPainter &painter) const;

    QRect plot() const { return m_plot; }
    /// It may reach beyond the plot.
    QRect rectOf(RowSpan rows, std::size_t column) const;
    QRect rectOf(const HeatCell &cell) const { return rectOf(m_grid.rows().of(cell), cell.column); }
    QRect rectOf(const HeatViewport &part) const;

    /// The rows, and the columns [first, end), that share the colour of one point.
    struct Patch {
        RowSpan rows;
        std::size_t first = 0;
        std::size_t end = 0;
    };
    /// None outside the plot, and beyond the grid's time.
    std::optional<Patch> patchAt(QPoint point) const;
    std::vector<RowLabel> rowLabels() const;

private:
    int xOf(double time) const;
    QRect rectOf(const HeatOutline::Box &box) const;
    /// Those in view; or all, whose totals the grid has, while too many cells are in view to add up.
    RowSpan totalledRows() const;
    void paintBorders(QPainter &painter) const;
    void paintLongestGap(QPainter &painter) const;
    void paintMarks(QPainter &painter) const;
    void paintMarkLane(QPainter &painter) const;
    void paintOutlines(QPainter &painter) const;
    void paintCure(QPainter &painter) const;
    void paintKeys(QPainter &painter) const;
    void paintTimes(QPainter &painter) const;
    void paintColumnTotals(QPainter &painter) const;
    void paintRowTotals(QPainter &painter) const;

    const HeatGrid &m_grid;
    HeatViewport m_view;
    HeatStyle m_style;
    const HeatOutline *m_chosen;
    QRect m_plot;
    Bands m_rows;
    Bands m_columns;
};

/// The cells alone, without labels, totals or marks.
QImage heatThumbnail(const HeatGrid &grid, QSize size);

} // namespace rl
