#pragma once

#include "engine/embedded/master.h"

#include <thread>

namespace rl {

/// Decides when regions flush, compact and split, and does it in the background: one thread flushes, so that a long
/// compaction on the other never holds up writers.
class Housekeeper final : private RegionObserver {
public:
    Housekeeper(Master &master, Servers &servers);
    /// Abandons a compaction under way.
    ~Housekeeper() override;

    /// Waits until the MemStores have room. Throws the flush's Error if they cannot get any.
    void admitWrite(const Call &call);
    /// How often that has had to wait.
    std::uint64_t stalls() const { return m_stalls; }
    /// Has it look for regions to flush.
    void wakeFlusher();
    /// At this size a region's MemStores are flushed, if those of others do not bring that forward.
    std::uint64_t flushBytesOf(const Region &region) const;

private:
    void written(Region &region, std::span<const CellView> cells) override;
    void split(Region &parent, Region &low, Region &high) override;
    void filesChanged(Region &region) override;

    bool isFull(const Region &region) const;
    bool shouldSplit(const Region &region) const;
    bool memoryIsShort() const;
    Regions regionsToFlush() const;
    void flushLoop(const std::stop_token &stop);
    void compactLoop(const std::stop_token &stop);
    void tend(const std::shared_ptr<Region> &region, const Call &call);

    Master &m_master;
    Servers &m_servers;
    const EmbeddedOptions &m_options;

    std::mutex m_mutex;
    std::condition_variable_any m_flusherWake;
    std::condition_variable_any m_compactorWake;
    std::condition_variable m_flushed;
    std::atomic<bool> m_flushWanted = false;
    std::atomic<std::uint64_t> m_stalls = 0;
    std::uint64_t m_flushAttempts = 0;
    std::optional<Error> m_flushFailure;
    std::deque<std::shared_ptr<Region>> m_queue;
    std::set<const Region *> m_queued;

    std::jthread m_flusher;
    std::jthread m_compactor;
};

} // namespace rl
