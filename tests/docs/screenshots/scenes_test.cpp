// The manual's pictures: the real window, driven by clicks and keys, on a real embedded store and a real HBase.
#include "engine/keys/demo.h"
#include "engine/keys/deploy.h"
#include "engine/keys/design_file.h"
#include "engine/language/language.h"
#include "tests/app/window.h"
#include "tests/hbase/support/test_cluster.h"
#include "views/common/attached_designs.h"
#include "views/family/family_dialog.h"
#include "views/keylab/key_lab_view.h"
#include "views/keylab/predictor.h"
#include "views/navigator/profile_dialog.h"

#include <QDir>
#include <QMenu>
#include <QPlainTextEdit>
#include <QTableView>

using namespace rl;
using namespace rl::test;

namespace {

void await(const char *what, const std::function<bool()> &condition) {
    if (QTest::qWaitFor(condition, 90'000))
        return;
    const QString picture = programPath("../failed-scene.png");
    opened<MainWindow>()->grab().save(picture);
    qFatal("Waited in vain for %s. See %s.", what, qPrintable(picture));
}

void save(QWidget *widget, const QString &name) {
    QTest::qWait(300); // For layouts and transitions.
    if (visibleText(widget).contains(QDir::tempPath() + '/'))
        qFatal("%s would show a path of this machine", qPrintable(name));
    if (!widget->grab().save(qEnvironmentVariable("REGIONLENS_SCREENSHOTS") + '/' + name + ".png"))
        qFatal("Cannot save %s", qPrintable(name));
}

/// Lets the demo run until it has written that many days of calls. Six fill its own maps.
void awaitDemo(const Window &window, std::uint64_t days) {
    await("the demo's tables", [&] { return window.item("calls_salted").isValid(); });
    await("the demo's calls", [&] {
        std::uint64_t writes = 0;
        for (const RegionLoad &load : window.connection().regionLoads(TableName::parse("calls_salted"), {}))
            writes += load.writes;
        return writes >= days * demo::callsPerDay;
    });
}

/// The table "calls", with a year of the sample design's records and that design attached.
TableName loadCalls(const Window &window) {
    keys::Design design = keys::sampleDesign("calls");
    design.source.records = 40'000;
    design.fields.at(*design.fieldIndex("phone")).generator->count = 300;
    TableName table = keys::tableNameOf(design);
    command::CreateTable create = keys::createCommand(design, table);
    create.table.families.front() = create.table.families.front().with("VERSIONS", "5");
    window.workspace()->run(create);
    window.settle();
    keys::replay(design, *keys::openRecords(design, {}, {}), window.connection(), table, {}, {});
    AttachedDesigns::of(window.workspace())->attach(table, keys::designText(design), window.get(), [] {}, {});
    window.settle();
    return table;
}

Row firstRow(const Window &window, const TableName &table, const Bytes &from) {
    Scan scan;
    scan.startRow = from;
    scan.limit = 1;
    return window.connection().scan(table, scan, {})->readAll({}).at(0);
}

} // namespace

class Scenes : public QObject {
    Q_OBJECT
private slots:
    void demo() {
        const Home home;
        const Window window;
        Theme::instance().apply(Theme::Mode::Dark);
        click(window.get(), "welcomeDemo");
        awaitDemo(window, 8);
        save(window.get(), "window");

        Theme::instance().apply(Theme::Mode::Light);
        window.clickInTree("calls_by_time");
        window.press("Ctrl+2");
        await("a finding", [&] { return child(window.get(), "findingTitle")->isVisible(); });
        awaitDemo(window, 17); // Fills the last minute.
        save(window.get(), "heatmap");

        window.press("Ctrl+0");
        await("the hottest regions",
              [&] { return child<QTableView>(window.get(), "regionGrid")->model()->rowCount(); });
        QTest::qWait(2000);
        save(window.get(), "cluster");
    }

    void chinese() {
        setLanguage(Language::Chinese);
        const auto back = qScopeGuard([] { setLanguage(Language::English); });
        const Home home;
        const Window window;
        click(window.get(), "welcomeDemo");
        awaitDemo(window, 8);
        save(window.get(), "window-zh");
    }

    void connection() {
        const Home home;
        // The dialog names the profiles' file, from the home folder on.
        qputenv("HOME", home.path("home").toUtf8());
        qputenv("XDG_CONFIG_HOME", home.path("home/.config").toUtf8());
        const Window window;
        click(window.get(), "welcomeConnect");
        auto *dialog = opened<ProfileDialog>();
        type(dialog, "profileName", "prod");
        click(dialog, "colour#dc2626");
        type(dialog, "address", QString::fromStdString(TestCluster().endpoint("zookeeper").toString()));
        type(dialog, "user", "analyst");
        click(dialog, "testConnection");
        await("the connection test", [&] { return visibleText(dialog).contains("Every step passed"); });
        save(dialog, "connection");
    }

    void browser() {
        const Home home;
        const Window window;
        const TableName table = loadCalls(window);
        const Bytes key = firstRow(window, table, "017_").key;
        for (const char *minutes : {"14", "9", "12"}) {
            QTest::qWait(1100);
            window.connection().mutate(table, Mutation(key).put("c", "minutes", minutes), {});
        }
        window.clickInTree("calls");
        window.settle();
        choose(window.get(), "queryMode", "Prefix");
        type(window.get(), "queryKey", "017_\n");
        auto *grid = child<QTableView>(window.get(), "grid");
        constexpr int column = 5; // After the key, its three parts and c:callee.
        const auto minutes = [grid](int row) { return grid->model()->index(row, column); };
        await("the row", [&] { return minutes(0).data() == "12"; });
        clickItem(grid, minutes(4));
        QTest::keyClick(grid, Qt::Key_F2);
        type(grid, "cellEditor", "45\n");
        clickItem(grid, minutes(0));
        window.settle();
        save(window.get(), "browser");
    }

    void keyLab() {
        const Home home;
        const Window window;
        click(window.get(), "welcomeSamples");
        clickAction(opened<QMenu>(), "sample-calls");
        await("the prediction", [&] {
            auto *lab = window.get()->findChild<KeyLabView *>();
            return lab && lab->predictor().outcome() && !lab->predictor().isBusy() && lab->workers().isIdle();
        });
        save(window.get(), "key-lab");
    }

    void tuning() {
        const Home home;
        const Window window;
        window.connection().flush(loadCalls(window), {}, {});
        window.clickInTree("calls");
        window.press("Ctrl+4");
        window.settle();
        click(window.get(), "tuneFamily");
        auto *dialog = opened<FamilyDialog>();
        window.settle();
        choose(dialog, "preset", "Time series");
        choose(dialog, "tuningPages", "Measure");
        click(dialog, "measure");
        await("the measurement", [&] { return visibleText(dialog).contains("smaller"); });
        window.settle();
        save(dialog, "tuning");
    }

    void sql() {
        const Home home;
        const Window window;
        const Bytes key = firstRow(window, loadCalls(window), {}).key;
        const QString phone = QString::fromStdString(key).section('_', -1);
        window.press("Ctrl+E");
        child<QPlainTextEdit>(window.get(), "sqlEditor")
            ->setPlainText(QString("SELECT MONTH(time) AS month, COUNT(*) AS calls, SUM(minutes) AS minutes\n"
                                   "FROM calls\nWHERE phone = '%1' AND YEAR(time) = 2021\nGROUP BY 1;")
                               .arg(phone));
        window.press("Ctrl+Shift+Return");
        await("the result", [&] { return child<QTableView>(window.get(), "sqlResult")->model()->rowCount() == 12; });
        window.settle();
        save(window.get(), "sql");
    }
};

RL_TEST(Scenes);
#include "scenes_test.moc"
