// The window and the command line on real HBase.
#include "engine/keys/design_file.h"
#include "engine/load/load_recorder.h"
#include "tests/app/window.h"
#include "tests/hbase/support/listener.h"
#include "tests/hbase/support/test_cluster.h"
#include "views/common/heatmap_widget.h"
#include "views/family/family_dialog.h"
#include "views/keylab/deploy_dialogs.h"
#include "views/keylab/key_lab_view.h"
#include "views/navigator/navigator_model.h"
#include "views/navigator/profile_dialog.h"
#include "views/navigator/snapshots_dialog.h"
#include "views/table/create_table_dialog.h"
#include "views/transfer/import_dialog.h"

#include <QAction>
#include <QApplication>
#include <QCheckBox>
#include <QFile>
#include <QListWidget>
#include <QProcess>
#include <QRegularExpression>
#include <QScopeGuard>
#include <QSpinBox>
#include <QTableWidget>

using namespace rl;
using namespace rl::test;
using namespace std::chrono_literals;

namespace {

constexpr int recordCount = 300;

/// A starved cluster can take longer than waitFor() allows.
[[nodiscard]] bool eventually(const std::function<bool()> &condition) {
    return QTest::qWaitFor(condition, 120000);
}

[[nodiscard]] bool shows(QWidget *root, const QString &words) {
    if (eventually([&] { return visibleText(root).contains(words); }))
        return true;
    qWarning("it shows: %s", qPrintable(visibleText(root)));
    return false;
}

QString textOf(const Endpoint &endpoint) {
    return QString::fromStdString(endpoint.toString());
}

QString noteOf(const Window &window, const QString &item) {
    return window.item(item).data(NavigatorModel::NoteRole).toString();
}

struct Ending {
    int status = -1;
    QString out, err;
};

Ending runProgram(const QString &program, const QStringList &arguments, const QByteArray &input = {}) {
    QProcess process;
    process.start(programPath(program), arguments);
    process.write(input);
    process.closeWriteChannel();
    process.waitForFinished(120000);
    return {process.exitCode(), process.readAllStandardOutput(), process.readAllStandardError()};
}

/// One step a function, each as a user takes it.
struct Visit {
    Workspace *prod() const { return window.workspace("prod"); }
    std::size_t rows(const TableName &of) const { return scanAll(*behind, of).size(); }
    [[nodiscard]] bool logs(const QString &words) const {
        return eventually([&] { return prod()->activity().contains(words); });
    }

    void connect() const {
        const Endpoint zooKeeper = cluster.endpoint("zookeeper");
        writeFile(home.path("hbase-site.xml"),
                  "<configuration><property><name>hbase.zookeeper.quorum</name><value>" + textOf(zooKeeper).toUtf8() +
                      "</value></property><property><name>zookeeper.znode.parent</name><value>/hbase-old</value>"
                      "</property></configuration>");
        click(window.get(), "welcomeConnect");
        auto *dialog = opened<ProfileDialog>();
        screenshot(dialog, "cluster-profile-new");
        type(dialog, "profileName", "prod");
        click(dialog, "colour#dc2626");
        click(dialog, "fillFromSite");
        pickFile(home.path("hbase-site.xml"));
        QVERIFY(shows(dialog, "Filled in from hbase-site.xml"));
        type(dialog, "timeout", "120");

        choose(dialog, "clusterPages", "TLS");
        screenshot(dialog, "cluster-profile-tls");
        click(dialog, "testConnection");
        QVERIFY(shows(dialog, "The step “Parent znode” failed"));
        QCOMPARE(dialog->focusWidget()->objectName(), "znode");
        QVERIFY(dialog->focusWidget()->isVisible());
        screenshot(dialog, "cluster-profile-failed");
        type(dialog, "znode", "/hbase");
        click(dialog, "testConnection");
        QVERIFY(shows(dialog, "Every step passed"));
        for (const char *server : {"master", "server1", "server2"})
            QVERIFY(shows(dialog, textOf(cluster.endpoint(server))));
        screenshot(dialog, "cluster-profile");
        click(dialog, "save");
        QVERIFY(eventually([&] { return prod() && prod()->state() == Workspace::State::Open; }));
        QCOMPARE(window.tabs(), QStringList{"Cluster: prod"});
        window.press("Ctrl+W");
    }

    void unlock() const {
        window.clickInTree("prod");
        QCOMPARE(noteOf(window, "prod"), "read-only");
        QVERIFY(!window.action("createTable")->isEnabled());
        RL_VERIFY_ERROR(Code::ReadOnly, "prod", prod()->connection()->createNamespace({"never"}, {}));
        window.chooseInContextMenu("prod", "toggleLock");
        screenshot(opened<ConfirmDialog>(), "unlock");
        confirm();
        QCOMPARE(noteOf(window, "prod"), "unlocked");
    }

    void createAndImport() const {
        window.chooseInContextMenu("prod", "createTable");
        auto *dialog = opened<CreateTableDialog>();
        type(dialog, "tableName", name);
        type(dialog, "familyName", "f");
        type(dialog, "VERSIONS", "3");
        choose(dialog, "splitWay", "Keys");
        type(dialog, "splitKeys", "r0100\n\\x80\\xFF");
        click(dialog, "create");
        QVERIFY(eventually([&] { return window.tabs() == QStringList{name}; }));
        QCOMPARE(behind->regions(table, {}).at(2).range.start, "\x80\xFF");

        QByteArray text = "id,city\n";
        for (int record = 0; record < recordCount; ++record)
            text += QByteArray::fromStdString(numberedKey(record)) + ",北京\n";
        writeFile(home.path("a.csv"), text);
        window.chooseInContextMenu(name, "importFile");
        auto *import = opened<ImportDialog>();
        click(import, "chooseFile");
        pickFile(home.path("a.csv"));
        type(import, "importRate", "150");
        QVERIFY(shows(import, "Takes 2 s or more"));
        screenshot(import, "cluster-import");
        click(import, "import");
        QVERIFY(logs("--rate 150"));
        QVERIFY(prod()->activity().contains("--profile prod import"));
        click(import, "close");
        QCOMPARE(rows(table), std::size_t{recordCount});
    }

    void editUntilTheUnlockExpires() const {
        auto *grid = child<QTableView>(window.get(), "grid");
        const auto cell = [grid](int row, int column) { return grid->model()->index(row, column); };
        QVERIFY(eventually([&] { return cell(0, 1).data() == "北京"; }));
        doubleClickItem(grid, cell(0, 1));
        type(grid, "cellEditor", "Hangzhou\n");
        prod()->unlock(1ms);
        QVERIFY(shows(window.get(), "prod · read-only"));
        QVERIFY(!(cell(1, 1).flags() & Qt::ItemIsEditable));
        QVERIFY(!child(window.get(), "addRowButton")->isVisible());
        click(window.get(), "apply");
        QVERIFY(window.says("unlock"));
        screenshot(window.get(), "cluster-locked");

        click(child(window.get(), "connectionBadge"), "toggleLock");
        confirm();
        QVERIFY(child(window.get(), "addRowButton")->isVisible());
        click(window.get(), "apply");
        QVERIFY(logs("Hangzhou"));
        QCOMPARE(behind->get(table, Get("r0000"), {}).find("f", "city")->value, "Hangzhou");
        QVERIFY(eventually([&] { return child<QListWidget>(window.get(), "timeline")->count() == 2; }));
        screenshot(window.get(), "cluster-data");
    }

    void watchTheLoad() const {
        const auto hammer = [of = table](Connection &connection, const Task &task) {
            for (;; task.pause(10ms))
                connection.get(of, Get("r0200"), task);
        };
        const Request reading(prod()->start("Reading one row", nullptr, hammer, [] {}, {}));
        choose(window.get(), "tablePages", "Heatmap");
        QVERIFY(shows(window.get(), "Recording every 5"));
        QVERIFY(eventually([&] { return visibleText(child(window.get(), "findings")).contains("r0100"); }));
        QVERIFY(QFile::exists(QString::fromStdString(loadHistoryPath(prod()->profile()))));
        screenshot(window.get(), "cluster-heatmap");
        choose(window.get(), "tablePages", "Regions");
        QVERIFY(shows(window.get(), "3 regions · < 1 MB"));
        screenshot(window.get(), "cluster-regions");
    }

    void loseVersionsBehindASnapshot() const {
        TableDescriptor replicated = behind->describeTable(table, {});
        replicated.families[0].attributes["REPLICATION_SCOPE"] = "1";
        behind->alterTable(replicated, {});
        window.chooseInContextMenu(name, "editFamily");
        auto *dialog = opened<FamilyDialog>();
        type(dialog, "VERSIONS", "1");
        click(dialog, "apply");
        QVERIFY(shows(opened<ConfirmDialog>(), "Family f is replicated"));
        confirm();
        QVERIFY(logs("VERSIONS => 1"));
        QVERIFY(prod()->activity().contains(QRegularExpression("\nsnapshot '.*\nalter")));
        QTest::keyClick(dialog, Qt::Key_Escape);
    }

    void compactInTurns() const {
        putRows(*behind, table, numberedRows(recordCount, 1));
        behind->flush(table, {}, {});
        window.chooseInContextMenu(name, "majorCompactTable");
        auto *question = opened<ConfirmDialog>();
        QVERIFY(shows(question, "in 3 regions"));
        screenshot(question, "cluster-compact");
        type(question, "compactFrom", "r0150");
        confirm();
        QVERIFY(logs(QString::fromStdString("major_compact '" + behind->regions(table, {}).at(1).encodedName)));
        const std::vector<RegionLoad> loads = behind->regionLoads(table, {});
        QCOMPARE(loads.at(0).storeFiles, 2U);
        QCOMPARE(loads.at(1).storeFiles, 1U);
    }

    void truncateAndRestore() const {
        window.chooseInContextMenu(name, "truncateTable");
        auto *question = opened<ConfirmDialog>();
        QVERIFY(shows(question, "Family f is replicated"));
        QVERIFY(visibleText(question).contains("prod\nCluster\n" + textOf(cluster.endpoint("zookeeper"))));
        screenshot(question, "cluster-truncate");
        confirm(name);
        QVERIFY(logs("truncate_preserve"));
        QCOMPARE(rows(table), 0U);

        window.chooseInContextMenu(name, "snapshots");
        auto *dialog = opened<SnapshotsDialog>();
        const auto *list = child<QTableWidget>(dialog, "snapshots");
        QVERIFY(eventually([&] { return list->rowCount() == 2; }));
        screenshot(dialog, "snapshots");
        click(dialog, "restoreSnapshot");
        click(opened<ConfirmDialog>(), "snapshotFirst");
        confirm(name);
        QVERIFY(shows(dialog, "is as it was"));
        QCOMPARE(rows(table), std::size_t{recordCount});

        click(dialog, "takeSnapshot");
        type(dialog, "value", name + "-mine\n");
        QVERIFY(eventually([&] { return list->rowCount() == 3; }));
        click(dialog, "cloneSnapshot");
        click(dialog, "run");
        QVERIFY(shows(dialog, "The new table"));
        QCOMPARE(rows({.name = table.name + "_copy"}), std::size_t{recordCount});
        for (int left = 2; left >= 0; --left) {
            click(dialog, "deleteSnapshot");
            confirm();
            QVERIFY(eventually([&] { return list->rowCount() == left; }));
        }
        click(dialog, "cancel");
    }

    void dropAndLeave() const {
        for (const QString &each : {name + "_copy", name}) {
            window.chooseInContextMenu(each, "dropTable");
            click(opened<ConfirmDialog>(), "snapshotFirst");
            confirm(each);
            QVERIFY(eventually([&] { return !window.item(each).isValid(); }));
        }
        QCOMPARE(std::ranges::count(behind->snapshots({}), table, &SnapshotInfo::table), 0);
        window.chooseInContextMenu("prod", "closeConnection");
        QVERIFY(prod()->state() == Workspace::State::Closed);
        QVERIFY(prod()->isReadOnly());
    }

    TestCluster cluster;
    std::shared_ptr<Connection> behind = cluster.connect();
    TableName table{.name = freshName("w")};
    QString name = QString::fromStdString(table.name);
    Home home;
    Window window;
};

} // namespace

class ClusterTest : public QObject {
    Q_OBJECT
private slots:
    void fromASiteFileToADroppedTable() {
        const Visit visit;
        for (const auto step :
             {&Visit::connect, &Visit::unlock, &Visit::createAndImport, &Visit::editUntilTheUnlockExpires,
              &Visit::watchTheLoad, &Visit::loseVersionsBehindASnapshot, &Visit::compactInTurns,
              &Visit::truncateAndRestore, &Visit::dropAndLeave}) {
            (visit.*step)();
            if (QTest::currentTestFailed())
                return;
        }
        QCOMPARE(bannerText(visit.window.get()), "");
    }

    void aDesignBecomesATableAndIsSampledBack() {
        const TestCluster cluster;
        const auto behind = cluster.connect();
        const TableName table = TableName::parse(freshName("lab"));
        const Home home;
        writeFile(home.profilesPath(), "profiles:\n- name: test\n  read_only: false\n  timeout: 120\n  zookeeper: " +
                                           textOf(cluster.endpoint("zookeeper")).toUtf8());
        keys::Design design = keylab::starterDesign();
        std::swap(design.key[0], design.key[1]);
        design.source.records = recordCount;
        design.splits = {ListedSplits{{"3", "6"}}};
        design.table = table.toString();
        keys::saveDesign(home.path("lab.yaml").toStdString(), design);
        const Window window({.file = home.path("lab.yaml").toStdString()});
        const auto *lab = child<KeyLabView>(window.get(), "keyLab");
        QVERIFY(eventually([&] { return lab->predictor().outcome() != nullptr; }));

        click(window.get(), "createFromDesign");
        auto *dialog = opened<keylab::CreateDialog>();
        choose(dialog, "targetConnection", "test");
        QVERIFY(eventually([&] { return child(dialog, "create")->isEnabled(); }));
        QVERIFY(!child<QCheckBox>(dialog, "replay")->isChecked());
        QCOMPARE(child<QSpinBox>(dialog, "replayRate")->value(), 10'000);
        click(dialog, "replay");
        click(dialog, "create");
        QVERIFY(shows(window.get(), "wrote 300 records"));
        const auto &predicted = lab->predictor().outcome()->prediction.regions;
        for (const keys::PredictedRegion &region : predicted) {
            Scan scan;
            scan.startRow = region.range.start;
            scan.stopRow = region.range.end;
            QCOMPARE(scanAll(*behind, table, scan).size(), region.writes);
        }

        click(child(window.get(), "newsBanner"), "bannerAction");
        window.clickInTree(QString::fromStdString(table.name));
        window.chooseInMenu("tableMenu", "tryInKeyLab");
        QVERIFY(eventually([&] { return window.get()->findChildren<KeyLabView *>().size() == 2; }));
        const keylab::Predictor &sampled = child<KeyLabView>(window.get(), "keyLab")->predictor();
        QVERIFY(&sampled != &lab->predictor() && eventually([&] { return sampled.outcome() != nullptr; }));
        QVERIFY(std::ranges::equal(sampled.outcome()->prediction.regions, predicted, {}, &keys::PredictedRegion::writes,
                                   &keys::PredictedRegion::writes));
        behind->disableTable(table, {});
        behind->dropTable(table, {});
    }

    void aTestThatHangsLeavesTheWindowUsableAndStops() {
        std::atomic<int> callers = 0, gone = 0;
        const Listener silent([&](const Peer &peer) {
            ++callers;
            const auto leaving = qScopeGuard([&] { ++gone; });
            peer.ignore();
        });
        const Home home;
        const Window window;
        window.chooseInMenu("fileMenu", "newConnection");
        auto *dialog = opened<ProfileDialog>();
        type(dialog, "address", textOf(silent.endpoint()));
        type(dialog, "timeout", "3600");
        for (int round = 1; const char *button : {"testConnection", "cancel"}) {
            click(dialog, "testConnection");
            QVERIFY(shows(dialog, "Resolve names"));
            QVERIFY(waitFor([&] { return callers == round; }));
            QVERIFY(!QApplication::activeModalWidget());
            click(dialog, button);
            QVERIFY(waitFor([&] { return gone == round; }));
            ++round;
        }
        QVERIFY(!QFile::exists(home.profilesPath()));
    }

    void eachFaultLeadsToItsField() {
        const TestCluster cluster;
        const ClosedPort closed;
        const Home home;
        const Window window;
        window.chooseInMenu("fileMenu", "newConnection");
        auto *dialog = opened<ProfileDialog>();
        const auto leadsTo = [&](const QString &words) {
            click(dialog, "testConnection");
            const QWidget *field = shows(dialog, words) ? dialog->focusWidget() : nullptr;
            return field && field->isVisible() ? field->objectName() : QString();
        };
        QCOMPARE(leadsTo("Name the hosts"), "address");
        type(dialog, "address", textOf(closed.endpoint()));
        type(dialog, "timeout", "soon");
        QCOMPARE(leadsTo("not 'soon'"), "timeout");
        type(dialog, "timeout", "1");
        QCOMPARE(leadsTo("“ZooKeeper” failed"), "address");

        type(dialog, "address", textOf(cluster.endpoint("zookeeper")));
        type(dialog, "timeout", "60");
        choose(dialog, "clusterPages", "Network");
        type(dialog, "hosts", textOf(cluster.endpoint("master")) + " = " + textOf(closed.endpoint()));
        choose(dialog, "clusterPages", "Kerberos");
        QCOMPARE(leadsTo("“Master” failed"), "hosts");
        screenshot(dialog, "cluster-profile-network");

        choose(dialog, "clusterPages", "Kerberos");
        click(dialog, "kerberos");
        type(dialog, "kerberos.keytab", home.path("none.keytab"));
        QCOMPARE(leadsTo("none.keytab is not a file"), "kerberos.keytab");
        screenshot(dialog, "cluster-profile-kerberos");
    }

    void aClusterThatIsDownOrGoesAwayIsExplainedAndComesBack() {
        const TestCluster cluster;
        const TableName table = createFreshTable(*cluster.connect());
        const QString name = QString::fromStdString(table.name);
        putRows(*cluster.connect(), table, numberedRows(3, 1));
        std::atomic<bool> down = true;
        std::list<Relay> relays;
        ClusterOptions options = cluster.options();
        options.timeout = 3s;
        for (const char *process : {"zookeeper", "master", "server1", "server2"}) {
            const Endpoint real = cluster.endpoint(process);
            options.route.hosts[real] =
                relays.emplace_back(real.port, [&](BytesView) { return down.load(); }).endpoint();
        }
        const Home home;
        const Window window({.profile = {.name = "far", .backEnd = options}, .listed = false, .table = table});
        QVERIFY(window.says("far could not be opened"));
        QVERIFY(window.says(textOf(cluster.endpoint("zookeeper"))));
        screenshot(window.get(), "cluster-down");

        // The timeout is short, so on a starved machine it can take several tries.
        const auto tryUntil = [&](const std::function<bool()> &condition) {
            return eventually([&] {
                for (auto *again : window.get()->findChildren<QPushButton *>("bannerAction")) {
                    if (again->isVisible())
                        click(again);
                }
                return condition();
            });
        };
        down = false;
        QVERIFY(tryUntil([&] { return window.tabs() == QStringList{name}; }));
        const QAbstractItemModel *rows = child<QTableView>(window.get(), "grid")->model();
        QVERIFY(tryUntil([&] { return rows->rowCount() == 3; }));

        down = true;
        window.press("F5");
        QVERIFY(eventually([&] { return noteOf(window, "far") == "no answer"; }));
        QVERIFY(window.says("far has stopped answering"));
        QCOMPARE(rows->rowCount(), 3);
        QVERIFY(child(window.get(), "tabs")->height() > grid::icon);
        screenshot(window.get(), "cluster-gone");

        putRows(*cluster.connect(), table, numberedRows(4, 1));
        down = false;
        QVERIFY(eventually([&] { return noteOf(window, "far") != "no answer"; }));
        QVERIFY(tryUntil([&] { return rows->rowCount() == 4 && bannerText(window.get()).isEmpty(); }));
    }

    void theProgramsTakeAClusterByFlagOrProfile() {
        const TestCluster cluster;
        const Home home;
        const QString zooKeeper = textOf(cluster.endpoint("zookeeper"));
        const QString name = QString::fromStdString(freshName("c"));
        writeFile(home.path("a.csv"), "id,city\n" + QByteArray("007,北京\n").repeated(1100));
        Ending outcome = runProgram("regionlens-cli", {"--zookeeper", zooKeeper, "import", name, home.path("a.csv")});
        QVERIFY2(outcome.status == 0, qPrintable(outcome.err));
        QVERIFY2(outcome.err.contains("at most 10000 records a second"), qPrintable(outcome.err));
        outcome = runProgram("regionlens-cli", {"shell", "--registry", textOf(cluster.endpoint("master"))},
                             "count '" + name.toUtf8() + "'");
        QVERIFY2(outcome.out.contains("1 row(s)"), qPrintable(outcome.err));

        writeFile(home.profilesPath(), "profiles:\n- name: prod\n  zookeeper: " + zooKeeper.toUtf8());
        outcome = runProgram("regionlens-cli", {"--profile", "prod", "shell"}, "truncate '" + name.toUtf8() + "'");
        QCOMPARE(outcome.status, 1);
        QVERIFY2(outcome.err.contains("prod is read-only"), qPrintable(outcome.err));

        const ClosedPort closed;
        writeFile(home.profilesPath(),
                  "profiles:\n- name: gone\n  timeout: 0.3\n  zookeeper: " + textOf(closed.endpoint()).toUtf8());
        outcome = runProgram("regionlens-cli", {"--profile", "gone", "shell"}, "list");
        QCOMPARE(outcome.status, 1);
        QVERIFY2(outcome.err.contains(textOf(closed.endpoint())), qPrintable(outcome.err));

        outcome = runProgram("regionlens", {"--demo", "--zookeeper", zooKeeper});
        QCOMPARE(outcome.status, 2);
        QVERIFY(outcome.err.contains("only into an embedded store"));
        QCOMPARE(runProgram("regionlens-cli", {"--zookeeper", "127.0.0.1:port", "shell"}).status, 2);
    }
};

RL_TEST(ClusterTest);
#include "cluster_test.moc"
