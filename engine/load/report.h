#pragma once

#include "engine/load/ranking.h"

#include <QJsonObject>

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

/// The same fields, with a "table" in each region and finding, and "servers".
QJsonObject rankingJson(const Ranking &ranking);
/// To paste in a ticket: the connection, the time, the findings, and the hottest servers and regions.
std::string rankingText(const Ranking &ranking, const std::string &connection);

} // namespace rl
