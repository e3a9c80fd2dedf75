// From a design in the key lab to a table, and back.
#include "engine/keys/design_file.h"
#include "engine/profiles/settings_path.h"
#include "engine/settings/table_settings.h"
#include "tests/app/key_lab_driver.h"
#include "views/keylab/deploy_dialogs.h"
#include "views/keylab/export_dialog.h"

#include <QClipboard>
#include <QGuiApplication>

using namespace rl;
using namespace rl::test;

namespace {

std::vector<std::uint64_t> rowsByRegion(Connection &connection, const TableName &table) {
    std::vector<std::uint64_t> counts;
    for (const RegionInfo &region : connection.regions(table, {})) {
        Scan scan;
        scan.startRow = region.range.start;
        scan.stopRow = region.range.end;
        counts.push_back(connection.scan(table, scan, {})->readAll({}).size());
    }
    return counts;
}

} // namespace

class KeyLabTablesTest : public QObject {
    Q_OBJECT
private slots:
    void theTableGetsThePredictedRowsEvenAfterAStop() {
        const Home home;
        const Window window;
        const Lab lab = newDesign(window);
        lab.dragPart(1, 0);
        std::vector<std::uint64_t> predicted;
        for (const keys::PredictedRegion &region : lab.prediction().regions)
            predicted.push_back(region.writes);
        window.createTable("taken");
        click(lab.view, "createFromDesign");
        auto *dialog = opened<keylab::CreateDialog>();
        type(dialog, "targetTable", "taken");
        QVERIFY(bannerText(dialog).contains("exists already"));
        type(dialog, "targetTable", "lab:visits");
        type(dialog, "replayRate", "2000");
        QVERIFY(waitFor(
            [&] { return child<CommandBox>(dialog, "createCommand")->command().contains("create 'lab:visits'"); }));
        screenshot(dialog, "lab-create");
        QObject::connect(&window.workspace()->workers(), &Workers::jobsChanged, dialog, [&] {
            for (Job *job : window.workspace()->workers().jobs()) {
                if (job->title().startsWith("Writing records"))
                    job->stop();
            }
        });
        const QPointer<QWidget> open = dialog;
        click(dialog, "create");
        QVERIFY(window.says("Stopped."));
        QVERIFY(waitFor([&] { return open.isNull(); }));
        click(child(lab.view, "newsBanner"), "bannerAction");
        QVERIFY(window.says("wrote 5,000 records"));
        const TableName table = TableName::parse("lab:visits");
        QCOMPARE(rowsByRegion(window.connection(), table), predicted);
        window.settle();
        QCOMPARE(readAttachedDesign(tableSettingsPath(window.workspace()->profile()), table),
                 keys::designText(lab.design()));
        click(child(lab.view, "newsBanner"), "bannerAction");
        QCOMPARE(window.tabs().last(), "lab:visits");
    }

    void aReadOnlyConnectionGetsNoTable() {
        const Home home;
        Launch launch;
        launch.profile.readOnly = true;
        launch.listed = false;
        const Window window(launch);
        const Lab lab = newDesign(window);
        click(lab.view, "createFromDesign");
        auto *dialog = opened<keylab::CreateDialog>();
        QVERIFY(bannerText(dialog).contains("read-only"));
        QVERIFY(!child(dialog, "create")->isEnabled());
    }

    void aDesignIsAttachedOpenedAndDetached() {
        const Home home;
        const Window window;
        const TableName table = window.createTable("old");
        const Lab lab = newDesign(window);
        click(lab.view, "attachToTable");
        auto *dialog = opened<keylab::AttachDialog>();
        choose(dialog, "targetTable", "old");
        QVERIFY(waitFor([&] { return bannerText(dialog).contains("another shape: 1 of the 1 tried, such as row"); }));
        screenshot(dialog, "lab-attach");
        click(dialog, "attach");
        QVERIFY(window.says("attached to old"));

        window.clickInTree("old");
        window.chooseInMenu("tableMenu", "openAttachedDesign");
        QVERIFY(waitFor([&] { return window.tabs().last() == "New design"; }));
        const Lab again(window);
        QCOMPARE(again.design().source.records, 5000);
        click(again.view, "attachToTable");
        choose(opened<keylab::AttachDialog>(), "targetTable", "old");
        click(opened<keylab::AttachDialog>(), "detach");
        QVERIFY(waitFor(
            [&] { return readAttachedDesign(tableSettingsPath(window.workspace()->profile()), table).empty(); }));
    }

    void exportsAreCopiedAndSaved() {
        const Home home;
        const Window window;
        const Lab lab = newDesign(window);
        lab.settle();
        click(lab.view, "export");
        auto *dialog = opened<keylab::ExportDialog>();
        click(dialog, "copyExport");
        QVERIFY(QGuiApplication::clipboard()->text().contains("SPLITALGO => 'DecimalStringSplit'"));
        const auto save = [&](const QString &kind, const QString &name) {
            choose(dialog, "exportKind", kind);
            click(dialog, "saveExport");
            pickFile(home.path(name));
            return waitFor([&] { return bannerText(dialog).contains(name); }) ? readFile(home.path(name))
                                                                              : QByteArray();
        };
        QVERIFY(save("Splits file", "splits.txt").startsWith("10000000\n20000000\n"));
        QVERIFY(save("Java", "VisitKeys.java").contains("class VisitKeys"));
        screenshot(dialog, "lab-export");
    }

    void aLiveHotspotOpensWithItsKeysAndSplits() {
        const Home home;
        const Window window;
        const TableName table = window.createTable("events", {"1", "2", "3"});
        window.clickInTree("events");
        window.press("Ctrl+2");
        int written = 0;
        const auto offered = [&] {
            std::vector<Mutation> batch;
            for (const int end = written + 100; written < end; ++written)
                batch.emplace_back(std::to_string(20'000'000 + written)).put("f", "q", "v");
            window.connection().batch(table, batch, {});
            QTest::qWait(50);
            return std::ranges::any_of(window.get()->findChildren<QPushButton *>(), [](QPushButton *each) {
                if (each->text() != "Try in key lab" || !each->isVisible())
                    return false;
                click(each);
                return true;
            });
        };
        QVERIFY(QTest::qWaitFor(offered, 120'000));
        const Lab lab(window);
        QCOMPARE(lab.design().splits.keys(), (std::vector<Bytes>{"1", "2", "3"}));
        QCOMPARE(lab.prediction().records, written + 1U);
        QCOMPARE(lab.prediction().diagnosis.severity(), Severity::Critical);
        screenshot(window.get(), "lab-live");
        lab.addPart(keys::KeyPart::Kind::Hash);
        click(lab.view, "closePart");
        lab.settle();
        click(lab.view, "suggestSplits");
        QVERIFY(waitFor([&] { return lab.design().splits.keys() != std::vector<Bytes>{"1", "2", "3"}; }));
        QVERIFY(lab.prediction().busiestShare < 0.5);
    }

    void aLiveTableIsChosenAsTheSource() {
        const Home home;
        const Window window;
        window.createTable("events");
        const Lab lab = newDesign(window);
        lab.turnTo("Data");
        choose(lab.view, "sourceKind", "Live table");
        choose(lab.view, "sourceTable", "events");
        QVERIFY(waitFor([&] { return lab.design().fieldIndex("q").has_value(); }));
        QCOMPARE(lab.sampleKey(), "row");
        screenshot(window.get(), "lab-table-source");
    }
};

RL_TEST(KeyLabTablesTest);
#include "key_lab_tables_test.moc"
