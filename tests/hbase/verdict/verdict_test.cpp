#include "engine/keys/workload.h"
#include "engine/load/cure.h"
#include "engine/load/load_recorder.h"
#include "engine/load/report.h"
#include "engine/profiles/profile.h"
#include "tests/hbase/support/test_cluster.h"
#include "tests/support/local_store.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QProcess>

#include <set>

using namespace rl;
using namespace rl::test;
using namespace std::chrono_literals;

namespace {

using Kind = FindingKind;

const Finding *find(const Diagnosis &diagnosis, Kind kind) {
    const auto found = std::ranges::find_if(diagnosis.findings, [&](const Finding &finding) {
        return finding.kind == kind && finding.severity > Severity::Info;
    });
    return found == diagnosis.findings.end() ? nullptr : &*found;
}

/// A workload on a thread of its own, for as long as this lives.
std::jthread drive(std::shared_ptr<Connection> connection, Workload workload) {
    return std::jthread(
        [connection = std::move(connection), workload = std::move(workload)](const std::stop_token &stop) {
            const std::optional<Error> error = errorOf([&] { runWorkload(*connection, workload, {.stop = stop}); });
            if (error && !stop.stop_requested())
                qWarning("%s", error->what());
        });
}

struct Printed {
    int status = -1;
    QString out;
    QString err;

    QJsonObject json() const { return QJsonDocument::fromJson(out.toUtf8()).object(); }
};

Printed runCli(const QStringList &arguments) {
    QProcess process;
    process.start(programPath("regionlens-cli"), arguments);
    const bool exited = process.waitForFinished(300'000) && process.exitStatus() == QProcess::NormalExit;
    return {exited ? process.exitCode() : -1, process.readAllStandardOutput(), process.readAllStandardError()};
}

} // namespace

/// The load generator drives a table, the recorder samples it, and its verdict is read: on both back ends.
class VerdictTest : public QObject {
    Q_OBJECT

    const std::vector<Bytes> m_splits{"2", "4", "6", "8", "a"};
    std::optional<LocalStore> m_store;
    std::shared_ptr<Connection> m_db;
    std::optional<QTemporaryDir> m_history;
    std::optional<LoadRecorder> m_recorder;
    TableName m_table;
    bool m_onCluster = false;
    Diagnosis m_diagnosis;

    void create(const std::vector<Bytes> &splits) {
        m_table = TableName::parse(freshName("verdict"));
        run(scratchTable(TableDescriptor(m_table, {FamilyDescriptor("f")}), splits), *m_db, {});
    }

    Workload workload(KeyPattern pattern) const { return {.table = m_table, .pattern = pattern, .rate = 600}; }

    /// Samples each second until the verdict is as wanted, with at least that many samples of load.
    bool judgeUntil(int samples, const std::function<bool()> &wanted) {
        DiagnosisContext context;
        for (const ServerStatus &server : m_db->status({}).servers)
            context.servers.push_back(server.name);
        for (int second = 0; second < 120; ++second) {
            std::this_thread::sleep_for(1s);
            m_recorder->sample();
            const LoadMatrix matrix = m_recorder->read(m_table, TimeAxis::endingAt(Clock::system()->now(), 1000, 180));
            m_diagnosis = diagnose(matrix, context);
            samples -= m_diagnosis.idle ? 0 : 1;
            if (samples <= 0 && wanted())
                return true;
        }
        qWarning("%s", diagnosisText(m_diagnosis, m_table).c_str());
        return false;
    }
    bool judgeUntil(Kind kind) {
        return judgeUntil(3, [&] { return find(m_diagnosis, kind) != nullptr; });
    }
    bool judgeUntilHealthy() {
        return judgeUntil(4, [&] { return m_diagnosis.severity() == Severity::Info; });
    }

    QStringList cure(const Finding &finding) const {
        QStringList log;
        runCure(finding.cure, m_table, regionsOf(m_diagnosis), *m_db, {},
                [&](const Command &command) { log << QString::fromStdString(shellText(command)); });
        return log;
    }

    std::size_t serversInUse() const {
        std::set<std::string> servers;
        for (const RegionInfo &region : m_db->regions(m_table, {}))
            servers.insert(region.server);
        return servers.size();
    }

private slots:
    void initTestCase_data() {
        QTest::addColumn<bool>("onCluster");
        QTest::newRow("embedded") << false;
        QTest::newRow("hbase") << true;
    }
    void init() {
        QFETCH_GLOBAL(bool, onCluster);
        m_onCluster = onCluster;
        m_db = onCluster ? TestCluster().connect() : m_store.emplace().connection();
        m_recorder.emplace(m_db, m_history.emplace().filePath("load").toStdString(),
                           RecorderOptions{.automatic = false});
    }
    void cleanup() {
        m_recorder.reset();
        if (m_onCluster)
            run(command::DropTable{m_table, true}, *m_db, {});
        m_db.reset();
        m_store.reset();
    }

    void evenLoadIsHealthyUntilItsRegionsCrowdOneServer() {
        create(m_splits);
        const std::jthread load = drive(m_db, workload(KeyPattern::Uniform));
        QVERIFY(judgeUntilHealthy());

        const std::vector<RegionInfo> regions = m_db->regions(m_table, {});
        for (const RegionInfo &region : regions) {
            if (region.server != regions[0].server)
                m_db->move(m_table, region.encodedName, regions[0].server, {});
        }
        QVERIFY(judgeUntil(Kind::ServerImbalance));
        QVERIFY(cure(*find(m_diagnosis, Kind::ServerImbalance)).at(0).startsWith("move '"));
        QVERIFY(judgeUntilHealthy());
        QCOMPARE(serversInUse(), m_db->status({}).servers.size());
    }

    void sequentialKeysGetNoSplit() {
        create(m_splits);
        Workload sequence = workload(KeyPattern::Sequential);
        sequence.sweep = 15s;
        const std::jthread load = drive(m_db, sequence);
        QVERIFY(judgeUntil(Kind::Sequential));
        QVERIFY(find(m_diagnosis, Kind::Sequential)->cure.steps.empty());
        QVERIFY(find(m_diagnosis, Kind::Sequential)->title.english().starts_with("Writes climb"));
    }

    void aHotRowIsNamedWhereKeysAreKnown() {
        create(m_splits);
        Workload row = workload(KeyPattern::HotRow);
        row.readPercent = 100;
        const std::jthread load = drive(m_db, row);
        QVERIFY(judgeUntil(m_onCluster ? Kind::HotRange : Kind::HotRow));
        const Finding &finding = m_diagnosis.findings.front();
        QCOMPARE(finding.metric, Metric::Reads);
        QVERIFY(finding.region.range.contains(hotRowOf(m_splits)));
        QCOMPARE(finding.rows, m_onCluster ? std::vector<Bytes>() : std::vector{hotRowOf(m_splits)});
        QCOMPARE(finding.fix.english().find("possibly one row") != std::string::npos, m_onCluster);
        QCOMPARE(finding.cure.steps.empty(), !m_onCluster);
    }

    void aSplitCuresAHotRange() {
        // The load is even over six ranges, and five of them are one region.
        create({"a"});
        Workload lopsided = workload(KeyPattern::Uniform);
        lopsided.borders = m_splits;
        // A cluster finds the middle only among several blocks of rows.
        lopsided.rate = 2000;
        const std::jthread load = drive(m_db, lopsided);
        QVERIFY(judgeUntil(Kind::HotRange));
        const Finding finding = *find(m_diagnosis, Kind::HotRange);
        const RegionLayout planned = regionsOf(m_diagnosis);
        QVERIFY(finding.usualShare > 0.75);
        QVERIFY(cure(finding).at(0).startsWith("split '"));
        RL_VERIFY_ERROR(Code::WrongState, "have changed", runCure(finding.cure, m_table, planned, *m_db, {}, {}));

        QVERIFY(judgeUntilHealthy());
        QVERIFY(std::ranges::max(m_diagnosis.regions, {}, &RegionShare::share).share < 0.6);
        QVERIFY(serversInUse() > 1);
        QVERIFY(std::ranges::any_of(m_diagnosis.findings, &Finding::past));
    }

    void coldNeighboursAreMerged() {
        create({"8", "x", "y", "z"});
        Workload low = workload(KeyPattern::Uniform);
        low.borders = {{"8"}};
        m_db->mutate(m_table, command::Put{m_table, "9", "f", "q", "v"}.mutation(), {});
        const std::jthread load = drive(m_db, low);
        const auto empty = [&] { return std::ranges::find(m_diagnosis.findings, Kind::SplitMismatch, &Finding::kind); };
        QVERIFY(judgeUntil(3, [&] { return empty() != m_diagnosis.findings.end() && !empty()->cure.steps.empty(); }));
        QVERIFY(cure(*empty()).at(0).startsWith("merge_region '"));
        QVERIFY(m_db->regions(m_table, {}).size() < 5);
    }

    void theCommandLineGivesTheSameVerdict() {
        create(m_splits);
        const QTemporaryDir folder;
        const QString table = QString::fromStdString(m_table.toString());
        QStringList where{"--zookeeper",
                          m_onCluster ? QString::fromStdString(TestCluster().endpoint("zookeeper").toString()) : ""};
        const std::jthread load = drive(m_db, workload(KeyPattern::HotRow));
        if (!m_onCluster) {
            // This process holds the store and records it, as the window would.
            where = QStringList{"--data", QString::fromStdString(m_store->path())};
            const Printed locked = runCli(where + QStringList{"hotspots"});
            QCOMPARE(locked.status, 1);
            m_recorder.emplace(m_db, loadHistoryPath(resolveProfile({.data = m_store->path()})),
                               RecorderOptions{.automatic = false});
        }
        QVERIFY(judgeUntil(m_onCluster ? Kind::HotRange : Kind::HotRow));
        const QString kind = m_onCluster ? "hot-range" : "hot-row";

        const Printed one =
            runCli(where + QStringList{"hotspots", table, "--json", "--png", folder.filePath("map.png")});
        QVERIFY2(one.status == 0, qPrintable(one.err));
        QCOMPARE(one.err.contains("sampling"), m_onCluster);
        const QJsonObject json = one.json();
        QCOMPARE(json["findings"][0]["kind"], kind);
        QCOMPARE(json["findings"][0]["commands"][0].toString().startsWith("split '"), m_onCluster);
        double shares = 0;
        for (const auto &region : json["regions"].toArray())
            shares += region.toObject()["share"].toDouble();
        QCOMPARE(json["regions"].toArray().size(), 6);
        QVERIFY(std::abs(shares - 1) < 1e-6 && json["suggested_splits"].isArray());
        QVERIFY(readFile(folder.filePath("map.png")).startsWith("\x89PNG"));

        const Printed all = runCli(where + QStringList{"hotspots"});
        for (const QString &part : {kind + " in " + table, QString("Hottest servers"), QString("Hottest regions")})
            QVERIFY2(all.out.contains(part), qPrintable(all.out + all.err));

        const Printed mistyped = runCli(where + QStringList{"hotspots", "nowhere"});
        QVERIFY2(mistyped.status == 1 && mistyped.err.contains("table nowhere"), qPrintable(mistyped.err));
    }

    void theCommandLineTellsOfTablesThatWereNotRecorded() {
        create(m_splits);
        const TableName other = createFreshTable(*m_db);
        const std::string zookeeper = m_onCluster ? TestCluster().endpoint("zookeeper").toString() : "";
        const QStringList where = m_onCluster ? QStringList{"--zookeeper", QString::fromStdString(zookeeper)}
                                              : QStringList{"--data", QString::fromStdString(m_store->path())};
        if (m_onCluster) {
            const QString table = QString::fromStdString(m_table.toString());
            QCOMPARE(runCli(where + QStringList{"record", table, "--seconds", "2"}).status, 0);
        } else {
            m_recorder.emplace(m_db, loadHistoryPath(resolveProfile({.data = m_store->path()})),
                               RecorderOptions{.automatic = false, .tables = {m_table}});
            QVERIFY(judgeUntil(0, [&] { return !m_diagnosis.regions.empty(); }));
            m_recorder.reset();
            m_db.reset();
            m_store->close();
        }
        const Printed all = runCli(where + QStringList{"hotspots"});
        if (m_onCluster)
            run(command::DropTable{other, true}, *m_db, {});
        QVERIFY2(all.status == 0 && all.err.contains("not recorded are left out"), qPrintable(all.err));
    }

    void theCommandLineOnAnIdleOrMissingTable() {
        create(m_splits);
        QStringList where{"--zookeeper",
                          m_onCluster ? QString::fromStdString(TestCluster().endpoint("zookeeper").toString()) : ""};
        if (!m_onCluster) {
            where = QStringList{"--data", QString::fromStdString(m_store->path())};
            m_recorder.reset();
            m_db.reset();
            m_store->close();
        }
        const Printed idle = runCli(where + QStringList{"hotspots", QString::fromStdString(m_table.toString())});
        QVERIFY2(idle.status == 0 && idle.out.contains("No hotspot"), qPrintable(idle.out + idle.err));
        const Printed missing = runCli(where + QStringList{"hotspots", "nowhere", "--json"});
        QVERIFY2(missing.status == 1 && missing.out.isEmpty() && missing.err.contains("nowhere"),
                 qPrintable(missing.err));
        QCOMPARE(runCli(where + QStringList{"hotspots", "no such name"}).status, 2);
    }
};

RL_TEST(VerdictTest);
#include "verdict_test.moc"
