// The browser on a Phoenix table of an embedded store.
#include "tests/views/browser/browsing.h"

#include "engine/phoenix/catalogue.h"
#include "engine/phoenix/ddl.h"
#include "engine/phoenix/index_ddl.h"
#include "engine/phoenix/rows.h"
#include "engine/phoenix/tokens.h"
#include "views/browser/cell_dialog.h"

#include <QClipboard>
#include <QComboBox>
#include <QMenu>

using namespace rl;
using namespace rl::test;

namespace {

struct Orders : Browsing {
    Orders() {
        phoenix::TokenCursor statement(
            "CREATE TABLE orders (customer VARCHAR NOT NULL, id BIGINT NOT NULL, total DECIMAL(8,2), f.placed DATE, "
            "items INTEGER DEFAULT 1, code CHAR(4) CONSTRAINT pk PRIMARY KEY (customer, id DESC)) SALT_BUCKETS = 1");
        phoenix::createTable(statement, store.connection(), {});
        definition = phoenix::findTable(store.connection(), {{}, "ORDERS"}, {}).value();
        table = definition.table;
        add("Ann", 7, "19.9");
        add("Bo", 8, "-5");
        add("王芳", 9, "120.05");
        store->refresh();
        store.settle();
        open();
    }

    void add(const char *customer, std::int64_t id, const char *total) {
        const std::vector<phoenix::Value> values{customer, id, *phoenix::Decimal::parse(total), "2021-03-04 05:06"};
        write(phoenix::Upsert(definition, {0, 1, 2, 3})(values));
    }
    QString cellsOf(int line) const {
        QStringList texts;
        for (int section = 1; section < grid->model()->columnCount(); ++section)
            texts << grid->model()->index(line, section).data().toString();
        return texts.join('|');
    }
    std::string stored(int line, int column) {
        const Row row = store.connection().scan(table, {}, {})->readAll({}).at(line);
        return phoenix::formatValue(phoenix::valuesOf(definition, row)[column], {});
    }

    phoenix::TableDef definition;
};

} // namespace

class SqlTableTest : public QObject {
    Q_OBJECT
private slots:
    void keysAndCellsShowByNameAndType() {
        Orders ui;
        QCOMPARE(ui.columns(), (QStringList{"CUSTOMER", "ID", "TOTAL", "PLACED", "ITEMS", "CODE", "Empty cell"}));
        QCOMPARE(ui.cellsOf(2), "王芳|9|120.05|2021-03-04 05:06:00.000|default: 1||x");
        ui.select(ui.keys()[0], "TOTAL");
        QCOMPARE(child<QComboBox>(ui.view.get(), "valueType")->currentText(), "DECIMAL(8,2)");
        screenshot(ui.view.get(), "browser-phoenix");

        ui.put("stray", "0:\x80\x0B", "12.5");
        ui.view->refresh();
        ui.settle();
        QCOMPARE(ui.cellsOf(3), "||12.5||default: 1||");
        QCOMPARE(ui.item("stray", "TOTAL").data(Qt::EditRole), "\\x31\\x32\\x2E\\x35");
    }

    void anIndexKeyShowsByItsColumnsType() {
        Orders ui;
        const std::vector<phoenix::Value> undated{"Cy", std::int64_t{1}};
        ui.write(phoenix::Upsert(ui.definition, {0, 1})(undated));
        phoenix::TokenCursor statement("CREATE INDEX by_day ON orders (placed) SALT_BUCKETS = 0");
        Text summary;
        phoenix::runIndexStatement(statement, ui.store.connection(), summary, {}, {});
        ui.table = TableName::parse("BY_DAY");
        ui.store->refresh();
        ui.store.settle();
        ui.open();
        QCOMPARE(ui.cellsOf(0).section('|', 0, 2), "|Cy|1");
        QCOMPARE(ui.cellsOf(1).section('|', 0, 2), "2021-03-04 05:06:00.000|Ann|7");
    }

    void addingARawRowSaysWhatItLacks() {
        const Orders ui;
        click(ui.view.get(), "addRowButton");
        VERIFY_HOLDS(bannerText(opened<browser::CellDialog>()), "UPSERT");
    }

    void editsWritePhoenixsBytes() {
        Orders ui;
        const QString ann = ui.keys()[0];
        ui.edit(ann, "ITEMS", "many");
        VERIFY_HOLDS(ui.banner(), "not of the type INTEGER");
        ui.press(Qt::Key_Escape);
        ui.edit(ann, "ITEMS", "3");
        ui.edit(ann, "CODE", "ab");
        ui.select(ann, "TOTAL");
        ui.press(Qt::Key_C, Qt::ControlModifier);
        ui.settle();
        QCOMPARE(QGuiApplication::clipboard()->text(), "19.9");
        ui.select(ui.keys()[1], "TOTAL");
        ui.press(Qt::Key_V, Qt::ControlModifier);
        ui.settle();
        ui.apply();
        QCOMPARE(ui.versions(unescapeBytes(ann.toStdString()), "0:\x80\x0D"), QStringList{"\\x80\\x00\\x00\\x03"});
        QCOMPARE(ui.versions(unescapeBytes(ann.toStdString()), "0:\x80\x0E"), QStringList{"ab  "});
        QCOMPARE(ui.stored(1, 2), "19.9");
    }

    void conditionsAndSumsGoByTheColumnsType() {
        Orders ui;
        click(ui.view.get(), "sum");
        clickAction(opened<QMenu>(), "sum 0:\\x80\\x0B");
        VERIFY_HOLDS(ui.label("countText"), "sum of TOTAL: 134.95");
        click(ui.view.get(), "addCondition");
        choose(ui.view.get(), "conditionColumn", "TOTAL");
        choose(ui.view.get(), "conditionTest", "<");
        type(ui.view.get(), "conditionValue", "19.901\n");
        ui.settle();
        QCOMPARE(ui.keys().size(), 2);
        screenshot(ui.view.get(), "browser-phoenix-condition");
    }
};

RL_TEST(SqlTableTest);
#include "sql_table_test.moc"
