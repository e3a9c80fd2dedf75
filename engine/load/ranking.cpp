#include "engine/load/ranking.h"

#include "engine/load/server_findings.h"

#include <algorithm>
#include <functional>

namespace rl {
namespace {

using namespace verdict;

constexpr std::size_t mostTables = 10;

double knownRate(const LoadColumn &column, Metric metric, std::size_t region) {
    const double rate = column.rate(metric, region);
    return isKnown(rate) ? rate : 0;
}

/// A region with load, before it is worth a copy.
struct Entry {
    const TableName *table;
    const LoadColumn *column;
    std::size_t region;
    double work; ///< Filtered reads count too.

    RankedRegion ranked(double total) const {
        RankedRegion result{*table, (*column->layout)[region], knownRate(*column, Metric::Reads, region),
                            knownRate(*column, Metric::Writes, region),
                            knownRate(*column, Metric::FilteredReads, region)};
        result.share = total > 0 ? (result.reads + result.writes) / total : 0;
        return result;
    }
};

using TableJudge = std::function<Diagnosis(const TableName &, const DiagnosisContext &)>;

void judgeTables(const std::vector<Entry> &entries, const DiagnosisContext &context, const TableJudge &judge,
                 Ranking &ranking) {
    const DiagnosisContext withoutHealth{.servers = context.servers};
    std::vector<const TableName *> judged;
    for (const Entry &entry : entries) {
        if (judged.size() == mostTables)
            break;
        if (std::ranges::find(judged, entry.table) != judged.end())
            continue;
        judged.push_back(entry.table);
        for (Finding &finding : judge(*entry.table, withoutHealth).findings) {
            if (finding.severity > Severity::Info)
                ranking.findings.push_back({*entry.table, std::move(finding)});
        }
    }
}

void judgeServers(const RegionLayout &layout, const std::vector<double> &counts, double seconds,
                  const DiagnosisContext &context, Ranking &ranking) {
    const Placement placement(context.servers, layout, counts);
    const auto causeOn = [&](const std::string &server, double leastRate) {
        return std::ranges::find_if(ranking.findings, [&](const TableFinding &each) {
            return each.finding.region.server == server && each.finding.rate >= leastRate;
        });
    };
    const double total = ranking.reads + ranking.writes;
    std::optional<Finding> imbalance = total >= idleRate ? placement.imbalance(seconds) : std::nullopt;
    if (imbalance && causeOn(imbalance->region.server, imbalance->rate / 2) == ranking.findings.end()) {
        // Its moves would be of several tables.
        imbalance->cure = {};
        imbalance->fix = Text("Move its busiest regions to the quieter servers, or run the balancer.");
        ranking.findings.push_back({std::nullopt, std::move(*imbalance)});
    }
    for (const ServerHealth &server : context.health) {
        const std::optional<Text> symptom = strainOf(server, context.health, ranking.end);
        if (!symptom)
            continue;
        const double share = placement.shareOf(server.name);
        const auto cause = causeOn(server.name, std::max(heavyRate, share * total / 3));
        if (cause != ranking.findings.end() && !server.error)
            cause->finding.severity = Severity::Critical;
        else
            ranking.findings.push_back({std::nullopt, slowServer(server, *symptom, share, false)});
    }
}

Ranking rank(const std::map<TableName, LoadColumn> &samples, const DiagnosisContext &context, std::size_t mostRegions,
             const TableJudge &judge) {
    Ranking ranking;
    std::map<std::string, RankedServer> servers;
    for (const std::string &name : context.servers)
        servers[name];
    for (const ServerHealth &health : context.health)
        servers[health.name].health = health;

    std::vector<Entry> entries;
    RegionLayout placed;
    std::vector<double> counts;
    double seconds = 0;
    for (const auto &[table, column] : samples) {
        if (column.regions() == 0)
            continue;
        ranking.begin = ranking.begin == 0 ? column.begin : std::min(ranking.begin, column.begin);
        ranking.end = std::max(ranking.end, column.end);
        seconds = std::max(seconds, static_cast<double>(column.recorded) / 1000);
        for (const std::uint32_t region : column.compacted)
            ++servers[(*column.layout)[region].server].compacting;
        for (std::size_t region = 0; region < column.regions(); ++region) {
            const double reads = knownRate(column, Metric::Reads, region);
            const double writes = knownRate(column, Metric::Writes, region);
            const double filtered = knownRate(column, Metric::FilteredReads, region);
            const std::string &name = (*column.layout)[region].server;
            RankedServer &server = servers[name];
            ++server.regions;
            server.reads += reads;
            server.writes += writes;
            server.filteredReads += filtered;
            ranking.reads += reads;
            ranking.writes += writes;
            placed.push_back({.server = name});
            counts.push_back(reads + writes);
            if (reads + writes + filtered > 0)
                entries.push_back({&table, &column, region, reads + writes + filtered});
        }
    }
    for (double &count : counts)
        count *= seconds;

    const double total = ranking.reads + ranking.writes;
    std::ranges::stable_sort(entries, std::greater<>(), &Entry::work);
    for (const Entry &entry : entries) {
        if (ranking.regions.size() < mostRegions)
            ranking.regions.push_back(entry.ranked(total));
        if (RankedServer &server = servers[(*entry.column->layout)[entry.region].server]; !server.hottest)
            server.hottest = entry.ranked(total);
    }
    servers.erase("");
    for (auto &[name, server] : servers) {
        server.name = name;
        server.share = total > 0 ? (server.reads + server.writes) / total : 0;
        ranking.servers.push_back(std::move(server));
    }
    std::ranges::stable_sort(ranking.servers, std::greater<>(), [](const RankedServer &server) {
        return server.reads + server.writes + server.filteredReads;
    });

    judgeTables(entries, context, judge, ranking);
    judgeServers(placed, counts, seconds, context, ranking);
    std::ranges::stable_sort(ranking.findings, std::greater<>(),
                             [](const TableFinding &each) { return each.finding.severity; });
    return ranking;
}

} // namespace

Ranking rankLoad(const std::map<TableName, LoadColumn> &samples, const DiagnosisContext &context,
                 std::size_t mostRegions) {
    return rank(samples, context, mostRegions, [&](const TableName &table, const DiagnosisContext &its) {
        const LoadColumn &column = samples.at(table);
        const TimeAxis axis{column.begin, std::max<Timestamp>(column.end - column.begin, 1), 1};
        return diagnose({axis, {column}}, its);
    });
}

Ranking rankHistory(const std::map<TableName, LoadMatrix> &tables, const DiagnosisContext &context) {
    std::map<TableName, LoadColumn> samples;
    for (const auto &[table, matrix] : tables) {
        std::vector<const LoadColumn *> parts;
        for (const LoadColumn &column : matrix.columns()) {
            if (column.layout)
                parts.push_back(&column);
        }
        if (!parts.empty())
            samples[table] = fuseColumns(parts, parts.back()->layout);
    }
    return rank(samples, context, rankedRegions,
                [&](const TableName &table, const DiagnosisContext &its) { return diagnose(tables.at(table), its); });
}

} // namespace rl
