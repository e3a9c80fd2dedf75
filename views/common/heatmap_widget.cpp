#include "views/common/heatmap_widget.h"

#include "views/common/format.h"
#include "views/common/heatmap_card.h"
#include "views/common/theme.h"

#include <QApplication>
#include <QKeyEvent>
#include <QPainter>

#include <algorithm>
#include <map>

namespace rl {
namespace {

constexpr double keyZoom = 2;
constexpr double wheelZoom = 1.3;
constexpr double wheelNotch = 120;

std::size_t columnAt(const TimeAxis &axis, double time) {
    const double column = (time - static_cast<double>(axis.begin)) / static_cast<double>(axis.step);
    return static_cast<std::size_t>(std::clamp(column, 0.0, static_cast<double>(axis.columns - 1)));
}

Extent spanning(const Extent &one, const Extent &other) {
    return {std::min(one.begin, other.begin), std::max(one.end, other.end)};
}

Extent shifted(const Extent &extent, double by) {
    return {extent.begin + by, extent.end + by};
}

/// Moved no further than it takes to show `wanted`.
Extent revealing(const Extent &shown, const Extent &wanted) {
    if (wanted.length() > shown.length())
        return wanted.begin < shown.end && wanted.end > shown.begin ? shown
                                                                    : shifted(shown, wanted.begin - shown.begin);
    return shifted(shown, std::min(wanted.begin - shown.begin, 0.0) + std::max(wanted.end - shown.end, 0.0));
}

void paintFrame(QPainter &painter, const QRect &rect, const QColor &fill) {
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setBrush(fill);
    painter.setPen(QColor(0, 0, 0, 170));
    painter.drawRoundedRect(QRectF(rect).adjusted(-1.5, -1.5, 1.5, 1.5), 2, 2);
    painter.setBrush(Qt::NoBrush);
    painter.setPen(Qt::white);
    painter.drawRoundedRect(QRectF(rect).adjusted(-0.5, -0.5, 0.5, 0.5), 1, 1);
}

} // namespace

HeatStyle themedHeatStyle() {
    const Colors &colors = Theme::colors();
    return {.background = colors.base,
            .line = colors.line,
            .bar = blend(colors.line, colors.dim, 0.35),
            .dim = colors.dim,
            .text = colors.text,
            .hot = colors.bad,
            .font = Theme::font(11),
            .keyFont = Theme::monoFont(11)};
}

HeatmapWidget::HeatmapWidget(QWidget *parent) : QWidget(parent) {
    setObjectName("heatmap");
    setAccessibleName(tr("Heatmap of load by region and time"));
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void HeatmapWidget::setGrid(std::shared_ptr<const HeatGrid> grid) {
    if (m_grid && grid && m_grid->rows().byServer() != grid->rows().byServer())
        m_cursor = m_anchor = std::nullopt;
    m_grid = std::move(grid);
    if (hasRows())
        changeZoom([this](HeatZoom &zoom) { zoom.follow(m_grid); });
    update();
}

void HeatmapWidget::setNotice(const QString &title, const QString &hint) {
    m_noticeTitle = title;
    m_noticeHint = hint;
    if (!m_cursor)
        setAccessibleDescription(QString(title + '\n' + hint).trimmed());
    update();
}

void HeatmapWidget::chooseEvidence(std::vector<Evidence> evidence) {
    m_evidence = std::move(evidence);
    update();
}

const HeatOutline *HeatmapWidget::chosenOutline() const {
    if (!m_grid)
        return nullptr;
    const auto chosen = std::ranges::find_if(
        m_grid->outlines(), [this](const HeatOutline &outline) { return outline.finding->evidence == m_evidence; });
    return chosen != m_grid->outlines().end() ? &*chosen : HeatPicture::usualChoice(*m_grid);
}

std::optional<HeatPicture> HeatmapWidget::picture() const {
    if (!hasRows())
        return std::nullopt;
    return HeatPicture(*m_grid, m_zoom.view(), themedHeatStyle(), size(), chosenOutline());
}

void HeatmapWidget::changeZoom(const std::function<void(HeatZoom &)> &change) {
    const HeatViewport before = m_zoom.view();
    change(m_zoom);
    if (m_zoom.view() != before) {
        update();
        emit zoomChanged();
    }
}

void HeatmapWidget::zoomBy(double factor) {
    if (!hasRows())
        return;
    const HeatViewport &view = m_zoom.view();
    const HeatViewport about = m_cursor ? extentOf(spotOf(*m_cursor)) : view;
    const auto part = [](const Extent &inner, const Extent &outer) {
        const double spare = outer.length() - inner.length();
        return spare > 0 ? std::clamp((inner.begin - outer.begin) / spare, 0.0, 1.0) : 0.5;
    };
    changeZoom(
        [&](HeatZoom &zoom) { zoom.zoom(factor, part(about.rows, view.rows), factor, part(about.time, view.time)); });
}

void HeatmapWidget::pan(double ofHeight, double ofWidth) {
    const HeatViewport view = m_zoom.view();
    changeZoom([&](HeatZoom &zoom) {
        zoom.show(
            {shifted(view.rows, ofHeight * view.rows.length()), shifted(view.time, ofWidth * view.time.length())});
    });
}

void HeatmapWidget::pointAt(const Bytes &key, Timestamp time) {
    setFocus();
    if (!hasRows())
        return;
    const std::size_t column = columnAt(m_grid->axis(), static_cast<double>(time));
    const std::vector<RowSpan> places = m_grid->rows().of(0, KeyRange{key, keyAfter(key)});
    const auto held = std::ranges::find_if(
        places, [&](RowSpan span) { return m_grid->rows().cellAt(span.first, column).has_value(); });
    if (!places.empty())
        setKeyCursor(Cursor{m_grid->rows().nameOf((held != places.end() ? *held : places.front()).first), time});
}

void HeatmapWidget::setKeyCursor(std::optional<Cursor> cursor) {
    m_cursor = std::move(cursor);
    m_mouse.reset();
    if (!m_cursor)
        m_anchor.reset();
    if (m_cursor && hasRows()) {
        HeatViewport wanted = extentOf(spotOf(*m_cursor));
        if (const auto time = static_cast<double>(m_cursor->time); time < wanted.time.begin || time >= wanted.time.end)
            wanted.time = {time, time + wanted.time.length()};
        const HeatViewport view = m_zoom.view();
        changeZoom([&](HeatZoom &zoom) {
            zoom.show(
                {revealing(view.rows, wanted.rows), zoom.holdsTime() ? revealing(view.time, wanted.time) : view.time});
        });
    }
    setAccessibleDescription(figures().join('\n'));
    update();
}

HeatmapWidget::Cursor HeatmapWidget::cursorAt(std::size_t row, std::size_t column) const {
    return {m_grid->rows().nameOf(row), m_grid->axis().beginOf(column)};
}

HeatmapWidget::Spot HeatmapWidget::spotOf(const Cursor &cursor) const {
    const std::size_t column = columnAt(m_grid->axis(), static_cast<double>(cursor.time));
    const auto row = static_cast<std::uint32_t>(m_grid->rows().find(cursor.row));
    const std::optional<HeatCell> cell = m_grid->rows().cellAt(row, column);
    return {{cell ? m_grid->rows().of(*cell) : RowSpan{row, row + 1}, column, column + 1}, cell};
}

std::optional<HeatmapWidget::Spot> HeatmapWidget::spotAt(QPoint point) const {
    const std::optional<HeatPicture::Patch> patch = hasRows() ? picture()->patchAt(point) : std::nullopt;
    if (!patch)
        return std::nullopt;
    return Spot{*patch, m_grid->hottestIn(patch->rows, patch->first, patch->end)};
}

std::optional<HeatmapWidget::Spot> HeatmapWidget::spot() const {
    if (!hasRows() || (m_drag && m_drag->begun))
        return std::nullopt;
    if (std::optional<Spot> pointed = m_mouse ? spotAt(*m_mouse) : std::nullopt)
        return pointed;
    return m_cursor ? std::optional(spotOf(*m_cursor)) : std::nullopt;
}

HeatViewport HeatmapWidget::extentOf(const Spot &spot) const {
    const TimeAxis &axis = m_grid->axis();
    return {{static_cast<double>(spot.patch.rows.first), static_cast<double>(spot.patch.rows.end)},
            {static_cast<double>(axis.beginOf(spot.patch.first)), static_cast<double>(axis.beginOf(spot.patch.end))}};
}

std::optional<HeatViewport> HeatmapWidget::box() const {
    std::optional<Spot> from;
    std::optional<Spot> to;
    if (hasRows() && m_drag && m_drag->begun && m_drag->kind == Drag::Kind::Box) {
        const HeatPicture drawn = *picture();
        const QRect cells = drawn.plot() & drawn.rectOf(HeatViewport::whole(*m_grid));
        const auto inside = [&](QPoint point) {
            return spotAt({std::max(std::min(point.x(), cells.right()), cells.left()),
                           std::max(std::min(point.y(), cells.bottom()), cells.top())});
        };
        from = inside(m_drag->from);
        to = inside(m_drag->last);
    } else if (hasRows() && m_anchor && m_cursor) {
        from = spotOf(*m_anchor);
        to = spotOf(*m_cursor);
    }
    if (!from || !to)
        return std::nullopt;
    return HeatViewport{spanning(extentOf(*from).rows, extentOf(*to).rows),
                        spanning(extentOf(*from).time, extentOf(*to).time)};
}

QStringList HeatmapWidget::figures() const {
    if (const std::optional<HeatViewport> drawn = box())
        return HeatCard::ofBox(*m_grid, *drawn, m_drag ? tr("Let go to zoom in") : tr("Enter zooms in")).lines();
    const std::optional<Spot> at = spot();
    return at ? HeatCard::of(*m_grid, at->patch, at->cell).lines() : QStringList();
}

HeatmapWidget::Cursor HeatmapWidget::hottest() const {
    const HeatViewport &view = m_zoom.view();
    const RowSpan rows{static_cast<std::uint32_t>(view.rows.begin),
                       static_cast<std::uint32_t>(
                           std::min<double>(std::ceil(view.rows.end), static_cast<double>(m_grid->rows().size())))};
    const std::size_t last = columnAt(m_grid->axis(), view.time.end - 1);
    const std::optional<HeatCell> cell = m_grid->hottestIn(rows, columnAt(m_grid->axis(), view.time.begin), last + 1);
    return cell ? cursorAt(m_grid->rows().of(*cell).first, cell->column) : cursorAt(rows.first, last);
}

void HeatmapWidget::moveCursor(std::ptrdiff_t columns, std::ptrdiff_t regions, bool selecting) {
    Cursor cursor = m_cursor ? *m_cursor : hottest();
    m_anchor = selecting ? std::optional(m_anchor.value_or(cursor)) : std::nullopt;
    const Spot from = spotOf(cursor);
    const TimeAxis &axis = m_grid->axis();
    // A held map is panned on, past the columns that have been read.
    const std::ptrdiff_t beyond = m_zoom.holdsTime() && std::abs(columns) == 1 ? 1 : 0;
    cursor.time = axis.begin + axis.step * std::clamp(static_cast<std::ptrdiff_t>(from.patch.first) + columns, -beyond,
                                                      static_cast<std::ptrdiff_t>(axis.columns) - 1 + beyond);
    if (regions != 0) {
        const std::ptrdiff_t row = regions + (regions < 0 ? from.patch.rows.first : from.patch.rows.end - 1);
        cursor.row = m_grid->rows().nameOf(
            std::min(static_cast<std::size_t>(std::max<std::ptrdiff_t>(row, 0)), m_grid->rows().size() - 1));
    }
    setKeyCursor(cursor);
}

bool HeatmapWidget::moveByKey(const QKeyEvent &event) {
    constexpr double panned = 0.25;
    const auto width = static_cast<std::ptrdiff_t>(m_grid->axis().columns);
    const auto page = std::max<std::ptrdiff_t>(static_cast<std::ptrdiff_t>(m_zoom.view().rows.length() / 10), 5);
    const std::map<int, std::pair<std::ptrdiff_t, std::ptrdiff_t>> steps{
        {Qt::Key_Left, {-1, 0}},      {Qt::Key_Right, {1, 0}},      {Qt::Key_Up, {0, -1}},
        {Qt::Key_Down, {0, 1}},       {Qt::Key_Home, {-width, 0}},  {Qt::Key_End, {width, 0}},
        {Qt::Key_PageUp, {0, -page}}, {Qt::Key_PageDown, {0, page}}};
    const auto step = steps.find(event.key());
    if (step == steps.end())
        return false;
    const auto [columns, regions] = step->second;
    if (!event.modifiers().testFlag(Qt::ControlModifier)) {
        moveCursor(columns, regions, event.modifiers().testFlag(Qt::ShiftModifier));
    } else if (std::abs(columns + regions) == 1) {
        setKeyCursor(std::nullopt);
        pan(panned * static_cast<double>(regions), panned * static_cast<double>(columns));
    } else {
        return false;
    }
    return true;
}

void HeatmapWidget::keyPressEvent(QKeyEvent *event) {
    if (!hasRows() || event->modifiers().testFlag(Qt::AltModifier))
        return QWidget::keyPressEvent(event);
    if (moveByKey(*event))
        return;
    if (event->modifiers().testFlag(Qt::ControlModifier))
        return QWidget::keyPressEvent(event);
    switch (event->key()) {
    case Qt::Key_H:
        m_anchor.reset();
        return setKeyCursor(hottest());
    case Qt::Key_Plus:
    case Qt::Key_Equal:
        return zoomBy(keyZoom);
    case Qt::Key_Minus:
        return zoomBy(1 / keyZoom);
    case Qt::Key_0:
        return changeZoom(&HeatZoom::reset);
    case Qt::Key_Backspace:
        return changeZoom(&HeatZoom::back);
    case Qt::Key_B:
        if (const std::optional<Spot> at = spot(); at && at->cell)
            emit browseWanted(*at->cell);
        return;
    case Qt::Key_Return:
    case Qt::Key_Enter:
        if (const std::optional<HeatViewport> drawn = box()) {
            m_anchor.reset();
            return changeZoom([&](HeatZoom &zoom) { zoom.enter(*drawn); });
        }
        return choose(spot(), std::nullopt);
    case Qt::Key_Escape:
        if (!m_cursor && !m_drag)
            return QWidget::keyPressEvent(event);
        m_drag.reset();
        return setKeyCursor(std::nullopt);
    default:
        return QWidget::keyPressEvent(event);
    }
}

void HeatmapWidget::choose(const std::optional<Spot> &spot, std::optional<QPoint> point) {
    m_anchor.reset();
    if (!spot || !spot->cell)
        return setKeyCursor(std::nullopt);
    const HeatCell cell = *spot->cell;
    m_cursor = cursorAt(m_grid->rows().of(cell).first, cell.column);
    m_mouse.reset();
    setAccessibleDescription(figures().join('\n'));
    update();
    const HeatPicture drawn = *picture();
    emit cellChosen(cell, mapToGlobal(point.value_or((drawn.rectOf(cell) & drawn.plot()).center())));
}

void HeatmapWidget::focusInEvent(QFocusEvent *event) {
    if (hasRows() && (event->reason() == Qt::TabFocusReason || event->reason() == Qt::BacktabFocusReason))
        setKeyCursor(hottest());
}

void HeatmapWidget::focusOutEvent(QFocusEvent *event) {
    if (event->reason() != Qt::ActiveWindowFocusReason && event->reason() != Qt::PopupFocusReason)
        setKeyCursor(std::nullopt);
}

void HeatmapWidget::mousePressEvent(QMouseEvent *event) {
    if (!hasRows() || (event->button() != Qt::LeftButton && event->button() != Qt::MiddleButton))
        return;
    const QPoint point = event->position().toPoint();
    const QRect plot = picture()->plot();
    const bool pans = event->button() == Qt::MiddleButton || event->modifiers().testFlag(Qt::ShiftModifier);
    const bool besideMap = point.x() < plot.left() || point.x() > plot.right();
    m_drag = {plot.contains(point) ? (pans ? Drag::Kind::Pan : Drag::Kind::Box)
                                   : (besideMap ? Drag::Kind::PanRows : Drag::Kind::PanTime),
              point, point};
}

void HeatmapWidget::mouseMoveEvent(QMouseEvent *event) {
    const QPoint point = event->position().toPoint();
    m_mouse = point;
    update();
    if (!hasRows())
        return;
    const QRect plot = picture()->plot();
    if (!m_drag)
        return setCursor(plot.contains(point) ? Qt::CrossCursor : Qt::OpenHandCursor);
    m_drag->begun = m_drag->begun || (point - m_drag->from).manhattanLength() >= QApplication::startDragDistance();
    if (!m_drag->begun)
        return;
    const QPointF back = std::exchange(m_drag->last, point) - point;
    if (m_drag->kind == Drag::Kind::Box)
        return;
    setCursor(Qt::ClosedHandCursor);
    // An unsteady hand does not stop a live map.
    const bool sideways =
        m_zoom.holdsTime() || std::abs(point.x() - m_drag->from.x()) > 2 * QApplication::startDragDistance();
    const double left = m_zoom.holdsTime() ? back.x() : m_drag->from.x() - point.x();
    pan(m_drag->kind == Drag::Kind::PanTime ? 0 : back.y() / plot.height(),
        m_drag->kind == Drag::Kind::PanRows || !sideways ? 0 : left / plot.width());
}

void HeatmapWidget::mouseReleaseEvent(QMouseEvent *event) {
    const std::optional<HeatViewport> drawn = box();
    const std::optional<Drag> drag = std::exchange(m_drag, std::nullopt);
    if (!drag)
        return;
    unsetCursor();
    update();
    if (!drag->begun && event->button() == Qt::LeftButton) {
        choose(spotAt(drag->from), drag->from);
    } else if (drawn && drag->kind == Drag::Kind::Box) {
        m_cursor = m_anchor = std::nullopt;
        changeZoom([&](HeatZoom &zoom) { zoom.enter(*drawn); });
    }
}

void HeatmapWidget::contextMenuEvent(QContextMenuEvent *event) {
    if (event->reason() == QContextMenuEvent::Mouse)
        choose(spotAt(event->pos()), event->pos());
    else
        choose(spot(), std::nullopt);
}

void HeatmapWidget::wheelEvent(QWheelEvent *event) {
    if (!hasRows())
        return event->ignore();
    const QRectF plot = picture()->plot();
    const QPointF point = event->position();
    const QPoint turn = event->angleDelta();
    if (std::abs(turn.x()) > std::abs(turn.y()))
        return pan(0, -turn.x() / wheelNotch / 10);
    const bool besideMap = point.x() < plot.left() || point.x() > plot.right();
    const bool rowsAlone = besideMap || event->modifiers().testFlag(Qt::ControlModifier);
    const bool timeAlone = !rowsAlone && (!plot.contains(point) || event->modifiers().testFlag(Qt::ShiftModifier));
    const double factor = std::pow(wheelZoom, turn.y() / wheelNotch);
    changeZoom([&](HeatZoom &zoom) {
        zoom.zoom(timeAlone ? 1 : factor, std::clamp((point.y() - plot.top()) / plot.height(), 0.0, 1.0),
                  rowsAlone ? 1 : factor, std::clamp((point.x() - plot.left()) / plot.width(), 0.0, 1.0));
    });
}

void HeatmapWidget::leaveEvent(QEvent *) {
    m_mouse.reset();
    update();
}

void HeatmapWidget::paintEvent(QPaintEvent *) {
    QPainter painter(this);
    const std::optional<HeatPicture> drawn = picture();
    if (drawn)
        drawn->paint(painter);
    if (!m_noticeTitle.isEmpty())
        paintHeatNotice(painter, drawn ? drawn->plot() : rect(), m_noticeTitle, m_noticeHint, drawn.has_value());

    if (const std::optional<HeatViewport> selected = box()) {
        const QRect frame = drawn->rectOf(*selected) & drawn->plot();
        paintFrame(painter, frame, QColor(255, 255, 255, 45));
        HeatCard::ofBox(*m_grid, *selected, m_drag ? tr("Let go to zoom in") : tr("Enter zooms in"))
            .paint(painter, frame, frame.top(), rect());
    } else if (const std::optional<Spot> at = spot()) {
        const QRect frame = (at->cell ? drawn->rectOf(*at->cell) : drawn->rectOf(extentOf(*at))) & drawn->plot();
        if (frame.isEmpty())
            return;
        paintFrame(painter, frame, Qt::transparent);
        // A menu of the cell takes the card's place.
        if (!QApplication::activePopupWidget())
            HeatCard::of(*m_grid, at->patch, at->cell)
                .paint(painter, frame, m_mouse && frame.contains(*m_mouse) ? m_mouse->y() : frame.center().y(), rect());
    }
}

HeatLegend::HeatLegend(QWidget *parent) : QWidget(parent) {
    setObjectName("heatLegend");
    setAccessibleName(tr("Colour scale"));
    setToolTip(plainToolTip(tr("What one region has or gets. The scale leaves room above an even load, so only a "
                               "hotspot gets the brightest colours.")));
    setFixedSize(250, grid::control);
    setScale({});
}

void HeatLegend::setScale(const HeatScale &scale) {
    m_scale = scale;
    setAccessibleDescription(tr("From %1 to %2").arg(scale.label(scale.bottom), scale.labelWithUnit(scale.top)));
    update();
}

void HeatLegend::paintEvent(QPaintEvent *) {
    QPainter painter(this);
    paintHeatLegend(painter, rect(), m_scale, themedHeatStyle());
}

} // namespace rl
