#include "tests/bench/contestant.h"

#include <sqlite3.h>

#include <stdexcept>

namespace rl::bench {
namespace {

/// Uses the C interface directly, so that none of our code is counted against SQLite.
class Sqlite final : public Contestant {
public:
    explicit Sqlite(const Setup &setup) {
        constexpr std::size_t pageBytes = 4096;
        sqlite3 *opened = nullptr;
        const int status = sqlite3_open_v2((setup.folder + "/cells.db").c_str(), &opened,
                                           SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE | SQLITE_OPEN_NOMUTEX, nullptr);
        m_db.reset(opened);
        check(status);
        run("PRAGMA page_size = " + std::to_string(pageBytes));
        run("PRAGMA locking_mode = EXCLUSIVE");
        run("PRAGMA journal_mode = WAL");
        run(setup.synced ? "PRAGMA synchronous = FULL" : "PRAGMA synchronous = NORMAL");
        run("PRAGMA cache_size = -" + std::to_string((setup.writeBufferBytes + setup.cacheBytes) / 1024));
        run("PRAGMA wal_autocheckpoint = " + std::to_string(logBytes / pageBytes));
        run("CREATE TABLE cells (key BLOB, qualifier BLOB, value BLOB, PRIMARY KEY (key, qualifier)) WITHOUT ROWID");
        m_put = prepare("INSERT OR REPLACE INTO cells VALUES (?, ?, ?)");
        m_get = prepare("SELECT * FROM cells WHERE key = ? ORDER BY qualifier");
        m_scan = prepare("SELECT * FROM cells ORDER BY key, qualifier");
        m_range = prepare("SELECT * FROM cells WHERE key >= ? ORDER BY key, qualifier LIMIT ?");
    }

    void put(std::span<const SampleRow> batch) override {
        run("BEGIN");
        for (const SampleRow &row : batch) {
            bind(m_put, 1, row.key());
            for (std::size_t column = 0; column < qualifiers.size(); ++column) {
                bind(m_put, 2, qualifiers[column]);
                bind(m_put, 3, row.value(column));
                sqlite3_step(m_put.get());
                check(sqlite3_reset(m_put.get()));
            }
        }
        run("COMMIT");
    }

    void settle() override { run("PRAGMA wal_checkpoint(TRUNCATE)"); }

    void get(std::string_view row, Tally &tally) override {
        bind(m_get, 1, row);
        drain(m_get, tally);
    }

    void scan(Tally &tally) override { drain(m_scan, tally); }

    void scanFrom(std::string_view row, std::size_t rows, Tally &tally) override {
        bind(m_range, 1, row);
        check(sqlite3_bind_int(m_range.get(), 2, static_cast<int>(rows * qualifiers.size())));
        drain(m_range, tally);
    }

private:
    using Statement = std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt *)>;

    void check(int status) const {
        if (status != SQLITE_OK)
            throw std::runtime_error(sqlite3_errmsg(m_db.get()));
    }

    void run(const std::string &sql) { check(sqlite3_exec(m_db.get(), sql.c_str(), nullptr, nullptr, nullptr)); }

    Statement prepare(const char *sql) {
        sqlite3_stmt *statement = nullptr;
        check(sqlite3_prepare_v3(m_db.get(), sql, -1, SQLITE_PREPARE_PERSISTENT, &statement, nullptr));
        return {statement, sqlite3_finalize};
    }

    void bind(const Statement &statement, int index, std::string_view bytes) {
        check(sqlite3_bind_blob64(statement.get(), index, bytes.data(), bytes.size(), SQLITE_STATIC));
    }

    void drain(const Statement &statement, Tally &tally) {
        const auto column = [&](int index) {
            const auto *bytes = static_cast<const char *>(sqlite3_column_blob(statement.get(), index));
            return std::string_view(bytes, static_cast<std::size_t>(sqlite3_column_bytes(statement.get(), index)));
        };
        while (sqlite3_step(statement.get()) == SQLITE_ROW)
            tally.add(column(0), column(1), column(2));
        check(sqlite3_reset(statement.get()));
    }

    std::unique_ptr<sqlite3, int (*)(sqlite3 *)> m_db{nullptr, sqlite3_close};
    Statement m_put{nullptr, sqlite3_finalize};
    Statement m_get{nullptr, sqlite3_finalize};
    Statement m_scan{nullptr, sqlite3_finalize};
    Statement m_range{nullptr, sqlite3_finalize};
};

} // namespace

std::unique_ptr<Contestant> openContestant(const Setup &setup) {
    return std::make_unique<Sqlite>(setup);
}

} // namespace rl::bench
