#include "engine/keys/design.h"
#include "tests/views/support/gui.h"
#include "views/common/split_editor.h"
#include "views/common/split_histogram.h"

#include <QDialogButtonBox>
#include <QFileDialog>
#include <QMenu>
#include <QPlainTextEdit>
#include <QTableView>
#include <QWheelEvent>

#include <random>

using namespace rl;
using namespace rl::test;

namespace {

/// 0000 to 9999.
std::vector<Bytes> fourDigits() {
    std::vector<Bytes> keys;
    for (int number = 0; number < 10'000; ++number)
        keys.push_back(std::to_string(10'000 + number).substr(1));
    return keys;
}

struct Rig {
    explicit Rig(const std::vector<Bytes> &splits, const keys::Design &design = keys::designOfKeys({}, {})) {
        Theme::instance().apply(Theme::Mode::Light);
        show(&editor, {612, 520});
        editor.setKeys(splits);
        editor.setSample(std::make_shared<keys::Design>(design), std::make_shared<keys::KeyHistogram>(fourDigits()));
        keys();
    }

    const std::vector<Bytes> &keys() {
        if (!waitFor([this] { return !editor.isPending(); }))
            qFatal("The editor gave no result");
        return editor.result()->keys;
    }

    QPoint at(double position) const { return {qRound(histogram->xOf(position)), 40}; }
    QString share(int region) {
        return child<QTableView>(&editor, "splitRegions")->model()->index(region, 3).data().toString();
    }

    void drag(double from, double to) const {
        QTest::mousePress(histogram, Qt::LeftButton, {}, at(from));
        QTest::mouseMove(histogram, at(to));
        QTest::mouseRelease(histogram, Qt::LeftButton, {}, at(to));
    }

    SplitEditor editor;
    SplitHistogram *histogram = editor.findChild<SplitHistogram *>();
};

using Keys = std::vector<Bytes>;

} // namespace

class SplitHistogramTest : public QObject {
    Q_OBJECT
private slots:
    void sharesFollowADragBeforeItEnds() {
        Rig rig({"5"});
        QCOMPARE(rig.share(0), "50%");
        QTest::mousePress(rig.histogram, Qt::LeftButton, {}, rig.at(0.5));
        QTest::mouseMove(rig.histogram, rig.at(0.2));
        QCOMPARE(rig.share(0), "20%");
        QCOMPARE(rig.share(1), "80%");
        QCOMPARE(child<QLabel>(&rig.editor, "splitSummary")->text(), "2 regions · the fullest has 80%");
        screenshot(&rig.editor, "split-drag");
        QTest::mouseRelease(rig.histogram, Qt::LeftButton, {}, rig.at(0.2));
        QCOMPARE(rig.keys(), Keys{"2"});
        QCOMPARE(child<QPlainTextEdit>(&rig.editor, "splitKeys")->toPlainText(), "2");
    }

    void aBoundaryPassesOthersAndNeverLandsOnOne() {
        Rig rig({"2", "5"});
        rig.drag(0.2, 0.5);
        QCOMPARE(rig.keys(), (Keys{"2", "5"}));
        rig.drag(0.2, 0.8);
        QCOMPARE(rig.keys(), (Keys{"5", "8"}));
    }

    void aClickOrEscapeMovesNothing() {
        Rig rig({"5012|"});
        QTest::mouseClick(rig.histogram, Qt::LeftButton, {}, rig.at(0.5));
        QCOMPARE(rig.histogram->currentBoundary(), 0);
        QTest::mousePress(rig.histogram, Qt::LeftButton, {}, rig.at(0.5));
        QTest::mouseMove(rig.histogram, rig.at(0.7));
        QTest::keyClick(rig.histogram, Qt::Key_Escape);
        QTest::mouseRelease(rig.histogram, Qt::LeftButton, {}, rig.at(0.7));
        QCOMPARE(rig.keys(), Keys{"5012|"});
        QCOMPARE(rig.histogram->splits().keys(), Keys{"5012|"});
    }

    void addingAndRemovingCanBeUndoneBackToTheAlgorithm() {
        Rig rig({});
        choose(&rig.editor, "splitWay", "Algorithm");
        choose(&rig.editor, "splitAlgorithm", "DecimalStringSplit");
        type(&rig.editor, "algorithmRegions", "2");
        QCOMPARE(rig.keys(), Keys{"50000000"});
        QTest::mouseDClick(rig.histogram, Qt::LeftButton, {}, rig.at(0.3));
        QCOMPARE(rig.keys(), (Keys{"3", "50000000"}));
        QTest::mouseDClick(rig.histogram, Qt::LeftButton, {}, rig.at(0.5));
        QCOMPARE(rig.keys(), Keys{"3"});

        click(&rig.editor, "undoSplit");
        QCOMPARE(rig.keys(), (Keys{"3", "50000000"}));
        QTest::keySequence(rig.histogram, QKeySequence::Undo);
        rig.keys();
        QVERIFY(rig.editor.result()->plan == (SplitPlan{AlgorithmSplits{SplitAlgorithm::DecimalString, 2}}));
        QVERIFY(child(&rig.editor, "algorithmRegions")->isVisible());
        QTest::keySequence(rig.histogram, QKeySequence::Redo);
        QCOMPARE(rig.keys(), (Keys{"3", "50000000"}));

        QContextMenuEvent event(QContextMenuEvent::Mouse, rig.at(0.3), rig.histogram->mapToGlobal(rig.at(0.3)));
        QApplication::sendEvent(rig.histogram, &event);
        clickAction(opened<QMenu>(), "removeBoundary");
        QCOMPARE(rig.keys(), Keys{"50000000"});
    }

    void theKeyboardDoesItAll() {
        Rig rig({});
        rig.histogram->setFocus();
        QTest::keyClick(rig.histogram, Qt::Key_Insert);
        QTest::keyClick(rig.histogram, Qt::Key_Insert);
        QCOMPARE(rig.keys(), (Keys{"5", "75"}));
        QTest::keyClick(rig.histogram, Qt::Key_Left);
        QTest::keyClick(rig.histogram, Qt::Key_Right, Qt::ShiftModifier);
        QCOMPARE(rig.keys(), (Keys{"51", "75"}));
        QTest::keyClick(rig.histogram, Qt::Key_End);
        QTest::keyClick(rig.histogram, Qt::Key_Delete);
        QCOMPARE(rig.keys(), Keys{"51"});
    }

    void zoomingInGivesFinerKeys() {
        Rig rig({"5"});
        QWheelEvent wheel(rig.at(0.5), rig.histogram->mapToGlobal(rig.at(0.5)), {}, {0, 1200}, {}, {},
                          Qt::NoScrollPhase, false);
        QApplication::sendEvent(rig.histogram, &wheel);
        rig.drag(0.5, 0.503);
        QCOMPARE(rig.keys(), Keys{"503"});
        while (rig.histogram->isZoomed())
            click(&rig.editor, "zoomOut");
        QCOMPARE(rig.histogram->positionAt(rig.histogram->width()), 1.0);
    }

    void aFileOfKeysGivesSuggestedSplits() {
        QTemporaryDir folder;
        QByteArray lines;
        for (const Bytes &key : fourDigits())
            lines += "k" + QByteArray::fromStdString(key) + '\n';
        writeFile(folder.filePath("keys.txt"), lines);
        SplitEditor editor;
        show(&editor, {612, 520});
        QVERIFY(!editor.findChild<SplitHistogram *>()->isVisible());
        click(&editor, "chooseSample");
        auto *chooser = opened<QFileDialog>();
        child<QLineEdit>(chooser, "fileNameEdit")->setText(folder.filePath("keys.txt"));
        click(child<QDialogButtonBox>(chooser, "buttonBox")->button(QDialogButtonBox::Open));
        type(&editor, "suggestedRegions", "5");
        click(&editor, "suggestSplits");
        QVERIFY(waitFor([&] { return !editor.result()->keys.empty(); }));
        QCOMPARE(editor.result()->keys, (Keys{"k2", "k4", "k6", "k8"}));
    }

    void regionsThatNoKeyCanReachAreNamed() {
        keys::Design design = keys::designOfKeys({}, {});
        design.key.insert(design.key.begin(), {.kind = keys::KeyPart::Kind::RandomSalt, .buckets = 10});
        Rig rig({"5", "a"}, design);
        const auto *warning = child<QLabel>(&rig.editor, "splitReach");
        QVERIFY(waitFor([&] { return warning->text() == "No key can reach region 3, from a"; }));
        type(&rig.editor, "splitKeys", "a\nb");
        QVERIFY(waitFor([&] { return warning->text() == "No key can reach 2 of the regions."; }));
        type(&rig.editor, "splitKeys", "5");
        rig.keys();
        QCOMPARE(warning->text(), "");
    }

    void editsKeepTheSharesThatACountGives() {
        std::mt19937 random(3);
        const auto sample = std::make_shared<keys::KeyHistogram>(fourDigits());
        SampledSplits splits(sample, {});
        for (int step = 0; step < 300; ++step) {
            if (splits.regions() > 1 && random() % 3 == 0)
                splits.erase(static_cast<int>(random() % splits.keys().size()));
            else
                splits.insert(std::to_string(random() % 200));
            const std::vector<double> counted = sample->shares(splits.keys());
            for (int region = 0; region < splits.regions(); ++region)
                QCOMPARE(splits.share(region), counted[region]);
            QVERIFY(std::ranges::is_sorted(splits.positions()));
        }
    }
};

RL_TEST(SplitHistogramTest);
#include "split_histogram_test.moc"
