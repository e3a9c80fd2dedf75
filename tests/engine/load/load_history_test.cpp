#include "engine/load/fusion.h"
#include "engine/load/history_codec.h"
#include "engine/load/load_history.h"
#include "engine/sqlite/database.h"
#include "tests/engine/load/samples.h"
#include "tests/support/test_case.h"

#include <QFileInfo>
#include <QTemporaryDir>

#include <random>
#include <set>

using namespace rl;
using namespace rl::test;

class LoadHistoryTest : public QObject {
    Q_OBJECT

    const TableName table{.name = "t"};
    static constexpr Timestamp hour = 3'600'000;

private slots:
    void aRegionThatSplitIsOneTallCell() {
        const LoadMatrix matrix({firstSample, 1000, 3},
                                {writesIn(0, layoutOf({"m"}), {10, 60}), writesIn(2, layoutOf({"m", "t"}), {1, 2, 3})});
        QCOMPARE(matrix.rows(), 3U);
        QVERIFY((matrix.rowRange(1) == KeyRange{"m", "t"}));
        QCOMPARE(matrix.regionAt(0, 2), 1U);
        QCOMPARE(matrix.regionAt(2, 2), 2U);
        QVERIFY(!matrix.regionAt(1, 0));
        QVERIFY(!isKnown(matrix.columns()[1].total(Metric::Writes)));
        QCOMPARE(matrix.rowMeans(Metric::Writes), std::vector<double>({5.5, 16, 16.5}));
    }

    void aLateOrLongSampleLeavesNoGap() {
        LoadColumn late = writesIn(0, layoutOf({}), {7});
        late.begin += 30;
        late.end += 2040;
        const LoadMatrix matrix({firstSample, 1000, 4}, {late});
        for (std::size_t column = 0; column < 3; ++column)
            QCOMPARE(matrix.columns()[column].total(Metric::Writes), 7);
        QCOMPARE(matrix.lastRecorded(), 2U);
    }

    void overlappingAndMissingRegionsAreTolerated() {
        const auto load = [&](Bytes start, Bytes end, std::int64_t id) {
            return RegionLoad{.region = {table, {std::move(start), std::move(end)}, id}};
        };
        const std::vector loads{load("m", "", 1), load("m", "t", 2), load("t", "", 2), load("", "c", 1)};
        CounterReader reader(10'000);
        reader.read(loads, firstSample);
        const LoadMatrix matrix({firstSample, 1000, 1}, {reader.read(loads, firstSample + 1000).at(table)});
        QCOMPARE(matrix.columns()[0].regions(), 3U);
        QCOMPARE(matrix.rows(), 4U);
        QVERIFY(!matrix.regionAt(0, 1));
    }

    void everyLayerAgreesWithTheSamples() {
        std::mt19937 random(1);
        const auto layout = layoutOf({std::string("\0\xFF", 2), "m"});
        LoadHistory history({});
        std::vector<LoadColumn> samples;
        for (int second = 0; second < 4000; ++second) {
            if (second % 1000 > 900)
                continue;
            samples.push_back(writesIn(second, layout, {static_cast<float>(random() % 1000), 0, 3}));
            history.append({{table, samples.back()}});
        }
        for (const Timestamp step : {2000, 10'000, 30'000, 180'000, 600'000, 3'600'000}) {
            const TimeAxis axis = TimeAxis::endingAt(samples.back().end, step, 120);
            const LoadMatrix stored = history.read(table, axis);
            const LoadMatrix direct(axis, samples);
            for (std::size_t index = 0; index < axis.columns; ++index) {
                const LoadColumn &got = stored.columns()[index];
                const LoadColumn &wanted = direct.columns()[index];
                QCOMPARE(got.recorded, wanted.recorded);
                if (wanted.layout) {
                    QVERIFY(*got.layout == *layout);
                    QVERIFY(std::abs(got.writes.mean[0] - wanted.writes.mean[0]) <= wanted.writes.mean[0] / 500);
                    QCOMPARE(got.writes.peakOf(0), wanted.writes.peakOf(0));
                }
            }
        }
    }

    void oldSamplesGoAndTheirPeaksStay() {
        const auto layout = layoutOf({});
        LoadHistory history({});
        for (int second = 0; second < 100; ++second)
            history.append({{table, writesIn(second, layout, {second == 50 ? 9000.0F : 0.0F})}});
        history.append({{table, writesIn(30 * 24 * 3600, layout, {1})}});
        QCOMPARE(history.read(table, {firstSample, 1000, 100}).columns()[3].writes.mean[0], 90);
        const LoadColumn kept = history.read(table, {firstSample, hour, 1}).columns()[0];
        QCOMPARE(kept.writes.mean[0], 90);
        QCOMPARE(kept.writes.peakOf(0), 9000);

        history.append({{table, writesIn(36 * 24 * 3600, layout, {1})}});
        QCOMPARE(history.read(table, {firstSample, hour, 1}).rows(), 0U);
    }

    void aZoomIntoThePastHasNoHoleAndKeepsItsGaps() {
        const auto layout = layoutOf({});
        const auto paused = [](Timestamp second) { return second >= 4020 && second < 4500; };
        LoadHistory history({});
        for (Timestamp second = 0; second < 30 * 3600; second += 5) {
            LoadColumn sample = writesIn(second, layout, {7});
            sample.end += 4000;
            sample.recorded += 4000;
            if (!paused(second))
                history.append({{table, sample}});
        }
        const LoadMatrix matrix = history.read(table, {firstSample, 5000, 30 * 720});
        for (const LoadColumn &column : matrix.columns()) {
            const double rate = column.total(Metric::Writes);
            QVERIFY2(paused((column.begin - firstSample) / 1000) ? !isKnown(rate) : rate == 7,
                     qPrintable(QString::number(column.begin - firstSample)));
        }
    }

    void theSpikeBeforeASplitOutlivesFusing() {
        const auto parent = layoutOf({"m"});
        const auto daughters = layoutOf({"m", "t"});
        const std::vector samples{writesIn(0, parent, {1, 900}), writesIn(1, daughters, {1, noData, noData}),
                                  writesIn(2, daughters, {1, 10, 20}), writesIn(3, daughters, {1, 10, 20})};
        LoadHistory history({});
        for (const LoadColumn &sample : samples)
            history.append({{table, sample}});
        history.append({{table, writesIn(20 * 24 * 3600, daughters, {1, 1, 1})}});
        const LoadColumn kept = history.read(table, {firstSample, hour, 1}).columns()[0];
        QVERIFY(*kept.layout == *parent);
        QCOMPARE(kept.writes.mean, std::vector<float>({1, 320}));
        QCOMPARE(kept.writes.peak, std::vector<float>({1, 900}));
        QCOMPARE(fuseColumns({&samples[0], &samples[2]}, daughters).writes.mean, std::vector<float>({1, 10, 20}));
    }

    void fusingAnyLayoutsLosesNoLoad() {
        std::mt19937 random(1);
        for (int round = 0; round < 500; ++round) {
            std::vector<LoadColumn> samples;
            double sum = 0;
            for (int second = 0; second < 3; ++second) {
                std::vector<Bytes> splits;
                for (char split = 'a'; split < 'j'; ++split) {
                    if (random() % 4 != 0)
                        splits.emplace_back(1, split);
                }
                std::vector<float> rates(splits.size() + 1);
                std::ranges::generate(rates, [&] { return static_cast<float>(random() % 100 * 3); });
                sum += samples.emplace_back(writesIn(second, layoutOf(splits), rates)).total(Metric::Writes);
            }
            QCOMPARE(LoadMatrix({firstSample, 3000, 1}, samples).columns()[0].total(Metric::Writes), sum / 3);
        }
    }

    void aRegionThatIsMissingForAMomentKeepsItsBorders() {
        const auto whole = layoutOf({"g", "m"});
        const auto lacking = std::make_shared<const RegionLayout>(RegionLayout{whole->front(), whole->back()});
        const LoadMatrix matrix({firstSample, 3000, 1}, {writesIn(0, lacking, {1, 3}), writesIn(1, whole, {1, 2, 3}),
                                                         writesIn(2, lacking, {1, 3})});
        QVERIFY(*matrix.columns()[0].layout == *whole);
        QCOMPARE(matrix.columns()[0].writes.mean, std::vector<float>({1, 2, 3}));
    }

    void movesInALargeTableAreCheapAndComeBack() {
        constexpr std::size_t regions = 1000;
        constexpr int seconds = 1200;
        std::mt19937_64 random(1);
        RegionLayout layout = *numberedLayout(regions);
        for (LoadRegion &region : layout)
            region.encodedName = std::to_string(random()) + std::to_string(random());
        const std::size_t wholeBytes = encodeLayout(layout, {}).blob.size();
        LoadHistory history({});
        std::vector<std::shared_ptr<const RegionLayout>> lastLayouts;
        for (int second = 0; second < seconds; ++second) {
            layout[random() % regions].server = "server-" + std::to_string(second);
            const auto now = std::make_shared<const RegionLayout>(layout);
            history.append({{table, writesIn(second, now, std::vector<float>(regions, static_cast<float>(second)))}});
            if (second >= seconds - 100)
                lastLayouts.push_back(now);
        }
        QVERIFY(history.usedBytes() < wholeBytes * seconds / 5);
        const LoadMatrix last = history.read(table, {firstSample + (seconds - 100) * 1000, 1000, 100});
        for (std::size_t column = 0; column < 100; ++column)
            QVERIFY(*last.columns()[column].layout == *lastLayouts[column]);

        // So many layouts would fill the memory, so neighbours share one.
        const LoadMatrix all = history.read(table, {firstSample, 1000, seconds});
        std::set<const RegionLayout *> distinct;
        for (std::size_t column = 0; column < seconds; ++column) {
            distinct.insert(all.columns()[column].layout.get());
            QCOMPARE(all.columns()[column].total(Metric::Writes), static_cast<double>(column * regions));
        }
        QVERIFY(distinct.size() <= 500);
        QVERIFY(*all.columns().back().layout == layout);
    }

    void everyMetricIsKeptOrLeftOutAsAsked() {
        const auto layout = layoutOf({"m"});
        LoadHistory history({});
        for (int second = 0; second <= 10; ++second) {
            LoadColumn sample = writesIn(second, layout, {1, 2});
            sample.filteredReads.mean = {second == 3 ? 500.0F : 0.0F, noData};
            sample.size.mean = {0x1p40F, 0};
            sample.memStoreSize.mean = {4096, 1};
            sample.storeFiles.mean = {second < 5 ? 6.0F : 2.0F, 1};
            sample.compacted.assign(second == 5 ? 1 : 0, 1);
            history.append({{table, sample}, {TableName::parse("n:other"), sample}});
        }
        const TimeAxis axis{firstSample, 10'000, 1};
        const LoadColumn column = history.readAll(axis).at(table).columns()[0];
        QCOMPARE(column.filteredReads.mean[0], 50);
        QCOMPARE(column.filteredReads.peakOf(0), 500);
        QVERIFY(!isKnown(column.filteredReads.mean[1]) && !isKnown(column.filteredReads.peakOf(1)));
        QCOMPARE(column.size.mean, std::vector<float>({0x1p40F, 0}));
        QCOMPARE(column.memStoreSize.mean, std::vector<float>({4096, 1}));
        QCOMPARE(column.storeFiles.mean, std::vector<float>({4, 1}));
        QCOMPARE(column.compacted, std::vector<std::uint32_t>{1});
        QVERIFY(history.tables() == std::vector({table, TableName::parse("n:other")}));

        const LoadColumn lean = history.read(table, axis, {}, LoadExtras::only(Metric::Size)).columns()[0];
        QVERIFY(lean.size.mean == column.size.mean && lean.storeFiles.mean.empty());
    }

    void figuresKeepElevenBits() {
        LoadColumn column = writesIn(0, layoutOf({}), {0});
        for (int power = -90; power < 330; ++power) {
            const auto value = static_cast<float>(std::pow(1.1, power));
            column.writes.mean = {value};
            decodeLoad(encodeLoad(column), column, {}, {});
            QVERIFY(std::abs(column.writes.mean[0] - value) <= value / 2048);
        }
    }

    void fusedKeysFollowTheLoad() {
        const auto layout = layoutOf({});
        LoadHistory history({});
        for (int second = 0; second <= 60; ++second) {
            const bool burst = second == 30;
            LoadColumn sample = writesIn(second, layout, {burst ? 59'000.0F : 1000.0F});
            const Bytes key = burst ? "hot" : std::to_string(100 + second);
            sample.keys = std::make_shared<const ColumnKeys>(ColumnKeys{{}, std::vector(maxColumnKeys, key)});
            history.append({{table, sample}});
        }
        std::vector<Bytes> keys = history.read(table, {firstSample, 60'000, 1}).columns()[0].keys->writes;
        QCOMPARE(keys.size(), maxColumnKeys);
        QVERIFY(std::abs(static_cast<int>(std::erase(keys, "hot")) - 128) <= 3);
        QVERIFY(std::ranges::is_sorted(keys));
    }

    void longKeysAreKeptInSmallerNumbers() {
        QCOMPARE(boundedKeys(std::vector(1000, Bytes(10, 'k')), 1).size(), maxColumnKeys);
        QCOMPARE(boundedKeys(std::vector(100, Bytes(10'000, 'k')), 1).size(), 3U);
        QVERIFY(boundedKeys({}, 1).empty());
    }

    void aHistoryInMemoryLeavesNothingBehind() {
        LoadHistory({}).append({{table, writesIn(0, layoutOf({}), {1})}});
        QCOMPARE(LoadHistory({}).read(table, {firstSample, 1000, 1}).rows(), 0U);
    }

    void theFileStaysUnderItsCap() {
        constexpr std::uint64_t cap = 200'000;
        const QTemporaryDir folder;
        const QString path = folder.filePath("load.db");
        std::mt19937 random(1);
        const auto layout = numberedLayout(200);
        {
            LoadHistory history(path.toStdString(), cap);
            for (int second = 0; second < 1000; ++second) {
                std::vector<float> rates(200);
                std::ranges::generate(rates, [&] { return static_cast<float>(random() % 100000) / 7; });
                history.append({{table, writesIn(second, layout, rates)}});
                QVERIFY(history.usedBytes() <= cap);
            }
            QCOMPARE(history.read(table, {firstSample + 990'000, 1000, 10}).lastRecorded(), 9U);
            QVERIFY(history.read(table, {firstSample, 60'000, 1}).lastRecorded());
        }
        QVERIFY(QFileInfo(path).size() < static_cast<qint64>(cap * 5 / 4));
    }

    void aClockThatGoesBackLosesNothingNew() {
        const auto layout = layoutOf({});
        LoadHistory history({});
        history.append({{table, writesIn(600, layout, {1})}});
        for (int second = 0; second < 25; ++second)
            history.append({{table, writesIn(second, layout, {5})}});
        const LoadMatrix matrix = history.read(table, {firstSample, 10'000, 3});
        for (const LoadColumn &column : matrix.columns())
            QCOMPARE(column.total(Metric::Writes), 5);
    }

    void theFirstFormatStaysReadable() {
        const QTemporaryDir folder;
        const std::string path = folder.filePath("load.db").toStdString();
        sqlite::Database(path).execute(R"(
            CREATE TABLE layouts (id INTEGER PRIMARY KEY AUTOINCREMENT, table_name TEXT NOT NULL,
                base INTEGER NOT NULL, regions BLOB NOT NULL);
            CREATE TABLE moments (id INTEGER PRIMARY KEY AUTOINCREMENT, step INTEGER NOT NULL, middle INTEGER NOT NULL,
                begins INTEGER NOT NULL, ends INTEGER NOT NULL, bytes INTEGER NOT NULL);
            CREATE TABLE samples (moment INTEGER NOT NULL, table_name TEXT NOT NULL, begins INTEGER NOT NULL,
                ends INTEGER NOT NULL, recorded INTEGER NOT NULL, layout INTEGER NOT NULL, load BLOB NOT NULL,
                UNIQUE (moment, table_name));
            CREATE TABLE layers (step INTEGER PRIMARY KEY, fused_until INTEGER NOT NULL DEFAULT 0,
                forgotten_until INTEGER NOT NULL DEFAULT 0);
            INSERT INTO layouts VALUES (1, 't', 0, x'200000001600000000000000000000000000000001720000000173f4867d07'),
                (2, 't', 1, x'200000000800000001000000003a170259');
            INSERT INTO moments VALUES (1, 0, 500, 0, 1000, 100);
            INSERT INTO samples VALUES (1, 't', 0, 1000, 1000, 2,
                x'010000000244006300000000020000000455000400920000000e28b52ffd2005290000000000016b3631dc03');
            PRAGMA user_version = 1)");
        // The load has a field with the unknown tag 99 between reads and writes, and its keys are compressed.
        const LoadColumn column = LoadHistory(path).read(table, {0, 1000, 1}).columns()[0];
        QVERIFY(*column.layout == RegionLayout({{{}, "r", "s"}}));
        QCOMPARE(column.reads.mean[0], 2);
        QCOMPARE(column.writes.mean[0], 40);
        QCOMPARE(column.writes.peak[0], 80);
        QVERIFY(column.keys->writes == std::vector<Bytes>{"k"});
    }

    void aDamagedSampleIsAnError() {
        LoadColumn column = writesIn(0, layoutOf({"m"}), {1, 2});
        const Bytes blob = encodeLoad(column);
        for (std::size_t at = 0; at < blob.size(); ++at) {
            RL_VERIFY_ERROR(Code::Damaged, "load.db", decodeLoad(blob.substr(0, at), column, {}, "load.db"));
            Bytes flipped = blob;
            flipped[at] ^= 1;
            RL_VERIFY_ERROR(Code::Damaged, "load.db", decodeLoad(flipped, column, {}, "load.db"));
        }
        column.layout = numberedLayout(3);
        RL_VERIFY_ERROR(Code::Damaged, "load.db", decodeLoad(blob, column, {}, "load.db"));
    }
};

RL_TEST(LoadHistoryTest);
#include "load_history_test.moc"
