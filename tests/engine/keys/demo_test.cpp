#include "engine/keys/demo.h"
#include "tests/support/local_store.h"
#include "tests/support/test_case.h"

#include <QElapsedTimer>

using namespace rl;
using namespace rl::test;

class DemoTest : public QObject {
    Q_OBJECT

    static demo::Tables prepare(const LocalStore &store) {
        demo::Tables tables = demo::findTables(*store, {});
        for (const Command &command : tables.creation)
            run(command, *store, {});
        return tables;
    }

    static void write(const LocalStore &store, const demo::Tables &tables, std::uint64_t rows) {
        LoadPlan plan = demo::loadFor(tables);
        plan.rowsPerSecond = 10'000'000;
        plan.rows = rows;
        generateLoad(*store, plan, {});
    }

private slots:
    void oneRegionTakesTheTimeKeysAndAllShareTheSalted() {
        const LocalStore store;
        const demo::Tables tables = prepare(store);
        write(store, tables, demo::callsPerDay + 10);

        const std::vector<RegionLoad> byTime = store->regionLoads(tables.byTime, {});
        QCOMPARE(std::ssize(byTime), demo::regions);
        QCOMPARE(byTime[0].writes, demo::callsPerDay);
        QCOMPARE(byTime[1].writes, 10U);
        const std::vector<RegionLoad> salted = store->regionLoads(tables.salted, {});
        QCOMPARE(std::ssize(salted), demo::regions);
        for (const RegionLoad &load : salted)
            QVERIFY(std::abs(static_cast<double>(load.writes * demo::regions) / demo::callsPerDay - 1) < 0.15);

        const Row first = store.rows(tables.byTime).at(0);
        const Bytes caller = first.find("c", "caller")->value;
        QCOMPARE(first.key, "2025-03-01 00-00-00_" + caller);
        const auto isTheSameCall = [&](const Row &row) { return row.key.substr(3) == first.key; };
        QCOMPARE(std::ranges::count_if(store.rows(tables.salted), isTheSameCall), 1);
        const keys::BuiltKey example = demo::exampleKey(false);
        QCOMPARE(example.spans[0].of(example.key), "2025-03-05");
    }

    void theRowsRepeatSoTheTablesStopGrowing() {
        const LoadPlan plan = demo::loadFor({});
        const std::uint64_t cycle = demo::callsPerDay * demo::regions;
        QVERIFY(plan.rows > cycle);
        for (const LoadTarget &target : plan.targets) {
            QVERIFY(target.row(17) == target.row(cycle + 17));
            QVERIFY(target.row(17).row != target.row(18).row);
        }
    }

    void itsOwnTablesAreUsedAgain() {
        LocalStore store;
        const demo::Tables first = prepare(store);
        write(store, first, 100);
        store->split(first.salted, {}, "05_2", {});
        store.reopen();
        const demo::Tables second = prepare(store);
        QVERIFY(second.creation.empty());
        QVERIFY(second.byTime == first.byTime && second.salted == first.salted);
        write(store, second, 100);
        QCOMPARE(store.rows(second.salted).size(), 100U);
    }

    void aUsersTableOfTheSameNameIsLeftAlone() {
        const LocalStore store;
        command::CreateTable lookalike = std::get<command::CreateTable>(demo::findTables(*store, {}).creation.at(0));
        lookalike.table.configuration.clear();
        run(lookalike, *store, {});
        const Bytes key = demo::loadFor({}).targets[0].row(0).row;
        store.put(lookalike.table.name, key, "c:callee", "mine");

        const demo::Tables tables = prepare(store);
        QCOMPARE(tables.byTime.name, "calls_by_time_2");
        write(store, tables, 100);
        QCOMPARE(store.rows(lookalike.table.name).size(), 1U);
        QCOMPARE(store.value(lookalike.table.name, key, "c:callee"), "mine");
        QVERIFY(prepare(store).creation.empty());
    }

    void aTableThatNoLongerFitsIsPassedOver() {
        const LocalStore store;
        const demo::Tables first = prepare(store);
        store->disableTable(first.byTime, {});
        store->disableTable(first.salted, {});
        store->truncateTable(first.salted, false, {});
        const demo::Tables second = prepare(store);
        QCOMPARE(second.byTime.name, "calls_by_time_2");
        QCOMPARE(second.salted.name, "calls_salted_2");
    }

    void theGeneratorKeepsItsPaceAndStops() {
        const LocalStore store;
        LoadPlan plan = demo::loadFor(prepare(store));
        plan.rowsPerSecond = 100;
        std::stop_source stop;
        QElapsedTimer timer;
        timer.start();
        const auto progress = [&](std::uint64_t rows) {
            if (rows == 24)
                stop.request_stop();
        };
        RL_VERIFY_ERROR(Code::Stopped, "Stopped", generateLoad(*store, plan, {.stop = stop.get_token()}, progress));
        QVERIFY(timer.elapsed() >= 199);
        QCOMPARE(store.rows(plan.targets[1].table).size(), 24U);
        QCOMPARE(store->regionLoads(plan.targets[0].table, {}).front().reads, 24 * demo::lookUpsPerSecond / 100);
    }

    void aFailedWriteEndsTheRun() {
        const LocalStore store;
        const demo::Tables tables = prepare(store);
        store->disableTable(tables.salted, {});
        RL_VERIFY_ERROR(Code::WrongState, "calls_salted", write(store, tables, 100));
    }
};

RL_TEST(DemoTest);
#include "demo_test.moc"
