#pragma once

#include "engine/model/health.h"

#include <chrono>
#include <list>
#include <map>
#include <mutex>

namespace rl::hbase {

/// Counts what our own browsing adds to region counters. Any thread may use it.
class OwnReadCounter {
    struct Waiting {
        OwnReads region;
        std::optional<std::chrono::steady_clock::time_point> filteringSince;
    };

public:
    /// A request to a region, for as long as we wait for its answer.
    class Request {
    public:
        Request(OwnReadCounter &counter, const RegionInfo &region, bool filters = false);
        ~Request();
        Request(const Request &) = delete;
        Request &operator=(const Request &) = delete;

        /// They count when this object ends.
        std::uint64_t reads = 0;
        std::uint64_t filteredReads = 0;

    private:
        OwnReadCounter &m_counter;
        std::list<Waiting>::iterator m_waiting;
    };

    void add(const RegionInfo &region, std::uint64_t reads, std::uint64_t filteredReads = 0);
    /// As Connection::takeOwnReads().
    std::vector<OwnReads> take();

private:
    /// Needs the mutex.
    OwnReads &countOf(const Waiting &request);

    std::mutex m_mutex;
    std::list<Waiting> m_waiting;
    std::map<std::string, OwnReads> m_counts; ///< By region.
};

} // namespace rl::hbase
