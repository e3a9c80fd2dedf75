#pragma once

#include "views/paint/heat_axes.h"

namespace rl {

/// Which part of a map is shown, while its grid is replaced again and again. Zoomed rows keep to their keys. The time
/// follows the grid's, until it is zoomed or panned: then it is held.
class HeatZoom {
public:
    /// Takes a grid that has rows.
    void follow(std::shared_ptr<const HeatGrid> grid);
    /// For a map whose owner can read other times: how far it may be panned, and zoomed in.
    void setTimeLimits(Extent limits, double shortest);

    const HeatViewport &view() const { return m_view; }
    bool holdsTime() const { return m_view.time != m_whole.time; }
    bool holdsRows() const { return m_view.rows != m_whole.rows; }

    /// As far as the limits allow.
    void show(const HeatViewport &view);
    /// A factor over 1 zooms in. The point at these parts of the height and width stays in place.
    void zoom(double rowFactor, double rowPart, double timeFactor, double timePart);
    /// The same as show(), but back() returns from it.
    void enter(const HeatViewport &view);
    void back();
    void reset();
    void releaseTime();

private:
    struct Edge {
        HeatRows::Name row;
        double within = 0;
    };
    struct Place {
        std::optional<Edge> top; ///< None at the map's edge.
        std::optional<Edge> bottom;
        std::optional<Extent> time;
    };

    void restore(const Place &place);
    void clamp(const HeatViewport &view);

    std::shared_ptr<const HeatGrid> m_grid;
    HeatViewport m_whole;
    HeatViewport m_view;
    Place m_place;
    std::vector<Place> m_trail;
    std::optional<Extent> m_limits;
    double m_shortest = 0;
};

} // namespace rl
