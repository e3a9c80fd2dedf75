// From a hotspot on the map to its cure, by clicks, on both back ends.
#include "engine/keys/workload.h"
#include "tests/hbase/support/test_cluster.h"
#include "tests/views/support/gui.h"
#include "views/common/heatmap_widget.h"
#include "views/heatmap/heatmap_view.h"

#include <QRegularExpression>

#include <thread>

using namespace rl;
using namespace rl::test;

class HeatmapCureTest : public QObject {
    Q_OBJECT

    static bool comes(const std::function<bool()> &holds) { return QTest::qWaitFor(holds, 180'000); }

    /// The load is even over six ranges, and five of them are one region.
    static void cureAHotRange(Workspace &workspace, Connection &connection, const TableName &table) {
        run(scratchTable(TableDescriptor(table, {FamilyDescriptor("f")}), {"a"}), connection, {});
        HeatmapView view(&workspace, table);
        show(&view, {1072, 660});
        const Workload lopsided{.table = table, .rate = 1000, .borders = {{"2", "4", "6", "8", "a"}}};
        const std::jthread load(
            [&](const std::stop_token &stop) { errorOf([&] { runWorkload(connection, lopsided, {.stop = stop}); }); });

        auto *map = view.findChild<HeatmapWidget *>();
        QVERIFY(comes([&] {
            const auto isBusy = [](double total) { return total > 0; };
            return visibleText(&view).contains("One region is hot with writes") && map->chosenOutline() &&
                   std::ranges::count_if(map->grid()->columnTotals(), isBusy) >= 3;
        }));
        QCOMPARE(visibleText(&view).contains("possibly one row"), workspace.profile().isCluster());
        click(&view, "showOnMap");
        QCOMPARE(map->figures().value(0), "(start) … a");

        click(&view, "runCure");
        confirm();
        const QRegularExpression compared(R"(Busiest region: (\d+)% before, (\d+)% after)");
        QVERIFY2(comes([&] {
                     const QRegularExpressionMatch shares = compared.match(bannerText(&view));
                     return shares.captured(1).toInt() > 75 && shares.captured(2).toInt() < 60;
                 }),
                 qPrintable(bannerText(&view)));
        QVERIFY(map->grid()->options().cure);
        QVERIFY(std::ranges::count(map->grid()->marks(), HeatMark::Kind::Split, &HeatMark::kind) > 0);
        QVERIFY(workspace.activity().contains("split '"));
        // Slow calls of other tests may stand on the cluster as a finding about a server.
        const QRegularExpression cured(workspace.profile().isCluster() ? "No hotspot|Ended" : "No hotspot");
        QVERIFY2(comes([&] { return visibleText(&view).contains(cured); }), qPrintable(visibleText(&view)));
        screenshot(&view, workspace.profile().isCluster() ? "heatmap-cured-cluster" : "heatmap-cured-embedded");
    }

private slots:
    void cleanup() { Workers::waitUntilClosed(); }

    void onTheEmbeddedEngine() {
        const TestWorkspace app;
        cureAHotRange(*app.workspace(), app.connection(), TableName::parse("orders"));
    }

    void onHBase() {
        const TestCluster cluster;
        const auto hbase = cluster.connect();
        Workspace workspace({.name = "prod", .backEnd = cluster.options()});
        workspace.open();
        QVERIFY(waitFor([&] { return workspace.state() == Workspace::State::Open; }));
        const TableName table = TableName::parse(freshName("heatmap"));
        cureAHotRange(workspace, *hbase, table);
        run(command::DropTable{table, true}, *hbase, {});
    }
};

RL_TEST(HeatmapCureTest);
#include "heatmap_cure_test.moc"
