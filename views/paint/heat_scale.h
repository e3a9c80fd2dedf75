#pragma once

#include <QRgb>
#include <QString>

#include <vector>

namespace rl {

/// The inferno colour at a position from 0, black, to 1, pale yellow.
QRgb inferno(double position);

/// The first of 1, 1.2, 1.5, 2, 2.5, 3, 4, 5, 6 and 8, times a power of ten, that is at least `value`.
double roundUp(double value);

enum class HeatUnit { PerSecond, Records, Bytes, Files };

/// Gives values their colours.
struct HeatScale {
    HeatUnit unit = HeatUnit::PerSecond;
    double bottom = 1; ///< Where a logarithmic scale begins. Zero for a linear one.
    double top = 100;

    /// Reaches `highest`, and keeps what a `typical` region gets among the dark colours. So does a trickle.
    static HeatScale fitting(HeatUnit unit, bool logarithmic, double typical, double highest);
    /// One for two maps that are compared.
    static HeatScale covering(const HeatScale &one, const HeatScale &other);

    /// From 0 to 1. Any load at all is told from none.
    double position(double value) const;
    QRgb color(double value) const { return inferno(position(value)); }
    /// Round values for a legend, from `bottom` to `top`.
    std::vector<double> ticks() const;
    /// "2.5k", "20 MB"
    QString label(double value) const;
    /// "2.5k/s", "12 files"
    QString labelWithUnit(double value) const;
    bool operator==(const HeatScale &) const = default;
};

} // namespace rl
