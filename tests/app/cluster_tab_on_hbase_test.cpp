// The Cluster tab on real HBase.
#include "tests/app/cluster_tab_driver.h"
#include "tests/hbase/support/test_cluster.h"
#include "views/common/format.h"

#include <QMenu>

using namespace rl;
using namespace rl::test;

class ClusterTabOnHBaseTest : public QObject {
    Q_OBJECT

    TestCluster m_cluster;
    std::shared_ptr<Connection> m_behind = m_cluster.connect();

private slots:
    void slowScansShowAsBusyHandlersAndSlowCalls() {
        const Home home;
        const TableName table = createFreshTable(*m_behind);
        const QString server = shortServerName(m_behind->regions(table, {}).at(0).server);
        const Window window(launchOn(m_cluster.options(), true));
        window.clickInTree("Cluster");
        auto *servers = child<QTableView>(window.get(), "serverGrid");
        auto *regions = child<QTableView>(window.get(), "regionGrid");
        const auto figure = [&](const QString &title) {
            return cellOf(servers, rowOf(servers, "Server", server), title);
        };
        {
            const SlowScans scans(m_behind, table);
            QVERIFY(soon([&] { return rowOf(regions, "Table", toQString(table)) >= 0; }));
            QVERIFY(soon([&] { return figure("Reply").endsWith('s'); }));
            if (!m_cluster.atLeast(2, 5))
                return;
            QVERIFY(
                soon([&] { return figure("Handlers").section('/', 0, 0).toInt() > 0 && figure("Slow").toInt() > 0; }));
            screenshot(window.get(), "hbase-overview");
        }
        choose(window.get(), "overviewList", "Slow calls");
        auto *calls = child<QTableView>(window.get(), "slowCallGrid");
        QVERIFY(soon([&] { return rowOf(calls, "Region", toQString(table) + ',') >= 0; }));
        QCOMPARE(cellOf(calls, rowOf(calls, "Region", toQString(table) + ','), "Call"), "Scan");
        screenshot(window.get(), "hbase-slow-calls");
    }

    void aRegionIsDraggedSplitAndMerged() {
        const Home home;
        const TableName table = createFreshTable(*m_behind, {FamilyDescriptor("f")}, {"g", "p"});
        const RegionInfo region = m_behind->regions(table, {}).at(0);
        const std::vector<ServerStatus> servers = m_behind->status({}).servers;
        const std::string other = servers.at(servers.at(0).name == region.server ? 1 : 0).name;
        const Window window(launchOn(m_cluster.options()));
        window.chooseInMenu("viewMenu", "openServers");
        auto *map = child<ServerMap>(window.get(), "serverMap");
        choose(window.get(), "tileTable", toQString(table));
        dropTile(map, dragTile(map, region.encodedName, other));
        screenshot(opened<ConfirmDialog>(), "hbase-move");
        confirm();
        QVERIFY(liesOn(map, region.encodedName, other));
        QVERIFY(soon([&] { return bannerText(window.get()).contains("Moved the region"); }));
        QCOMPARE(m_behind->regions(table, {}).at(0).server, other);
        screenshot(window.get(), "hbase-servers");

        choose(window.get(), "clusterPages", "Regions");
        auto *grid = child<QTableView>(window.get(), "regionGrid");
        type(window.get(), "regionSearch", toQString(table));
        const auto act = [&](int rows, int row, const QString &action) {
            QVERIFY(soon([&] { return grid->model()->rowCount() == rows; }));
            clickAction(contextMenu(grid, grid->model()->index(row, 0)), action);
        };
        act(3, 2, "splitRegion");
        type(opened<ConfirmDialog>(), "splitKey", "t");
        confirm();
        act(4, 0, "mergeNext");
        confirm();
        QVERIFY(soon([&] { return cellOf(grid, 0, "End key") == "p" && cellOf(grid, 2, "Start key") == "t"; }));
    }
};

RL_TEST(ClusterTabOnHBaseTest);
#include "cluster_tab_on_hbase_test.moc"
