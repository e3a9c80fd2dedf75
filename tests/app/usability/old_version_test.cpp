// From a binary key to a restored version of its cell, by keyboard alone.
#include "engine/model/value_codec.h"
#include "tests/app/window.h"
#include "tests/views/support/keyboard.h"

#include <QApplication>
#include <QListWidget>
#include <QTableView>

using namespace rl;
using namespace rl::test;
using namespace rl::test::keyboard;

class OldVersionTest : public QObject {
    Q_OBJECT
private slots:
    void aVersionIsFoundComparedAndRestored() {
        const Home home;
        const Window window;
        const TableName table = TableName::parse("accounts");
        window.workspace()->run(
            command::CreateTable{TableDescriptor(table, {FamilyDescriptor("a").with("VERSIONS", "5")}), {}});
        window.settle();
        std::vector<Mutation> writes;
        for (std::int64_t account = 0; account < 1000; ++account)
            writes.emplace_back(encodeInt64(account)).put("a", "balance", encodeInt64(1000 + account), 1000);
        const Bytes key = encodeInt64(0x2FF);
        for (Timestamp at = 1000; const std::int64_t balance : {1200, 950, 0})
            writes.emplace_back(key).put("a", "balance", encodeInt64(balance), at += 1000);
        window.connection().batch(table, writes, {});

        press("Ctrl+K");
        write("accounts\n");
        auto *grid = child<QTableView>(window.get(), "grid");
        QVERIFY(waitFor([&] { return grid->model()->rowCount() > 0; }));
        press("Ctrl+F");
        write("\\x00\\x00\\x00\\x00\\x00\\x00\\x02\\xff\n");
        const auto *versions = child<QListWidget>(window.get(), "timeline");
        QVERIFY(waitFor([&] { return versions->count() == 4 && grid->hasFocus(); }));

        press("Ctrl+H, Down, Down");
        QCOMPARE(versions->currentItem()->text(), "1200");
        screenshot(window.get(), "versions-by-keyboard");
        press("Tab, Return");
        QVERIFY(visibleText(opened<Dialog>()).contains("Two versions of a:balance"));
        press("Esc");
        push("restore");
        press("Esc");
        QCOMPARE(QApplication::focusWidget(), grid);
        press("Ctrl+S");
        QVERIFY(waitFor([&] { return versions->count() == 5; }));
        QCOMPARE(window.connection().get(table, Get(key), {}).find("a", "balance")->value, encodeInt64(1200));
    }
};

RL_TEST(OldVersionTest);
#include "old_version_test.moc"
