#include "views/cluster/server_figures.h"

#include "views/common/findings_pane.h"
#include "views/common/format.h"
#include "views/common/region_grid.h"

#include <QCoreApplication>

namespace rl {
namespace {

using Cell = LiveGrid::Cell;
using Value = std::optional<double>;

struct ServerWords {
    Q_DECLARE_TR_FUNCTIONS(rl::ServerWords)
};
using W = ServerWords;

/// From these on, a figure is shown as a warning. Whether the server is slow is for the findings to say.
constexpr double mostHandlersBusy = 0.8;
constexpr double longWait = 100;
constexpr double mostHeapUsed = 0.9;

Tone warnIf(bool worrying) {
    return worrying ? Tone::Warn : Tone::Text;
}

Value known(double rate) {
    return isKnown(rate) ? Value(rate) : std::nullopt;
}

/// A server that lists none of its regions has told nothing of them.
Value ofRegions(const ServerRow &server, std::uint64_t figure) {
    return server.regions.empty() && server.health.error ? std::nullopt : Value(static_cast<double>(figure));
}

Cell rate(const ServerRow &, double value) {
    return {rateText(value), value > 0 ? Tone::Text : Tone::Dim};
}

Cell count(const ServerRow &, double value) {
    return {formatCount(std::llround(value)), value > 0 ? Tone::Text : Tone::Dim};
}

Cell size(const ServerRow &, double value) {
    return {formatSize(static_cast<std::uint64_t>(value))};
}

std::vector<ServerFigure> healthFigures() {
    return {
        {W::tr("Handlers"),
         W::tr("Busy handlers for the application's calls, in the server's last report to the master"), 0, true,
         [](const ServerRow &server) {
             const ServerHealth &health = server.health;
             return health.handlers ? Value(static_cast<double>(health.busyHandlers.value_or(0)) / *health.handlers)
                                    : std::nullopt;
         },
         [](const ServerRow &server, double busy) {
             return Cell{QStringLiteral("%1/%2")
                             .arg(server.health.busyHandlers.value_or(0))
                             .arg(server.health.handlers.value_or(0)),
                         warnIf(busy >= mostHandlersBusy)};
         }},
        {W::tr("Queue"), W::tr("How long a probe waited for a handler"), 62, true,
         [](const ServerRow &server) {
             return server.health.queueFull ? Value(std::numeric_limits<double>::max()) : server.health.queueWait;
         },
         [](const ServerRow &server, double wait) {
             if (server.health.queueFull)
                 return Cell{W::tr("full"), Tone::Bad};
             return Cell{formatDuration(std::llround(wait)), warnIf(wait >= longWait)};
         }},
        {W::tr("Reply"), W::tr("How long the answer to a probe took, with the network's round trip"), 62, true,
         [](const ServerRow &server) { return server.health.replyTime; },
         [](const ServerRow &, double time) { return Cell{formatDuration(std::llround(time))}; }},
        {W::tr("Slow"), W::tr("Entries of the last five minutes in its slow-call log, which may be switched off"), 0,
         true,
         [](const ServerRow &server) {
             const bool read = !server.health.name.empty() && !server.health.slowCallsError;
             return read ? Value(static_cast<double>(server.recentSlowCalls)) : std::nullopt;
         },
         [](const ServerRow &, double calls) {
             return Cell{formatCount(std::llround(calls)), calls > 0 ? Tone::Warn : Tone::Dim};
         }},
        {W::tr("Locality"), W::tr("The part of its regions' files that lies on its own disks"), 0, true,
         [](const ServerRow &server) { return server.locality; },
         [](const ServerRow &, double share) {
             return Cell{formatPercent(share), warnIf(share < poorLocality)};
         }},
        {W::tr("Heap"),
         {},
         0,
         false,
         [](const ServerRow &server) {
             return server.maxHeapBytes == 0
                        ? std::nullopt
                        : Value(static_cast<double>(server.usedHeapBytes) / static_cast<double>(server.maxHeapBytes));
         },
         [](const ServerRow &server, double used) {
             return Cell{W::tr("%1 of %2").arg(formatSize(server.usedHeapBytes), formatSize(server.maxHeapBytes)),
                         warnIf(used >= mostHeapUsed)};
         }},
    };
}

} // namespace

std::vector<ServerFigure> serverFigures(bool onCluster) {
    std::vector<ServerFigure> figures{
        {W::tr("Reads/s"), W::tr("Rows read a second"), 0, true,
         [](const ServerRow &server) { return known(server.reads); }, rate},
        {W::tr("Writes/s"), W::tr("Rows written a second"), 0, true,
         [](const ServerRow &server) { return known(server.writes); }, rate},
        {W::tr("Regions"),
         {},
         0,
         !onCluster,
         [](const ServerRow &server) { return Value(static_cast<double>(server.regionCount)); },
         count},
        {W::tr("On disk"),
         {},
         76,
         !onCluster,
         [](const ServerRow &server) { return ofRegions(server, server.storeFileBytes); },
         size},
        {W::tr("MemStores"),
         {},
         76,
         !onCluster,
         [](const ServerRow &server) { return ofRegions(server, server.memStoreBytes); },
         size},
    };
    if (onCluster) {
        std::ranges::move(healthFigures(), std::back_inserter(figures));
    } else {
        figures.push_back({W::tr("Log"), W::tr("The size of its write-ahead log"), 76, true,
                           [](const ServerRow &server) {
                               const auto &bytes = server.health.logBytes;
                               return bytes ? Value(static_cast<double>(*bytes)) : std::nullopt;
                           },
                           size});
    }
    figures.push_back({W::tr("Compacting"), W::tr("Regions that are compacting"), 0, true,
                       [](const ServerRow &server) { return ofRegions(server, server.compacting); }, count});
    return figures;
}

Tone warningTone(Severity severity) {
    return severity == Severity::Info ? Tone::Text : toneOf(severity);
}

LiveGrid::Cell ailmentOf(const ServerRow &server) {
    if (server.dead)
        return {W::tr("dead"), Tone::Bad};
    if (server.health.error)
        return {.text = W::tr("no answer"), .tone = Tone::Bad, .tip = toQString(*server.health.error)};
    if (server.health.queueFull)
        return {W::tr("queue full"), Tone::Bad};
    if (server.sickness != Severity::Info)
        return {W::tr("slow"), toneOf(server.sickness)};
    return {};
}

} // namespace rl
