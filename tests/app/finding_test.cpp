#include "app/window_settings.h"
#include "tests/app/window.h"
#include "tests/hbase/support/listener.h"

#include <QListWidget>
#include <QTableView>
#include <QTreeView>

using namespace rl;
using namespace rl::test;

namespace {

/// Opens the palette, types, and gives the titles that it lists.
QStringList search(const Window &window, const QString &words) {
    if (!window.get()->findChild<QWidget *>("palette") || !child(window.get(), "palette")->isVisible())
        window.press("Ctrl+K");
    type(window.get(), "paletteQuery", words);
    const auto *list = child<QListWidget>(window.get(), "paletteList");
    QStringList titles;
    for (int row = 0; row < list->count(); ++row)
        titles << list->item(row)->text();
    return titles;
}

void go(const Window &window, const QString &words) {
    search(window, words);
    QTest::keyClick(QApplication::focusWidget(), Qt::Key_Return);
}

} // namespace

/// Getting back to one's work: the palette, a long navigator, and tabs after a restart.
class FindingTest : public QObject {
    Q_OBJECT
private slots:
    void thePaletteFindsTablesAndActions() {
        const Home home;
        const Window window;
        for (const char *name : {"call_records", "calls", "recalls", "订单"})
            window.createTable(name);
        QCOMPARE(search(window, "CALLS").mid(0, 3), (QStringList{"calls", "recalls", "call_records"}));
        QCOMPARE(search(window, "zzz"), QStringList());
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Return);
        go(window, "订");
        go(window, "calls local");
        QCOMPARE(window.tabs(), (QStringList{"订单", "calls"}));
        window.settle();

        QCOMPARE(search(window, "").mid(0, 2), (QStringList{"订单", "calls"}));
        QVERIFY(search(window, "add row").contains("Add row…"));
        search(window, "c");
        screenshot(window.get(), "palette");
        go(window, "flush");
        QVERIFY(waitFor([&] { return window.workspace()->activity().endsWith("flush 'calls'\n"); }));
        go(window, "dark");
        QVERIFY(Theme::colors().dark);
        go(window, "light");

        // What does not apply is listed, and does nothing.
        go(window, "drop namespace");
        QVERIFY(child(window.get(), "palette")->isVisible() && !QApplication::activeModalWidget());
        go(window, "console");
        QWidget *prompt = child(window.get(), "consoleInput");
        QTest::keyClick(prompt, Qt::Key_K, Qt::ControlModifier);
        QVERIFY(child(window.get(), "paletteQuery")->hasFocus());
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Escape);
        QVERIFY(prompt->hasFocus());
    }

    void aLongListIsNarrowed() {
        const Home home;
        const Window window;
        for (int index = 0; index < 5000; ++index)
            window.connection().createTable(
                TableDescriptor(TableName::parse("table_" + std::to_string(index)), {FamilyDescriptor("f")}), {}, {});
        window.press("F5");
        window.settle();
        QCOMPARE(search(window, "table_").size(), 100);
        QVERIFY(child<QLabel>(window.get(), "paletteSummary")->text().contains("100 of 5"));
        go(window, "4999");
        const QModelIndex current = window.tree()->currentIndex();
        QCOMPARE(current.data(), "table_4999");
        QCOMPARE(window.tree()->model()->rowCount(current.parent()), 5000);
        QVERIFY(window.tree()->viewport()->rect().contains(window.tree()->visualRect(current).center()));
        window.press("Ctrl+P");
        type(QApplication::focusWidget(), "e_111\n");
        QCOMPARE(window.tree()->model()->rowCount(window.item("default")), 11);
        QCOMPARE(window.tabs(), (QStringList{"table_4999", "table_111"}));
        window.workspace()->run(command::DropTable{TableName::parse("table_1115"), true});
        QVERIFY(waitFor([&] { return window.tree()->model()->rowCount(window.item("default")) == 10; }));
    }

    void anOpenedTableHasTheKeyboard() {
        const Home home;
        const Window window;
        window.createTable("a");
        window.createTable("b");
        const auto gridHasFocus = [&] {
            window.settle();
            return child(window.get(), "grid")->hasFocus();
        };
        window.clickInTree("a");
        QVERIFY(gridHasFocus());
        go(window, "b");
        QVERIFY(window.tabs().size() == 2 && gridHasFocus());
        window.press("Ctrl+3");
        window.press("Ctrl+1");
        QVERIFY(gridHasFocus());
        window.press("Ctrl+P");
        type(QApplication::focusWidget(), "a\n");
        QVERIFY(gridHasFocus());
    }

    void tabsComeBack() {
        const Home home;
        {
            const Window window;
            for (const char *name : {"a", "gone", "订单"}) {
                window.createTable(name);
                window.clickInTree(name);
            }
            window.press("Ctrl+4");
            window.press("Ctrl+T");
            window.clickInTree("订单");
            // They are saved without waiting for the end.
            QVERIFY(waitFor([] { return WindowSettings::load().tabs.size() == 4; }));
            run(command::DropTable{TableName::parse("gone"), true}, window.connection(), {});
        }
        // A run on another store neither shows them nor forgets them.
        {
            const Window other(
                {.profile = resolveProfile({.data = home.path("other").toStdString()}), .listed = false});
            QVERIFY(waitFor([&] { return other.item("Local").isValid(); }));
            QCOMPARE(other.tabs(), QStringList());
        }
        const Window window;
        QVERIFY(waitFor([&] { return window.tabs() == QStringList{"a", "订单", "Console: Local"}; }));
        QVERIFY(waitFor([&] { return visibleText(window.get()).contains("1 family"); }));
        QVERIFY(waitFor([&] { return window.tree()->currentIndex().data() == "订单"; }));
        QVERIFY(!window.get()->findChild<QTableView *>("grid"));
        choose(window.get(), "tabs", "a");
        QVERIFY(
            waitFor([&] { return child<QTableView>(window.get(), "grid")->model()->index(0, 1).data() == "value"; }));
    }

    void aSilentClusterHoldsNothingUp() {
        const Home home;
        const Listener silent([](const Peer &peer) { peer.ignore(); });
        const QByteArray address = silent.endpoint().toString().c_str();
        writeFile(home.profilesPath(), "profiles:\n- {name: prod, timeout: 3600, zookeeper: '" + address +
                                           "'}\n- {name: idle, zookeeper: '" + address + "'}\n");
        const QString location = QString::fromStdString(locationOf(resolveProfile({.profile = "prod"})));
        WindowSettings{.tabs = {{"prod", location, TableName::parse("orders"), TableTab::Heatmap, true},
                                {"idle", location, std::nullopt},
                                {"prod", "elsewhere", TableName::parse("moved")}}}
            .save();
        const Window window;
        QVERIFY(waitFor([&] { return window.tabs() == QStringList{"orders", "Console: idle"}; }));
        QVERIFY(visibleText(window.get()).contains("Opening prod…"));
        QVERIFY(window.workspace("idle")->state() == Workspace::State::Closed);
        screenshot(window.get(), "restoring");
        window.press("F5");
        window.workspace()->run(
            command::CreateTable{TableDescriptor(TableName::parse("t"), {FamilyDescriptor("f")}), {}});
        window.clickInTree("t");
        QVERIFY(waitFor([&] { return visibleText(window.get()).contains("t has no rows"); }));
        QVERIFY(window.workspace("prod")->state() == Workspace::State::Opening);
    }
};

RL_TEST(FindingTest);
#include "finding_test.moc"
