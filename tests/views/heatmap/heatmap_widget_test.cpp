#include "tests/engine/load/samples.h"
#include "tests/views/support/gui.h"
#include "views/common/heatmap_widget.h"

#include <QWheelEvent>

using namespace rl;
using namespace rl::test;

class HeatmapWidgetTest : public QObject {
    Q_OBJECT

    static void fill(HeatmapWidget &map, LoadMatrix matrix, std::vector<Finding> findings = {}) {
        const HeatTable table{
            {.name = "t"}, std::make_shared<const LoadMatrix>(std::move(matrix)), std::move(findings)};
        map.setGrid(std::make_shared<const HeatGrid>(std::vector{table}, HeatOptions{Metric::Writes}));
    }
    /// The rate tells the cell: 1,000 a second and 1 a region.
    static LoadMatrix numbered(std::size_t regions, std::size_t seconds) {
        return matrixOf(regions, seconds,
                        [](auto second, auto region) { return static_cast<float>(1000 * second + region); });
    }
    static QPoint centreOf(const HeatmapWidget &map, std::size_t second, std::size_t region) {
        return map.picture()->rectOf(HeatCell{0, second, region}).center();
    }
    /// Rows, then seconds.
    static QString shown(const HeatmapWidget &map) {
        const HeatViewport view = map.zoom().view();
        return QString("%1-%2 %3-%4")
            .arg(qRound(view.rows.begin))
            .arg(qRound(view.rows.end))
            .arg(qRound((view.time.begin - firstSample) / 1000))
            .arg(qRound((view.time.end - firstSample) / 1000));
    }
    static void drag(HeatmapWidget &map, QPoint from, QPoint to, Qt::KeyboardModifiers keys = {}) {
        QTest::mousePress(&map, Qt::LeftButton, keys, from);
        QTest::mouseMove(&map, (from + to) / 2);
        QTest::mouseMove(&map, to);
        QTest::mouseRelease(&map, Qt::LeftButton, keys, to);
    }
    static void turnWheel(HeatmapWidget &map, QPoint at, int notches, Qt::KeyboardModifiers keys = {}) {
        for (int turn = 0; turn < std::abs(notches); ++turn) {
            QWheelEvent event(at, map.mapToGlobal(at), {}, {0, notches > 0 ? 120 : -120}, {}, keys, Qt::NoScrollPhase,
                              false);
            QCoreApplication::sendEvent(&map, &event);
        }
    }

private slots:
    void initTestCase() { Theme::instance().apply(Theme::Mode::Light); }

    void oneHotCellAmongThousandsStaysVisible() {
        HeatmapWidget map;
        show(&map, {400, 260});
        fill(map,
             matrixOf(3000, 400, [](auto second, auto region) { return second == 211 && region == 1777 ? 900 : 0; }));
        const QRect cell = map.picture()->rectOf(HeatCell{0, 211, 1777});
        QVERIFY(cell.height() >= 3 && cell.width() >= 2);
        const QImage image = map.grab().toImage();
        QVERIFY(qGray(image.pixel(cell.topLeft())) > 200 && qGray(image.pixel(cell.bottomRight())) > 200);
        QCOMPARE(image.pixel(cell.bottomRight() + QPoint(1, 1)), inferno(0));

        QTest::mouseMove(&map, cell.topLeft());
        QTRY_COMPARE(map.figures().mid(0, 2), QStringList({"11777 … 11778", "900 writes/s · 100% of table"}));
    }

    void noDataIsToldFromNoLoad() {
        HeatmapWidget map;
        show(&map, {600, 300});
        fill(map, {{firstSample, 1000, 2}, {writesIn(1, layoutOf({"m"}), {0, noData})}});
        const QImage image = map.grab().toImage();
        const QPoint idle = centreOf(map, 1, 0);
        const QPoint reset = centreOf(map, 1, 1);
        const QPoint unrecorded = map.picture()->plot().topLeft() + QPoint(9, 9);
        QVERIFY(qGray(image.pixel(idle)) < 10);
        for (const QPoint hatched : {reset, unrecorded}) {
            QSet<QRgb> colors;
            for (int step = 0; step < 8; ++step)
                colors << image.pixel(hatched + QPoint(step, 0));
            QVERIFY(colors.size() > 1 && !colors.contains(inferno(0)));
        }

        QTest::mouseMove(&map, idle);
        QTRY_COMPARE(map.figures().value(1), "0 writes/s");
        QTest::mouseMove(&map, reset);
        QTRY_COMPARE(map.figures().mid(0, 2), QStringList({"m … (end)", "No data"}));
        QTest::mouseMove(&map, unrecorded);
        QTRY_COMPARE(map.figures().value(0), "No data");
    }

    void theKeyboardReachesEveryCell() {
        HeatmapWidget map;
        show(&map, {600, 300});
        fill(map, matrixOf(4, 5, [](auto second, auto region) {
                 return second == 2 && region == 1 ? 500 : static_cast<float>(10 * second + region);
             }));
        const auto after = [&](Qt::Key key) {
            QTest::keyClick(&map, key);
            return map.figures().value(1).section(' ', 0, 0);
        };
        QCOMPARE(after(Qt::Key_H), "500");
        QVERIFY(map.accessibleDescription().contains("10001 … 10002"));
        QCOMPARE(after(Qt::Key_Down), "22");
        QCOMPARE(after(Qt::Key_Right), "32");
        QCOMPARE(after(Qt::Key_PageDown), "33");
        QCOMPARE(after(Qt::Key_Home), "3");
        QCOMPARE(after(Qt::Key_Left), "3");
        QCOMPARE(after(Qt::Key_End), "43");
        QCOMPARE(after(Qt::Key_Up), "42");

        fill(map, matrixOf(4, 9, [](auto second, auto region) { return static_cast<float>(10 * second + region); }));
        QVERIFY(map.figures().value(1).startsWith("42 "));
        QCOMPARE(after(Qt::Key_Escape), "");
    }

    void theMouseZoomsPansAndChooses() {
        HeatmapWidget map;
        show(&map, {700, 460});
        fill(map, numbered(100, 100));
        drag(map, centreOf(map, 59, 49), centreOf(map, 20, 30));
        QCOMPARE(shown(map), "30-50 20-60");
        drag(map, centreOf(map, 30, 35), centreOf(map, 40, 45), Qt::ShiftModifier);
        QCOMPARE(shown(map), "20-40 10-50");
        drag(map, {10, 100}, {600, 450});
        QCOMPARE(shown(map), "2-22 10-50");
        QTest::keyClick(&map, Qt::Key_Backspace);
        QCOMPARE(shown(map), "0-100 0-100");

        const QPoint point = centreOf(map, 71, 13);
        turnWheel(map, point, 30);
        QCOMPARE(map.zoom().view().rows.length(), 1);
        std::vector<HeatCell> chosen;
        connect(&map, &HeatmapWidget::cellChosen, this, [&](const HeatCell &cell) { chosen.push_back(cell); });
        QTest::mouseClick(&map, Qt::LeftButton, {}, point);
        QVERIFY(chosen == std::vector({HeatCell{0, 71, 13}}));
        turnWheel(map, {300, 300}, -30);
        QVERIFY(!map.zoom().holdsRows() && !map.zoom().holdsTime());

        turnWheel(map, point, 2, Qt::ControlModifier);
        QVERIFY(map.zoom().holdsRows() && !map.zoom().holdsTime());
        QTest::keyClick(&map, Qt::Key_0);
        turnWheel(map, point, 2, Qt::ShiftModifier);
        QVERIFY(!map.zoom().holdsRows() && map.zoom().holdsTime());
    }

    void theKeyboardZoomsPansAndChooses() {
        HeatmapWidget map;
        show(&map, {700, 460});
        fill(map, numbered(100, 100));
        map.pointAt("10040", firstSample + 20'000);
        for (int step = 0; step < 7; ++step) {
            QTest::keyClick(&map, Qt::Key_Right, Qt::ShiftModifier);
            QTest::keyClick(&map, Qt::Key_Down, Qt::ShiftModifier);
        }
        QCOMPARE(map.figures().value(0), "10040 … 10048");
        QTest::keyClick(&map, Qt::Key_Return);
        QCOMPARE(shown(map), "40-48 20-28");
        QTest::keyClick(&map, Qt::Key_Down);
        QCOMPARE(shown(map), "41-49 20-28");
        QTest::keyClick(&map, Qt::Key_Left, Qt::ControlModifier);
        QTest::keyClick(&map, Qt::Key_Up, Qt::ControlModifier);
        QCOMPARE(shown(map), "39-47 18-26");
        QTest::keyClick(&map, Qt::Key_Plus);
        QCOMPARE(shown(map), "41-45 20-24");
        QTest::keyClick(&map, Qt::Key_Minus);
        QTest::keyClick(&map, Qt::Key_H);
        QVERIFY(map.figures().value(1).startsWith("25,046 writes/s"));

        QStringList asked;
        connect(&map, &HeatmapWidget::cellChosen, this,
                [&](const HeatCell &cell) { asked << QString("menu %1").arg(cell.region); });
        connect(&map, &HeatmapWidget::browseWanted, this,
                [&](const HeatCell &cell) { asked << QString("rows %1").arg(cell.region); });
        QTest::keyClick(&map, Qt::Key_Return);
        QTest::keyClick(&map, Qt::Key_B);
        QCOMPARE(asked, QStringList({"menu 46", "rows 46"}));
        QTest::keyClick(&map, Qt::Key_0);
        QCOMPARE(shown(map), "0-100 0-100");
    }

    void zoomedKeysStayWhenRegionsSplit() {
        HeatmapWidget map;
        show(&map, {600, 300});
        fill(map, {{firstSample, 1000, 1}, {writesIn(0, layoutOf({"g", "m", "t"}), {1, 2, 3, 4})}});
        map.changeZoom([](HeatZoom &zoom) { zoom.show({{2, 3}, zoom.view().time}); });
        fill(map,
             {{firstSample + 5000, 1000, 1}, {writesIn(5, layoutOf({"b", "g", "m", "p", "t"}), {1, 2, 3, 4, 5, 6})}});
        QCOMPARE(shown(map), "3-5 5-6");
    }

    void evidenceIsOutlinedAroundItsCells() {
        HeatmapWidget map;
        show(&map, {700, 400});
        const Finding grave{.severity = Severity::Critical,
                            .evidence = {{{"10003", "10004"}, firstSample + 2000, firstSample + 8000}}};
        const Finding note{.evidence = {{{"10007", "10008"}, firstSample + 2000, firstSample + 8000}}};
        const Finding ofReads{.severity = Severity::Critical,
                              .metric = Metric::Reads,
                              .evidence = {{{"10001", "10002"}, firstSample, firstSample + 8000}}};
        fill(map, numbered(10, 10), {grave, note, ofReads});
        const auto isOutlined = [&](std::size_t region) {
            const QRect cell = map.picture()->rectOf(HeatCell{0, 3, region});
            const QImage image = map.grab().toImage();
            return image.pixel(cell.center().x(), cell.top() - 2) == outlineColor &&
                   image.pixel(cell.center().x(), cell.top() + 1) != outlineColor;
        };
        QVERIFY(isOutlined(3) && !isOutlined(7) && !isOutlined(1));
        map.chooseEvidence(note.evidence);
        QVERIFY(isOutlined(3) && isOutlined(7));
    }

    void oddKeysAndTinySizesPaint() {
        HeatmapWidget map;
        show(&map, {600, 300});
        const auto layout = layoutOf({Bytes("\0\n", 2), "<b>x</b>", Bytes(30000, 'k'), "行键"});
        fill(map, {{firstSample, 1000, 1}, {writesIn(0, layout, {1, 2, 3, 4, 5})}});
        QVERIFY(map.picture()->plot().width() > 350);
        map.pointAt(Bytes("\0\n", 2), firstSample);
        QCOMPARE(map.figures().value(0), "\\x00\\x0A … <b>x</b>");
        map.resize(20, 20);
        QVERIFY(!map.grab().isNull());
    }
};

RL_TEST(HeatmapWidgetTest);
#include "heatmap_widget_test.moc"
