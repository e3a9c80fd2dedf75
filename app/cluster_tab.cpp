#include "app/cluster_tab.h"

#include "views/cluster/cluster_feed.h"
#include "views/cluster/overview_page.h"
#include "views/cluster/servers_page.h"
#include "views/heatmap/heatmap_view.h"
#include "views/navigator/snapshots_dialog.h"

namespace rl {

ClusterTab::ClusterTab(Workspace *workspace)
    : PagedTab(workspace, "clusterPages", {tr("Overview"), tr("Servers"), tr("Regions"), tr("Heatmap")},
               tr("Its servers and regions appear here once it is open.")) {
    setObjectName("clusterTab");
}

View *ClusterTab::makePageAt(int index) {
    if (index == Heatmap) {
        auto *heatmap = new HeatmapView(m_workspace, std::nullopt);
        connect(heatmap, &HeatmapView::browseRequested, this, &ClusterTab::browseRequested);
        return heatmap;
    }
    if (!m_feed)
        m_feed = new ClusterFeed(m_workspace, this);
    ClusterPage *page = nullptr;
    if (index == Overview) {
        auto *overview = new OverviewPage(m_feed);
        connect(overview, &OverviewPage::heatmapRequested, this, &ClusterTab::heatmapRequested);
        connect(overview, &OverviewPage::serverRequested, this, [this](const std::string &server) {
            showPageAt(Servers);
            static_cast<ServersPage *>(m_pages[Servers])->chooseServer(server);
        });
        page = overview;
    } else if (index == Servers) {
        auto *servers = new ServersPage(m_feed);
        connect(servers, &ServersPage::snapshotsRequested, this, [this](const std::optional<TableName> &table) {
            auto *dialog = new SnapshotsDialog(m_workspace, table, this);
            dialog->setAttribute(Qt::WA_DeleteOnClose);
            dialog->open();
        });
        page = servers;
    } else {
        page = new AllRegionsPage(m_feed);
    }
    connect(page, &ClusterPage::browseRequested, this, &ClusterTab::browseRequested);
    return page;
}

} // namespace rl
