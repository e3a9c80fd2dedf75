#pragma once

#include "engine/model/connection.h"
#include "engine/model/health.h"

#include <map>
#include <mutex>
#include <thread>

namespace rl {

namespace sqlite {
class Database;
}

/// Tells every process that records a cluster what this one has browsed there, through a small file beside the load
/// history. It does so for as long as it lives. When the file cannot be used, only this process knows.
/// Any thread may call it.
class OwnReadLog {
public:
    /// A read is in the file within this time.
    static constexpr std::chrono::milliseconds delay{300};

    /// Neither blocks nor throws.
    OwnReadLog(std::shared_ptr<Connection> connection, const std::string &historyPath);
    ~OwnReadLog();
    OwnReadLog(const OwnReadLog &) = delete;
    OwnReadLog &operator=(const OwnReadLog &) = delete;

    /// What this process and the others have browsed since the previous call. Blocks.
    std::vector<OwnReads> take();

private:
    /// These need the mutex.
    sqlite::Database &database();
    void publish();

    const std::shared_ptr<Connection> m_connection;
    const std::string m_path;
    const std::int64_t m_author;
    std::mutex m_mutex;
    std::unique_ptr<sqlite::Database> m_database;
    std::map<std::string, OwnReads> m_ours; ///< By region.
    std::int64_t m_seen = 0;
    std::jthread m_thread;
};

} // namespace rl
