// How a ServerMap looks.
#include "views/cluster/server_figures.h"
#include "views/cluster/server_map.h"
#include "views/common/format.h"
#include "views/common/heatmap_widget.h"
#include "views/common/style.h"

#include <QPaintEvent>
#include <QPainter>
#include <QVariantAnimation>

namespace rl {
namespace {

constexpr int lineHeight = 18;
constexpr int tileLine = 15;
constexpr int narrowestLabel = 54;
constexpr std::size_t manyTiles = 100;
/// A tile that is at least this far up the scale is never smaller than this many pixels.
constexpr double hotPosition = 0.7;
constexpr int smallestHotTile = 7;

void drawLine(QPainter &painter, const QRect &rect, const QString &text, Qt::Alignment side = Qt::AlignLeft) {
    painter.drawText(rect, static_cast<int>(side | Qt::AlignVCenter) | Qt::TextSingleLine,
                     painter.fontMetrics().elidedText(text, Qt::ElideMiddle, rect.width()));
}

QRect atLeast(const QRect &rect, int side) {
    const int wider = std::max(0, side - rect.width()), taller = std::max(0, side - rect.height());
    return rect.adjusted(-wider / 2, -taller / 2, (wider + 1) / 2, (taller + 1) / 2);
}

QRect between(const QRect &from, const QRect &to, double share) {
    return {from.topLeft() + (to.topLeft() - from.topLeft()) * share,
            from.bottomRight() + (to.bottomRight() - from.bottomRight()) * share};
}

void outline(QPainter &painter, const QRect &rect, const QColor &color, int width) {
    for (int ring = 0; ring < width; ++ring)
        drawBox(&painter, rect.adjusted(-ring, -ring, ring, ring), {}, color, 2 + ring);
}

} // namespace

void ServerMap::paintEvent(QPaintEvent *event) {
    QPainter painter(viewport());
    if (m_layout.cards.empty()) {
        painter.setPen(Theme::colors().dim);
        painter.drawText(viewport()->rect(), Qt::AlignCenter, tr("Asking for the servers…"));
        return;
    }
    painter.translate(-scrolled());
    const QRect exposed = event->rect().translated(scrolled());
    for (std::size_t index = 0; index < m_layout.cards.size(); ++index) {
        if (m_layout.cards[index].frame.intersects(exposed))
            paintCard(painter, index);
    }
    paintMarks(painter);
    painter.resetTransform();
    paintDragged(painter);
}

void ServerMap::paintCard(QPainter &painter, std::size_t index) const {
    const Colors &colors = Theme::colors();
    const TileLayout::ServerCard &card = m_layout.cards[index];
    const ServerRow &server = m_state->servers[index];
    const LiveGrid::Cell ailment = ailmentOf(server);
    const bool target = dropTarget() == index;
    const bool chosen = m_chosen && m_chosen->card == index;
    QColor border = ailment.text.isEmpty() ? colors.line : Theme::color(ailment.tone);
    if (target || (chosen && (ailment.text.isEmpty() || (hasFocus() && !m_chosen->tile))))
        border = colors.accent;
    drawBox(&painter, card.frame, target || (chosen && !m_chosen->tile) ? colors.selected : colors.panel, border);
    paintHeader(painter, index);

    if (card.tiles.empty()) {
        painter.setFont(Theme::font(12));
        painter.setPen(colors.dim);
        painter.drawText(card.floor, Qt::AlignCenter | Qt::TextWordWrap,
                         server.dead              ? tr("It serves nothing")
                         : !m_state->regionsKnown ? tr("Reading…")
                         : server.health.error    ? tr("Its regions are not known")
                         : m_options.table        ? tr("No region of this table")
                                                  : tr("No regions"));
    }
    // Between hundreds of dark tiles, a light card would glare.
    if (card.tiles.size() > manyTiles && server.share > 0)
        painter.fillRect(QRect(card.tiles.front().rect.topLeft(), card.floor.bottomRight()), QColor(0x30, 0x36, 0x40));
    std::vector<const TileLayout::Tile *> hot;
    for (const TileLayout::Tile &tile : card.tiles) {
        const RegionRow &row = (*m_state->regions)[tile.region];
        if (!m_flights.empty() && m_flights.contains(row.load.region.encodedName))
            continue;
        const double rate = row.rate(m_options.metric);
        if (std::min(tile.rect.width(), tile.rect.height()) < smallestHotTile && rate > 0 &&
            m_scale.position(rate) >= hotPosition)
            hot.push_back(&tile);
        else
            paintTile(painter, tile.rect, row);
    }
    for (const TileLayout::Tile *tile : hot)
        paintTile(painter, atLeast(tile->rect, smallestHotTile), (*m_state->regions)[tile->region]);
}

void ServerMap::paintHeader(QPainter &painter, std::size_t index) const {
    const Colors &colors = Theme::colors();
    const TileLayout::ServerCard &card = m_layout.cards[index];
    const ServerRow &server = m_state->servers[index];
    const bool roomy = card.header.height() > lineHeight;
    double rate = isKnown(server.share) ? 0 : noData;
    std::uint64_t bytes = 0;
    for (const TileLayout::Tile &tile : card.tiles) {
        const RegionRow &row = (*m_state->regions)[tile.region];
        rate += std::fmax(0, row.rate(m_options.metric));
        bytes += row.bytes();
    }

    LiveGrid::Cell note = ailmentOf(server);
    if (note.text.isEmpty() && isKnown(rate))
        note = {tr("%1/s").arg(formatCompact(rate)),
                server.heat == Severity::Info ? Tone::Dim : warningTone(server.heat)};
    QRect line(card.header.topLeft(), QSize(card.header.width(), lineHeight));
    painter.setFont(Theme::font(roomy ? 12 : 11));
    painter.setPen(Theme::color(note.tone));
    drawLine(painter, line, note.text, Qt::AlignRight);
    const int taken = painter.fontMetrics().horizontalAdvance(note.text) + grid::tiny;
    painter.setFont(Theme::font(roomy ? 13 : 11, QFont::DemiBold));
    painter.setPen(server.dead ? colors.dim : colors.text);
    drawLine(painter, line.adjusted(0, 0, -taken, 0), shortServerName(server.name));
    if (!roomy || card.tiles.empty())
        return;
    line.translate(0, lineHeight);
    painter.setFont(Theme::font(12));
    painter.setPen(colors.dim);
    const auto regions = std::ssize(card.tiles);
    drawLine(painter, line,
             (regions == 1 ? tr("1 region") : tr("%1 regions").arg(formatCount(regions))) + " · " + formatSize(bytes));
}

void ServerMap::paintTile(QPainter &painter, const QRect &rect, const RegionRow &row) const {
    const Colors &colors = Theme::colors();
    const double rate = row.rate(m_options.metric);
    // An idle region is as calm as its card, in either theme.
    const QColor fill =
        rate > 0 ? QColor(m_scale.color(rate)) : blend(colors.panel, colors.dim, isKnown(rate) ? 0.28 : 0.12);
    const int side = std::min(rect.width(), rect.height());
    const int gap = side >= 24 ? 2 : side >= 3 ? 1 : 0;
    const QRect face = rect.adjusted(0, gap, -gap, 0);
    if (side < 12)
        return painter.fillRect(face, fill);
    if (gap == 1)
        painter.fillRect(face, fill);
    else
        drawBox(&painter, face, fill, {}, 2);
    if (!isKnown(rate))
        painter.fillRect(face, QBrush(colors.line, Qt::BDiagPattern));

    const QColor ink =
        fill.lightnessF() > 0.55 || qGray(fill.rgb()) > 140 ? QColor(0x1c, 0x21, 0x28) : QColor(Qt::white);
    if (row.load.compacting)
        drawBox(&painter, QRect(face.right() - 8, face.bottom() - 8, 6, 6), ink, {}, 3);
    if (face.width() < narrowestLabel || face.height() < tileLine + grid::tiny)
        return;
    QRect line(face.left() + 5, face.top() + 3, face.width() - 10, tileLine);
    const auto write = [&](const QString &text, const QFont &font, double strength) {
        if (line.bottom() >= face.bottom())
            return;
        painter.setFont(font);
        painter.setPen(blend(fill, ink, strength));
        drawLine(painter, line, text);
        line.translate(0, tileLine);
    };
    if (!m_options.table)
        write(toQString(row.load.region.table), Theme::font(11, QFont::Medium), 1);
    write(formatRangeStart(row.load.region.range), Theme::monoFont(10), 0.8);
    if (rate > 0)
        write(tr("%1/s").arg(rateText(rate)), Theme::font(11), 0.8);
}

/// Tiles on their way, and the outlines of the hovered and the chosen one.
void ServerMap::paintMarks(QPainter &painter) const {
    const Colors &colors = Theme::colors();
    for (std::size_t card = 0; card < m_layout.cards.size() && !m_flights.empty(); ++card) {
        for (const TileLayout::Tile &tile : m_layout.cards[card].tiles) {
            const RegionRow &row = (*m_state->regions)[tile.region];
            if (const auto from = m_flights.find(row.load.region.encodedName); from != m_flights.end()) {
                const QRect now = between(from->second, tile.rect, m_flying->currentValue().toDouble());
                paintTile(painter, now, row);
                outline(painter, now, colors.accent, 1);
            }
        }
    }
    const auto around = [this](const Spot &spot) { return atLeast(m_layout.rectOf(spot), 5).adjusted(-1, 0, 0, 1); };
    if (m_hovered && m_hovered->tile && !isDragging())
        outline(painter, around(*m_hovered), colors.text, 1);
    if (m_chosen && m_chosen->tile && m_flights.empty())
        outline(painter, around(*m_chosen), colors.accent, 2);
}

void ServerMap::paintDragged(QPainter &painter) const {
    const RegionRow *row = chosenRegion();
    if (!m_drag || !isDragging() || !row)
        return;
    const Colors &colors = Theme::colors();
    const std::optional<std::size_t> target = dropTarget();
    const QString hint = !m_immovable.isEmpty() ? m_immovable
                         : target               ? tr("Move to %1").arg(shortServerName(m_state->servers[*target].name))
                                                : tr("Drop it on another live server");
    constexpr QSize size(220, 2 * lineHeight + grid::inset);
    QRect box(m_drag->at + QPoint(grid::inset, grid::inset), size);
    box.translate(std::min(0, viewport()->width() - box.right() - 2),
                  std::min(0, viewport()->height() - box.bottom() - 2));
    drawBox(&painter, box, colors.base, target ? colors.accent : colors.line);
    QRect line(box.left() + grid::gap, box.top() + grid::inset / 2, box.width() - 2 * grid::gap, lineHeight);
    painter.setFont(Theme::monoFont(11));
    painter.setPen(colors.text);
    drawLine(painter, line, toQString(row->load.region.table) + "  " + formatRangeStart(row->load.region.range));
    painter.setFont(Theme::font(12));
    painter.setPen(target ? colors.accent : colors.dim);
    drawLine(painter, line.translated(0, lineHeight), hint);
}

} // namespace rl
