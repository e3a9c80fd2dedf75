#include "engine/keys/load_generator.h"
#include "engine/load/load_history.h"
#include "engine/model/clock.h"
#include "tests/engine/load/samples.h"
#include "tests/views/support/gui.h"
#include "views/common/findings_pane.h"
#include "views/common/heatmap_widget.h"
#include "views/heatmap/demo_view.h"
#include "views/heatmap/heatmap_view.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QMenu>

#include <random>
#include <thread>

using namespace rl;
using namespace rl::test;

namespace {

constexpr QSize pageSize{1072, 660};

std::vector<Bytes> numberedSplits(int regions) {
    std::vector<Bytes> splits;
    for (int region = 1; region < regions; ++region)
        splits.push_back(std::to_string(10000 + region));
    return splits;
}

/// Writes 2,000 rows a second until it is destroyed.
std::jthread writer(Connection &connection, const TableName &table, const std::function<int(std::uint64_t)> &region) {
    const auto row = [region](std::uint64_t index) {
        Mutation mutation(std::to_string(10000 + region(index)) + '-' + std::to_string(index));
        mutation.durability = Durability::SyncWal;
        return mutation.put("f", "q", "v");
    };
    return std::jthread([&connection, plan = LoadPlan{{{table, row}}, 2000, 1'000'000}](const std::stop_token &stop) {
        errorOf([&] { generateLoad(connection, plan, {.stop = stop}); });
    });
}

QString textOf(QWidget *root, const QString &name) {
    return child<QLabel>(root, name)->text();
}

bool says(QWidget *root, const QString &words) {
    return waitFor([&] { return visibleText(root).contains(words); });
}

/// Waits until it is drawn with some load.
HeatmapWidget *loadedMap(QWidget *view) {
    auto *map = view->findChild<HeatmapWidget *>();
    return waitFor([&] { return map->isVisible() && map->grid()->highest() > 0; }) ? map : nullptr;
}

QMenu *menuOfHottest(HeatmapWidget *map) {
    QTest::keyClick(map, Qt::Key_H);
    QTest::keyClick(map, Qt::Key_Return);
    return opened<QMenu>();
}

void exportTo(QWidget *view, const QString &action, const QString &path) {
    click(view, "exportHeatmap");
    clickAction(opened<QMenu>(), action);
    auto *chooser = opened<QFileDialog>();
    child<QLineEdit>(chooser, "fileNameEdit")->setText(path);
    click(child<QDialogButtonBox>(chooser, "buttonBox")->button(QDialogButtonBox::Save));
}

} // namespace

class HeatmapViewTest : public QObject {
    Q_OBJECT
private slots:
    void namesTheHotRegionAmongAThousand() {
        TestWorkspace app;
        const TableName table = app.createTable("orders", {FamilyDescriptor("f")}, numberedSplits(1000));
        HeatmapView view(app.workspace(), table);
        show(&view, pageSize);
        const std::jthread writing = writer(app.connection(), table, [](std::uint64_t index) {
            return index % 2 == 0 ? 617 : static_cast<int>(index / 2 * 37 % 1000);
        });
        QVERIFY(says(&view, "One region is hot with writes"));
        QCOMPARE(textOf(&view, "hotRegion"), "10617 … 10618");
        QCOMPARE(view.status(), "Recording every second · 1,000 regions · 3 servers");
        QVERIFY(child(&view, "regionShares")->accessibleDescription().startsWith("10617: "));

        auto *map = child<HeatmapWidget>(&view, "heatmap");
        click(&view, "showOnMap");
        QVERIFY(map->hasFocus());
        QCOMPARE(map->figures().value(0), "10617 … 10618");
        screenshot(&view, "heatmap-thousand");

        choose(&view, "metric", "Reads");
        QVERIFY(waitFor([&] { return map->notice() == "No reads in this time"; }));
    }

    void anEvenLoadIsHealthyAndPauseHoldsTheMap() {
        TestWorkspace app;
        const TableName table = app.createTable("even", {FamilyDescriptor("f")}, numberedSplits(8));
        HeatmapView view(app.workspace(), table);
        show(&view, pageSize);
        const std::jthread writing =
            writer(app.connection(), table, [](std::uint64_t index) { return static_cast<int>(index % 8); });
        QVERIFY(says(&view, "Healthy"));
        QVERIFY(says(&view, "Requests by server, now"));
        QCOMPARE(child<QComboBox>(&view, "timeWindow")->currentText(), "Last minute");

        const auto *map = child<HeatmapWidget>(&view, "heatmap");
        click(&view, "pause");
        QVERIFY(view.status().startsWith("Paused"));
        view.refresh();
        app.settle();
        const TimeAxis held = map->grid()->axis();
        QTest::qWait(1500);
        QVERIFY(map->grid()->axis() == held);
        QVERIFY(!visibleText(&view).contains(", now"));
        screenshot(&view, "heatmap-even");
        click(&view, "pause");
        QVERIFY(waitFor([&] { return map->grid()->axis().begin > held.begin; }));
    }

    void aYoungHistoryFillsMostOfTheMap() {
        TestWorkspace app;
        const TableName table = app.createTable("orders");
        const RegionInfo region = app.connection().regions(table, {}).at(0);
        const auto layout =
            std::make_shared<const RegionLayout>(RegionLayout{{region.range, region.encodedName, region.server}});
        {
            LoadHistory history(loadHistoryPath(app->profile()));
            const Timestamp first = (Clock::system()->now() - firstSample) / 1000 - 70;
            for (Timestamp second = 0; second < 70; ++second)
                history.append({{table, writesIn(first + second, layout, {100})}});
        }
        HeatmapView view(app.workspace(), table);
        show(&view, pageSize);
        const auto *map = child<HeatmapWidget>(&view, "heatmap");
        QVERIFY(waitFor([&] { return map->grid() != nullptr; }));
        QCOMPARE(map->grid()->axis().end() - map->grid()->axis().begin, 120'000);
    }

    void showsThePastInEachWindow() {
        TestWorkspace app;
        const TableName table = app.createTable("orders", {FamilyDescriptor("f")}, numberedSplits(24));
        {
            RegionLayout regions;
            for (const RegionInfo &region : app.connection().regions(table, {}))
                regions.push_back({region.range, region.encodedName, region.server});
            const auto layout = std::make_shared<const RegionLayout>(regions);
            LoadHistory history(loadHistoryPath(app->profile()));
            std::mt19937 random(1);
            const Timestamp first = (Clock::system()->now() - firstSample) / 1000 - 800;
            for (Timestamp second = 0; second < 800; ++second) {
                std::vector<float> rates(24);
                std::ranges::generate(rates, [&] { return static_cast<float>(random() % 5 * (random() % 12)); });
                rates[static_cast<std::size_t>(4 + second / 50)] = static_cast<float>(3500 + random() % 1500);
                history.append({{table, writesIn(first + second, layout, rates)}});
            }
        }
        HeatmapView view(app.workspace(), table);
        show(&view, pageSize);
        QVERIFY(says(&view, "Writes climb through the keys"));
        QCOMPARE(child<QComboBox>(&view, "timeWindow")->currentText(), "Last 5 min");

        auto *map = child<HeatmapWidget>(&view, "heatmap");
        const auto spans = [&](Timestamp minutes) {
            return waitFor([&] {
                const TimeAxis axis = map->grid()->axis();
                return axis.end() - axis.begin == minutes * 60'000 && map->grid()->highest() > 0;
            });
        };
        choose(&view, "timeWindow", "Last 7 days");
        QVERIFY(spans(7 * 24 * 60));
        choose(&view, "timeWindow", "Last 15 min");
        QVERIFY(spans(15));
        choose(&view, "metric", "Writes");
        QVERIFY(waitFor([&] { return map->grid()->options().metric == Metric::Writes; }));
        QTest::mouseMove(map, map->picture()->rectOf(HeatCell{0, 62, 15}).center());
        screenshot(&view, "heatmap-climbing");

        // A box is read again in finer columns, and holds the time until the map is resumed.
        QTest::mousePress(map, Qt::LeftButton, {}, map->picture()->rectOf(HeatCell{0, 40, 9}).center());
        const QPoint corner = map->picture()->rectOf(HeatCell{0, 55, 16}).center();
        QTest::mouseMove(map, corner);
        screenshot(&view, "heatmap-box");
        QTest::mouseRelease(map, Qt::LeftButton, {}, corner);
        QVERIFY(waitFor([&] { return map->grid()->axis().step == 1000; }));
        QVERIFY(view.status().startsWith("Paused at "));
        QVERIFY(says(&view, "Writes climb through the keys"));
        screenshot(&view, "heatmap-zoomed");

        // Panned to before the recording, it still has rows to be panned back by.
        for (int step = 0; step < 40; ++step)
            QTest::keyClick(map, Qt::Key_Left, Qt::ControlModifier);
        QVERIFY(waitFor([&] { return !isKnown(map->grid()->highest()); }));
        QVERIFY(map->isVisible() && map->grid()->rows().size() == 24);
        QTest::keyClick(map, Qt::Key_Space);
        QVERIFY(spans(15));
        QVERIFY(!view.status().startsWith("Paused") && map->zoom().holdsRows());
        click(&view, "zoomReset");
        QVERIFY(!map->zoom().holdsRows());

        choose(&view, "scale", "Linear");
        choose(&view, "fusion", "Peak");
        choose(&view, "rowOrder", "By server");
        QVERIFY(waitFor([&] { return map->grid()->options().byServer; }));
        QVERIFY(map->grid()->options().peaks && map->grid()->scale().bottom == 0);
        QCOMPARE(map->grid()->rows().groups().size(), 3U);
        screenshot(&view, "heatmap-servers");
        choose(&view, "timeWindow", "Last 5 weeks");
        QVERIFY(spans(35 * 24 * 60));
        QVERIFY(map->grid()->highest() > 3500);
        screenshot(&view, "heatmap-weeks");
    }

    void aClickOffersTheRowsAndTheRegionsActions() {
        TestWorkspace app;
        const TableName table = app.createTable("orders", {FamilyDescriptor("f")}, numberedSplits(6));
        HeatmapView view(app.workspace(), table);
        show(&view, pageSize);
        std::vector<KeyRange> browsed;
        connect(&view, &HeatmapView::browseRequested, this,
                [&](const TableName &, const KeyRange &keys) { browsed.push_back(keys); });
        const std::jthread writing = writer(app.connection(), table, [](std::uint64_t index) {
            return index % 10 == 0 ? static_cast<int>(index / 10 % 6) : 3;
        });
        HeatmapWidget *map = loadedMap(&view);
        QVERIFY(map);
        QMenu *menu = menuOfHottest(map);
        screenshot(menu, "heatmap-menu");
        clickAction(menu, "browseRegion");
        QVERIFY(browsed == std::vector({KeyRange{"10003", "10004"}}));

        clickAction(menuOfHottest(map), "flushRegion");
        QVERIFY(waitFor([&] { return bannerText(&view).startsWith("Flushed"); }));
        choose(&view, "metric", "Store files");
        QVERIFY(
            waitFor([&] { return map->grid()->options().metric == Metric::StoreFiles && map->grid()->highest() > 0; }));
        // The column in which the flush fell has a mean below one.
        QVERIFY(waitFor([&] {
            QTest::keyClick(map, Qt::Key_H);
            return map->figures().mid(0, 2) == QStringList({"10003 … 10004", "1 store file · 100% of table"});
        }));
        choose(&view, "metric", "MemStore size");
        QVERIFY(waitFor([&] { return map->grid()->scale().unit == HeatUnit::Bytes; }));
        screenshot(&view, "heatmap-memstore");
        clickAction(menuOfHottest(map), "zoomToRegion");
        QVERIFY(map->zoom().holdsRows());
    }

    void aCureIsComparedWithTheTimeBefore() {
        TestWorkspace app;
        const TableName table =
            app.createTable("orders", {FamilyDescriptor("f")}, {"10001", "10002", "10004", "10005", "10006", "10007"});
        HeatmapView view(app.workspace(), table);
        show(&view, pageSize);
        const std::jthread writing =
            writer(app.connection(), table, [](std::uint64_t index) { return 2 + static_cast<int>(index % 2); });
        HeatmapWidget *map = loadedMap(&view);
        QVERIFY(map && waitFor([&] { return map->chosenOutline() != nullptr; }));

        const auto isBusy = [](double total) { return total > 0; };
        QVERIFY(waitFor([&] { return std::ranges::count_if(map->grid()->columnTotals(), isBusy) >= 3; }));
        const Timestamp time = Clock::system()->now();
        app->run(command::Split{.table = table, .at = "10003"});
        app.settle();
        emit view.findChild<FindingsPane *>()->cureRan(time, "Split at the median");
        QVERIFY(waitFor([&] { return bannerText(&view).contains("Busiest region: 100% before, 50% after"); }));
        QVERIFY(waitFor([&] { return !map->grid()->marks().empty(); }));
        QCOMPARE(map->grid()->marks().front().kind, HeatMark::Kind::Split);
        QCOMPARE(map->grid()->options().cure, time);
        screenshot(&view, "heatmap-cured");

        // The parent is gone, so it can only be browsed.
        map->pointAt("10002", map->grid()->axis().beginOf(map->grid()->marks().front().column - 1));
        QTest::keyClick(map, Qt::Key_Return);
        auto *menu = opened<QMenu>();
        QVERIFY(!view.findChild<QAction *>("splitRegion")->isEnabled() &&
                view.findChild<QAction *>("browseRegion")->isEnabled());
        menu->close();
        click(&view, "bannerDismiss");
        QVERIFY(waitFor([&] { return !map->grid()->options().cure; }));
        QCOMPARE(bannerText(&view), "");
    }

    void oneRegionIsShownFromInside() {
        TestWorkspace app;
        const TableName table = app.createTable("events");
        HeatmapView view(app.workspace(), table);
        show(&view, pageSize);
        const std::jthread writing =
            writer(app.connection(), table, [](std::uint64_t index) { return static_cast<int>(index / 10); });
        HeatmapWidget *map = loadedMap(&view);
        QVERIFY(map && waitFor([&] { return map->grid()->isEstimate() && map->grid()->rows().size() > 20; }));
        QCOMPARE(child<QComboBox>(&view, "rowOrder")->currentText(), "Inside regions");
        click(&view, "pause");
        app.settle();
        QTest::keyClick(map, Qt::Key_H);
        QVERIFY(map->figures().value(1).startsWith("≈ "));
        QVERIFY(map->figures().contains("Estimated, within the region (start) … (end)"));
        screenshot(&view, "heatmap-inside");

        KeyRange browsed;
        connect(&view, &HeatmapView::browseRequested, this,
                [&](const TableName &, const KeyRange &keys) { browsed = keys; });
        clickAction(menuOfHottest(map), "browseKeys");
        QVERIFY(browsed != KeyRange());
    }

    void allTablesShareOneMapThatExports() {
        TestWorkspace app;
        const TableName orders = app.createTable("orders", {FamilyDescriptor("f")}, numberedSplits(30));
        const TableName users = app.createTable("users", {FamilyDescriptor("f")}, numberedSplits(20));
        app.createTable("audit", {FamilyDescriptor("f")}, numberedSplits(4));
        HeatmapView view(app.workspace(), std::nullopt);
        show(&view, pageSize);
        const std::jthread even =
            writer(app.connection(), orders, [](std::uint64_t index) { return static_cast<int>(index % 30); });
        const std::jthread hot = writer(app.connection(), users, [](std::uint64_t) { return 7; });
        HeatmapWidget *map = loadedMap(&view);
        QVERIFY(map && waitFor([&] { return map->chosenOutline() != nullptr; }));
        QCOMPARE(view.status(), "Recording every second · 3 tables · 54 regions · 3 servers");
        QTest::keyClick(map, Qt::Key_H);
        QCOMPARE(map->figures().value(0), "users  10007 … 10008");
        screenshot(&view, "heatmap-cluster");
        TableName browsed;
        connect(&view, &HeatmapView::browseRequested, this, [&](const TableName &table) { browsed = table; });
        QTest::keyClick(map, Qt::Key_B);
        QVERIFY(browsed == users);

        choose(&view, "rowOrder", "By server");
        QVERIFY(waitFor([&] { return map->grid()->options().byServer; }));
        screenshot(&view, "heatmap-cluster-servers");
        exportTo(&view, "exportCsv", app.path("load"));
        QVERIFY(waitFor([&] { return bannerText(&view) == "Saved to " + app.path("load.csv"); }));
        QFile csv(app.path("load.csv"));
        QVERIFY(csv.open(QIODevice::ReadOnly) && csv.readAll().contains("\"users\",\"'10007\",\"'10008\""));
        exportTo(&view, "exportPng", app.path("load.png"));
        QVERIFY(waitFor([&] { return bannerText(&view).endsWith("load.png"); }));
        QCOMPARE(QImage(app.path("load.png")).width(), 2400);
    }

    void emptyStatesSayWhatToDo() {
        TestWorkspace app;
        const TableName disabled = app.createTable("off");
        app->run(command::DisableTable{disabled});
        app.settle();
        HeatmapView off(app.workspace(), disabled);
        show(&off, pageSize);
        QVERIFY(waitFor([&] {
            const QString notice = off.findChild<HeatmapWidget *>()->notice();
            return (visibleText(&off) + notice).contains("This table is disabled");
        }));

        HeatmapView idle(app.workspace(), app.createTable("idle"));
        show(&idle, pageSize);
        const auto *map = idle.findChild<HeatmapWidget *>();
        QVERIFY(waitFor([&] { return map->isVisible(); }));
        QCOMPARE(map->notice(), "No reads or writes in this time");
        QCOMPARE(textOf(&idle, "findingTitle"), "No hotspot");
        QVERIFY(idle.status().endsWith("1 region · 1 server"));
        screenshot(&idle, "heatmap-idle");
    }

    void theDemoBurnsOneTableAndCanRunAgain() {
        TestWorkspace app;
        const auto writes = [&] {
            std::uint64_t sum = 0;
            for (const RegionLoad &load : app.connection().regionLoads(std::nullopt, {}))
                sum += load.writes;
            return sum;
        };
        auto view = std::make_unique<DemoView>(app.workspace());
        show(view.get(), {1072, 696});
        QVERIFY(says(child(view.get(), "byTime"), "Hot: "));
        const auto *map = child<HeatmapWidget>(child(view.get(), "byTime"), "heatmap");
        QVERIFY(waitFor(
            [&] { return map->chosenOutline() && map->chosenOutline()->finding->region.range.start >= "2025-03-03"; }));
        QVERIFY(says(child(view.get(), "salted"), "Even: "));
        QVERIFY(app->findTable({.name = "calls_by_time"}) && app->activity().contains("create 'calls_salted'"));
        screenshot(view.get(), "demo");

        click(view.get(), "toggleDemo");
        app.settle();
        QVERIFY(view->status().startsWith("Stopped"));
        QCOMPARE(bannerText(view.get()), "");
        const std::uint64_t stoppedAt = writes();
        QTest::qWait(200);
        QCOMPARE(writes(), stoppedAt);
        screenshot(view.get(), "demo-stopped");

        click(view.get(), "toggleDemo");
        QVERIFY(waitFor([&] { return writes() > stoppedAt; }));
        // Stop and Start before the writer has noticed.
        view->stop();
        view->start();
        const std::uint64_t restartedAt = writes();
        QVERIFY(waitFor([&] { return writes() > restartedAt + 1000; }));
        QCOMPARE(app->tables().size(), 2U);
        view.reset();
        app.settle();
    }

    void theDemoReportsATableThatIsTakenAway() {
        TestWorkspace app;
        DemoView view(app.workspace());
        show(&view, pageSize);
        QVERIFY(waitFor([&] { return app->tables().size() == 2; }));
        app->run(command::DropTable{{.name = "calls_salted"}, true});
        QVERIFY(waitFor([&] { return bannerText(&view).contains("calls_salted"); }));
        QCOMPARE(child<QPushButton>(&view, "toggleDemo")->text(), "Start");
    }

    void theDemoRefusesWhereItMustNotWrite() {
        TestWorkspace app(true);
        DemoView readOnly(app.workspace());
        show(&readOnly, pageSize);
        QVERIFY(bannerText(&readOnly).contains("read-only"));
        QVERIFY(!child(&readOnly, "toggleDemo")->isEnabled());
        screenshot(&readOnly, "demo-refused");

        Workspace elsewhere({.name = "prod", .backEnd = UnknownBackEnd{"cluster"}});
        DemoView onCluster(&elsewhere);
        show(&onCluster, pageSize);
        QVERIFY(bannerText(&onCluster).contains("cluster \"prod\""));
        QCOMPARE(elsewhere.state(), Workspace::State::Closed);
        QVERIFY(app.connection().tables({}).empty());
    }
};

RL_TEST(HeatmapViewTest);
#include "heatmap_view_test.moc"
