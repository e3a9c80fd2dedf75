#include "tests/app/window.h"
#include "tests/support/local_store.h"
#include "views/common/activity_log.h"
#include "views/console/output.h"
#include "views/family/family_dialog.h"
#include "views/table/create_table_dialog.h"

#include <QCheckBox>
#include <QClipboard>
#include <QListView>
#include <QListWidget>
#include <QMenu>
#include <QProcess>
#include <QScrollBar>
#include <QTableView>
#include <QTextBrowser>

using namespace rl;
using namespace rl::test;

namespace {

/// A window with its console open.
struct Sitting {
    explicit Sitting(const Launch &launch = {}) : window(launch) {
        window.press("Ctrl+T");
        input = child<QPlainTextEdit>(window.get(), "consoleInput");
        output = child<QPlainTextEdit>(window.get(), "consoleOutput");
    }

    void press(Qt::Key key, Qt::KeyboardModifiers held = {}) const {
        QWidget *popup = QApplication::activePopupWidget();
        QTest::keyClick(popup ? popup : input, key, held);
    }
    void start(const QString &line) const {
        output->clear();
        type(input, line + '\n');
    }
    QString finish() const {
        if (!waitFor([this] { return child(window.get(), "consoleRun")->isVisible(); }))
            qFatal("the console is still running: %s", qPrintable(output->toPlainText().right(500)));
        return output->toPlainText();
    }
    /// What was printed after the line itself.
    QString run(const QString &line) const {
        start(line);
        return finish().section('\n', 1);
    }
    [[nodiscard]] bool prints(const QString &words) const {
        return waitFor([&] { return output->toPlainText().section('\n', 1).contains(words); });
    }
    /// Presses Tab, and waits for what it finds.
    QString complete() const {
        press(Qt::Key_Tab);
        window.settle();
        return input->toPlainText();
    }
    QString status() const { return child<QLabel>(window.get(), "status")->text(); }

    Window window;
    QPlainTextEdit *input;
    QPlainTextEdit *output;
};

/// Every visible version, without the timestamps that the clock chose.
std::vector<Row> cellsOf(Connection &connection, const TableName &table) {
    Scan all;
    all.maxVersions = allVersions;
    std::vector<Row> rows = connection.scan(table, all, {})->readAll({});
    for (Row &row : rows) {
        for (Cell &cell : row.cells)
            cell.timestamp = std::min<Timestamp>(cell.timestamp, 1000);
    }
    return rows;
}

/// Saves the activity log as a user does, and runs it on a new store. Gives what went wrong.
QString replayDiffers(const Window &window, const Home &home, const TableName &table) {
    window.press("Ctrl+L");
    click(window.get(), "saveActivity");
    pickFile(home.path("saved.rb"));
    if (!window.says("Saved"))
        return "not saved";
    LocalStore copy;
    copy.close();
    QProcess shell;
    shell.start(programPath("regionlens-cli"), {"--data", copy.path().c_str(), "shell", home.path("saved.rb")});
    if (!shell.waitForFinished(-1) || shell.exitCode() != 0)
        return "failed: " + shell.readAllStandardError();
    copy.reopen();
    return cellsOf(*copy, table) == cellsOf(window.connection(), table) ? QString()
                                                                        : readFile(home.path("saved.rb")).right(2000);
}

} // namespace

class ConsoleTest : public QObject {
    Q_OBJECT
private slots:
    void theWindowFollowsWhatIsTyped() {
        const Home home;
        const Sitting ui;
        QVERIFY(ui.input->hasFocus());
        screenshot(ui.window.get(), "console-empty");
        VERIFY_HOLDS(ui.run("t = create 'staff', 'f'"), "=> Hbase::Table - staff");
        ui.window.clickInTree("staff");
        ui.window.settle();
        ui.window.press("Ctrl+T");
        ui.run("%w[张伟 Ann <b>Omar</b>].each_with_index { |name, i| t.put \"100#{i}\", 'f:name', name }");
        for (const char *line :
             {"list", "describe 'staff'", "scan 'staff', {FORMATTER => 'toString'}", "scan 'staf'"}) {
            type(ui.input, QString(line) + '\n');
            ui.finish();
        }
        VERIFY_HOLDS(ui.finish(), "value=<b>Omar</b>");
        VERIFY_HOLDS(ui.finish(), "ERROR: There is no table staf");
        type(ui.input, "get 'staff', '1000', {");
        VERIFY_HOLDS(child<QTextBrowser>(ui.window.get(), "consoleHelpText")->toPlainText(), "get TABLE, ROW");
        screenshot(ui.window.get(), "console");

        ui.window.press("Ctrl+Tab");
        const auto *grid = child<QTableView>(ui.window.get(), "grid");
        QVERIFY(waitFor([&] { return grid->model()->index(0, 1).data() == "张伟"; }));
        VERIFY_HOLDS(ui.window.workspace()->activity(), "create 'staff', 'f'\nput 'staff', '1000', 'f:name', '张伟'\n");
        ui.window.press("Ctrl+T");
        ui.start("exit");
        QVERIFY(waitFor([&] { return ui.window.tabs() == QStringList{"staff"}; }));
    }

    void statementsTakeSeveralLines() {
        const Home home;
        const Sitting ui;
        const auto *prompt = child<QLabel>(ui.window.get(), "consolePrompt");
        ui.run("[1, 2].each do |i|");
        QCOMPARE(prompt->text(), "hbase:002:1*");
        ui.run("puts i * 11");
        VERIFY_HOLDS(ui.run("end"), "11\n22\n");
        ui.press(Qt::Key_Up);
        QCOMPARE(ui.input->toPlainText(), "[1, 2].each do |i|\nputs i * 11\nend");
        QVERIFY(waitFor([&] { return ui.input->height() > 3 * ui.input->fontMetrics().height(); }));

        ui.run("if false");
        ui.press(Qt::Key_Escape);
        QCOMPARE(prompt->text(), "hbase:005:0>");
        type(ui.input, "a = 6");
        ui.press(Qt::Key_Return, Qt::ShiftModifier);
        QGuiApplication::clipboard()->setText("b = 7\r\nprint a * b\r\n");
        ui.press(Qt::Key_V, Qt::ControlModifier);
        click(ui.window.get(), "consoleRun");
        QVERIFY(ui.finish().endsWith("\n42\n"));
    }

    void historyOutlivesTheWindow() {
        const Home home;
        {
            const Sitting ui;
            for (const char *line : {"puts 'one'", "list", "puts 'two'"})
                ui.run(line);
        }
        const Sitting ui;
        ui.window.settle();
        type(ui.input, "pu");
        for (const auto &[key, text] : {std::pair{Qt::Key_Up, "puts 'two'"},
                                        {Qt::Key_Up, "puts 'one'"},
                                        {Qt::Key_Up, "puts 'one'"},
                                        {Qt::Key_Down, "puts 'two'"},
                                        {Qt::Key_Down, "pu"}}) {
            ui.press(key);
            QCOMPARE(ui.input->toPlainText(), text);
        }
        type(ui.input, "ONE");
        ui.press(Qt::Key_R, Qt::ControlModifier);
        ui.press(Qt::Key_Return);
        QVERIFY(waitFor([&] { return ui.input->toPlainText() == "puts 'one'"; }));
        QVERIFY(ui.output->document()->isEmpty());
    }

    void tabCompletesCommandsTablesAndFamilies() {
        const Home home;
        const Sitting ui;
        ui.run("%w[订单 订货].each { |t| create t, 'info' }");
        type(ui.input, "inc");
        QCOMPARE(ui.complete(), "incr");
        ui.press(Qt::Key_Space);
        QCOMPARE(ui.complete(), "incr '订");
        auto *choices = qobject_cast<QListView *>(QApplication::activePopupWidget());
        QVERIFY(choices && choices->model()->rowCount() == 2);
        screenshot(choices, "console-choices");
        ui.press(Qt::Key_Down);
        ui.press(Qt::Key_Tab);
        QVERIFY(waitFor([&] { return ui.input->toPlainText() == "incr '订货'"; }));
        QTest::keyClicks(ui.input, ", 'r', ");
        QCOMPARE(ui.complete(), "incr '订货', 'r', 'info:");
    }

    void aScriptFileStopsAtItsFirstError() {
        const Home home;
        const Sitting ui;
        ui.run("name = 'a'");
        ui.run("if name");
        writeFile(home.path("setup.rb"), "\uFEFFcreate name, 'f'\r\n\r\nscna name\r\ncreate 'b', 'f'\r\n");
        ui.window.chooseInMenu("fileMenu", "runScript");
        pickFile(home.path("setup.rb"));
        QVERIFY(ui.prints("Created table a\nERROR: setup.rb, line 3: There is no command or variable scna"));
        VERIFY_HOLDS(ui.run("list"), "=> [\"a\"]");
    }

    void stopEndsWhatRuns() {
        const Home home;
        const Sitting ui;
        ui.start("puts 7 * 6; loop { }");
        QVERIFY(ui.prints("42"));
        ui.window.press("Ctrl+W");
        click(opened<ConfirmDialog>(), "cancel");
        click(ui.window.get(), "consoleStop");
        VERIFY_HOLDS(ui.finish(), "starts afresh");
        ui.start("puts 7 * 6; sleep 1000");
        QVERIFY(ui.prints("42"));
        ui.press(Qt::Key_C, Qt::ControlModifier);
        ui.finish();
        VERIFY_HOLDS(ui.status(), "Stopped");

        // What a script changed is in the log, though its tab was closed under it.
        ui.start("create 't', 'f'; loop { incr 't', 'r', 'f:n' }");
        QVERIFY(ui.prints("COUNTER VALUE = 5"));
        ui.window.press("Ctrl+W");
        confirm();
        ui.window.settle();
        QCOMPARE(ui.window.workspace()->activity().count("incr"),
                 decodeInt64(ui.window.connection().get(TableName::parse("t"), Get("r"), {}).cells.at(0).value));
    }

    void outputIsBounded() {
        const Home home;
        const Sitting ui;
        VERIFY_HOLDS(ui.run("print 'a'; puts '中' * 4_000_000; puts 'next'"), "中 … and 11 MB more\nnext\n");
        QVERIFY(ui.output->toPlainText().size() < 2000);

        ui.start("loop { puts \"x\\n\" * 100_000 }");
        int most = 0;
        int before = ui.output->blockCount();
        const auto counting = connect(ui.output, &QPlainTextEdit::blockCountChanged, this,
                                      [&](int now) { most = std::max(most, now - std::exchange(before, now)); });
        QVERIFY(waitFor([&] { return ui.output->blockCount() == console::Output::maxLines; }));
        disconnect(counting);
        QVERIFY(most < 2000);
        click(ui.window.get(), "consoleStop");
        ui.finish();
        QCOMPARE(ui.output->blockCount(), console::Output::maxLines);
        QCOMPARE(ui.output->verticalScrollBar()->value(), ui.output->verticalScrollBar()->maximum());
        VERIFY_HOLDS(ui.status(), "only the last 10,000 lines");
    }

    void aLogBeyondMemoryReplays() {
        const Home home;
        const Sitting ui;
        ui.run("t = create 't', 'f', DURABILITY => 'SKIP_WAL'; t.put 'z', 'f:q', 1");
        for (int row = 0; row < 4; ++row)
            ui.run(QString("t.put %1, 'f:q', '%1' * 9_000_000").arg(row));
        for (int part = 0; part < 4; ++part)
            ui.run(QString("1300.times { |i| t.put \"r%1#{i}\", 'f:q', i }").arg(part));
        ui.window.clickInTree("t");
        choose(ui.window.get(), "queryMode", "Prefix");
        type(ui.window.get(), "queryKey", "r\n");
        ui.window.settle();
        click(ui.window.get(), "actions");
        clickAction(opened<QMenu>(), "deleteQuery");
        click(ui.window.get(), "start");
        QVERIFY(waitFor(
            [&] { return child<QLabel>(ui.window.get(), "countText")->text().startsWith("5,200 rows, counted"); }));
        click(ui.window.get(), "countNext");
        confirm("t");
        QVERIFY(ui.window.says("Deleted 5,200 rows."));
        QVERIFY(ui.window.workspace()->activity().size() < 3'000'000);
        QVERIFY(ActivityLog::of(ui.window.workspace())->size() > 36'000'000);
        QCOMPARE(replayDiffers(ui.window, home, TableName::parse("t")), "");
        QCOMPARE(cellsOf(ui.window.connection(), TableName::parse("t")).size(), 5U);
        click(ui.window.get(), "copyActivity");
        QVERIFY(ui.window.says("too much for the clipboard"));
    }

    void deletesOfOlderVersionsReplay() {
        const Home home;
        const Sitting ui;
        const TableName table = TableName::parse("t");
        ui.run("t = create 't', {NAME => 'f', VERSIONS => 9}; %w[a b c d e].each { |r| t.put r, 'f:q', 'first', 7 if r "
               "< 'e'; "
               "4.times { |i| t.put r, 'f:q', i } }; t.put 'e', 'f:q', 'future', 1 << 60");
        const auto timeOf = [&](const char *row, int age) {
            Get get(row);
            get.maxVersions = allVersions;
            return ui.window.connection().get(table, get, {}).cells.at(age).timestamp;
        };
        ui.run(
            QString(
                "t.delete 'b', 'f:q', %1; t.deleteall 'c', 'f:q', %2; t.delete 'd', 'f', %3; t.delete 'e', 'f:q', %4")
                .arg(timeOf("b", 2))
                .arg(timeOf("c", 2))
                .arg(timeOf("d", 1))
                .arg(timeOf("e", 2)));
        screenshot(ui.window.get(), "console-deletes");

        ui.window.clickInTree("t");
        auto *versions = child<QListWidget>(ui.window.get(), "timeline");
        QVERIFY(waitFor([&] { return versions->count() == 5; }));
        clickItem(versions, versions->model()->index(2, 0));
        click(ui.window.get(), "deleteVersion");
        click(ui.window.get(), "apply");
        click(opened<QDialog>(), "confirm");
        QVERIFY(waitFor([&] { return !child(ui.window.get(), "stagedBar")->isVisible(); }));
        ui.window.settle();
        QCOMPARE(cellsOf(ui.window.connection(), table).at(0).cells.size(), 4U);
        QCOMPARE(replayDiffers(ui.window, home, table), "");
        screenshot(ui.window.get(), "activity");
        click(ui.window.get(), "copyActivity");
        QVERIFY(waitFor([&] { return QApplication::clipboard()->text() == readFile(home.path("saved.rb")); }));
    }

    void destructiveCommandsAskFirst_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("words");
        QTest::newRow("truncate 't'") << "t"
                                      << "the splits too";
        QTest::newRow("drop 'off'") << "off"
                                    << "every row";
        QTest::newRow("alter 't', 'delete' => 'g'") << "t"
                                                    << "replicated";
        QTest::newRow("alter 't', NAME => 'f', TTL => 60") << ""
                                                           << "expire at once";
        QTest::newRow("deleteall 't', ROWPREFIXFILTER => ''") << "t"
                                                              << "every row";
        QTest::newRow("disable_all 't'") << ""
                                         << "Every read and write fails";
        QTest::newRow("major_compact 't'") << ""
                                           << "for good";
    }
    void destructiveCommandsAskFirst() {
        QFETCH(QString, name);
        QFETCH(QString, words);
        const Home home;
        const Sitting ui;
        ui.run("create 't', 'f', {NAME => 'g', REPLICATION_SCOPE => 1}; put 't', 'r', 'f:q', 1; create 'off', 'f'");
        ui.window.workspace()->run(command::DisableTable{TableName::parse("off")});
        ui.window.settle();
        const QString before = ui.window.workspace()->activity();

        // Cancel ends the script, even one that rescues errors.
        ui.start(QString("begin; %1; rescue; end; create 'later', 'f'").arg(QTest::currentDataTag()));
        auto *question = opened<ConfirmDialog>();
        VERIFY_HOLDS(visibleText(question), words);
        VERIFY_HOLDS(visibleText(question), "Local");
        QCOMPARE(question->findChild<QLineEdit *>("confirmName") != nullptr, !name.isEmpty());
        const int snapshots = question->findChild<QWidget *>("snapshotFirst") ? 1 : 0;
        click(question, "cancel");
        ui.finish();
        QCOMPARE(ui.window.workspace()->activity(), before);

        ui.start(QTest::currentDataTag());
        confirm(name);
        QVERIFY(!ui.finish().contains("ERROR"));
        QCOMPARE(ui.window.workspace()->activity().count('\n'), before.count('\n') + snapshots + 1);
        QCOMPARE(std::ssize(ui.window.connection().snapshots({})), snapshots);
    }

    void aLongScriptCanBeLetThroughOnce() {
        const Home home;
        const Sitting ui;
        ui.run("%w[a b c keep].each { |t| create t, 'f' }");
        ui.window.clickInTree("b");
        ui.window.press("Ctrl+T");
        ui.start("list('.').each { |t| disable t; drop t }");
        QVERIFY(!opened<ConfirmDialog>()->findChild<QCheckBox *>("stopAsking")->isVisible());
        confirm();
        auto *question = opened<ConfirmDialog>();
        QTest::keyClick(child(question, "stopAsking"), Qt::Key_Space);
        screenshot(question, "console-question");
        confirm("a");
        ui.finish();
        QVERIFY(waitFor([&] { return !ui.window.item("c").isValid() && ui.window.tabs().size() == 1; }));
        ui.start("disable 'keep'");
        QVERIFY(opened<ConfirmDialog>());
    }

    void aReadOnlyProfileRefusesWithoutAsking() {
        const Home home;
        Window().createTable("t");
        Launch launch{.listed = false};
        launch.profile.name = "Viewer";
        launch.profile.readOnly = true;
        const Sitting ui(launch);
        for (const char *line : {"put 't', 'r', 'f:q', 1", "truncate 't'", "deleteall 't', ROWPREFIXFILTER => 'r'"})
            VERIFY_HOLDS(ui.run(line), "read-only");
        VERIFY_HOLDS(ui.run("count 't'"), "1 row(s)");
        QCOMPARE(ui.window.workspace("Viewer")->activity(), "");
    }

    void theActivityLogReplaysIntoAnEqualTable() {
        const Home home;
        const Sitting ui;
        const Window &window = ui.window;
        const TableName table = TableName::parse("parcels");
        window.press("Ctrl+N");
        auto *create = opened<CreateTableDialog>();
        type(create, "tableName", "parcels");
        type(create, "familyName", "f");
        type(create, "VERSIONS", "5");
        choose(create, "splitWay", "Keys");
        type(create, "splitKeys", "\\x80\n行");
        click(create, "create");
        QVERIFY(waitFor([&] { return window.tabs().contains("parcels"); }));
        window.press("Ctrl+T");
        ui.run("[\"\\x00\\xFF#\", 'a*', 'gone', '行'].each { |r| %w[a b].each { |q| put 'parcels', r, 'f:' + q, "
               "\"\\xFF\\x00A\", 1 } }");

        window.clickInTree("parcels");
        auto *grid = child<QTableView>(window.get(), "grid");
        const auto cell = [grid](int row, int column) { return grid->model()->index(row, column); };
        QVERIFY(waitFor([&] { return cell(3, 2).data() == "\\xFF\\x00A"; }));
        const auto apply = [&] {
            click(window.get(), "apply");
            if (QWidget *preview = QApplication::activeModalWidget())
                click(preview, "confirm");
            QVERIFY(waitFor([&] { return !child(window.get(), "stagedBar")->isVisible(); }));
            window.settle();
        };
        const auto edit = [&](int row, int column, const QString &text) {
            doubleClickItem(grid, cell(row, column));
            type(grid, "cellEditor", text + '\n');
            window.settle();
        };
        edit(0, 1, "\\xFF\\x00B\"#{1}'");
        edit(1, 1, "\\x5Cx41");
        edit(3, 1, "中文");
        for (const int row : {0, 1, 2})
            edit(row, 2, "soon deleted");
        apply();
        // All versions, the current one, and the row. The clock chose the timestamps of what they delete.
        for (const auto &[row, held] : {std::pair{0, Qt::NoModifier}, {1, Qt::AltModifier}, {2, Qt::ShiftModifier}}) {
            clickItem(grid, cell(row, 2));
            QTest::keyClick(grid, Qt::Key_Delete, held);
            window.settle();
        }
        apply();
        QCOMPARE(window.workspace()->activity().count("\ndelete"), 3);

        window.chooseInMenu("tableMenu", "editFamily");
        auto *family = opened<FamilyDialog>();
        choose(family, "COMPRESSION", "GZ");
        click(family, "apply");
        QVERIFY(waitFor([&] { return window.workspace()->activity().contains("COMPRESSION => 'GZ'"); }));
        QCOMPARE(window.connection().get(table, Get("a*"), {}).cells.at(0).value, "\\x41");

        LocalStore copy;
        copy.close();
        writeFile(home.path("log.rb"), window.workspace()->activity().toUtf8());
        QProcess shell;
        shell.start(programPath("regionlens-cli"), {"--data", copy.path().c_str(), "shell", home.path("log.rb")});
        QVERIFY2(shell.waitForFinished(-1) && shell.exitCode() == 0, shell.readAllStandardError());
        copy.reopen();
        QVERIFY(copy->describeTable(table, {}) == window.connection().describeTable(table, {}));
        QVERIFY(std::ranges::equal(copy->regions(table, {}), window.connection().regions(table, {}), {},
                                   &RegionInfo::range, &RegionInfo::range));
        QVERIFY(cellsOf(*copy, table) == cellsOf(window.connection(), table));
        QCOMPARE(copy.rows(table).size(), 3U);
    }
};

RL_TEST(ConsoleTest);
#include "console_test.moc"
