#include "views/cluster/server_map.h"

#include "views/cluster/server_figures.h"
#include "views/common/format.h"
#include "views/common/heatmap_widget.h"
#include "views/common/widgets.h"

#include <QApplication>
#include <QContextMenuEvent>
#include <QHelpEvent>
#include <QKeyEvent>
#include <QMouseEvent>
#include <QScrollBar>
#include <QToolTip>
#include <QVariantAnimation>

namespace rl {
namespace {

constexpr int flightMilliseconds = 700;
constexpr std::size_t mostFlights = 1000;
/// A drag that comes this near an edge scrolls.
constexpr int scrollingEdge = 32;

} // namespace

ServerMap::ServerMap(QWidget *parent) : QAbstractScrollArea(parent), m_flying(new QVariantAnimation(this)) {
    named(this, "serverMap", tr("Servers and their regions"));
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::StrongFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    verticalScrollBar()->setSingleStep(grid::row);
    viewport()->setMouseTracking(true);
    m_flying->setStartValue(0.0);
    m_flying->setEndValue(1.0);
    m_flying->setDuration(flightMilliseconds);
    m_flying->setEasingCurve(QEasingCurve::InOutCubic);
    connect(m_flying, &QVariantAnimation::valueChanged, viewport(), qOverload<>(&QWidget::update));
    connect(m_flying, &QVariantAnimation::finished, this, [this] {
        m_flights.clear();
        viewport()->update();
    });
}

void ServerMap::setState(std::shared_ptr<const ClusterState> state) {
    if (m_drag) {
        m_waiting = std::move(state);
        return;
    }
    const std::shared_ptr<const ClusterState> before = std::exchange(m_state, std::move(state));
    const TileLayout was = std::move(m_layout);
    layOut();
    startFlights(*before, was);
}

void ServerMap::setOptions(Options options) {
    const bool resized = options.large != m_options.large;
    m_options = std::move(options);
    layOut();
    if (resized)
        choose(m_chosen, true);
}

void ServerMap::resizeEvent(QResizeEvent *) {
    layOut();
}

void ServerMap::layOut() {
    m_layout = TileLayout(*m_state, viewport()->size(), m_options.large ? TileLayout::largeCard : TileLayout::smallCard,
                          m_options.table);
    m_hovered.reset();
    fitScale();
    const std::optional<std::size_t> region = m_state->region(m_region);
    std::optional<Spot> spot = region ? m_layout.spotOf(*region) : std::nullopt;
    if (const ServerRow *server = m_state->server(m_server); !spot && !m_state->servers.empty())
        spot = Spot{server ? static_cast<std::size_t>(server - m_state->servers.data()) : 0};
    choose(spot, false);
    verticalScrollBar()->setPageStep(viewport()->height());
    verticalScrollBar()->setRange(0, m_layout.height - viewport()->height());
}

void ServerMap::fitScale() {
    double total = 0, highest = 0, tiles = 0;
    for (const TileLayout::ServerCard &card : m_layout.cards) {
        for (const TileLayout::Tile &tile : card.tiles) {
            if (const double rate = (*m_state->regions)[tile.region].rate(m_options.metric); isKnown(rate)) {
                total += rate;
                highest = std::max(highest, rate);
                ++tiles;
            }
        }
    }
    m_scale = HeatScale::fitting(HeatUnit::PerSecond, true, tiles > 0 ? total / tiles : 0, highest);
}

bool ServerMap::isCrowded() const {
    if (m_layout.cards.empty() || m_options.large)
        return m_options.large;
    const QSize card = m_layout.cards.front().frame.size();
    return card.width() * card.height() < TileLayout::largeCard.width() * TileLayout::largeCard.height() / 2;
}

void ServerMap::startFlights(const ClusterState &before, const TileLayout &was) {
    // Both lists are sorted by table and key.
    const auto place = [](const RegionRow &row) {
        return std::tie(row.load.region.table, row.load.region.range.start);
    };
    std::map<std::string, QRect> flights;
    std::size_t old = 0;
    for (const RegionRow &row : *m_state->regions) {
        while (old < before.regions->size() && place((*before.regions)[old]) < place(row))
            ++old;
        if (old == before.regions->size() || flights.size() == mostFlights)
            break;
        const RegionInfo &earlier = (*before.regions)[old].load.region;
        if (earlier.server == row.load.region.server || earlier.encodedName != row.load.region.encodedName)
            continue;
        if (const std::optional<Spot> spot = was.spotOf(old))
            flights[earlier.encodedName] = was.rectOf(*spot);
    }
    if (flights.empty())
        return;
    m_flying->stop();
    m_flights = std::move(flights);
    m_flying->start();
}

QPoint ServerMap::scrolled() const {
    return {0, verticalScrollBar()->value()};
}

std::optional<TileLayout::Spot> ServerMap::spotAt(QPoint inViewport) const {
    return viewport()->rect().contains(inViewport) ? m_layout.spotAt(inViewport + scrolled()) : std::nullopt;
}

const RegionRow &ServerMap::regionAt(const Spot &spot) const {
    return (*m_state->regions)[m_layout.cards[spot.card].tiles[spot.tile.value_or(0)].region];
}

QRect ServerMap::serverRect(const std::string &server) const {
    const ServerRow *row = m_state->server(server);
    return row ? m_layout.rectOf({static_cast<std::size_t>(row - m_state->servers.data())}).translated(-scrolled())
               : QRect();
}

QRect ServerMap::regionRect(const std::string &encodedName) const {
    const std::optional<std::size_t> region = m_state->region(encodedName);
    const std::optional<Spot> spot = region ? m_layout.spotOf(*region) : std::nullopt;
    return spot ? m_layout.rectOf(*spot).translated(-scrolled()) : QRect();
}

const ServerRow *ServerMap::chosenServer() const {
    return m_chosen ? &m_state->servers[m_chosen->card] : nullptr;
}

const RegionRow *ServerMap::chosenRegion() const {
    return m_chosen && m_chosen->tile ? &regionAt(*m_chosen) : nullptr;
}

void ServerMap::chooseServer(const std::string &server) {
    if (const ServerRow *row = m_state->server(server))
        choose(Spot{static_cast<std::size_t>(row - m_state->servers.data())}, true);
}

void ServerMap::choose(std::optional<Spot> spot, bool reveal) {
    m_chosen = spot;
    m_server = spot ? m_state->servers[spot->card].name : std::string();
    m_region = spot && spot->tile ? regionAt(*spot).load.region.encodedName : std::string();
    setAccessibleDescription(spot ? describe(*spot) : QString());
    if (spot && reveal) {
        const QRect card = m_layout.cards[spot->card].frame;
        QScrollBar *bar = verticalScrollBar();
        bar->setValue(std::min(card.top(), std::max(bar->value(), card.bottom() + grid::gap - viewport()->height())));
    }
    viewport()->update();
    emit chosenChanged();
}

QString ServerMap::describe(const Spot &spot) const {
    const ServerRow &server = m_state->servers[spot.card];
    if (!spot.tile) {
        const LiveGrid::Cell ailment = ailmentOf(server);
        return QStringList{formatServer(server.name), ailment.text, ailment.tip}.join('\n').trimmed();
    }
    const RegionRow &row = regionAt(spot);
    return tr("%1\n%2\n%3 reads/s · %4 writes/s\n%5 on %6")
        .arg(toQString(row.load.region.table), formatKeyRange(row.load.region.range), rateText(row.reads),
             rateText(row.writes), formatSize(row.bytes()), shortServerName(server.name));
}

void ServerMap::hover(std::optional<Spot> spot) {
    constexpr QMargins outline(4, 4, 4, 4);
    if (spot == m_hovered)
        return;
    for (const std::optional<Spot> &each : {std::exchange(m_hovered, spot), spot}) {
        if (each && each->tile)
            viewport()->update(m_layout.rectOf(*each).translated(-scrolled()) + outline);
    }
}

bool ServerMap::viewportEvent(QEvent *event) {
    if (event->type() == QEvent::Leave)
        hover(std::nullopt);
    if (event->type() != QEvent::ToolTip)
        return QAbstractScrollArea::viewportEvent(event);
    const auto *help = static_cast<QHelpEvent *>(event);
    if (const std::optional<Spot> spot = m_drag ? std::nullopt : spotAt(help->pos())) {
        const QRect rect = spot->tile ? m_layout.rectOf(*spot) : m_layout.cards[spot->card].header;
        QToolTip::showText(help->globalPos(), plainToolTip(describe(*spot)), viewport(), rect.translated(-scrolled()));
    }
    return true;
}

void ServerMap::mousePressEvent(QMouseEvent *event) {
    if (m_drag)
        return endDrag();
    const QPoint at = event->position().toPoint();
    const std::optional<Spot> spot = spotAt(at);
    if (!spot)
        return;
    choose(spot, false);
    if (spot->tile && event->button() == Qt::LeftButton)
        m_drag = Drag{at, at};
}

void ServerMap::mouseMoveEvent(QMouseEvent *event) {
    const QPoint at = event->position().toPoint();
    if (m_drag && !event->buttons().testFlag(Qt::LeftButton))
        endDrag();
    if (!m_drag)
        return hover(spotAt(at));
    m_drag->at = at;
    if (!isDragging() && (at - m_drag->from).manhattanLength() >= QApplication::startDragDistance())
        m_drag->scrollTimer = startTimer(std::chrono::milliseconds(16));
    if (isDragging()) {
        viewport()->setCursor(m_immovable.isEmpty() ? Qt::ClosedHandCursor : Qt::ForbiddenCursor);
        viewport()->update();
    }
}

void ServerMap::timerEvent(QTimerEvent *) {
    if (!m_drag)
        return;
    const int y = m_drag->at.y();
    const int beyond = std::min(0, y - scrollingEdge) + std::max(0, y - viewport()->height() + scrollingEdge);
    verticalScrollBar()->setValue(verticalScrollBar()->value() + std::clamp(beyond / 2, -grid::row, grid::row));
}

std::optional<std::size_t> ServerMap::dropTarget() const {
    if (!m_drag || !isDragging() || !m_chosen || !m_chosen->tile || !m_immovable.isEmpty())
        return std::nullopt;
    const std::optional<Spot> spot = spotAt(m_drag->at);
    if (!spot || spot->card == m_chosen->card || m_state->servers[spot->card].dead)
        return std::nullopt;
    return spot->card;
}

void ServerMap::mouseReleaseEvent(QMouseEvent *event) {
    if (!m_drag || event->button() != Qt::LeftButton)
        return;
    m_drag->at = event->position().toPoint();
    // The question is asked before a newer state may change what is chosen.
    if (const std::optional<std::size_t> target = dropTarget())
        emit moveWanted(m_state->servers[*target].name);
    endDrag();
}

void ServerMap::endDrag() {
    if (m_drag && isDragging())
        killTimer(m_drag->scrollTimer);
    m_drag.reset();
    viewport()->unsetCursor();
    viewport()->update();
    if (m_waiting)
        setState(std::exchange(m_waiting, nullptr));
}

void ServerMap::mouseDoubleClickEvent(QMouseEvent *event) {
    if (event->button() == Qt::LeftButton && chosenRegion() && spotAt(event->position().toPoint()) == m_chosen)
        emit browseWanted();
}

void ServerMap::contextMenuEvent(QContextMenuEvent *event) {
    if (event->reason() == QContextMenuEvent::Keyboard && m_chosen) {
        emit menuWanted(viewport()->mapToGlobal(m_layout.rectOf(*m_chosen).center() - scrolled()));
    } else if (const std::optional<Spot> spot = spotAt(event->pos())) {
        choose(spot, false);
        emit menuWanted(event->globalPos());
    }
}

std::optional<TileLayout::Spot> ServerMap::hottest() const {
    std::optional<Spot> best;
    for (std::size_t card = 0; card < m_layout.cards.size(); ++card) {
        for (std::size_t tile = 0; tile < m_layout.cards[card].tiles.size(); ++tile) {
            if (regionAt({card, tile}).rate(m_options.metric) > (best ? regionAt(*best).rate(m_options.metric) : 0))
                best = Spot{card, tile};
        }
    }
    return best;
}

/// Left and Right pass through each server, and then its regions.
std::optional<TileLayout::Spot> ServerMap::stepped(int key) const {
    if (!m_chosen)
        return std::nullopt;
    const auto [card, tile] = *m_chosen;
    const std::size_t cards = m_layout.cards.size();
    const std::size_t next = (card + 1) % cards, previous = (card + cards - 1) % cards;
    const std::size_t following = tile ? *tile + 1 : 0;
    switch (key) {
    case Qt::Key_Down:
        return Spot{next};
    case Qt::Key_Up:
        return Spot{tile ? card : previous};
    case Qt::Key_Right:
        return following < m_layout.cards[card].tiles.size() ? Spot{card, following} : Spot{next};
    case Qt::Key_Left:
        if (tile)
            return *tile > 0 ? Spot{card, *tile - 1} : Spot{card};
        return m_layout.cards[previous].tiles.empty() ? Spot{previous}
                                                      : Spot{previous, m_layout.cards[previous].tiles.size() - 1};
    case Qt::Key_H:
        return hottest();
    default:
        return std::nullopt;
    }
}

void ServerMap::keyPressEvent(QKeyEvent *event) {
    const int key = event->key();
    if (m_drag) {
        if (key == Qt::Key_Escape)
            endDrag();
    } else if (const std::optional<Spot> spot = stepped(key)) {
        choose(spot, true);
    } else if (key == Qt::Key_M && chosenRegion()) {
        emit moveWanted({});
    } else if ((key == Qt::Key_Return || key == Qt::Key_Enter) && chosenRegion()) {
        emit browseWanted();
    } else {
        QAbstractScrollArea::keyPressEvent(event);
    }
}

} // namespace rl
