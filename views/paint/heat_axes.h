#pragma once

#include "views/paint/heat_grid.h"

/// Where a heatmap's rows and times lie, and what they are called.
namespace rl {

/// A stretch of rows or of milliseconds.
struct Extent {
    double begin = 0;
    double end = 0;

    double length() const { return end - begin; }
    /// Moved, and if need be shortened, to lie within `limits`.
    Extent within(const Extent &limits) const;
    /// With that length, and the point at `part` of it kept in place.
    Extent resized(double length, double part) const;
    bool operator==(const Extent &) const = default;
};

/// The part of a map that is shown. Its time may reach beyond what the grid holds.
struct HeatViewport {
    Extent rows;
    Extent time;

    static HeatViewport whole(const HeatGrid &grid);
    bool operator==(const HeatViewport &) const = default;
};

/// Lays rows or columns along some pixels. Where they would be too thin to see, neighbours share a band. The bands stay
/// the same while the view is panned, so nothing flickers.
class Bands {
public:
    Bands() = default;
    /// Shows the items `shown`, of `items` in all, from the pixel `origin` on.
    Bands(std::size_t items, Extent shown, int origin, int length, int thinnest);

    /// The bands in view are [first(), end()).
    std::size_t first() const { return m_first; }
    std::size_t end() const { return m_end; }
    std::size_t bandOf(std::size_t item) const { return std::min(item / m_step, m_count - 1); }
    /// Also for the band after the last. What does not fill a band of its own joins the last one.
    std::size_t firstItem(std::size_t band) const { return band < m_count ? band * m_step : m_items; }
    /// These two may lie outside the pixels shown.
    int pixelOf(double item) const;
    int edge(std::size_t band) const { return pixelOf(static_cast<double>(firstItem(band))); }
    /// None beyond the items.
    std::optional<std::size_t> bandAt(int pixel) const;
    double pixelsPerItem() const { return m_scale; }

private:
    std::size_t m_items = 0;
    std::size_t m_step = 1;
    std::size_t m_count = 0;
    std::size_t m_first = 0;
    std::size_t m_end = 0;
    double m_zero = 0;
    double m_scale = 1;
};

struct RowLabel {
    enum class Kind { Group, Table, Key, HotKey };
    Kind kind = Kind::Key;
    std::size_t row = 0;
    int y = 0; ///< Of its middle.
    QString text;
};
/// Names the rows between two heights, from the top down: the busiest groups that fit, the hot row, and keys where
/// their prefix changes soonest. A key is cut to the prefix that tells it from its neighbours, in at most `width`
/// characters.
std::vector<RowLabel> labelRows(const HeatGrid &grid, const Bands &rows, int top, int bottom, int width,
                                std::optional<std::size_t> hotRow);

struct TimeLabel {
    double time = 0;
    QString text;
};
/// Round times, at most `most` of them.
std::vector<TimeLabel> labelTimes(const HeatGrid &grid, const Extent &time, int most);
/// "2025-03-04 10:02:11 – 10:02:20"; for an order of arrival, "40–41% of the records".
QString formatPeriod(const HeatGrid &grid, const Extent &time, bool withToday = false);

} // namespace rl
