#pragma once

#include "views/paint/heat_marks.h"

#include <array>
#include <span>

namespace rl {

/// The load of some tables, ready to be drawn at any size. It never changes, so threads may share it.
/// Each cell is one byte that grows with its value, so the brightest of many is found sixteen at a time.
class HeatGrid {
public:
    /// The shades below those of values.
    enum Shade : std::uint8_t { Elsewhere, NoData, Zero };
    using Block = std::uint8_t __attribute__((vector_size(16)));

    /// The matrices have the same time axis. It reads every cell, so call it on a worker. Throws Error: Stopped.
    HeatGrid(std::vector<HeatTable> tables, const HeatOptions &options, const Call &call = {});
    HeatGrid(const HeatGrid &) = delete;
    HeatGrid &operator=(const HeatGrid &) = delete;

    /// Sorted by name, without those of which nothing was recorded.
    const std::vector<HeatTable> &tables() const { return m_tables; }
    const HeatOptions &options() const { return m_options; }
    const HeatScale &scale() const { return m_scale; }
    const TimeAxis &axis() const { return m_axis; }
    const HeatRows &rows() const { return m_rows; }
    /// Whether any cell is shared out by sampled keys.
    bool isEstimate() const;

    /// A row's shades, followed by padding up to a whole Block.
    const std::uint8_t *shades(std::size_t row) const { return m_shades.data() + row * m_stride; }
    /// By shade. It is transparent for NoData.
    static const std::array<QRgb, 256> &palette();

    /// In the scale's unit; noData where it is not known.
    float value(const HeatCell &cell) const { return value(cell, m_options.peaks); }
    float value(const HeatCell &cell, bool peak) const;
    const LoadRegion &regionOf(const HeatCell &cell) const;
    /// The region of which the cell may be a piece.
    const LoadRegion &wholeRegionOf(const HeatCell &cell) const;
    /// The cell with the highest value in these rows and the columns [first, end); of equals, the newest.
    std::optional<HeatCell> hottestIn(RowSpan span, std::size_t first, std::size_t end) const;
    /// The highest value of all; noData when none is known.
    double highest() const { return m_highest; }

    /// Totals are of means. A column's is noData when nothing is known of it.
    const std::vector<double> &columnTotals() const { return m_columnTotals; }
    /// The same for some rows, of which it reads every cell. A cell that spans rows is shared evenly among them.
    double totalIn(RowSpan span, std::size_t column) const;
    /// Each row's mean over the recorded time. A cell that spans rows is shared evenly among them.
    const std::vector<double> &rowMeans() const { return m_rowMeans; }
    /// Each group's part of the whole, from 0 to 1.
    const std::vector<double> &groupShares() const { return m_groupShares; }

    const std::vector<HeatMark> &marks() const { return m_marks; }
    /// For each column, one bit for each kind of mark in it.
    const std::vector<std::uint8_t> &markKinds() const { return m_markKinds; }
    const std::vector<HeatBorder> &borders() const { return m_borders; }
    const std::vector<HeatOutline> &outlines() const { return m_outlines; }
    /// The most characters that a row's key has as a label.
    int longestKey() const { return m_longestKey; }

private:
    std::span<const float> valuesOf(std::size_t table, std::size_t column, bool peak, std::vector<float> &room) const;
    /// Gives the value of a typical region.
    double addUp(const Call &call);
    void shade(const Call &call);

    TimeAxis m_axis;
    std::vector<HeatTable> m_tables;
    HeatOptions m_options;
    HeatRows m_rows;
    HeatScale m_scale;
    std::size_t m_stride = 0;
    std::vector<std::uint8_t> m_shades;
    double m_highest = noData;
    std::vector<double> m_columnTotals;
    std::vector<double> m_rowMeans;
    std::vector<double> m_groupShares;
    std::vector<HeatMark> m_marks;
    std::vector<std::uint8_t> m_markKinds;
    std::vector<HeatBorder> m_borders;
    std::vector<HeatOutline> m_outlines;
    int m_longestKey = 0;
};

} // namespace rl
