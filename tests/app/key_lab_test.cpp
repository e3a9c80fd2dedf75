// Editing a design in the key lab, and what it then predicts.
#include "engine/keys/design_file.h"
#include "tests/app/key_lab_driver.h"
#include "views/common/split_histogram.h"
#include "views/keylab/export_dialog.h"

#include <QApplication>
#include <QPlainTextEdit>
#include <QScrollArea>
#include <QTableWidget>

using namespace rl;
using namespace rl::test;
using Kind = keys::KeyPart::Kind;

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
        // What a 720-pixel screen leaves inside the frame.
        window.get()->resize(1264, 664);
        const QWidget *page = child(lab.view, "keyPage");
        QVERIFY(
            waitFor([&] { return window.get()->height() == 664 && page->height() == page->parentWidget()->height(); }));
        screenshot(window.get(), "lab-small");
        window.get()->resize(1280, 720);
        click(lab.view, "part0");
        screenshot(window.get(), "lab-part");
        for (const QString name : {"Data", "Queries", "Table", "Compare"}) {
            lab.turnTo(name);
            QVERIFY(name != "Compare" || waitFor([&] { return visibleText(lab.view).count("of the writes") == 2; }));
            screenshot(window.get(), "lab-" + name.toLower());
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
};

RL_TEST(KeyLabTest);
#include "key_lab_test.moc"
