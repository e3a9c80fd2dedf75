// The key lab, through the real window.
#include "engine/keys/deploy.h"
#include "engine/keys/design_file.h"
#include "engine/profiles/settings_path.h"
#include "engine/settings/table_settings.h"
#include "tests/app/window.h"
#include "views/common/split_histogram.h"
#include "views/keylab/deploy_dialogs.h"
#include "views/keylab/export_dialog.h"
#include "views/keylab/key_lab_view.h"
#include "views/keylab/part_row.h"

#include <QApplication>
#include <QClipboard>
#include <QDir>
#include <QMenu>
#include <QPlainTextEdit>
#include <QScrollArea>
#include <QTableWidget>

using namespace rl;
using namespace rl::test;
using Kind = keys::KeyPart::Kind;

namespace {

/// The lab that is in front.
struct Lab {
    explicit Lab(const Window &window) {
        const auto find = [&] {
            for (KeyLabView *each : window.get()->findChildren<KeyLabView *>())
                view = each->isVisible() && each->isEnabled() ? each : view;
            return view != nullptr;
        };
        if (!waitFor(find))
            qFatal("No lab came to the front. %s", qPrintable(bannerText(window.get())));
    }

    const keys::Design &design() const { return view->document().design(); }
    void settle() const {
        if (!QTest::qWaitFor([this] { return !view->predictor().isBusy() && view->workers().isIdle(); }, 240'000))
            qFatal("The lab never came to rest");
        QTest::qWait(0);
    }
    const keys::Prediction &prediction() const {
        settle();
        if (view->predictor().error())
            qFatal("%s", view->predictor().error()->what());
        return view->predictor().outcome()->prediction;
    }
    QString label(const QString &name) const {
        settle();
        return child<QLabel>(view, name)->text();
    }
    /// "time user"
    QString parts() const {
        QStringList titles;
        for (const keys::KeyPart &part : design().key)
            titles << QString::fromStdString(part.title());
        return titles.join(' ');
    }
    Bytes sampleKey() const {
        settle();
        return view->findChild<keylab::SampleKeys *>()->keys().at(0).key;
    }
    void turnTo(const QString &page) const { choose(view, "labPages", page); }
    void addPart(Kind kind) const {
        click(view, "addPart");
        clickAction(opened<QMenu>(), QStringLiteral("addKind%1").arg(static_cast<int>(kind)));
        settle();
    }
    void dragPart(int from, int to) const {
        QWidget *card = child(view, QStringLiteral("part%1").arg(from));
        const QRect target = child(view, QStringLiteral("part%1").arg(to))->geometry();
        const QPoint grip = card->rect().center();
        const QPoint end((to < from ? target.left() : target.right() - card->width()) + grip.x(), target.center().y());
        QTest::mousePress(card, Qt::LeftButton, {}, grip);
        QTest::mouseMove(card, card->mapFromParent(end));
        QTest::mouseRelease(card, Qt::LeftButton, {}, card->mapFromParent(end));
    }

    KeyLabView *view = nullptr;
};

/// With fewer records, which a loaded machine simulates soon.
Lab newDesign(const Window &window) {
    window.press("Ctrl+Shift+N");
    const Lab lab(window);
    lab.turnTo("Data");
    type(lab.view, "sourceRecords", "5000\n");
    lab.turnTo("Key");
    return lab;
}

Lab openSample(const Window &window, const QString &id) {
    click(window.get(), "welcomeSamples");
    clickAction(opened<QMenu>(), "sample-" + id);
    return Lab(window);
}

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

class KeyLabTest : public QObject {
    Q_OBJECT
private slots:
    void theCallsSampleAnswersItsFourQuestions() {
        const Home home;
        const Window window;
        screenshot(window.get(), "lab-welcome");
        const Lab lab = openSample(window, "calls");
        QCOMPARE(lab.prediction().regions.size(), 301U);
        QCOMPARE((QStringList{lab.label("queryAccess0"), lab.label("queryAccess1"), lab.label("queryAccess2"),
                              lab.label("queryAccess3")}),
                 (QStringList{"get", "1 scan", "1 scan", "12 scans"}));
        QVERIFY(waitFor([&] { return lab.label("splitReach") == "No key can reach region 301, from 300|"; }));
        QCOMPARE(lab.sampleKey().size(), 35U);
        QVERIFY(lab.view->unsavedWork().isEmpty());
        screenshot(window.get(), "lab");
        click(lab.view, "part0");
        screenshot(window.get(), "lab-part");
        for (const QString page : {"Data", "Queries", "Table", "Compare"}) {
            lab.turnTo(page);
            QVERIFY(page != "Compare" || waitFor([&] { return visibleText(lab.view).count("of the writes") == 2; }));
            screenshot(window.get(), "lab-" + page.toLower());
            QCOMPARE(window.get()->size(), QSize(1280, 720));
        }
        QCOMPARE(lab.label("compared1"), "Call records, by phone alone");
        QCOMPARE(lab.label("cost3_1"), "1 scan");
    }

    void draggingAPartCuresTheHotspotAndMakesAQueryDear() {
        const Home home;
        const Window window;
        const Lab lab = newDesign(window);
        QCOMPARE(lab.prediction().busiestShare, 1.0);
        QCOMPARE(lab.label("queryAccess0"), "full scan");
        QCOMPARE(lab.label("queryAccess1"), "1 scan");
        screenshot(window.get(), "lab-hot");

        lab.dragPart(1, 0);
        QCOMPARE(lab.parts(), "user time");
        QVERIFY(lab.prediction().busiestShare < 0.3);
        QCOMPARE(lab.prediction().diagnosis.severity(), Severity::Info);
        QCOMPARE(lab.label("queryAccess0"), "1 scan");
        QCOMPARE(lab.label("queryAccess1"), "full scan");

        window.press("Ctrl+Z");
        QCOMPARE(lab.parts(), "time user");
        QCOMPARE(lab.prediction().busiestShare, 1.0);
        click(lab.view, "redo");
        QCOMPARE(lab.parts(), "user time");
    }

    void partsAreMovedEditedAndRemovedByKeys() {
        const Home home;
        const Window window;
        const Lab lab = newDesign(window);
        const auto press = [](Qt::Key key, Qt::KeyboardModifiers modifiers = {}) {
            QTest::keyClick(QApplication::focusWidget(), key, modifiers);
        };
        child(lab.view, "suggestDesigns")->setFocus();
        press(Qt::Key_Tab);
        QCOMPARE(QApplication::focusWidget()->objectName(), "part0");
        press(Qt::Key_Right, Qt::ControlModifier);
        QCOMPARE(lab.parts(), "user time");
        press(Qt::Key_Return);
        QCOMPARE(QApplication::focusWidget()->objectName(), "partKind");
        for (int step = 0; step < 10 && QApplication::focusWidget()->objectName() != "inputFormat0"; ++step)
            press(Qt::Key_Tab);
        QTest::keyClicks(QApplication::focusWidget(), "yyyy-MM");
        QCOMPARE(lab.sampleKey().substr(5), "2025-01");
        QVERIFY(lab.prediction().duplicates > 0);
        press(Qt::Key_Escape);
        QCOMPARE(QApplication::focusWidget()->objectName(), "part1");
        press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(lab.design().key[1].inputs[0].format, "yyyyMMddHHmmssSSS");

        press(Qt::Key_Delete);
        press(Qt::Key_Delete);
        QVERIFY(window.says("needs at least one part"));
        screenshot(window.get(), "lab-empty");
        window.press("Ctrl+S");
        QVERIFY(window.says("cannot be saved yet"));
        click(lab.view, "undo");
        QCOMPARE(lab.sampleKey().size(), 5U);
        QCOMPARE(bannerText(child(lab.view, "problemBanner")->parentWidget()), "");
    }

    void everyKindOfPartCanBeAddedAndTurnedIntoAnyOther() {
        const Home home;
        const Window window;
        const Lab lab = newDesign(window);
        const QStringList kinds = keylab::partKindNames();
        for (int kind = 0; kind < kinds.size(); ++kind) {
            lab.addPart(static_cast<Kind>(kind));
            QCOMPARE(lab.prediction().records, 5000U);
            screenshot(child(lab.view, "partEditor")->parentWidget(), QStringLiteral("lab-kind%1").arg(kind));
            for (const QString &other :
                 kinds.mid(0, kind < static_cast<int>(Kind::Hash) ? static_cast<int>(Kind::PhoenixSalt) : -1)) {
                choose(lab.view, "partKind", other);
                QVERIFY2(!lab.view->document().problem(),
                         lab.view->document().problem() ? lab.view->document().problem()->what() : "");
            }
            click(lab.view, "removePart");
            QCOMPARE(lab.parts(), "time user");
        }
    }

    void aBucketIsBuiltAndSplitOnItsBorders() {
        const Home home;
        const Window window;
        const Lab lab = newDesign(window);
        lab.addPart(Kind::Bucket);
        type(lab.view, "partBuckets", "8");
        type(lab.view, "partFirst", "1");
        click(lab.view, "addInput");
        choose(lab.view, "inputForm1", "as a date");
        QVERIFY(lab.design().key[0].inputs ==
                (std::vector<keys::Input>{{.field = "user"}, {.field = "time", .format = "yyyyMM"}}));
        click(lab.view, "closePart");
        QCOMPARE(lab.label("queryAccess1"), "8 scans");
        type(lab.view, "suggestedRegions", "8");
        click(lab.view, "suggestSplits");
        QVERIFY(waitFor([&] { return lab.design().splits.keys().size() == 7; }));
        QCOMPARE(lab.design().splits.keys(), (std::vector<Bytes>{"2", "3", "4", "5", "6", "7", "8"}));
        QCOMPARE(lab.prediction().unusedRegions, 0U);

        auto *histogram = child<SplitHistogram>(lab.view, "splitHistogram");
        QVERIFY(waitFor([&] { return histogram->splits().regions() == 8; }));
        QTest::mouseDClick(histogram, Qt::LeftButton, {},
                           QPoint(qRound(histogram->xOf(histogram->splits().positions()[0])), 40));
        QCOMPARE(lab.prediction().regions.size(), 7U);
        click(lab.view, "undo");
        QVERIFY(waitFor([&] { return histogram->splits().regions() == 8; }));

        click(lab.view, "unfoldSplits");
        QCOMPARE(child<QPlainTextEdit>(lab.view, "splitKeys")->toPlainText(), "2\n3\n4\n5\n6\n7\n8");
        screenshot(window.get(), "lab-unfolded");
        type(lab.view, "splitKeys", "5");
        QVERIFY(waitFor([&] { return lab.design().splits.keys() == std::vector<Bytes>{"5"}; }));
    }

    void aFindingOffersBetterSplits() {
        const Home home;
        const Window window;
        const Lab lab = newDesign(window);
        lab.dragPart(1, 0);
        click(lab.view, "unfoldSplits");
        choose(lab.view, "splitAlgorithm", "UniformSplit");
        QVERIFY(waitFor([&] { return lab.prediction().unusedRegions > 0; }));
        click(lab.view, "unfoldSplits");
        screenshot(window.get(), "lab-mismatch");
        click(lab.view, "useSplits");
        QCOMPARE(lab.prediction().unusedRegions, 0U);
        QCOMPARE(lab.prediction().diagnosis.severity(), Severity::Info);
    }

    void regionsSplitAsTheyGrow() {
        const Home home;
        const Window window;
        const Lab lab = newDesign(window);
        lab.turnTo("Table");
        type(lab.view, "rowsPerDay", "many");
        QVERIFY(window.says("Rows a day"));
        type(lab.view, "rowsPerDay", "20,000,000");
        type(lab.view, "servers", "4");
        type(lab.view, "utcOffset", "+8");
        QCOMPARE(lab.design().volume.rowsPerDay, 20'000'000);
        QCOMPARE(lab.design().utcOffset, 480);
        QCOMPARE(lab.prediction().regions.size(), 10U);
        lab.turnTo("Key");
        click(lab.view, "grow");
        QVERIFY(lab.prediction().regions.size() > 15);
        screenshot(window.get(), "lab-growth");
    }

    void fieldsAndQueriesAreEdited() {
        const Home home;
        const Window window;
        const Lab lab = newDesign(window);
        lab.turnTo("Data");
        choose(lab.view, "fieldValues", "A clock with bursts");
        type(lab.view, "burstFactor0", "25");
        QCOMPARE(lab.design().fields[0].generator->bursts.at(0).factor, 25.0);
        screenshot(window.get(), "lab-bursts");
        choose(lab.view, "fields", "user");
        type(lab.view, "fieldName", "time");
        QVERIFY(window.says("no other field has"));
        type(lab.view, "fieldName", "用户");
        QCOMPARE(lab.parts(), "time 用户");
        click(lab.view, "addField");
        type(lab.view, "generatorValues", "north，south");
        lab.settle();
        QVERIFY(child<QTableWidget>(lab.view, "records")->item(0, 2)->text().endsWith("th"));

        lab.turnTo("Queries");
        click(lab.view, "addQuery");
        click(lab.view, "addTerm2");
        QCOMPARE(lab.label("queryAccess2"), "get");
        choose(lab.view, "termMatch2_0", "is on one day");
        QCOMPARE(lab.label("queryAccess2"), "1 scan");
        QVERIFY(lab.label("queryExample2").contains("20250101"));

        lab.turnTo("Data");
        choose(lab.view, "fields", "用户");
        click(lab.view, "removeField");
        QCOMPARE(lab.parts(), "time");
        QCOMPARE(lab.prediction().queries.size(), 2U);
        for (int step = 0; step < 40; ++step)
            QTest::mouseClick(child(lab.view, "undo"), Qt::LeftButton);
        QVERIFY(lab.design() == keylab::starterDesign());
        QVERIFY(lab.view->unsavedWork().isEmpty());
    }

    void aCsvFileGivesFieldsAndMovesWithItsDesign() {
        const Home home;
        QDir().mkpath(home.path("one"));
        writeFile(home.path("one/visits.csv"),
                  "time;page\n2024-03-01 10:00:00;/a\n2024-03-01 10:00:05;/b\n2024-03-01 10:00:09;/a\n");
        const Window window;
        const Lab lab = newDesign(window);
        lab.turnTo("Data");
        choose(lab.view, "sourceKind", "CSV file");
        type(lab.view, "sourcePath", home.path("none.csv") + '\n');
        QVERIFY(window.says("none.csv"));
        QCOMPARE(lab.design().source.kind, keys::Source::Kind::Generated);
        click(lab.view, "chooseSource");
        pickFile(home.path("one/visits.csv"));
        QVERIFY(window.says("Undo brings them back"));
        QCOMPARE(lab.prediction().records, 3U);
        QCOMPARE(lab.parts(), "time");
        screenshot(window.get(), "lab-csv");

        click(lab.view, "save");
        pickFile(home.path("one/visits"));
        QVERIFY(waitFor([&] { return window.tabs() == QStringList{"visits.yaml"}; }));
        window.press("Ctrl+W");
        QVERIFY(QDir().rename(home.path("one"), home.path("two")));
        window.press("Ctrl+O");
        pickFile(home.path("two/visits.yaml"));
        const Lab moved(window);
        QCOMPARE(moved.sampleKey(), "20240301100000000");

        QVERIFY(QFile::remove(home.path("two/visits.csv")));
        window.press("F5");
        QVERIFY(window.says("visits.csv"));
        writeFile(home.path("two/visits.csv"), "time,page\n2024-03-02,/c\n");
        click(child(moved.view, "problemBanner"), "bannerAction");
        QCOMPARE(moved.prediction().records, 1U);
    }

    void aFileOfKeysIsJudged() {
        const Home home;
        QByteArray lines;
        for (int number = 0; number < 3000; ++number)
            lines += QByteArray::number(48'000'000 + number) + QByteArray(100, 'x') + '\n';
        writeFile(home.path("keys.txt"), lines);
        const Window window;
        const Lab lab = newDesign(window);
        lab.turnTo("Data");
        choose(lab.view, "sourceKind", "File of keys");
        type(lab.view, "sourcePath", home.path("keys.txt") + '\n');
        QVERIFY(waitFor([&] { return lab.parts() == "key"; }));
        QCOMPARE(lab.prediction().diagnosis.severity(), Severity::Critical);
        lab.turnTo("Compare");
        QCOMPARE(lab.label("length0"), "108 bytes, over 100");
        screenshot(window.get(), "lab-alone");
    }

    void unsavedDesignsAreNeverDroppedWithoutAsking() {
        const Home home;
        const Window window;
        const Lab lab = newDesign(window);
        QCOMPARE(window.tabs(), QStringList{"New design •"});
        QVERIFY(!window.get()->close());
        QVERIFY(visibleText(opened<ConfirmDialog>()).contains("New design"));
        click(opened<ConfirmDialog>(), "cancel");

        window.press("Ctrl+W");
        click(opened<ConfirmDialog>(), "saveAndClose");
        pickFile("/proc/design.yaml");
        QVERIFY(window.says("was not saved"));
        const std::string text = keys::designText(lab.design());
        window.press("Ctrl+W");
        click(opened<ConfirmDialog>(), "saveAndClose");
        pickFile(home.path("设计.yaml"));
        QVERIFY(waitFor([&] { return window.tabs().isEmpty(); }));
        QCOMPARE(keys::designText(keys::loadDesign(home.path("设计.yaml").toStdString())), text);
    }

    void tabsAndDraftsComeBack() {
        const Home home;
        const std::string path = home.path("kept.yaml").toStdString();
        keys::saveDesign(path, keylab::starterDesign());
        {
            // It ends as in a crash: nobody is asked.
            const Window window({.file = path});
            Lab(window).dragPart(1, 0);
            newDesign(window);
        }
        {
            const Window window({.file = path});
            QVERIFY(waitFor([&] { return window.tabs() == QStringList{"kept.yaml •", "New design •"}; }));
            QCOMPARE(Lab(window).parts(), "user time");
            window.get()->close();
            confirm();
        }
        const Window window;
        QCOMPARE(Lab(window).parts(), "time user");
        QCOMPARE(window.tabs(), QStringList{"kept.yaml"});
    }

    void aBadFileSaysWhyAndStaysAsItIs() {
        const Home home;
        writeFile(home.path("new.yaml"), "version: 99\n");
        const Window window({.file = home.path("new.yaml").toStdString()});
        QVERIFY(window.says("new.yaml"));
        QVERIFY(waitFor([&] { return window.tabs().isEmpty(); }));
        QCOMPARE(readFile(home.path("new.yaml")), "version: 99\n");
    }

    void itWorksWithNoConnectionOpen() {
        const Home home;
        const Window window;
        window.chooseInMenu("fileMenu", "closeConnection");
        window.press("Ctrl+K");
        type(window.get(), "paletteQuery", "Sensor readings\n");
        const Lab lab(window);
        QVERIFY(lab.prediction().records > 0);
        QCOMPARE(window.workspace()->state(), Workspace::State::Closed);
        window.press("Ctrl+K");
        type(window.get(), "paletteQuery", "Export the command\n");
        QVERIFY(opened<keylab::ExportDialog>());
    }

    void designsStandSideBySide() {
        const Home home;
        const Window window;
        const Lab lab = openSample(window, "orders-time-first");
        lab.settle();
        screenshot(window.get(), "lab-orders");
        lab.turnTo("Compare");
        QVERIFY(QTest::qWaitFor([&] { return visibleText(lab.view).count("of the writes") == 4; }, 240'000));
        screenshot(window.get(), "lab-orders-compared");
        QCOMPARE(lab.label("busiest0"), "100% of the writes");
        QCOMPARE(lab.label("compared1"), "Orders, salted");
        QCOMPARE(lab.label("verdict1"), "No hotspot");
        click(lab.view, "removeRival3");
        QVERIFY(waitFor([&] { return visibleText(lab.view).count("of the writes") == 3; }));
        click(lab.view, "useRival1");
        QVERIFY(lab.design().key == keys::sampleDesign("orders-salted").key);
    }

    void aSuggestedDesignCanBeTaken() {
        const Home home;
        const Window window;
        const Lab lab = newDesign(window);
        click(lab.view, "suggestDesigns");
        QVERIFY(QTest::qWaitFor([&] { return bannerText(lab.view).contains("Ranked by"); }, 240'000));
        QVERIFY(lab.label("compared1").startsWith("1. "));
        screenshot(window.get(), "lab-suggested");
        child(lab.view, "comparePage")->findChild<QScrollArea *>()->ensureVisible(100'000, 0);
        screenshot(window.get(), "lab-suggested-scrolled");
        const QString promised = lab.label("cost0_1");
        click(lab.view, "useRival1");
        QCOMPARE(lab.prediction().diagnosis.severity(), Severity::Info);
        QCOMPARE(lab.label("queryAccess0"), promised);
    }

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
        lab.addPart(Kind::Hash);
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

RL_TEST(KeyLabTest);
#include "key_lab_test.moc"
