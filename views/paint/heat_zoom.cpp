#include "views/paint/heat_zoom.h"

#include <algorithm>

namespace rl {

void HeatZoom::follow(std::shared_ptr<const HeatGrid> grid) {
    if (m_grid && m_grid->rows().byServer() != grid->rows().byServer()) {
        m_place.top = m_place.bottom = std::nullopt;
        m_trail.clear();
    }
    m_grid = std::move(grid);
    const HeatViewport whole = HeatViewport::whole(*m_grid);
    m_whole = {whole.rows, m_place.time && m_limits ? m_whole.time : whole.time};
    restore(m_place);
    if (!holdsTime())
        m_place.time.reset();
}

void HeatZoom::setTimeLimits(Extent limits, double shortest) {
    m_limits = limits;
    m_shortest = shortest;
}

void HeatZoom::restore(const Place &place) {
    const auto rowOf = [&](const std::optional<Edge> &edge, double otherwise) {
        return edge ? static_cast<double>(m_grid->rows().find(edge->row)) + edge->within : otherwise;
    };
    clamp({{rowOf(place.top, 0), rowOf(place.bottom, m_whole.rows.end)}, place.time.value_or(m_whole.time)});
}

void HeatZoom::clamp(const HeatViewport &view) {
    constexpr double fewestColumns = 4;
    const Extent &home = m_whole.time;
    const double shortest = m_limits ? m_shortest : fewestColumns * static_cast<double>(m_grid->axis().step);
    const Extent limits =
        m_limits ? Extent{std::min(m_limits->begin, home.begin), std::max(m_limits->end, home.end)} : home;
    m_view.rows =
        view.rows.resized(std::max(view.rows.length(), 1.0), view.rows.length() > 0 ? 0.5 : 0).within(m_whole.rows);
    m_view.time =
        view.time.resized(std::min(std::max(view.time.length(), shortest), home.length()), 0.5).within(limits);
    if (std::abs(m_view.time.begin - home.begin) + std::abs(m_view.time.end - home.end) < home.length() / 200)
        m_view.time = home;
    if (m_view.rows.length() > m_whole.rows.length() - 1e-6)
        m_view.rows = m_whole.rows;
}

void HeatZoom::show(const HeatViewport &view) {
    if (!m_grid)
        return;
    const Extent rows = m_view.rows;
    clamp(view);
    const auto edgeAt = [&](double row) -> std::optional<Edge> {
        if (row <= 0 || row >= m_whole.rows.end)
            return std::nullopt;
        return Edge{m_grid->rows().nameOf(static_cast<std::size_t>(row)), row - std::floor(row)};
    };
    if (m_view.rows != rows || !holdsRows())
        m_place = {edgeAt(m_view.rows.begin), edgeAt(m_view.rows.end)};
    m_place.time = holdsTime() ? std::optional(m_view.time) : std::nullopt;
}

void HeatZoom::zoom(double rowFactor, double rowPart, double timeFactor, double timePart) {
    if (!m_grid)
        return;
    // At a limit, the clamped lengths keep the view from drifting towards the point.
    const HeatViewport from = m_view;
    clamp({from.rows.resized(from.rows.length() / rowFactor, rowPart),
           from.time.resized(from.time.length() / timeFactor, timePart)});
    HeatViewport to{from.rows.resized(m_view.rows.length(), rowPart),
                    from.time.resized(m_view.time.length(), timePart)};
    m_view = from;
    // Zooming out leads back to where it began.
    if (timeFactor < 1 && to.time.begin < m_whole.time.end && to.time.end > m_whole.time.begin)
        to.time = to.time.within(m_whole.time);
    show(to);
}

void HeatZoom::enter(const HeatViewport &view) {
    m_trail.push_back(m_place);
    show(view);
}

void HeatZoom::back() {
    if (m_trail.empty())
        return reset();
    m_place = m_trail.back();
    m_trail.pop_back();
    restore(m_place);
}

void HeatZoom::reset() {
    m_trail.clear();
    show(m_whole);
}

void HeatZoom::releaseTime() {
    m_trail.clear();
    show({m_view.rows, m_whole.time});
}

} // namespace rl
