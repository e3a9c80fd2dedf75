#pragma once

#include "views/cluster/cluster_state.h"
#include "views/common/widgets.h"

namespace rl {

class Banner;
class Workspace;

/// The findings about all tables and servers, the gravest first, and their report for a ticket.
class RankingPane final : public SidePanel {
    Q_OBJECT
public:
    /// The outcomes of exports go to `banner`.
    RankingPane(Workspace *workspace, Banner *banner);
    void setState(std::shared_ptr<const ClusterState> state);

signals:
    void heatmapWanted(const rl::TableName &table);
    void serverWanted(const std::string &server);

private:
    class Entry;

    QAction *addReportAction(const char *objectName, const QString &text, void (RankingPane::*act)());
    void copyReport();
    void saveReport();

    Workspace *m_workspace;
    Banner *m_banner;
    std::shared_ptr<const ClusterState> m_state;
    QVBoxLayout *m_cards;
    std::vector<Entry *> m_entries;
    QLabel *m_more;
    QWidget *m_reportButtons;
};

} // namespace rl
