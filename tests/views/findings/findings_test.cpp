#include "engine/keys/workload.h"
#include "engine/load/hot_tables.h"
#include "engine/load/load_recorder.h"
#include "tests/engine/load/samples.h"
#include "tests/views/support/gui.h"
#include "views/common/findings_pane.h"
#include "views/heatmap/heatmap_view.h"
#include "views/navigator/navigator.h"
#include "views/navigator/navigator_model.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QTreeView>

#include <thread>

using namespace rl;
using namespace rl::test;

namespace {

constexpr QSize pageSize(1070, 680);

std::jthread drive(Connection &connection, const TableName &table, KeyPattern pattern, std::vector<Bytes> borders) {
    return std::jthread([&connection, workload = Workload{.table = table,
                                                          .pattern = pattern,
                                                          .rate = 1500,
                                                          .sweep = std::chrono::seconds(20),
                                                          .borders = std::move(borders),
                                                          .addToUsersTable = true}](const std::stop_token &stop) {
        errorOf([&] { runWorkload(connection, workload, {.stop = stop}); });
    });
}

bool says(QWidget *root, const QString &words) {
    if (waitFor([&] { return visibleText(root).contains(words); }))
        return true;
    qWarning("%s", qPrintable(visibleText(root)));
    return false;
}

/// Five of the six ranges between these lie in the first region of a table that is split at "a".
std::vector<Bytes> sixRanges() {
    return {"2", "4", "6", "8", "a"};
}

} // namespace

class FindingsTest : public QObject {
    Q_OBJECT
private slots:
    void aCureIsPreviewedRunAndSeenToWork() {
        TestWorkspace app;
        const TableName table = app.createTable("orders", {FamilyDescriptor("f")}, {"8", "a"});
        app.createTable("calm");
        Navigator navigator;
        navigator.addWorkspace(app.workspace(), 0);
        show(&navigator, {240, 300});
        const QAbstractItemModel *model = child<QTreeView>(&navigator, "navigatorTree")->model();
        const auto note = [&](const QString &name) {
            const QModelIndexList found =
                model->match(model->index(0, 0), Qt::DisplayRole, name, 1, Qt::MatchRecursive);
            return found.value(0).data(NavigatorModel::NoteRole).toString();
        };
        HeatmapView view(app.workspace(), table);
        show(&view, pageSize);
        auto *pane = child<FindingsPane>(&view, "findings");
        QVERIFY(says(pane, "No hotspot"));
        QVERIFY(pane->evidence().empty());

        const std::jthread load =
            drive(app.connection(), table, KeyPattern::Uniform, {"1", "2", "3", "4", "5", "6", "7", "8", "a"});
        QVERIFY(says(pane, "Many rows share this load"));
        QCOMPARE(pane->evidence().at(0).range, (KeyRange{"", "8"}));
        QVERIFY(waitFor([&] { return note("orders") == "● hot"; }));
        QCOMPARE(note("default"), "● hot");
        QCOMPARE(note("calm"), "");
        screenshot(&view, "findings-hot-range");
        click(pane, "copyReport");
        QVERIFY(QGuiApplication::clipboard()->text().contains("hot-range: One region is hot with writes"));

        // Only a hotspot that lasted some samples is told of once it has ended.
        for (int samples = 0; samples < 4; ++samples) {
            const Timestamp last = app->recorder()->status().lastAttempt;
            QVERIFY(waitFor([&] { return app->recorder()->status().lastAttempt > last; }));
        }
        click(pane, "runCure");
        auto *dialog = opened<ConfirmDialog>();
        const QString preview = dialog->findChild<CommandBox *>()->command();
        QVERIFY2(preview.startsWith("split 'orders', '"), qPrintable(preview));
        screenshot(dialog, "findings-cure");
        QCOMPARE(app.connection().regions(table, {}).size(), 3U);
        confirm();

        QVERIFY(says(pane, "No hotspot"));
        QVERIFY(says(pane, "Ended"));
        QVERIFY(says(&view, "% before, "));
        QVERIFY(app->activity().contains(preview.section('\n', 0, 0)));
        QVERIFY(app->activity().contains("\nmove '"));
        QVERIFY(pane->evidence().empty());
        QVERIFY(waitFor([&] { return note("orders").isEmpty() && note("default").isEmpty(); }));
        screenshot(&view, "findings-cured");
    }

    void aReadOnlyConnectionShowsTheCureButDoesNotRunIt() {
        TestWorkspace app(true);
        const TableName table = app.createTable("orders", {FamilyDescriptor("f")}, {"a"});
        HeatmapView view(app.workspace(), table);
        show(&view, pageSize);
        const std::jthread load = drive(app.connection(), table, KeyPattern::Uniform, sixRanges());
        QVERIFY(says(&view, "Many rows share this load"));
        click(&view, "runCure");
        auto *dialog = opened<ConfirmDialog>();
        QVERIFY(bannerText(dialog).contains("read-only"));
        QVERIFY(!child(dialog, "confirm")->isEnabled());
        screenshot(dialog, "findings-cure-read-only");

        // Someone else splits the region first.
        app->unlock(std::chrono::minutes(10));
        app.connection().split(table, {}, "05", {});
        confirm();
        QVERIFY(waitFor([&] { return bannerText(&view).contains("nothing was done"); }));
        QCOMPARE(app.connection().regions(table, {}).size(), 3U);
    }

    void aHotRowAndASequenceOfferNoSplit() {
        TestWorkspace app;
        const TableName table = app.createTable("orders", {FamilyDescriptor("f")}, sixRanges());
        HeatmapView view(app.workspace(), table);
        show(&view, pageSize);
        auto *pane = child<FindingsPane>(&view, "findings");
        KeyRange browsed;
        int labs = 0;
        connect(pane, &FindingsPane::browseWanted, this, [&](const KeyRange &range) { browsed = range; });
        connect(pane, &FindingsPane::keyLabWanted, this, [&] { ++labs; });

        std::jthread load = drive(app.connection(), table, KeyPattern::Sequential, sixRanges());
        QVERIFY(says(pane, "Writes climb through the keys"));
        QVERIFY(waitFor([&] { return pane->evidence().size() >= 3; }));
        QVERIFY(says(pane, "Splitting won't help"));
        QVERIFY(!child(pane, "runCure")->isVisible());
        click(pane, "tryInKeyLab");
        QCOMPARE(labs, 1);
        screenshot(&view, "findings-sequential");

        load = drive(app.connection(), table, KeyPattern::HotRow, sixRanges());
        QVERIFY(waitFor([&] { return child<QLabel>(pane, "findingTitle")->text() == "One row is hot"; }));
        click(pane, "browseRows");
        const Bytes row = hotRowOf(sixRanges());
        QCOMPARE(browsed, (KeyRange{row, keyAfter(row)}));
        screenshot(&view, "findings-hot-row");
    }

    void aPredictionOffersSplitsAndOutlinesTheChosenFinding() {
        std::vector<Bytes> keys;
        for (unsigned index = 0; index < 1000; ++index)
            keys.push_back("10003-a-long-and-constant-prefix-" +
                           std::to_string(index * 7919 % 1009 * 37 % 1009 + 1000));
        const auto matrix = std::make_shared<const LoadMatrix>(
            matrixOf(8, 10, [](auto, auto region) { return region == 3 ? 100.0F : 0.0F; }));
        const Diagnosis diagnosis = diagnose(*matrix, {.simulated = SimulatedKeys{keys, keys.size()}});
        FindingsPane pane;
        std::vector<Bytes> splits;
        connect(&pane, &FindingsPane::splitsWanted, this, [&](const std::vector<Bytes> &wanted) { splits = wanted; });
        pane.showLoad(matrix, diagnosis, Metric::Writes);
        show(&pane, {296, 760});
        QCOMPARE(pane.evidence(), diagnosis.findings.at(0).evidence);
        screenshot(&pane, "findings-prediction");
        click(&pane, "openFinding");
        QCOMPARE(pane.evidence(), diagnosis.findings.at(1).evidence);
        QVERIFY(!child(&pane, "tryInKeyLab")->isVisible() && !visibleText(&pane).contains("/s"));
        click(&pane, "useSplits");
        QCOMPARE(splits.size(), 7U);
    }

    void theHotAmongFiveThousandTablesAreFound() {
        const auto layout = numberedLayout(4);
        auto sample = std::make_shared<std::map<TableName, LoadColumn>>();
        for (int table = 0; table < 5000; ++table)
            (*sample)[TableName::parse("t" + std::to_string(table))] =
                writesIn(0, layout, {30, table == 4321 ? 3000.0F : 30, table == 7 ? 300.0F : 30, 30});
        QCOMPARE(hotTables({sample, sample, sample}), (HotTables{{TableName::parse("t4321"), Severity::Critical},
                                                                 {TableName::parse("t7"), Severity::Warning}}));
    }
};

RL_TEST(FindingsTest);
#include "findings_test.moc"
