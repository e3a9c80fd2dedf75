// From an empty home to a cured region of real HBase, by keyboard alone.
#include "engine/keys/workload.h"
#include "engine/load/load_recorder.h"
#include "tests/app/cluster_tab_driver.h"
#include "tests/hbase/support/test_cluster.h"
#include "tests/views/support/keyboard.h"
#include "views/common/format.h"

#include <QApplication>
#include <QRegularExpression>
#include <QScopeGuard>

using namespace rl;
using namespace rl::test;
using namespace rl::test::keyboard;

class HotClusterTest : public QObject {
    Q_OBJECT

    TestCluster m_cluster;
    std::shared_ptr<Connection> m_behind = m_cluster.connect();
    TableName m_table;

    QString quorum() const { return QString::fromStdString(m_cluster.endpoint("zookeeper").toString()); }

private slots:
    void init() { m_table = TableName::parse(freshName("hotspot")); }
    void cleanup() { run(command::DropTable{m_table, true}, *m_behind, {}); }

    void aHotRegionIsFoundAndCured() {
        // The load is even over six ranges, and five of them are one region.
        run(scratchTable(TableDescriptor(m_table, {FamilyDescriptor("f")}), {"a"}), *m_behind, {});
        const Workload lopsided{.table = m_table, .rate = 1000, .borders = {{"2", "4", "6", "8", "a"}}};
        const std::jthread load(
            [&](const std::stop_token &stop) { errorOf([&] { runWorkload(*m_behind, lopsided, {.stop = stop}); }); });
        const Home home;
        const Window window;

        push("welcomeConnect");
        show(opened<Dialog>());
        write(quorum());
        tabTo("profileName");
        write("prod");
        tabTo("timeout");
        write("120\n");
        QVERIFY(soon([&] { return window.tabs() == QStringList{"Cluster: prod"}; }));
        QVERIFY(tells(window.get(), " · " + toQString(m_table)));
        const auto *regions = child<QTableView>(window.get(), "regionGrid");
        QVERIFY(regions->columnWidth(0) > QFontMetrics(Theme::font(12)).horizontalAdvance("hotspot_orders"));
        while (!visibleText(tabTo("openFinding")->parentWidget()).contains(toQString(m_table)))
            press("Tab");
        press("Space");
        QCOMPARE(window.tabs().last(), toQString(m_table));

        QVERIFY(tells(window.get(), "One region is hot with writes"));
        // The time before the cure must hold a whole column of the map.
        QTest::qWait(2 * static_cast<int>(window.workspace("prod")->recorder()->interval().count()));
        push("runCure");
        QVERIFY(!child(opened<ConfirmDialog>(), "confirm")->isEnabled());
        // A declined unlock is offered again.
        push("bannerAction");
        press("Esc");
        push("bannerAction");
        push("confirm");
        QVERIFY(!window.workspace("prod")->isReadOnly());
        push("confirm");

        const QRegularExpression compared(R"(Busiest region: (\d+)% before, (\d+)% after)");
        QVERIFY2(soon([&] {
                     const QRegularExpressionMatch shares = compared.match(bannerText(window.get()));
                     return shares.captured(1).toInt() > 75 && shares.captured(2).toInt() < 60;
                 }),
                 qPrintable(bannerText(window.get())));
        QVERIFY(m_behind->regions(m_table, {}).size() > 2);
    }

    // This cluster has no Phoenix, so the family's name alone does its servers no harm.
    void theFlagThatLiftsPhoenixsGuardShows() {
        m_behind->createTable(TableDescriptor(m_table, {FamilyDescriptor("0"), FamilyDescriptor("L#0")}), {}, {});
        const Home home;
        writeFile(home.profilesPath(),
                  "profiles:\n- {name: prod, read_only: false, timeout: 120, zookeeper: '" + quorum().toUtf8() + "'}");
        for (const bool lifted : {false, true}) {
            const Window window(
                {.profile = resolveProfile({.profile = "prod", .overridePhoenix = lifted}), .table = m_table});
            QVERIFY(waitFor([&] { return window.tabs().size() == 1 && window.item("Local").isValid(); }));
            QCOMPARE(visibleText(window.get()).contains("Phoenix guard off"), lifted);
            press("Ctrl+K");
            write("split\nm\n");
            if (lifted)
                QVERIFY(soon([&] { return m_behind->regions(m_table, {}).size() == 2; }));
            else
                QVERIFY(tells(opened<Dialog>(), "start the program with --override-phoenix"));
        }
    }
};

RL_TEST(HotClusterTest);
#include "hot_cluster_test.moc"
