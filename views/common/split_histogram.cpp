#include "views/common/split_histogram.h"

#include "engine/model/connection.h"
#include "views/common/format.h"
#include "views/common/split_strip.h"
#include "views/common/theme.h"

#include <QContextMenuEvent>
#include <QHelpEvent>
#include <QKeyEvent>
#include <QMenu>
#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>
#include <QWheelEvent>

#include <algorithm>
#include <cmath>

namespace rl {
namespace {

constexpr double sideRoom = 6; ///< For the pins at both ends.
constexpr double pinWidth = 9;
constexpr double pinHeight = 12;
constexpr double plotTop = 18;
constexpr double plotHeight = 52;
constexpr double labelTop = plotTop + plotHeight + 4;
constexpr double labelHeight = 16;
constexpr double overviewTop = labelTop + labelHeight + 3;
constexpr double overviewHeight = 6;
constexpr double barPitch = 7;
constexpr double reach = 6;
constexpr double narrowestSpan = 1e-7;

/// Regions that take this many times an even share are drawn as uneven, and as hot.
constexpr double unevenRatio = 1.6;
constexpr double hotRatio = 4;

QColor regionColor(const SampledSplits &splits, int region) {
    const Colors &colors = Theme::colors();
    const double share = splits.share(region);
    // Of a handful of keys, any count is chance.
    const double doubt = 3 * std::sqrt(share / static_cast<double>(splits.sample()->keys().size()));
    const double ratio = (share - doubt) * splits.regions();
    return ratio >= hotRatio ? colors.bad : ratio >= unevenRatio ? colors.warn : colors.accent;
}

void paintPin(QPainter &painter, double x, const QColor &color, bool head) {
    x = std::floor(x) + 0.5;
    painter.setPen(QPen(color, 1));
    painter.drawLine(QPointF(x, head ? pinHeight : plotTop - 4), QPointF(x, labelTop - 2));
    painter.setPen(Qt::NoPen);
    painter.setBrush(color);
    if (head)
        painter.drawRoundedRect(QRectF(x - pinWidth / 2, 2, pinWidth, pinHeight), 3, 3);
}

} // namespace

SampledSplits::SampledSplits(std::shared_ptr<const keys::KeyHistogram> sample, std::vector<Bytes> keys)
    : m_sample(std::move(sample)), m_keys(m_sample ? std::move(keys) : std::vector<Bytes>()) {
    for (const Bytes &key : m_keys) {
        m_positions.push_back(m_sample->position(key));
        m_ranks.push_back(rankOf(key));
    }
}

std::size_t SampledSplits::rankOf(const Bytes &key) const {
    return static_cast<std::size_t>(std::ranges::lower_bound(m_sample->keys(), key) - m_sample->keys().begin());
}

double SampledSplits::share(int region) const {
    const std::size_t all = m_sample ? m_sample->keys().size() : 0;
    const std::size_t before = region == 0 ? 0 : m_ranks[region - 1];
    const std::size_t upTo = region == regions() - 1 ? all : m_ranks[region];
    return all == 0 ? 0 : static_cast<double>(upTo - before) / static_cast<double>(all);
}

double SampledSplits::busiestShare() const {
    double most = 0;
    for (int region = 0; region < regions(); ++region)
        most = std::max(most, share(region));
    return most;
}

int SampledSplits::emptyRegions() const {
    int empty = 0;
    for (int region = 0; region < regions(); ++region)
        empty += share(region) == 0 ? 1 : 0;
    return empty;
}

std::optional<int> SampledSplits::insert(Bytes key) {
    const auto index = std::ranges::lower_bound(m_keys, key) - m_keys.begin();
    if (key.empty() || (index < std::ssize(m_keys) && m_keys[index] == key))
        return std::nullopt;
    m_positions.insert(m_positions.begin() + index, m_sample->position(key));
    m_ranks.insert(m_ranks.begin() + index, rankOf(key));
    m_keys.insert(m_keys.begin() + index, std::move(key));
    return static_cast<int>(index);
}

void SampledSplits::erase(int boundary) {
    m_keys.erase(m_keys.begin() + boundary);
    m_positions.erase(m_positions.begin() + boundary);
    m_ranks.erase(m_ranks.begin() + boundary);
}

SplitHistogram::SplitHistogram(QWidget *parent) : QWidget(parent) {
    setFixedHeight(static_cast<int>(overviewTop + overviewHeight + 1));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setAccessibleDescription(tr("Left and Right choose a boundary, and with Shift move it. Insert adds one and Delete "
                                "removes it. Plus and minus zoom."));
}

void SplitHistogram::setContent(std::shared_ptr<const keys::KeyHistogram> sample, const std::vector<Bytes> &keys) {
    if (m_grip == Grip::Boundary && sample) {
        // The sample is swapped beneath the drag.
        m_splits = SampledSplits(std::move(sample), m_splits.keys());
        return update();
    }
    m_grip = Grip::None;
    const auto &before = m_splits.sample();
    const bool sameSample = sample == before || (sample && before && sample->keys() == before->keys());
    if (sameSample && keys == m_splits.keys())
        return;
    if (!sameSample || std::abs(std::ssize(keys) - std::ssize(m_splits.keys())) > 1)
        m_viewChosen = false;
    if (keys.size() != m_splits.keys().size())
        m_current = -1;
    m_splits = SampledSplits(std::move(sample), keys);
    m_current = std::min(m_current, m_splits.regions() - 2);
    m_unreachable.clear();
    if (!m_viewChosen)
        frame();
    update();
    emit moved();
}

void SplitHistogram::setUnreachable(std::vector<int> regions) {
    m_unreachable = m_grip == Grip::Boundary ? std::vector<int>() : std::move(regions);
    update();
}

/// Shows everything, unless the boundaries divide the sample well and are too many to take hold of.
void SplitHistogram::frame() {
    constexpr int crowded = 64;
    constexpr int handy = 12;
    const bool close = m_splits.regions() > crowded && m_splits.positions()[handy - 1] > 0 &&
                       m_splits.busiestShare() * m_splits.regions() < hotRatio;
    setView(0, close ? (m_splits.positions()[handy - 2] + 9 * m_splits.positions()[handy - 1]) / 10 : 1);
}

void SplitHistogram::setView(double from, double span) {
    m_span = std::clamp(span, narrowestSpan, 1.0);
    m_from = std::clamp(from, 0.0, 1 - m_span);
    update();
    emit zoomed();
}

void SplitHistogram::zoomAround(double position, double factor) {
    m_viewChosen = true;
    const double span = std::clamp(m_span / factor, narrowestSpan, 1.0);
    setView(position - (position - m_from) * span / m_span, span);
}

void SplitHistogram::zoom(double factor) {
    const double middle = m_from + m_span / 2;
    const double current = m_current < 0 ? middle : m_splits.positions()[m_current];
    zoomAround(std::abs(current - middle) <= m_span / 2 ? current : middle, factor);
}

QRectF SplitHistogram::plot() const {
    return {sideRoom, plotTop, std::max(width() - 2 * sideRoom, 1.0), plotHeight};
}

double SplitHistogram::xOf(double position) const {
    return plot().left() + (position - m_from) / m_span * plot().width();
}

double SplitHistogram::positionAt(double x) const {
    return m_from + std::clamp((x - plot().left()) / plot().width(), 0.0, 1.0) * m_span;
}

int SplitHistogram::regionAt(double position) const {
    return static_cast<int>(std::ranges::upper_bound(m_splits.positions(), position) - m_splits.positions().begin());
}

int SplitHistogram::boundaryNear(double x) const {
    const auto distance = [&](int boundary) { return std::abs(xOf(m_splits.positions()[boundary]) - x); };
    // Of those that lie together at the right end, the first is the one that bounds keys.
    const int after = regionAt(std::min(positionAt(x), std::nextafter(1.0, 0.0)));
    int nearest = -1;
    for (const int boundary : {m_current, after - 1, after}) {
        if (boundary >= 0 && boundary < m_splits.regions() - 1 && distance(boundary) <= reach &&
            (nearest < 0 || distance(boundary) < distance(nearest)))
            nearest = boundary;
    }
    return nearest;
}

Bytes SplitHistogram::keyAt(double x) const {
    return m_splits.sample()->keyAt(positionAt(x), 2 * m_span / plot().width());
}

QString SplitHistogram::describe(int region) const {
    const std::vector<Bytes> &keys = m_splits.keys();
    const QString text = tr("Region %1: %2 of the sample\nFrom %3\nUp to %4")
                             .arg(formatCount(region + 1), formatPercent(m_splits.share(region)),
                                  region == 0 ? tr("the first row") : shortKey(keys[region - 1]),
                                  region == std::ssize(keys) ? tr("the last row") : shortKey(keys[region]));
    return std::ranges::binary_search(m_unreachable, region) ? text + '\n' + tr("No key can reach it") : text;
}

void SplitHistogram::choose(int boundary) {
    m_current = std::clamp(boundary, std::min(0, m_splits.regions() - 2), m_splits.regions() - 2);
    if (m_current >= 0) {
        if (const double position = m_splits.positions()[m_current]; position < m_from || position > m_from + m_span)
            setView(position - m_span / 2, m_span);
    }
    update();
}

void SplitHistogram::showRegion(int region) {
    if (region >= 0 && !hasFocus())
        choose(region);
}

bool SplitHistogram::moveCurrent(Bytes key) {
    if (key.empty() || std::ranges::binary_search(m_splits.keys(), key))
        return false;
    m_splits.erase(m_current);
    m_current = *m_splits.insert(std::move(key));
    m_viewChosen = true;
    m_unreachable.clear();
    update();
    emit moved();
    return true;
}

void SplitHistogram::nudge(int direction) {
    const double step = direction * barPitch * m_span / plot().width();
    const Bytes before = m_splits.keys()[m_current];
    // Where keys are sparse, the next one that differs lies further off.
    for (double position = m_splits.positions()[m_current] + step; position > 0 && position < 1;
         position += position - m_splits.positions()[m_current]) {
        Bytes key = m_splits.sample()->keyAt(position, std::abs(step) / 3);
        if ((direction > 0 ? key > before : key < before) && moveCurrent(std::move(key))) {
            choose(m_current);
            return emit edited();
        }
    }
}

void SplitHistogram::add(Bytes key) {
    const auto added =
        m_splits.regions() < static_cast<int>(maxRegions) ? m_splits.insert(std::move(key)) : std::nullopt;
    if (!added)
        return;
    m_viewChosen = true;
    m_unreachable.clear();
    choose(*added);
    emit moved();
    emit edited();
}

/// Halves the region after the current boundary, or else the busiest one.
void SplitHistogram::addBesideCurrent() {
    int region = m_current + 1;
    if (m_current < 0 || m_splits.share(region) == 0) {
        for (int other = 0; other < m_splits.regions(); ++other)
            region = m_splits.share(other) > m_splits.share(region) ? other : region;
    }
    const std::vector<Bytes> &sample = m_splits.sample()->keys();
    const auto first = region == 0 ? sample.begin() : std::ranges::lower_bound(sample, m_splits.keys()[region - 1]);
    const auto last =
        region == m_splits.regions() - 1 ? sample.end() : std::ranges::lower_bound(sample, m_splits.keys()[region]);
    if (last - first < 2)
        return;
    const auto middle = m_splits.sample()->position(first[(last - first) / 2]);
    const double width = m_splits.sample()->position(*(last - 1)) - m_splits.sample()->position(*first);
    add(m_splits.sample()->keyAt(middle, width / 50));
}

void SplitHistogram::removeCurrent() {
    m_splits.erase(m_current);
    m_viewChosen = true;
    m_unreachable.clear();
    choose(m_current);
    emit moved();
    emit edited();
}

bool SplitHistogram::event(QEvent *event) {
    if (event->type() == QEvent::ToolTip && m_splits.sample()) {
        const auto *help = static_cast<QHelpEvent *>(event);
        QToolTip::showText(help->globalPos(), plainToolTip(describe(regionAt(positionAt(help->x())))), this);
        return true;
    }
    // Without a sample there is nothing to point at.
    if (!m_splits.sample() && event->isInputEvent()) {
        event->ignore();
        return false;
    }
    return QWidget::event(event);
}

void SplitHistogram::mousePressEvent(QMouseEvent *event) {
    if (event->button() != Qt::LeftButton)
        return;
    m_gripX = event->position().x();
    m_dragged = false;
    if (isZoomed() && event->position().y() >= overviewTop - 3) {
        m_grip = Grip::Overview;
        return mouseMoveEvent(event);
    }
    m_current = boundaryNear(m_gripX);
    m_grip = m_current < 0 ? Grip::Axis : Grip::Boundary;
    if (m_current >= 0)
        m_gripKey = m_splits.keys()[m_current];
    update();
}

void SplitHistogram::mouseMoveEvent(QMouseEvent *event) {
    const double x = event->position().x();
    // A hand that shakes during a click moves nothing.
    m_dragged = m_dragged || std::abs(x - m_gripX) > 2;
    if (m_grip == Grip::None) {
        const bool onPin = event->position().y() < overviewTop - 3 && boundaryNear(x) >= 0;
        setCursor(onPin ? Qt::SplitHCursor : isZoomed() ? Qt::OpenHandCursor : Qt::ArrowCursor);
    } else if (m_grip == Grip::Overview) {
        m_viewChosen = true;
        setView((x - plot().left()) / plot().width() - m_span / 2, m_span);
    } else if (m_dragged && m_grip == Grip::Boundary) {
        moveCurrent(keyAt(x));
    } else if (m_dragged) {
        m_viewChosen = true;
        setView(m_from - (x - std::exchange(m_gripX, x)) / plot().width() * m_span, m_span);
    }
}

void SplitHistogram::mouseReleaseEvent(QMouseEvent *event) {
    if (event->button() != Qt::LeftButton)
        return;
    const Grip grip = std::exchange(m_grip, Grip::None);
    if (grip == Grip::Boundary && m_splits.keys()[m_current] != m_gripKey)
        emit edited();
    else if (grip == Grip::Axis && !m_dragged)
        emit regionClicked(regionAt(positionAt(event->position().x())));
}

void SplitHistogram::mouseDoubleClickEvent(QMouseEvent *event) {
    if (event->button() != Qt::LeftButton || event->position().y() >= overviewTop - 3)
        return;
    m_current = boundaryNear(event->position().x());
    if (m_current < 0)
        add(keyAt(event->position().x()));
    else
        removeCurrent();
}

void SplitHistogram::contextMenuEvent(QContextMenuEvent *event) {
    if (event->reason() == QContextMenuEvent::Mouse)
        m_current = boundaryNear(event->x());
    auto *menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const auto offer = [&](const char *name, const QString &text, bool enabled, std::function<void()> act) {
        QAction *action = menu->addAction(text, this, std::move(act));
        action->setObjectName(name);
        action->setEnabled(enabled);
    };
    offer("addBoundary", tr("Add a boundary here"), m_current < 0, [this, key = keyAt(event->x())] {
        if (m_splits.sample())
            add(key);
    });
    offer("removeBoundary", tr("Remove this boundary"), m_current >= 0, [this] {
        if (m_current >= 0)
            removeCurrent();
    });
    offer("showAllKeys", tr("Show all keys"), isZoomed(), [this] { zoom(narrowestSpan); });
    menu->popup(event->globalPos());
    update();
}

void SplitHistogram::wheelEvent(QWheelEvent *event) {
    constexpr double notch = 120;
    if (event->angleDelta().x() != 0)
        setView(m_from - event->angleDelta().x() / notch * m_span / 10, m_span);
    else
        zoomAround(positionAt(event->position().x()), std::pow(1.5, event->angleDelta().y() / notch));
}

void SplitHistogram::keyPressEvent(QKeyEvent *event) {
    const int key = event->key();
    const int direction = key == Qt::Key_Left ? -1 : key == Qt::Key_Right ? 1 : 0;
    if (m_grip == Grip::Boundary) {
        if (key == Qt::Key_Escape) {
            moveCurrent(m_gripKey);
            m_grip = Grip::None;
        }
    } else if (direction != 0 && m_current >= 0 && event->modifiers().testFlag(Qt::ShiftModifier)) {
        nudge(direction);
    } else if (direction != 0) {
        choose(m_current < 0 ? regionAt(m_from) : m_current + direction);
    } else if (key == Qt::Key_Home || key == Qt::Key_End) {
        choose(key == Qt::Key_Home ? 0 : m_splits.regions());
    } else if (key == Qt::Key_Insert) {
        addBesideCurrent();
    } else if ((key == Qt::Key_Delete || key == Qt::Key_Backspace) && m_current >= 0) {
        removeCurrent();
    } else if (key == Qt::Key_Plus || key == Qt::Key_Equal || key == Qt::Key_Minus) {
        zoom(key == Qt::Key_Minus ? 0.5 : 2);
    } else {
        QWidget::keyPressEvent(event);
    }
}

void SplitHistogram::paintEvent(QPaintEvent *) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    if (!m_splits.sample() || m_splits.sample()->keys().empty()) {
        painter.setPen(QPen(Theme::colors().line, 1, Qt::DashLine));
        painter.drawRoundedRect(plot().adjusted(0.5, 0.5, -0.5, -0.5), 3, 3);
        painter.setPen(Theme::colors().dim);
        return painter.drawText(plot(), Qt::AlignCenter, tr("Where the keys lie appears here."));
    }
    paintBars(painter);
    paintShares(painter);
    paintPins(painter);
    if (m_current >= 0)
        paintCurrent(painter);
    if (isZoomed())
        paintOverview(painter);
}

void SplitHistogram::paintBars(QPainter &painter) const {
    const Colors &colors = Theme::colors();
    const QRectF area = plot();
    const auto count = static_cast<std::size_t>(std::max(area.width() / barPitch, 1.0));
    const double pitch = area.width() / static_cast<double>(count);
    const std::vector<double> bars = m_splits.sample()->bars(m_from, m_from + m_span, count);
    const double highest = std::ranges::max(bars);
    for (std::size_t bar = 0; bar < count; ++bar) {
        if (bars[bar] == 0)
            continue;
        const double left = area.left() + pitch * static_cast<double>(bar);
        const double height = std::max(2.0, std::round(bars[bar] / highest * area.height()));
        const QColor color = regionColor(m_splits, regionAt(positionAt(left + pitch / 2)));
        painter.fillRect(
            QRectF(std::round(left), area.bottom() - height, std::round(left + pitch) - std::round(left) - 1, height),
            blend(colors.base, color, color == colors.accent ? 0.34 : 0.55));
    }
    const bool focused = hasFocus() && window()->testAttribute(Qt::WA_KeyboardFocusChange);
    painter.fillRect(QRectF(area.left(), area.bottom(), area.width(), 1), focused ? colors.accent : colors.line);
}

void SplitHistogram::paintShares(QPainter &painter) const {
    const std::vector<double> &positions = m_splits.positions();
    painter.setFont(Theme::font(11));
    for (double x = plot().left(); x < plot().right();) {
        const int region = regionAt(positionAt(x + 0.5));
        const double left = region == 0 ? plot().left() : std::max(plot().left(), xOf(positions[region - 1]));
        const double right =
            region == m_splits.regions() - 1 ? plot().right() : std::min(plot().right(), xOf(positions[region]));
        x = std::max(x + 1, right);
        if (right - left < 2 * grid::inset)
            continue;
        const bool unreachable = std::ranges::binary_search(m_unreachable, region);
        const QString text = formatPercent(m_splits.share(region));
        if (painter.fontMetrics().horizontalAdvance(text) + pinWidth + 2 > right - left)
            continue;
        const QColor color = unreachable ? Theme::colors().warn : regionColor(m_splits, region);
        painter.setPen(color == Theme::colors().accent ? Theme::colors().dim : color);
        painter.drawText(QRectF(left, 0, right - left, pinHeight + 4), Qt::AlignCenter, text);
    }
}

void SplitHistogram::paintPins(QPainter &painter) const {
    const Colors &colors = Theme::colors();
    const std::vector<double> &positions = m_splits.positions();
    painter.setFont(Theme::monoFont(11));
    const QFontMetricsF metrics(painter.font());
    double labelled = -grid::inset;
    double pinned = -pinWidth;
    auto at = std::ranges::lower_bound(positions, m_from);
    while (at != positions.end() && *at <= m_from + m_span) {
        // Boundaries that lie within three pixels are drawn as one.
        const auto next = std::upper_bound(at, positions.end(), *at + 3 * m_span / plot().width());
        const auto first = static_cast<int>(at - positions.begin());
        const auto together = static_cast<int>(next - at);
        const double x = xOf(*at);
        at = next;
        const auto flagged = std::ranges::lower_bound(m_unreachable, first);
        const bool warned = flagged != m_unreachable.end() && *flagged <= first + together;
        const bool roomy = x - pinned > pinWidth + 1;
        paintPin(painter, x,
                 warned  ? colors.warn
                 : roomy ? colors.accent
                         : blend(colors.base, colors.accent, 0.5),
                 roomy);
        pinned = roomy ? x : pinned;
        if (x < labelled + grid::inset)
            continue;
        const bool piled = together > 1 && positions[first] == positions[first + together - 1];
        const QString label = piled ? tr("%1 boundaries").arg(formatCount(together))
                                    : metrics.elidedText(shortKey(m_splits.keys()[first]), Qt::ElideMiddle, 130);
        const double length = metrics.horizontalAdvance(label) + 2;
        const double left = std::max(0.0, std::min(x - length / 2, width() - length));
        if (left < labelled + grid::gap)
            continue;
        painter.setPen(warned ? colors.warn : colors.dim);
        painter.drawText(QRectF(left, labelTop, length, labelHeight), Qt::AlignCenter, label);
        labelled = left + length;
    }
}

void SplitHistogram::paintCurrent(QPainter &painter) const {
    const Colors &colors = Theme::colors();
    const double x = xOf(m_splits.positions()[m_current]);
    if (x < 0 || x > width())
        return;
    paintPin(painter, x, colors.text, true);
    painter.setFont(Theme::monoFont(11));
    const QFontMetricsF metrics(painter.font());
    const QString label = QStringLiteral("%1 ‹ %2 › %3")
                              .arg(formatPercent(m_splits.share(m_current)),
                                   metrics.elidedText(shortKey(m_splits.keys()[m_current]), Qt::ElideMiddle, 300),
                                   formatPercent(m_splits.share(m_current + 1)));
    const double length = metrics.horizontalAdvance(label) + grid::inset;
    const QRectF box(std::max(0.0, std::min(x - length / 2, width() - length)), labelTop - 1, length, labelHeight + 2);
    painter.drawRoundedRect(box, 4, 4);
    painter.setPen(colors.base);
    painter.drawText(box, Qt::AlignCenter, label);
}

void SplitHistogram::paintOverview(QPainter &painter) const {
    const QRectF track(plot().left(), overviewTop, plot().width(), overviewHeight);
    const double length = std::max(m_span * track.width(), 2.0 * overviewHeight);
    const double left = track.left() + m_from / (1 - m_span) * (track.width() - length);
    painter.setPen(Qt::NoPen);
    painter.setBrush(blend(Theme::colors().base, Theme::colors().line, 0.6));
    painter.drawRoundedRect(track, 3, 3);
    painter.setBrush(blend(Theme::colors().line, Theme::colors().dim, 0.6));
    painter.drawRoundedRect(QRectF(left, track.top(), length, track.height()), 3, 3);
}

} // namespace rl
