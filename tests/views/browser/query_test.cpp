#include "tests/views/browser/browsing.h"

#include "engine/model/filter_parser.h"
#include "engine/profiles/settings_path.h"
#include "engine/settings/saved_queries.h"
#include "tests/support/random_filters.h"
#include "views/browser/page.h"
#include "views/browser/query_form.h"

#include <QAction>
#include <QApplication>
#include <QComboBox>
#include <QDir>
#include <QListWidget>
#include <QMenu>

using namespace rl;
using namespace rl::test;
using namespace rl::browser;
using namespace std::string_literals;

namespace {

QString keysOf(const Browsing &ui) {
    return ui.keys().join(' ');
}

void runFilter(Browsing &ui, const QString &filter) {
    type(ui.view.get(), "queryFilter", filter + '\n');
    ui.settle();
}

/// Fills the last condition of the form and runs it.
void setCondition(Browsing &ui, const QString &column, const QString &test, const QString &value,
                  const QString &as = {}) {
    QWidget *row = ui.view->findChildren<QWidget *>("condition").back();
    type(child<QComboBox>(row, "conditionColumn")->lineEdit(), column);
    choose(row, "conditionTest", test);
    if (!as.isEmpty())
        choose(row, "conditionType", as);
    if (test != "exists")
        type(row, "conditionValue", value);
    click(ui.view.get(), "run");
    ui.settle();
}

void addCondition(Browsing &ui, const QString &column, const QString &test, const QString &value,
                  const QString &as = {}) {
    click(ui.view.get(), "addCondition");
    setCondition(ui, column, test, value, as);
}

void chooseColumn(Browsing &ui, const QString &name) {
    click(ui.view.get(), "queryColumns");
    auto *list = child<QListWidget>(ui.view.get(), "columnList");
    list->setCurrentItem(list->findItems(name, Qt::MatchExactly).at(0));
    QTest::keyClick(list, Qt::Key_Space);
    screenshot(list->window(), "query-columns");
    click(ui.view.get(), "queryColumnsApply");
    ui.settle();
}

QMenu *savedQueries(Browsing &ui) {
    click(ui.view.get(), "savedQueries");
    return opened<QMenu>();
}

void clickSaved(Browsing &ui, const QString &text) {
    QMenu *menu = savedQueries(ui);
    const QList<QAction *> actions = menu->actions();
    const auto found = std::ranges::find(actions, text, &QAction::text);
    if (found == actions.end())
        qFatal("no saved query is called %s", qPrintable(text));
    QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(*found).center());
    ui.settle();
}

QString textsOf(QMenu *menu) {
    QStringList texts;
    for (const QAction *action : menu->actions())
        texts << action->text();
    menu->close();
    return texts.join('|');
}

void addCities(Browsing &ui) {
    for (const char *row : {"r1", "r2", "r3"})
        ui.put(row, "f:a", "name of "s + row);
    ui.put("r1", "f:city", "Rome", 1);
    ui.put("r1", "f:city", "Paris", 2);
    ui.put("r2", "f:city", "Paris", 1);
    ui.put("r2", "f:city", "Rome", 2);
}

using Listing = std::vector<std::pair<Bytes, std::vector<Column>>>;

/// Page after page from one edge, in the order of the screen.
Listing paged(Browsing &ui, const Query &query, Direction direction) {
    Listing all;
    for (PageRequest request{direction};;) {
        const Page page = readPage(ui.store.connection(), ui.table, query, request, {});
        Listing part;
        for (const Line &line : page.lines) {
            auto &columns = part.emplace_back(line.key, std::vector<Column>()).second;
            std::ranges::transform(line.cells, std::back_inserter(columns), &StoredCell::column);
        }
        if (part.empty())
            return all;
        // A third of each page is enough, and makes many pages of a small table.
        const auto kept = std::max<std::ptrdiff_t>(2, std::ssize(part) / 3);
        const bool last = !page.more && kept >= std::ssize(part);
        if (direction == Direction::Down)
            all.insert(all.end(), part.begin(), last ? part.end() : part.begin() + std::min(kept, std::ssize(part)));
        else
            all.insert(all.begin(), last ? part.begin() : part.end() - std::min(kept, std::ssize(part)), part.end());
        if (last)
            return all;
        request.from = (direction == Direction::Down ? all.back() : all.front()).first;
    }
}

Listing scanned(Browsing &ui, const std::vector<Scan> &scans) {
    Listing all;
    for (const Scan &scan : scans) {
        for (const Row &row : ui.store.connection().scan(ui.table, scan, {})->readAll({})) {
            auto &columns = all.emplace_back(row.key, std::vector<Column>()).second;
            for (const Cell &cell : row.cells) {
                if (columns.empty() || columns.back() != Column{cell.family, cell.qualifier})
                    columns.push_back({cell.family, cell.qualifier});
            }
        }
    }
    return all;
}

} // namespace

class QueryTest : public QObject {
    Q_OBJECT
private slots:
    void punctuationInAKeyIsData() {
        Browsing ui;
        for (const Bytes &key : {"\0\0\1\tx!{`"s, "a/b"s, "a*"s, "ab"s, "a,b"s, "a"s, "b"s, "t_10:35+10:00"s, "it's"s})
            ui.put(key, "f:q", "v");
        ui.open();
        choose(ui.view.get(), "queryMode", "List of keys");
        type(ui.view.get(), "queryKeys", "t_10:35+10:00\na,b\n\nnone\na*\n\\x00\\x00\\x01\\x09x!{`\na,b\n");
        ui.press(Qt::Key_Return, Qt::ControlModifier);
        ui.settle();
        QCOMPARE(keysOf(ui), "\\x00\\x00\\x01\\x09x!{` a* a,b t_10:35+10:00");
        VERIFY_HOLDS(ui.view->status(), "4 of 5 keys found");
        screenshot(ui.view.get(), "query-keys");
        click(ui.view.get(), "reversed");
        runFilter(ui, "PrefixFilter('a')");
        QCOMPARE(keysOf(ui), "a,b a*");

        choose(ui.view.get(), "queryMode", "Go to key");
        runFilter(ui, "RowFilter(=, 'binary:\\x00\\x00\\x01\\x09x!{`') OR PrefixFilter('it''')");
        QCOMPARE(keysOf(ui), "it's \\x00\\x00\\x01\\x09x!{`");
    }

    void conditionsCompareNumbersAndFiltersBytes() {
        Browsing ui;
        ui.put("five", "f:text", "5");
        ui.put("thirteen", "f:text", "13");
        for (const int number : {100, 0, -100})
            ui.put("n" + std::to_string(number), "f:n", encodeInt64(number));
        ui.open();
        runFilter(ui, "ColumnValueFilter('f', 'text', <, 'binary:5')");
        QCOMPARE(keysOf(ui), "thirteen");
        VERIFY_HOLDS(ui.label("queryNote"), "byte by byte");
        runFilter(ui, R"(ColumnValueFilter('f', 'n', >, 'binary:\x00\x00\x00\x00\x00\x00\x00\x00'))");
        QCOMPARE(keysOf(ui), "n-100 n100");
        runFilter(ui, "");

        addCondition(ui, "f:text", ">", "5"); // The type comes from the column's values.
        QCOMPARE(keysOf(ui), "thirteen");
        VERIFY_HOLDS(ui.label("conditionNote"), "By number");
        setCondition(ui, "f:text", "<", "5", "text");
        QCOMPARE(keysOf(ui), "thirteen");
        VERIFY_HOLDS(ui.label("conditionNote"), "Byte by byte");
        setCondition(ui, "f:n", ">", "0");
        QCOMPARE(keysOf(ui), "n100");
        setCondition(ui, "f:n", "<", "zero");
        VERIFY_HOLDS(ui.label("queryNote"), "zero");
        QCOMPARE(QApplication::focusWidget()->objectName(), "conditionValue");
        setCondition(ui, "f:n", "<", "0");
        QCOMPARE(keysOf(ui), "n-100");

        addCondition(ui, "f:text", "≥", "12.5");
        VERIFY_HOLDS(visibleText(ui.view.get()), "No row matches");
        choose(ui.view.get(), "conditionJoint", "or");
        click(ui.view.get(), "run");
        ui.settle();
        QCOMPARE(keysOf(ui), "n-100 thirteen");
        screenshot(ui.view.get(), "query-conditions");
        click(ui.view.get(), "removeCondition");
        ui.settle();
        QCOMPARE(keysOf(ui), "thirteen");
        setCondition(ui, "g:text", "exists", "");
        VERIFY_HOLDS(ui.banner(), "no family “g”");
    }

    void aRowWithoutTheColumnDoesNotMatch() {
        Browsing ui;
        addCities(ui);
        ui.open();
        runFilter(ui, "SingleColumnValueFilter('f', 'city', =, 'binary:Paris')");
        QCOMPARE(keysOf(ui), "r1 r3");
        VERIFY_HOLDS(ui.label("queryNote"), "Rows without the column pass");
        runFilter(ui, "");
        addCondition(ui, "f:city", "=", "Paris");
        QCOMPARE(keysOf(ui), "r1");
        for (const char *hiding :
             {"ColumnPrefixFilter('a')", "FirstKeyOnlyFilter()", "PageFilter(1) AND ColumnCountGetFilter(1)"}) {
            runFilter(ui, hiding);
            QCOMPARE(keysOf(ui), "r1");
        }
        runFilter(ui, "");
        chooseColumn(ui, "f:a");
        QCOMPARE(keysOf(ui), "r1");
        QCOMPARE(ui.columns(), QStringList{"f:a"});
        setCondition(ui, "f:city", "≠", "Paris");
        QCOMPARE(keysOf(ui), "r2");
        runFilter(ui, "ValueFilter(=, 'binary:Rome')");
        QCOMPARE(keysOf(ui), "");
        click(ui.view.get(), "showAllRows");
        ui.settle();
        QCOMPARE(keysOf(ui), "r1 r2 r3");
        QCOMPARE(ui.columns().size(), 2);
    }

    void countsAndDeletesOnlyTheQuerysRows() {
        Browsing ui;
        addCities(ui);
        ui.open();
        addCondition(ui, "f:city", "contains", "PAR");
        click(ui.view.get(), "actions");
        clickAction(opened<QMenu>(), "deleteQuery");
        click(ui.view.get(), "start");
        QVERIFY(waitFor([&] { return ui.label("countText").contains("1 row, counted"); }));
        click(ui.view.get(), "countNext");
        VERIFY_HOLDS(visibleText(opened<ConfirmDialog>()), "f:city contains PAR");
        confirm("t");
        QVERIFY(waitFor([&] { return ui.banner().contains("Deleted 1 row."); }));
        QCOMPARE(scanned(ui, {Scan()}).size(), 2U);
        QVERIFY(ui.versions("r1", "f:a").empty());
    }

    void aQueryThatWasNotRunIsNeitherCountedNorDeleted() {
        for (const char *action : {"countRows", "deleteQuery"}) {
            for (const char *filter : {"PrefixFilter('r1'\n", "PrefixFilter('r1')"}) {
                Browsing ui;
                addCities(ui);
                ui.open();
                type(ui.view.get(), "queryFilter", filter);
                ui.view->findChild<QAction *>(action)->trigger();
                VERIFY_HOLDS(ui.banner(), "has not been run");
                QVERIFY(!ui.view->findChild<QWidget *>("walkDialog"));
            }
        }
    }

    void aFavouriteTakesAName() {
        Browsing ui;
        addCities(ui);
        ui.open();
        ui.query("Prefix", "r1");
        click(ui.view.get(), "favourite");
        QVERIFY(child(ui.view.get(), "favouriteName")->hasFocus());
        type(ui.view.get(), "favouriteName", "巴黎\n");
        ui.settle();
        screenshot(ui.view.get(), "query-favourite");
        ui.open();
        QVERIFY(!child(ui.view.get(), "favouriteName")->isVisible());
        clickSaved(ui, "巴黎  (Prefix r1)");
        QCOMPARE(ui.keys(), QStringList{"r1"});
        type(ui.view.get(), "favouriteName", "Paris\n");
        QCOMPARE(textsOf(savedQueries(ui)), "Paris  (Prefix r1)||Prefix r1||Clear the history");
        click(ui.view.get(), "favourite");
        QVERIFY(!textsOf(savedQueries(ui)).contains("Paris"));
    }

    void linksAndIconsAreActionsToo() {
        Browsing ui;
        addCities(ui);
        ui.open();
        ui.query("Prefix", "r");
        ui.select("r1", "f:city");
        ui.view->findChild<QAction *>("explainValue")->trigger();
        QVERIFY(child(ui.view.get(), "why")->isVisible());
        auto *keep = ui.view->findChild<QAction *>("keepQuery");
        keep->trigger();
        VERIFY_HOLDS(keep->text(), "Remove");
        ui.view->findChild<QAction *>("showSavedQueries")->trigger();
        VERIFY_HOLDS(opened<QMenu>()->actions().at(0)->text(), "Prefix r");
        opened<QMenu>()->close();
    }

    void aConditionOnABigDecimalGoesByTheNumberAndIsRemembered() {
        Browsing ui;
        for (const char *number : {"19.90", "5", "-100", "130"})
            ui.put(number, "f:dec", parseValue(number, ValueType::Decimal));
        ui.put("short", "f:dec", "ab");
        ui.open();
        addCondition(ui, "f:dec", "≥", "19.9", "BigDecimal");
        QCOMPARE(ui.keys(), (QStringList{"130", "19.90"}));
        ui.open();
        QCOMPARE(ui.keys().size(), 5);
        clickSaved(ui, "f:dec ≥ 19.9");
        QCOMPARE(ui.keys(), (QStringList{"130", "19.90"}));
    }

    void readsThePast() {
        Browsing ui;
        addCities(ui);
        ui.open();
        click(ui.view.get(), "queryTime");
        type(ui.view.get(), "timeMoment", "yesterday\n");
        VERIFY_HOLDS(ui.banner(), "yesterday");
        screenshot(child(ui.view.get(), "queryTimePanel"), "query-time");
        type(ui.view.get(), "timeMoment", "1\n");
        ui.settle();
        QCOMPARE(keysOf(ui), "r1 r2");
        QCOMPARE(ui.text("r1", "f:city"), "Rome");
        addCondition(ui, "f:city", "=", "Paris");
        QCOMPARE(keysOf(ui), "r2");
        ui.select("r2");
        ui.press(Qt::Key_Return);
        ui.settle();
        QCOMPARE(keysOf(ui), "f:city");
        VERIFY_HOLDS(ui.label("queryNote"), "As of 19");
        click(ui.view.get(), "backToRows");
        ui.settle();

        click(ui.view.get(), "queryTime");
        choose(ui.view.get(), "timeKind", "Written in a range");
        type(ui.view.get(), "timeFrom", "2\n");
        VERIFY_HOLDS(ui.banner(), "must end after");
        type(ui.view.get(), "timeBefore", "2021-03-05 10:02\n");
        ui.settle();
        QCOMPARE(keysOf(ui), "r1");
        QCOMPARE(ui.columns(), QStringList{"f:city"});
        click(ui.view.get(), "queryTime");
        click(ui.view.get(), "queryTimeReset");
        ui.settle();
        QCOMPARE(ui.columns().size(), 2);
    }

    void completesAndPointsAtErrors() {
        Browsing ui;
        addCities(ui);
        ui.open();
        auto *edit = child<QLineEdit>(ui.view.get(), "queryFilter");
        const auto send = [edit](int key) {
            QWidget *popup = QApplication::activePopupWidget();
            QTest::keyClick(popup ? popup : edit, static_cast<Qt::Key>(key));
        };
        type(edit, "columnv");
        send(Qt::Key_Tab);
        VERIFY_HOLDS(ui.label("queryNote"), "'family', 'qualifier'");
        send(Qt::Key_Tab);
        QTest::keyClicks(edit, ", ");
        screenshot(QApplication::activePopupWidget(), "query-completions");
        for (const int key : {Qt::Key_Down, Qt::Key_Down, Qt::Key_Return})
            send(key);
        QTest::keyClicks(edit, ", =, 'sub");
        send(Qt::Key_Tab);
        QTest::keyClicks(edit, "x')");
        QCOMPARE(edit->text(), "ColumnValueFilter('f', 'city', =, 'substring:x')");

        runFilter(ui, "PrefixFilter('中文') AND PageFilter(ten)");
        VERIFY_HOLDS(ui.label("queryNote"), "character 35");
        QCOMPARE(edit->cursorPosition(), 34);
        QCOMPARE(keysOf(ui), "r1 r2 r3");
        screenshot(ui.view.get(), "query-error");
        const auto marked = [edit] {
            const QImage image = edit->grab().toImage();
            QString characters;
            for (int x = 0; x < image.width(); ++x) {
                const QChar at = (edit->text() + ' ')[edit->cursorPositionAt({x - 3, 10})];
                if (image.pixelColor(x, edit->height() - 6) == Theme::colors().bad && !characters.endsWith(at))
                    characters += at;
            }
            return characters;
        };
        VERIFY_HOLDS("(ten)", marked());
        VERIFY_HOLDS(marked(), "ten");
        QTest::keyClick(edit, Qt::Key_Delete);
        QCOMPARE(marked(), "");
    }

    void remembersQueriesAcrossARestart() {
        Browsing ui;
        addCities(ui);
        ui.open();
        ui.query("Prefix", "r");
        chooseColumn(ui, "f:a");
        addCondition(ui, "f:city", "starts with", "Ro");
        click(ui.view.get(), "favourite");
        runFilter(ui, "PrefixFilter('&')");
        click(ui.view.get(), "run");
        ui.view.reset();
        ui.store.settle();

        ui.open();
        QMenu *menu = savedQueries(ui);
        screenshot(menu, "query-saved");
        QCOMPARE(textsOf(menu), "Prefix r · f:city starts with Ro · f:a||"
                                "Prefix r · f:city starts with Ro · PrefixFilter('&&') · f:a|"
                                "Prefix r · f:city starts with Ro · f:a|Prefix r · f:a|Prefix r||Clear the history");
        menu = savedQueries(ui);
        QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(menu->actions().front()).center());
        ui.settle();
        QCOMPARE(keysOf(ui), "r2");
        QCOMPARE(ui.columns(), QStringList{"f:a"});
        click(ui.view.get(), "favourite");
        clickAction(savedQueries(ui), "clearHistory");
        ui.store.settle();
        ui.open();
        QCOMPARE(textsOf(savedQueries(ui)), "||Queries that you run will show here");
    }

    void readsVersion1AndLeavesOtherFilesAlone() {
        Browsing ui;
        const QString path = QString::fromStdString(savedQueriesPath(tableSettingsPath(ui.store->profile())));
        QDir().mkpath(QFileInfo(path).path());
        const QByteArray query = R"j({"mode": "range", "key": "a", "end": "\\xFF", "reversed": true,
            "columns": ["f", "g:\\x00"], "from": "0", "before": "9223372036854775807", "any": true,
            "conditions": [{"column": "f:n", "test": ">=", "value": "5", "type": "number-in-text"},
                           {"column": "f:m", "test": "!=", "value": "6", "type": "int32"}],
            "filter": "KeyOnlyFilter()"})j";
        writeFile(path, R"({"version": 1, "tables": {"t": {"history": [], "favourites": [)" + query + "]}}}");
        const QJsonObject stored = updateSavedQueries(path.toStdString(), ui.table, {}).favourites.at(0).toObject();
        QCOMPARE(QueryForm::fromJson(stored).summary(),
                 "a up to \\xFF · f:n ≥ 5 or f:m ≠ 6 · KeyOnlyFilter() · f, g:\\x00 · Reversed");
        QCOMPARE(QueryForm::fromJson(stored).toJson(), stored);

        for (const auto &[content, words] : {std::pair{R"({"version": 2})", "later release"}, {"{", "damaged"}}) {
            writeFile(path, content);
            ui.open();
            ui.query("Prefix", "r");
            VERIFY_HOLDS(ui.label("queryNote"), words);
            VERIFY_HOLDS(textsOf(savedQueries(ui)), "Prefix r");
            QCOMPARE(readFile(path), content);
        }
    }

    void aFruitlessSearchShowsItsProgressAndStops() {
        Browsing ui({FamilyDescriptor("f")}, {Browsing::key(1000), Browsing::key(2000)});
        std::vector<Mutation> rows;
        for (int row = 0; row < 3000; ++row) // The pattern below takes millions of steps on each.
            rows.emplace_back(Browsing::key(row)).put("f", "q", Bytes(19, 'a') + (row == 1 ? "" : "!"));
        ui.store.connection().batch(ui.table, rows, {});
        ui.open();
        type(ui.view.get(), "queryFilter", "ValueFilter(=, 'regexstring:^(a+)+$')\n");
        QVERIFY(waitFor([&] { return ui.keys().size() == 1 && ui.label("queryNote").contains("Searching… now at"); }));
        VERIFY_HOLDS(ui.label("queryNote"), "in region 1 of 3");
        const QString first = ui.label("queryNote");
        QVERIFY(waitFor([&] { return ui.label("queryNote") > first; }));
        screenshot(ui.view.get(), "query-searching");
        QCOMPARE(child<QPushButton>(ui.view.get(), "run")->text(), "Stop");
        click(ui.view.get(), "run");
        ui.settle();
        VERIFY_HOLDS(ui.banner(), "The search was stopped at ");
        VERIFY_HOLDS(ui.view->status(), "1 row found so far, more may match");
        QCOMPARE(keysOf(ui), QString::fromStdString(Browsing::key(1)));
    }

    void pagesOfStatefulFiltersFitTogether() {
        Browsing ui({FamilyDescriptor("f")}, {Browsing::key(500)});
        ui.fill(1000);
        ui.open();
        runFilter(ui, "PageFilter(330)");
        ui.grid->setFocus();
        ui.press(Qt::Key_End, Qt::ControlModifier);
        ui.settle();
        QCOMPARE(ui.currentKey().toStdString(), Browsing::key(829));
        const std::string stop = "InclusiveStopFilter('" + Browsing::key(550) + "')";
        for (const bool reversed : {false, true}) {
            for (const std::string &filter : {"PageFilter(330)"s, stop, stop + " AND PageFilter(300)",
                                              "WHILE RowFilter(!=, 'binary:" + Browsing::key(270) + "')"}) {
                Scan scan;
                scan.reversed = reversed;
                scan.filter = parseFilter(filter);
                const Listing expected = scanned(ui, {scan});
                QVERIFY(expected.size() > Page::maxLines);
                const Query query = QueryForm{.reversed = reversed, .filter = QString::fromStdString(filter)}.query();
                QVERIFY2(paged(ui, query, Direction::Down) == expected, filter.c_str());
                QVERIFY2(paged(ui, query, Direction::Up) == expected, filter.c_str());
            }
        }
    }

    void pagesFitTogetherUnderRandomQueries() {
        RandomFilters random(3);
        Browsing ui(RandomFilters::families(), {"b1", "d"});
        ui.store.connection().batch(ui.table, random.mutations(500, true), {});
        for (int round = 0; round < 600 * std::max(1, qEnvironmentVariableIntValue("REGIONLENS_FILTER_ROUNDS"));
             ++round) {
            QueryForm form{.reversed = random.below(2) == 0, .filter = QString::fromStdString(random.filter(2))};
            if (random.below(4) == 0)
                form.columns = {{"f"}, random.column()};
            if (random.below(3) == 0)
                form.conditions = {{"f:b", ConditionForm::Test::NotEqual, "13"}};
            if (random.below(8) == 0) {
                form.mode = QueryForm::Mode::KeyList;
                form.key = "a\nb1\nb2\nc\nnone\nd12";
            }
            const Query query = form.query();
            const Listing expected = scanned(ui, query.scans());
            const QByteArray what = form.summary().toUtf8();
            QVERIFY2(paged(ui, query, Direction::Down) == expected, what);
            QVERIFY2(paged(ui, query, Direction::Up) == expected, what);
            const Listing keys = scanned(ui, query.scans(Query::Need::Keys));
            QVERIFY2(std::ranges::equal(keys, expected, {}, &Listing::value_type::first, &Listing::value_type::first),
                     what);
        }
    }
};

RL_TEST(QueryTest);
#include "query_test.moc"
