#include "views/common/region_rows.h"

#include "engine/load/load_recorder.h"
#include "views/common/format.h"

#include <QCoreApplication>
#include <QHostAddress>

namespace rl {

float RegionRow::rate(Metric metric) const {
    switch (metric) {
    case Metric::Reads:
        return reads;
    case Metric::Writes:
        return writes;
    case Metric::FilteredReads:
        return filteredReads;
    default:
        return reads + writes;
    }
}

std::map<TableName, LoadColumn> currentLoad(const LoadRecorder &recorder, const std::optional<TableName> &table) {
    constexpr Timestamp span = 4500;
    const std::vector<std::shared_ptr<const TableSamples>> recent = recorder.recent();
    std::map<TableName, LoadColumn> current;
    if (recent.empty())
        return current;
    for (const auto &[name, newest] : *recent.back()) {
        if (table && name != *table)
            continue;
        std::vector<const LoadColumn *> parts;
        for (const auto &samples : recent) {
            const auto found = samples->find(name);
            if (found != samples->end() && found->second.end > newest.end - span)
                parts.push_back(&found->second);
        }
        current[name] = parts.size() == 1 ? newest : fuseColumns(parts, newest.layout);
    }
    return current;
}

RegionRows withRates(std::vector<RegionLoad> loads, const std::map<TableName, LoadColumn> &current) {
    RegionRows rows;
    rows.reserve(loads.size());
    for (RegionLoad &load : loads) {
        RegionRow &row = rows.emplace_back(RegionRow{std::move(load)});
        const RegionInfo &region = row.load.region;
        const auto table = current.find(region.table);
        if (table == current.end() || !table->second.layout || region.server.empty())
            continue;
        const RegionLayout &layout = *table->second.layout;
        const auto found = std::ranges::lower_bound(layout, BytesView(region.range.start), {},
                                                    [](const LoadRegion &each) { return BytesView(each.range.start); });
        if (found == layout.end() || found->encodedName != region.encodedName)
            continue;
        const auto index = static_cast<std::size_t>(found - layout.begin());
        row.reads = table->second.rate(Metric::Reads, index);
        row.writes = table->second.rate(Metric::Writes, index);
        row.filteredReads = table->second.rate(Metric::FilteredReads, index);
    }
    return rows;
}

QString shortServerName(const std::string &server) {
    const QString name = QString::fromStdString(server);
    const QString host = name.section(',', 0, 0);
    const QString port = name.section(',', 1, 1);
    const QString shown = QHostAddress(host).isNull() ? host.section('.', 0, 0) : host;
    return port.isEmpty() || port == "16020" ? shown : shown + ':' + port;
}

QString rateText(double rate) {
    if (!isKnown(rate))
        return QStringLiteral("–");
    return rate < 10 || rate >= 100000 ? formatCompact(rate) : formatCount(std::llround(rate));
}

QString regionSizeText(std::uint64_t bytes, bool onCluster) {
    return onCluster && bytes == 0 ? QCoreApplication::translate("rl::RegionGrid", "< 1 MB") : formatSize(bytes);
}

} // namespace rl
