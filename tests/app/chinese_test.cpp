#include "engine/language/language.h"
#include "tests/app/window.h"
#include "tests/app/wording.h"
#include "views/common/format.h"
#include "views/common/prose.h"

#include <QApplication>
#include <QDialog>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QTableView>

using namespace rl;
using namespace rl::test;

namespace {

/// Types as an input method does: the spelling shows first, then the characters come with no key press.
void compose(QWidget *widget, const QString &characters) {
    QInputMethodEvent spelling("pinyin", {});
    QCoreApplication::sendEvent(widget, &spelling);
    QInputMethodEvent chosen;
    chosen.setCommitString(characters);
    QCoreApplication::sendEvent(widget->focusWidget() ? widget->focusWidget() : widget, &chosen);
}

/// The real window in Chinese, with a table in front, and the faults of wording that have been seen in it.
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
        faults << faultsOfChinese(root);
        faults.removeDuplicates();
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
        lookAtDialog(action);
    }

    void lookAtDialog(const QString &name) {
        const QPointer<QDialog> shown = opened<QDialog>();
        lookThrough(shown, name);
        shown->reject();
        show(window.get());
    }

    [[nodiscard]] bool shows(const QString &words) const {
        return waitFor([&] { return visibleText(window.get()).contains(words); });
    }

    const Home home;
    const Window window;
    QStringList faults;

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
    void initTestCase() { setLanguage(Language::Chinese); }
    void cleanupTestCase() { setLanguage(Language::English); }

    void englishIsToldFromTerms() {
        for (const char *text : {"Cancel", "&Export…", "已导入 3 rows in all", "No such table"})
            QVERIFY2(isEnglish(text), text);
        for (const char *text : {"Region", "执行 Major Compaction(&M)…", "MemStore", "orders"})
            QVERIFY2(!isEnglish(text), text);
    }

    void faultsAreFoundWhereverTheyStand() {
        QListWidget list;
        list.addItem("已读取 3 rows in all");
        list.setToolTip("已停止。 请重试。");
        QLabel label("放不下的文字", &list);
        label.setFixedWidth(20);
        show(&list);
        QCOMPARE(faultsOfChinese(&list).size(), 3);
    }

    void numbersAndListsAreWrittenTheChineseWay() {
        QCOMPARE(formatCompact(4100), "4100");
        QCOMPARE(formatCompact(25'000), "2.5万");
        QCOMPARE(formatCompact(99'999'999), "1亿");
        QCOMPARE(formatDuration(200'000), "3 分钟 20 秒");
        QCOMPARE(labelled("列族", joinNames({"a", "b"})), "列族：a、b");
        QCOMPARE(joinSentences({"已停止。", "", joinClauses({"甲", "乙"})}), "已停止。甲，乙");
    }

    void aTablesScreensHoldNoEnglish() {
        Tour tour;
        for (const char *action : {"showData", "showHeatmap", "showRegions", "showFamilies", "showEngine",
                                   "openCluster", "openServers", "openConsole", "openSql", "showActivity"})
            tour.page(action);
        QVERIFY2(tour.faults.isEmpty(), qPrintable(tour.faults.join('\n')));
    }

    void dialogsHoldNoEnglish() {
        Tour tour;
        for (const char *action :
             {"createTable", "importFile", "loadHFiles", "newConnection", "editConnection", "createNamespace",
              "exportTable", "copyTable", "compareSchemas", "editFamily", "generateLoad", "majorCompactTable",
              "splitTable", "snapshots", "disableTable", "truncateTable", "dropTable", "addRow", "about"})
            tour.dialog(action);
        QVERIFY2(tour.faults.isEmpty(), qPrintable(tour.faults.join('\n')));
    }

    void theKeyLabAndTheDemoHoldNoEnglish() {
        Tour tour;
        tour.trigger("sample-orders-time-first");
        QVERIFY(tour.window.tabs().contains("订单：时间在前"));
        QVERIFY(tour.shows("严重"));
        tour.lookThrough(tour.window.get(), "keyLab");
        for (const char *action : {"exportAction", "attachToTableAction", "createFromDesignAction"})
            tour.dialog(action);
        tour.trigger("runDemo");
        QVERIFY(tour.shows("热点："));
        screenshot(tour.window.get(), "chinese-demo");
        tour.faults << faultsOfChinese(tour.window.get());
        QVERIFY2(tour.faults.isEmpty(), qPrintable(tour.faults.join('\n')));
    }

    void aCellIsEditedThroughAnInputMethod() {
        Tour tour;
        auto *grid = child<QTableView>(tour.window.get(), "grid");
        QVERIFY(waitFor([&] { return grid->model()->index(0, 1).data() == "value"; }));
        clickItem(grid, grid->model()->index(0, 1));
        tour.look(tour.window.get(), "cell");
        for (const char *action : {"viewCell", "editValue", "duplicateRow", "addColumn", "deleteQuery"})
            tour.dialog(action);
        grid->setFocus();
        compose(grid, "北京");
        QTest::keyClick(child(grid, "cellEditor"), Qt::Key_Return);
        QVERIFY(tour.shows("已暂存 1 项更改"));
        QCOMPARE(grid->model()->index(0, 1).data(), "北京");
        tour.look(tour.window.get(), "staged");
        tour.dialog("previewChanges");
        tour.dialog("closeTab");
        tour.trigger("undo");
        QVERIFY2(tour.faults.isEmpty(), qPrintable(tour.faults.join('\n')));
    }

    void sqlTakesAnInputMethodAndAnswersInChinese() {
        Tour tour;
        tour.trigger("openSql");
        click(tour.window.get(), "sqlExample");
        click(tour.window.get(), "sqlRunAll");
        tour.lookThrough(tour.window.get(), "sqlResult");
        auto *editor = child<QPlainTextEdit>(tour.window.get(), "sqlEditor");
        type(editor, "SELECT * FROM or");
        QVERIFY(waitFor([] { return QApplication::activePopupWidget() != nullptr; }));
        compose(editor, "订单");
        QTest::keyClick(editor, Qt::Key_Return);
        QCOMPARE(editor->toPlainText(), "SELECT * FROM or订单\n");
        click(tour.window.get(), "sqlRunAll");
        QVERIFY(tour.window.says("不存在"));
        tour.look(tour.window.get(), "sqlError");
        QVERIFY2(tour.faults.isEmpty(), qPrintable(tour.faults.join('\n')));
    }

    void theConsoleNamesFullWidthPunctuation() {
        Tour tour;
        tour.trigger("openConsole");
        auto *input = child<QPlainTextEdit>(tour.window.get(), "consoleInput");
        const auto *output = child<QPlainTextEdit>(tour.window.get(), "consoleOutput");
        compose(input, "get ‘orders’，‘甲’");
        QTest::keyClick(input, Qt::Key_Return);
        QVERIFY(waitFor([&] { return output->toPlainText().contains("请用英文半角输入"); }));
        tour.look(tour.window.get(), "consoleError");
        QVERIFY2(tour.faults.isEmpty(), qPrintable(tour.faults.join('\n')));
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
