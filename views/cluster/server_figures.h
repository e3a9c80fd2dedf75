#pragma once

#include "views/cluster/cluster_state.h"
#include "views/common/live_grid.h"

namespace rl {

/// One thing that is known of a server, in the same words wherever it is shown.
struct ServerFigure {
    QString title;
    QString help;
    int width = 0;          ///< As a column.
    bool inOverview = true; ///< The side panel of the tiles lists them all.
    /// Nothing where the server does not give it.
    std::function<std::optional<double>(const ServerRow &)> value;
    std::function<LiveGrid::Cell(const ServerRow &, double value)> show;
};

/// Those that such a back end can give.
std::vector<ServerFigure> serverFigures(bool onCluster);

/// "dead", "no answer", "queue full" or "slow", with its tone and reason. Empty for a server that is well.
LiveGrid::Cell ailmentOf(const ServerRow &server);
/// Text for a severity below Warning.
Tone warningTone(Severity severity);

} // namespace rl
