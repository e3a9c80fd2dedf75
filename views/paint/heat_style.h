#pragma once

#include "views/paint/heat_marks.h"

#include <QColor>
#include <QFont>
#include <QRect>

class QPainter;

/// How a heatmap looks, and the legend that explains it.
namespace rl {

/// The colours around the map. The map itself is dark in every theme, so that only load is bright.
struct HeatStyle {
    QColor background;
    QColor line;
    QColor bar;
    QColor dim;
    QColor text;
    QColor hot;
    QFont font;
    QFont keyFont;

    /// For a program that has no theme.
    static HeatStyle light();
};

/// Of what is outlined on the map: no colour of the scale comes near it.
inline constexpr QRgb outlineColor = 0xff5ee0ff;

void paintNoData(QPainter &painter, const QRect &area);
void paintMark(QPainter &painter, HeatMark::Kind kind, QPointF centre, const QColor &fill, const QColor &edge);

/// The colour bar with its values, after a swatch for "no data".
void paintHeatLegend(QPainter &painter, const QRect &area, const HeatScale &scale, const HeatStyle &style);
/// Names the marks that have their bit in `kinds`, as many as fit.
void paintMarksLegend(QPainter &painter, const QRect &area, unsigned kinds, const HeatStyle &style);

} // namespace rl
