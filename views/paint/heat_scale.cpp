#include "views/paint/heat_scale.h"

#include "views/paint/heat_words.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace rl {
namespace {

/// Where on a linear scale an even load stands, at most.
constexpr double calm = 0.27;
/// A logarithmic scale reaches about this many times above an even load, and below it.
constexpr double logHeadroom = 20;
constexpr double logFootroom = 4;
constexpr double widestRatio = 100'000;

double firstAtLeast(double value, std::initializer_list<double> factors) {
    if (value <= 0)
        return 0;
    const double decade = std::pow(10, std::floor(std::log10(value)));
    for (const double factor : factors) {
        if (factor * decade >= value * (1 - 1e-9))
            return factor * decade;
    }
    return 10 * decade;
}

/// A size is round in its own unit, such as MB.
double roundIn(HeatUnit unit, double value, std::initializer_list<double> factors) {
    if (unit != HeatUnit::Bytes || value < 1)
        return firstAtLeast(value, factors);
    const double step = std::pow(1024, std::floor(std::log2(value) / 10));
    const double count = firstAtLeast(value / step, factors);
    return step * (count < 1000 ? count : 1024);
}

/// No value below this gets the brightest colour, however quiet the table is.
double lowestTop(HeatUnit unit) {
    return unit == HeatUnit::Bytes ? 1 << 20 : unit == HeatUnit::Files ? 20 : 200;
}

} // namespace

QRgb inferno(double position) {
    // Every tenth of the scale by Stéfan van der Walt and Nathaniel Smith (CC0).
    static constexpr std::array<QRgb, 11> stops{0x000004, 0x160b39, 0x420a68, 0x6a176e, 0x932667, 0xbc3754,
                                                0xdd513a, 0xf37819, 0xfca50a, 0xf6d746, 0xfcffa4};
    const double place = std::clamp(position, 0.0, 1.0) * (stops.size() - 1);
    const std::size_t below = std::min(static_cast<std::size_t>(place), stops.size() - 2);
    const auto mix = [&](int (*channel)(QRgb)) {
        const int from = channel(stops[below]);
        return from + qRound((channel(stops[below + 1]) - from) * (place - static_cast<double>(below)));
    };
    return qRgb(mix(qRed), mix(qGreen), mix(qBlue));
}

double roundUp(double value) {
    return firstAtLeast(value, {1, 1.2, 1.5, 2, 2.5, 3, 4, 5, 6, 8});
}

HeatScale HeatScale::fitting(HeatUnit unit, bool logarithmic, double typical, double highest) {
    const double needed = std::max({lowestTop(unit), highest, logarithmic ? typical * logHeadroom : typical / calm});
    if (!logarithmic)
        return {unit, 0, roundIn(unit, needed, {1, 1.2, 1.6, 2, 3, 4, 6, 8})};
    const double top = roundIn(unit, std::max(needed, highest * 1.15), {1, 2, 3, 5});

    const double least = std::max(unit == HeatUnit::Bytes ? 1024.0 : 1.0, top / widestRatio);
    return {unit, roundIn(unit, std::max(typical / logFootroom, least), {1, 2, 3, 5}), top};
}

HeatScale HeatScale::covering(const HeatScale &one, const HeatScale &other) {
    return {one.unit, std::max(one.bottom, other.bottom), std::max(one.top, other.top)};
}

double HeatScale::position(double value) const {
    constexpr double faintest = 0.04;
    if (value <= 0)
        return 0;
    const double part = bottom > 0 ? std::log(value / bottom) / std::log(top / bottom) : value / top;
    return faintest + (1 - faintest) * std::clamp(part, 0.0, 1.0);
}

std::vector<double> HeatScale::ticks() const {
    if (bottom == 0)
        return {0, top / 4, top / 2, top * 3 / 4, top};
    std::vector<double> values{bottom};
    while (values.back() < top)
        values.push_back(std::min(roundIn(unit, values.back() * 1.1, {1}), top));
    return values;
}

QString HeatScale::label(double value) const {
    const auto digits = [](double number) {
        return QString::number(number, 'g', number < 10 ? 2 : number < 999.5 ? 3 : 4);
    };
    if (unit != HeatUnit::Bytes || value <= 0) {
        const ShortNumber count(value);
        return digits(count.number) + count.unit;
    }
    static constexpr std::array sizes{" B", " KB", " MB", " GB", " TB", " PB"};
    std::size_t power = 0;
    for (; value >= 999.5 && power + 1 < sizes.size(); ++power)
        value /= 1024;
    return digits(value) + sizes[power];
}

QString HeatScale::labelWithUnit(double value) const {
    switch (unit) {
    case HeatUnit::PerSecond:
        return HeatWords::tr("%1/s").arg(label(value));
    case HeatUnit::Records:
        return HeatWords::tr("%1 rows").arg(label(value));
    case HeatUnit::Files:
        return value == 1 ? HeatWords::tr("1 file") : HeatWords::tr("%1 files").arg(label(value));
    default:
        return label(value);
    }
}

} // namespace rl
