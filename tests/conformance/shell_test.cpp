#include "tests/conformance/both_back_ends.h"
#include "tests/engine/shell/test_shell.h"

#include <QProcess>
#include <QRegularExpression>
#include <QScopeGuard>

using namespace rl;
using namespace rl::test;

namespace {

/// Without what differs from run to run: the clock's timestamps, and the ids and names of regions.
QStringList steadyLines(QString printed, bool byTheClock) {
    if (byTheClock) {
        printed.replace(QRegularExpression(R"(20\d\d-\d\d-\d\d[T ][\d:.]+)"), "TIME");
        printed.replace(QRegularExpression(R"(\d{13}\.[0-9a-f]{32}|[0-9a-f]{32})"), "ID");
    }
    return printed.split('\n');
}

} // namespace

class ShellTest : public BothBackEnds {
    Q_OBJECT

    std::shared_ptr<Connection> connection() const {
        return {db, [](Connection *) {}};
    }

private slots:
    /// Each NAME.out is what HBase's own shell printed for NAME.rb; see docs/developing.md.
    void printsWhatHBasePrints_data() {
        QTest::addColumn<bool>("byTheClock");
        for (const char *name : {"schema", "cells", "filters"})
            QTest::newRow(name) << false;
        for (const char *name : {"meta", "snapshots"})
            QTest::newRow(name) << true;
    }
    void printsWhatHBasePrints() {
        QFETCH(bool, byTheClock);
        const QString name = QTest::currentDataTag();
        const QString path = programPath("../shell-transcripts/" + name);
        const QByteArray prefix = QByteArray::fromStdString(freshName("sh") + '_');
        TestShell shell(connection());
        const QString printed =
            shell(readFile(path + ".rb").replace("zz_", prefix).toStdString()).replace(prefix, "zz_");
        QCOMPARE(steadyLines(printed, byTheClock), steadyLines(readFile(path + ".out"), byTheClock));
    }

    void whoamiNamesTheAccountAndItsGroups() {
        const auto id = [](const char *option) {
            QProcess process;
            process.start("id", {option});
            process.waitForFinished(-1);
            return QString(process.readAll().trimmed());
        };
        const QString printed = TestShell(connection())("whoami");
        QVERIFY2(printed.startsWith(id("-un") + " (auth:SIMPLE)\n    groups: " + id("-gn")), qPrintable(printed));
    }

    void theBalancerIsSwitched() {
        TestShell shell(connection());
        const bool wasOn = db->switchBalancer(true, {});
        const auto restore = qScopeGuard([&] { db->switchBalancer(wasOn, {}); });
        QCOMPARE(shell(shellText(command::SwitchBalancer{false})), "Previous balancer state : true\n");
        QCOMPARE(shell("balancer_enabled; balancer"), "false\nfalse\n");
        QCOMPARE(shell("p balance_switch('true')"), "Previous balancer state : false\nfalse\n");
        QCOMPARE(shell("p balancer_enabled"), "true\ntrue\n");
    }

    void oneFamilyIsFlushedAndCompacted() {
        QFETCH_GLOBAL(bool, onCluster);
        const TableName table = create({FamilyDescriptor("f"), FamilyDescriptor("g")});
        const std::string name = " '" + table.toString() + "'";
        TestShell shell(connection());
        const auto files = [&] { return db->regionLoads(table, {}).at(0).storeFiles; };
        db->mutate(table, Mutation("a").put("f", "q", "1").put("g", "q", "1"), {});
        QCOMPARE(shell(shellText(command::Flush{table, {}, "g"})), "");
        QCOMPARE(files(), onCluster && TestCluster().atLeast(2, 4) ? 1U : 2U);
        db->flush(table, {}, {});
        db->mutate(table, Mutation("b").put("f", "q", "2").put("g", "q", "2").deleteColumn("g", "x", 1), {});
        db->flush(table, {}, {});
        QCOMPARE(files(), 4U);

        Scan raw;
        raw.raw = true;
        for (const auto &[family, left, cells] : {std::tuple{"f", 3U, 3U}, {"g", 2U, 2U}}) {
            const std::string region = db->regions(table, {}).at(0).encodedName;
            QCOMPARE(shell(shellText(command::Compact{table, left == 3 ? "" : region, true, family})), "");
            waitForStoreFiles(*db, table, left);
            QCOMPARE(files(), left);
            QCOMPARE(rows(table, raw).at(1).cells.size(), cells);
        }
        waitUntil("no compaction is left", [&] { return shell("p compaction_state" + name) == "NONE\n\"NONE\"\n"; });
        for (const char *command : {"flush", "compact", "major_compact"})
            QVERIFY(shell(command + name + ", 'nope'").contains("has no column family nope"));
        QVERIFY(shell("compaction_state 'no_such_table'").contains("no_such_table") && shell.result.error);
    }

    void regionAndSnapshotSpellingsRun() {
        const TableName table = create({FamilyDescriptor("f")}, {"m"});
        const TableName clone = TableName::parse(freshName("clone"));
        const std::vector<RegionInfo> regions = db->regions(table, {});
        const std::vector<ServerStatus> servers = db->status({}).servers;
        const std::string other = servers.at(servers[0].name == regions[0].server ? 1 : 0).name;
        const std::string snapshot = freshName("snapshot");
        TestShell shell(connection());
        const auto ran = [&](const Command &command) {
            const QString printed = shell(shellText(command));
            if (shell.result.error)
                qWarning("%s", qPrintable(printed));
            return !shell.result.error;
        };
        QVERIFY(ran(command::Move{table, regions[0].encodedName, other}));
        QCOMPARE(db->regions(table, {})[0].server, other);
        QVERIFY(ran(command::Put{table, "a", "f", "q", "kept", 1}) && ran(command::TakeSnapshot{table, snapshot}));
        QVERIFY(ran(command::Put{table, "b", "f", "q", "lost", 1}) && ran(command::CloneSnapshot{snapshot, clone}));
        QVERIFY(ran(command::RestoreSnapshot{snapshot, table, true}));
        QCOMPARE(keysOf(rows(table)), "a");
        QVERIFY(ran(command::DropTable{clone, true}));
        QVERIFY(shell("list_table_snapshots '" + table.toString() + "'").endsWith("1 row(s)\n"));
        QVERIFY(ran(command::DeleteSnapshot{snapshot}));
        QVERIFY(shell("list_table_snapshots '" + table.toString() + "'").endsWith("0 row(s)\n"));

        const TableName halves = create({FamilyDescriptor("f")}, {"m"});
        const std::vector<RegionInfo> both = db->regions(halves, {});
        QVERIFY(ran(command::Merge{halves, both[0].encodedName, both[1].encodedName}));
        QCOMPARE(db->regions(halves, {}).size(), 1U);
    }
};

RL_TEST(ShellTest);
#include "shell_test.moc"
