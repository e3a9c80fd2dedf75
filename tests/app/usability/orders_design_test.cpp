// From a CSV file of orders to a loaded table of real HBase and its live heatmap, by keyboard alone.
#include "tests/app/key_lab_driver.h"
#include "tests/hbase/support/test_cluster.h"
#include "tests/views/support/keyboard.h"
#include "views/common/format.h"
#include "views/keylab/deploy_dialogs.h"

#include <QFileDialog>

using namespace rl;
using namespace rl::test;
using namespace rl::test::keyboard;

namespace {

constexpr int orderCount = 4000;

QByteArray ordersFile() {
    QByteArray text = "order_id,created_at,city\n";
    for (int order = 0; order < orderCount; ++order) {
        text += QByteArray::number(48'000'000 + order) + ',' + QByteArray::number(1'772'323'200 + order * 30) +
                (order % 3 == 0 ? ",北京\n" : ",Chengdu\n");
    }
    return text;
}

/// A starved cluster can take longer than waitFor() allows.
[[nodiscard]] bool eventually(const std::function<bool()> &condition) {
    return QTest::qWaitFor(condition, 120'000);
}

} // namespace

class OrdersDesignTest : public QObject {
    Q_OBJECT

    TestCluster m_cluster;
    std::shared_ptr<Connection> m_behind = m_cluster.connect();
    TableName m_table = TableName::parse(freshName("orders"));

private slots:
    void cleanup() { run(command::DropTable{m_table, true}, *m_behind, {}); }

    void theLiveHeatmapMatchesThePrediction() {
        const Home home;
        writeFile(home.path("orders.csv"), ordersFile());
        writeFile(home.profilesPath(), "profiles:\n- name: prod\n  timeout: 120\n  zookeeper: " +
                                           QByteArray::fromStdString(m_cluster.endpoint("zookeeper").toString()));
        const Window window;
        push("welcomeDesign");
        const Lab lab(window);
        push("useCsv");
        show(opened<QFileDialog>());
        write(home.path("orders.csv") + '\n');
        QVERIFY(window.says("Next, add"));
        QCOMPARE(window.tabs(), QStringList{"orders •"});
        QCOMPARE(lab.prediction().diagnosis.severity(), Severity::Critical);
        screenshot(window.get(), "orders-data");

        tabTo("labPages");
        press("Right");
        push("addQuery");
        tabTo("labPages");
        press("Left, Left");
        push("suggestDesigns");
        QVERIFY(eventually([&] { return bannerText(lab.view).contains("Ranked by"); }));
        push("useRival1");
        QCOMPARE(lab.prediction().diagnosis.severity(), Severity::Info);
        QCOMPARE(lab.label("queryAccess0"), "get");

        push("createFromDesign");
        auto *dialog = opened<keylab::CreateDialog>();
        QCOMPARE(child<QLineEdit>(dialog, "targetTable")->text(), "orders");
        write(toQString(m_table));
        tabTo("targetConnection");
        press("Down");
        QVERIFY(eventually([&] { return bannerText(dialog).contains("prod is read-only"); }));
        screenshot(dialog, "orders-locked");
        push("bannerAction");
        press("Esc");
        push("bannerAction");
        tabTo("confirm");
        press("Return");
        push("replay");
        tabTo("replayRate");
        write("300\n");
        QVERIFY(eventually([&] { return bannerText(lab.view).contains("4,000 records"); }));
        screenshot(window.get(), "orders-writing");

        push("bannerAction");
        QCOMPARE(window.tabs().last(), toQString(m_table));
        QVERIFY(eventually([&] { return window.workspace("prod")->activity().contains("wrote 4000 records"); }));
        const QWidget *findings = child(window.get(), "findings");
        QVERIFY(findings->isVisible());
        // Slow calls of other tests may stand on the cluster as findings about its servers.
        const auto blamesNoKey = [&] {
            const QString text = visibleText(child(window.get(), "findings"));
            const qsizetype sick = text.count("The server is sick");
            return text.contains("No hotspot") || (sick > 0 && sick == text.count(u'●') - text.count("● Note"));
        };
        QVERIFY2(eventually(blamesNoKey), qPrintable(visibleText(child(window.get(), "findings"))));
        screenshot(window.get(), "orders-live");
        QVERIFY(std::ranges::equal(m_behind->regionLoads(m_table, {}), lab.prediction().regions, {},
                                   &RegionLoad::writes, &keys::PredictedRegion::writes));
    }
};

RL_TEST(OrdersDesignTest);
#include "orders_design_test.moc"
