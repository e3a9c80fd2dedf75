#pragma once

#include "engine/load/diagnosis.h"

/// What region counters can show: the parts of diagnose() that count.
namespace rl::verdict {

/// A region is busy from this many times an even share on. Healthy keys stay within 1.25.
inline constexpr double busyRatio = 1.5;
/// A live hotspot is critical from this many requests a second on.
inline constexpr double heavyRate = 500;
/// Load that this many regions share evenly is no hotspot, however many others stand by.
inline constexpr double enoughRegions = 7;

/// How unlikely it is that `count` of `total` requests fall where `share` of them are expected: minus the logarithm of
/// Chernoff's bound. Zero for no more than expected.
double surprise(double count, double total, double share);
/// Whether that is more than one of so many equal places gets, by a margin that chance does not explain.
bool standsOut(double count, double total, std::size_t places);
/// The chance that two of the requests went to the same place: one over the number of places that are in effect used.
/// Few requests do not bias it.
double concentration(std::span<const double> counts);

/// Requests by region in one column, or in several thin ones with the same borders.
struct Window {
    std::size_t column = 0; ///< The last of them.
    Timestamp begin = 0;
    Timestamp end = 0;
    std::size_t stretch = 0; ///< Rises by one with each change of borders.
    std::vector<double> counts;
    std::size_t known = 0; ///< Regions whose count is known. The others have zero.
    double total = 0;
    double seconds = 0;
    std::size_t leader = 0;
    bool hot = false; ///< The leader stands out, or is the only region.

    double share() const { return counts[leader] / total; }
    double rate() const { return counts[leader] / seconds; }
};
using Windows = std::span<const Window>;

bool sameBorders(const RegionLayout &a, const RegionLayout &b);
/// Oldest first. Of a live table, those with load enough to judge; none when it is idle.
std::vector<Window> windowsOf(const LoadMatrix &matrix, Metric metric, bool live);
/// The newest windows that have the same borders.
Windows lastStretch(Windows windows);
/// The sum of windows that have the same borders.
Window sumOf(Windows windows);
/// What the busiest region of the moment took.
double usualShare(Windows windows);

/// How concentrated load is at a moment, against the same load over all of the time.
struct Stickiness {
    double atOnce = 0;
    double overall = 0;
    double pairs = 0; ///< Of requests, behind `atOnce`.

    /// Whether few regions at a time take what many take overall.
    bool isMoving() const;
};
Stickiness stickinessOf(Windows windows);

/// The way of the busiest region through the hot windows.
struct Movement {
    int moves = 0;
    int up = 0; ///< Short steps to higher keys.
    int down = 0;
    int keptUpper = 0; ///< Splits after which the upper daughter took nearly all.
    int keptLower = 0;
    std::size_t places = 0;   ///< Different regions that led.
    std::size_t lastMove = 0; ///< The window in which the newest leader took over.

    bool isSweep() const;
    bool climbs() const { return up + keptUpper >= down + keptLower; }
};
Movement movementOf(Windows windows, const LoadMatrix &matrix);

/// A box for each stay of the busiest region: the newest, if there are very many.
std::vector<Evidence> trailOf(Windows windows, const LoadMatrix &matrix);
/// A box for each run of neighbours among these regions, which are in order.
std::vector<Evidence> boxesOf(const RegionLayout &layout, std::span<const std::size_t> regions, Timestamp begin,
                              Timestamp end);

/// A share as a message gives it: "44", "0.4".
std::string percent(double share);

} // namespace rl::verdict
