#include "engine/hbase/own_reads.h"

#include <utility>

namespace rl::hbase {
namespace {

/// A recorder waits twice this long for reads to be told, and half of that goes into telling them.
constexpr std::chrono::milliseconds slowRequest{150};

} // namespace

OwnReadCounter::Request::Request(OwnReadCounter &counter, const RegionInfo &region, bool filters) : m_counter(counter) {
    Waiting waiting{{region.table, region.encodedName}};
    if (filters)
        waiting.filteringSince = std::chrono::steady_clock::now();
    const std::scoped_lock lock(counter.m_mutex);
    m_waiting = counter.m_waiting.insert(counter.m_waiting.end(), std::move(waiting));
}

OwnReadCounter::Request::~Request() {
    const std::scoped_lock lock(m_counter.m_mutex);
    OwnReads &count = m_counter.countOf(*m_waiting);
    count.reads += reads;
    count.filteredReads += filteredReads;
    m_counter.m_waiting.erase(m_waiting);
}

OwnReads &OwnReadCounter::countOf(const Waiting &request) {
    OwnReads &count = m_counts.try_emplace(request.region.region, request.region).first->second;
    count.slow |= request.filteringSince && std::chrono::steady_clock::now() - *request.filteringSince > slowRequest;
    return count;
}

void OwnReadCounter::add(const RegionInfo &region, std::uint64_t reads, std::uint64_t filteredReads) {
    const std::scoped_lock lock(m_mutex);
    OwnReads &count = countOf({{region.table, region.encodedName}});
    count.reads += reads;
    count.filteredReads += filteredReads;
}

std::vector<OwnReads> OwnReadCounter::take() {
    const std::scoped_lock lock(m_mutex);
    for (const Waiting &request : m_waiting)
        countOf(request);
    std::vector<OwnReads> taken;
    for (auto &[region, count] : std::exchange(m_counts, {})) {
        if (count.reads > 0 || count.filteredReads > 0 || count.slow)
            taken.push_back(std::move(count));
    }
    return taken;
}

} // namespace rl::hbase
