#include "engine/load/master_findings.h"

#include "engine/load/server_findings.h"

#include <algorithm>
#include <set>

namespace rl {
namespace {

using verdict::serverLabel;

Finding deadServers(const std::vector<std::string> &dead, std::size_t waiting, bool onCluster) {
    Finding finding{.kind = FindingKind::SlowServer,
                    .severity = waiting > 0 ? Severity::Critical : Severity::Warning,
                    .metric = Metric::Requests};
    finding.title =
        dead.size() == 1 ? Text("%1 is dead", serverLabel(dead.front())) : Text("%1 servers are dead", dead.size());
    if (waiting > 0) {
        finding.message = Text("Regions in transition: %1. Their reads and writes wait until a live server has "
                               "replayed the log and opened them.",
                               waiting);
    } else if (onCluster) {
        // A master may list a dead server's regions as in transition only once it has split the log.
        finding.message = Text("No region is in transition. Unless the master is still splitting the log, the live "
                               "servers have taken over all regions, and carry their load.");
    } else {
        finding.message = Text("The live servers have taken over all regions, and carry their load.");
    }
    finding.fix = onCluster ? Text("Start it again, and then balance. If it is gone for good, HBase's "
                                   "clear_deadservers takes it off the list.")
                            : Text("Start it again, and then balance.");
    finding.region.server = dead.front();
    return finding;
}

Finding inTransition(const std::vector<RegionInfo> &regions, bool stuck) {
    Finding finding{.kind = FindingKind::SlowServer,
                    .severity = stuck ? Severity::Critical : Severity::Info,
                    .metric = Metric::Requests};
    finding.title = stuck ? Text("A region is stuck in transition") : Text("Regions in transition: %1", regions.size());
    finding.message = stuck ? Text("It has been so for over a minute. Reads and writes of such a region wait or fail, "
                                   "and no rate shows them. Regions in transition: %1.",
                                   regions.size())
                            : Text("Reads and writes of such a region wait. The first is of table %1.",
                                   regions.front().table.toString());
    finding.fix = Text("A move, split or merge takes seconds. If it lasts, look for the region in the master's log and "
                       "among its procedures. The balancer waits meanwhile.");
    return finding;
}

} // namespace

std::vector<std::string> serversStillDead(const ClusterStatus &status) {
    std::set<std::string> addresses;
    for (const ServerStatus &live : status.servers)
        addresses.insert(serverLabel(live.name));
    std::vector<std::string> dead;
    for (const std::string &name : status.deadServers) {
        if (addresses.insert(serverLabel(name)).second)
            dead.push_back(name);
    }
    return dead;
}

void addMasterFindings(Ranking &ranking, const ClusterStatus &status, bool onCluster, Timestamp longestTransition) {
    const std::vector<RegionInfo> &waiting = status.regionsInTransition;
    const std::vector<std::string> dead = serversStillDead(status);
    if (dead.empty() && waiting.empty())
        return;
    std::vector<TableFinding> &findings = ranking.findings;
    const bool stuck = !waiting.empty() && longestTransition >= stuckAfter;
    if (stuck || dead.empty())
        findings.insert(findings.begin(), {std::nullopt, inTransition(waiting, stuck)});
    if (!dead.empty())
        findings.insert(findings.begin(), {std::nullopt, deadServers(dead, waiting.size(), onCluster)});
    std::ranges::stable_sort(findings, std::greater<>(),
                             [](const TableFinding &each) { return each.finding.severity; });
}

void addMasterFindings(Diagnosis &diagnosis, const TableName &table, ClusterStatus status, bool onCluster) {
    std::erase_if(status.regionsInTransition, [&](const RegionInfo &region) { return region.table != table; });
    if (status.regionsInTransition.empty())
        return;
    Ranking ranking;
    addMasterFindings(ranking, status, onCluster);
    for (TableFinding &each : ranking.findings)
        diagnosis.findings.push_back(std::move(each.finding));
    std::ranges::stable_sort(diagnosis.findings, std::greater<>(), &Finding::severity);
}

} // namespace rl
