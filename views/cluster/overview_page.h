#pragma once

#include "views/cluster/cluster_page.h"

class QLabel;
class QPushButton;
class QTabBar;

namespace rl {

class Headline;
class RankingPane;
class ServerGrid;
class SlowCallGrid;

/// The first minute of an incident: totals, the hottest servers with their health, the hottest regions, the slow
/// calls and the findings. Choosing a server narrows regions and calls to it.
class OverviewPage final : public ClusterPage {
    Q_OBJECT
public:
    explicit OverviewPage(ClusterFeed *feed);

signals:
    void heatmapRequested(const rl::TableName &table);
    /// To see it among the tiles.
    void serverRequested(const std::string &server);

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    QWidget *makeHeadlines();
    QWidget *makeLowerPart();
    void showState() override;
    void showHeadlines();
    void narrow();
    void fitServers();

    Headline *m_reads = nullptr;
    Headline *m_writes = nullptr;
    Headline *m_serverCount = nullptr;
    Headline *m_regionCount = nullptr;
    Headline *m_last = nullptr; ///< Slow calls on a cluster, else the size.
    QLabel *m_serversNote;
    ServerGrid *m_servers;
    QTabBar *m_lower = nullptr; ///< Only on a cluster.
    QPushButton *m_widen = nullptr;
    RegionGrid *m_regions;
    SlowCallGrid *m_slowCalls;
    RankingPane *m_findings;
    std::string m_narrowedTo;
};

} // namespace rl
