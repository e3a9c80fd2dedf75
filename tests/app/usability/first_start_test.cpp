// From the first start to the cause of the demo's hotspot, by keyboard alone.
#include "tests/app/cluster_tab_driver.h"
#include "tests/views/support/keyboard.h"
#include "views/common/heatmap_widget.h"

#include <QApplication>

using namespace rl;
using namespace rl::test;
using namespace rl::test::keyboard;

class FirstStartTest : public QObject {
    Q_OBJECT
private slots:
    void theDemoLeadsToItsDiagnosis() {
        const Home home;
        const Window window;
        push("welcomeDemo");
        QVERIFY(tells(child(window.get(), "byTime"), "Hot: the busiest region takes"));
        QVERIFY(tells(child(window.get(), "salted"), "Even: the busiest region takes"));
        const auto *map = qobject_cast<HeatmapWidget *>(tabTo("heatmap"));
        VERIFY_HOLDS(map->accessibleDescription(), "writes/s");

        push("openByTime");
        QCOMPARE(window.tabs(), (QStringList{"Demo", "calls_by_time"}));
        QVERIFY(tells(child(window.get(), "findings"), "Critical"));
        push("showOnMap");
        QCOMPARE(QApplication::focusWidget()->objectName(), "heatmap");
        VERIFY_HOLDS(QApplication::focusWidget()->accessibleDescription(), "% of");
        push("browseRows");
        const auto *rows = qobject_cast<QTableView *>(tabTo("grid"));
        QVERIFY(waitFor([&] { return rows->model()->rowCount() > 0; }));

        press("Ctrl+W");
        push("toggleDemo");
        QVERIFY(waitFor([&] { return window.workspace()->workers().jobs().isEmpty(); }));
        QCOMPARE(bannerText(window.get()), "");
    }
};

RL_TEST(FirstStartTest);
#include "first_start_test.moc"
