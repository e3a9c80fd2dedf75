#include "engine/load/load_recorder.h"
#include "tests/app/window.h"
#include "views/heatmap/load_dialog.h"

#include <QPushButton>

using namespace rl;
using namespace rl::test;

class LoadGeneratorTest : public QObject {
    Q_OBJECT

    static std::size_t rowsOf(Connection &connection, const TableName &table) {
        const Call call{.origin = Origin::Browsing};
        return connection.scan(table, {}, call)->readAll(call).size();
    }
    [[nodiscard]] static bool shows(QWidget *root, const QString &words) {
        return waitFor([&] { return visibleText(root).contains(words); });
    }

private slots:
    void aScratchCopyIsDrivenWatchedAndDropped() {
        const Home home;
        const Window window;
        const TableName table = window.createTable("orders", {"g", "n", "t"});
        window.chooseInContextMenu("orders", "generateLoad");
        const QPointer<LoadDialog> dialog = opened<LoadDialog>();
        QVERIFY(shows(dialog, "orders is not touched"));
        screenshot(dialog, "load-generator");
        choose(dialog, "loadPattern", "Hot row");
        type(dialog, "loadRate", "300");
        click(dialog, "startLoad");

        const TableName scratch{.name = "orders_scratch"};
        const LoadRecorder &recorder = *window.workspace()->recorder();
        QVERIFY(waitFor([&] {
            const auto latest = recorder.latest();
            const auto sample = latest->tables.find(scratch);
            return sample != latest->tables.end() && sample->second.writes.mean.at(2) > 20;
        }));
        QVERIFY(window.tabs().contains("orders_scratch"));
        QVERIFY(window.workspace()->activity().contains("create 'orders_scratch'"));
        QVERIFY(waitFor([&] { return !child<QLabel>(dialog, "achievedRate")->text().startsWith('0'); }));
        screenshot(dialog, "load-generator-running");

        // It goes on behind the closed dialog, and the heatmap's button brings that back.
        click(dialog, "cancel");
        QVERIFY(shows(window.get(), "Load on orders_scratch"));
        screenshot(window.get(), "load-generator-window");
        click(window.get(), "generateLoad");
        QCOMPARE(opened<LoadDialog>(), dialog.data());
        click(dialog, "startLoad");
        QVERIFY(shows(dialog, "Ended, at a mean of"));
        QCOMPARE(rowsOf(window.connection(), table), 1U);

        click(dialog, "cleanUpLoad");
        confirm("orders_scratch");
        QVERIFY(waitFor([&] { return !dialog; }));
        QCOMPARE(window.connection().tables({}).size(), 1U);
    }

    void rowsAddedToTheTableItselfCanBeRemoved() {
        const Home home;
        const Window window;
        const TableName table = window.createTable("orders");
        window.chooseInContextMenu("orders", "generateLoad");
        auto *dialog = opened<LoadDialog>();
        choose(dialog, "loadTarget", "The table itself");
        QVERIFY(shows(dialog, "None of your cells is overwritten"));
        type(dialog, "loadRate", "100");
        click(dialog, "startLoad");
        QVERIFY(waitFor([&] { return rowsOf(window.connection(), table) > 1; }));
        click(dialog, "cancel");
        click(window.get(), "stopJob");
        QCOMPARE(opened<LoadDialog>(), dialog);
        click(dialog, "cleanUpLoad");
        QVERIFY(waitFor([&] { return bannerText(dialog).contains("Generated rows removed"); }));
        screenshot(dialog, "load-generator-removed");
        QCOMPARE(rowsOf(window.connection(), table), 1U);
    }

    void aReadOnlyProfileAllowsOnlyReads() {
        TestWorkspace app(true);
        const TableName table = app.createTable("orders");
        QWidget parent;
        show(&parent);
        LoadDialog *dialog = LoadDialog::present(app.workspace(), table, &parent).first;
        QVERIFY(waitFor([&] { return bannerText(dialog).contains("read-only"); }));
        screenshot(dialog, "load-generator-locked");
        choose(dialog, "loadTarget", "The table itself");
        QVERIFY(!child<QPushButton>(dialog, "startLoad")->isEnabled());
        type(dialog, "loadReads", "100");
        click(dialog, "startLoad");
        QVERIFY(waitFor([&] { return app.connection().regionLoads(table, {}).at(0).reads > 0; }));
        click(dialog, "startLoad");
        QVERIFY(shows(dialog, "Ended"));
        QCOMPARE(rowsOf(app.connection(), table), 0U);
    }
};

RL_TEST(LoadGeneratorTest);
#include "load_generator_test.moc"
