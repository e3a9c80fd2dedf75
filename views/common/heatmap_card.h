#pragma once

#include "views/paint/heat_picture.h"

#include <QStringList>

namespace rl {

/// The figures that float beside a cell or a box of a heatmap.
struct HeatCard {
    QString keys; ///< May be empty.
    QString headline;
    QStringList notes;

    /// `cell` is what gives the patch its colour, if anything does.
    static HeatCard of(const HeatGrid &grid, const HeatPicture::Patch &patch, const std::optional<HeatCell> &cell);
    static HeatCard ofBox(const HeatGrid &grid, const HeatViewport &box, const QString &hint);

    QStringList lines() const;
    /// Beside `target`, at about the height `y`, and within `area`.
    void paint(QPainter &painter, const QRect &target, int y, const QRect &area) const;
};

/// A message in the middle of an area, on a card or bare.
void paintHeatNotice(QPainter &painter, const QRect &area, const QString &title, const QString &hint, bool onCard);

} // namespace rl
