#include "engine/keys/workload.h"
#include "engine/profiles/read_only.h"
#include "tests/support/local_store.h"
#include "tests/support/test_case.h"

#include <algorithm>

using namespace rl;
using namespace rl::test;
using namespace std::chrono_literals;

class WorkloadTest : public QObject {
    Q_OBJECT

    static TableName scratch(const LocalStore &store, const std::vector<Bytes> &splits) {
        const command::CreateTable create =
            scratchTable(TableDescriptor({.name = "s"}, {FamilyDescriptor("f")}), splits);
        store->createTable(create.table, splits, {});
        return create.table.name;
    }
    /// However slow the machine is.
    static void runFor(Connection &connection, const Workload &workload, std::uint64_t rows) {
        const std::stop_source stop;
        const auto progress = [&](const WorkloadProgress &now) {
            if (now.reads + now.writes >= rows)
                stop.request_stop();
        };
        RL_VERIFY_ERROR(Code::Stopped, "Stopped",
                        runWorkload(connection, workload, {.stop = stop.get_token()}, progress));
    }
    static std::vector<double> shares(const LocalStore &store, const TableName &table) {
        std::vector<double> counts;
        double total = 0;
        for (const RegionLoad &load : store->regionLoads(table, {}))
            total += counts.emplace_back(static_cast<double>(load.reads + load.writes));
        for (double &count : counts)
            count /= total;
        return counts;
    }

private slots:
    void eachPatternHasItsShape_data() {
        QTest::addColumn<int>("pattern");
        QTest::addColumn<QList<double>>("expected");
        QTest::newRow("uniform") << static_cast<int>(KeyPattern::Uniform) << QList{0.25, 0.25, 0.25, 0.25};
        QTest::newRow("zipf") << static_cast<int>(KeyPattern::Zipf) << QList{0.02, 0.9, 0.05, 0.03};
        QTest::newRow("hot row") << static_cast<int>(KeyPattern::HotRow) << QList{0.05, 0.05, 0.85, 0.05};
        QTest::newRow("sequential") << static_cast<int>(KeyPattern::Sequential) << QList{1.0, 0.0, 0.0, 0.0};
    }
    void eachPatternHasItsShape() {
        QFETCH(int, pattern);
        QFETCH(QList<double>, expected);
        const LocalStore store;
        const TableName table = scratch(store, {"1", "1a", "z"});
        runFor(*store, {table, static_cast<KeyPattern>(pattern), 20'000, 30, {}, 1h}, 4000);
        const std::vector<double> got = shares(store, table);
        for (qsizetype region = 0; region < expected.size(); ++region)
            QVERIFY(std::abs(got[static_cast<std::size_t>(region)] - expected[region]) < 0.04);
        if (static_cast<KeyPattern>(pattern) == KeyPattern::HotRow)
            QVERIFY(store.value(table, hotRowOf({"1", "1a", "z"}), "f:regionlens.load"));
    }

    void keysReachEveryRegionThatHasRoom() {
        const LocalStore store;
        const TableName table = scratch(store, {Bytes("\0\1", 2), "a", Bytes("a\0", 2), "a#", "a#load", "\xFF"});
        runFor(*store, {.table = table, .rate = 20'000}, 2000);
        const std::vector<double> got = shares(store, table);
        for (std::size_t region = 0; region < got.size(); ++region)
            QVERIFY(std::abs(got[region] - (region == 2 ? 0 : 1.0 / 6)) < 0.04);
    }

    void aTimedRunCountsWhatItDidAndKeepsUnderItsRate() {
        const LocalStore store;
        const TableName table = scratch(store, {});
        const WorkloadProgress done =
            runWorkload(*store, {.table = table, .rate = 1000, .readPercent = 50, .duration = 400ms}, {});
        const RegionLoad load = store->regionLoads(table, {}).at(0);
        QCOMPARE(done.reads, load.reads);
        QCOMPARE(done.writes, load.writes);
        QVERIFY(done.elapsed >= 400ms);
        QVERIFY(done.reads + done.writes <= static_cast<std::uint64_t>(done.elapsed.count()) + 50);
    }

    void aStoppedRunReportsItsLastRows() {
        const LocalStore store;
        const TableName table = scratch(store, {});
        WorkloadProgress last;
        const Call soon{.deadline = std::chrono::steady_clock::now() + 200ms};
        RL_VERIFY_ERROR(Code::Timeout, "in time",
                        runWorkload(*store, {table}, soon, [&](const WorkloadProgress &now) { last = now; }));
        QCOMPARE(last.writes, store->regionLoads(table, {}).at(0).writes);
    }

    void aUsersRowsAreNeverOverwritten() {
        const LocalStore store;
        const TableName table = store.createTable("mine");
        store.put(table, "row", "f:regionlens.load", "kept");
        store.put(table, hotRowOf({}), "f:q", "kept");
        const std::vector<Row> before = store.rows(table);
        Workload workload{table, KeyPattern::HotRow};
        RL_VERIFY_ERROR(Code::Denied, "mine is not a scratch table", runWorkload(*store, workload, {}));
        QVERIFY(store.rows(table) == before);

        workload.addToUsersTable = true;
        runFor(*store, workload, 100);
        const std::size_t rows = store.rows(table).size();
        QVERIFY(rows > before.size());
        QCOMPARE(removeWorkloadRows(*store, table, {}), rows - 1);
        QVERIFY(store.rows(table) == before);
    }

    void aScratchTableCopiesTheShapeAndItsCloneIsNone() {
        const LocalStore store;
        const TableName model =
            store.createTable("t", {FamilyDescriptor("f").with("VERSIONS", "3").with("REPLICATION_SCOPE", "1")}, {"m"});
        store.createTable("t_scratch");
        const command::CreateTable create = scratchTableLike(*store, model, {});
        run(create, *store, {});
        const TableDescriptor made = store->describeTable({.name = "t_scratch_2"}, {});
        QVERIFY(isScratchTable(made));
        QCOMPARE(made.families.at(0).number("VERSIONS"), 3);
        QCOMPARE(made.families.at(0).number("REPLICATION_SCOPE"), 0);
        QCOMPARE(store->regions(made.name, {}).at(1).range.start, "m");

        store->takeSnapshot("snap", made.name, {});
        store->cloneSnapshot("snap", {.name = "clone"}, {});
        QVERIFY(!isScratchTable(store->describeTable({.name = "clone"}, {})));
    }

    void aReadOnlyProfileHolds() {
        const LocalStore store;
        const TableName table = scratch(store, {});
        const auto guarded = readOnlyConnection(store.connection(), "prod");
        RL_VERIFY_ERROR(Code::ReadOnly, "prod", runWorkload(*guarded, {.table = table, .readPercent = 50}, {}));
        runFor(*guarded, {.table = table, .readPercent = 100}, 10);
        QVERIFY(store.rows(table).empty());
    }

    void badFiguresAreRefused() {
        const LocalStore store;
        const TableName table = scratch(store, {});
        RL_VERIFY_ERROR(Code::InvalidArgument, "rate", runWorkload(*store, {.table = table, .rate = 0}, {}));
        RL_VERIFY_ERROR(Code::InvalidArgument, "100", runWorkload(*store, {.table = table, .readPercent = 101}, {}));
    }
};

RL_TEST(WorkloadTest);
#include "workload_test.moc"
