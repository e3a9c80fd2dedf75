#pragma once

#include "views/cluster/server_figures.h"
#include "views/common/widgets.h"

namespace rl {

class FactList;
class RegionActions;

/// Beside the tiles: what is dead or in transition, the steps of a rehearsed crash, and the chosen region and server.
class ServerPanel final : public SidePanel {
    Q_OBJECT
public:
    /// Its buttons trigger the actions. `whyNoCrash` is empty where a crash can be rehearsed.
    ServerPanel(bool onCluster, RegionActions *regionActions, QAction *crash, QAction *start,
                const QString &whyNoCrash);

    /// Either may be null.
    void showChoice(const ClusterState &state, const ServerRow *server, const RegionRow *region);
    /// Scrolls to the dead servers and the regions in transition.
    void revealTrouble();
    void beginRehearsal(const QString &title);
    void addStep(const QString &text, Tone tone = Tone::Text);

private:
    void showTrouble(const ClusterState &state);
    void showRegion(const RegionRow &row);
    void showServer(const ServerRow &server);
    void showMaster(const ClusterStatus &status);

    bool m_onCluster;
    std::vector<ServerFigure> m_figures;
    FactList *m_dead;
    FactList *m_inTransition;
    Card *m_rehearsal;
    QLabel *m_rehearsalTitle;
    QVBoxLayout *m_steps;
    FactList *m_region;
    FactList *m_server;
    QLabel *m_ailment;
    FactList *m_master;
};

/// A button that follows and triggers the action. Its objectName is the action's, and "Button".
QPushButton *buttonFor(QAction *action);
/// Fills a side panel with a column that scrolls, and gives its layout.
QVBoxLayout *scrollingColumn(SidePanel *panel);

} // namespace rl
