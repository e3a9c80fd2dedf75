#include "engine/embedded/housekeeper.h"

namespace rl {

using namespace std::chrono_literals;

Housekeeper::Housekeeper(Master &master, Servers &servers)
    : m_master(master), m_servers(servers), m_options(servers.options) {
    m_servers.host.observers.push_back(this);
    for (const auto &table : m_master.tables()) {
        for (const auto &region : table->enabled ? table->regions : Regions())
            filesChanged(*region);
    }
    m_flusher = std::jthread([this](const std::stop_token &stop) { flushLoop(stop); });
    m_compactor = std::jthread([this](const std::stop_token &stop) { compactLoop(stop); });
}

Housekeeper::~Housekeeper() {
    m_compactor.request_stop();
    m_flusher = {};
    m_compactor = {};
    std::erase(m_servers.host.observers, static_cast<RegionObserver *>(this));
}

std::uint64_t Housekeeper::flushBytesOf(const Region &region) const {
    const std::uint64_t limit = region.schema().flushBytes;
    return std::min<std::uint64_t>(limit ? limit : m_options.flushBytes, m_servers.memStoreLimit() / 4 * 3);
}

bool Housekeeper::isFull(const Region &region) const {
    return m_options.automatic && region.memStoreBytes() >= flushBytesOf(region);
}

bool Housekeeper::shouldSplit(const Region &region) const {
    const std::uint64_t limit = region.schema().splitBytes;
    return region.schema().splits &&
           !region.schema().descriptor.get("SPLIT_POLICY").ends_with(".DisabledRegionSplitPolicy") &&
           region.view()->fileBytes() > (limit ? limit : m_options.splitBytes);
}

bool Housekeeper::memoryIsShort() const {
    return m_servers.host.memStoreBytes >= m_servers.memStoreLimit() / 4 * 3;
}

void Housekeeper::wakeFlusher() {
    if (m_flushWanted)
        return;
    const std::lock_guard lock(m_mutex);
    m_flushWanted = true;
    m_flusherWake.notify_one();
}

void Housekeeper::written(Region &region, std::span<const CellView>) {
    if (isFull(region) || memoryIsShort() || region.log().needsFlush())
        wakeFlusher();
}

void Housekeeper::split(Region &, Region &low, Region &high) {
    filesChanged(low);
    filesChanged(high);
}

void Housekeeper::filesChanged(Region &region) {
    const auto view = region.view();
    const auto hasWork = [](const Store &store) { return !store.filesToCompact().empty(); };
    const bool shouldCompact = region.schema().compacts && std::ranges::any_of(view->stores, hasWork);
    if (!m_options.automatic || (!shouldCompact && !shouldSplit(region)))
        return;
    const std::lock_guard lock(m_mutex);
    if (!m_queued.insert(&region).second)
        return;
    ++region.compactions;
    m_queue.push_back(region.shared_from_this());
    m_compactorWake.notify_one();
}

void Housekeeper::admitWrite(const Call &call) {
    const auto hasRoom = [&] { return m_servers.host.memStoreBytes < m_servers.memStoreLimit(); };
    if (hasRoom())
        return;
    ++m_stalls;
    wakeFlusher();
    std::unique_lock lock(m_mutex);
    for (const std::uint64_t attempts = m_flushAttempts; !hasRoom(); m_flushed.wait_for(lock, 50ms)) {
        if (m_flushFailure && m_flushAttempts > attempts)
            throw Error(*m_flushFailure);
        call.check();
    }
}

Regions Housekeeper::regionsToFlush() const {
    std::vector<std::pair<std::size_t, std::shared_ptr<Region>>> bySize;
    for (auto &region : m_master.allRegions()) {
        if (const std::size_t bytes = region->memStoreBytes())
            bySize.emplace_back(bytes, std::move(region));
    }
    std::ranges::sort(bySize, std::greater());
    const std::set<std::int64_t> holdingLogs = m_servers.regionsHoldingLogs();
    const std::size_t wanted = memoryIsShort() ? m_servers.memStoreLimit() / 4 + 1 : 0;
    std::size_t freed = 0;
    Regions regions;
    for (auto &[bytes, region] : bySize) {
        if (freed < wanted || isFull(*region) || holdingLogs.contains(region->identity().number)) {
            freed += bytes;
            regions.push_back(std::move(region));
        }
    }
    return regions;
}

void Housekeeper::flushLoop(const std::stop_token &stop) {
    std::unique_lock lock(m_mutex);
    while (m_flusherWake.wait(lock, stop, [&] { return m_flushWanted.load(); }) && !stop.stop_requested()) {
        m_flushWanted = false;
        lock.unlock();
        std::optional<Error> failure;
        bool worked = true;
        try {
            const Regions regions = regionsToFlush();
            worked = !regions.empty();
            if (worked)
                m_master.flush(regions, {});
        } catch (...) {
            failure = Error::current();
        }
        lock.lock();
        m_flushFailure = failure;
        ++m_flushAttempts;
        m_flushed.notify_all();
        if (worked)
            m_flushWanted = true; // Look again: one round may not have been enough.
        if (failure)
            m_flusherWake.wait_for(lock, stop, 250ms, [] { return false; });
    }
}

void Housekeeper::tend(const std::shared_ptr<Region> &region, const Call &call) {
    if (region->closed())
        return;
    if (shouldSplit(*region)) {
        if (const auto middle = region->view()->middleRow()) {
            m_master.split(region, *middle, call);
            return;
        }
    }
    if (region->schema().compacts)
        m_master.compact(*region, false, call);
}

void Housekeeper::compactLoop(const std::stop_token &stop) {
    std::unique_lock lock(m_mutex);
    while (m_compactorWake.wait(lock, stop, [&] { return !m_queue.empty(); }) && !stop.stop_requested()) {
        std::shared_ptr<Region> region = std::move(m_queue.front());
        m_queue.pop_front();
        m_queued.erase(region.get());
        lock.unlock();
        try {
            tend(region, {.stop = stop});
        } catch (const std::exception &) {
            // Nothing has changed, and the region's next flush brings it back. Reads and writes report the cause.
        }
        --region->compactions;
        region.reset();
        lock.lock();
    }
}

} // namespace rl
