#include "tests/views/browser/browsing.h"

#include "tests/support/local_store.h"
#include "views/browser/value_dialog.h"

#include <QDirIterator>
#include <QMenu>
#include <QScrollBar>

using namespace rl;
using namespace rl::test;

class StatesTest : public QObject {
    Q_OBJECT
private slots:
    void aDisabledTableKeepsItsStagedChangesAndCanBeEnabled() {
        Browsing ui;
        ui.fill(3);
        ui.open();
        ui.edit("row00001", "f:n", "mine");
        ui.store->run(command::DisableTable{ui.table});
        QTRY_VERIFY(visibleText(ui.view.get()).contains("t is disabled"));
        QVERIFY(!child(ui.view.get(), "addRowButton")->isEnabled());
        screenshot(ui.view.get(), "browser-disabled");
        ui.apply();
        VERIFY_HOLDS(ui.banner(), "disabled");
        QCOMPARE(ui.view->unsavedWork(), "1 staged change");

        click(ui.view.get(), "enableTable");
        QTRY_COMPARE(ui.keys().size(), 3);
        QCOMPARE(ui.text("row00001", "f:n"), "mine");
        ui.apply();
        QCOMPARE(ui.versions("row00001", "f:n").at(0), "mine");
    }

    void aTableDroppedBehindOurBackIsSaidToBeGoneUntilItReturns() {
        Browsing ui;
        ui.fill(500);
        ui.open();
        ui.edit("row00001", "f:n", "mine");
        ui.store.connection().disableTable(ui.table, {});
        ui.store.connection().dropTable(ui.table, {});
        ui.press(Qt::Key_End, Qt::ControlModifier);
        ui.settle();
        VERIFY_HOLDS(visibleText(ui.view.get()), "t does not exist");
        QCOMPARE(ui.view->status(), "No such table");
        QCOMPARE(ui.view->unsavedWork(), "1 staged change");
        click(ui.view.get(), "discard");

        ui.store->run(command::CreateTable{TableDescriptor(ui.table, {FamilyDescriptor("g")})});
        QTRY_VERIFY(visibleText(ui.view.get()).contains("t has no rows"));
        screenshot(ui.view.get(), "browser-empty");
    }

    void aPageThatFailsKeepsTheRowsAndCanBeTriedAgain() {
        const LocalStore local;
        Browsing ui({FamilyDescriptor("f").with("BLOCKSIZE", "1024").with("BLOCKCACHE", "false")}, {}, false,
                    local.connection());
        ui.fill(2000);
        local->flush(ui.table, {}, {});
        ui.open();
        QString damaged;
        QDirIterator files(QString::fromStdString(local.path()), QDir::Files, QDirIterator::Subdirectories);
        while (files.hasNext() && damaged.isEmpty()) {
            if (const QString path = files.next(); readFile(path).startsWith("DATABLK*"))
                damaged = path;
        }
        const auto replace = [&](const char *from, const char *to) {
            QFile file(damaged);
            return file.open(QIODevice::ReadWrite) && file.seek(readFile(damaged).indexOf(from)) && file.write(to) > 0;
        };
        QVERIFY(replace("row00350", "ROW00350"));
        ui.grid->verticalScrollBar()->triggerAction(QScrollBar::SliderToMaximum);
        ui.settle();
        VERIFY_HOLDS(ui.banner(), QFileInfo(damaged).fileName());
        VERIFY_HOLDS(ui.view->status(), "200 rows loaded, more below");

        ui.query("Prefix", "row0035");
        QCOMPARE(ui.keys(), QStringList());
        QVERIFY(!visibleText(ui.view.get()).contains("No row matches"));
        QVERIFY(replace("ROW00350", "row00350"));
        click(ui.view.get(), "bannerAction");
        ui.settle();
        QCOMPARE(ui.keys().size(), 10);
        QCOMPARE(ui.banner(), "");
    }

    void anAlteredTableIsFollowed() {
        Browsing ui({FamilyDescriptor("f"), FamilyDescriptor("g")});
        ui.put("r", "f:a", "1");
        ui.put("r", "g:b", "2");
        ui.open();
        ui.edit("r", "g:b", "mine");
        ui.edit("r", "f:a", "mine");
        const TableDescriptor before = ui.store.connection().describeTable(ui.table, {});
        TableDescriptor after = before;
        after.families = {before.families[0].with("VERSIONS", "3")};
        ui.store->run(command::AlterTable{before, after});
        QTRY_COMPARE(ui.label("retention"), "keeps 3 versions");

        ui.apply();
        VERIFY_HOLDS(ui.banner(), "Applied 1 of 2");
        ui.select("r", "g:b");
        ui.press(Qt::Key_Backspace, Qt::ControlModifier);
        QCOMPARE(ui.columns(), QStringList{"f:a"});
        QCOMPARE(ui.versions("r", "f:a").at(0), "mine");
    }

    void aHiddenBrowserCatchesUpWhenShown() {
        Browsing ui;
        ui.fill(3);
        ui.open();
        ui.view->hide();
        ui.store->run(command::TruncateTable{ui.table});
        ui.store.settle();
        QCOMPARE(ui.keys().size(), 3);
        ui.view->show();
        ui.store.settle();
        VERIFY_HOLDS(visibleText(ui.view.get()), "t has no rows");
    }

    void aKeyThatIsNotThereIsSaidToBeMissing() {
        Browsing ui;
        ui.fill(30);
        ui.open();
        ui.query("Go to key", "row00010x");
        VERIFY_HOLDS(ui.banner(), "No row here starts with row00010x");
        ui.query("Go to key", "row0001");
        QCOMPARE(ui.banner(), "");
        ui.query("Go to key", "z");
        VERIFY_HOLDS(ui.banner(), "No row here starts with z");
    }

    void aReadOnlyProfileOffersNoChange() {
        Browsing ui({FamilyDescriptor("f").with("VERSIONS", "2")}, {}, true);
        ui.put("r", "f:a", "old");
        ui.put("r", "f:a", "new");
        ui.open();
        VERIFY_HOLDS(visibleText(ui.view.get()), "Read-only");
        for (const int key : {Qt::Key_X, Qt::Key_Delete, Qt::Key_Insert})
            ui.press(key);
        QVERIFY(!ui.grid->isEditing() && !QApplication::activeModalWidget());
        QCOMPARE(ui.view->unsavedWork(), "");
        ui.selectVersion(1);
        for (const char *name : {"restore", "deleteVersion", "addRowButton"})
            QVERIFY2(!child(ui.view.get(), name)->isVisible(), name);
        QVERIFY(child(ui.view.get(), "unlockToRestore")->isVisible());
        screenshot(ui.view.get(), "browser-read-only");

        QMenu *menu = contextMenu(ui.grid, ui.item("r", "f:a"));
        QStringList offered;
        for (const QAction *action : menu->actions()) {
            if (action->isVisible() && !action->isSeparator())
                offered << action->objectName();
        }
        QCOMPARE(offered,
                 (QStringList{"viewCell", "goToHistory", "openRow", "copy", "copyJson", "copyPuts", "explainGet"}));
        menu->close();
        doubleClickItem(ui.grid, ui.item("r", "f:a"));
        QVERIFY(opened<browser::ValueDialog>());
    }

    void editingFollowsTheLock() {
        Browsing ui({FamilyDescriptor("f")}, {}, true);
        ui.put("r", "f:a", "old");
        ui.open();
        ui.store->unlock(std::chrono::hours(1));
        QVERIFY(child(ui.view.get(), "addRowButton")->isVisible());
        ui.press(Qt::Key_X);
        ui.store->lock();
        QVERIFY(child(ui.view.get(), "readOnlyNote")->isVisible());
        ui.apply();
        VERIFY_HOLDS(ui.banner(), "read-only");
        QCOMPARE(ui.versions("r", "f:a"), QStringList{"old"});
        ui.store->unlock(std::chrono::hours(1));
        ui.apply();
        QCOMPARE(ui.versions("r", "f:a"), QStringList{"x"});
    }
};

RL_TEST(StatesTest);
#include "states_test.moc"
