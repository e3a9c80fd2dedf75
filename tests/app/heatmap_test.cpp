#include "tests/app/window.h"
#include "views/common/heatmap_widget.h"

#include <QMenu>
#include <QTableView>

using namespace rl;
using namespace rl::test;

class HeatmapInWindowTest : public QObject {
    Q_OBJECT
private slots:
    void aClickOpensTheRegionsRowsInTheBrowser() {
        const Home home;
        const Window window;
        const TableName table = window.createTable("orders", {"k", "m"});
        const auto put = [&](const Bytes &key) {
            window.connection().mutate(table, Mutation(key).put("f", "q", "v"), {});
        };
        put("j");
        put("m");
        window.clickInTree("orders");
        window.action("showHeatmap")->trigger();
        auto *map = child<HeatmapWidget>(window.get(), "heatmap");
        QVERIFY(waitFor([&] {
            put("k");
            put("l");
            return map->isVisible() && map->grid()->highest() > 20;
        }));
        screenshot(window.get(), "heatmap-window");

        const HeatCell hottest = *map->grid()->hottestIn({0, 3}, 0, map->grid()->axis().columns);
        QTest::mouseClick(map, Qt::LeftButton, {}, map->picture()->rectOf(hottest).center());
        clickAction(opened<QMenu>(), "browseRegion");
        const QAbstractItemModel *rows = child<QTableView>(window.get(), "grid")->model();
        QVERIFY(waitFor([&] { return rows->rowCount() == 2; }));
        QCOMPARE(rows->index(0, 0).data().toString() + rows->index(1, 0).data().toString(), "kl");
    }
};

RL_TEST(HeatmapInWindowTest);
#include "heatmap_test.moc"
