#include "engine/load/own_read_log.h"

#include "engine/model/clock.h"
#include "engine/sqlite/database.h"

#include <random>
#include <utility>

namespace rl {
namespace {

constexpr int formatVersion = 1;
/// Longer than any pause between two samples.
constexpr Timestamp keptFor = 120'000;

std::int64_t newAuthor() {
    std::random_device random;
    return std::uniform_int_distribution<std::int64_t>()(random);
}

} // namespace

OwnReadLog::OwnReadLog(std::shared_ptr<Connection> connection, const std::string &historyPath)
    : m_connection(std::move(connection)), m_path(historyPath + "-reads"), m_author(newAuthor()),
      m_thread([this](const std::stop_token &stop) {
          while (!stop.stop_requested()) {
              try {
                  Call{.stop = stop}.pause(delay / 2);
              } catch (const Error &) {
                  // What is left is published once more.
              }
              const std::scoped_lock lock(m_mutex);
              publish();
          }
      }) {}

OwnReadLog::~OwnReadLog() {
    m_thread = {};
    publish();
}

sqlite::Database &OwnReadLog::database() {
    if (!m_database) {
        auto opened = std::make_unique<sqlite::Database>(m_path);
        const int version = opened->formatVersion(formatVersion);
        opened->execute("PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL");
        if (version == 0) {
            opened->execute("CREATE TABLE IF NOT EXISTS reads (id INTEGER PRIMARY KEY AUTOINCREMENT, time INTEGER, "
                            "author INTEGER, region TEXT, reads INTEGER, filtered_reads INTEGER, slow INTEGER); "
                            "PRAGMA user_version = " +
                            std::to_string(formatVersion));
        }
        m_database = std::move(opened);
    }
    return *m_database;
}

void OwnReadLog::publish() {
    const std::vector<OwnReads> fresh = m_connection->takeOwnReads();
    if (fresh.empty())
        return;
    for (const OwnReads &own : fresh) {
        OwnReads &sum = m_ours.try_emplace(own.region, OwnReads{own.table, own.region}).first->second;
        sum.reads += own.reads;
        sum.filteredReads += own.filteredReads;
        sum.slow |= own.slow;
    }
    try {
        const Timestamp now = Clock::system()->now();
        sqlite::Transaction transaction(database());
        for (const OwnReads &own : fresh)
            m_database->run("INSERT INTO reads VALUES (NULL, ?, ?, ?, ?, ?, ?)", now, m_author, own.region, own.reads,
                            own.filteredReads, own.slow);
        m_database->run("DELETE FROM reads WHERE time < ?", now - keptFor);
        transaction.commit();
    } catch (const Error &) {
        // Other recorders will take these reads for the application's, which must not fail the browsing.
    }
}

std::vector<OwnReads> OwnReadLog::take() {
    const std::scoped_lock lock(m_mutex);
    publish();
    std::vector<OwnReads> taken;
    for (auto &[region, own] : std::exchange(m_ours, {}))
        taken.push_back(std::move(own));
    try {
        if (!m_database && !FileSystem::system()->exists(m_path))
            return taken;
        for (sqlite::Rows rows = database().query(
                 "SELECT id, region, reads, filtered_reads, slow FROM reads WHERE id > ? AND author != ? ORDER BY id",
                 m_seen, m_author);
             rows.next();) {
            m_seen = rows.integer(0);
            taken.push_back({.region = rows.bytes(1),
                             .reads = static_cast<std::uint64_t>(rows.integer(2)),
                             .filteredReads = static_cast<std::uint64_t>(rows.integer(3)),
                             .slow = rows.integer(4) != 0});
        }
    } catch (const Error &) {
        // Likewise: the sample is worth more than this correction.
    }
    return taken;
}

} // namespace rl
