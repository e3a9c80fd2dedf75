// The browser on a real HBase.
#include "tests/views/browser/browsing.h"

#include "tests/hbase/support/listener.h"
#include "tests/hbase/support/test_cluster.h"
#include "views/browser/bulk_edit.h"
#include "views/browser/query_jobs.h"

#include <QCheckBox>
#include <QComboBox>
#include <QMenu>
#include <QScrollBar>

using namespace rl;
using namespace rl::test;

class ClusterTest : public QObject {
    Q_OBJECT

    /// Through relays, which lose the reply to the next request that holds m_cutAt.
    std::shared_ptr<Connection> connectByRelays() {
        ClusterOptions options = m_cluster.options();
        for (const char *process : {"server1", "server2"}) {
            const auto cuts = [this](BytesView bytes) {
                const char *word = m_cutAt;
                return word && bytes.find(word) != BytesView::npos && m_cutAt.exchange(nullptr);
            };
            const Endpoint server = m_cluster.endpoint(process);
            options.route.hosts[server] = m_relays.emplace_back(server.port, cuts).endpoint();
        }
        return openCluster(options);
    }

    TestCluster m_cluster;
    std::atomic<const char *> m_cutAt = nullptr;
    std::list<Relay> m_relays;

private slots:
    void pagingCountingAndDeletingOutlastADroppedSocket() {
        const auto hbase = connectByRelays();
        Browsing ui(hbase, createFreshTable(*hbase, {FamilyDescriptor("f")}, {Browsing::key(120), Browsing::key(300)}));
        ui.fill(450);
        ui.open();
        VERIFY_HOLDS(ui.view->status(), "200 rows loaded, more below");
        m_cutAt = "Scan";
        for (int page = 0; page < 2; ++page) {
            ui.grid->verticalScrollBar()->triggerAction(QScrollBar::SliderToMaximum);
            ui.settle();
        }
        QVERIFY(!m_cutAt);
        QStringList all;
        for (int number = 0; number < 450; ++number)
            all << QString::fromStdString(Browsing::key(number));
        QCOMPARE(ui.keys(), all);
        ui.query("Go to key", all[310]);
        QCOMPARE(ui.keys(), all.mid(110));

        ui.query("Range", all[100], all[320]);
        clickAction(contextMenu(ui.grid, ui.grid->currentIndex()), "deleteQuery");
        click(opened<browser::WalkDialog>(), "start");
        ui.settle();
        VERIFY_HOLDS(ui.label("countText"), "220 rows, counted");
        click(ui.view.get(), "countNext");
        QVERIFY(child<QCheckBox>(opened<ConfirmDialog>(), "snapshotFirst")->isChecked());
        confirm(QString::fromStdString(ui.table.name));
        ui.settle();
        QCOMPARE(std::ranges::count(hbase->snapshots({}), ui.table, &SnapshotInfo::table), 1);
        QCOMPARE(ui.banner(), "Deleted 220 rows.");
        QCOMPARE(scanAll(*hbase, ui.table).size(), 230);
    }

    void aConditionSeesAColumnThatTheQueryHides() {
        const auto hbase = m_cluster.connect();
        Browsing ui(hbase, createFreshTable(*hbase, {FamilyDescriptor("f"), FamilyDescriptor("g")}, {"r2"}));
        for (const char *row : {"r1", "r2", "r3", "r4"})
            ui.put(row, "f:a", "name");
        for (const auto &[row, number] : {std::pair{"r1", 13}, {"r2", -100}, {"r4", 100}})
            ui.put(row, "f:n", encodeInt64(number));
        ui.open();
        click(ui.view.get(), "addCondition");
        choose(ui.view.get(), "conditionColumn", "f:n");
        choose(ui.view.get(), "conditionTest", ">");
        type(ui.view.get(), "conditionValue", "5");
        type(ui.view.get(), "queryFilter", "ColumnPrefixFilter('a')\n");
        ui.settle();
        QCOMPARE(ui.keys(), QStringList({"r1", "r4"}));
        QCOMPARE(ui.columns(), QStringList{"f:a"});
        click(ui.view.get(), "reversed");
        ui.settle();
        QCOMPARE(ui.keys(), QStringList({"r4", "r1"}));
    }

    void deletingARowLeavesNoMarkerOverTheFuture() {
        const auto hbase = m_cluster.connect();
        Browsing ui(hbase,
                    createFreshTable(*hbase, {FamilyDescriptor("f"), FamilyDescriptor("g").with("VERSIONS", "3")}));
        const Timestamp future = QDateTime::currentMSecsSinceEpoch() * 1000;
        for (const Timestamp at : {Timestamp(5), future - 1, future})
            ui.write(Mutation("r").put("f", "a", "old", at).put("g", "b", "old", at));
        ui.put("r", "g:c", "of now");
        ui.put("s", "f:a", "kept", future);
        ui.open();
        ui.select("r", "f:a");
        ui.press(Qt::Key_Delete, Qt::ShiftModifier);
        ui.apply();
        QCOMPARE(ui.banner(), "");
        QCOMPARE(keysOf(scanAll(*hbase, ui.table)), "s");
        ui.write(Mutation("r").put("f", "a", "later").put("g", "b", "later"));
        QCOMPARE(ui.versions("r", "f") + ui.versions("r", "g"), (QStringList{"later", "later"}));
    }

    void aSlowFilterShowsItsProgressAndStops() {
        const auto hbase = m_cluster.connect();
        Browsing ui(hbase, createFreshTable(*hbase, {FamilyDescriptor("f")}, {Browsing::key(2), Browsing::key(19000)}));
        std::vector<Mutation> rows;
        for (int row = 0; row < 20000; ++row) // The pattern below takes millions of steps on each.
            rows.emplace_back(Browsing::key(row)).put("f", "q", Bytes(34, 'a') + (row == 1 ? "x" : ""));
        hbase->batch(ui.table, rows, {});
        ui.open();
        type(ui.view.get(), "queryFilter", "ValueFilter(=, 'regexstring:^.*a.*a.*a.*a.*a.*a.*x')\n");
        QVERIFY(waitFor([&] { return ui.keys().size() == 1 && ui.label("queryNote").contains("in region 2 of 3"); }));
        const QString first = ui.label("queryNote");
        QVERIFY(waitFor([&] { return ui.label("queryNote") > first; }));
        QCOMPARE(child<QPushButton>(ui.view.get(), "run")->text(), "Stop");
        click(ui.view.get(), "run");
        ui.settle();
        VERIFY_HOLDS(ui.banner(), "The search was stopped at row");
        VERIFY_HOLDS(ui.view->status(), "1 row found so far, more may match");
        type(ui.view.get(), "queryFilter", "PrefixFilter('row1999')\n");
        ui.settle();
        QCOMPARE(ui.keys().size(), 10);
    }

    void historyConflictsAndCounters() {
        const auto hbase = connectByRelays();
        Browsing ui(hbase,
                    createFreshTable(*hbase, {FamilyDescriptor("f").with("VERSIONS", "5"), FamilyDescriptor("g")}));
        ui.write(Mutation("r").put("f", "q", "v1", 1).put("f", "q", "v3", 3).put("f", "q", "v4", 4));
        ui.write(Mutation("r").put("f", "p", "other", 9).put("f", "n", encodeInt64(10), 9));
        ui.write(Mutation("r").deleteFamily("f", 2));
        ui.put("r", "g:q", "a", 1);
        ui.put("r", "g:q", "b", 2);
        ui.open();
        ui.select("r", "f:q");
        QCOMPARE(ui.history(), (QStringList{"v4 | timestamp 4 | current", "v3 | timestamp 3",
                                            "Delete marker for the family | timestamp 2 | hides 1 version",
                                            "v1 | timestamp 1 | hidden by a marker"}));

        ui.edit("r", "f:q", "mine");
        ui.put("r", "f:q", "theirs");
        ui.apply();
        VERIFY_HOLDS(ui.banner(), "Another writer has put “theirs”");
        ui.apply();
        QCOMPARE(ui.versions("r", "f:q"), (QStringList{"mine", "theirs", "v4", "v3"}));

        ui.select("r", "g:q");
        ui.press(Qt::Key_Delete, Qt::AltModifier);
        ui.apply();
        VERIFY_HOLDS(ui.banner(), "the cell now reads “a”");
        QCOMPARE(ui.text("r", "g:q"), "a");

        ui.select("r", "f:n");
        ui.press(Qt::Key_Equal, Qt::ControlModifier);
        click(opened<browser::IncrementDialog>(), "stage");
        m_cutAt = "Mutate";
        ui.apply();
        QVERIFY(!m_cutAt);
        QCOMPARE(ui.view->unsavedWork(), "");
        QCOMPARE(ui.text("r", "f:n"), "11");
    }

    /// On the cluster that enforces ACLs, where only those who may alter a table get its descriptor.
    void aUserWithoutTheDescriptorBrowsesAndEdits() {
        const TestCluster secure(programPath("../hbase-secure"));
        qputenv("KRB5_CONFIG", secure.file("keys/krb5.conf").toUtf8());
        const auto as = [&](const QString &user) {
            ClusterOptions options = secure.options();
            options.kerberos = {.keytab = secure.file("keys/" + user + ".keytab").toStdString()};
            return openCluster(options);
        };
        const auto admin = as("admin"), user = as("editor");
        const TableName table =
            createFreshTable(*admin, {FamilyDescriptor("f").with("VERSIONS", "3"), FamilyDescriptor("g")});
        admin->mutate(table, Mutation("r").put("f", "q", "old", 1).put("f", "q", "new", 2), {});
        const auto grant = [&] { admin->mutate({"hbase", "acl"}, Mutation(table.name).put("l", "editor", "RW"), {}); };
        waitUntil("the grant is made", [&] { return !errorOf(grant); });
        waitUntil("the grant holds",
                  [&] { return !errorOf([&] { scanAll(*user, table); }) && !user->tables({}).empty(); });
        RL_VERIFY_ERROR(Code::Denied, "editor", user->describeTable(table, {}));

        Browsing ui(user, table);
        ui.open();
        QCOMPARE(ui.history(), (QStringList{"new | timestamp 2 | current", "old | timestamp 1"}));
        QCOMPARE(ui.label("retention"), "limits not known");
        click(ui.view.get(), "restore");
        ui.grid->setFocus();
        ui.press(Qt::Key_Insert, Qt::AltModifier);
        type(child<QComboBox>(opened<QDialog>(), "family")->lineEdit(), "g");
        type(opened<QDialog>(), "value", "added\n");
        ui.settle();
        ui.apply();
        QCOMPARE(ui.banner(), "");
        QCOMPARE(ui.versions("r", "f") + ui.versions("r", "g"), (QStringList{"old", "new", "old", "added"}));
        click(ui.view.get(), "count");
        click(opened<browser::WalkDialog>(), "start");
        ui.settle();
        VERIFY_HOLDS(ui.label("countText"), "1 row, counted");
    }
};

RL_TEST(ClusterTest);
#include "cluster_test.moc"
