#include "engine/formats/row_dump.h"
#include "engine/profiles/settings_path.h"
#include "engine/settings/table_settings.h"
#include "tests/views/support/gui.h"
#include "views/transfer/import_dialog.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QDropEvent>
#include <QFileDialog>
#include <QMimeData>
#include <QProcess>
#include <QTabBar>
#include <QTableView>

using namespace rl;
using namespace rl::test;

namespace {

const QByteArray staff = "员工表 2021\n"
                         "id;name;city;phone;joined\n"
                         "007;张伟;成都;13100000131;1614945660000\n"
                         "008;Ann O'Neil;\"Shenzhen; Nanshan\";15000000877;1614945720000\n"
                         ";nobody;Beijing;13900000457;1614945780000\n"
                         "009;<b>李娜</b>;北京;13900000199;1614945840000\n"
                         "007;张伟;上海;13100000131;1614945900000\n";

/// "key f:a=1 f:b=2", a row each.
QStringList cells(Connection &connection, const std::string &table) {
    QStringList rows;
    for (const Row &row : connection.scan(TableName::parse(table), {}, {})->readAll({})) {
        std::string text = row.key;
        for (const Cell &cell : row.cells)
            text += ' ' + cell.family + ':' + cell.qualifier + '=' + cell.value;
        rows += QString::fromStdString(text);
    }
    return rows;
}

QString figure(QWidget &dialog, const char *name) {
    return child<QLabel>(&dialog, name)->text();
}

QString previewText(QWidget &dialog, int row, int column) {
    return child<QTableView>(&dialog, "preview")->model()->index(row, column).data().toString();
}

bool isReady(QWidget &dialog) {
    return waitFor([&] { return child(&dialog, "import")->isEnabled(); });
}

bool hasFinished(QWidget &dialog) {
    return waitFor([&] { return child(&dialog, "close")->isVisible(); });
}

bool says(QWidget &dialog, const QString &words) {
    return waitFor([&] { return bannerText(&dialog).contains(words); });
}

void toggle(QWidget &dialog, const char *name) {
    QTest::keyClick(child<QCheckBox>(&dialog, name), Qt::Key_Space);
}

void openTab(QWidget &dialog, int tab) {
    auto *tabs = child<QTabBar>(&dialog, "importTabs");
    QTest::mouseClick(tabs, Qt::LeftButton, {}, tabs->tabRect(tab).center());
}

bool shows(QWidget &dialog, const QString &words) {
    return waitFor([&] { return visibleText(&dialog).contains(words); });
}

/// The table that the logged line makes in another store.
QStringList replayed(TestWorkspace &store, const std::string &table) {
    const QString logged = store->activity().section("# regionlens-cli --data ", 1).section(' ', 1);
    QProcess::execute("sh", {"-c", "\"$0\" --data \"$1\" >/dev/null 2>&1 " + logged, programPath("regionlens-cli"),
                             store.path("other")});
    return cells(*openConnection(resolveProfile({.data = store.path("other").toStdString()})), table);
}

} // namespace

class ImportDialogTest : public QObject {
    Q_OBJECT

private slots:
    void aChosenFileBecomesANewTable() {
        TestWorkspace store;
        writeFile(store.path("staff list.csv"), staff);
        ImportDialog dialog(store.workspace(), {});
        std::vector<TableName> announced;
        connect(&dialog, &ImportDialog::imported, [&](const TableName &table) { announced.push_back(table); });
        show(&dialog);
        QVERIFY(!child(&dialog, "import")->isEnabled());
        QCOMPARE(dialog.focusWidget(), child(&dialog, "file"));
        screenshot(&dialog, "import-empty");

        click(&dialog, "chooseFile");
        auto *chooser = opened<QFileDialog>();
        child<QLineEdit>(chooser, "fileNameEdit")->setText(store.path("staff list.csv"));
        click(chooser->findChild<QDialogButtonBox *>()->button(QDialogButtonBox::Open));
        QVERIFY(isReady(dialog));
        QCOMPARE(child<QComboBox>(&dialog, "table")->currentText(), "staff_list");
        QCOMPARE(previewText(dialog, 1, 3), "Shenzhen; Nanshan");
        QVERIFY(visibleText(&dialog).contains("1 of these will be rejected. Line 5: The row key is empty."));
        screenshot(&dialog, "import-preview");

        click(&dialog, "import");
        QVERIFY(hasFinished(dialog));
        screenshot(&dialog, "import-report");
        QCOMPARE(figure(dialog, "records"), "5");
        QCOMPARE(figure(dialog, "rows"), "3");
        QCOMPARE(figure(dialog, "repeated"), "1");
        QCOMPARE(child<QTableView>(&dialog, "problems")->model()->index(0, 0).data().toString(), "5");
        QCOMPARE(cells(store.connection(), "staff_list")[0],
                 "007 cf:city=上海 cf:joined=1614945900000 cf:name=张伟 cf:phone=13100000131");
        QCOMPARE(announced, std::vector{TableName::parse("staff_list")});
        QVERIFY(store->findTable(announced[0]));
        QVERIFY(store->activity().startsWith("create 'staff_list'"));
        click(&dialog, "close");
        QVERIFY(!dialog.isVisible());
    }

    void choicesApplyAndTheLoggedLineRepeatsThem() {
        TestWorkspace store;
        const TableName table = store.createTable("people", {FamilyDescriptor("f"), FamilyDescriptor("g")});
        writeFile(store.path("Ann's file.csv"), staff);
        ImportDialog dialog(store.workspace(), table);
        dialog.setFile(store.path("Ann's file.csv"));
        show(&dialog);
        QVERIFY(isReady(dialog));
        choose(&dialog, "family", "g");
        choose(&dialog, "keyColumn", "phone");
        choose(&dialog, "timestampColumn", "joined");
        auto *columns = child<QTableView>(&dialog, "columns");
        clickItem(columns, columns->model()->index(0, 0));
        QTest::keyClick(columns, Qt::Key_Space);
        doubleClickItem(columns, columns->model()->index(2, 1));
        auto *editor = columns->findChild<QLineEdit *>();
        type(editor, "f:home, town");
        QTest::keyClick(editor, Qt::Key_Return);
        QTRY_COMPARE(columns->model()->index(2, 1).data().toString(), "f:home, town");
        screenshot(&dialog, "import-choices");
        click(&dialog, "import");
        QVERIFY(hasFinished(dialog));
        const QStringList imported = cells(store.connection(), "people");
        QCOMPARE(imported.size(), 4);
        QCOMPARE(imported[0], "13100000131 f:home, town=上海 g:name=张伟");
        QCOMPARE(store.connection().get(table, Get("13100000131"), {}).cells[0].timestamp, 1614945900000);

        QCOMPARE(replayed(store, "people"), imported);
    }

    void jsonGetsTypesAndTimes() {
        TestWorkspace store;
        writeFile(store.path("orders.jsonl"),
                  "{\"id\":\"a1\",\"placed\":\"03/05/2021 08:00\",\"city\":\"成都\",\"count\":65,\"tags\":[\"new\"]}\n"
                  "{\"id\":\"a2\",\"placed\":\"04/05/2021 08:00\",\"city\":null,\"count\":2,\"price\":19.90}\n");
        QCOMPARE(QProcess::execute("gzip", {store.path("orders.jsonl")}), 0);
        ImportDialog dialog(store.workspace(), {});
        dialog.setFile(store.path("orders.jsonl.gz"));
        show(&dialog);
        QVERIFY(isReady(dialog));
        QVERIFY(!child(&dialog, "header")->isEnabled());
        auto *columns = child<QTableView>(&dialog, "columns");
        clickItem(columns, columns->model()->index(3, 2));
        auto *list = child<QComboBox>(&dialog, "columnType")->view();
        QVERIFY(waitFor([&] { return list->isVisible(); }));
        QTest::keyClicks(list, "int16");
        QTest::keyClick(list, Qt::Key_Return);
        QVERIFY(waitFor([&] { return columns->model()->index(3, 2).data() == "int16"; }));
        screenshot(&dialog, "import-json");
        click(&dialog, "knownTypes");

        choose(&dialog, "timestampColumn", "placed");
        QVERIFY(says(dialog, "is ambiguous"));
        openTab(dialog, 1);
        choose(&dialog, "dateOrder", "Day first");
        choose(&dialog, "timeZone", "+08:00");
        QVERIFY(isReady(dialog));
        screenshot(&dialog, "import-times");
        click(&dialog, "import");
        QVERIFY(hasFinished(dialog));
        const TableName table{.name = "orders"};
        QCOMPARE(*store.connection().get(table, Get("a1"), {}).find("cf", "count"),
                 (Cell{"cf", "count", 1620000000000, CellType::Put, {0, 65}}));
        QVERIFY(readColumnTypes(tableSettingsPath(store->profile()), table) ==
                (ColumnTypes{{{"cf", "count"}, "int16"}, {{"cf", "price"}, "BigDecimal"}, {{"cf", "tags"}, "JSON"}}));
        QCOMPARE(replayed(store, "orders"), cells(store.connection(), "orders"));

        ImportDialog again(store.workspace(), table);
        again.setFile(store.path("orders.jsonl.gz"));
        show(&again);
        QVERIFY(isReady(again));
        QCOMPARE(child<QTableView>(&again, "columns")->model()->index(3, 2).data(), "int16");
    }

    void aHotspotIsToldFirstAndABulkLoadMakesTheSplitTable() {
        TestWorkspace store;
        QByteArray content = "time,reading\n";
        for (int record = 0; record < 3000; ++record)
            content += QByteArray::number(1616670000 + record) + ",20.5\n";
        writeFile(store.path("readings.csv"), content);
        ImportDialog dialog(store.workspace(), {});
        dialog.setFile(store.path("readings.csv"));
        show(&dialog);
        QVERIFY(says(dialog, "would make a hotspot"));
        openTab(dialog, 2);
        type(&dialog, "importRegions", "5");
        choose(&dialog, "importMethod", "Bulk load");
        QVERIFY(shows(dialog, "gets 5 regions"));
        QVERIFY(!child(&dialog, "importRate")->isVisible());
        screenshot(&dialog, "import-bulk");
        click(&dialog, "import");
        QVERIFY(hasFinished(dialog));
        screenshot(&dialog, "import-bulk-report");
        QVERIFY(shows(dialog, "HFiles: 5."));
        QCOMPARE(figure(dialog, "rows"), "3,000");
        QCOMPARE(store.connection().regions({.name = "readings"}, {}).size(), 5U);
        QVERIFY(store->activity().contains("--regions 5 --bulk"));
        QCOMPARE(replayed(store, "readings"), cells(store.connection(), "readings"));
    }

    void anExportNeedsNoChoices() {
        TestWorkspace store;
        const Row row{"k\xFF", {{"f", "a", 2, CellType::Put, "new"}, {"f", "a", 1, CellType::Put, "old"}}};
        std::string text;
        appendDumpHeader(text,
                         {TableDescriptor({.name = "old"}, {FamilyDescriptor("f").with("VERSIONS", "2")}), {"m"}});
        appendDumpRow(text, row);
        writeFile(store.path("copy.jsonl"), QByteArray::fromStdString(text));
        ImportDialog dialog(store.workspace(), {});
        dialog.setFile(store.path("copy.jsonl"));
        show(&dialog);
        QVERIFY(shows(dialog, "exported table's 2 regions"));
        QCOMPARE(previewText(dialog, 0, 1), "k\\xFF");
        screenshot(&dialog, "import-export");
        click(&dialog, "import");
        QVERIFY(hasFinished(dialog));
        Get get(row.key);
        get.maxVersions = 2;
        QVERIFY(store.connection().get({.name = "copy"}, get, {}) == row);
    }

    void theWayToReadTheFileIsTheUsersChoice() {
        TestWorkspace store;
        writeFile(store.path("a.txt"), "1^\xB3\xC9\xB6\xBC\n2^x\n");
        ImportDialog dialog(store.workspace(), {});
        show(&dialog);
        QMimeData dragged;
        dragged.setUrls({QUrl::fromLocalFile(store.path("a.txt"))});
        QDragEnterEvent enter({}, Qt::CopyAction, &dragged, Qt::LeftButton, {});
        QDropEvent drop({}, Qt::CopyAction, &dragged, Qt::LeftButton, {});
        QApplication::sendEvent(&dialog, &enter);
        QApplication::sendEvent(&dialog, &drop);
        QVERIFY(says(dialog, "line 1: This is not UTF-8 text"));
        screenshot(&dialog, "import-error");
        choose(&dialog, "encoding", "GB18030");
        QVERIFY(says(dialog, "Only one column"));
        type(child<QComboBox>(&dialog, "separator")->lineEdit(), "^");
        QVERIFY(isReady(dialog));
        QVERIFY(visibleText(&dialog).contains("looks like data"));
        toggle(dialog, "header");
        type(child<QComboBox>(&dialog, "table")->lineEdit(), "no good");
        QVERIFY(says(dialog, "cannot be a table's name"));
        QVERIFY(!child(&dialog, "import")->isEnabled());
        type(child<QComboBox>(&dialog, "table")->lineEdit(), "good");
        type(child<QComboBox>(&dialog, "family")->lineEdit(), "info");
        click(&dialog, "import");
        QVERIFY(hasFinished(dialog));
        QCOMPARE(cells(store.connection(), "good"), (QStringList{"1 info:c2=成都", "2 info:c2=x"}));
    }

    void anExistingTableIsNeverProposed() {
        TestWorkspace store;
        store.createTable("staff");
        writeFile(store.path("staff.csv"), staff);
        ImportDialog dialog(store.workspace(), {});
        dialog.setFile(store.path("staff.csv"));
        show(&dialog);
        QVERIFY(isReady(dialog));
        QCOMPARE(child<QComboBox>(&dialog, "table")->currentText(), "staff_2");
    }

    void aReadOnlyConnectionOnlyPreviews() {
        TestWorkspace store(true);
        writeFile(store.path("a.csv"), staff);
        ImportDialog dialog(store.workspace(), {});
        dialog.setFile(store.path("a.csv"));
        show(&dialog);
        QVERIFY(waitFor([&] { return previewText(dialog, 0, 1) == "007"; }));
        QVERIFY(says(dialog, "read-only"));
        QVERIFY(!child(&dialog, "import")->isEnabled());
    }

    void stopReportsWhatWasWrittenAndTheRestCanFollow() {
        TestWorkspace store;
        const TableName table = store.createTable("t");
        const auto writeRecords = [&](int count) {
            QByteArray content = "id,v\n";
            for (int record = 0; record < count; ++record)
                content += QByteArray::number(record) + ",v\n";
            writeFile(store.path("a.csv"), content);
        };
        writeRecords(3000000);
        ImportDialog dialog(store.workspace(), table);
        dialog.setFile(store.path("a.csv"));
        show(&dialog);
        click(&dialog, "import");
        QVERIFY(waitFor([&] { return figure(dialog, "written") != "0"; }));
        screenshot(&dialog, "import-running");
        QTest::keyClick(&dialog, Qt::Key_Escape);
        QVERIFY(!dialog.isVisible() && !store->workers().jobs().at(0)->isStopping());
        store->workers().jobs().at(0)->stop(); // As the status line does.
        QVERIFY(hasFinished(dialog));
        const int before = figure(dialog, "written").remove(',').toInt();

        click(&dialog, "resume");
        QVERIFY(waitFor([&] { return figure(dialog, "written") != "0"; }));
        click(&dialog, "stop");
        QVERIFY(hasFinished(dialog));
        screenshot(&dialog, "import-stopped");
        const int written = before + figure(dialog, "written").remove(',').toInt();
        QCOMPARE(cells(store.connection(), "t").size(), written);
        QVERIFY(visibleText(&dialog).contains(QString("lines %1 to %2 were written").arg(before + 2).arg(written + 1)));
        QVERIFY(store->activity().contains("# It ended early."));

        writeRecords(written + 5);
        click(&dialog, "resume");
        QVERIFY(hasFinished(dialog));
        QCOMPARE(figure(dialog, "written"), "5");
    }
};

RL_TEST(ImportDialogTest);
#include "import_dialog_test.moc"
