#include "views/cluster/cluster_page.h"

#include "views/cluster/cluster_feed.h"
#include "views/common/format.h"
#include "views/common/region_actions.h"
#include "views/common/region_grid.h"
#include "views/common/workspace.h"

#include <QBoxLayout>

namespace rl {

ClusterPage::ClusterPage(ClusterFeed *feed)
    : m_feed(feed), m_state(feed->state()), m_notices(new QWidget(this)), m_problem(new Banner), m_banner(new Banner) {
    auto *notices = new QVBoxLayout(m_notices);
    notices->setContentsMargins({});
    notices->setSpacing(0);
    for (Banner *each : {m_problem, m_banner}) {
        each->setContentsMargins(grid::margin, 0, grid::margin, grid::inset);
        notices->addWidget(each);
    }
    feed->addFollower(this);
    connect(feed, &ClusterFeed::changed, this, [this] {
        if (isVisible())
            follow();
    });
}

Workspace *ClusterPage::workspace() const {
    return m_feed->workspace();
}

bool ClusterPage::onCluster() const {
    return workspace()->profile().isCluster();
}

void ClusterPage::refresh() {
    m_feed->refresh();
}

void ClusterPage::showEvent(QShowEvent *) {
    follow();
}

void ClusterPage::follow() {
    const std::shared_ptr<const ClusterState> before = std::exchange(m_state, m_feed->state());
    showState();
    // A problem that the user has dismissed stays so.
    if (const QString problem = m_feed->problem(); std::exchange(m_shownProblem, problem) != problem)
        m_problem->showWarning(problem);

    const std::size_t servers = state().liveServers().size();
    const auto regions = std::ssize(*state().regions);
    QStringList parts;
    if (const auto &status = state().facts.status; status && onCluster())
        parts << tr("HBase %1").arg(formatBytes(status->version));
    if (state().regionsKnown) {
        parts << (servers == 1 ? tr("1 server") : tr("%1 servers").arg(servers))
              << (regions == 1 ? tr("1 region") : tr("%1 regions").arg(formatCount(regions)));
    }
    if (state().ranking.end > 0)
        parts << tr("rates as of %1").arg(formatTimeOfDay(state().ranking.end));
    setStatus(parts.join(" · "));
}

AllRegionsPage::AllRegionsPage(ClusterFeed *feed)
    : ClusterPage(feed), m_grid(new RegionGrid(workspace(), RegionGrid::Scope::AllTables, banner())) {
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_grid->makeControls());
    layout->addWidget(notices());
    layout->addWidget(m_grid, 1);
    connect(m_grid->regionActions(), &RegionActions::browseWanted, this, &ClusterPage::browseRequested);
}

void AllRegionsPage::showState() {
    m_grid->setRows(state().regions);
    m_grid->regionActions()->setServers(state().liveServers());
    m_grid->setPlaceholder(!state().regionsKnown      ? tr("Reading the regions…")
                           : state().regions->empty() ? tr("No region is being served. Create a table, or enable one.")
                                                      : tr("No region matches."));
}

} // namespace rl
