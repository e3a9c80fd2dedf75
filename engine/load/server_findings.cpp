#include "engine/load/server_findings.h"

#include <algorithm>
#include <numeric>
#include <queue>

namespace rl::verdict {
namespace {

constexpr std::size_t mostMoves = 12;

std::size_t indexOfLeast(const std::vector<double> &loads) {
    return static_cast<std::size_t>(std::ranges::min_element(loads) - loads.begin());
}

std::size_t indexOfMost(const std::vector<double> &loads) {
    return static_cast<std::size_t>(std::ranges::max_element(loads) - loads.begin());
}

/// The median among the other servers; nothing when none gives that figure.
std::optional<double> usualOf(std::optional<double> ServerHealth::*figure, const ServerHealth &server,
                              std::span<const ServerHealth> all) {
    std::vector<double> others;
    for (const ServerHealth &other : all) {
        if (const std::optional<double> &value = other.*figure; value && other.name != server.name)
            others.push_back(*value);
    }
    if (others.empty())
        return std::nullopt;
    std::ranges::sort(others);
    return others[(others.size() - 1) / 2];
}

} // namespace

std::string serverLabel(const std::string &server) {
    const std::size_t first = server.find(',');
    if (first == std::string::npos)
        return displayBytes(server);
    std::string label = server.substr(0, server.find(',', first + 1));
    label[first] = ':';
    return displayBytes(label);
}

Placement::Placement(const std::vector<std::string> &live, const RegionLayout &layout, std::span<const double> counts)
    : m_layout(layout), m_counts(counts), m_names(live) {
    for (const LoadRegion &region : layout) {
        if (!region.server.empty())
            m_names.push_back(region.server);
    }
    std::ranges::sort(m_names);
    m_names.erase(std::ranges::unique(m_names).begin(), m_names.end());
    m_loads.resize(m_names.size());
    for (std::size_t region = 0; region < layout.size(); ++region) {
        if (!layout[region].server.empty()) {
            m_loads[indexOf(layout[region].server)] += counts[region];
            m_total += counts[region];
        }
    }
}

std::size_t Placement::indexOf(const std::string &server) const {
    return static_cast<std::size_t>(std::ranges::lower_bound(m_names, server) - m_names.begin());
}

double Placement::shareOf(const std::string &server) const {
    return m_total > 0 && std::ranges::binary_search(m_names, server) ? m_loads[indexOf(server)] / m_total : 0;
}

const std::string &Placement::shift(const std::string &from, double count) {
    const std::size_t source = indexOf(from);
    m_loads[source] -= count;
    const std::size_t least = indexOfLeast(m_loads);
    // A move that gains next to nothing is not worth its pause.
    const std::size_t target = m_loads[source] - m_loads[least] < count / 4 ? source : least;
    m_loads[target] += count;
    return m_names[target];
}

/// The busiest server's load when the regions, largest first, each go to the server that has least.
double Placement::bestPossible() const {
    std::vector<double> counts(m_counts.begin(), m_counts.end());
    std::ranges::sort(counts, std::greater<>());
    const std::vector<double> none(servers());
    std::priority_queue<double, std::vector<double>, std::greater<>> loads(none.begin(), none.end());
    double most = 0;
    for (const double count : counts) {
        const double load = loads.top() + count;
        loads.pop();
        loads.push(load);
        most = std::max(most, load);
    }
    return most;
}

Cure Placement::cureFor(double best) const {
    std::vector<double> loads = m_loads;
    std::vector<bool> moved(m_layout.size());
    std::vector<CureStep> steps;
    while (steps.size() < mostMoves && loads[indexOfMost(loads)] > 1.1 * best) {
        const std::size_t from = indexOfMost(loads);
        const std::size_t to = indexOfLeast(loads);
        // The region that brings the two nearest to each other.
        const double gap = loads[from] - loads[to];
        std::optional<std::size_t> chosen;
        double gain = m_total / 1000;
        for (std::size_t region = 0; region < m_layout.size(); ++region) {
            const double its = std::min(m_counts[region], gap - m_counts[region]);
            if (its > gain && !moved[region] && m_layout[region].server == m_names[from]) {
                gain = its;
                chosen = region;
            }
        }
        if (!chosen)
            break;
        moved[*chosen] = true;
        loads[from] -= m_counts[*chosen];
        loads[to] += m_counts[*chosen];
        steps.push_back({CureStep::Kind::Move, m_layout[*chosen].range.start, m_names[to]});
    }

    const double left = loads[indexOfMost(loads)];
    const auto held = std::ranges::count(m_layout, m_names[indexOfMost(m_loads)], &LoadRegion::server);
    const bool crowded = static_cast<std::size_t>(held) * servers() * 4 > m_layout.size() * 5;
    if (steps.empty() || (crowded && left > 1.25 * best)) {
        return {Text("Run the balancer"),
                Text("The balancer moves regions of any table until the servers hold about as many each. It declines "
                     "while it is switched off."),
                {{CureStep::Kind::Balance}}};
    }
    return {steps.size() == 1 ? Text("Move a region") : Text("Move %1 regions", steps.size()),
            Text("The busiest server should then take %1% of the requests. A region pauses for a moment as it moves, "
                 "and the balancer may move it again.",
                 percent(left / m_total)),
            std::move(steps)};
}

std::optional<Finding> Placement::imbalance(double seconds) const {
    if (servers() < 2 || m_total <= 0)
        return std::nullopt;
    const std::size_t busiest = indexOfMost(m_loads);
    const double load = m_loads[busiest];
    if (!standsOut(load, m_total, servers()))
        return std::nullopt;
    // A region that is too hot for any server is no fault of the placement.
    const double best = bestPossible();
    const bool worthMoving = load >= 1.4 * best || load - best >= m_total / 5;
    if (!worthMoving || surprise(load, m_total, best / m_total) < 7)
        return std::nullopt;

    const std::string &name = m_names[busiest];
    Finding finding{.kind = FindingKind::ServerImbalance, .metric = Metric::Requests};
    finding.share = finding.usualShare = load / m_total;
    finding.rate = load / seconds;
    finding.severity = finding.share >= 0.6 && finding.rate >= heavyRate ? Severity::Critical : Severity::Warning;
    finding.region.server = name;
    finding.title = Text("One server does too much of the work");
    finding.message = Text("%1 is one of %2 servers, yet it takes %3% of the requests. It holds %4 of the %5 regions.",
                           serverLabel(name), servers(), percent(finding.share),
                           std::ranges::count(m_layout, name, &LoadRegion::server), m_layout.size());
    finding.cure = cureFor(best);
    finding.fix = finding.cure.steps.front().kind == CureStep::Kind::Balance
                      ? Text("Run the balancer, or move regions to the other servers. If the cluster is even but this "
                             "table is not, set hbase.master.loadbalance.bytable.")
                      : Text("Move regions from it to the quieter servers, or run the balancer.");
    return finding;
}

std::optional<Text> strainOf(const ServerHealth &server, std::span<const ServerHealth> all, Timestamp now) {
    constexpr double longWait = 100;
    constexpr double longReply = 500;
    constexpr double timesTheOthers = 4;
    constexpr Timestamp lately = 5 * 60'000;
    constexpr std::ptrdiff_t manySlowCalls = 3;

    const std::string name = serverLabel(server.name);
    // A server that refuses us, or lacks the call, is not ill; and if none answers, the fault is on the way to them.
    const auto silent = [](const ServerHealth &each) {
        return each.error && (each.error->code() == Code::Timeout || each.error->code() == Code::Unreachable);
    };
    if (silent(server) && !std::ranges::all_of(all, silent))
        return Text("%1 does not answer", name);
    if (server.queueFull)
        return Text("%1 turns requests away: its call queue is full", name);
    if (server.handlers && server.busyHandlers && *server.handlers > 0 &&
        *server.busyHandlers * 10 >= *server.handlers * 9)
        return Text("%1 has %2 of its %3 handlers busy", name, *server.busyHandlers, *server.handlers);
    if (server.queueWait && *server.queueWait >= longWait)
        return Text("Requests to %1 wait %2 ms in its queue", name, std::lround(*server.queueWait));
    const std::optional<double> usualReply = usualOf(&ServerHealth::replyTime, server, all);
    if (server.replyTime && usualReply && *server.replyTime >= std::max(longReply, timesTheOthers * *usualReply))
        return Text("%1 answers in %2 ms, the others in %3 ms", name, std::lround(*server.replyTime),
                    std::lround(*usualReply));
    // The log also keeps calls that were merely large.
    const auto slow = std::ranges::count_if(server.slowCalls, [&](const SlowCall &call) {
        return call.started >= now - lately && call.queued + call.processed >= 1000;
    });
    if (slow >= manySlowCalls)
        return Text("%1 logged %2 slow calls in five minutes", name, slow);
    return std::nullopt;
}

Finding slowServer(const ServerHealth &server, const Text &symptom, double share, bool oneTable) {
    Finding finding{.kind = FindingKind::SlowServer, .metric = Metric::Requests, .title = symptom, .share = share};
    finding.severity = server.error || server.queueFull ? Severity::Critical : Severity::Warning;
    finding.region.server = server.name;
    const std::string part = share > 0 ? percent(share) : "0";
    finding.message = oneTable ? Text("It takes %1% of this table's requests, which does not explain that. The server "
                                      "is sick, or another table keeps it busy.",
                                      part)
                               : Text("It takes %1% of all requests, which does not explain that. This looks like a "
                                      "sick server, not a hot key.",
                                      part);
    if (server.error)
        finding.message = Text("Its load is not known, and its regions may not be served. The other servers answer.");
    finding.fix = Text("Splitting won't help. Look at that server's garbage collection, disks, network, compactions "
                       "and slow calls. Moving its regions away gives relief meanwhile.");
    return finding;
}

} // namespace rl::verdict
