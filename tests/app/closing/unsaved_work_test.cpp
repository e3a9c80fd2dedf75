// Every way to lose unsaved work either asks, refuses, or keeps it.
#include "app/tabs.h"
#include "engine/profiles/profile_file.h"
#include "tests/app/window.h"

#include <QAction>
#include <QPlainTextEdit>
#include <QSemaphore>
#include <QTableView>

using namespace rl;
using namespace rl::test;

namespace {

const TableName table{.name = "t"};

/// A window on the profile "Lab", which unlike Local can be removed.
struct Lab {
    Lab() : window({.profile = listed(home)}) {
        workspace()->run({command::CreateTable{TableDescriptor(table, {FamilyDescriptor("f")})},
                          command::Put{table, "row", "f", "q", "value"}});
        window.settle();
    }
    static Profile listed(const Home &home) {
        const Profile profile{.name = "Lab", .backEnd = EmbeddedStore{home.path("lab").toStdString()}};
        ProfileFile().add(profile);
        return profile;
    }
    Workspace *workspace() const { return window.workspace("Lab"); }
    View *front() const { return window.get()->findChild<TabArea *>()->current().view; }

    void typeValue(const QString &keys) const {
        window.clickInTree("t");
        auto *grid = child<QTableView>(window.get(), "grid");
        QVERIFY(waitFor([&] { return grid->model()->index(0, 1).data() == "value"; }));
        doubleClickItem(grid, grid->model()->index(0, 1));
        type(grid, "cellEditor", keys);
        window.settle();
    }
    void editDesign() const {
        window.press("Ctrl+Shift+N");
        click(window.get(), "grow");
    }
    void clickTab(Qt::MouseButton button) const {
        auto *bar = child<QTabBar>(window.get(), "tabs");
        QTest::mouseClick(bar, button, {}, bar->tabRect(bar->currentIndex()).center());
    }

    Home home;
    Window window;
};

struct Way {
    enum Answer { Asks, Refuses, Keeps };
    const char *name;
    Answer answer;
    bool ofDesigns; ///< It could touch a design too, and not only a table's edits.
    void (*take)(const Lab &);
};

const std::array ways{
    Way{"Ctrl+W", Way::Asks, true, [](const Lab &lab) { lab.window.press("Ctrl+W"); }},
    Way{"a middle click", Way::Asks, true, [](const Lab &lab) { lab.clickTab(Qt::MiddleButton); }},
    Way{"the tab's button", Way::Asks, true,
        [](const Lab &lab) { click(child<QTabBar>(lab.window.get(), "tabs")->tabButton(0, QTabBar::RightSide)); }},
    Way{"Quit", Way::Asks, true, [](const Lab &lab) { lab.window.press("Ctrl+Q"); }},
    Way{"closing the window", Way::Asks, true, [](const Lab &lab) { lab.window.get()->close(); }},
    Way{"SIGTERM", Way::Asks, false, [](const Lab &lab) { lab.window.get()->quitUnattended(); }},
    Way{"disconnecting", Way::Refuses, false, [](const Lab &lab) { lab.window.action("closeConnection")->trigger(); }},
    Way{"editing the profile", Way::Refuses, false,
        [](const Lab &lab) { lab.window.action("editConnection")->trigger(); }},
    Way{"removing the profile", Way::Refuses, false,
        [](const Lab &lab) { lab.window.action("removeConnection")->trigger(); }},
    Way{"a change to profiles.yaml", Way::Refuses, false,
        [](const Lab &lab) {
            ProfileFile().remove("Lab");
            lab.window.press("F5");
        }},
    Way{"dropping the table", Way::Keeps, false,
        [](const Lab &lab) {
            lab.workspace()->run(command::DropTable{table, true});
        }},
    Way{"truncating it", Way::Keeps, false,
        [](const Lab &lab) { lab.workspace()->run(command::TruncateTable{table}); }},
    Way{"disabling it", Way::Keeps, false, [](const Lab &lab) { lab.workspace()->run(command::DisableTable{table}); }},
    Way{"another's delete of the row", Way::Keeps, false,
        [](const Lab &lab) {
            lab.workspace()->run(command::Delete{table, "row"});
        }},
    Way{"refreshing", Way::Keeps, true, [](const Lab &lab) { lab.window.press("F5"); }},
    Way{"another query", Way::Keeps, false, [](const Lab &lab) { type(lab.window.get(), "queryKey", "z\n"); }},
    Way{"another page", Way::Keeps, false, [](const Lab &lab) { lab.window.press("Ctrl+3"); }},
    Way{"another design", Way::Keeps, true, [](const Lab &lab) { lab.window.action("sample-calls")->trigger(); }},
};

} // namespace

class UnsavedWorkTest : public QObject {
    Q_OBJECT

private slots:
    void isNeverDroppedUnasked_data() {
        QTest::addColumn<QString>("work");
        QTest::addColumn<int>("index");
        for (int index = 0; const Way &way : ways) {
            for (const QString work : {"a staged edit", "a value being typed", "a design"}) {
                if (work != "a design" || way.ofDesigns)
                    QTest::addRow("%s, %s", qPrintable(work), way.name) << work << index;
            }
            ++index;
        }
    }

    void isNeverDroppedUnasked() {
        QFETCH(QString, work);
        QFETCH(int, index);
        const Way &way = ways.at(index);
        const Lab lab;
        work == "a design" ? lab.editDesign() : lab.typeValue(work == "a staged edit" ? "edited\n" : "edited");
        const QPointer<View> view = lab.front();
        QVERIFY(!view->unsavedWork().isEmpty());

        way.take(lab);
        if (way.answer == Way::Asks)
            click(opened<ConfirmDialog>(), "cancel");
        if (way.answer == Way::Refuses)
            QVERIFY(lab.window.says("Lab"));
        lab.window.settle();
        QVERIFY(view);
        view->refresh();
        lab.window.settle();
        QVERIFY(lab.window.get()->isVisible() && view);
        QVERIFY(!view->unsavedWork().isEmpty());
    }

    void aDesignOutlivesSigterm() {
        const Home home;
        {
            const Window window;
            window.press("Ctrl+Shift+N");
            click(window.get(), "grow");
            window.get()->quitUnattended();
            QVERIFY(!window.get()->isVisible());
        }
        const Window window;
        QVERIFY(!child<View>(window.get(), "keyLab")->unsavedWork().isEmpty());
    }

    void sqlTextOutlivesItsTabAndConnection() {
        const Lab lab;
        for (const char *action : {"closeTab", "closeConnection"}) {
            lab.window.press("Ctrl+E");
            type(lab.window.get(), "sqlEditor", QString("-- ") + action);
            lab.window.action(action)->trigger();
            QCOMPARE(lab.window.tabs(), QStringList());
            lab.window.press("Ctrl+E");
            QCOMPARE(child<QPlainTextEdit>(lab.window.get(), "sqlEditor")->toPlainText(), QString("-- ") + action);
        }
    }

    void aStoreOpensAgainAtOnceAfterDisconnecting() {
        const Lab lab;
        QSemaphore started;
        QSemaphore release;
        const Request deaf = lab.workspace()->read(
            this,
            [&](Connection &, const Task &) {
                started.release();
                release.acquire();
            },
            [] {}, {});
        started.acquire();
        lab.window.action("closeConnection")->trigger();
        lab.window.clickInTree("Lab");
        QTest::qWait(200);
        release.release();
        lab.window.settle();
        QVERIFY2(lab.workspace()->findTable(table), qPrintable(bannerText(lab.window.get())));
    }

    void sigtermEndsTheProgramCleanlyDuringAJob() {
        const Home home;
        QProcess program;
        program.start(programPath("regionlens"), {"--demo"});
        // It is written once a tab has opened.
        QVERIFY(waitFor([] { return QFile::exists(WindowSettings::path()); }));
        program.terminate();
        QVERIFY(program.waitForFinished());
        QCOMPARE(program.exitStatus(), QProcess::NormalExit);
        QCOMPARE(program.exitCode(), 0);
    }
};

RL_TEST(UnsavedWorkTest);
#include "unsaved_work_test.moc"
