// The Cluster tab and the lists of regions, on an embedded store and on mock clusters.
#include "engine/load/master_findings.h"
#include "engine/model/clock.h"
#include "tests/app/cluster_tab_driver.h"
#include "tests/hbase/support/mock_cluster.h"
#include "tests/hbase/support/test_cluster.h"
#include "views/common/format.h"
#include "views/common/heatmap_widget.h"
#include "views/navigator/snapshots_dialog.h"

#include <QAbstractItemModelTester>
#include <QAction>
#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QHeaderView>
#include <QMenu>

using namespace rl;
using namespace rl::test;
using namespace std::chrono_literals;

namespace {

/// Writes to one row for as long as it lives.
std::jthread hammer(Connection &connection, const TableName &table, const Bytes &row) {
    return std::jthread([&connection, table, row](const std::stop_token &stop) {
        const std::vector<Mutation> puts(50, Mutation(row).put("f", "q", "v"));
        while (!stop.stop_requested()) {
            connection.batch(table, puts, {});
            std::this_thread::sleep_for(20ms);
        }
    });
}

ServerMap *openServers(const Window &window) {
    window.chooseInMenu("viewMenu", "openServers");
    auto *map = child<ServerMap>(window.get(), "serverMap");
    if (!soon([map] { return map->state().regionsKnown && map->state().facts.health; }))
        qFatal("the servers never showed");
    return map;
}

void sortBy(QTableView *grid, const QString &title) {
    const QHeaderView *header = grid->horizontalHeader();
    const int column = columnOf(grid, title);
    QTest::mouseClick(header->viewport(), Qt::LeftButton, {},
                      {header->sectionViewportPosition(column) + header->sectionSize(column) / 2, 10});
}

QString copiedReport(const Window &window) {
    click(window.get(), "copyReportButton");
    return QApplication::clipboard()->text();
}

} // namespace

class ClusterTabTest : public QObject {
    Q_OBJECT
private slots:
    void theOverviewNamesTheHottestRegionOfAllTables() {
        const Home home;
        const Window window;
        window.clickInTree("Cluster");
        QVERIFY(tells(window.get(), "too few reads and writes"));
        screenshot(window.get(), "cluster-empty");
        window.createTable("calls", {"g", "p"});
        const TableName orders = window.createTable("orders", {"b", "c", "d", "e", "f"});
        const RegionInfo hot = window.connection().regions(orders, {}).at(2);
        const std::jthread load = hammer(window.connection(), orders, "cc");

        auto *regions = child<QTableView>(window.get(), "regionGrid");
        auto *servers = child<QTableView>(window.get(), "serverGrid");
        QVERIFY(soon([&] { return cellOf(regions, 0, "Table") == "orders" && cellOf(regions, 0, "Load") == "100%"; }));
        QCOMPARE(cellOf(regions, 0, "Start key"), "c");
        QCOMPARE(cellOf(servers, 0, "Server"), hot.server.c_str());
        QVERIFY(soon([&] { return cellOf(servers, 0, "Log") != "0 B"; }));
        QCOMPARE(columnOf(servers, "Handlers"), -1);
        QVERIFY(tells(window.get(), " · orders"));
        screenshot(window.get(), "cluster-overview-local");

        QVERIFY(copiedReport(window).contains("orders"));
        click(window.get(), "saveReportButton");
        pickFile(home.path("ticket.txt"));
        QVERIFY(window.says("Saved the report"));
        QVERIFY(readFile(home.path("ticket.txt")).contains(hot.server.c_str()));

        clickItem(servers, servers->model()->index(1, 0));
        QCOMPARE(regions->model()->rowCount(), 0);
        click(window.get(), "allServers");
        doubleClickItem(regions, regions->model()->index(0, 0));
        QVERIFY(soon([&] { return window.tabs() == QStringList{"Cluster: Local", "orders"}; }));
        window.press("Ctrl+0");
        click(window.get(), "openFinding");
        QVERIFY(soon([&] { return child<QTabBar>(window.get(), "tablePages")->currentIndex() == 1; }));
    }

    void theHeatmapOfAllTablesLeadsToARegionsRows() {
        const Home home;
        const Window window;
        window.createTable("calls", {"g", "p"});
        const TableName orders = window.createTable("orders", {"b", "c"});
        window.connection().mutate(orders, Mutation("a").put("f", "q", "v"), {});
        const std::jthread load = hammer(window.connection(), orders, "bb");
        window.press("Ctrl+0");
        choose(window.get(), "clusterPages", "Heatmap");
        auto *map = child<HeatmapWidget>(window.get(), "heatmap");
        QVERIFY(tells(window.get(), "2 tables · 6 regions"));
        QVERIFY(soon([&] {
            return map->grid()->highest() > 20 && map->grid()->hottestIn({3, 6}, 0, map->grid()->axis().columns);
        }));
        screenshot(window.get(), "cluster-heatmap");
        const HeatCell hottest = *map->grid()->hottestIn({3, 6}, 0, map->grid()->axis().columns);
        QTest::mouseClick(map, Qt::LeftButton, {}, map->picture()->rectOf(hottest).center());
        clickAction(opened<QMenu>(), "browseRegion");
        QVERIFY(soon([&] { return window.tabs() == QStringList{"Cluster: Local", "orders"}; }));
        const QAbstractItemModel *rows = child<QTableView>(window.get(), "grid")->model();
        QVERIFY(soon([&] { return rows->rowCount() == 1 && rows->index(0, 0).data() == "bb"; }));
    }

    void itComesBackAfterARestartOnItsPage() {
        const Home home;
        openServers(Window());
        const Window again;
        QVERIFY(soon([&] { return again.tabs() == QStringList{"Cluster: Local"}; }));
        QVERIFY(tells(again.get(), "local-1"));
        QCOMPARE(child<QTabBar>(again.get(), "clusterPages")->currentIndex(), 1);
    }

    void aDraggedRegionMovesOnceConfirmed() {
        const Home home;
        const Window window;
        const TableName table = window.createTable("t", {"b", "c", "d", "e", "f"});
        const auto holder = [&] { return window.connection().regions(table, {}).at(0).server; };
        const RegionInfo region = window.connection().regions(table, {}).at(0);
        const std::string other = window.connection().regions(table, {}).at(1).server;
        ServerMap *map = openServers(window);

        dropTile(map, dragTile(map, region.encodedName, region.server));
        QPoint at = dragTile(map, region.encodedName, other);
        QTest::keyClick(map, Qt::Key_Escape);
        dropTile(map, at);
        QVERIFY(!QApplication::activeModalWidget());
        dropTile(map, dragTile(map, region.encodedName, other));
        click(opened<ConfirmDialog>(), "cancel");
        window.settle();
        QCOMPARE(holder(), region.server);

        at = dragTile(map, region.encodedName, other);
        screenshot(window.get(), "cluster-drag");
        dropTile(map, at);
        screenshot(opened<ConfirmDialog>(), "cluster-move");
        confirm();
        QVERIFY(liesOn(map, region.encodedName, other));
        QCOMPARE(holder(), other);
        QVERIFY(window.workspace()->activity().endsWith(QString("'%1'\n").arg(other.c_str())));

        map->chooseServer(other);
        QTest::keyClick(map, Qt::Key_Right);
        QCOMPARE(map->chosenRegion()->load.region.encodedName, region.encodedName);
        QTest::keyClick(map, Qt::Key_M);
        choose(opened<ConfirmDialog>(), "moveTo", region.server.c_str());
        confirm();
        QVERIFY(liesOn(map, region.encodedName, region.server));

        click(window.get(), "showSnapshotsButton");
        QVERIFY(tells(opened<SnapshotsDialog>(), "t has no snapshots"));
    }

    void aCrashedServerLosesNothingAndStartsAgain() {
        const Home home;
        const Window window;
        const TableName table = window.createTable("orders", {"r0100", "r0250", "r0300", "r0500", "r0550", "r0800"});
        window.createTable("staff", {"m"});
        putRows(window.connection(), table, numberedRows(1000, 2, 200));
        const std::vector<Row> before = scanAll(window.connection(), table);
        const RegionInfo lost = window.connection().regions(table, {}).at(0);
        ServerMap *map = openServers(window);
        QTest::mouseClick(map->viewport(), Qt::LeftButton, {}, map->serverRect(lost.server).topLeft() + QPoint(20, 12));
        screenshot(window.get(), "cluster-servers-local");
        click(window.get(), "crashServerButton");
        confirm();
        QVERIFY(tells(window.get(), "with nothing lost"));
        QVERIFY(tells(window.get(), "Records replayed"));
        QVERIFY(tells(window.get(), "Dead servers: 1"));
        QVERIFY(soon([&] { return map->state().server(lost.server)->regions.empty(); }));
        QCOMPARE(shown(scanAll(window.connection(), table)), shown(before));
        screenshot(window.get(), "cluster-crash");
        dropTile(map, dragTile(map, lost.encodedName, lost.server));
        QVERIFY(!QApplication::activeModalWidget());

        choose(window.get(), "clusterPages", "Overview");
        QVERIFY(tells(window.get(), QString("%1 is dead").arg(lost.server.c_str())));
        click(window.get(), "openFinding");
        click(window.get(), "startServerButton");
        QVERIFY(tells(window.get(), "Dead servers: none"));

        const auto useBalancer = [&](const QString &action) {
            click(window.get(), "balancer");
            clickAction(opened<QMenu>(), action);
            confirm();
        };
        const auto balancerSays = [&](const QString &text) {
            return soon([&] { return child<QPushButton>(window.get(), "balancer")->text().endsWith(text); });
        };
        useBalancer("switchBalancer");
        QVERIFY(balancerSays("off"));
        useBalancer("balance");
        QVERIFY(window.says("because it is switched off"));
        useBalancer("switchBalancer");
        QVERIFY(balancerSays("on"));
        useBalancer("balance");
        QVERIFY(soon([&] { return map->state().server(lost.server)->regions.size() == 3; }));
    }

    void aTablesRegionsAreSortedFoundSplitAndMerged() {
        const Home home;
        const Window window;
        const TableName table = window.createTable("t", {"g", "p"});
        window.chooseInContextMenu("t", "showRegions");
        auto *grid = child<QTableView>(window.get(), "regionGrid");
        const QAbstractItemModelTester tester(grid->model());
        const auto act = [&](const QString &start, const QString &action) {
            QVERIFY(soon([&] { return rowOf(grid, "Start key", start) >= 0; }));
            clickAction(contextMenu(grid, grid->model()->index(rowOf(grid, "Start key", start), 1)), action);
        };
        act("p", "flushRegion");
        QVERIFY(soon([&] { return cellOf(grid, 2, "Files") == "1"; }));
        sortBy(grid, "Files");
        QCOMPARE(cellOf(grid, 0, "Start key"), "p");
        QCOMPARE(grid->currentIndex().row(), 0);
        QTest::keyClick(grid, Qt::Key_Right);
        QTest::keyClick(grid, Qt::Key_Space);
        QCOMPARE(cellOf(grid, 0, "Start key"), "(start)");

        act("g", "splitRegion");
        auto *dialog = opened<ConfirmDialog>();
        for (const char *outside : {"g", "p"}) {
            type(dialog, "splitKey", outside);
            QVERIFY(!child(dialog, "confirm")->isEnabled());
        }
        type(dialog, "splitKey", "k\\x00");
        screenshot(dialog, "region-split");
        confirm();
        act("k\\x00", "mergeNext");
        confirm();
        QVERIFY(
            soon([&] { return cellOf(grid, 2, "Start key") == "k\\x00" && cellOf(grid, 2, "End key") == "(end)"; }));
        act("g", "mergePrevious");
        confirm();
        QVERIFY(soon([&] { return grid->model()->rowCount() == 2; }));
        act("k\\x00", "majorCompactRegion");
        confirm();
        QVERIFY(window.says("Requested a major compaction"));
        QCOMPARE(scanAll(window.connection(), table).size(), 1U);
        QVERIFY(!window.action("mergeNext")->isEnabled());

        const std::jthread load = hammer(window.connection(), table, "a");
        QVERIFY(soon([&] { return cellOf(grid, 0, "Writes/s").remove(',').toDouble() > 0; }));
        screenshot(window.get(), "table-regions");
        type(window.get(), "regionSearch", "zebra");
        QCOMPARE(grid->model()->rowCount(), 1);
        QCOMPARE(cellOf(grid, 0, "#"), "2");
    }

    void aSickServerIsToldFromAHotKeyAmongForty() {
        const Home home;
        MockCluster cluster({.servers = 40, .tables = 20, .regionsPerTable = 1000});
        const Timestamp now = Clock::system()->now();
        cluster.setWrites(7003, 60000);
        cluster.set(8, {.busy = 30,
                        .queueWait = 2400,
                        .slowCalls = {{now, 2100, 14000, 512, "Scan", "etl", "10.0.0.9:51234", cluster.region(8).name(),
                                       "<b>secret</b>"}}});
        cluster.set(11, {.dead = true});
        const Window window(launchOn(cluster.options(), true));
        window.clickInTree("Cluster");
        auto *regions = child<QTableView>(window.get(), "regionGrid");
        auto *servers = child<QTableView>(window.get(), "serverGrid");
        const auto rowOfServer = [&](std::size_t server) {
            return rowOf(servers, "Server", shortServerName(cluster.serverName(server)));
        };
        QVERIFY(soon([&] { return cellOf(regions, 0, "Table") == "table_7" && rowOfServer(8) == 0; }));
        QCOMPARE(cellOf(regions, 0, "Start key"), "user000003");
        QCOMPARE(cellOf(servers, 0, "Handlers"), "30/30");
        QCOMPARE(cellOf(servers, 0, "Queue"), "2.4 s");
        QCOMPARE(cellOf(servers, 0, "Slow"), "1");
        QCOMPARE(cellOf(servers, 1, "Load"), "dead");
        QCOMPARE(rowOfServer(3), 2);
        QCOMPARE(cellOf(servers, 2, "Handlers"), "1/30");
        QCOMPARE(cellOf(servers, rowOfServer(1), "Locality"), "50%");
        QVERIFY(tells(window.get(), "500 in transition"));
        screenshot(window.get(), "cluster-overview");
        QVERIFY(servers->horizontalHeader()->length() <= servers->viewport()->width());

        const QString report = copiedReport(window);
        for (const char *words : {"table_7", "Dead servers", "and 480 more", "14000 ms after 2100 ms queued, by etl"})
            QVERIFY2(report.contains(words), qPrintable(report));
        QVERIFY(!report.contains("secret"));
        choose(window.get(), "overviewList", "Slow calls");
        auto *calls = child<QTableView>(window.get(), "slowCallGrid");
        QCOMPARE(cellOf(calls, 0, "Took"), "14 s");
        screenshot(window.get(), "cluster-slow-calls");
        doubleClickItem(calls, calls->model()->index(0, 0));
        click(opened<Dialog>(), "cancel");

        choose(window.get(), "clusterPages", "Servers");
        auto *map = child<ServerMap>(window.get(), "serverMap");
        QTest::keyClick(map, Qt::Key_H);
        QCOMPARE(map->chosenRegion()->load.region.encodedName, cluster.region(7003).encodedName);
        QVERIFY(tells(window.get(), "only on an embedded store"));
        for (const char *action : {"crashServer", "balance"})
            QVERIFY(!window.action(action)->isEnabled());
        QTest::keyClick(map, Qt::Key_M);
        QVERIFY(!QApplication::activeModalWidget());
        screenshot(window.get(), "cluster-servers");
        click(window.get(), "showTrouble");
        QVERIFY(!child(window.get(), "regionsInTransition")->visibleRegion().isEmpty());
        const int small = map->serverRect(cluster.serverName(0)).width();
        click(window.get(), "largeTiles");
        QVERIFY(map->serverRect(cluster.serverName(0)).width() > 2 * small);
        QVERIFY(map->viewport()->rect().contains(map->regionRect(cluster.region(7003).encodedName)));
        screenshot(window.get(), "cluster-servers-large");
        choose(window.get(), "tileTable", "table_2");
        QVERIFY(map->regionRect(cluster.region(7003).encodedName).isNull());

        choose(window.get(), "clusterPages", "Regions");
        auto *all = child<QTableView>(window.get(), "regionGrid");
        QCOMPARE(all->model()->rowCount(), 19500);
        sortBy(all, "Writes/s");
        QCOMPARE(cellOf(all, 0, "Table"), "table_7");
        screenshot(window.get(), "cluster-regions");
        type(window.get(), "regionSearch", "TABLE_12");
        QCOMPARE(all->model()->rowCount(), 975);
    }

    void aRegionInTransitionIsAFindingAndGraveOnceStuck() {
        const Home home;
        MockCluster cluster({});
        cluster.set(1, {.moving = true});
        const Window window(launchOn(cluster.options()));
        window.press("Ctrl+0");
        QVERIFY(tells(window.get(), "The first is of table table_0"));
        QVERIFY(!visibleText(window.get()).contains("Healthy"));
        screenshot(window.get(), "cluster-transition");
        click(window.get(), "openFinding");
        auto *map = child<ServerMap>(window.get(), "serverMap");
        QVERIFY(soon([&] { return map->isVisible() && map->state().facts.longestTransition > 0; }));

        ServerFacts facts = map->state().facts;
        facts.longestTransition = stuckAfter;
        // A server that has started again at its address is dead no more.
        facts.status->deadServers = {cluster.serverName(0) + '0'};
        const ClusterState later = assembleState(facts, nullptr, {}, true, 0);
        QCOMPARE(later.ranking.findings.size(), 1U);
        QCOMPARE(later.ranking.findings.front().finding.severity, Severity::Critical);
        QVERIFY(QString::fromStdString(incidentReport(later, "prod")).contains("A region is stuck in transition"));
    }

    void oldAndHungServersGiveWhatTheyCan() {
        const Home home;
        MockCluster cluster({});
        for (const std::size_t server : {0U, 1U, 2U})
            cluster.set(server, {.hung = server == 2, .old = true});
        const Window window(launchOn(cluster.options(15s)));
        window.press("Ctrl+0");
        auto *servers = child<QTableView>(window.get(), "serverGrid");
        QVERIFY(soon(
            [&] { return cellOf(servers, 0, "Load") == "no answer" && cellOf(servers, 1, "Load").endsWith('%'); }));
        QVERIFY(tells(window.get(), "no handlers or queue waits"));
        QVERIFY(tells(window.get(), "not of all servers"));
        QCOMPARE(columnOf(servers, "Handlers"), -1);
        QVERIFY(cellOf(servers, 1, "Reply").endsWith("s"));
        screenshot(window.get(), "cluster-overview-old");
    }
};

RL_TEST(ClusterTabTest);
#include "cluster_tab_test.moc"
