#include "engine/transfer/row_walk.h"

#include "tests/support/local_store.h"
#include "tests/support/test_case.h"

#include <random>

using namespace rl;
using namespace rl::test;

namespace {

Bytes key(std::size_t number) {
    return std::to_string(1000 + number);
}

/// Some rows are wide enough to span batches.
TableName fill(const LocalStore &store, std::size_t rows) {
    const TableName table = store.createTable("t", {FamilyDescriptor("f")}, {key(100), key(101), key(250), key(900)});
    std::vector<Mutation> mutations;
    for (std::size_t number = 0; number < rows; ++number) {
        Mutation &row = mutations.emplace_back(key(number));
        for (int column = 0; column < (number % 50 == 0 ? 4 : 1); ++column)
            row.put("f", std::to_string(column), Bytes(number % 50 == 0 ? 300'000 : 1, 'v'), 1);
    }
    store->batch(table, mutations, {});
    return table;
}

} // namespace

class RowWalkTest : public QObject {
    Q_OBJECT
private slots:
    void sumsAreExact() {
        const auto sumOf = [](ValueType type, const std::vector<std::string> &texts) {
            ExactSum sum;
            for (const std::string &text : texts)
                sum.add(encodeValue(text, type), type);
            return sum.text() + " of " + std::to_string(sum.count());
        };
        using enum ValueType;
        QCOMPARE(sumOf(Text, {}), "0 of 0");
        QCOMPARE(sumOf(Text, {"007", " -8.50 ", "+.25", "1e3", "1,000", "", "-", "1.2.3"}), "-1.25 of 3");
        QCOMPARE(sumOf(Text, {"-0.01", "0.01"}), "0.00 of 2");
        QCOMPARE(sumOf(Int64, {"-9223372036854775808", "-9223372036854775808", "1"}), "-18446744073709551615 of 3");
        QCOMPARE(sumOf(Double, {"0.1", "0.2", "1e22", "-1e22", "nan", "inf"}), "0.3 of 4");
        QCOMPARE(sumOf(Decimal, {"19.90", "1E3", "1E-20", "1E2000000000"}), "1019.90000000000000000001 of 3");
        QVERIFY(!ExactSum().add("12345", Int32));
    }

    void aStopInsideARowLosesNoValue() {
        const LocalStore store;
        const TableName table = store.createTable("t");
        for (std::size_t row = 0; row < 5; ++row)
            store->mutate(table, Mutation(key(row)).put("f", "a", Bytes(600'000, 'x')).put("f", "n", "2"), {});
        RowWalk walk(table, {{Scan()}}, Summand{{"f", "n"}});
        std::stop_source stop;
        RL_VERIFY_ERROR(Code::Stopped, "", walk.run(*store, {}, {.stop = stop.get_token()}, [&](const WalkProgress &) {
            stop.request_stop();
        }));
        walk.run(*store, {}, {});
        QCOMPARE(walk.progress().rows, 5);
        QCOMPARE(walk.sum().text(), "10");
    }

    void countsWhatAScanGivesThroughStopsAndSplits() {
        const LocalStore store;
        const TableName table = fill(store, 400);
        std::mt19937 random(5);
        for (std::size_t round = 0; round < 24; ++round) {
            Scan scan;
            scan.reversed = round % 2 == 1;
            scan.startRow = round % 3 == 0 ? Bytes() : key(random() % 420);
            scan.stopRow = round % 4 == 0 ? Bytes() : key(random() % 420);
            scan.includeStart = random() % 2 == 0;
            scan.includeStop = random() % 2 == 0;
            RowWalk walk(table, {{scan}});
            const auto runOneBatch = [&] {
                std::stop_source stop;
                walk.run(*store, {0, 1 + static_cast<int>(round % 3)}, {.stop = stop.get_token()},
                         [&](const WalkProgress &) { stop.request_stop(); });
            };
            for (bool first = true; const auto error = errorOf(runOneBatch); first = false) {
                QVERIFY2(error->code() == Code::Stopped, error->what());
                if (first)
                    store->split(table, {}, key(round * 15) + 'x', {});
            }
            QCOMPARE(walk.progress().rows, std::ssize(store.rows(table, scan)));
            QCOMPARE(walk.progress().regionsDone, walk.progress().regions);
        }
    }

    void theRateIsAnUpperBound() {
        const LocalStore store;
        RowWalk walk(fill(store, 400), {{Scan()}});
        const auto start = std::chrono::steady_clock::now();
        walk.run(*store, {2000, 1}, {});
        QVERIFY(std::chrono::steady_clock::now() - start >= std::chrono::milliseconds(180));
    }

    void aFailureIsNotHiddenByTheRegionsThatItStops() {
        const LocalStore store;
        RowWalk walk(fill(store, 400), {{Scan()}});
        const auto refuse = [](std::span<const Bytes> keys) {
            if (keys[0] == key(100))
                throw Error(Code::Io, "refused");
        };
        RL_VERIFY_ERROR(Code::Io, "refused", walk.run(*store, {0, 4}, {}, {}, refuse));
        walk.run(*store, {0, 4}, {});
        QCOMPARE(walk.progress().rows, 400);
    }

    void aDeleteTakesOnlyCountedRowsAndResumes() {
        const LocalStore store;
        const TableName table = fill(store, 400);
        Scan scan;
        scan.startRow = key(50);
        scan.stopRow = key(300);
        QCOMPARE(estimateWalk(*store, table, {{scan}}, {}).regions, 4);
        RowDeletion deletion(table, {{scan}});
        deletion.count(*store, {0, 3}, {});
        QCOMPARE(deletion.counted(), 250);
        store.put(table, key(60) + "new", "f:a", "v");

        std::stop_source stop;
        std::size_t told = 0;
        const auto tell = [&](std::span<const Bytes> keys) { told += keys.size(); };
        RL_VERIFY_ERROR(
            Code::Stopped, "",
            deletion.remove(
                *store, {}, {.stop = stop.get_token()}, [&](const WalkProgress &) { stop.request_stop(); }, tell));
        QCOMPARE(std::ssize(store.rows(table)), 401 - deletion.report().deleted);
        deletion.remove(*store, {0, 3}, {}, {}, tell);
        QCOMPARE(deletion.report().deleted, 250);
        QCOMPARE(deletion.report().spared, 1);
        QCOMPARE(told, 250);
        QCOMPARE(store.rows(table).size(), 151);
    }
};

RL_TEST(RowWalkTest);
#include "row_walk_test.moc"
