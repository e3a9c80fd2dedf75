// What the master knows and no rate shows, on a mock cluster.
#include "engine/load/master_findings.h"
#include "engine/profiles/profile.h"
#include "tests/hbase/support/mock_cluster.h"
#include "tests/support/test_case.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QProcess>

using namespace rl;
using namespace rl::test;

class HotspotsCommandTest : public QObject {
    Q_OBJECT
private slots:
    void deadServersAndRegionsInTransitionAreTold() {
        MockCluster cluster({.servers = 5, .tables = 2, .regionsPerTable = 3});
        cluster.set(1, {.dead = true}); // It held the second region of table_0, and nothing else.
        const QStringList command{"--registry", cluster.options().registry.at(0).toString().c_str(), "hotspots"};
        const std::array<QStringList, 2> arguments{{{}, {"--json"}}};
        std::array<QProcess, arguments.size()> runs;
        for (std::size_t run = 0; run < runs.size(); ++run)
            runs.at(run).start(programPath("regionlens-cli"), command + arguments.at(run));
        for (QProcess &run : runs)
            QVERIFY2(run.waitForFinished(120'000) && run.exitCode() == 0, run.readAllStandardError());

        const QString server = QString::fromStdString(cluster.serverName(1));
        const QString region = QString::fromStdString(cluster.region(1).name());
        const QString all = runs[0].readAllStandardOutput();
        for (const QString &words :
             {QString("CRITICAL slow-server"), "Dead servers\n  " + server, "Regions in transition\n  " + region})
            QVERIFY2(all.contains(words), qPrintable(all));
        const QJsonDocument json = QJsonDocument::fromJson(runs[1].readAllStandardOutput());
        QVERIFY(json["findings"][0]["title"].toString().endsWith("is dead"));
        QCOMPARE(json["dead_servers"], QJsonArray{server});
        QCOMPARE(json["regions_in_transition"], QJsonArray{region});
    }

    void oneTableHearsOfThemOnlyIfItsRegionsWait() {
        MockCluster cluster({.servers = 5, .tables = 2, .regionsPerTable = 3});
        cluster.set(1, {.dead = true});
        const ClusterStatus status = openConnection({.name = "mock", .backEnd = cluster.options()}, {})->status({});
        Diagnosis hit;
        Diagnosis spared;
        addMasterFindings(hit, {.name = "table_0"}, status, true);
        addMasterFindings(spared, {.name = "table_1"}, status, true);
        QVERIFY(hit.findings.at(0).title.english().ends_with("is dead"));
        QVERIFY(spared.findings.empty());
    }
};

RL_TEST(HotspotsCommandTest);
#include "hotspots_command_test.moc"
