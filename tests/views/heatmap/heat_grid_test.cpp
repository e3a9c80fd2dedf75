#include "tests/engine/load/samples.h"
#include "tests/views/support/gui.h"
#include "views/paint/heat_export.h"
#include "views/paint/heat_png.h"
#include "views/paint/heat_words.h"

#include <QDateTime>
#include <QDir>
#include <QPainter>

#include <random>

using namespace rl;
using namespace rl::test;

namespace {

HeatTable tableOf(LoadMatrix matrix, const std::string &name = "t") {
    return {{.name = name}, std::make_shared<const LoadMatrix>(std::move(matrix))};
}

HeatGrid gridOf(LoadMatrix matrix, const HeatOptions &options = {}) {
    return {{tableOf(std::move(matrix))}, options};
}

/// Regions as "start-end@server".
std::shared_ptr<const RegionLayout> placed(const QStringList &regions) {
    RegionLayout layout;
    for (const QString &region : regions) {
        const QString keys = region.section('@', 0, 0);
        layout.push_back({{keys.section('-', 0, 0).toStdString(), keys.section('-', 1).toStdString()},
                          keys.toStdString(),
                          region.section('@', 1).toStdString()});
    }
    return std::make_shared<const RegionLayout>(std::move(layout));
}

/// One layout a second, each region with ten writes.
LoadMatrix historyOf(const QList<QStringList> &layouts) {
    std::vector<LoadColumn> samples;
    for (const QStringList &regions : layouts)
        samples.push_back(writesIn(std::ssize(samples), placed(regions),
                                   std::vector<float>(static_cast<std::size_t>(regions.size()), 10)));
    return {{firstSample, 1000, samples.size()}, samples};
}

QImage imageOf(const HeatPicture &picture, QSize size) {
    QImage image(size, QImage::Format_RGB32);
    image.fill(Qt::white);
    QPainter painter(&image);
    picture.paint(painter);
    return image;
}

QStringList labelsOf(const HeatGrid &grid, QSize size = {700, 420}) {
    QStringList texts;
    for (const RowLabel &label :
         HeatPicture(grid, HeatViewport::whole(grid), HeatStyle::light(), size, nullptr).rowLabels())
        texts << label.text;
    return texts;
}

QStringList timesOf(const HeatGrid &grid) {
    QStringList texts;
    for (const TimeLabel &label : labelTimes(grid, HeatViewport::whole(grid).time, 6))
        texts << label.text;
    return texts;
}

QStringList linesOf(const QString &path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()).split('\n', Qt::SkipEmptyParts)
                                          : QStringList();
}

} // namespace

class HeatGridTest : public QObject {
    Q_OBJECT
private slots:
    void anEvenLoadIsCalmAndAHotspotBright() {
        std::mt19937 random(1);
        for (const bool logarithmic : {true, false}) {
            for (const std::size_t regions : {1, 2, 12, 1000}) {
                for (const double mean : {0.2, 3.0, 40.0, 50000.0}) {
                    const HeatGrid even =
                        gridOf(matrixOf(regions, 30,
                                        [&](auto, auto) {
                                            return static_cast<float>(std::poisson_distribution<int>(mean)(random));
                                        }),
                               {.logarithmic = logarithmic});
                    QVERIFY(even.scale().position(mean) < 0.35);
                    QVERIFY(even.scale().position(even.highest()) < 0.55);
                }
                if (regions == 1)
                    continue;
                const HeatScale hot =
                    gridOf(matrixOf(regions, 3, [](auto, auto region) { return region == 1 ? 2100 : 9; }),
                           {.logarithmic = logarithmic})
                        .scale();
                QVERIFY(hot.position(2100) > 0.7 && hot.position(9) < 0.3);
                QVERIFY(hot.color(0.001) != hot.color(0));
            }
        }
    }

    void theScaleGrowsLighterAllTheWay() {
        for (int step = 1; step <= 50; ++step)
            QVERIFY(qGray(inferno(step / 50.0)) > qGray(inferno((step - 1) / 50.0)));
    }

    void legendsAreInRealUnits() {
        const auto legend = [](const HeatScale &scale) {
            QStringList texts;
            for (const double value : scale.ticks())
                texts << (value == scale.top ? scale.labelWithUnit(value) : scale.label(value));
            return texts.join(", ");
        };
        QCOMPARE(legend(HeatScale::fitting(HeatUnit::PerSecond, true, 0, 4300)), "1, 10, 100, 1k, 5k/s");
        QCOMPARE(legend(HeatScale::fitting(HeatUnit::PerSecond, false, 0, 3700)), "0, 1k, 2k, 3k, 4k/s");
        QCOMPARE(legend(HeatScale::fitting(HeatUnit::Bytes, true, 0, 7e9)), "200 KB, 1 MB, 10 MB, 100 MB, 1 GB, 10 GB");
        QCOMPARE(legend(HeatScale::fitting(HeatUnit::Files, false, 2, 3)), "0, 5, 10, 15, 20 files");
    }

    void eachMetricIsDrawnWithMeansOrPeaks() {
        LoadColumn column = writesIn(0, numberedLayout(1), {0});
        float value = 0;
        for (const auto series : loadSeries) {
            value += 10;
            column.*series = {{value}, {value + 1}};
        }
        const LoadMatrix matrix({firstSample, 1000, 2}, {column, writesIn(1, column.layout, {0})});
        const std::array<double, 7> means{30, 10, 20, 30, 40, 50, 60};
        for (std::size_t index = 0; index < means.size(); ++index) {
            const auto metric = static_cast<Metric>(index);
            QCOMPARE(gridOf(matrix, {metric}).highest(), means[index]);
            const HeatGrid peaks = gridOf(matrix, {.metric = metric, .peaks = true});
            QCOMPARE(peaks.highest(), means[index] + (metric == Metric::Requests ? 2 : 1));
            QCOMPARE(peaks.columnTotals()[0], means[index]);
            QCOMPARE(peaks.shades(0)[1], metric <= Metric::Writes ? HeatGrid::Zero : HeatGrid::NoData);
        }
    }

    void everyPixelShowsTheHighestOfItsCells() {
        std::mt19937 random(7);
        const auto part = [&](double length) {
            const double shown = std::max(length * std::pow(0.01, static_cast<double>(random() % 100) / 100), 1.0);
            const double begin = (length - shown) * static_cast<double>(random() % 101) / 100;
            return Extent{begin, begin + shown};
        };
        for (const auto &[regions, seconds] :
             {std::pair<std::size_t, std::size_t>{1, 1}, {7, 33}, {601, 17}, {1003, 301}}) {
            const HeatGrid grid = gridOf(matrixOf(regions, seconds, [&](auto, auto) {
                return random() % 40 == 0 ? static_cast<float>(random() % 9000) : 0;
            }));
            const LoadMatrix &matrix = *grid.tables()[0].matrix;
            for (int round = 0; round < 12; ++round) {
                const Extent columns = part(static_cast<double>(seconds));
                const HeatViewport view =
                    round == 0 ? HeatViewport::whole(grid)
                               : HeatViewport{part(static_cast<double>(regions)),
                                              {firstSample + columns.begin * 1000, firstSample + columns.end * 1000}};
                const QSize size(300 + round, 200 + round);
                const HeatPicture picture(grid, view, HeatStyle::light(), size, nullptr);
                const QImage image = imageOf(picture, size);
                for (int probe = 0; probe < 40; ++probe) {
                    const QRect plot = picture.plot();
                    const QPoint point =
                        probe == 0 ? plot.bottomRight()
                                   : plot.topLeft() + QPoint(static_cast<int>(random() % 1000) % plot.width(),
                                                             static_cast<int>(random() % 1000) % plot.height());
                    const std::optional<HeatPicture::Patch> patch = picture.patchAt(point);
                    QVERIFY(patch);
                    float highest = 0;
                    for (std::size_t column = patch->first; column < patch->end; ++column) {
                        for (std::size_t row = patch->rows.first; row < patch->rows.end; ++row)
                            highest = std::max(highest, matrix.columns()[column].writes.mean[row]);
                    }
                    const HeatCell cell = *grid.hottestIn(patch->rows, patch->first, patch->end);
                    QCOMPARE(grid.value(cell), highest);
                    const QRect rect = picture.rectOf(cell);
                    QVERIFY(rect.contains(point) && rect.height() >= 3 && rect.width() >= 2);
                    if (point.y() != rect.top())
                        QVERIFY(std::abs(qGray(image.pixel(point)) - qGray(grid.scale().color(highest))) <= 2);
                }
            }
        }
    }

    void theBarsAboveTotalTheRowsInView() {
        const HeatGrid grid = gridOf(matrixOf(4, 2, [](auto second, auto region) {
            return region == 0 && second == 0 ? 900 : region == 3 && second == 1 ? 10 : 0;
        }));
        const auto barsOf = [&](Extent rows) {
            const QSize size(700, 420);
            const HeatPicture picture(grid, {rows, HeatViewport::whole(grid).time}, HeatStyle::light(), size, nullptr);
            const auto isTall = [&](std::size_t column) {
                const QPoint top(picture.rectOf(RowSpan{3, 4}, column).center().x(), 2);
                return imageOf(picture, size).pixelColor(top) != Qt::white;
            };
            return std::pair(isTall(0), isTall(1));
        };
        QVERIFY(barsOf({0, 4}) == std::pair(true, false));
        QVERIFY(barsOf({2, 4}) == std::pair(false, true));

        const LoadMatrix split = historyOf({{"-m@a", "m-@b"}, {"-m@a", "m-t@b", "t-@a"}});
        QCOMPARE(gridOf(split).totalIn({0, 2}, 0), 15.0);
        QCOMPARE(gridOf(split).totalIn({1, 3}, 1), 20.0);
        QCOMPARE(gridOf(split, {.byServer = true}).totalIn({0, 2}, 0), 10.0);
    }

    void aRegionThatMovesGoesOnInItsNewServersRows() {
        const HeatGrid grid =
            gridOf(historyOf({{"-m@rs10,1,5", "m-@rs2,1,5"}, {"-m@rs2,1,6", "m-@rs2,1,6"}}), {.byServer = true});
        QCOMPARE(grid.rows().groups().size(), 2U);
        QCOMPARE(grid.rows().groups()[0].name, "rs2:1");
        QCOMPARE(grid.rows().size(), 3U);
        QCOMPARE(grid.shades(0)[0], HeatGrid::Elsewhere);
        QVERIFY(grid.shades(0)[1] > HeatGrid::Zero && grid.shades(2)[0] > HeatGrid::Zero);
        QCOMPARE(grid.shades(2)[1], HeatGrid::Elsewhere);
        QVERIFY(!grid.rows().cellAt(2, 1));
        QCOMPARE(grid.groupShares()[0], 0.75);
        for (std::size_t row = 0; row < 3; ++row)
            QCOMPARE(grid.rows().find(grid.rows().nameOf(row)), row);
    }

    void changesAreMarked_data() {
        QTest::addColumn<QList<QStringList>>("layouts");
        QTest::addColumn<QString>("marks");
        using Layouts = QList<QStringList>;
        QTest::newRow("split") << Layouts{{"-@a"}, {"-m@a", "m-@a"}} << "split 1 m";
        QTest::newRow("split twice") << Layouts{{"-@a"}, {"-g@a", "g-m@a", "m-@b"}} << "split 1 g, split 1 m";
        QTest::newRow("daughters open in turn") << Layouts{{"-@a"}, {"-m@a"}, {"-m@a", "m-@a"}} << "split 1 m";
        QTest::newRow("merge") << Layouts{{"-g@a", "g-m@a", "m-@b"}, {"-g@a", "g-@a"}} << "merge 1 g";
        QTest::newRow("move") << Layouts{{"-m@a", "m-@a"}, {"-m@a", "m-@b"}} << "move 1 m";
        QTest::newRow("missing while it moves") << Layouts{{"-m@a", "m-@a"}, {"m-@a"}, {"-m@b", "m-@a"}} << "move 2 ";
        QTest::newRow("a restart is no move") << Layouts{{"-@a,1,5"}, {"-@a,1,6"}} << "";
    }
    void changesAreMarked() {
        QFETCH(QList<QStringList>, layouts);
        QFETCH(QString, marks);
        const HeatGrid grid = gridOf(historyOf(layouts));
        QStringList found;
        for (const HeatMark &mark : grid.marks())
            found << QString("%1 %2 %3")
                         .arg(QStringList{"split", "merge", "move"}.at(static_cast<int>(mark.kind)))
                         .arg(mark.column)
                         .arg(keyLabel(
                             grid.rows().keys(mark.kind == HeatMark::Kind::Split ? mark.cut : mark.rows.first).start));
        QCOMPARE(found.join(", "), marks);
        QCOMPARE(gridOf(historyOf(layouts), {.byServer = true}).marks().size(), grid.marks().size());
        QVERIFY(gridOf(historyOf(layouts), {.marks = false}).marks().empty());
    }

    void aLongCompactionIsMarkedOnce() {
        const auto layout = numberedLayout(3);
        std::vector<LoadColumn> samples;
        for (int second = 0; second < 5; ++second) {
            samples.push_back(writesIn(second, layout, {1, 1, 1}));
            if (second >= 2)
                samples.back().compacted = {1};
        }
        const HeatGrid grid = gridOf({{firstSample, 1000, 5}, samples});
        QCOMPARE(grid.marks().size(), 1U);
        QCOMPARE(grid.marks()[0].column, 2U);
        QCOMPARE(grid.marks()[0].rows.first, 1U);
    }

    void labelsFallWhereThePrefixChanges() {
        const auto labelsFor = [](const std::vector<Bytes> &splits) {
            return labelsOf(gridOf(
                {{firstSample, 1000, 1}, {writesIn(0, layoutOf(splits), std::vector<float>(splits.size() + 1))}}));
        };
        QCOMPARE(labelsOf(gridOf(matrixOf(1000, 1, [](auto, auto) { return 0; }))).mid(0, 3),
                 QStringList({"(start)", "10100", "10200"}));

        std::vector<Bytes> splits;
        for (const auto &[prefix, count] : {std::pair{"cart#", 37}, {"order#", 91}, {"user#", 55}}) {
            for (int index = 0; index < count; ++index)
                splits.push_back(prefix + std::to_string(1000 + index) + "#0123456789abcdef0123456789");
        }
        const QStringList labels = labelsFor(splits);
        QVERIFY2(labels.contains("order#1000…") && labels.contains("user#1000…"), qPrintable(labels.join(' ')));

        const Bytes tenant = "a-very-long-name-of-one-tenant/";
        QCOMPARE(labelsFor({tenant + "2024", tenant + "2025"}),
                 QStringList({"(start)", "…of-one-tenant/2024", "…of-one-tenant/2025"}));
    }

    void theBusiestTableKeepsItsName() {
        std::vector<HeatTable> tables;
        for (int index = 0; index < 300; ++index)
            tables.push_back(tableOf(matrixOf(2, 2, [&](auto, auto) { return index == 171 ? 500 : 1; }),
                                     "t" + std::to_string(index)));
        tables.push_back(tableOf({{firstSample, 1000, 2}, {}}, "unrecorded"));
        const HeatGrid grid(tables, {});
        QCOMPARE(grid.rows().size(), 600U);
        QVERIFY(labelsOf(grid).contains("t171"));
    }

    void aSimulationCountsRowsOnItsOwnCalendar() {
        constexpr Timestamp day = 86'400'000;
        const Timestamp first = QDateTime::fromString("2021-01-01T00:00:00+08:00", Qt::ISODate).toMSecsSinceEpoch();
        std::vector<LoadColumn> days;
        for (Timestamp index = 0; index < 365; ++index)
            days.push_back({first + index * day, first + (index + 1) * day, day, numberedLayout(1), {{0}}, {{0.01F}}});
        const LoadMatrix year({first, day, 365}, days);
        const HeatGrid dated = gridOf(year, {.metric = Metric::Writes, .time = HeatTime::Dates, .utcOffset = 8 * 3600});
        QCOMPARE(std::lround(dated.highest()), 864);
        QCOMPARE(timesOf(dated), QStringList({"2021-01", "2021-04", "2021-07", "2021-10", "2022-01"}));
        QCOMPARE(timesOf(gridOf(year, {.time = HeatTime::Arrival})),
                 QStringList({"0%", "20%", "40%", "60%", "80%", "100%"}));
    }

    void csvHoldsWhatIsInViewAndKeysStayText() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("map.csv");
        const auto layout = layoutOf({"007", "=1+\"2\",\n", "行"});
        LoadColumn later = writesIn(2, layout, {1, 2.5, noData, 4});
        later.writes.peak = {1, 9, noData, 4};
        const HeatGrid grid =
            gridOf({{firstSample, 1000, 3}, {writesIn(0, layoutOf({}), {1e7}), later}}, {Metric::Writes});
        exportHeatCsv(path, grid, HeatViewport::whole(grid), {});
        const QString time = "2027-01-15T08:00:02Z,2027-01-15T08:00:03Z,\"t\",";
        const QStringList all{"begin,end,table,start_key,end_key,region,server,writes_per_second,peak",
                              "2027-01-15T08:00:00Z,2027-01-15T08:00:01Z,\"t\",,,,\"server-1\",10000000,10000000",
                              time + ",\"'007\",,\"server-1\",1,1",
                              time + "\"'007\",\"'=1+\"\"2\"\",\\x0A\",,\"server-1\",2.5,9",
                              time + "\"'=1+\"\"2\"\",\\x0A\",\"'\\xE8\\xA1\\x8C\",,\"server-1\",,",
                              time + "\"'\\xE8\\xA1\\x8C\",,,\"server-1\",4,4"};
        QCOMPARE(linesOf(path), all);
        exportHeatCsv(path, grid, {{1, 2}, {firstSample + 1000, firstSample + 3000}}, {});
        QCOMPARE(linesOf(path), QStringList({all[0], all[3]}));

        std::stop_source stop;
        stop.request_stop();
        QCOMPARE(
            errorOf([&] { exportHeatCsv(path, grid, HeatViewport::whole(grid), {.stop = stop.get_token()}); })->code(),
            Code::Stopped);
        QCOMPARE(linesOf(path).size(), 2);
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files).size(), 1);
    }

    void aPngIsWrittenOrRefused() {
        const QTemporaryDir folder;
        const std::string path = folder.filePath("map.png").toStdString();
        writeHeatPng(path, "orders",
                     {tableOf(matrixOf(3, 3, [](auto, auto region) { return region == 1 ? 5000 : 0; }))});
        const QImage image(QString::fromStdString(path));
        QCOMPARE(image.size(), QSize(2400, 1440));
        QVERIFY(qGray(image.pixel(1200, 820)) > 200 && qBlue(image.pixel(1200, 820)) < 200);
        QVERIFY(qGray(image.pixel(1200, 400)) < 10);

        writeHeatPng(path, "nothing", {tableOf({})});
        QVERIFY(QImage(QString::fromStdString(path)) != image);
        QCOMPARE(errorOf([&] { writeHeatPng(path + "/below.png", "", {}); })->code(), Code::Io);
    }
};

RL_TEST(HeatGridTest);
#include "heat_grid_test.moc"
