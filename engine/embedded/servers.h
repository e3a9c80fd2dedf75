#pragma once

#include "engine/embedded/embedded.h"
#include "engine/model/cluster.h"
#include "engine/store/region.h"

#include <deque>

namespace rl {

/// The region servers of an embedded store. Each has a log of its own; they share the files, the cache and the memory.
/// Any thread may use it. It outlives its regions.
class Servers {
public:
    Servers(std::string storeDirectory, EmbeddedOptions storeOptions);

    int count() const { return static_cast<int>(m_logs.size()); }
    /// A region that was placed when there were more servers wraps around.
    int serverOf(const RegionIdentity &region) const { return region.server % count(); }
    static std::string name(int server) { return "local-" + std::to_string(server + 1); }

    /// Throws Error: NotFound.
    int named(const std::string &name) const;
    /// A server is dead only after a rehearsed crash, and never the last one.
    bool isLive(int server) const { return !m_dead[static_cast<std::size_t>(server)]; }
    void setLive(int server, bool live) { m_dead[static_cast<std::size_t>(server)] = !live; }
    std::vector<int> live() const;
    const WriteAheadLog &log(int server) const { return m_logs[static_cast<std::size_t>(server)]; }

    RegionInfo infoOf(const Region &region, bool served) const;

    MemoryBudget budget() const;
    void setBudget(const MemoryBudget &budget);
    /// For all MemStores together.
    std::size_t memStoreLimit() const { return m_memStoreLimit; }

    std::shared_ptr<Region> open(const RegionRecord &record, std::shared_ptr<const Schema> schema);
    /// The numbers of the regions whose logs want them flushed.
    std::set<std::int64_t> regionsHoldingLogs() const;
    /// Throws Error: DiskFull when the disk is down to the reserve.
    void checkDiskSpace() const;

    const std::string directory;
    const EmbeddedOptions options;
    FilePool pool;
    LogFolder logFolder;
    RegionHost host;

private:
    std::deque<WriteAheadLog> m_logs;
    std::deque<std::atomic<bool>> m_dead;
    mutable std::mutex m_budgetMutex;
    MemoryBudget m_budget;
    std::atomic<std::size_t> m_memStoreLimit = options.memStoreBytes;
};

} // namespace rl
