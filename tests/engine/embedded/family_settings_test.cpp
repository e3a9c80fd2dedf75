#include "tests/engine/embedded/volatile_disk.h"
#include "tests/support/local_store.h"
#include "tests/support/test_case.h"

namespace rl::test {
namespace {

/// A store whose reads of store files are counted.
struct CountedStore {
    std::shared_ptr<VolatileDisk> disk = std::make_shared<VolatileDisk>();
    LocalStore store{{.fileSystem = disk, .blockCacheBytes = 4 << 20, .automatic = false}};

    /// Makes a table of the even keys, in one file.
    TableName make(const std::string &name, const FamilyDescriptor &family, int rows = 200) const {
        const TableName table = store.createTable(name, {family});
        std::vector<Mutation> mutations;
        for (int row = 0; row < rows; ++row)
            mutations.push_back(Mutation(std::to_string(100000 + 2 * row)).put("f", "q", Bytes(1000, 'v')));
        store->batch(table, mutations, {});
        store->flush(table, {}, {});
        return table;
    }

    std::uint64_t readsToGet(const TableName &table, int firstKey) const {
        const std::uint64_t before = disk->reads();
        for (int key = firstKey; key < 400; key += 2)
            store.value(table, std::to_string(100000 + key), "f:q");
        return disk->reads() - before;
    }

    std::uint64_t readsToScan(const TableName &table) const {
        const std::uint64_t before = disk->reads();
        store.rows(table);
        return disk->reads() - before;
    }

    void alter(const TableName &table, const FamilyDescriptor &family) const {
        store->alterTable(TableDescriptor(table, {family}), {});
        store->compact(table, {}, true, {});
    }
};

const FamilyDescriptor plain("f");

} // namespace

/// Each setting is seen to change what the engine does.
class FamilySettingsTest : public QObject {
    Q_OBJECT
private slots:
    void versionsTtlAndMinVersions() {
        const auto clock = std::make_shared<ManualClock>(100000);
        const LocalStore store({.clock = clock});
        const TableName table = store.createTable("t", {plain.with("VERSIONS", "5")});
        for (int second = 96; second <= 100; ++second)
            store.put(table, "r", "f:q", "v", second * 1000);
        const auto versionsWith = [&](const FamilyDescriptor &family) {
            store->alterTable(TableDescriptor(table, {family}), {});
            Get get("r");
            get.maxVersions = allVersions;
            return store->get(table, get, {}).cells.size();
        };
        const FamilyDescriptor four = plain.with("VERSIONS", "4");
        QCOMPARE(versionsWith(four), 4U);
        QCOMPARE(versionsWith(four.with("TTL", "2")), 3U);
        clock->advance(60000);
        QCOMPARE(versionsWith(four.with("TTL", "2")), 0U);
        QCOMPARE(versionsWith(four.with("TTL", "2").with("MIN_VERSIONS", "2")), 2U);
        store->compact(table, {}, true, {});
        QCOMPARE(versionsWith(four), 2U);
    }

    void compressionShrinksTheFiles() {
        const CountedStore counted;
        const TableName table = counted.make("t", plain);
        const std::vector<Row> rows = counted.store.rows(table);
        const std::uint64_t before = counted.store->regionLoads(table, {})[0].storeFileBytes;
        for (const auto &[keyword, value] : {std::pair("COMPRESSION", "GZ"),
                                             {"COMPRESSION", "SNAPPY"},
                                             {"COMPRESSION", "LZ4"},
                                             {"COMPRESSION", "ZSTD"},
                                             {"DATA_BLOCK_ENCODING", "FAST_DIFF"}}) {
            counted.alter(table, plain.with(keyword, value));
            QVERIFY2(counted.store->regionLoads(table, {})[0].storeFileBytes < before / 5, value);
            QVERIFY(counted.store.rows(table) == rows);
        }
    }

    void aBloomFilterSparesReadsForMissingRows() {
        const CountedStore counted;
        const FamilyDescriptor uncached = plain.with("BLOCKCACHE", "false");
        const TableName table = counted.make("t", uncached);
        QVERIFY(counted.readsToGet(table, 1) < 30);
        counted.alter(table, uncached.with("BLOOMFILTER", "NONE"));
        QVERIFY(counted.readsToGet(table, 1) >= 199);
    }

    void theOtherBloomFiltersSpareReadsForMissingColumnsAndPrefixes() {
        const CountedStore counted;
        FamilyDescriptor family = plain.with("BLOCKCACHE", "false");
        const TableName table = counted.make("t", family);
        const auto reads = [&](bool scans) {
            const std::uint64_t before = counted.disk->reads();
            for (int key = 100000; key < 100200; key += 2) {
                if (scans)
                    counted.store.rows(table, Scan().narrowToPrefix(std::to_string(key + 1)));
                else
                    counted.store.value(table, std::to_string(key), "f:absent");
            }
            return counted.disk->reads() - before;
        };
        QVERIFY(reads(false) >= 100 && reads(true) >= 100);
        counted.alter(table, family.with("BLOOMFILTER", "ROWCOL"));
        QVERIFY(reads(false) < 20);
        family.set("BLOOMFILTER", "ROWPREFIX_FIXED_LENGTH");
        RL_VERIFY_ERROR(Code::InvalidArgument, "prefix_length", counted.alter(table, family));
        family.configuration["RowPrefixBloomFilter.prefix_length"] = "6";
        counted.alter(table, family);
        QVERIFY(reads(true) < 20);
    }

    void blockSizeSetsHowMuchOneReadBrings() {
        const CountedStore counted;
        const TableName table = counted.make("t", plain);
        const auto bytesForOneGet = [&] {
            const std::uint64_t before = counted.disk->bytesRead();
            counted.store.value(table, "100200", "f:q");
            return counted.disk->bytesRead() - before;
        };
        QVERIFY(bytesForOneGet() >= 65536);
        counted.alter(table, plain.with("BLOCKSIZE", "4096"));
        const std::uint64_t small = bytesForOneGet();
        QVERIFY(small >= 4096 && small < 16384);
    }

    void theBlockCacheSparesRepeatedReads() {
        const CountedStore counted;
        const TableName table = counted.make("t", plain);
        counted.readsToGet(table, 0);
        QCOMPARE(counted.readsToGet(table, 0), 0U);
        counted.alter(table, plain.with("BLOCKCACHE", "false"));
        counted.readsToGet(table, 0);
        QVERIFY(counted.readsToGet(table, 0) >= 200);
    }

    void inMemoryBlocksOutlastOthers() {
        const CountedStore counted;
        const TableName favoured = counted.make("favoured", plain.with("IN_MEMORY", "true"));
        const TableName ordinary = counted.make("ordinary", plain);
        const TableName large = counted.make("large", plain, 12000);
        for (const TableName &table : {favoured, ordinary, large})
            counted.readsToScan(table);
        QCOMPARE(counted.readsToScan(favoured), 0U);
        QVERIFY(counted.readsToScan(ordinary) > 0);
    }
};

RL_TEST(FamilySettingsTest);

} // namespace rl::test

#include "family_settings_test.moc"
