#include "engine/load/region_findings.h"

#include "engine/load/key_patterns.h"
#include "engine/load/region_cures.h"
#include "engine/load/server_findings.h"
#include "engine/load/suggested_splits.h"

#include <algorithm>
#include <numeric>

namespace rl::verdict {
namespace {

/// Of a live table the newest keys count, so that the verdict follows the load.
constexpr std::size_t liveKeys = 4096;
constexpr std::size_t leastKeys = 30;

std::vector<BytesView> keysOf(const LoadMatrix &matrix, const DiagnosisContext &context, Metric metric,
                              Windows windows) {
    if (context.simulated && !context.simulated->keys.empty())
        return {context.simulated->keys.begin(), context.simulated->keys.end()};
    std::vector<BytesView> keys;
    for (std::size_t index = windows.back().column + 1; index-- > 0 && metric != Metric::FilteredReads;) {
        const LoadColumn &column = matrix.columns()[index];
        if (column.begin < windows.front().begin || (!context.simulated && keys.size() >= liveKeys))
            break;
        if (column.keys) {
            const std::vector<Bytes> &own = metric == Metric::Writes ? column.keys->writes : column.keys->reads;
            keys.insert(keys.end(), own.rbegin(), own.rend());
        }
    }
    std::ranges::reverse(keys);
    return keys;
}

class Judge {
public:
    Judge(const LoadMatrix &matrix, const DiagnosisContext &context, Metric metric, Windows windows)
        : m_matrix(matrix), m_context(context), m_metric(metric), m_live(!context.simulated), m_windows(windows),
          m_column(matrix.columns()[windows.back().column]), m_layout(*m_column.layout),
          m_keys(keysOf(matrix, context, metric, windows)), m_movement(movementOf(windows, matrix)),
          m_share(usualShare(windows)) {
        // A hotspot that has changed its place once is judged where it is now.
        if (m_live && m_movement.moves == 1 && m_share >= 0.6) {
            m_windows = windows.subspan(m_movement.lastMove);
            m_keys = keysOf(matrix, context, metric, m_windows);
            m_movement = movementOf(m_windows, matrix);
        }
        m_sum = sumOf(lastStretch(m_windows));
        m_servers = Placement(context.servers, m_layout, m_sum.counts).servers();
    }

    RegionVerdict run() && {
        findHotRows();
        m_groups = byRegion(m_keys, m_layout);
        m_fronts = frontsOf(m_keys);
        findSplits();
        if (m_sum.total > 0) {
            findBusyRegions();
            findMovement();
            findUnusedRegions();
            // Where a live hotspot has been so far says little about where it goes.
            if (!m_sequential && !(m_moving && m_live))
                describeBusyRegions();
        }
        findTooFewRegions();
        return {std::move(m_findings), std::move(m_splits)};
    }

private:
    bool writes() const { return m_metric == Metric::Writes; }
    bool hasKeys() const { return m_keys.size() >= leastKeys; }
    bool hasGrown() const { return m_windows.front().stretch != m_windows.back().stretch; }
    double regions() const { return static_cast<double>(m_layout.size()); }
    double shareOf(std::size_t region) const { return m_sum.counts[region] / m_whole; }

    Severity severityOf(double share) const {
        const double rate = share * std::ranges::max(m_windows, {}, &Window::rate).rate() / m_share;
        return share >= 0.38 && (!m_live || rate >= heavyRate) ? Severity::Critical : Severity::Warning;
    }

    /// A finding about a region of the newest layout.
    Finding &add(FindingKind kind, Severity severity, std::size_t region) {
        const Window &newest = m_windows.back();
        return m_findings.emplace_back(Finding{.kind = kind,
                                               .severity = severity,
                                               .metric = m_metric,
                                               .usualShare = m_share,
                                               .region = m_layout[region],
                                               .column = newest.column,
                                               .rate = newest.counts[region] / newest.seconds,
                                               .share = newest.counts[region] / newest.total,
                                               .evidence = {{m_layout[region].range, m_sum.begin, m_sum.end}}});
    }

    /// Names them, and takes them out of the keys and the counts: what is left is judged as if they were cured.
    void findHotRows() {
        m_whole = m_sum.total;
        std::vector<HotRow> rows = hotRowsOf(m_keys, m_layout.size());
        std::erase_if(rows, [&](const HotRow &row) {
            const double count = m_sum.counts[regionOf(m_layout, row.key)];
            return row.share < 0.2 && m_layout.size() > 1 && !standsOut(count, m_whole, m_sum.known);
        });
        if (rows.empty())
            return;
        const HotRow &first = rows.front();
        Finding &finding = add(FindingKind::HotRow, severityOf(first.share), regionOf(m_layout, first.key));
        finding.evidence.clear();
        finding.keyAtFault = writes();
        double together = 0;
        for (const HotRow &row : rows) {
            const std::size_t region = regionOf(m_layout, row.key);
            finding.rows.emplace_back(row.key);
            const Evidence box{m_layout[region].range, m_sum.begin, m_sum.end};
            if (std::ranges::find(finding.evidence, box) == finding.evidence.end())
                finding.evidence.push_back(box);
            together += row.share;
        }
        // Each region keeps the part that its other keys have of the sample.
        const auto isHot = [&](BytesView key) { return std::ranges::find(rows, key, &HotRow::key) != rows.end(); };
        const std::vector<std::vector<BytesView>> groups = byRegion(m_keys, m_layout);
        for (std::size_t region = 0; region < groups.size(); ++region) {
            if (const auto hot = std::ranges::count_if(groups[region], isHot); hot > 0)
                m_sum.counts[region] *= 1 - static_cast<double>(hot) / static_cast<double>(groups[region].size());
        }
        // The rest of a Zipf curve is no second fault.
        m_sum.total = together > 0.9 ? 0 : std::accumulate(m_sum.counts.begin(), m_sum.counts.end(), 0.0);
        std::erase_if(m_keys, isHot);
        m_hotRows = true;

        const std::string key = displayBytes(first.key);
        finding.title = rows.size() == 1 ? Text("One row is hot") : Text("%1 rows are hot", rows.size());
        finding.message = writes() ? Text("The row %1 takes %2% of the writes.", key, percent(first.share))
                                   : Text("The row %1 takes %2% of the reads.", key, percent(first.share));
        finding.fix = writes() ? Text("Splitting won't help: a row never spans regions. Gather its writes in the "
                                      "application, or spread it over several rows with a bucket in front.")
                               : Text("Splitting won't help: a row never spans regions. Cache the row in the "
                                      "application, or keep copies of it under several keys.");
    }

    void findSplits() {
        const std::size_t now = m_layout.size();
        m_splits = suggestSplits(m_keys, 0, now > 1 ? std::max(now, m_servers) : std::max<std::size_t>(16, m_servers));
        // One region a bucket, unless that is far from what the table has and the keys allow otherwise.
        const std::size_t buckets = m_splits.size() + 1;
        const bool divisible = m_fronts.count > 2 * static_cast<double>(buckets);
        if (now > 1 && (buckets * 2 > now * 3 || (buckets * 2 <= now && divisible)))
            m_splits = suggestSplits(m_keys, std::max(now, m_servers));
    }

    void findBusyRegions() {
        const auto known = static_cast<double>(m_sum.known);
        double excess = 0;
        for (std::size_t region = 0; region < m_layout.size(); ++region) {
            if (standsOut(m_sum.counts[region], m_sum.total, m_sum.known)) {
                m_busy.push_back(region);
                m_busyShare += shareOf(region);
                excess += m_sum.counts[region] / m_sum.total - 1 / known;
            }
        }
        m_top = static_cast<std::size_t>(std::ranges::max_element(m_sum.counts) - m_sum.counts.begin());
        const double top = m_sum.counts[m_top] / m_sum.total;
        m_ratio = top * known;
        // Among hundreds of regions, one that is twice as busy weighs nothing.
        m_harmful = !m_busy.empty() && (top - 1 / known >= 0.03 || excess >= 0.1 || m_ratio >= 4);
        if (m_live || hasGrown()) {
            // Regions that split as they grow differ by two, and those with old rows may rest.
            const double active = 1 / std::max(concentration(m_sum.counts), 1 / known);
            const auto servers = static_cast<double>(m_servers);
            const bool shared = active >= std::max(enoughRegions, 0.9 * servers) && top * active <= busyRatio;
            const bool light = m_servers > 1 && shareOf(m_top) <= std::min(0.15, 0.5 / servers);
            m_harmful = m_harmful && !shared && !light && (m_ratio >= 2.2 || top >= 0.72);
        }
        if (m_hotRows)
            m_harmful = m_harmful && m_ratio >= 4;
    }

    /// Zero unless the busy regions take nearly all, each from one climbing or descending key.
    double orderOfBusyRegions() const {
        constexpr std::size_t mostStreams = 3;
        std::vector<std::vector<BytesView>> groups;
        for (const std::size_t region : m_busy)
            groups.push_back(m_groups[region]);
        return m_harmful && m_busy.size() <= mostStreams && m_busyShare >= 0.8 ? orderOf(groups) : 0;
    }

    void findMovement() {
        const Stickiness sticky = stickinessOf(m_windows);
        m_moving = m_layout.size() > 1 && (!m_live || m_movement.moves >= 2) &&
                   (sticky.isMoving() || (m_share >= 0.6 && m_movement.isSweep() && !m_hotRows) || isRoaming(sticky));
        bool turns = false;
        if (!m_live && hasKeys()) {
            const std::size_t round = roundOf(m_keys);
            const std::size_t moment = momentOf(m_keys, m_whole / static_cast<double>(m_keys.size()), round);
            double share = 0;
            const Stickiness brief = stickinessOf(m_keys, m_layout, moment, share);
            turns = round > 0 && !brief.isMoving();
            m_moving = m_moving && !turns;
            if (!hasGrown() && brief.isMoving() && brief.atOnce >= 0.45) {
                m_moving = true;
                m_share = std::max(m_share, share);
            }
        }

        const double order = turns ? 0 : hasKeys() ? orderOfKeys() : orderOfCounters();
        m_sequential = isOrdered(order);
        if (m_sequential)
            describeSequence(order > 0);
        else if (m_moving)
            describeHopping();
    }

    double orderOfCounters() const {
        // A hot row survives splits too, but seldom always in the upper daughter, or always in the lower.
        const bool sweep = m_share >= 0.6 && m_movement.isSweep() && !m_hotRows &&
                           (m_moving || (writes() && m_movement.keptUpper * m_movement.keptLower == 0));
        return !sweep ? 0 : m_movement.climbs() ? 1 : -1;
    }

    /// Keys in order are a fault only where they keep the load from spreading.
    double orderOfKeys() const {
        // A salt that counts the periods has its keys in order too, but comes back to each region.
        const bool returns = m_live ? !m_movement.isSweep() && !keysRunInOrder()
                                    : m_movement.moves >= static_cast<int>(m_movement.places) * 5 / 2;
        if (m_moving && m_share >= 0.6 && returns)
            return 0;
        const bool sweeps = m_share >= 0.6 && m_movement.isSweep();
        if (!m_live && !m_harmful && m_layout.size() > 1 && m_fronts.comeBack() && !sweeps)
            return 0;
        const double order = m_moving || m_layout.size() == 1 ? orderOf(m_groups) : orderOfBusyRegions();
        // With few keys to a region, the counts of a prediction may not show it.
        const bool narrow =
            m_moving || m_harmful || m_layout.size() == 1 || (!m_live && regions() > 2 * m_fronts.count);
        return isOrdered(order) || !narrow || !m_fronts.defeatSplits() ? order : m_fronts.order;
    }

    bool keysRunInOrder() const { return isOrdered(orderOf({&m_keys, 1})); }

    /// One warm region that wanders among many calm ones.
    bool isRoaming(const Stickiness &sticky) const {
        const auto hot = static_cast<std::size_t>(std::ranges::count_if(m_windows, &Window::hot));
        return m_movement.moves >= 2 && hot * 3 >= m_windows.size() * 2 && m_share >= 0.2 &&
               sticky.atOnce >= 2 * sticky.overall;
    }

    Finding &addTrail(FindingKind kind) {
        Finding &finding = add(kind, severityOf(m_share), m_windows.back().leader);
        finding.evidence = trailOf(m_windows, m_matrix);
        finding.keyAtFault = true;
        return finding;
    }

    void describeSequence(bool climbs) {
        Finding &finding = addTrail(FindingKind::Sequential);
        const std::string share = percent(m_share);
        if (!writes()) {
            finding.severity = Severity::Info;
            finding.keyAtFault = false;
            finding.title = Text("Reads sweep through the keys");
            finding.message =
                Text("One region at a time takes %1% of the reads, in key order. This looks like a long scan.", share);
            finding.fix = Text("Splitting won't help. Give the scan a start and a stop row, or run it when the table "
                               "is quiet.");
            return;
        }
        finding.title = climbs ? Text("Writes climb through the keys") : Text("Writes descend through the keys");
        if (m_share < 0.6 && !keysRunInOrder())
            finding.message = Text("Writes arrive in a few streams, each in key order, so one region at a time takes "
                                   "%1% of them. Too few values stand in front of a time or a counter.",
                                   share);
        else if (climbs)
            finding.message = Text("At any moment one region takes %1% of the writes, at the upper edge of its keys. "
                                   "The key seems to begin with the time or a counter, or the rows arrive sorted.",
                                   share);
        else
            finding.message =
                Text("At any moment one region takes %1% of the writes, at the lower edge of its keys. "
                     "The key seems to begin with a reversed time, such as Long.MAX_VALUE minus the time.",
                     share);
        finding.fix = Text("Splitting won't help. Put a hash bucket (a salt) or a field with many values first; a time "
                           "range then needs a scan for each bucket.");
    }

    void describeHopping() {
        Finding &finding = addTrail(FindingKind::MovingHotspot);
        finding.title = Text("The hotspot moves about");
        if (writes()) {
            finding.message = Text("At any moment one region takes %1% of the writes, but not always the same one, so "
                                   "totals look better than it is. The key seems to begin with a date, or with a salt "
                                   "made from the time alone.",
                                   percent(m_share));
            finding.fix = Text("Splitting by period won't help. Put a field with many values first, or hash it into "
                               "the salt.");
            return;
        }
        // Scans count by row, so a few of them make a different region the busiest in each sample.
        if (m_movement.isSweep() || static_cast<std::size_t>(m_movement.moves) * 2 > m_windows.size())
            finding.severity = Severity::Info;
        finding.message =
            Text("At any moment one region takes %1% of the reads, but not always the same one.", percent(m_share));
        finding.fix = Text("Splitting won't help. If these are long scans, bound them; if all clients ask for the "
                           "newest rows, cache those or put a hash bucket first.");
    }

    /// Those that had no request in all of the matrix and, in a live table, are known to hold nothing.
    std::vector<std::size_t> unusedRegions() const {
        const std::vector<double> means = m_matrix.rowMeans(Metric::Requests);
        const std::vector<LoadMatrix::RowSpan> &spans = m_matrix.spans(m_windows.back().column);
        std::vector<std::size_t> unused;
        for (std::size_t region = 0; region < m_layout.size(); ++region) {
            const bool empty = !m_live || (m_column.rate(Metric::StoreFiles, region) == 0 &&
                                           m_column.rate(Metric::MemStoreSize, region) == 0);
            if (empty && std::all_of(means.begin() + spans[region].first, means.begin() + spans[region].end,
                                     [](double mean) { return mean == 0; }))
                unused.push_back(region);
        }
        return unused;
    }

    void findUnusedRegions() {
        // The empty regions ahead of a live sequence are its future.
        if (m_live && (m_sequential || m_moving))
            return;
        const std::vector<std::size_t> unused = unusedRegions();
        const auto count = static_cast<double>(unused.size());
        // Few keys leave regions empty by chance, and so do the few stays of a hotspot that hops.
        const double draws = m_moving && !m_sequential && m_share >= 0.6 ? m_movement.moves + 1 : m_sum.total;
        const double chance = std::exp(draws * std::log1p(-1 / std::max(regions(), 2.0)));
        if (unused.empty() || surprise(count, regions(), std::max(chance, 1e-12)) < 7)
            return;
        const double part = (count / regions() - chance) / (1 - chance);
        const bool spread = hasKeys() || m_layout.size() - unused.size() > 1;
        const bool grave = m_live ? m_harmful && spread && part >= 0.3 : part >= 0.3 || (m_harmful && part >= 0.2);
        m_mismatch = grave && !m_live;

        const bool crowded = grave && !m_live && m_ratio >= 4;
        Finding &finding = add(FindingKind::SplitMismatch,
                               crowded ? Severity::Critical
                               : grave ? Severity::Warning
                                       : Severity::Info,
                               unused.front());
        finding.evidence = boxesOf(m_layout, unused, m_sum.begin, m_sum.end);
        finding.title = grave                ? Text("The splits do not fit the keys")
                        : unused.size() == 1 ? Text("One region stays empty")
                                             : Text("%1 regions stay empty", unused.size());
        finding.message = Text("No key reaches %1 of the %2 regions. The busiest takes %3% of the load.", unused.size(),
                               m_layout.size(), percent(shareOf(m_top)));
        if (m_live) {
            finding.message = Text("No request reached %1 of the %2 regions, and they seem to hold no rows.",
                                   unused.size(), m_layout.size());
            finding.fix = Text("Unless rows will come there, merge them: each costs memory, and looks like work to "
                               "the balancer.");
            finding.cure = mergeCure(m_layout, unused);
        } else if (m_sequential || (m_moving && grave)) {
            finding.fix = Text("New splits alone are no cure, since the writes would still go to one region at a "
                               "time. Change the key first, then take the splits from it.");
        } else if (grave) {
            offerSplits(finding);
        } else {
            finding.fix = Text("This does little harm. Leave out the split keys that no row passes.");
        }
        if (grave && !m_sequential && hasKeys() && part >= 0.5)
            findConstantPrefix(unused);
    }

    void findConstantPrefix(const std::vector<std::size_t> &unused) {
        const BytesView prefix = prefixOf(m_keys, 0.99);
        const KeyRange range{Bytes(prefix), stopKeyForPrefix(prefix)};
        const auto outside = std::ranges::count_if(unused, [&](std::size_t region) {
            const KeyRange &its = m_layout[region].range;
            return !range.contains(its.start) && !its.contains(range.start);
        });
        if (prefix.empty() || static_cast<std::size_t>(outside) * 2 < unused.size())
            return;
        // Splits that begin with it do allow for it, as 01 to 15 do for the zero of the buckets 00 to 03.
        const auto inside = static_cast<std::size_t>(std::ranges::count_if(
            m_layout, [&](const LoadRegion &region) { return range.contains(region.range.start); }));
        const std::size_t used = m_layout.size() - unused.size();
        if (inside >= 3 && (inside * 3 >= m_layout.size() || (used > 2 && inside >= 2 * used)))
            return;
        const Severity severity = m_findings.back().severity;
        Finding &finding = add(FindingKind::ConstantPrefix, severity, m_top);
        finding.evidence = {{range, m_sum.begin, m_sum.end}};
        finding.keyAtFault = true;
        finding.splits = m_moving ? std::vector<Bytes>() : m_splits;
        finding.title = Text("Every key begins alike");
        finding.message = Text("The keys all begin with %1, which the splits do not allow for. What follows it cannot "
                               "spread them.",
                               displayBytes(prefix));
        finding.fix = Text("Drop the prefix or move it behind the part that varies, or begin each split key with it.");
        // The cause goes before its effect.
        std::swap(finding, m_findings[m_findings.size() - 2]);
    }

    void offerSplits(Finding &finding) const {
        finding.splits = m_splits;
        finding.fix = splitsAdvice(m_splits);
    }

    void describeBusyRegions() {
        if (m_busy.empty() || m_mismatch || (m_hotRows && !m_harmful))
            return;
        const double top = shareOf(m_top);
        // One region that takes far more than any other is a hot range; a simulation also blames its splits.
        const auto rivals =
            std::ranges::count_if(m_busy, [&](std::size_t region) { return shareOf(region) * 3 > top; });
        const bool single = m_harmful && rivals == 1 && (m_ratio >= 2.5 || top >= 0.6) && !m_moving;
        const BytesView prefix = single && hasKeys() ? prefixOf(m_groups[m_top], 0.6) : BytesView();
        const bool tenant = prefix.size() > prefixOf(m_keys, 0.99).size() + 1;
        if (single && (m_live || tenant || !hasKeys()))
            describeHotRange(tenant ? prefix : BytesView());
        if (!single || !m_live)
            describeSkew();
    }

    void describeSkew() {
        const Severity severity = !m_harmful              ? Severity::Info
                                  : m_live || m_ratio < 4 ? Severity::Warning
                                                          : severityOf(shareOf(m_top));
        Finding &finding = add(FindingKind::SkewedRanges, severity, m_top);
        finding.evidence = boxesOf(m_layout, m_busy, m_sum.begin, m_sum.end);
        finding.title = !m_harmful ? Text("Some regions are busier than others")
                        : writes() ? Text("A few regions take the writes")
                                   : Text("A few regions take the reads");
        const std::string share = percent(m_busyShare);
        if (m_busy.size() == 1)
            finding.message = regionTakes(m_busyShare);
        else if (writes())
            finding.message =
                Text("%1 of the %2 regions take %3% of the writes.", m_busy.size(), m_layout.size(), share);
        else
            finding.message =
                Text("%1 of the %2 regions take %3% of the reads.", m_busy.size(), m_layout.size(), share);

        if (!m_harmful) {
            finding.fix = Text("No region takes enough to hold a server up, so nothing needs doing.");
        } else if (m_moving) {
            finding.fix = Text("New splits alone are no cure while the hotspot moves. If the key begins with a hash, "
                               "check that its remainder cannot be negative.");
        } else if (m_refusedSplit || topRunsInOrder()) {
            refuseToSplit(finding);
        } else if (!m_live) {
            offerSplits(finding);
        } else {
            finding.fix = hasKeys() ? Text("The split keys do not fit the load. Split the busy regions, and spread the "
                                           "parts over the servers.")
                                    : Text("If many keys share the load, split the busy regions and spread the parts. "
                                           "But each is possibly one row, or one growing key, which no split cures. A "
                                           "cluster's counters cannot tell these apart.");
            finding.cure = splitCure(m_layout, m_sum, m_busy, m_groups, m_context.servers);
        }
    }

    Text regionTakes(double share) const {
        return writes() ? Text("One of the %1 regions takes %2% of the writes.", m_layout.size(), percent(share))
                        : Text("One of the %1 regions takes %2% of the reads.", m_layout.size(), percent(share));
    }

    /// Many sources that write in turn are in order within a round, yet a split parts them.
    bool topRunsInOrder() const { return isOrdered(orderOf({&m_groups[m_top], 1})) && roundOf(m_groups[m_top]) == 0; }

    void refuseToSplit(Finding &finding) {
        m_refusedSplit = true;
        finding.keyAtFault = true;
        finding.fix = Text("Splitting won't help: the keys in this range come in order, so one part would take them "
                           "all. Put a hash bucket in front of them.");
    }

    void describeHotRange(BytesView prefix) {
        const double share = shareOf(m_top);
        Finding &finding = add(FindingKind::HotRange, severityOf(share), m_top);
        finding.title = writes() ? Text("One region is hot with writes") : Text("One region is hot with reads");
        finding.message = regionTakes(share);
        const Fronts fronts = frontsOf(m_groups[m_top]);
        if (hasKeys()) {
            if (!prefix.empty())
                finding.message = Text("One of the %1 regions takes %2% of the load. Most of those keys begin with %3.",
                                       m_layout.size(), percent(share), displayBytes(prefix));
            if (fronts.defeatSplits() || topRunsInOrder())
                return refuseToSplit(finding);
            finding.fix = Text("Many rows share this load, so splitting helps. Split the region at the load's median "
                               "key, and spread the parts over the servers.");
        } else if (m_movement.keptUpper + m_movement.keptLower > 0) {
            finding.keyAtFault = true;
            finding.fix = Text("A split left nearly all of the load in one part, so it is possibly one row, or a key "
                               "that begins with the time. Splitting cures neither: cache the row, or put a hash "
                               "bucket in front.");
            return;
        } else if (writes() && share >= 0.9 && (m_top == 0 || m_top + 1 == m_layout.size())) {
            finding.keyAtFault = true;
            finding.fix = Text("This region is at the edge of the table, where keys land that begin with the time or a "
                               "counter; or it is possibly one row. No split cures either, and a cluster's counters "
                               "cannot tell them apart. Split it only if many keys share the load.");
        } else {
            finding.fix = Text("If many keys share the load, split this region. But it is possibly one row, or a key "
                               "that begins with the time, which no split cures. A cluster's counters cannot tell "
                               "these apart.");
        }
        if (m_live)
            finding.cure = splitCure(m_layout, m_sum, {&m_top, 1}, m_groups, m_context.servers);
        else
            finding.splits = m_splits;
    }

    void findTooFewRegions() {
        const std::size_t count = m_layout.size();
        if (count > 1 && count >= m_servers)
            return;
        const bool heavy = !m_live || m_whole / m_sum.seconds >= heavyRate;
        const bool grave = heavy && (count == 1 || count * 2 < m_servers);
        if (count > 1 && m_live && !grave)
            return;
        Finding &finding = add(FindingKind::TooFewRegions, grave ? Severity::Warning : Severity::Info, m_top);
        finding.evidence = {{{}, m_sum.begin, m_sum.end}};
        finding.title = count == 1 ? Text("The table has one region") : Text("The table has too few regions");
        finding.message = count > 1  ? Text("Its %1 regions can keep only %1 of the %2 servers busy.", count, m_servers)
                          : writes() ? Text("One server takes every write, however many servers there are.")
                                     : Text("One server takes every read, however many servers there are.");
        if (m_sequential && writes()) {
            finding.fix = Text("More regions alone are no cure while the keys come in order. Change the key first.");
        } else if (m_sum.total == 0 || (m_sequential && m_live)) {
            finding.severity = Severity::Info;
            finding.fix = Text("More regions would not spread this load.");
        } else if (m_live) {
            finding.fix = Text("Split the table, and spread the parts over the servers.");
            std::vector<std::size_t> all(count);
            std::iota(all.begin(), all.end(), 0);
            finding.cure = splitCure(m_layout, m_sum, all, m_groups, m_context.servers);
        } else {
            offerSplits(finding);
        }
    }

    const LoadMatrix &m_matrix;
    const DiagnosisContext &m_context;
    Metric m_metric;
    bool m_live;
    Windows m_windows;
    const LoadColumn &m_column; ///< The newest.
    const RegionLayout &m_layout;
    std::vector<BytesView> m_keys; ///< Without hot rows, once those are found; likewise `m_sum`.
    Movement m_movement;
    double m_share; ///< Of the busiest region of the moment.
    Window m_sum;   ///< Since the borders last changed.
    double m_whole = 0;
    std::size_t m_servers = 0;
    std::vector<std::vector<BytesView>> m_groups;
    Fronts m_fronts;

    std::vector<std::size_t> m_busy; ///< The regions that stand out.
    double m_busyShare = 0;
    std::size_t m_top = 0;
    double m_ratio = 0; ///< Of the top region to an even share.
    bool m_harmful = false;
    bool m_hotRows = false;
    bool m_moving = false;
    bool m_sequential = false;
    bool m_mismatch = false;
    bool m_refusedSplit = false;

    std::vector<Finding> m_findings;
    std::vector<Bytes> m_splits;
};

} // namespace

RegionVerdict judgeRegions(const LoadMatrix &matrix, const DiagnosisContext &context, Metric metric, Windows windows) {
    return Judge(matrix, context, metric, windows).run();
}

} // namespace rl::verdict
