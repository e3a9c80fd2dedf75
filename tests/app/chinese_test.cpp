#include "tests/app/window.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QComboBox>
#include <QDialog>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QMenu>
#include <QMenuBar>
#include <QTableView>
#include <QTextDocumentFragment>
#include <QTreeView>

using namespace rl;
using namespace rl::test;

namespace {

/// Two English words in a row, or one that stands alone as a caption does.
bool isEnglish(QString text) {
    static const QRegularExpression terms(
        R"(\b(Major Compaction|Compaction|Region|Master|Handler|Store|Local|Kerberos|Java|Zipf|Put|Get|hbase \w+)\b)");
    static const QRegularExpression prose(R"((?<![\w/.-])[A-Za-z][a-z]+ [a-z]{2,}(?![\w/:=(-])|^[A-Z][a-z]{2,}…?$)");
    return text.replace(terms, "_").remove('&').contains(prose);
}

QStringList textsOf(const QWidget *widget) {
    QStringList texts{widget->accessibleName(), widget->accessibleDescription(), widget->windowTitle(),
                      QTextDocumentFragment::fromHtml(widget->toolTip()).toPlainText()};
    if (qobject_cast<const QLabel *>(widget) || qobject_cast<const QAbstractButton *>(widget))
        texts << widget->property("text").toString();
    for (const char *name : {"placeholderText", "specialValueText", "suffix"})
        texts << widget->property(name).toString();
    for (const QAction *action : widget->actions())
        texts << action->text() << QTextDocumentFragment::fromHtml(action->toolTip()).toPlainText();
    if (const auto *box = qobject_cast<const QComboBox *>(widget)) {
        for (int index = 0; index < box->count(); ++index)
            texts << box->itemText(index);
    } else if (const auto *bar = qobject_cast<const QTabBar *>(widget)) {
        for (int index = 0; index < bar->count(); ++index)
            texts << bar->tabText(index) << bar->tabToolTip(index);
    } else if (const auto *grid = qobject_cast<const QTableView *>(widget); grid && grid->model()) {
        for (int column = 0; column < grid->model()->columnCount(); ++column)
            texts << grid->model()->headerData(column, Qt::Horizontal).toString();
    }
    return texts;
}

/// The real window in Chinese, with a table in front, and the English that has been seen in it.
class Tour {
public:
    Tour() {
        look(window.get(), "welcome");
        window.createTable("orders", {"k", "m"});
        window.clickInTree("orders");
    }

    void look(QWidget *root, const QString &name) {
        window.settle();
        screenshot(root, "chinese-" + name);
        for (const QWidget *widget : root->findChildren<QWidget *>() << root) {
            if (!widget->isVisible() && !qobject_cast<const QMenu *>(widget))
                continue;
            for (const QString &text : textsOf(widget)) {
                if (isEnglish(text))
                    english << widget->objectName() + ": " + text;
            }
        }
        english.removeDuplicates();
    }

    /// Looks at `root`, and then at each other choice of its segmented controls, those within them too.
    void lookThrough(QWidget *root, const QString &name) {
        look(root, name);
        lookAtChoices(root, name);
    }

    void trigger(const QString &action) const {
        QAction *found = nullptr;
        const auto isReady = [&] {
            for (QAction *each : window.get()->findChildren<QAction *>(action))
                found = each->isEnabled() ? each : found;
            return found != nullptr;
        };
        if (!waitFor(isReady))
            qFatal("%s never became available", qPrintable(action));
        found->trigger();
    }

    void page(const QString &action) {
        trigger(action);
        lookThrough(window.get(), action);
    }

    void dialog(const QString &action) {
        trigger(action);
        const QPointer<QDialog> shown = opened<QDialog>();
        lookThrough(shown, action);
        shown->reject();
        show(window.get());
    }

    const Home home;
    const Window window;
    QStringList english;

private:
    void lookAtChoices(QWidget *root, const QString &name) {
        for (const QString &bar : barsIn(root)) {
            if (m_seen.contains(name.section('-', 0, 0) + bar))
                continue;
            m_seen << name.section('-', 0, 0) + bar;
            const QPointer<QTabBar> choices = child<QTabBar>(root, bar);
            const int first = choices->currentIndex();
            for (int step = 1; choices && step <= choices->count(); ++step) {
                const int index = (first + step) % choices->count();
                QTest::mouseClick(choices, Qt::LeftButton, {}, choices->tabRect(index).center());
                if (index != first)
                    lookThrough(root, QString("%1-%2%3").arg(name.section('-', 0, 0), bar).arg(index));
            }
        }
    }

    /// But those that lead to another screen.
    static QStringList barsIn(const QWidget *root) {
        QStringList names;
        for (const QTabBar *bar : root->findChildren<QTabBar *>()) {
            if (bar->isVisible() && bar->isEnabled() && !QStringList{"tabs", "pages"}.contains(bar->objectName()))
                names << bar->objectName();
        }
        return names;
    }

    QSet<QString> m_seen;
};

} // namespace

class ChineseWindowTest : public QObject {
    Q_OBJECT
private slots:
    void initTestCase() { /*LANG*/ }
    void cleanupTestCase() { /*LANG*/ }

    void englishIsToldFromTerms() {
        for (const char *text : {"Cancel", "&Export…", "已导入 3 rows in all", "No such table"})
            QVERIFY2(isEnglish(text), text);
        for (const char *text : {"Region", "执行 Major Compaction(&M)…", "MemStore", "orders"})
            QVERIFY2(!isEnglish(text), text);
    }

    void aTablesScreensHoldNoEnglish() {
        Tour tour;
        for (const char *action : {"showData", "showHeatmap", "showRegions", "showFamilies", "showEngine",
                                   "openCluster", "openServers", "openConsole", "openSql", "showActivity"})
            tour.page(action);
        QCOMPARE(tour.english.join('\n'), "");
    }

    void dialogsHoldNoEnglish() {
        Tour tour;
        for (const char *action :
             {"createTable", "importFile", "loadHFiles", "newConnection", "editConnection", "createNamespace",
              "exportTable", "copyTable", "compareSchemas", "editFamily", "generateLoad", "majorCompactTable",
              "splitTable", "snapshots", "disableTable", "truncateTable", "dropTable", "addRow", "about"})
            tour.dialog(action);
        QCOMPARE(tour.english.join('\n'), "");
    }

    void theKeyLabAndTheDemoHoldNoEnglish() {
        Tour tour;
        tour.trigger("sample-orders-time-first");
        QVERIFY(tour.window.tabs().contains("订单：时间在前"));
        QVERIFY(waitFor([&] { return visibleText(tour.window.get()).contains("严重"); }));
        tour.lookThrough(tour.window.get(), "keyLab");
        for (const char *action : {"export", "attachToTable", "createFromDesign"})
            tour.dialog(action);
        tour.trigger("runDemo");
        QVERIFY(waitFor([&] { return visibleText(tour.window.get()).contains("热点："); }));
        screenshot(tour.window.get(), "chinese-demo");
        QVERIFY(!isEnglish(visibleText(tour.window.get())));
        QCOMPARE(tour.english.join('\n'), "");
    }

    void thePaletteTakesChineseAndEnglish() {
        const Tour tour;
        tour.trigger("showPalette");
        const auto *list = child<QListWidget>(tour.window.get(), "paletteList");
        for (const auto &[typed, title] : {std::pair{"清空", "清空…"},
                                           {"truncate", "清空…"},
                                           {"create table", "新建表…"},
                                           {"键设计 新", "新建行键设计"},
                                           {"较结构", "比较表结构…"}}) {
            type(tour.window.get(), "paletteQuery", typed);
            QVERIFY2(list->count() > 0, typed);
            QCOMPARE(list->item(0)->text(), title);
        }
        QCOMPARE(tour.window.action("createTable")->toolTip(), "新建表…");
    }
};

RL_TEST(ChineseWindowTest);
#include "chinese_test.moc"
