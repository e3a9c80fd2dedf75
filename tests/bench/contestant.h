#pragma once

#include "tests/bench/sample.h"

#include <memory>
#include <span>
#include <string>
#include <vector>

/// The storage benchmark: one workload, linked into one program for each store.
namespace rl::bench {

inline constexpr std::size_t logBytes = 256 << 20;

struct Setup {
    std::string folder;
    bool synced = false; ///< A batch outlives a power cut once put() returns; else the process only.
    std::size_t cacheBytes = 64 << 20;
    std::size_t writeBufferBytes = 128 << 20; ///< RegionLens keeps its default where that is smaller.
    std::size_t regions = 1;                  ///< For RegionLens alone.
};

/// Failures throw a std::exception.
class Contestant {
public:
    virtual ~Contestant() = default;
    virtual void put(std::span<const SampleRow> batch) = 0;
    /// Moves everything from memory and log to its final files, and waits until no compaction is due.
    virtual void settle() = 0;
    /// Reads the present state of a whole row, not knowing its columns.
    virtual void get(std::string_view row, Tally &tally) = 0;
    virtual void scan(Tally &tally) = 0;
    /// Reads that many rows from this one on, through the cache.
    virtual void scanFrom(std::string_view row, std::size_t rows, Tally &tally) = 0;

    /// Puts the rows with these numbers, a hundred at a time.
    void putRows(std::uint64_t first, std::uint64_t count) {
        std::vector<SampleRow> batch;
        for (std::uint64_t number = first; number < first + count;) {
            batch.clear();
            while (batch.size() < 100 && number < first + count)
                batch.emplace_back(number++);
            put(batch);
        }
    }
};

/// Each program defines this.
std::unique_ptr<Contestant> openContestant(const Setup &setup);

} // namespace rl::bench
