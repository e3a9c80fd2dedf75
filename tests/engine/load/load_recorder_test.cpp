#include "engine/load/key_detail.h"
#include "engine/load/load_recorder.h"
#include "engine/model/filter_parser.h"
#include "engine/sqlite/database.h"
#include "tests/engine/load/samples.h"
#include "tests/support/local_store.h"
#include "tests/support/test_case.h"

using namespace rl;
using namespace rl::test;

namespace {

/// A store and its recorder on a clock that the test moves.
struct Recording {
    Recording() { start(); }

    std::string historyPath() const { return folder.filePath("load.db").toStdString(); }
    void start() {
        recorder.emplace(store.connection(), historyPath(), RecorderOptions{.clock = clock, .automatic = false});
        recorder->sample();
    }
    void write(const Bytes &prefix, int rows) const {
        std::vector<Mutation> mutations;
        for (int row = 0; row < rows; ++row)
            mutations.push_back(Mutation(prefix + std::to_string(row)).put("f", "q", "v"));
        store->batch(table, mutations, {});
    }
    void tick(Timestamp milliseconds = 1000) {
        clock->advance(milliseconds);
        recorder->sample();
    }
    /// A word for each second: the regions' rates with commas between, "?" for no data and "-" for no recording.
    QString rates(Metric metric = Metric::Writes) {
        const auto seconds = static_cast<std::size_t>((clock->now() - firstSample) / 1000);
        const LoadMatrix matrix = recorder->read(table, {firstSample, 1000, seconds});
        QStringList columns;
        for (const LoadColumn &column : matrix.columns()) {
            QStringList cells;
            for (std::size_t region = 0; region < column.regions(); ++region)
                cells << (isKnown(column.rate(metric, region)) ? QString::number(column.rate(metric, region)) : "?");
            columns << (cells.isEmpty() ? "-" : cells.join(','));
        }
        return columns.join(' ');
    }

    std::shared_ptr<ManualClock> clock = std::make_shared<ManualClock>(firstSample);
    QTemporaryDir folder;
    LocalStore store{{.clock = clock}};
    TableName table = store.createTable("t", {FamilyDescriptor("f")}, {"m"});
    std::optional<LoadRecorder> recorder;
};

} // namespace

class LoadRecorderTest : public QObject {
    Q_OBJECT
private slots:
    void countersBecomeRates() {
        Recording recording;
        recording.write("a", 30);
        recording.write("x", 5);
        recording.tick();
        recording.write("x", 40);
        recording.store->scan(recording.table, {}, {})->readAll({});
        recording.tick(2000);
        QCOMPARE(recording.rates(), "30,5 0,20 0,20");
        QCOMPARE(recording.rates(Metric::Reads), "0,0 15,20 15,20");
        QCOMPARE(recording.recorder->status().regions, 2U);
    }

    void aNewTableCountsFromItsFirstWrite() {
        Recording recording;
        recording.tick();
        recording.table = recording.store.createTable("fresh");
        recording.write("a", 25);
        recording.tick();
        QCOMPARE(recording.rates(), "- 25");
    }

    void aSplitKeepsThePastAndMarksTheReset() {
        Recording recording;
        recording.write("x", 50);
        recording.tick();
        recording.store->split(recording.table, {}, "t", {});
        recording.write("a", 3);
        recording.tick();
        recording.write("x", 7);
        recording.tick();
        QCOMPARE(recording.rates(), "0,50 3,?,? 0,0,7");
    }

    void aRestartKeepsThePastAndLeavesAGap() {
        Recording recording;
        recording.write("a", 50);
        recording.tick();
        recording.recorder.reset();
        recording.clock->advance(2000);
        recording.store.reopen();
        recording.start();
        recording.write("a", 8);
        recording.tick();
        QCOMPARE(recording.rates(), "50,0 - - 8,0");
    }

    void aDisabledTableAndALongSleepAreNotRecorded() {
        Recording recording;
        recording.write("a", 50);
        recording.tick(11'000);
        recording.store->disableTable(recording.table, {});
        recording.tick();
        recording.store->enableTable(recording.table, {});
        recording.tick();
        recording.write("a", 4);
        recording.tick();
        QCOMPARE(recording.rates(), QString("- ").repeated(12) + "?,? 4,0");
    }

    void aMoveAndAMergeKeepThePastAndMarkTheReset() {
        Recording recording;
        recording.write("x", 50);
        recording.tick();
        const std::vector<RegionInfo> regions = recording.store->regions(recording.table, {});
        recording.store->move(recording.table, regions[1].encodedName, regions[0].server, {});
        recording.tick();
        recording.write("x", 7);
        recording.tick();
        recording.store->merge(recording.table, regions[0].encodedName, regions[1].encodedName, {});
        recording.tick();
        recording.write("x", 3);
        recording.tick();
        QCOMPARE(recording.rates(), "0,50 0,? 0,7 ? 3");
    }

    void sizesFilesAndCompactionsAreRecorded() {
        Recording recording;
        recording.write("x", 10);
        recording.tick();
        for (int flush = 0; flush < 2; ++flush) {
            recording.write("x", 10);
            recording.store->flush(recording.table, {}, {});
        }
        recording.tick();
        recording.store->compact(recording.table, {}, true, {});
        Scan none;
        none.filter = parseFilter("ValueFilter(=, 'binary:other')");
        recording.store->scan(recording.table, none, {})->readAll({});
        recording.tick();
        QCOMPARE(recording.rates(Metric::StoreFiles), "0,0 0,2 0,1");
        QCOMPARE(recording.rates(Metric::FilteredReads), "0,0 0,0 0,10");
        const std::vector columns = recording.recorder->read(recording.table, {firstSample, 1000, 3}).columns();
        QVERIFY(columns[0].total(Metric::MemStoreSize) > 0 && columns[0].total(Metric::Size) == 0);
        QVERIFY(columns[1].total(Metric::MemStoreSize) == 0 && columns[1].total(Metric::Size) > 0);
        QVERIFY(columns[1].compacted.empty());
        QCOMPARE(columns[2].compacted, std::vector<std::uint32_t>{1});
    }

    void theNewestSamplesAreInMemory() {
        Recording recording;
        QCOMPARE(recording.recorder->latest()->loads.size(), 2U);
        QVERIFY(recording.recorder->latest()->tables.empty() && recording.recorder->recent().empty());
        for (int second = 1; second <= 70; ++second) {
            recording.write("a", second);
            recording.tick();
        }
        QCOMPARE(recording.recorder->latest()->tables.at(recording.table).total(Metric::Writes), 70);
        QCOMPARE(recording.recorder->recent().size(), 60U);
        QCOMPARE(recording.recorder->recent().front()->at(recording.table).total(Metric::Writes), 11);
    }

    void keysShowThePatternInsideARegion() {
        Recording recording;
        for (const char *prefix : {"p", "q", "r"}) {
            recording.write(prefix, 500);
            for (int again = 0; again < 500; ++again)
                recording.store->get(recording.table, Get("star"), {});
            recording.store->get(recording.table, Get("ours"), {.origin = Origin::Browsing});
            recording.tick();
        }
        const LoadMatrix coarse = recording.recorder->read(recording.table, {firstSample, 1000, 4});
        QVERIFY(hasKeys(coarse));
        const LoadMatrix fine = refineByKeys(coarse);
        QVERIFY(fine.rows() > 20 && !fine.columns()[3].layout);
        for (std::size_t index = 0; index < 3; ++index) {
            const LoadColumn &column = fine.columns()[index];
            QVERIFY(std::abs(column.total(Metric::Writes) - 500) < 0.01);
            for (std::size_t piece = 0; piece < column.regions(); ++piece) {
                const KeyRange &range = (*column.layout)[piece].range;
                const Bytes prefix(1, "pqr"[index]);
                QCOMPARE(column.reads.mean[piece], (range == KeyRange{"star", Bytes("star\0", 5)} ? 500 : 0));
                QVERIFY(column.writes.mean[piece] == 0 || (range.start < prefix + ':' && range.end > prefix));
            }
        }
    }

    void ourOwnReadsAreTakenOffOnce() {
        CounterReader reader(10'000);
        const TableName table{.name = "t"};
        RegionLoad load{.region = {.table = table, .encodedName = "r"}};
        Timestamp now = firstSample;
        reader.read({load}, now);
        const auto after = [&](std::uint64_t counted, OwnReads own = {}) {
            load.reads += counted;
            load.filteredReads += counted;
            own.region = "r";
            reader.discount(own.reads > 0 || own.slow ? std::vector{own} : std::vector<OwnReads>());
            const LoadColumn sample = reader.read({load}, now += 1000).at(table);
            return QString("%1 %2").arg(sample.reads.mean[0]).arg(sample.filteredReads.mean[0]);
        };
        QCOMPARE(after(100, {.reads = 70, .filteredReads = 90}), "30 10");
        QCOMPARE(after(100, {.reads = 150}), "0 100");
        QCOMPARE(after(100), "50 100");
        QCOMPARE(after(0, {.reads = 999}), "0 0");
        QCOMPARE(after(0), "0 0");
        QCOMPARE(after(100), "100 100");
        QCOMPARE(after(100, {.slow = true}), "100 nan");
        QCOMPARE(after(100), "100 nan");
        QCOMPARE(after(100), "100 100");
    }

    void aSecondRecorderFillsInAndTakesOver() {
        Recording recording;
        const TableName other = recording.store.createTable("other");
        recording.recorder.emplace(recording.store.connection(), recording.historyPath(),
                                   RecorderOptions{.clock = recording.clock, .automatic = false, .tables = {other}});
        recording.recorder->sample();
        LoadRecorder second(recording.store.connection(), recording.historyPath(),
                            {.clock = recording.clock, .automatic = false});
        second.sample();
        recording.write("a", 6);
        recording.store.put(other, "a", "f:q", "v");
        recording.tick();
        const TimeAxis axis{firstSample, 1000, 2};
        QCOMPARE(second.read(other, axis).columns()[0].total(Metric::Writes), 1);
        second.sample();
        QVERIFY(second.status().standingBy && !recording.recorder->status().standingBy);
        QCOMPARE(second.readAll(axis).at(recording.table).columns()[0].total(Metric::Writes), 6);
        QVERIFY(LoadHistory(recording.historyPath()).tables() == std::vector{other});

        recording.recorder.reset();
        recording.write("a", 9);
        recording.clock->advance(1000);
        second.sample();
        QVERIFY(!second.status().standingBy);
        QCOMPARE(LoadHistory(recording.historyPath()).read(recording.table, axis).columns()[1].writes.mean[0], 9);
        QCOMPARE(second.read(recording.table, axis).rowMeans(Metric::Writes)[0], 7.5);
    }

    void aBriefVisitToAStoreIsRecordedAndIsNoBurst() {
        Recording recording;
        recording.clock->advance(5);
        recording.write("a", 8);
        recording.recorder->finish();
        const LoadMatrix matrix = recording.recorder->read(recording.table, {firstSample - 1000, 1000, 1});
        QCOMPARE(matrix.columns()[0].total(Metric::Writes), 8);
    }

    void anUnusableFileIsLeftAlone_data() {
        QTest::addColumn<bool>("newer");
        QTest::newRow("newer") << true;
        QTest::newRow("damaged") << false;
    }
    void anUnusableFileIsLeftAlone() {
        QFETCH(bool, newer);
        Recording recording;
        recording.recorder.reset();
        const QString path = QString::fromStdString(recording.historyPath());
        if (newer)
            sqlite::Database(recording.historyPath()).execute("PRAGMA user_version = 99");
        else
            writeFile(path, QByteArray(5000, 'x'));
        const QByteArray before = readFile(path);

        recording.start();
        recording.write("a", 5);
        recording.tick();
        QCOMPARE(recording.rates(), "5,0");
        const Error error = recording.recorder->status().fileError.value();
        QCOMPARE(error.code(), newer ? Code::NewerFormat : Code::Damaged);
        QVERIFY2(QString(error.what()).contains("load.db"), error.what());
        recording.recorder.reset();
        QCOMPARE(readFile(path), before);
    }

    void itSamplesByItself() {
        const QTemporaryDir folder;
        const LocalStore store;
        const TableName table = store.createTable("t");
        LoadRecorder recorder(store.connection(), folder.filePath("load.db").toStdString(),
                              {.interval = std::chrono::milliseconds(100)});
        const auto seesWrites = [&] {
            store.put(table, "row", "f:q", "v");
            const LoadMatrix matrix = recorder.read(table, TimeAxis::endingAt(Clock::system()->now(), 1000, 5));
            return matrix.rows() == 1 && matrix.rowMeans(Metric::Writes)[0] > 0;
        };
        QTRY_VERIFY_WITH_TIMEOUT(seesWrites(), 30000);
    }
};

RL_TEST(LoadRecorderTest);
#include "load_recorder_test.moc"
