#include "engine/load/load_windows.h"

#include <algorithm>
#include <numeric>
#include <set>

namespace rl::verdict {
namespace {

/// Fewer requests than this say nothing about a moment.
constexpr double leastWindow = 20;
constexpr std::size_t mostLiveWindows = 360;
constexpr double simulatedWindows = 64;
constexpr std::size_t mostBoxes = 200;

struct BusyColumn {
    std::size_t index = 0;
    std::size_t known = 0;
    double rows = 0;
    bool whole = false;
};

double secondsOf(const LoadColumn &column) {
    return static_cast<double>(column.recorded) / 1000;
}

/// A region that has just split or moved has no rate for a sample or two, and it may be the hot one.
void dropBriefGaps(std::vector<BusyColumn> &columns) {
    constexpr std::ptrdiff_t brief = 2;
    if (std::ranges::none_of(columns, &BusyColumn::whole))
        return;
    std::vector<BusyColumn> kept;
    for (auto first = columns.begin(); first != columns.end();) {
        const auto end =
            std::find_if(first, columns.end(), [&](const BusyColumn &each) { return each.whole != first->whole; });
        if (first->whole || end - first > brief)
            kept.insert(kept.end(), first, end);
        first = end;
    }
    columns = std::move(kept);
}

std::vector<BusyColumn> busyColumns(const LoadMatrix &matrix, Metric metric, bool live) {
    std::vector<BusyColumn> busy;
    double allRows = 0;
    double allSeconds = 0;
    double busyRows = 0;
    double busySeconds = 0;
    for (std::size_t index = 0; index < matrix.columns().size(); ++index) {
        const LoadColumn &column = matrix.columns()[index];
        std::size_t known = 0;
        double total = 0;
        for (std::size_t region = 0; region < column.regions(); ++region) {
            if (const double rate = column.rate(metric, region); isKnown(rate)) {
                ++known;
                total += rate;
            }
        }
        // With most of the table unknown, shares mean nothing.
        if (known * 2 <= column.regions())
            continue;
        const double rows = total * secondsOf(column);
        allRows += rows;
        allSeconds += secondsOf(column);
        if (rows > 0 && (!live || total >= idleRate)) {
            busy.push_back({index, known, rows, known == column.regions()});
            busyRows += rows;
            busySeconds += secondsOf(column);
        }
    }
    // A trickle passes the limit now and then by chance, and so does one small batch.
    const bool burst = busy.size() >= 3 && busyRows >= 2 * idleRate * busySeconds;
    if (live && !burst && allRows < idleRate * allSeconds)
        return {};
    dropBriefGaps(busy);
    return busy;
}

void add(Window &window, const Window &later) {
    std::ranges::transform(window.counts, later.counts, window.counts.begin(), std::plus<>());
    window.column = later.column;
    window.end = later.end;
    window.known = std::max(window.known, later.known);
    window.total += later.total;
    window.seconds += later.seconds;
}

void findLeader(Window &window) {
    window.leader = static_cast<std::size_t>(std::ranges::max_element(window.counts) - window.counts.begin());
    window.hot = window.counts.size() == 1 || standsOut(window.counts[window.leader], window.total, window.known);
}

} // namespace

double surprise(double count, double total, double share) {
    if (count <= share * total)
        return 0;
    const double rest = total - count;
    return count * std::log(count / (share * total)) + (rest > 0 ? rest * std::log(rest / ((1 - share) * total)) : 0);
}

bool standsOut(double count, double total, std::size_t places) {
    const double even = 1 / static_cast<double>(places);
    // The second test keeps chance from lifting a region that is a little large over the ratio.
    return count >= busyRatio * even * total && surprise(count, total, even) > 7 - std::log(even) &&
           surprise(count, total, 1.25 * even) > 4;
}

double concentration(std::span<const double> counts) {
    double same = 0;
    double total = 0;
    for (const double count : counts) {
        same += count * std::max(count - 1, 0.0);
        total += count;
    }
    return total > 1 ? same / (total * (total - 1)) : 0;
}

bool sameBorders(const RegionLayout &a, const RegionLayout &b) {
    return &a == &b || std::ranges::equal(a, b, {}, &LoadRegion::range, &LoadRegion::range);
}

std::vector<Window> windowsOf(const LoadMatrix &matrix, Metric metric, bool live) {
    const std::vector<BusyColumn> busy = busyColumns(matrix, metric, live);
    double rows = 0;
    for (const BusyColumn &column : busy)
        rows += column.rows;
    const double leastRows = live ? leastWindow : std::max(leastWindow, rows / simulatedWindows);
    const std::size_t leastColumns = live ? (busy.size() + mostLiveWindows - 1) / mostLiveWindows : 1;

    std::vector<Window> windows;
    std::size_t pooled = 0;
    for (const BusyColumn &each : busy) {
        const LoadColumn &column = matrix.columns()[each.index];
        Window next{.column = each.index,
                    .begin = column.begin,
                    .end = column.end,
                    .counts = std::vector<double>(column.regions()),
                    .known = each.known,
                    .total = each.rows,
                    .seconds = secondsOf(column)};
        for (std::size_t region = 0; region < column.regions(); ++region) {
            if (const double rate = column.rate(metric, region); isKnown(rate))
                next.counts[region] = rate * next.seconds;
        }
        if (!windows.empty()) {
            Window &last = windows.back();
            const bool same = sameBorders(*matrix.columns()[last.column].layout, *column.layout);
            if (same && (last.total < leastRows || pooled < leastColumns)) {
                add(last, next);
                ++pooled;
                continue;
            }
            next.stretch = last.stretch + (same ? 0 : 1);
        }
        windows.push_back(std::move(next));
        pooled = 1;
    }
    if (const std::size_t count = windows.size();
        count > 1 && windows.back().total < leastWindow && windows[count - 2].stretch == windows.back().stretch) {
        add(windows[count - 2], windows.back());
        windows.pop_back();
    }
    std::ranges::for_each(windows, findLeader);
    return windows;
}

Windows lastStretch(Windows windows) {
    return {std::ranges::find(windows, windows.back().stretch, &Window::stretch), windows.end()};
}

Window sumOf(Windows windows) {
    Window sum = windows.front();
    for (const Window &window : windows.subspan(1))
        add(sum, window);
    findLeader(sum);
    return sum;
}

double usualShare(Windows windows) {
    double busiest = 0;
    double total = 0;
    for (const Window &window : windows) {
        busiest += window.counts[window.leader];
        total += window.total;
    }
    return busiest / total;
}

bool Stickiness::isMoving() const {
    constexpr double leastPairs = 400;
    if (pairs < leastPairs || surprise(atOnce * pairs, pairs, overall) < 16)
        return false;
    const bool oneAtATime = overall < 0.95 && atOnce - overall >= 0.4 * (1 - overall);
    return oneAtATime || (atOnce >= 2 * overall && atOnce > 1 / enoughRegions);
}

Stickiness stickinessOf(Windows windows) {
    Stickiness result;
    double total = 0;
    while (!windows.empty()) {
        const Windows stretch = lastStretch(windows);
        windows = windows.first(windows.size() - stretch.size());
        const double overall = concentration(sumOf(stretch).counts);
        for (const Window &window : stretch) {
            result.atOnce += concentration(window.counts) * window.total;
            result.overall += overall * window.total;
            result.pairs += window.total * (window.total - 1) / 2;
            total += window.total;
        }
    }
    result.atOnce /= total;
    result.overall /= total;
    return result;
}

bool Movement::isSweep() const {
    const int steps = std::max(up + keptUpper, down + keptLower);
    return steps >= 2 && steps * 3 >= (moves + keptUpper + keptLower) * 2;
}

Movement movementOf(Windows windows, const LoadMatrix &matrix) {
    constexpr double nearlyAll = 0.9;
    const auto shortStep = std::max<std::size_t>(2, matrix.rows() / 4);
    Movement movement;
    std::set<std::uint32_t> places;
    const Window *before = nullptr;
    for (std::size_t index = 0; index < windows.size(); ++index) {
        const Window &window = windows[index];
        if (!window.hot)
            continue;
        const auto to = matrix.spans(window.column)[window.leader];
        const auto from = before ? matrix.spans(before->column)[before->leader] : to;
        places.insert(to.first);
        if (to.first >= from.end || to.end <= from.first) {
            ++movement.moves;
            movement.lastMove = index;
            movement.up += to.first >= from.end && to.first - from.end < shortStep ? 1 : 0;
            movement.down += to.end <= from.first && from.first - to.end < shortStep ? 1 : 0;
        } else if (before && window.share() >= nearlyAll * before->share()) {
            movement.keptUpper += to.first > from.first && to.end == from.end ? 1 : 0;
            movement.keptLower += to.first == from.first && to.end < from.end ? 1 : 0;
        }
        before = &window;
    }
    movement.places = places.size();
    return movement;
}

std::vector<Evidence> trailOf(Windows windows, const LoadMatrix &matrix) {
    const bool anyHot = std::ranges::any_of(windows, &Window::hot);
    std::vector<Evidence> trail;
    for (const Window &window : windows) {
        if (anyHot && !window.hot)
            continue;
        const KeyRange &range = (*matrix.columns()[window.column].layout)[window.leader].range;
        if (!trail.empty() && trail.back().range == range)
            trail.back().end = window.end;
        else
            trail.push_back({range, window.begin, window.end});
    }
    if (trail.size() > mostBoxes)
        trail.erase(trail.begin(), trail.end() - mostBoxes);
    return trail;
}

std::vector<Evidence> boxesOf(const RegionLayout &layout, std::span<const std::size_t> regions, Timestamp begin,
                              Timestamp end) {
    std::vector<Evidence> boxes;
    for (std::size_t index = 0; index < regions.size(); ++index) {
        const KeyRange &range = layout[regions[index]].range;
        if (index > 0 && regions[index - 1] + 1 == regions[index])
            boxes.back().range.end = range.end;
        else if (boxes.size() < mostBoxes)
            boxes.push_back({range, begin, end});
        else
            break;
    }
    return boxes;
}

std::string percent(double share) {
    const long tenths = std::max(1L, std::lround(share * 1000));
    return tenths < 10 ? "0." + std::to_string(tenths) : std::to_string(std::lround(share * 100));
}

} // namespace rl::verdict
