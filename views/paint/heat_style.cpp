#include "views/paint/heat_style.h"

#include "views/paint/heat_words.h"

#include <QImage>
#include <QPainter>

namespace rl {

HeatStyle HeatStyle::light() {
    HeatStyle style{0xffffff,
                    0xdde1e6,
                    0xb3b9c1,
                    0x66707c,
                    0x1c2128,
                    0xc62f2f,
                    QFont(QStringList{"Inter", "Noto Sans CJK SC"}),
                    QFont(QStringList{"JetBrains Mono", "Noto Sans Mono CJK SC"})};
    style.font.setPixelSize(11);
    style.keyFont.setPixelSize(11);
    style.keyFont.setStyleHint(QFont::Monospace, QFont::PreferNoShaping);
    return style;
}

void paintNoData(QPainter &painter, const QRect &area) {
    constexpr int spacing = 8;
    const qreal ratio = painter.device()->devicePixelRatio();
    const int side = qRound(spacing * ratio);
    QImage tile(side, side, QImage::Format_RGB32);
    tile.fill(qRgb(0x2a, 0x2f, 0x39));
    QPainter hatch(&tile);
    hatch.setRenderHint(QPainter::Antialiasing);
    hatch.setPen(QPen(QColor(0x41, 0x48, 0x55), ratio));
    for (const int shift : {-side, 0, side})
        hatch.drawLine(shift - side, 2 * side, shift + 2 * side, -side);
    hatch.end();
    tile.setDevicePixelRatio(ratio);
    painter.fillRect(area, QBrush(tile));
}

void paintMark(QPainter &painter, HeatMark::Kind kind, QPointF centre, const QColor &fill, const QColor &edge) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(centre);
    painter.setPen(QPen(edge, 1));
    painter.setBrush(fill);
    switch (kind) {
    case HeatMark::Kind::Split:
        painter.drawPolygon(QPolygonF({{0, -5}, {5, 0}, {0, 5}, {-5, 0}}));
        break;
    case HeatMark::Kind::Merge:
        painter.drawRect(QRectF(-3.5, -3.5, 7, 7));
        break;
    case HeatMark::Kind::Move:
        painter.drawPolygon(QPolygonF({{-3.5, -4.5}, {5, 0}, {-3.5, 4.5}}));
        break;
    case HeatMark::Kind::Compaction:
        painter.drawEllipse(QPointF(), 3, 3);
        break;
    }
    painter.restore();
}

void paintHeatLegend(QPainter &painter, const QRect &area, const HeatScale &scale, const HeatStyle &style) {
    constexpr int barHeight = 9;
    constexpr int gap = 7;
    const QFontMetrics metrics(style.font);
    const QString noDataText = HeatWords::tr("no data");
    const QRect swatch(area.left(), area.top() + 2, metrics.horizontalAdvance(noDataText), barHeight);
    const QRect bar(QPoint(swatch.right() + 2 * gap, swatch.top()), QPoint(area.right(), swatch.bottom()));
    const int baseline = bar.bottom() + 5 + metrics.ascent();

    painter.save();
    paintNoData(painter, swatch);
    QLinearGradient gradient(bar.topLeft(), bar.topRight());
    for (int tenth = 0; tenth <= 10; ++tenth)
        gradient.setColorAt(tenth / 10.0, QColor(inferno(tenth / 10.0)));
    painter.fillRect(bar, gradient);

    painter.setFont(style.font);
    painter.setPen(style.dim);
    painter.drawText(swatch.left(), baseline, noDataText);
    // The ends stay within the bar, and a value between them gives way.
    int from = bar.left() - gap;
    const int to = bar.right() - metrics.horizontalAdvance(scale.labelWithUnit(scale.top)) - gap;
    for (const double value : scale.ticks()) {
        const QString text = value == scale.top ? scale.labelWithUnit(value) : scale.label(value);
        const int width = metrics.horizontalAdvance(text);
        const int x = bar.left() + qRound(scale.position(value) * (bar.width() - 1));
        const int left = std::max(std::min(x - width / 2, bar.right() + 1 - width), bar.left());
        if (value != scale.top && value != scale.bottom && (left < from + gap || left + width > to))
            continue;
        painter.fillRect(x, bar.bottom() + 1, 1, 3, style.bar);
        painter.drawText(left, baseline, text);
        from = left + width;
    }
    painter.restore();
}

void paintMarksLegend(QPainter &painter, const QRect &area, unsigned kinds, const HeatStyle &style) {
    constexpr int glyph = 14;
    constexpr int gap = 9;
    const QStringList names{HeatWords::tr("split"), HeatWords::tr("merge"), HeatWords::tr("move"),
                            HeatWords::tr("compaction")};
    painter.save();
    painter.setFont(style.font);
    painter.setPen(style.dim);
    int x = area.left();
    for (int kind = 0; kind < names.size(); ++kind) {
        const int width = glyph + painter.fontMetrics().horizontalAdvance(names[kind]);
        if ((kinds >> kind & 1) == 0 || x + width > area.right())
            continue;
        paintMark(painter, static_cast<HeatMark::Kind>(kind), {x + 5.5, QRectF(area).center().y()}, style.dim,
                  style.background);
        painter.drawText(QRect(x + glyph, area.top(), width, area.height()), Qt::AlignVCenter, names[kind]);
        x += width + gap;
    }
    painter.restore();
}

} // namespace rl
