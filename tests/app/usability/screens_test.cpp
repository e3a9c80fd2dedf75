// Every menu, tab and dialog fits a screen of 1280 by 720, and tells a screen reader what its controls are.
#include "tests/app/window.h"

#include <QAbstractItemView>
#include <QAccessible>
#include <QFileDialog>
#include <QMenu>
#include <QMenuBar>

using namespace rl;
using namespace rl::test;

namespace {

/// What the screen leaves beneath a title bar.
constexpr QSize room(1280, 720 - 30);

/// The real window with a table in front, and the faults that have been seen in it.
class Inspection {
public:
    Inspection() {
        look(window.get(), "welcome");
        window.createTable("orders", {"k", "m"});
        window.clickInTree("orders");
    }

    /// Looks at `root`, and at each other choice of its tab bars and segmented controls.
    void lookThrough(QWidget *root, const QString &name) {
        QSet<QString> seen{"tabs", "tablePages"};
        lookThrough(root, name, seen);
    }

    /// Triggers the action, and looks through the dialog that it opens, or else the window.
    void visit(QAction *action) {
        const QString name = action->objectName();
        if (!waitFor([action] { return action->isEnabled(); }))
            qFatal("%s never became available", qPrintable(name));
        action->trigger();
        if (!action->text().endsWith(u'…'))
            return lookThrough(window.get(), name);
        if (!waitFor(
                [this] { return std::ranges::any_of(window.get()->findChildren<QDialog *>(), &QWidget::isVisible); }))
            qFatal("%s opens no dialog", qPrintable(name));
        const QPointer<QDialog> dialog = opened<QDialog>();
        if (!qobject_cast<QFileDialog *>(dialog))
            lookThrough(dialog, name);
        dialog->reject();
        show(window.get());
    }

    /// Those of the enabled actions below `root` that open a dialog.
    void visitDialogsOf(const QWidget *root) {
        // The preview opens only once something is staged; the others open a page and a menu.
        const QStringList withoutDialog{"previewChanges", "explainPut", "showSavedQueries"};
        QList<QPointer<QAction>> actions;
        for (const QWidget *widget : root->findChildren<QWidget *>()) {
            for (QAction *action : widget->actions()) {
                if (action->text().endsWith(u'…') && !withoutDialog.contains(action->objectName()) &&
                    action->isEnabled() && action->isVisible() &&
                    (widget->isVisible() || qobject_cast<const QMenu *>(widget)) && !actions.contains(action))
                    actions << action;
            }
        }
        for (QAction *action : actions) {
            // One of them opens a tab of the connection.
            if (root == window.get()->menuBar())
                window.clickInTree("orders");
            visit(action);
        }
    }

    const Home home;
    const Window window;
    QStringList faults;
    QStringList visited;

private:
    void look(QWidget *root, const QString &name) {
        // The demo's job never ends.
        window.tabs().contains("Demo") ? QCoreApplication::processEvents() : window.settle();
        visited << name;
        screenshot(root, "screen-" + name);
        const QSize size = root == window.get() ? root->minimumSizeHint() : root->size();
        if (size.boundedTo(room) != size)
            faults << QString("%1 takes %2 by %3").arg(name).arg(size.width()).arg(size.height());
        // Ctrl+C in a view with no current item asks its model for no item's text.
        for (const QAbstractItemView *view : root->findChildren<QAbstractItemView *>()) {
            if (view->model() && !view->model()->data({}).toString().isEmpty())
                faults << name + " has text for no item in " + view->objectName();
        }
        for (QWidget *widget : root->findChildren<QWidget *>()) {
            if (widget->isVisible() && (widget->focusPolicy() & Qt::TabFocus) && !widget->focusProxy() &&
                QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name).isEmpty())
                faults << QString("%1 has a nameless %2 %3")
                              .arg(name, widget->metaObject()->className(), widget->objectName());
        }
    }

    void lookThrough(QWidget *root, const QString &name, QSet<QString> &seen) {
        look(root, name);
        const auto bars = root->findChildren<QTabBar *>();
        for (const QPointer<QTabBar> &bar : QList<QPointer<QTabBar>>(bars.begin(), bars.end())) {
            if (!bar || !bar->isVisible() || !bar->isEnabled() || seen.contains(bar->objectName()))
                continue;
            seen << bar->objectName();
            const int first = bar->currentIndex();
            for (int step = 1; bar && step <= bar->count(); ++step) {
                const int index = (first + step) % bar->count();
                const QString choice = QString("%1-%2%3").arg(name, bar->objectName()).arg(index);
                QTest::mouseClick(bar, Qt::LeftButton, {}, bar->tabRect(index).center());
                if (index != first)
                    lookThrough(root, choice, seen);
            }
        }
    }
};

} // namespace

class ScreensTest : public QObject {
    Q_OBJECT
private slots:
    void menusFitAndEachLetterPicksOneItem() {
        const Inspection tour;
        const QMenuBar *bar = tour.window.get()->menuBar();
        for (const QMenu *menu : bar->findChildren<QMenu *>()) {
            QVERIFY2(bar->height() + menu->sizeHint().height() <= room.height(), qPrintable(menu->title()));
            QSet<QKeySequence> letters;
            for (const QAction *action : menu->actions()) {
                const QKeySequence letter = QKeySequence::mnemonic(action->text());
                QVERIFY2(letter.isEmpty() || !letters.contains(letter), qPrintable(action->text()));
                letters << letter;
            }
        }
    }

    void theDialogsOfTheMenus() {
        Inspection tour;
        tour.visitDialogsOf(tour.window.get()->menuBar());
        QVERIFY(tour.visited.contains("newConnection") && tour.visited.contains("majorCompactTable"));
        QCOMPARE(tour.faults.join('\n'), "");
    }

    void tabsAndTheirDialogs() {
        Inspection tour;
        tour.window.action("showActivity")->trigger();
        for (const char *name : {"showData", "showHeatmap", "showRegions", "showFamilies", "showEngine", "openCluster",
                                 "openConsole", "openSql", "newDesign", "runDemo"}) {
            tour.visit(tour.window.action(name));
            if (name != std::string_view("runDemo"))
                tour.visitDialogsOf(tour.window.get()->centralWidget());
        }
        QVERIFY(tour.visited.contains("addRow") && tour.visited.contains("openCluster-clusterPages3"));
        QCOMPARE(tour.faults.join('\n'), "");
    }
};

RL_TEST(ScreensTest);
#include "screens_test.moc"
