#include "tests/engine/embedded/indexed_table.h"
#include "tests/views/support/gui.h"
#include "views/navigator/navigator.h"
#include "views/navigator/navigator_model.h"

#include <QAbstractItemModelTester>
#include <QTreeView>

#include <random>

using namespace rl;
using namespace rl::test;

namespace {

/// "default(a b) sales()"
QString outline(const QAbstractItemModel &model) {
    QStringList spaces;
    const QModelIndex connection = model.index(0, 0);
    for (int row = 0; row < model.rowCount(connection); ++row) {
        const QModelIndex space = model.index(row, 0, connection);
        if (space.data() == "Cluster")
            continue;
        QStringList tables;
        for (int table = 0; table < model.rowCount(space); ++table)
            tables << model.index(table, 0, space).data().toString();
        spaces << space.data().toString() + '(' + tables.join(' ') + ')';
    }
    return spaces.join(' ');
}

struct Rig {
    Rig() {
        store.connection().createNamespace({"sales"}, {});
        store.createTable("calls", {FamilyDescriptor("c"), FamilyDescriptor("meta")});
        store.createTable("staff");
        store.createTable("sales:orders");
        navigator.addWorkspace(store.workspace(), 0);
        QObject::connect(&navigator, &Navigator::activated, [this](const Place &place) { activated.push_back(place); });
        show(&navigator, {240, 500});
        tree = child<QTreeView>(&navigator, "navigatorTree");
    }

    QModelIndex item(const QString &text) const {
        return tree->model()->match(tree->model()->index(0, 0), Qt::DisplayRole, text, 1, Qt::MatchRecursive).value(0);
    }

    TestWorkspace store;
    Navigator navigator;
    QTreeView *tree = nullptr;
    std::vector<Place> activated;
};

} // namespace

class NavigatorTest : public QObject {
    Q_OBJECT
private slots:
    void indexesShowBeneathTheirTable() {
        Rig rig;
        for (const char *statement :
             {"CREATE TABLE events (k INTEGER PRIMARY KEY, at DATE, kind VARCHAR)",
              "CREATE INDEX by_time ON events (at DESC) INCLUDE (kind)", "CREATE LOCAL INDEX by_kind ON events (kind)",
              "CREATE INDEX by_upper ON events (UPPER(kind))", "ALTER INDEX by_upper ON events DISABLE"})
            define(rig.store.connection(), statement);
        rig.store->refresh();
        const QAbstractItemModelTester tester(rig.tree->model());
        QTRY_COMPARE(outline(*rig.tree->model()), "default(EVENTS calls staff) sales(orders)");
        rig.tree->expand(rig.item("EVENTS"));
        QTRY_VERIFY(rig.item("BY_TIME").isValid());
        const auto note = [&](const char *name) { return rig.item(name).data(NavigatorModel::NoteRole).toString(); };
        QCOMPARE(rig.item("BY_TIME").parent(), rig.item("EVENTS"));
        QCOMPARE(note("BY_TIME") + ' ' + note("BY_KIND") + ' ' + note("BY_UPPER"), "index local disabled");
        QVERIFY(rig.item("BY_TIME").data(Qt::ToolTipRole).toString().contains("INCLUDE"));

        const Place index = Place::of(rig.store.workspace(), TableName::parse("BY_TIME"));
        QTest::mouseClick(rig.tree->viewport(), Qt::LeftButton, {}, rig.tree->visualRect(rig.item("BY_TIME")).center());
        QVERIFY(rig.activated == std::vector{index});
        std::vector<Place> heatmaps;
        connect(&rig.navigator, &Navigator::heatmapWanted, this,
                [&](const Place &table) { heatmaps.push_back(table); });
        clickItem(rig.tree, rig.item("BY_KIND"));
        QTest::keyClick(rig.tree, Qt::Key_Return);
        QVERIFY(heatmaps == std::vector(2, Place::of(index.workspace, TableName::parse("EVENTS"))));
        rig.navigator.setCurrent({rig.store.workspace()});
        rig.navigator.setCurrent(index);
        QCOMPARE(rig.tree->currentIndex(), rig.item("BY_TIME"));

        rig.navigator.findChild<NavigatorModel *>()->setHot(index.workspace,
                                                            {{*index.tableName(), Severity::Critical}});
        QCOMPARE(note("EVENTS") + ", " + note("BY_TIME"), "● hot index, ● hot");
        screenshot(&rig.navigator, "navigator-indexes");
        QTest::keyClicks(child<QLineEdit>(&rig.navigator, "tableFilter"), "by_ti");
        QCOMPARE(outline(*rig.tree->model()), "default(EVENTS)");

        define(rig.store.connection(), "DROP INDEX by_time ON events");
        rig.store->refresh();
        child<QLineEdit>(&rig.navigator, "tableFilter")->clear();
        QTRY_VERIFY(!rig.item("BY_TIME").isValid());
    }

    void theModelFollowsRandomChanges() {
        TestWorkspace store;
        NavigatorModel model;
        const QAbstractItemModelTester tester(&model);
        model.addWorkspace(store.workspace(), 0);
        std::map<char, bool> exists;
        std::mt19937 random(5);
        for (int round = 0; round < 12; ++round) {
            for (int change = 0; change < 4; ++change) {
                const char letter = static_cast<char>('a' + random() % 8);
                const TableName table{"default", {letter}};
                if ((exists[letter] = !exists[letter]))
                    run(command::CreateTable{TableDescriptor(table, {FamilyDescriptor("f")})}, store.connection(), {});
                else
                    run(command::DropTable{table, true}, store.connection(), {});
            }
            store->refresh();
            store.settle();
            QStringList expected;
            for (const auto &[letter, there] : exists) {
                if (there)
                    expected << QChar(letter);
            }
            QCOMPARE(outline(model), "default(" + expected.join(' ') + ')');
        }
        model.removeWorkspace(store.workspace());
        QCOMPARE(model.rowCount(), 0);
    }

    void theFilterNarrowsAndEnterOpens() {
        Rig rig;
        QCOMPARE(outline(*rig.tree->model()), "default(calls staff) sales(orders)");
        const std::pair<const char *, const char *> cases[] = {{"F", "default(staff)"},
                                                               {"fault", ""},
                                                               {"sales", "sales(orders)"},
                                                               {"default:c", "default(calls)"},
                                                               {" sales:o", "sales(orders)"},
                                                               {".*", ""},
                                                               {"", "default(calls staff) sales(orders)"}};
        for (const auto &[typed, left] : cases) {
            type(&rig.navigator, "tableFilter", typed);
            QCOMPARE(outline(*rig.tree->model()), left);
            QCOMPARE(visibleText(&rig.navigator).contains("No table"), *left == 0);
        }
        type(&rig.navigator, "tableFilter", "ord\n");
        QVERIFY((rig.activated == std::vector<Place>{{rig.store.workspace(), "sales", "orders"}}));
    }

    void familiesLoadOnDemandAndFollowTheTable() {
        Rig rig;
        clickItem(rig.tree, rig.item("calls"));
        QCOMPARE(rig.activated.size(), 1U);
        QVERIFY(!rig.item("meta").isValid());
        QTest::keyClick(rig.tree, Qt::Key_Right);
        QVERIFY(waitFor([&] { return rig.item("meta").isValid(); }));
        doubleClickItem(rig.tree, rig.item("meta"));
        QCOMPARE(rig.activated.back().family, "meta");

        const TableDescriptor before = rig.store.connection().describeTable(TableName::parse("calls"), {});
        TableDescriptor after = before;
        after.families.emplace_back("extra");
        rig.store->run(command::AlterTable{before, after});
        QVERIFY(waitFor([&] { return rig.item("extra").isValid(); }));
        QCOMPARE(rig.navigator.current().family, "meta");
    }

    void aDisabledTableSaysSo() {
        Rig rig;
        rig.store->run(command::DisableTable{TableName::parse("staff")});
        rig.store.settle();
        QCOMPARE(rig.item("staff").data(NavigatorModel::NoteRole), "disabled");
        QCOMPARE(rig.item("calls").data(NavigatorModel::NoteRole), "");
    }
};

RL_TEST(NavigatorTest);
#include "navigator_test.moc"
