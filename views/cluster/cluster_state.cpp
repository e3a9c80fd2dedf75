#include "views/cluster/cluster_state.h"

#include "engine/load/master_findings.h"
#include "engine/load/report.h"

#include <QDateTime>

namespace rl {
namespace {

using ServersByName = std::map<std::string, ServerRow, std::less<>>;

std::string_view addressOf(std::string_view server) {
    return server.substr(0, server.rfind(','));
}

/// Puts "rs2" before "rs10".
std::string naturalKey(std::string_view name) {
    constexpr std::size_t digits = 20;
    std::string key;
    while (!name.empty()) {
        const std::size_t number = std::min(name.size(), name.find_first_not_of("0123456789"));
        if (number > 0 && number < digits)
            key.append(digits - number, '0');
        key += name.substr(0, std::max<std::size_t>(1, number));
        name.remove_prefix(std::max<std::size_t>(1, number));
    }
    return key;
}

void addRegions(ServersByName &servers, const RegionRows &regions, bool onCluster) {
    std::map<const ServerRow *, double> weights;
    for (std::size_t index = 0; index < regions.size(); ++index) {
        const RegionLoad &load = regions[index].load;
        ServerRow &server = servers[load.region.server];
        server.regions.push_back(index);
        server.regionCount = server.regions.size();
        server.storeFileBytes += load.storeFileBytes;
        server.memStoreBytes += load.memStoreBytes;
        server.compacting += load.compacting ? 1 : 0;
        if (onCluster && load.storeFiles > 0) {
            const double weight = static_cast<double>(std::max<std::uint64_t>(1, load.storeFileBytes));
            const double mean = server.locality.value_or(0);
            server.locality = mean + (load.locality - mean) * weight / (weights[&server] += weight);
        }
    }
}

void addFacts(ServersByName &servers, const ServerFacts &facts, Timestamp now) {
    if (!facts.status)
        return;
    for (const ServerStatus &live : facts.status->servers) {
        ServerRow &server = servers[live.name];
        server.regionCount = server.regions.empty() ? live.regions : server.regions.size();
        server.usedHeapBytes = live.usedHeapBytes;
        server.maxHeapBytes = live.maxHeapBytes;
    }
    for (const std::string &dead : serversStillDead(*facts.status))
        servers[dead];
    for (const std::string &dead : facts.status->deadServers) {
        if (const auto found = servers.find(dead); found != servers.end())
            found->second.dead = true;
    }
    for (const ServerHealth &health : facts.health.value_or(std::vector<ServerHealth>())) {
        const auto found = servers.find(health.name);
        if (found == servers.end() || found->second.dead)
            continue;
        found->second.health = health;
        found->second.recentSlowCalls = static_cast<std::size_t>(std::ranges::count_if(
            health.slowCalls, [now](const SlowCall &call) { return call.started > now - ClusterState::recently; }));
    }
}

void addRanking(ServersByName &servers, ClusterState &state, const std::map<TableName, LoadColumn> &current) {
    DiagnosisContext context;
    for (const auto &[name, server] : servers) {
        // A server that may only have failed to list its regions must not pass for an empty one.
        const bool unheard = server.regions.empty() && (server.health.error || server.health.name.empty());
        if (!server.dead && !unheard)
            context.servers.push_back(name);
        if (server.health.name.empty())
            continue;
        context.health.push_back(server.health);
        // Without a sample, the ranking has no time by which to tell recent calls from old ones.
        if (current.empty())
            context.health.back().slowCalls.clear();
    }
    state.ranking = rankLoad(current, context);
    for (RankedServer &ranked : state.ranking.servers) {
        const auto found = servers.find(ranked.name);
        if (found == servers.end())
            continue;
        ServerRow &server = found->second;
        ranked.locality = server.locality;
        // Of a server that gave no counters, nothing is known.
        if (state.ratesKnown && !server.dead && !(server.regions.empty() && server.health.error)) {
            server.reads = ranked.reads;
            server.writes = ranked.writes;
            server.share = ranked.share;
        }
    }
    for (const TableFinding &each : state.ranking.findings) {
        const auto found = servers.find(each.finding.region.server);
        if (found == servers.end())
            continue;
        Severity &worst = each.finding.kind == FindingKind::SlowServer ? found->second.sickness : found->second.heat;
        worst = std::max(worst, each.finding.severity);
    }
}

std::string timeText(Timestamp time) {
    return QDateTime::fromMSecsSinceEpoch(time).toUTC().toString(Qt::ISODate).toStdString();
}

} // namespace

const ServerRow *ClusterState::server(const std::string &name) const {
    const auto found = std::ranges::find(servers, name, &ServerRow::name);
    return found == servers.end() ? nullptr : &*found;
}

std::optional<std::size_t> ClusterState::region(const std::string &encodedName) const {
    for (std::size_t index = 0; !encodedName.empty() && index < regions->size(); ++index) {
        if ((*regions)[index].load.region.encodedName == encodedName)
            return index;
    }
    return std::nullopt;
}

std::vector<std::string> ClusterState::liveServers() const {
    std::vector<std::string> names;
    for (const ServerRow &each : servers) {
        if (!each.dead)
            names.push_back(each.name);
    }
    return names;
}

ClusterState assembleState(ServerFacts facts, const std::vector<RegionLoad> *loads,
                           const std::map<TableName, LoadColumn> &current, bool onCluster, Timestamp now) {
    ClusterState state{now, std::move(facts), loads != nullptr, loads && (loads->empty() || !current.empty())};
    if (loads)
        state.regions = std::make_shared<const RegionRows>(withRates(*loads, current));
    ServersByName servers;
    addRegions(servers, *state.regions, onCluster);
    addFacts(servers, state.facts, now);
    addRanking(servers, state, current);
    if (state.facts.status)
        addMasterFindings(state.ranking, *state.facts.status, onCluster, state.facts.longestTransition);
    for (auto &[name, server] : servers) {
        server.name = name;
        state.servers.push_back(std::move(server));
    }
    std::ranges::sort(state.servers, {}, [](const ServerRow &server) { return naturalKey(server.name); });
    return state;
}

std::string incidentReport(const ClusterState &state, const std::string &connection) {
    std::string report = rankingText(state.ranking, connection);
    if (state.ranking.end == 0) {
        report =
            Text("RegionLens on %1, %2\nNo load has been measured.", connection, timeText(state.time)).translated() +
            '\n';
        for (const TableFinding &each : state.ranking.findings)
            report += '\n' + each.finding.title.translated() + '\n' + each.finding.message.translated() + '\n';
    }
    if (state.facts.status)
        report += masterText(*state.facts.status);
    std::vector<std::pair<const SlowCall *, const ServerRow *>> calls;
    for (const ServerRow &server : state.servers) {
        for (const SlowCall &call : server.health.slowCalls)
            calls.emplace_back(&call, &server);
    }
    std::ranges::stable_sort(calls, std::greater(), [](const auto &each) { return each.first->started; });
    // A request may hold cell values, which have no place in a ticket.
    return report + listText(Text("Slow calls, newest first"), calls.size(), [&](std::size_t index) {
               const auto &[call, server] = calls[index];
               const Text line("%1  %2  %3, %4 ms after %5 ms queued, by %6 at %7", timeText(call->started),
                               displayBytes(addressOf(server->name)), displayBytes(call->method), call->processed,
                               call->queued, displayBytes(call->user), displayBytes(call->client));
               return (call->region.empty() ? line : Text("%1, in %2", line, displayBytes(call->region))).translated();
           });
}

} // namespace rl
