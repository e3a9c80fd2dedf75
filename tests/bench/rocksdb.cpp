#include "tests/bench/contestant.h"

#include <rocksdb/cache.h>
#include <rocksdb/db.h>
#include <rocksdb/filter_policy.h>
#include <rocksdb/slice_transform.h>
#include <rocksdb/table.h>

#include <thread>

namespace rl::bench {
namespace {

void check(const rocksdb::Status &status) {
    if (!status.ok())
        throw std::runtime_error(status.ToString());
}

rocksdb::Options options(const Setup &setup) {
    rocksdb::BlockBasedTableOptions table;
    table.block_cache = rocksdb::NewLRUCache(setup.cacheBytes, 0); // Shards would be too small for its index blocks.
    table.block_size = 16 << 10;
    table.cache_index_and_filter_blocks = true;
    table.pin_l0_filter_and_index_blocks_in_cache = true;
    table.filter_policy.reset(rocksdb::NewBloomFilterPolicy(10));
    table.whole_key_filtering = false;

    rocksdb::Options options;
    options.create_if_missing = true;
    options.table_factory.reset(rocksdb::NewBlockBasedTableFactory(table));
    options.prefix_extractor.reset(rocksdb::NewFixedPrefixTransform(keyBytes));
    options.compression = rocksdb::kNoCompression;
    options.max_write_buffer_number = 2;
    options.write_buffer_size = setup.writeBufferBytes / 2;
    options.max_total_wal_size = logBytes;
    options.allow_concurrent_memtable_write = false; // With one writer, this lets a row's cells share one search.
    options.level_compaction_dynamic_level_bytes = true;
    options.bytes_per_sync = 1 << 20;
    options.max_background_jobs = 4;
    return options;
}

/// A key is the row and then the qualifier.
class RocksDb final : public Contestant {
public:
    explicit RocksDb(const Setup &setup) {
        rocksdb::DB *opened = nullptr;
        check(rocksdb::DB::Open(options(setup), setup.folder, &opened));
        m_db.reset(opened);
        m_write.sync = setup.synced;
    }

    void put(std::span<const SampleRow> batch) override {
        m_batch.Clear();
        for (const SampleRow &row : batch) {
            for (std::size_t column = 0; column < qualifiers.size(); ++column)
                check(m_batch.Put(m_key.assign(row.key()).append(qualifiers[column]), row.value(column)));
        }
        check(m_db->Write(m_write, &m_batch));
    }

    void settle() override {
        using Properties = rocksdb::DB::Properties;
        check(m_db->Flush({}));
        while (property(Properties::kCompactionPending) + property(Properties::kNumRunningCompactions) > 0)
            std::this_thread::sleep_for(std::chrono::milliseconds(2));
    }

    void get(std::string_view row, Tally &tally) override {
        if (m_rowCursor) {
            check(m_rowCursor->Refresh()); // Cheaper than a new iterator.
        } else {
            rocksdb::ReadOptions read;
            read.prefix_same_as_start = true;
            m_rowCursor.reset(m_db->NewIterator(read));
        }
        m_rowCursor->Seek(row);
        drain(*m_rowCursor, tally);
    }

    void scan(Tally &tally) override {
        rocksdb::ReadOptions read;
        read.total_order_seek = true;
        read.fill_cache = false;
        read.readahead_size = 256 << 10;
        const std::unique_ptr<rocksdb::Iterator> cursor(m_db->NewIterator(read));
        cursor->SeekToFirst();
        drain(*cursor, tally);
    }

    void scanFrom(std::string_view row, std::size_t rows, Tally &tally) override {
        if (m_rangeCursor) {
            check(m_rangeCursor->Refresh());
        } else {
            rocksdb::ReadOptions read;
            read.total_order_seek = true;
            m_rangeCursor.reset(m_db->NewIterator(read));
        }
        m_rangeCursor->Seek(row);
        drain(*m_rangeCursor, tally, rows * qualifiers.size());
    }

private:
    static void drain(rocksdb::Iterator &cursor, Tally &tally, std::size_t cells = SIZE_MAX) {
        for (; cursor.Valid() && cells-- > 0; cursor.Next()) {
            const std::string_view key = cursor.key().ToStringView();
            tally.add(key.substr(0, keyBytes), key.substr(keyBytes), cursor.value().ToStringView());
        }
        check(cursor.status());
    }

    std::uint64_t property(const std::string &name) const {
        std::uint64_t value = 0;
        if (!m_db->GetIntProperty(name, &value))
            throw std::runtime_error("RocksDB has no property " + name);
        return value;
    }

    std::unique_ptr<rocksdb::DB> m_db;
    std::unique_ptr<rocksdb::Iterator> m_rowCursor;
    std::unique_ptr<rocksdb::Iterator> m_rangeCursor;
    rocksdb::WriteOptions m_write;
    rocksdb::WriteBatch m_batch;
    std::string m_key;
};

} // namespace

std::unique_ptr<Contestant> openContestant(const Setup &setup) {
    return std::make_unique<RocksDb>(setup);
}

} // namespace rl::bench
