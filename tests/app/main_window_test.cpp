#include "app/window_settings.h"
#include "tests/app/window.h"
#include "views/transfer/import_dialog.h"

#include <QAction>
#include <QDir>
#include <QDropEvent>
#include <QMenu>
#include <QMimeData>
#include <QProcess>
#include <QProgressBar>
#include <QTableView>

using namespace rl;
using namespace rl::test;

namespace {

void startEndlessJob(const Window &window, const QString &title) {
    const auto work = [](Connection &, const Task &task) {
        task.progress(1, 4, "1 of 4");
        task.pause(std::chrono::hours(1));
    };
    window.workspace()->start(title, nullptr, work, [] {}, {});
}

void stageAnEdit(const Window &window) {
    auto *grid = child<QTableView>(window.get(), "grid");
    QVERIFY(waitFor([&] { return grid->model()->index(0, 1).data() == "value"; }));
    doubleClickItem(grid, grid->model()->index(0, 1));
    type(grid, "cellEditor", "edited\n");
    window.settle();
}

} // namespace

class MainWindowTest : public QObject {
    Q_OBJECT
private slots:
    void namespacesAreCreatedAndDropped() {
        const Home home;
        const Window window;
        window.chooseInContextMenu("Local", "createNamespace");
        auto *dialog = opened<Dialog>();
        type(dialog, "value", "a b");
        QVERIFY(!child(dialog, "run")->isEnabled() && !bannerText(dialog).isEmpty());
        screenshot(dialog, "namespace");
        type(dialog, "value", "sales \n");
        window.clickInTree("sales");

        window.createTable("sales:orders");
        window.chooseInContextMenu("sales", "dropNamespace");
        confirm();
        QVERIFY(window.says("sales"));
        window.chooseInContextMenu("orders", "dropTable");
        screenshot(opened<ConfirmDialog>(), "drop");
        confirm("sales:orders");
        window.settle();
        window.chooseInContextMenu("sales", "dropNamespace");
        confirm();
        QVERIFY(waitFor([&] { return !window.item("sales").isValid(); }));
        QCOMPARE(bannerText(window.get()), "");
    }

    void flushSplitAndCompactShowInTheRegions() {
        const Home home;
        const Window window;
        window.createTable("t");
        window.chooseInContextMenu("t", "showRegions");
        auto *grid = child<QTableView>(window.get(), "regionGrid");
        const auto shows = [&](int row, int column, const QString &text) {
            return waitFor([&] { return grid->model()->index(row, column).data() == text; });
        };
        QVERIFY(shows(0, 9, "0"));
        window.chooseInMenu("tableMenu", "flushTable");
        QVERIFY(shows(0, 9, "1"));
        window.chooseInMenu("tableMenu", "splitTable");
        type(opened<Dialog>(), "value", "m\\x00\n");
        QVERIFY(shows(1, 1, "m\\x00"));
        window.chooseInMenu("tableMenu", "compactTable");
        window.settle();
        window.chooseInMenu("tableMenu", "majorCompactTable");
        confirm();
        window.settle();
        QVERIFY(window.workspace()->activity().endsWith("compact 't'\nmajor_compact 't'\n"));

        doubleClickItem(grid, grid->model()->index(1, 1));
        QVERIFY(child(window.get(), "grid")->parentWidget()->isVisible());
    }

    void tabsWorkByKeyboard() {
        const Home home;
        const Window window;
        for (const char *name : {"alpha", "beta"}) {
            window.createTable(name);
            window.press("Ctrl+P");
            type(QApplication::focusWidget(), QString(name) + '\n');
        }
        QCOMPARE(window.tabs(), (QStringList{"alpha", "beta"}));
        window.press("Ctrl+Tab");
        QCOMPARE(window.get()->windowTitle(), "alpha — Local — RegionLens");
        // The filter hides alpha, yet the menus act on it and not on beta.
        window.press("Ctrl+4");
        QCOMPARE(window.get()->windowTitle(), "alpha — Local — RegionLens");
        QVERIFY(waitFor([&] { return visibleText(window.get()).contains("1 family"); }));
        window.press("Ctrl+W");
        QCOMPARE(window.tabs(), QStringList{"beta"});
        window.press("Ctrl+W");
        QVERIFY(child(window.get(), "welcome")->isVisible());
    }

    void everyJobCanBeStopped() {
        const Home home;
        const Window window;
        for (const char *title : {"First", "Second", "Third"})
            startEndlessJob(window, title);
        QVERIFY(waitFor([&] { return visibleText(window.get()).contains("First · 1 of 4"); }));
        QCOMPARE(child<QProgressBar>(window.get(), "jobProgress")->text(), "25%");
        screenshot(window.get(), "jobs");
        click(window.get(), "moreJobs");
        clickAction(opened<QMenu>(), "stopJob");
        click(window.get(), "stopJob");
        QVERIFY(waitFor([&] { return window.workspace()->workers().jobs().size() == 1; }));
        QCOMPARE(window.workspace()->workers().jobs()[0]->title(), "Second");
        QVERIFY(waitFor([&] { return !visibleText(window.get()).contains("First"); }));
    }

    void closingAsksAboutEditsAndJobs() {
        const Home home;
        const Window window;
        window.createTable("t");
        window.clickInTree("t");
        stageAnEdit(window);
        window.press("Ctrl+W");
        click(opened<ConfirmDialog>(), "cancel");
        QCOMPARE(window.tabs(), QStringList{"t"});

        startEndlessJob(window, "Importing");
        window.press("Ctrl+Q");
        auto *dialog = opened<ConfirmDialog>();
        QVERIFY(visibleText(dialog).contains("in t (Local)") && visibleText(dialog).contains("Importing"));
        screenshot(dialog, "quit");
        click(dialog, "cancel");
        QVERIFY(window.get()->isVisible());
        window.press("Ctrl+Q");
        confirm();
        QVERIFY(waitFor([&] { return !window.get()->isVisible(); }));
    }

    void stagedEditsOutliveTheirTable() {
        const Home home;
        const Window window;
        window.createTable("t");
        window.clickInTree("t");
        stageAnEdit(window);
        window.chooseInMenu("tableMenu", "dropTable");
        confirm("t");
        window.settle();
        QVERIFY(!window.item("t").isValid());
        QCOMPARE(window.tabs(), QStringList{"t"});
        window.press("Ctrl+W");
        confirm();
        QCOMPARE(window.tabs(), QStringList());
    }

    void theActivityLogIsSaved() {
        const Home home;
        const Window window;
        window.createTable("t");
        window.press("Ctrl+L");
        click(window.get(), "saveActivity");
        pickFile(home.path("log.rb"));
        QVERIFY(window.says("Saved"));
        QCOMPARE(readFile(home.path("log.rb")), "create 't', 'f'\nput 't', 'row', 'f:q', 'value'\n");
    }

    void aDroppedFileIsOfferedForImport() {
        const Home home;
        const Window window;
        writeFile(home.path("a.csv"), "id,name\n1,x\n");
        QMimeData dragged;
        dragged.setUrls({QUrl::fromLocalFile(home.path("a.csv"))});
        QDragEnterEvent enter({600, 300}, Qt::CopyAction, &dragged, Qt::LeftButton, {});
        QDropEvent drop({600, 300}, Qt::CopyAction, &dragged, Qt::LeftButton, {});
        QApplication::sendEvent(window.get(), &enter);
        QApplication::sendEvent(window.get(), &drop);
        click(opened<ImportDialog>(), "import");
        window.clickInTree("a");
    }

    void settingsAreRemembered() {
        const Home home;
        {
            const Window window;
            window.chooseInMenu("themeMenu", "themeDark");
            QVERIFY(Theme::colors().dark);
            window.press("Ctrl+L");
        }
        Theme::instance().apply(Theme::Mode::Light);
        const Window window;
        QVERIFY(Theme::colors().dark && window.action("themeDark")->isChecked());
        QVERIFY(child(window.get(), "activityPanel")->isVisible());
    }

    void newerSettingsAreLeftAlone() {
        const Home home;
        const QByteArray newer = "[General]\nversion=2\ntheme=dark\n";
        writeFile(WindowSettings::path(), newer);
        QVERIFY(Window().action("themeSystem")->isChecked());
        QCOMPARE(readFile(WindowSettings::path()), newer);
    }

    void opensAnHFileFromTheMenuAndAtTheStart() {
        const Home home;
        const QDir files(QString::fromStdString(dataDirectory()) + "/stores/local/files");
        QString name;
        {
            const Window window;
            window.connection().flush(window.createTable("t"), {}, {});
            name = files.entryList(QDir::Files).value(0);
            for (int time = 0; time < 2; ++time) {
                window.press("Ctrl+O");
                pickFile(files.filePath(name));
                QVERIFY(waitFor([&] { return visibleText(window.get()).contains("Cells\n1\n"); }));
                QCOMPARE(window.tabs(), QStringList{name});
            }
            screenshot(window.get(), "window-hfile");
        }
        const Window window({.file = files.filePath(name).toStdString()});
        QVERIFY(waitFor([&] { return window.get()->windowTitle().startsWith(name); }));
        QVERIFY(waitFor([&] { return visibleText(window.get()).contains("Cells\n1\n"); }));
    }

    void theCommandLine_data() {
        QTest::addColumn<QStringList>("arguments");
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("words");
        const auto row = [](const char *line, int status, const char *words) {
            QTest::newRow(line) << QString(line).split(' ') << status << words;
        };
        row("--help", 0, "--demo");
        row("--version", 0, "RegionLens");
        row("--dmeo", 2, "dmeo");
        row("--table", 2, "--table");
        row("--table a/b", 2, "a/b");
        row("stray", 2, "stray");
        row("--profile Local --data x", 2, "not both");
        row("--profile nowhere", 1, "far, viewer");
        row("--profile far --demo", 2, "only into an embedded store");
        row("--profile viewer --demo", 2, "read-only");
    }
    void theCommandLine() {
        QFETCH(QStringList, arguments);
        QFETCH(int, status);
        QFETCH(QString, words);
        const Home home;
        writeFile(home.profilesPath(), "profiles:\n- {name: far, kind: satellite}\n"
                                       "- {name: viewer, directory: viewer, read_only: true}\n");
        QProcess program;
        program.start(programPath("regionlens"), arguments);
        QVERIFY(program.waitForFinished());
        const QString said = status == 0 ? program.readAllStandardOutput() : program.readAllStandardError();
        QVERIFY2(program.exitCode() == status && said.contains(words), qPrintable(said));
    }
};

RL_TEST(MainWindowTest);
#include "main_window_test.moc"
