#include "engine/load/diagnosis.h"

#include "engine/load/key_patterns.h"
#include "engine/load/region_findings.h"
#include "engine/load/server_findings.h"

#include <algorithm>
#include <numeric>

namespace rl {
namespace {

using namespace verdict;

/// A hotspot has begun, or ended, once this many windows in a row say so.
constexpr std::size_t settledWindows = 3;

bool isGrave(const Finding &finding) {
    return finding.severity > Severity::Info;
}

/// The newest windows that are all hot, or all calm.
Windows lastRun(Windows windows) {
    const auto other = std::find_if(windows.rbegin(), windows.rend(),
                                    [&](const Window &window) { return window.hot != windows.back().hot; });
    return windows.last(static_cast<std::size_t>(other - windows.rbegin()));
}

Finding asPast(Finding finding) {
    finding.past = true;
    finding.severity = Severity::Info;
    finding.cure = {};
    finding.fix = Text("This has ended: the load since then shows no such hotspot.");
    return finding;
}

/// Judges a live table as it is now, and tells of a hotspot that it had before.
RegionVerdict judgeLive(const LoadMatrix &matrix, const DiagnosisContext &context, Metric metric, Windows windows) {
    const Windows run = lastRun(windows);
    const Windows before = windows.first(windows.size() - run.size());
    const bool resplit = !before.empty() && before.back().stretch != run.back().stretch;
    const bool settled = run.size() >= settledWindows || resplit;
    // Thin samples of a mild hotspot look calm by chance.
    const bool ended = !run.back().hot && !before.empty() && usualShare(run) < 0.75 * usualShare(lastRun(before));
    const Windows now = settled && (run.back().hot || ended) ? run : windows;
    RegionVerdict verdict = judgeRegions(matrix, context, metric, now);
    if (std::ranges::any_of(verdict.findings, isGrave))
        return verdict;

    Windows earlier;
    if (settled && ended)
        earlier = lastRun(before);
    else
        earlier = now.first(now.size() - lastStretch(now).size());
    if (earlier.size() >= settledWindows) {
        std::vector<Finding> findings = judgeRegions(matrix, context, metric, earlier).findings;
        const auto gravest = std::ranges::max_element(findings, {}, &Finding::severity);
        if (gravest != findings.end() && isGrave(*gravest))
            verdict.findings.push_back(asPast(std::move(*gravest)));
    }
    return verdict;
}

/// Rows that a filter drops are counted apart, so a costly scan can look idle.
void judgeFilteredReads(const LoadMatrix &matrix, const DiagnosisContext &context, Diagnosis &diagnosis) {
    const std::vector<Window> windows = windowsOf(matrix, Metric::FilteredReads, true);
    double dropped = 0;
    double returned = 0;
    for (const Window &window : windows) {
        dropped += matrix.columns()[window.column].total(Metric::FilteredReads);
        returned += matrix.columns()[window.column].total(Metric::Reads);
    }
    if (dropped <= returned)
        return;
    diagnosis.idle = false;
    for (Finding &finding : judgeLive(matrix, context, Metric::FilteredReads, windows).findings) {
        if (finding.past || (finding.kind != FindingKind::HotRange && finding.kind != FindingKind::Sequential))
            continue;
        finding.title = Text("Scans read rows only to drop them");
        finding.message = Text("Filters drop %1% of the rows that are read, and one region takes %2% of that work.",
                               percent(dropped / (dropped + returned)), percent(finding.usualShare));
        finding.fix = Text("Splitting won't help. Give the scans a start and a stop row, or put what they filter by "
                           "into the key.");
        finding.cure = {};
        finding.keyAtFault = true;
        diagnosis.findings.push_back(std::move(finding));
    }
}

/// Reads and writes often have the same fault; it is told once.
void addFindings(std::vector<Finding> &findings, std::vector<Finding> more) {
    for (Finding &finding : more) {
        const bool ofTable = finding.kind == FindingKind::TooFewRegions || finding.kind == FindingKind::SplitMismatch ||
                             finding.kind == FindingKind::ConstantPrefix;
        const auto same = std::ranges::find_if(findings, [&](const Finding &other) {
            return other.kind == finding.kind && other.past == finding.past && other.rows == finding.rows &&
                   (ofTable || other.region == finding.region);
        });
        if (same == findings.end())
            findings.push_back(std::move(finding));
        else if (std::pair(finding.severity, finding.rate) > std::pair(same->severity, same->rate))
            *same = std::move(finding);
    }
}

/// Requests by region, in the columns up to `last` whose layouts are like its own.
template <typename Alike>
Window requestsUpTo(const LoadMatrix &matrix, std::size_t last, const Alike &alike) {
    const LoadColumn &newest = matrix.columns()[last];
    Window sum{.column = last, .end = newest.end, .counts = std::vector<double>(newest.regions())};
    const RegionLayout *checked = newest.layout.get();
    for (std::size_t index = last + 1; index-- > 0;) {
        const LoadColumn &column = matrix.columns()[index];
        if (!column.layout)
            continue;
        if (column.layout.get() != checked && !alike(*column.layout, *newest.layout))
            break;
        checked = column.layout.get();
        const double seconds = static_cast<double>(column.recorded) / 1000;
        for (std::size_t region = 0; region < column.regions(); ++region) {
            if (const double rate = column.rate(Metric::Requests, region); isKnown(rate)) {
                sum.counts[region] += rate * seconds;
                sum.total += rate * seconds;
            }
        }
        sum.begin = column.begin;
        sum.seconds += seconds;
    }
    return sum;
}

std::vector<RegionShare> sharesOf(const LoadMatrix &matrix, const DiagnosisContext &context, std::size_t last) {
    const RegionLayout &layout = *matrix.columns()[last].layout;
    Window sum = requestsUpTo(matrix, last, sameBorders);
    const bool grown = matrix.rows() > 0 && std::ranges::any_of(matrix.columns(), [&](const LoadColumn &column) {
                           return column.layout && column.regions() != layout.size();
                       });
    if (grown && context.simulated && !context.simulated->keys.empty()) {
        sum.counts.assign(layout.size(), 0);
        sum.total = static_cast<double>(context.simulated->keys.size());
        for (const Bytes &key : context.simulated->keys)
            ++sum.counts[regionOf(layout, key)];
    }
    std::vector<RegionShare> shares;
    shares.reserve(layout.size());
    for (std::size_t region = 0; region < layout.size(); ++region)
        shares.push_back({layout[region], sum.total > 0 ? sum.counts[region] / sum.total : 0});
    return shares;
}

std::vector<Evidence> regionsOn(const std::string &server, const RegionLayout &layout, const Window &time) {
    std::vector<std::size_t> regions;
    for (std::size_t region = 0; region < layout.size(); ++region) {
        if (layout[region].server == server)
            regions.push_back(region);
    }
    return boxesOf(layout, regions, time.begin, time.end);
}

void judgeServers(const LoadMatrix &matrix, const DiagnosisContext &context, std::size_t last, Diagnosis &diagnosis) {
    const RegionLayout &layout = *matrix.columns()[last].layout;
    std::vector<Finding> &findings = diagnosis.findings;
    // Since the regions last moved; of a live table, no more than the newest minute or few samples.
    Window load = requestsUpTo(matrix, last, std::equal_to<>());
    if (!context.simulated) {
        const std::vector<Window> windows = windowsOf(matrix, Metric::Requests, true);
        Windows lately = windows;
        const auto tooOld = [&](const Window &window) {
            const bool cooled = std::ranges::any_of(
                findings, [&](const Finding &finding) { return finding.past && window.column <= finding.column; });
            return cooled || window.begin < load.begin ||
                   (lately.size() > settledWindows && window.end < windows.back().end - 60'000);
        };
        while (!lately.empty() && tooOld(lately.front()))
            lately = lately.subspan(1);
        if (lately.empty() || lately.back().counts.size() != layout.size())
            load.counts.assign(layout.size(), 0);
        else
            load = sumOf(lastStretch(lately));
    }
    const Placement placement(context.servers, layout, load.counts);

    // Moving regions does not catch a hotspot that moves, and a cure by splitting places its parts itself.
    const bool explained = std::ranges::any_of(findings, [](const Finding &finding) {
        return !finding.past &&
               (finding.kind == FindingKind::Sequential || finding.kind == FindingKind::MovingHotspot ||
                (isGrave(finding) && finding.kind == FindingKind::HotRange));
    });
    if (std::optional<Finding> finding =
            explained || diagnosis.idle ? std::nullopt : placement.imbalance(load.seconds)) {
        finding->column = load.column;
        finding->evidence = regionsOn(finding->region.server, layout, load);
        if (context.simulated) {
            finding->cure = {};
            finding->severity = finding->share >= 0.6 ? Severity::Critical : Severity::Warning;
        }
        findings.push_back(std::move(*finding));
    }

    for (const ServerHealth &server : context.health) {
        const std::optional<Text> symptom = strainOf(server, context.health, matrix.axis().end());
        if (!symptom || std::ranges::count(layout, server.name, &LoadRegion::server) == 0)
            continue;
        const auto cause = std::ranges::find_if(findings, [&](const Finding &finding) {
            return isGrave(finding) && finding.region.server == server.name && finding.rate >= heavyRate;
        });
        if (cause != findings.end() && !server.error) {
            cause->severity = Severity::Critical;
            continue;
        }
        Finding &finding = findings.emplace_back(slowServer(server, *symptom, placement.shareOf(server.name), true));
        finding.column = last;
        finding.evidence = regionsOn(server.name, layout, load);
    }
}

void judgeDuplicates(const SimulatedKeys &keys, std::vector<Finding> &findings) {
    if (keys.duplicates == 0 || keys.records == 0)
        return;
    Finding &finding = findings.emplace_back(Finding{.kind = FindingKind::DuplicateKeys, .keyAtFault = true});
    finding.share = static_cast<double>(keys.duplicates) / static_cast<double>(keys.records);
    finding.rows = {keys.mostRepeated};
    const std::string example = displayBytes(keys.mostRepeated);
    if (keys.distinctRecords) {
        finding.severity = finding.share >= 0.1     ? Severity::Critical
                           : finding.share >= 0.001 ? Severity::Warning
                                                    : Severity::Info;
        finding.title = Text("Records overwrite each other");
        finding.message = Text("%1 of the %2 records have the key of an earlier one, such as %3. Each becomes a newer "
                               "version of that row, and hides it.",
                               keys.duplicates, keys.records, example);
        finding.fix = Text("Add a field to the key that tells them apart, such as an id or a finer time.");
    } else {
        finding.title = Text("Some keys come more than once");
        finding.message =
            Text("%1 of the %2 keys repeat an earlier one, such as %3.", keys.duplicates, keys.records, example);
        finding.fix = Text("That is fine for reads and updates. If they are different records, they overwrite each "
                           "other: add a field to the key that tells them apart.");
    }
}

void judgeLengths(std::size_t longest, double mean, Severity severity, std::vector<Finding> &findings) {
    if (longest <= longKeyBytes)
        return;
    findings.push_back({.kind = FindingKind::LongKeys,
                        .severity = severity,
                        .title = Text("The keys are long"),
                        .message = Text("Keys have up to %1 bytes, and %2 on average. The key is stored with every "
                                        "cell, and in the indexes that servers keep in memory.",
                                        longest, std::lround(mean)),
                        .fix = Text("Keep keys under %1 bytes: write numbers in binary, and replace long text by a "
                                    "hash or an id. FAST_DIFF encoding wins back some of the space.",
                                    longKeyBytes),
                        .keyAtFault = true});
}

void judgeSampledLengths(const LoadMatrix &matrix, std::vector<Finding> &findings) {
    const std::vector<LoadColumn> &columns = matrix.columns();
    const auto sampled = std::find_if(columns.rbegin(), columns.rend(), [](const LoadColumn &column) {
        return column.keys && !column.keys->writes.empty();
    });
    if (sampled == columns.rend())
        return;
    std::size_t longest = 0;
    double bytes = 0;
    for (const Bytes &key : sampled->keys->writes) {
        longest = std::max(longest, key.size());
        bytes += static_cast<double>(key.size());
    }
    judgeLengths(longest, bytes / static_cast<double>(sampled->keys->writes.size()), Severity::Info, findings);
}

} // namespace

std::string_view nameOf(Severity severity) {
    constexpr std::array<std::string_view, 3> names{"info", "warning", "critical"};
    return names[static_cast<std::size_t>(severity)];
}

std::string_view nameOf(FindingKind kind) {
    constexpr std::array<std::string_view, 12> names{
        "too-few-regions", "split-mismatch", "constant-prefix",  "skewed-ranges", "sequential",     "moving-hotspot",
        "hot-row",         "hot-range",      "server-imbalance", "slow-server",   "duplicate-keys", "long-keys"};
    return names[static_cast<std::size_t>(kind)];
}

Diagnosis diagnose(const LoadMatrix &matrix, const DiagnosisContext &context) {
    Diagnosis diagnosis;
    const std::optional<std::size_t> last = matrix.lastRecorded();
    if (!last)
        return diagnosis;
    diagnosis.regions = sharesOf(matrix, context, *last);

    double most = 0;
    for (const Metric metric : {Metric::Writes, Metric::Reads}) {
        const std::vector<Window> windows = windowsOf(matrix, metric, !context.simulated);
        if (windows.empty())
            continue;
        diagnosis.idle = false;
        RegionVerdict verdict = context.simulated ? judgeRegions(matrix, context, metric, windows)
                                                  : judgeLive(matrix, context, metric, windows);
        // A cure is for the regions that it was planned for.
        if (!sameBorders(*matrix.columns()[windows.back().column].layout, *matrix.columns()[*last].layout)) {
            for (Finding &finding : verdict.findings)
                finding.cure = {};
        }
        addFindings(diagnosis.findings, std::move(verdict.findings));
        if (const double rate = windows.back().total / windows.back().seconds; rate > most && !verdict.splits.empty()) {
            most = rate;
            diagnosis.suggestedSplits = std::move(verdict.splits);
        }
    }
    if (context.simulated) {
        judgeDuplicates(*context.simulated, diagnosis.findings);
        judgeLengths(context.simulated->longestKey, context.simulated->meanKey, Severity::Warning, diagnosis.findings);
    } else {
        judgeFilteredReads(matrix, context, diagnosis);
        if (!diagnosis.idle)
            judgeSampledLengths(matrix, diagnosis.findings);
    }
    judgeServers(matrix, context, *last, diagnosis);
    std::ranges::stable_sort(diagnosis.findings, std::greater<>(), &Finding::severity);
    return diagnosis;
}

} // namespace rl
