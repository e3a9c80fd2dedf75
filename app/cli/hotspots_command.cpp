#include "app/cli/hotspots_command.h"

#include "engine/load/load_recorder.h"
#include "engine/load/master_findings.h"
#include "engine/load/report.h"
#include "engine/load/server_context.h"
#include "views/paint/heat_png.h"

#include <QFileInfo>
#include <QJsonDocument>
#include <QTemporaryDir>

#include <algorithm>
#include <iostream>

namespace rl::cli {
namespace {

using namespace std::chrono_literals;

constexpr Timestamp judgedTime = 5 * 60'000;
constexpr std::chrono::milliseconds liveInterval = 1s;
/// Nothing else can load a store that this process holds, so one sample of it will do.
constexpr int clusterSamples = 4;

struct Typed {
    std::optional<std::string> table, png;
    bool json = false;
};

/// The time from the first recorded column to the last; no columns when there is none.
TimeAxis recordedPart(const TableMatrices &tables, const TimeAxis &axis) {
    std::size_t first = axis.columns;
    std::size_t end = 0;
    for (const auto &[table, matrix] : tables) {
        for (std::size_t column = 0; column < axis.columns; ++column) {
            if (isKnown(matrix.columns()[column].total(Metric::Requests))) {
                first = std::min(first, column);
                end = std::max(end, column + 1);
            }
        }
    }
    return {axis.beginOf(first), axis.step, end > first ? end - first : 0};
}

/// The last five minutes of a LoadHistory or a LoadRecorder, without the time around them that has no samples.
template <typename History>
TableMatrices readLately(History &history, const std::optional<TableName> &table, Timestamp step, const Call &call) {
    const auto read = [&](const TimeAxis &axis) {
        return table ? TableMatrices{{*table, history.read(*table, axis, call)}} : history.readAll(axis, call);
    };
    const TimeAxis axis = TimeAxis::endingAt(Clock::system()->now(), step, static_cast<std::size_t>(judgedTime / step));
    TableMatrices tables = read(axis);
    const TimeAxis part = recordedPart(tables, axis);
    if (part.columns == 0)
        return {};
    return part == axis ? std::move(tables) : read(part);
}

TableMatrices readRecorded(const Profile &profile, const std::optional<TableName> &table, const Call &call) {
    const std::string path = loadHistoryPath(profile);
    if (!QFileInfo::exists(QString::fromStdString(path)))
        return {};
    try {
        LoadHistory history(path);
        return readLately(history, table,
                          (profile.isCluster() ? clusterSampleInterval : embeddedSampleInterval).count(), call);
    } catch (const Error &error) {
        if (error.code() == Code::Stopped)
            throw;
        tell(Text("The recorded load cannot be read. %1", error));
        return {};
    }
}

TableMatrices sampleLive(const std::shared_ptr<Connection> &connection, const Profile &profile,
                         const std::optional<TableName> &table, const Call &call) {
    const int samples = profile.isCluster() ? clusterSamples : 1;
    tell(Text("No load was recorded in the last five minutes; sampling for %1 s.", samples));
    // Not into the profile's history: the next run would judge these few seconds again instead of sampling.
    const QTemporaryDir folder;
    if (!folder.isValid())
        throw Error(Code::Io, "Cannot make a temporary folder: %1", folder.errorString().toStdString());
    RecorderOptions options{.interval = liveInterval, .automatic = false};
    if (table)
        options.tables = {*table};
    LoadRecorder recorder(connection, folder.filePath("load").toStdString(), options);
    for (int reading = 0; reading <= samples; ++reading) {
        if (reading > 0)
            call.pause(liveInterval);
        recorder.sample(call);
        call.check();
        if (const std::optional<Error> error = recorder.status().sampleError)
            throw Error(*error);
    }
    return readLately(recorder, table, liveInterval.count(), call);
}

struct Servers {
    DiagnosisContext context;
    std::optional<ClusterStatus> status;
};

/// A user with few rights still gets a verdict on the regions.
Servers askServers(Connection &connection, const Call &call) {
    Servers servers;
    try {
        servers.status = connection.status(call);
        servers.context = readServerContext(connection, call);
    } catch (const Error &error) {
        if (error.code() == Code::Stopped)
            throw;
        tell(Text("The servers are not judged. %1", error));
    }
    return servers;
}

/// `record TABLE` leaves a history of some tables only, and the hottest region may be in another.
void tellUnrecorded(Connection &connection, const TableMatrices &recorded, const Call &call) {
    std::vector<TableSummary> missing = connection.tables(call);
    std::erase_if(missing, [&](const TableSummary &table) { return !table.enabled || recorded.contains(table.name); });
    if (!missing.empty())
        tell(Text(
            "Tables that were not recorded are left out: %1, such as %2. Name one to sample it, or record all tables.",
            missing.size(), missing.front().name.toString()));
}

void printJson(const QJsonObject &json) {
    std::cout << QJsonDocument(json).toJson().toStdString();
}

ExitStatus showHotspots(const Typed &typed, const Where &where) {
    std::optional<TableName> table;
    if (typed.table)
        table = checkUsage([&] { return TableName::parse(*typed.table); });
    const Profile profile = profileAt(where);
    const Call call = interruptibleCall();

    TableMatrices tables = readRecorded(profile, table, call);
    std::shared_ptr<Connection> connection;
    try {
        connection = openConnection(profile, call);
    } catch (const Error &error) {
        // The window may hold the store, and record it.
        if (error.code() == Code::Locked && tables.empty() && table && !readRecorded(profile, {}, call).empty())
            throw Error(Code::NotFound,
                        "The program that holds %1 has recorded no load of table %2. Is the name right, and the table "
                        "enabled?",
                        profile.name, table->toString());
        if (tables.empty() || error.code() != Code::Locked)
            throw;
    }
    if (connection && table)
        connection->regions(*table, call);
    else if (connection && !tables.empty())
        tellUnrecorded(*connection, tables, call);
    if (tables.empty())
        tables = sampleLive(connection, profile, table, call);
    if (table && tables.empty())
        throw Error(Code::WrongState, "No region of table %1 reports its load. Is the table disabled?",
                    table->toString());
    const auto [context, status] = connection ? askServers(*connection, call) : Servers();

    const Text subject = table ? Text("%1 on %2", table->toString(), profile.name) : Text("%1", profile.name);
    std::vector<TableFinding> findings;
    if (table) {
        const LoadMatrix &matrix = tables.at(*table);
        Diagnosis diagnosis = diagnose(matrix, context);
        if (status)
            addMasterFindings(diagnosis, *table, *status, profile.isCluster());
        if (typed.json)
            printJson(diagnosisJson(diagnosis, table));
        else
            report([&] {
                std::cout << reportHeading(subject.translated(), matrix.axis().begin, matrix.axis().end())
                          << diagnosisText(diagnosis, table);
            });
        for (const Finding &finding : diagnosis.findings)
            findings.push_back({table, finding});
    } else {
        Ranking ranking = rankHistory(tables, context);
        if (status)
            addMasterFindings(ranking, *status, profile.isCluster());
        if (typed.json)
            printJson(rankingJson(ranking, status));
        else
            report([&, &master = status] {
                std::cout << rankingText(ranking, profile.name) << (master ? masterText(*master) : "");
            });
        findings = std::move(ranking.findings);
    }

    if (typed.png) {
        std::vector<HeatTable> drawn;
        for (auto &[name, matrix] : tables) {
            HeatTable &each =
                drawn.emplace_back(HeatTable{name, std::make_shared<const LoadMatrix>(std::move(matrix))});
            for (const TableFinding &found : findings) {
                if (found.table == name && found.finding.severity > Severity::Info)
                    each.findings.push_back(found.finding);
            }
        }
        writeHeatPng(*typed.png, subject.translated(), std::move(drawn));
    }
    return Success;
}

} // namespace

Subcommand hotspotsCommand() {
    const auto typed = std::make_shared<Typed>();
    return {"hotspots",
            Text("Judge the load of the last five minutes, and name its hotspots and their cures"),
            {{"TABLE", {}, Text("Without it: the hottest servers and regions of all tables"), &typed->table},
             {"--json", {}, Text("Print JSON"), &typed->json},
             {"--png", "FILE", Text("Also draw the heatmap into this file"), &typed->png}},
            [typed](const Where &where) { return showHotspots(*typed, where); }};
}

} // namespace rl::cli
