#include "engine/model/inspector.h"
#include "tests/engine/embedded/volatile_disk.h"
#include "tests/support/local_store.h"
#include "tests/support/test_case.h"

namespace rl::test {
namespace {

using Stage = TraceStep::Stage;

/// One for each step of that stage: its subject and its facts.
QStringList linesOf(const Trace &trace, Stage stage) {
    QStringList lines;
    for (const TraceStep &step : trace.steps) {
        std::string line = step.subject.english() + ':';
        for (const Text &fact : step.facts)
            line += ' ' + fact.english();
        if (step.stage == stage)
            lines << QString::fromStdString(line);
    }
    return lines;
}

#define VERIFY_SAYS(line, words) QVERIFY2((line).contains(words), qPrintable(line))

Bytes keyOf(int row) {
    return QString::asprintf("%06d", row).toStdString();
}

void fill(const LocalStore &store, const TableName &table, int rows) {
    std::vector<Mutation> batch;
    for (int row = 0; row < rows; ++row)
        batch.push_back(Mutation(keyOf(row)).put("f", "q", Bytes(1000, 'v')));
    store->batch(table, batch, {});
}

} // namespace

class InspectorTest : public QObject {
    Q_OBJECT
private slots:
    void aGetNamesEachFileThatItReadsOrSkips() {
        const auto disk = std::make_shared<VolatileDisk>();
        const LocalStore store({.fileSystem = disk, .automatic = false});
        const TableName table = store.createTable("t", {FamilyDescriptor("f")}, {"x"});
        const auto addFile = [&](std::initializer_list<Bytes> rows, Timestamp at) {
            for (const Bytes &row : rows)
                store.put(table, row, "f:q", row + std::to_string(at), at);
            store->flush(table, {}, {});
        };
        addFile({"m"}, 10);
        addFile({"a", "b"}, 200);
        addFile({"a", "w"}, 300);
        addFile({"m"}, 400);
        store.put(table, "m", "f:r", "fresh", 500);
        Get get("m");
        get.timeRange.min = 100;

        const std::uint64_t readsBefore = disk->reads();
        const Trace cold = store->inspector().explainGet(table, get, {});
        const std::uint64_t reads = disk->reads() - readsBefore;
        QVERIFY(cold.row == store->get(table, get, {}));
        VERIFY_SAYS(linesOf(cold, Stage::Catalogue).at(0), "region 1 of 2");
        VERIFY_SAYS(linesOf(cold, Stage::Region).at(0), "the keys before x");
        VERIFY_SAYS(linesOf(cold, Stage::MemStore).at(0), "Cells of this row read: 1.");
        const QStringList files = linesOf(cold, Stage::File);
        QCOMPARE(files.size(), 4);
        VERIFY_SAYS(files[0], "Cells of this row read: 1.");
        VERIFY_SAYS(files[1], "Skipped by its ROW Bloom filter");
        VERIFY_SAYS(files[2], "Skipped by key range: its rows run from a to b");
        VERIFY_SAYS(files[3], "Skipped by time range: its newest timestamp is 10");
        VERIFY_SAYS(linesOf(cold, Stage::Cache).at(0), QString("Reads from disk: %1.").arg(reads));

        const Trace warm = store->inspector().explainGet(table, Get("m"), {});
        VERIFY_SAYS(linesOf(warm, Stage::File).at(0), "Blocks from the cache");
        QVERIFY(!linesOf(warm, Stage::File).at(0).contains("disk"));
        VERIFY_SAYS(linesOf(warm, Stage::Result).at(0), "Cells returned: 2. Cells read and left out: 1.");
    }

    void aPutFollowsItsDurability_data() {
        QTest::addColumn<QString>("durability");
        QTest::addColumn<QString>("log");
        QTest::newRow("synced") << "USE_DEFAULT"
                                << "Appended a record.*Sync: Waited";
        QTest::newRow("logged") << "SYNC_WAL"
                                << "Appended a record.*Sync: Skipped";
        QTest::newRow("unlogged") << "SKIP_WAL"
                                  << "Skipped: the durability is SKIP_WAL";
    }

    void aPutFollowsItsDurability() {
        QFETCH(QString, durability);
        QFETCH(QString, log);
        const LocalStore store;
        TableDescriptor descriptor({.name = "t"}, {FamilyDescriptor("f")});
        descriptor.set("DURABILITY", durability.toStdString());
        store->createTable(descriptor, {}, {});
        store.put(descriptor.name, "earlier", "f:q", "v");

        const Trace trace = store->inspector().explainPut(descriptor.name, Mutation("r").put("f", "q", "v"), {});
        QVERIFY(trace.row == store->get(descriptor.name, Get("r"), {}));
        VERIFY_SAYS(linesOf(trace, Stage::Region).at(0), "sequence id 2.");
        VERIFY_SAYS(linesOf(trace, Stage::Log).join(' '), QRegularExpression(log));
        VERIFY_SAYS(linesOf(trace, Stage::MemStore).at(0), "Cells added: 1.");
        RL_VERIFY_ERROR(Code::NotFound, "nofamily",
                        store->inspector().explainPut(descriptor.name, Mutation("r").put("nofamily", "q", "v"), {}));
    }

    void aRegionShowsItsStoresFilesAndLog() {
        const LocalStore store({.automatic = false});
        const TableName table = store.createTable("t", {FamilyDescriptor("f"), FamilyDescriptor("g")});
        fill(store, table, 300);
        store->split(table, {}, keyOf(100), {});
        store.put(table, keyOf(200), "g:q", "v");

        const RegionReport high = store->inspector().region(table, keyOf(150), {});
        QVERIFY(high.region == store->regions(table, {})[1]);
        QCOMPARE(high.sequence, high.flushedSequence + 1);
        const FileReport &file = high.stores.at(0).files.at(0);
        QVERIFY(file.shared && file.cells == 300 && file.lastRow == keyOf(299));
        QVERIFY(file.bytes < static_cast<std::uint64_t>(readFile(QString::fromStdString(file.path)).size()));
        QVERIFY(high.stores[0].memStoreBytes == 0 && high.stores[1].memStoreBytes > 0 && high.stores[1].files.empty());
        QCOMPARE(high.log.size(), 1U);
        QVERIFY(high.log[0].lastSequence == high.sequence && high.log[0].unsyncedBytes == 0);
        QCOMPARE(high.log[0].bytes,
                 static_cast<std::uint64_t>(readFile(QString::fromStdString(high.log[0].path)).size()));
        QVERIFY(!store->inspector().region(table, {}, {}).log.at(0).lastSequence);
    }

    void theBudgetActsAtOnceAndIsKept() {
        LocalStore store;
        const TableName cached = store.createTable("cached"), written = store.createTable("written");
        fill(store, cached, 12000);
        store->flush(cached, {}, {});
        store.rows(cached);
        fill(store, written, 12000);
        const MemoryReport roomy = store->inspector().memory();
        QVERIFY(roomy.cacheBytes > 12'000'000 && roomy.memStoreBytes > 12'000'000);
        store.rows(cached);
        QCOMPARE(store->inspector().memory().misses, roomy.misses);
        QVERIFY(store->inspector().memory().hits > roomy.hits);

        const MemoryBudget small{16 << 20, 25};
        store->inspector().setBudget(small, {});
        QVERIFY(store->inspector().memory().cacheBytes <= small.cacheBytes());
        QTRY_VERIFY_WITH_TIMEOUT(store->inspector().memory().memStoreBytes < small.memStoreBytes(), 60000);
        RL_VERIFY_ERROR(Code::InvalidArgument, "not 1 MB", store->inspector().setBudget({1 << 20, 50}, {}));
        RL_VERIFY_ERROR(Code::InvalidArgument, "from 10% to 90%, not 95%",
                        store->inspector().setBudget({16 << 20, 95}, {}));
        store.reopen();
        QVERIFY(store->inspector().memory().budget == small);
        QCOMPARE(store.rows(written).size(), 12000U);
    }

    void aScanSparesHotRowsAndAnInMemoryFamily() {
        const LocalStore store({.blockCacheBytes = 2 << 20, .automatic = false});
        const TableName pinned = store.createTable("pinned", {FamilyDescriptor("f").with("IN_MEMORY", "true")});
        const TableName large = store.createTable("large");
        fill(store, pinned, 500);
        fill(store, large, 10000);
        for (const TableName &table : {pinned, large})
            store->flush(table, {}, {});
        store.rows(pinned);
        for (int times = 0; times < 3; ++times)
            store->get(large, Get(keyOf(5000)), {});
        QVERIFY(store->inspector().memory().inMemoryBytes > 500'000);

        store.rows(large);
        const MemoryReport scanned = store->inspector().memory();
        QVERIFY(scanned.evictions > 100);
        store.rows(pinned);
        store->get(large, Get(keyOf(5000)), {});
        QCOMPARE(store->inspector().memory().misses, scanned.misses);
    }
};

RL_TEST(InspectorTest);

} // namespace rl::test

#include "inspector_test.moc"
