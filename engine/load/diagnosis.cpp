#include "engine/load/diagnosis.h"

#include <algorithm>
#include <span>

namespace rl {
namespace {

/// A hotspot is critical from this rate on.
constexpr double heavyRate = 500;
/// A hotspot is reported when it holds in half of the busy columns, or in this many of the newest.
constexpr std::size_t freshColumns = 3;

/// The busiest region of a column in which the table was not idle.
struct Moment {
    std::size_t column = 0;
    std::size_t region = 0;
    double rate = 0;
    double total = 0;
    bool hot = false;

    double share() const { return rate / total; }
};

/// Whether `rows` of `total` is more than an even spread over that many regions gives, even by chance.
bool standsOut(double rows, double total, std::size_t regions) {
    const auto count = static_cast<double>(regions);
    const double mean = total / count;
    return rows >= mean * std::min(2.5, 0.8 * count) && rows > mean + 5 * std::sqrt(mean) + 8;
}

std::vector<Moment> busyMoments(const LoadMatrix &matrix, Metric metric) {
    std::vector<Moment> moments;
    for (std::size_t index = 0; index < matrix.columns().size(); ++index) {
        const LoadColumn &column = matrix.columns()[index];
        Moment moment{.column = index};
        std::size_t known = 0;
        for (std::size_t region = 0; region < column.regions(); ++region) {
            const double rate = column.rate(metric, region);
            if (!isKnown(rate))
                continue;
            ++known;
            moment.total += rate;
            if (rate > moment.rate) {
                moment.rate = rate;
                moment.region = region;
            }
        }
        // With most of the table unknown, shares mean nothing.
        if (moment.total < idleRate || known * 2 <= column.regions())
            continue;
        const double seconds = static_cast<double>(column.recorded) / 1000;
        moment.hot = column.regions() == 1 || standsOut(moment.rate * seconds, moment.total * seconds, known);
        moments.push_back(moment);
    }
    return moments;
}

/// The hot moments that are worth a finding. Those from when the table had one region count only while it still has.
std::vector<Moment> evidenceAmong(std::vector<Moment> moments, const LoadMatrix &matrix) {
    const auto isWhole = [&](const Moment &moment) { return matrix.columns()[moment.column].regions() == 1; };
    const bool whole = isWhole(moments.back());
    std::erase_if(moments, [&](const Moment &moment) { return isWhole(moment) != whole; });

    const auto fresh = std::span(moments).last(std::min(freshColumns, moments.size()));
    const bool hotNow = std::ranges::all_of(fresh, &Moment::hot);
    const std::size_t busy = moments.size();
    std::erase_if(moments, [](const Moment &moment) { return !moment.hot; });
    return hotNow || moments.size() * 2 >= busy ? moments : std::vector<Moment>();
}

/// How the busiest region changes from one hot moment to the next.
struct Movement {
    int moves = 0;
    int up = 0; ///< Short steps to higher keys.
    int down = 0;

    bool isSweep() const { return std::max(up, down) >= 2 && std::max(up, down) * 3 >= moves * 2; }
};

Movement movementOf(const std::vector<Moment> &moments, const LoadMatrix &matrix) {
    const auto shortStep = std::max<std::size_t>(2, matrix.rows() / 4);
    Movement movement;
    for (std::size_t index = 1; index < moments.size(); ++index) {
        const auto from = matrix.spans(moments[index - 1].column)[moments[index - 1].region];
        const auto to = matrix.spans(moments[index].column)[moments[index].region];
        if (to.first >= from.end) {
            ++movement.moves;
            movement.up += to.first - from.end < shortStep ? 1 : 0;
        } else if (to.end <= from.first) {
            ++movement.moves;
            movement.down += from.first - to.end < shortStep ? 1 : 0;
        }
    }
    return movement;
}

/// The regions of the newest hot moment that stand out over all hot moments with that layout.
struct Standing {
    std::size_t hotRegions = 0;
    double share = 0; ///< Of those together.
};

Standing standingOf(const std::vector<Moment> &moments, const LoadMatrix &matrix, Metric metric) {
    const auto &layout = matrix.columns()[moments.back().column].layout;
    std::vector<double> rows(layout->size());
    double total = 0;
    for (const Moment &moment : moments) {
        const LoadColumn &column = matrix.columns()[moment.column];
        for (std::size_t region = 0; column.layout == layout && region < rows.size(); ++region) {
            if (const double rate = column.rate(metric, region); isKnown(rate)) {
                const double added = rate * static_cast<double>(column.recorded) / 1000;
                rows[region] += added;
                total += added;
            }
        }
    }
    Standing standing;
    for (const double count : rows) {
        if (standsOut(count, total, rows.size())) {
            ++standing.hotRegions;
            standing.share += count / total;
        }
    }
    return standing;
}

long percent(double share) {
    return std::max(1L, std::lround(share * 100));
}

void describeSingleRegion(Finding &finding) {
    finding.kind = FindingKind::TooFewRegions;
    finding.severity = finding.rate >= heavyRate ? Severity::Warning : Severity::Info;
    finding.title = Text("The table has one region");
    finding.message = finding.metric == Metric::Writes
                          ? Text("One server takes every write, however many servers there are.")
                          : Text("One server takes every read, however many servers there are.");
    finding.fix = Text("Split the table, or create it with split keys that divide its rows evenly.");
}

void describeSweep(Finding &finding, double share, bool climbs) {
    finding.kind = FindingKind::Sequential;
    if (finding.metric == Metric::Reads) {
        finding.severity = Severity::Info;
        finding.title = Text("Reads sweep through the keys");
        finding.message = Text(
            "One region at a time takes %1% of the reads, in key order. This looks like a long scan.", percent(share));
        finding.fix = Text("Give the scan a start and a stop row, or run it when the table is quiet.");
        return;
    }
    finding.title = climbs ? Text("Writes climb through the keys") : Text("Writes descend through the keys");
    finding.message = Text("At any moment one region takes %1% of the writes, and then its neighbour takes over. The "
                           "key seems to begin with the time or a counter, or the rows arrive sorted.",
                           percent(share));
    finding.fix = Text("Splitting won't help. Put a bucket or a field with many values first; a time range then needs "
                       "a scan for each bucket.");
}

void describeHopping(Finding &finding, double share) {
    finding.kind = FindingKind::MovingHotspot;
    finding.title = Text("The hotspot moves about");
    finding.message =
        finding.metric == Metric::Writes
            ? Text("At any moment one region takes %1% of the writes, but not always the same one.", percent(share))
            : Text("At any moment one region takes %1% of the reads, but not always the same one.", percent(share));
    finding.fix =
        Text("If the key begins with a salt made from the time alone, hash a field with many values into it.");
}

void describeSkew(Finding &finding, const Standing &standing, std::size_t regions) {
    finding.kind = FindingKind::SkewedRanges;
    finding.severity = std::min(finding.severity, Severity::Warning);
    finding.title =
        finding.metric == Metric::Writes ? Text("A few regions take the writes") : Text("A few regions take the reads");
    finding.message = finding.metric == Metric::Writes ? Text("%1 of the %2 regions take %3% of the writes.",
                                                              standing.hotRegions, regions, percent(standing.share))
                                                       : Text("%1 of the %2 regions take %3% of the reads.",
                                                              standing.hotRegions, regions, percent(standing.share));
    finding.fix = Text("The split keys do not fit the keys in use. Split the busy regions, or take new split keys from "
                       "a sample of real keys.");
}

void describeHotRange(Finding &finding, std::size_t regions) {
    finding.kind = FindingKind::HotRange;
    const bool writes = finding.metric == Metric::Writes;
    finding.title = writes ? Text("One region is hot with writes") : Text("One region is hot with reads");
    finding.message = writes ? Text("One of the %1 regions takes %2% of the writes.", regions, percent(finding.share))
                             : Text("One of the %1 regions takes %2% of the reads.", regions, percent(finding.share));
    finding.fix = writes ? Text("If many keys share the load, split this region. Splitting won't help one hot row, or "
                                "a key that begins with the time: that needs a bucket in front.")
                         : Text("If many keys share the load, split this region. Splitting won't help one hot row: "
                                "cache that row in the application.");
}

Finding findingOf(const std::vector<Moment> &moments, const LoadMatrix &matrix, Metric metric) {
    const Moment &newest = moments.back();
    const LoadColumn &column = matrix.columns()[newest.column];
    double busiest = 0;
    double total = 0;
    double highestRate = 0;
    for (const Moment &moment : moments) {
        busiest += moment.rate;
        total += moment.total;
        highestRate = std::max(highestRate, moment.rate);
    }
    const double share = busiest / total;
    Finding finding{.severity = share >= 0.4 && highestRate >= heavyRate ? Severity::Critical : Severity::Warning,
                    .metric = metric,
                    .usualShare = share,
                    .region = (*column.layout)[newest.region],
                    .column = newest.column,
                    .rate = newest.rate,
                    .share = newest.share()};

    const Movement movement = movementOf(moments, matrix);
    const Standing standing = standingOf(moments, matrix, metric);
    // Among several steady hot regions the lead changes by chance; that is no movement.
    const bool oneAtATime = share >= 0.6;
    if (column.regions() == 1)
        describeSingleRegion(finding);
    else if (oneAtATime && movement.isSweep())
        describeSweep(finding, share, movement.up > movement.down);
    else if (movement.moves >= 2 && (oneAtATime || standing.hotRegions == 0))
        describeHopping(finding, share);
    else if (standing.hotRegions > 1 && !oneAtATime)
        describeSkew(finding, standing, column.regions());
    else
        describeHotRange(finding, column.regions());
    return finding;
}

} // namespace

Diagnosis diagnose(const LoadMatrix &matrix, const DiagnosisContext &) {
    Diagnosis diagnosis;
    for (const Metric metric : {Metric::Writes, Metric::Reads}) {
        const std::vector<Moment> busy = busyMoments(matrix, metric);
        if (busy.empty())
            continue;
        diagnosis.idle = false;
        if (const std::vector<Moment> evidence = evidenceAmong(busy, matrix); !evidence.empty())
            diagnosis.findings.push_back(findingOf(evidence, matrix, metric));
    }
    std::vector<Finding> &findings = diagnosis.findings;
    std::ranges::stable_sort(findings, std::greater<>(), &Finding::severity);
    if (findings.size() == 2 && findings[0].kind == FindingKind::TooFewRegions && findings[1].kind == findings[0].kind)
        findings.pop_back();
    return diagnosis;
}

} // namespace rl
