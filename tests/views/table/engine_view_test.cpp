#include "tests/views/support/gui.h"
#include "views/table/engine_view.h"

#include <QTreeWidget>

using namespace rl;
using namespace rl::test;

namespace {

struct Rig {
    explicit Rig(bool readOnly = false) : local(readOnly), view(local.workspace(), fill()) { show(&view, {1070, 610}); }

    /// Three files in the first of two regions, of which one holds the row "m", and a write in its MemStore.
    TableName fill() {
        const TableName name = local.createTable("orders", {FamilyDescriptor("f"), FamilyDescriptor("g")}, {"x"});
        TableDescriptor descriptor = local.connection().describeTable(name, {});
        descriptor.set("COMPACTION_ENABLED", "false");
        local.connection().alterTable(descriptor, {});
        for (const std::vector<Bytes> &rows : {std::vector<Bytes>{"m"}, {"a", "w"}, {"a", "b"}}) {
            for (const Bytes &row : rows)
                local.connection().mutate(name,
                                          Mutation(row).put("f", "q", "<b>" + row + Bytes(rows.size() * 500, '.')), {});
            local.connection().flush(name, {}, {});
        }
        local.connection().mutate(name, Mutation("m").put("g", "r", "fresh"), {});
        return name;
    }

    QString treeText() {
        QStringList lines;
        for (QTreeWidgetItemIterator item(child<QTreeWidget>(&view, "regionTree")); *item; ++item)
            lines << (*item)->text(0) + '|' + (*item)->text(2) + '|' + (*item)->text(3);
        return lines.join('\n');
    }
    bool says(const QString &words) {
        return waitFor([&] { return visibleText(&view).contains(words); });
    }

    TestWorkspace local;
    EngineView view;
};

const TableName orders{.name = "orders"};

} // namespace

class EngineViewTest : public QObject {
    Q_OBJECT
private slots:
    void theRegionFollowsTheKeyAndTheStore() {
        Rig rig;
        QVERIFY(rig.says("(start) … x"));
        QVERIFY(rig.treeText().contains("Store g||Files: 0\nMemStore||in memory"));
        QVERIFY2(rig.treeText().contains("this region's writes up to id 6 · synced"), qPrintable(rig.treeText()));
        screenshot(&rig.view, "engine-region");
        rig.local.connection().flush(orders, {}, {});
        QVERIFY(rig.says("All of its writes are in files"));
        QVERIFY(rig.treeText().contains(".hfile|1|m … m"));

        click(&rig.view, "nextRegion");
        QVERIFY(rig.says("x … (end)"));
        QVERIFY(!rig.treeText().contains(".hfile"));
        click(&rig.view, "previousRegion");
        QVERIFY(rig.says("(start) … x"));
    }

    void aGetIsExplained() {
        Rig rig;
        choose(&rig.view, "engineMode", "Explain a get");
        screenshot(&rig.view, "engine-get-empty");
        click(&rig.view, "explain");
        QCOMPARE(bannerText(&rig.view), "Type the row key first.");
        type(&rig.view, "engineKey", "m\n");
        QVERIFY(rig.says("Cells returned: 2."));
        QVERIFY(rig.says("f:q = <b>m..."));
        screenshot(&rig.view, "engine-get");

        type(&rig.view, "explainColumn", "nofamily\n");
        QVERIFY(waitFor([&] { return bannerText(&rig.view).contains("nofamily"); }));
    }

    void aPutIsWrittenExplainedAndLogged() {
        Rig rig;
        rig.view.explain("k\xFF", {"f", "q"}, true);
        type(&rig.view, "explainValue", "新\n");
        QVERIFY(rig.says("The write outlives a power cut"));
        screenshot(&rig.view, "engine-put");
        QCOMPARE(rig.local.connection().get(orders, Get("k\xFF"), {}).cells.at(0).value, "新");
        QVERIFY(rig.local->activity().contains("put 'orders', \"k\\xFF\""));
    }

    void theBudgetIsChanged() {
        Rig rig;
        QVERIFY(rig.says("of 64 MB"));
        type(&rig.view, "budget", "200\t");
        type(&rig.view, "memStoreShare", "25\t");
        click(&rig.view, "applyBudget");
        QVERIFY(rig.says("of 150 MB"));
        QVERIFY(rig.local.connection().inspector().memory().budget == MemoryBudget({200 << 20, 25}));
    }

    void aReadOnlyProfileOnlyLooks() {
        Rig rig(true);
        rig.view.explain("m", {}, false);
        QVERIFY(rig.says("Cells returned: 2."));
        rig.view.explain("new", {"f", "q"}, true);
        click(&rig.view, "explain");
        type(&rig.view, "budget", "200\t");
        click(&rig.view, "applyBudget");
        QVERIFY(waitFor([&] { return bannerText(&rig.view).count("read-only") == 2; }));
        QVERIFY(rig.local.connection().get(orders, Get("new"), {}).cells.empty());
    }
};

RL_TEST(EngineViewTest);

#include "engine_view_test.moc"
