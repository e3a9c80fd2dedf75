#include "app/cli/design_commands.h"

#include "app/cli/record_command.h"
#include "engine/keys/deploy.h"
#include "engine/keys/design_file.h"
#include "engine/keys/simulator.h"
#include "engine/load/report.h"
#include "views/paint/heat_png.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>

#include <iostream>

namespace rl::cli {
namespace {

using namespace keys;

QString keyText(BytesView key) {
    return QString::fromStdString(escapeBytes(key));
}

QJsonObject predictionJson(const Prediction &prediction) {
    QJsonObject json = diagnosisJson(prediction.diagnosis);
    QJsonArray regions;
    const QJsonArray judged = json.value("regions").toArray();
    for (const PredictedRegion &region : prediction.regions) {
        QJsonObject entry = judged.at(regions.size()).toObject();
        entry["start"] = keyText(region.range.start);
        entry["end"] = keyText(region.range.end);
        entry["share"] = region.share;
        entry["writes"] = static_cast<qint64>(region.writes);
        entry["reachable"] = region.reachable;
        regions.append(entry);
    }
    QJsonArray queries;
    for (const QueryCost &cost : prediction.queries) {
        queries.append(QJsonObject{{"name", QString::fromStdString(cost.name)},
                                   {"access", cost.access == Access::Get    ? "get"
                                              : cost.access == Access::Scan ? "scan"
                                                                            : "full-scan"},
                                   {"requests", static_cast<qint64>(cost.requests)},
                                   {"regions", static_cast<qint64>(cost.regions)},
                                   {"rows_read", cost.rowsRead},
                                   {"rows_returned", cost.rowsReturned}});
    }
    json["regions"] = regions;
    json["queries"] = queries;
    json["records"] = static_cast<qint64>(prediction.records);
    json["busiest_share"] = prediction.busiestShare;
    json["unused_regions"] = static_cast<qint64>(prediction.unusedRegions);
    json["duplicate_keys"] = static_cast<qint64>(prediction.duplicates);
    json["key_bytes"] = QJsonObject{{"min", static_cast<qint64>(prediction.shortestKey)},
                                    {"mean", prediction.meanKey},
                                    {"max", static_cast<qint64>(prediction.longestKey)}};
    return json;
}

std::string decimal(double number) {
    return QString::number(number, 'f', number < 100 ? 1 : 0).toStdString();
}

void print(const Prediction &prediction, bool json) {
    if (json) {
        std::cout << QJsonDocument(predictionJson(prediction)).toJson().toStdString();
        return;
    }
    const Text keyBytes = prediction.shortestKey == prediction.longestKey
                              ? Text("%1", prediction.longestKey)
                              : Text("%1 to %2", prediction.shortestKey, prediction.longestKey);
    const Text figures("Records: %1\nRegions: %2\nUnused regions: %3\nBusiest region at any moment: %4%\n"
                       "Key bytes: %5\nDuplicate keys: %6",
                       prediction.records, prediction.regions.size(), prediction.unusedRegions,
                       decimal(100 * prediction.busiestShare), keyBytes, prediction.duplicates);
    std::cout << figures.translated() << "\n\n";
    for (const QueryCost &cost : prediction.queries) {
        const Text line("%1: %2, %3, %4 rows read for each row returned", displayBytes(cost.name),
                        accessText(cost.access, cost.requests),
                        cost.regions == 1 ? Text("1 region") : Text("%1 regions", cost.regions),
                        decimal(cost.readPerReturned()));
        std::cout << line.translated() << '\n';
    }
    std::cout << (prediction.queries.empty() ? "" : "\n") << diagnosisText(prediction.diagnosis);
}

Prediction predict(const Design &design, const SourceAccess &access, const Call &call) {
    const auto records = openRecords(design, access, call);
    for (const Text &note : records->notes)
        tell(note);
    return simulate(design, *records, call);
}

struct AnalyzeArguments {
    std::string keys;
    std::optional<std::string> splits, servers;
    bool json = false;
};

ExitStatus runAnalyze(const AnalyzeArguments &typed) {
    Design design = designOfKeys({.kind = Source::Kind::Keys, .path = typed.keys}, {});
    if (typed.servers) {
        design.servers = QString::fromStdString(*typed.servers).toInt();
        if (design.servers < 1)
            throw UsageError(Code::InvalidArgument, "--servers takes a number from 1 up, not '%1'.", *typed.servers);
    }
    checkUsage([&] { design.validate(); });
    if (typed.splits) {
        SplitList list = readSplitsFile(*typed.splits);
        list.refuseRepeats();
        for (const Text &note : list.notes())
            tell(Text("%1: %2", *typed.splits, note));
        if (list.keys.empty())
            tell(Text("%1 holds no split keys, so there is one region.", *typed.splits));
        design.splits.way = ListedSplits{std::move(list.keys)};
    }
    const Prediction prediction = predict(design, {}, interruptibleCall());
    report([&] { print(prediction, typed.json); });
    return Success;
}

struct SimulateArguments {
    std::string design;
    std::optional<std::string> png;
    bool json = false;
};

ExitStatus runSimulate(const Where &where, const SimulateArguments &typed) {
    const Design design = loadDesign(typed.design);
    const Call call = interruptibleCall();
    const auto connect = [&](const std::string &profile) {
        const bool named = where.profile || !where.isListed();
        return openRecorded(profileAt(named || profile.empty() ? where : Where{.profile = profile}), call);
    };
    const QFileInfo file(QString::fromStdString(typed.design));
    const Prediction prediction = predict(design, {file.path().toStdString(), connect}, call);
    if (typed.png) {
        writeHeatPng(*typed.png, design.name.empty() ? file.fileName().toStdString() : design.name,
                     {{tableNameOf(design), prediction.matrix, prediction.diagnosis.findings}},
                     {.metric = Metric::Writes,
                      .time = prediction.timed ? HeatTime::Dates : HeatTime::Arrival,
                      .utcOffset = 60 * design.utcOffset});
    }
    report([&] { print(prediction, typed.json); });
    return Success;
}

} // namespace

Subcommand analyzeCommand() {
    const auto typed = std::make_shared<AnalyzeArguments>();
    return {
        "analyze",
        Text("Find the hotspots that a list of row keys would cause"),
        {{"--keys", "FILE", Text("One key a line in \\xNN form, in arrival order; - for standard input"), &typed->keys},
         {"--splits", "FILE", Text("One split key a line; by default there is one region"), &typed->splits},
         {"--servers", "N", Text("Deal the regions out to so many servers, and judge those too"), &typed->servers},
         {"--json", "", Text("Print JSON"), &typed->json}},
        [typed](const Where &) { return runAnalyze(*typed); }};
}

Subcommand simulateCommand() {
    const auto typed = std::make_shared<SimulateArguments>();
    return {"simulate",
            Text("Predict the hotspots and query costs of a row key design"),
            {{"DESIGN", "", Text("The design's YAML file"), &typed->design},
             {"--json", "", Text("Print JSON"), &typed->json},
             {"--png", "FILE", Text("Also draw the predicted heatmap"), &typed->png}},
            [typed](const Where &where) { return runSimulate(where, *typed); }};
}

} // namespace rl::cli
