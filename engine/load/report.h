#pragma once

#include "engine/load/ranking.h"
#include "engine/model/cluster.h"

#include <QJsonObject>

#include <functional>

/// Verdicts as text in the user's language, for a terminal or a ticket, and as JSON, always in English. Keys are in
/// \xNN form.
namespace rl {

/// "regions", "findings" and "suggested_splits", as docs/heatmaps.md describes them. A caller may add fields.
/// With a table, each finding that has a cure also has its "commands".
QJsonObject diagnosisJson(const Diagnosis &diagnosis, const std::optional<TableName> &table = {});
/// The findings or "No hotspot", the busiest regions and the suggested splits. It ends with a line end.
std::string diagnosisText(const Diagnosis &diagnosis, const std::optional<TableName> &table = {});

/// The first lines of a report: what it is about, and the time that was judged.
std::string reportHeading(const std::string &subject, Timestamp begin, Timestamp end);

/// The same fields, with a "table" in each region and finding, and "servers". With the master's status, also
/// "dead_servers" and "regions_in_transition".
QJsonObject rankingJson(const Ranking &ranking, const std::optional<ClusterStatus> &status = {});
/// To paste in a ticket: the connection, the time, the findings, and the hottest servers and regions.
std::string rankingText(const Ranking &ranking, const std::string &connection);

/// The dead servers and the regions in transition, to follow a report. Empty when there are none.
std::string masterText(const ClusterStatus &status);
/// A title and the first of `count` lines, to follow a report. Empty for none.
std::string listText(const Text &title, std::size_t count, const std::function<std::string(std::size_t)> &line);

} // namespace rl
