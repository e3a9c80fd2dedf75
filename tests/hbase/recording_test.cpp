#include "engine/keys/workload.h"
#include "engine/load/load_recorder.h"
#include "engine/model/filter_parser.h"
#include "engine/profiles/profile.h"
#include "engine/profiles/read_only.h"
#include "tests/hbase/support/mock_cluster.h"
#include "tests/hbase/support/test_cluster.h"

#include <QProcess>
#include <QTemporaryDir>

#include <set>

using namespace rl;
using namespace rl::test;
using namespace std::chrono_literals;

class RecordingTest : public QObject {
    Q_OBJECT

    static constexpr int rows = 300;
    const Call browsing{.origin = Origin::Browsing};
    std::optional<TestCluster> m_cluster;
    std::shared_ptr<Connection> m_connection;
    TableName m_table;

    std::string zookeeper() const { return m_cluster->endpoint("zookeeper").toString(); }
    void start(QProcess &process, const QString &arguments) const {
        process.start(programPath("regionlens-cli"),
                      QStringList{"--zookeeper", QString::fromStdString(zookeeper())} + arguments.split(' '));
    }
    static int finish(QProcess &process) { return process.waitForFinished(120000) ? process.exitCode() : -1; }
    QString tableName() const { return QString::fromStdString(m_table.toString()); }
    /// In the newest sample.
    double rowsOf(const LoadRecorder &recorder, Metric metric) const {
        const LoadColumn sample = recorder.latest()->tables.at(m_table);
        return std::round(sample.total(metric) * static_cast<double>(sample.recorded) / 1000);
    }

private slots:
    void initTestCase() {
        m_cluster.emplace();
        m_connection = m_cluster->connect();
        m_table = createFreshTable(*m_connection, {FamilyDescriptor("f")}, {numberedKey(100)});
        putRows(*m_connection, m_table, numberedRows(rows, 3));
    }

    void weKnowWhatOurBrowsingAddsToTheCounters_data() {
        QTest::addColumn<QString>("filter");
        QTest::addColumn<int>("limit");
        QTest::addColumn<int>("batchBytes");
        QTest::addColumn<QString>("row");
        QTest::newRow("all") << "" << 0 << 1000000 << "";
        QTest::newRow("a page") << "" << 120 << 1000000 << "";
        QTest::newRow("small batches") << "" << 0 << 5000 << "";
        QTest::newRow("rows in pieces") << "" << 20 << 1 << "";
        QTest::newRow("a count") << "FirstKeyOnlyFilter() AND KeyOnlyFilter()" << 0 << 1000000 << "";
        QTest::newRow("some rows") << "RowFilter(=, 'substring:7')" << 0 << 1000000 << "";
        QTest::newRow("no rows") << "ValueFilter(=, 'binary:none')" << 0 << 1000000 << "";
        QTest::newRow("a get") << "" << 0 << 0 << "r0007";
        QTest::newRow("a get of nothing") << "" << 0 << 0 << "r0007x";
        QTest::newRow("a filtered get") << "ValueFilter(=, 'binary:none')" << 0 << 0 << "r0007";
    }
    void weKnowWhatOurBrowsingAddsToTheCounters() {
        QFETCH(QString, filter);
        QFETCH(int, limit);
        QFETCH(int, batchBytes);
        QFETCH(QString, row);
        const auto guarded = readOnlyConnection(m_connection, "prod");
        const std::vector<RegionLoad> before = guarded->regionLoads(m_table, browsing);
        Scan scan;
        scan.filter = filter.isEmpty() ? nullptr : parseFilter(filter.toStdString());
        scan.limit = static_cast<std::uint64_t>(limit);
        scan.batchBytes = static_cast<std::size_t>(batchBytes);
        Get get(row.toStdString());
        get.filter = scan.filter;
        if (row.isEmpty())
            guarded->scan(m_table, scan, browsing)->readAll(browsing);
        else
            guarded->get(m_table, get, browsing);

        const std::vector<OwnReads> own = guarded->takeOwnReads();
        QVERIFY(!own.empty());
        const std::vector<RegionLoad> counted = guarded->regionLoads(m_table, browsing);
        for (std::size_t region = 0; region < counted.size(); ++region) {
            const auto ours = std::ranges::find(own, counted[region].region.encodedName, &OwnReads::region);
            const OwnReads told = ours == own.end() ? OwnReads() : *ours;
            const std::uint64_t reads = counted[region].reads - before[region].reads;
            // The size of a batch that is read ahead is a guess, which errs on the high side.
            QVERIFY(told.reads >= reads && told.reads <= reads + (batchBytes == 5000 ? 25 : 0));
            QCOMPARE(told.filteredReads, counted[region].filteredReads - before[region].filteredReads);
        }
        QVERIFY(guarded->takeOwnReads().empty());
    }

    void onlyTheApplicationsReadsAreRecorded() {
        const Profile profile = resolveProfile({.zookeeper = zookeeper()});
        const auto connection = openConnection(profile);
        LoadRecorder recorder(connection, loadHistoryPath(profile),
                              {.interval = 1h, .automatic = false, .tables = {m_table}});
        recorder.sample();
        connection->scan(m_table, {}, browsing)->readAll(browsing);
        for (int row = 0; row < 25; ++row)
            connection->get(m_table, Get(numberedKey(row)), {});
        QProcess shell;
        start(shell, "shell");
        shell.write(("count '" + tableName() + "'\n").toUtf8());
        shell.closeWriteChannel();
        QCOMPARE(finish(shell), 0);
        QVERIFY(shell.readAllStandardOutput().contains("300 row(s)"));
        recorder.sample();
        QCOMPARE(rowsOf(recorder, Metric::Reads), 25);
    }

    void theCommandRecordsAndHandsOver() {
        const Profile profile = resolveProfile({.zookeeper = zookeeper()});
        const std::string path = loadHistoryPath(profile);
        QProcess record;
        start(record, "record " + tableName());
        const auto recorded = [&] {
            m_connection->mutate(m_table, Mutation(numberedKey(1)).put("f", numberedKey(0), "v"), {});
            const TimeAxis axis{Clock::system()->now() - 60'000, 60'000, 1};
            return QFile::exists(QString::fromStdString(path)) &&
                   LoadHistory(path).read(m_table, axis).columns()[0].total(Metric::Writes) > 0;
        };
        waitUntil("a sample in the file", recorded);
        LoadRecorder window(openConnection(profile), path, {.interval = 1h, .automatic = false});
        window.sample();
        QVERIFY(window.status().standingBy);
        QCOMPARE(window.read(m_table, TimeAxis::endingAt(Clock::system()->now(), 60'000, 5)).rows(), 2U);

        record.terminate();
        QCOMPARE(finish(record), 0);
        QVERIFY(record.readAllStandardOutput().endsWith("\nRegions: 2\n"));
        window.sample();
        QVERIFY(!window.status().standingBy);

        start(record, "record --seconds 1");
        QCOMPARE(finish(record), 0);
        QVERIFY(record.readAllStandardError().contains("Another process is recording"));
        QVERIFY(record.readAllStandardOutput().startsWith("Samples recorded: 0\n"));
    }

    void theCommandEndsOnTimeAndRefusesWhatItCannotRecord() {
        QProcess record;
        start(record, "record --seconds 1 " + tableName() + ' ' + tableName());
        QCOMPARE(finish(record), 0);
        QVERIFY(!record.readAllStandardOutput().startsWith("Samples recorded: 0"));
        start(record, "record no_such_table");
        QCOMPARE(finish(record), 1);
        QVERIFY(record.readAllStandardError().contains("no_such_table"));
        for (const char *seconds : {"0", "1.5", "soon", "99999999999"}) {
            start(record, QString("record --seconds ") + seconds);
            QCOMPARE(finish(record), 2);
        }
    }

    void aSlowClusterIsAskedLessOften() {
        const MockCluster distant({.roundTrip = 200ms});
        const QTemporaryDir folder;
        const LoadRecorder recorder(openCluster(distant.options()), folder.filePath("load.db").toStdString(),
                                    {.interval = 200ms});
        std::set<Timestamp> readings{0};
        waitUntil("three readings", [&] {
            readings.insert(recorder.status().lastAttempt);
            return readings.size() > 3;
        });
        // A round trip and three more of rest.
        QVERIFY(*readings.rbegin() - *std::next(readings.rbegin()) >= 800);
    }

    void theLoadGeneratorDrivesOnlyScratchTables() {
        Workload workload{.table = m_table, .rate = 200, .readPercent = 50, .duration = 1s, .addToUsersTable = true};
        RL_VERIFY_ERROR(Code::Denied, "only its own scratch tables", runWorkload(*m_connection, workload, {}));
        RL_VERIFY_ERROR(Code::Denied, "only its own scratch tables", removeWorkloadRows(*m_connection, m_table, {}));
        QCOMPARE(scanAll(*m_connection, m_table).size(), static_cast<std::size_t>(rows));

        const command::CreateTable create = scratchTableLike(*m_connection, m_table, {});
        run(create, *m_connection, {});
        workload.table = create.table.name;
        const WorkloadProgress done = runWorkload(*m_connection, workload, {});
        const std::vector<RegionLoad> loads = m_connection->regionLoads(workload.table, {});
        QCOMPARE(loads.size(), 2U);
        QVERIFY(done.reads > 0 && done.writes > 0);
        QCOMPARE(loads[0].writes + loads[1].writes, done.writes);
        QCOMPARE(loads[0].reads + loads[1].reads, done.reads);
    }
};

RL_TEST(RecordingTest);
#include "recording_test.moc"
