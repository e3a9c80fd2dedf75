#include "engine/embedded/servers.h"

namespace rl {

Servers::Servers(std::string storeDirectory, EmbeddedOptions storeOptions)
    : directory(std::move(storeDirectory)), options(std::move(storeOptions)),
      pool(options.fileSystem, directory + "/files", options.blockCacheBytes),
      logFolder(options.fileSystem, directory + "/logs", options.clock), host{options.clock} {
    for (int server = 0; server < std::max(1, options.servers); ++server)
        m_logs.emplace_back(logFolder, options.logSegmentBytes, options.logBytes);
    m_dead.resize(m_logs.size());
    m_budget.bytes = options.memStoreBytes + options.blockCacheBytes;
    m_budget.memStorePercent = static_cast<int>(options.memStoreBytes * 100 / m_budget.bytes);
}

RegionInfo Servers::infoOf(const Region &region, bool served) const {
    const RegionIdentity &identity = region.identity();
    return {identity.table, identity.range, identity.created, identity.encodedName,
            served ? name(serverOf(identity)) : ""};
}

MemoryBudget Servers::budget() const {
    const std::lock_guard lock(m_budgetMutex);
    return m_budget;
}

void Servers::setBudget(const MemoryBudget &budget) {
    const std::lock_guard lock(m_budgetMutex);
    m_budget = budget;
    m_memStoreLimit = budget.memStoreBytes();
    pool.cache().setCapacity(budget.cacheBytes());
}

int Servers::named(const std::string &wanted) const {
    for (int server = 0; server < count(); ++server) {
        if (name(server) == wanted)
            return server;
    }
    throw Error(Code::NotFound, "There is no region server %1.", displayBytes(wanted));
}

std::vector<int> Servers::live() const {
    std::vector<int> servers;
    for (int server = 0; server < count(); ++server) {
        if (isLive(server))
            servers.push_back(server);
    }
    return servers;
}

std::shared_ptr<Region> Servers::open(const RegionRecord &record, std::shared_ptr<const Schema> schema) {
    return std::make_shared<Region>(record, std::move(schema), m_logs[serverOf(record.identity)], host);
}

std::set<std::int64_t> Servers::regionsHoldingLogs() const {
    std::set<std::int64_t> regions;
    for (const WriteAheadLog &log : m_logs)
        regions.merge(log.regionsToFlush());
    return regions;
}

void Servers::checkDiskSpace() const {
    if (const std::uint64_t free = options.fileSystem->freeBytes(directory); free < options.diskReserveBytes) {
        throw Error(Code::DiskFull,
                    "The disk of the store %1 has %2 MB free, and the store keeps %3 MB in reserve. Free some space, "
                    "or drop a table, and try again.",
                    directory, free >> 20, options.diskReserveBytes >> 20);
    }
}

} // namespace rl
