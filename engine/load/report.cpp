#include "engine/load/report.h"

#include "engine/formats/terminal_text.h"
#include "engine/load/cure.h"
#include "engine/load/master_findings.h"
#include "engine/load/server_findings.h"

#include <QDateTime>
#include <QJsonArray>

#include <algorithm>

namespace rl {
namespace {

/// A sick server is none.
bool isHotspot(const Finding &finding) {
    return finding.severity > Severity::Info && finding.kind != FindingKind::SlowServer;
}

using verdict::serverLabel;

constexpr std::size_t mostListedRegions = 10;
constexpr std::size_t mostListedSplits = 32;
constexpr std::size_t mostSlowCalls = 3;
constexpr std::size_t lineWidth = 100;

QString text(std::string_view words) {
    return QString::fromUtf8(words.data(), std::ssize(words));
}

QJsonArray keysJson(const std::vector<Bytes> &keys) {
    QJsonArray array;
    for (const Bytes &key : keys)
        array.append(text(escapeBytes(key)));
    return array;
}

QJsonObject rangeJson(const KeyRange &range) {
    return {{"start", text(escapeBytes(range.start))}, {"end", text(escapeBytes(range.end))}};
}

QJsonObject regionJson(const LoadRegion &region, double share) {
    QJsonObject json = rangeJson(region.range);
    json["share"] = share;
    if (!region.server.empty())
        json["server"] = text(region.server);
    if (!region.encodedName.empty())
        json["region"] = text(region.encodedName);
    return json;
}

QJsonObject findingJson(const Finding &finding) {
    QJsonArray evidence;
    for (const Evidence &box : finding.evidence) {
        QJsonObject json = rangeJson(box.range);
        json["from"] = static_cast<qint64>(box.begin);
        json["to"] = static_cast<qint64>(box.end);
        evidence.append(json);
    }
    QJsonObject json{{"kind", text(nameOf(finding.kind))},     {"severity", text(nameOf(finding.severity))},
                     {"title", text(finding.title.english())}, {"message", text(finding.message.english())},
                     {"fix", text(finding.fix.english())},     {"evidence", evidence}};
    if (!finding.region.server.empty())
        json["server"] = text(finding.region.server);
    if (!finding.rows.empty())
        json["rows"] = keysJson(finding.rows);
    if (finding.past)
        json["past"] = true;
    return json;
}

std::string number(double value, int decimals = 0) {
    return QString::number(value, 'f', decimals).toStdString();
}

std::string rateText(double rate) {
    return number(rate, rate > 0 && rate < 10 ? 1 : 0);
}

std::string shareText(double share) {
    return number(share * 100, 1) + '%';
}

std::string timeText(Timestamp time) {
    return QDateTime::fromMSecsSinceEpoch(time).toUTC().toString("yyyy-MM-dd HH:mm:ss").toStdString();
}

std::string startText(const KeyRange &range) {
    return range.start.empty() ? Text("(start)").translated() : escapeBytes(range.start);
}

std::string endText(const KeyRange &range) {
    return range.end.empty() ? Text("(end)").translated() : escapeBytes(range.end);
}

std::string lineOf(const Text &words) {
    return words.translated() + '\n';
}

std::string paragraph(const Text &words) {
    const std::string whole = words.translated();
    std::string lines;
    for (const std::string_view line : wrapLines(whole, lineWidth))
        lines.append("  ").append(line) += '\n';
    return lines;
}

std::vector<std::string> titlesOf(std::initializer_list<Text> titles) {
    std::vector<std::string> row;
    std::ranges::transform(titles, std::back_inserter(row), &Text::translated);
    return row;
}

/// Columns side by side. `sides` has an 'l' or an 'r' for each. A column without any value is left out.
std::string tableText(const std::vector<std::vector<std::string>> &rows, std::string_view sides) {
    std::vector<std::string> lines(rows.size());
    for (std::size_t column = 0; column < sides.size(); ++column) {
        if (std::all_of(rows.begin() + 1, rows.end(), [&](const auto &row) { return row[column].empty(); }))
            continue;
        std::size_t width = 0;
        for (const auto &row : rows)
            width = std::max(width, terminalWidth(row[column]));
        for (std::size_t row = 0; row < rows.size(); ++row) {
            const std::string &cell = rows[row][column];
            const std::string padding(width - terminalWidth(cell), ' ');
            lines[row].append("  ").append(sides[column] == 'r' ? padding + cell : cell + padding);
        }
    }
    std::string result;
    for (const std::string &line : lines)
        result += line.substr(0, line.find_last_not_of(' ') + 1) + '\n';
    return result;
}

/// It starts with the severity and the kind, which a script may look for in any language.
std::string findingText(const Finding &finding, const std::optional<TableName> &table = {}) {
    Text tag("%1 %2", text(nameOf(finding.severity)).toUpper().toStdString(), nameOf(finding.kind));
    if (finding.past)
        tag = Text("%1 (ended)", tag);
    std::string result = lineOf(table ? Text("%1 in %2: %3", tag, table->toString(), finding.title)
                                      : Text("%1: %2", tag, finding.title)) +
                         paragraph(finding.message);
    if (finding.region.range != KeyRange{} && finding.kind != FindingKind::SplitMismatch) {
        const std::string &server = finding.region.server;
        const std::string range = startText(finding.region.range) + " .. " + endText(finding.region.range);
        result += "  " + lineOf(server.empty() ? Text("Region: %1", range)
                                               : Text("Region: %1 on %2", range, serverLabel(server)));
    }
    return result + paragraph(Text("Fix: %1", finding.fix));
}

std::string optionalNumber(const std::optional<double> &value, const char *unit) {
    return value ? rateText(*value) + unit : "";
}

std::string serversText(const Ranking &ranking) {
    std::vector<std::vector<std::string>> rows{
        titlesOf({Text("SERVER"), Text("SHARE"), Text("READS/S"), Text("WRITES/S"), Text("FILTERED/S"), Text("REGIONS"),
                  Text("COMPACTING"), Text("LOCALITY"), Text("HANDLERS"), Text("QUEUE"), Text("REPLY")})};
    std::string notes;
    for (const RankedServer &server : ranking.servers) {
        const ServerHealth health = server.health.value_or(ServerHealth());
        const std::string name = serverLabel(server.name);
        std::string handlers = health.busyHandlers ? std::to_string(*health.busyHandlers) : "";
        if (health.busyHandlers && health.handlers)
            handlers += '/' + std::to_string(*health.handlers);
        rows.push_back({name, shareText(server.share), rateText(server.reads), rateText(server.writes),
                        rateText(server.filteredReads), std::to_string(server.regions),
                        std::to_string(server.compacting), server.locality ? shareText(*server.locality) : "", handlers,
                        health.queueFull ? Text("full").translated() : optionalNumber(health.queueWait, " ms"),
                        optionalNumber(health.replyTime, " ms")});
        if (health.error)
            notes += paragraph(Text("%1 could not be asked: %2", name, *health.error));
        for (std::size_t index = 0; index < std::min(health.slowCalls.size(), mostSlowCalls); ++index) {
            const SlowCall &call = health.slowCalls[index];
            notes +=
                "  " + lineOf(Text("Slow call on %1 at %2: %3, %4 ms queued, %5 ms running", name,
                                   timeText(call.started), displayBytes(call.method), call.queued, call.processed));
        }
    }
    return '\n' + lineOf(Text("Hottest servers")) + tableText(rows, "lrrrrrrrrrr") + notes;
}

} // namespace

QJsonObject diagnosisJson(const Diagnosis &diagnosis, const std::optional<TableName> &table) {
    QJsonArray regions;
    for (const RegionShare &each : diagnosis.regions)
        regions.append(regionJson(each.region, each.share));
    QJsonArray findings;
    for (const Finding &finding : diagnosis.findings) {
        QJsonObject json = findingJson(finding);
        if (table && !finding.cure.steps.empty())
            json["commands"] =
                QJsonArray::fromStringList(text(cureText(finding.cure, *table, regionsOf(diagnosis))).split('\n'));
        findings.append(json);
    }
    return {{"regions", regions}, {"findings", findings}, {"suggested_splits", keysJson(diagnosis.suggestedSplits)}};
}

std::string diagnosisText(const Diagnosis &diagnosis, const std::optional<TableName> &table) {
    std::string result;
    if (std::ranges::none_of(diagnosis.findings, isHotspot)) {
        result = lineOf(diagnosis.idle ? Text("No hotspot: there is too little load to judge.")
                                       : Text("No hotspot: the load is spread well.")) +
                 '\n';
    }
    for (const Finding &finding : diagnosis.findings) {
        result += findingText(finding);
        if (table && !finding.cure.steps.empty()) {
            for (const QString &line : text(cureText(finding.cure, *table, regionsOf(diagnosis))).split('\n'))
                result += "    " + line.toStdString() + '\n';
        }
        result += '\n';
    }

    std::vector<const RegionShare *> busiest;
    for (const RegionShare &each : diagnosis.regions) {
        if (each.share > 0)
            busiest.push_back(&each);
    }
    const Text heading("Busiest regions (%1 of %2 have load)", busiest.size(), diagnosis.regions.size());
    std::ranges::stable_sort(busiest, std::greater<>(), &RegionShare::share);
    busiest.resize(std::min(busiest.size(), mostListedRegions));
    std::vector<std::vector<std::string>> rows{titlesOf({Text("SHARE"), Text("START"), Text("END"), Text("SERVER")})};
    for (const RegionShare *each : busiest)
        rows.push_back({shareText(each->share), startText(each->region.range), endText(each->region.range),
                        serverLabel(each->region.server)});
    if (!busiest.empty())
        result += lineOf(heading) + tableText(rows, "rlll") + '\n';

    if (!std::ranges::all_of(diagnosis.findings, [](const Finding &finding) { return finding.splits.empty(); })) {
        const std::vector<Bytes> &splits = diagnosis.suggestedSplits;
        result += lineOf(Text("Suggested splits"));
        for (std::size_t index = 0; index < std::min(splits.size(), mostListedSplits); ++index)
            result += "  " + escapeBytes(splits[index]) + '\n';
        if (splits.size() > mostListedSplits)
            result += paragraph(Text("and %1 more, which --json lists", splits.size() - mostListedSplits));
        result += '\n';
    }
    result.pop_back();
    return result;
}

QJsonObject rankingJson(const Ranking &ranking, const std::optional<ClusterStatus> &status) {
    const auto addRates = [](QJsonObject json, const auto &ranked) {
        json["reads"] = ranked.reads;
        json["writes"] = ranked.writes;
        json["filtered_reads"] = ranked.filteredReads;
        return json;
    };
    QJsonArray regions;
    for (const RankedRegion &each : ranking.regions) {
        QJsonObject json = regionJson(each.region, each.share);
        json["table"] = text(each.table.toString());
        regions.append(addRates(json, each));
    }
    QJsonArray servers;
    for (const RankedServer &each : ranking.servers)
        servers.append(addRates(
            {{"name", text(each.name)}, {"share", each.share}, {"regions", static_cast<qint64>(each.regions)}}, each));
    QJsonArray findings;
    for (const TableFinding &each : ranking.findings) {
        QJsonObject json = findingJson(each.finding);
        if (each.table)
            json["table"] = text(each.table->toString());
        findings.append(json);
    }
    QJsonObject json{
        {"regions", regions}, {"servers", servers}, {"findings", findings}, {"suggested_splits", QJsonArray()}};
    if (status) {
        std::vector<Bytes> waiting(status->regionsInTransition.size());
        std::ranges::transform(status->regionsInTransition, waiting.begin(), &RegionInfo::name);
        json["dead_servers"] = keysJson(serversStillDead(*status));
        json["regions_in_transition"] = keysJson(waiting);
    }
    return json;
}

std::string reportHeading(const std::string &subject, Timestamp begin, Timestamp end) {
    return lineOf(Text("Load of %1", subject)) +
           (end > begin ? lineOf(Text("%1 to %2 UTC", timeText(begin), timeText(end))) : "") + '\n';
}

std::string rankingText(const Ranking &ranking, const std::string &connection) {
    std::string result =
        reportHeading(connection, ranking.begin, ranking.end) +
        lineOf(Text("%1 reads/s and %2 writes/s in all.", rateText(ranking.reads), rateText(ranking.writes)));
    if (std::ranges::none_of(ranking.findings, isHotspot, &TableFinding::finding))
        result += lineOf(Text("No hotspot."));
    for (const TableFinding &each : ranking.findings)
        result += '\n' + findingText(each.finding, each.table);
    if (!ranking.servers.empty())
        result += serversText(ranking);

    std::vector<std::vector<std::string>> rows{
        titlesOf({Text("TABLE"), Text("START"), Text("END"), Text("SHARE"), Text("READS/S"), Text("WRITES/S"),
                  Text("FILTERED/S"), Text("SERVER")})};
    for (const RankedRegion &each : ranking.regions)
        rows.push_back({each.table.toString(), startText(each.region.range), endText(each.region.range),
                        shareText(each.share), rateText(each.reads), rateText(each.writes),
                        rateText(each.filteredReads), serverLabel(each.region.server)});
    if (!ranking.regions.empty())
        result += '\n' + lineOf(Text("Hottest regions")) + tableText(rows, "lllrrrrl");
    return result;
}

std::string masterText(const ClusterStatus &status) {
    const std::vector<std::string> dead = serversStillDead(status);
    const std::vector<RegionInfo> &waiting = status.regionsInTransition;
    return listText(Text("Dead servers"), dead.size(), [&](std::size_t index) { return displayBytes(dead[index]); }) +
           listText(Text("Regions in transition"), waiting.size(),
                    [&](std::size_t index) { return displayBytes(waiting[index].name()); });
}

std::string listText(const Text &title, std::size_t count, const std::function<std::string(std::size_t)> &line) {
    constexpr std::size_t mostLines = 20;
    if (count == 0)
        return {};
    std::string result = '\n' + title.translated() + '\n';
    for (std::size_t index = 0; index < std::min(count, mostLines); ++index)
        result += "  " + line(index) + '\n';
    return count > mostLines ? result + "  " + Text("and %1 more", count - mostLines).translated() + '\n' : result;
}

} // namespace rl
