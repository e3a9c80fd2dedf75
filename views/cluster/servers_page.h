#pragma once

#include "views/cluster/cluster_page.h"

class QComboBox;
class QPushButton;

namespace rl {

class HeatLegend;
class RegionActions;
class ServerMap;
class ServerPanel;

/// The servers with their regions as tiles, and all that can be done to them.
class ServersPage final : public ClusterPage {
    Q_OBJECT
public:
    explicit ServersPage(ClusterFeed *feed);
    void chooseServer(const std::string &server);

signals:
    /// Of the table that is shown or chosen, if any.
    void snapshotsRequested(const std::optional<rl::TableName> &table);

private:
    QAction *add(const char *objectName, const QString &text, const QString &iconName, void (ServersPage::*act)());
    QWidget *makeControls();
    void connectMap();
    void listTables();
    std::optional<TableName> shownTable() const;
    void applyOptions();
    void showState() override;
    void followChoice();

    void confirmBalance();
    void confirmSwitch();
    void showSnapshots();
    void confirmCrash();
    void crash(const std::string &server);
    void startServer();

    RegionActions *m_regionActions;
    QAction *m_balance;
    QAction *m_switchBalancer;
    QAction *m_snapshots;
    QAction *m_crash;
    QAction *m_start;
    QComboBox *m_metric = nullptr;
    QComboBox *m_table = nullptr;
    QPushButton *m_large = nullptr;
    QPushButton *m_trouble = nullptr;
    QPushButton *m_balancer = nullptr;
    HeatLegend *m_legend = nullptr;
    ServerMap *m_map;
    ServerPanel *m_panel = nullptr;
    bool m_rehearsing = false;
};

} // namespace rl
