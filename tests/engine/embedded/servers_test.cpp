#include "engine/embedded/balancer.h"
#include "engine/model/filter_parser.h"
#include "tests/engine/embedded/rearranging.h"
#include "tests/support/local_store.h"
#include "tests/support/test_case.h"

#include <QDir>

#include <set>
#include <thread>

namespace rl::test {
namespace {

QString keysIn(const std::vector<Row> &rows) {
    QStringList keys;
    for (const Row &row : rows)
        keys << QString::fromStdString(row.key);
    return keys.join(' ');
}

/// The last digit of each region's server, in key order.
QString serversOf(const LocalStore &store, const TableName &table) {
    QString digits;
    for (const RegionInfo &region : store->regions(table, {}))
        digits += region.server.back();
    return digits;
}

QStringList filesIn(const LocalStore &store, const std::string &folder) {
    return QDir(QString::fromStdString(store.path() + '/' + folder)).entryList(QDir::Files);
}

int spread(const std::vector<int> &regions, const std::vector<int> &servers) {
    std::vector<int> counts;
    for (const int server : servers)
        counts.push_back(static_cast<int>(std::ranges::count(regions, server)));
    return std::ranges::max(counts) - std::ranges::min(counts);
}

const auto quietly = [](const Text &) {};

} // namespace

class ServersTest : public QObject {
    Q_OBJECT
private slots:
    /// The low daughter's file still holds rows that the high one has deleted and compacted away.
    void aMergeBringsNoDeletedRowBack() {
        LocalStore store({.automatic = false});
        const TableName table = store.createTable("t");
        for (const char *row : {"a", "b", "x", "y"})
            store.put(table, row, "f:q", "v", 1);
        store->split(table, {}, "m", {});
        store->mutate(table, Mutation("y").deleteFamily(""), {});
        const auto regions = store->regions(table, {});
        store->flush(table, {}, {});
        store->compact(table, regions[1].encodedName, true, {});
        store->merge(table, regions[1].encodedName, regions[0].encodedName, {});
        QCOMPARE(store->regions(table, {}).size(), 1U);
        for (int round = 0; round < 3; ++round) {
            Scan backwards;
            backwards.reversed = true;
            QCOMPARE(keysIn(store.rows(table)), "a b x");
            QCOMPARE(keysIn(store.rows(table, backwards)), "x b a");
            QVERIFY(!store.value(table, "y", "f:q"));
            round == 0 ? store.reopen() : store->compact(table, {}, false, {});
        }
        QCOMPARE(filesIn(store, "files").size(), 1);
    }

    void mergingCanBeSwitchedOff() {
        const LocalStore store;
        TableDescriptor table({.name = "t"}, {FamilyDescriptor("f")});
        table.set("MERGE_ENABLED", "false");
        store->createTable(table, {"m"}, {});
        const auto regions = store->regions(table.name, {});
        RL_VERIFY_ERROR(Code::WrongState, "MERGE_ENABLED",
                        store->merge(table.name, regions[0].encodedName, regions[1].encodedName, {}));
    }

    void movesLastAndBalancingPartsNeighbours() {
        LocalStore store;
        const TableName table = store.createTable("t", {FamilyDescriptor("f")}, {"1", "2", "3", "4", "5"});
        store.put(table, "3", "f:q", "v");
        for (const RegionInfo &region : store->regions(table, {}))
            store->move(table, region.encodedName, "local-2", {});
        QVERIFY(store->switchBalancer(false, {}));
        store.reopen();
        QVERIFY(!store->balance({}));
        QCOMPARE(serversOf(store, table), "222222");
        QVERIFY(!store->switchBalancer(true, {}));
        QVERIFY(store->balance({}));
        QCOMPARE(serversOf(store, table), "213213");
        QCOMPARE(store.value(table, "3", "f:q"), "v");
    }

    void theBalancerEvensEachTableAndTheWhole() {
        std::mt19937 random(1);
        const std::vector<int> servers{0, 2, 3, 4};
        for (int round = 0; round < 500; ++round) {
            Placement before(1 + random() % 6);
            for (auto &table : before) {
                table.resize(1 + random() % 12);
                std::ranges::generate(table,
                                      [&, used = 1 + random() % 5] { return static_cast<int>(random() % used); });
            }
            const Placement after = balanced(before, servers);
            std::vector<int> all;
            for (const auto &table : after) {
                QVERIFY(spread(table, servers) <= 1 && std::ranges::count(table, 1) == 0);
                all.insert(all.end(), table.begin(), table.end());
            }
            QVERIFY(spread(all, servers) <= 1);
            QCOMPARE(balanced(after, servers), after);
        }
    }

    void aCrashedServersLogIsReplayedElsewhere() {
        LocalStore store;
        const TableName table = store.createTable("t", {FamilyDescriptor("f")}, {"b", "c", "d", "e", "f"});
        for (const char *row : {"a", "b", "d"})
            store.put(table, row, "f:q", "v");
        QStringList steps;
        std::size_t inTransition = 0;
        store->crashServer("local-1",
                           [&](const Text &step) {
                               steps << QString::fromStdString(step.english());
                               inTransition = std::max(inTransition, store->status({}).regionsInTransition.size());
                           },
                           {});
        QCOMPARE(steps.mid(1), QStringList({"Its log was read from the disk. Records replayed: 2, with 2 cells.",
                                            "Regions reassigned to local-2: 1.", "Regions reassigned to local-3: 1."}));
        QCOMPARE(inTransition, 2U);
        QCOMPARE(serversOf(store, table), "223323");
        QCOMPARE(keysIn(store.rows(table)), "a b d");
        QCOMPARE(filesIn(store, "logs").size(), 1);
        const ClusterStatus status = store->status({});
        QVERIFY(status.deadServers == std::vector<std::string>{"local-1"} && status.regionsInTransition.empty());

        QVERIFY(!serversOf(store, store.createTable("new", {FamilyDescriptor("f")}, {"1", "2"})).contains('1'));
        RL_VERIFY_ERROR(Code::NotFound, "no live",
                        store->move(table, store->regions(table, {})[0].encodedName, "local-1", {}));
        RL_VERIFY_ERROR(Code::WrongState, "dead already", store->crashServer("local-1", quietly, {}));
        store->crashServer("local-2", quietly, {});
        RL_VERIFY_ERROR(Code::WrongState, "last live", store->crashServer("local-3", quietly, {}));
        store->startServer("local-1", {});
        store->balance({});
        QCOMPARE(serversOf(store, table).count('1'), 3);
        store.reopen();
        QCOMPARE(store->status({}).servers.size(), 3U);
        QCOMPARE(keysIn(store.rows(table)), "a b d");
    }

    void aCrashLosesNothingThatTheLogLacks() {
        const LocalStore store;
        const TableName table = store.createTable("t");
        store.put(table, "logged", "f:q", "v");
        writeFile(QString::fromStdString(store.path() + "/logs/") + filesIn(store, "logs").at(0), "");
        RL_VERIFY_ERROR(Code::Damaged, "called off", store->crashServer("local-1", quietly, {}));
        QCOMPARE(store->status({}).servers.size(), 3U);

        Mutation unlogged = Mutation("unlogged").put("f", "q", "v");
        unlogged.durability = Durability::SkipWal;
        store->mutate(table, unlogged, {});
        std::string steps;
        store->crashServer("local-1", [&](const Text &step) { steps += step.english(); }, {});
        QVERIFY(steps.starts_with("Regions with writes that skipped the log: 1."));
        QCOMPARE(keysIn(store.rows(table)), "logged unlogged");
    }

    void readsAndWritesGoOnThroughRearranging() {
        const LocalStore store({.flushBytes = 16 << 10});
        const TableName table = store.createTable("t", {FamilyDescriptor("f")}, {"2", "4", "6", "8"});
        const Bytes keys[] = {"1", "3", "5", "7", "9"};
        std::atomic<std::int64_t> rounds = 0;
        std::optional<Error> failure;
        std::jthread writer([&](const std::stop_token &stop) {
            failure = errorOf([&] {
                for (; !stop.stop_requested(); ++rounds) {
                    for (const Bytes &key : keys)
                        store->increment(table, {key, {{"f", "n", 1}}}, {});
                }
            });
        });
        std::mt19937 random(3);
        for (int step = 0; step < 100; ++step) {
            const std::int64_t done = rounds;
            Scan scan;
            scan.batchBytes = 1;
            const auto scanner = store->scan(table, scan, {});
            RowCollector got;
            scanner->next(got, {});
            rearrange(*store, table, random);
            errorOf([&] { store->split(table, {}, std::to_string(random() % 10), {}); });
            while (!scanner->next(got, {}).done) {
            }
            QVERIFY(done == 0 || keysIn(got.rows) == "1 3 5 7 9");
            for (const Row &row : got.rows)
                QVERIFY(decodeInt64(row.cells[0].value) >= done);
        }
        writer = {};
        QVERIFY2(!failure, failure ? failure->what() : "");
        for (const Row &row : store.rows(table))
            QCOMPARE(decodeInt64(row.cells[0].value), rounds.load());
    }

    void snapshotsShareFilesAndKeepThem() {
        LocalStore store({.automatic = false});
        const TableName table = store.createTable("t", {FamilyDescriptor("f").with("VERSIONS", "3")}, {"m"});
        store.put(table, "a", "f:q", "v");
        store.put(table, "z", "f:q", "v");
        store->takeSnapshot("s", table, {});
        const QStringList files = filesIn(store, "files");
        const TableName clone{.name = "clone"};
        store->cloneSnapshot("s", clone, {});
        QCOMPARE(filesIn(store, "files"), files);
        store.put(clone, "b", "f:q", "v");
        for (const TableName &each : {table, clone}) {
            store->disableTable(each, {});
            store->dropTable(each, {});
        }
        store.reopen();
        QVERIFY(store->tables({}).empty());
        QCOMPARE(filesIn(store, "files"), files);
        RL_VERIFY_ERROR(Code::NotFound, "namespace", store->cloneSnapshot("s", {"none", "t"}, {}));

        store->restoreSnapshot("s", {});
        store->deleteSnapshot("s", {});
        QCOMPARE(keysIn(store.rows(table)), "a z");
        QCOMPARE(store->describeTable(table, {}).families[0].attributes.at("VERSIONS"), "3");
        store->disableTable(table, {});
        store->dropTable(table, {});
        QTRY_VERIFY(filesIn(store, "files").isEmpty());
    }

    void rowsThatAFilterDropsAreCountedApart() {
        const LocalStore store;
        const TableName table = store.createTable("t");
        for (const char *row : {"a", "b", "c"})
            store.put(table, row, "f:q", row);
        store->takeKeySamples({});
        Scan scan;
        scan.filter = parseFilter("ValueFilter(=, 'binary:b')");
        store->scan(table, scan, {})->readAll({});
        const RegionLoad load = store->regionLoads(table, {}).at(0);
        QVERIFY(load.reads == 1 && load.filteredReads == 2);
        QVERIFY(store->takeKeySamples({}).at(0).reads.rows == std::vector<Bytes>{"b"});
    }

    void keySamplesShowAHotRowAndLeaveBrowsingOut() {
        const LocalStore store;
        const TableName table = store.createTable("t", {FamilyDescriptor("f")}, {"5"});
        store.put(table, "early", "f:q", "v");
        QVERIFY(store->takeKeySamples({}).empty());

        constexpr int count = 20000;
        std::vector<Mutation> mutations;
        for (int index = 0; index < count; ++index)
            mutations.push_back(Mutation(index % 5 < 2 ? "hot" : std::to_string(index)).put("f", "q", "v"));
        store->batch(table, mutations, {});
        const Call browsing{.origin = Origin::Browsing};
        store->get(table, Get("hot"), browsing);
        store->scan(table, {}, browsing)->readAll(browsing);
        KeySample sample = store->takeKeySamples({}).at(0);
        QVERIFY(sample.reads.rows.empty() && sample.writes.rows.size() <= 1024);
        const auto weight = static_cast<double>(sample.writes.weight);
        QVERIFY(std::abs(weight * static_cast<double>(sample.writes.rows.size()) / count - 1) < 0.25);
        QVERIFY(std::abs(weight * static_cast<double>(std::ranges::count(sample.writes.rows, "hot")) / count - 0.4) <
                0.15);

        store->get(table, Get("x"), {});
        store->scan(table, Scan::ofRow("hot"), {})->readAll({});
        store->increment(table, {"n", {{"f", "n", 1}}}, {});
        sample = store->takeKeySamples({}).at(0);
        QVERIFY((sample.reads.rows == std::vector<Bytes>{"x", "hot"}) && sample.reads.weight == 1);
        QVERIFY(sample.writes.rows == std::vector<Bytes>{"n"});
    }
};

RL_TEST(ServersTest);

} // namespace rl::test

#include "servers_test.moc"
