#pragma once

#include "engine/model/mutation.h"
#include "engine/store/store.h"

#include <chrono>
#include <deque>

namespace rl {

/// While it lives, the reads and writes of its thread note here what they do.
class Tracer {
public:
    /// What a part of a read has cost.
    struct Cost {
        std::uint64_t cacheHits = 0;
        std::uint64_t diskReads = 0;
        std::uint64_t diskBytes = 0;
    };

    /// A MemStore or a file that a read came to.
    struct Source {
        Bytes family;
        std::shared_ptr<StoreFile> file; ///< Null for a MemStore.
        bool flushing = false;
        Skip skip = Skip::No;
        std::uint64_t cells = 0; ///< Of the row, markers and surplus versions included.
        Cost cost;
    };

    struct Write {
        std::uint64_t sequence = 0;
        Timestamp time = 0;
        std::string segment; ///< Empty when the write skipped the log.
        std::uint64_t recordBytes = 0;
        std::optional<std::chrono::nanoseconds> syncTime;
    };

    /// `row` is the one whose cells are counted.
    explicit Tracer(Bytes row);
    ~Tracer();
    Tracer(const Tracer &) = delete;
    Tracer &operator=(const Tracer &) = delete;

    /// Mostly null.
    static Tracer *current() { return m_current; }

    /// Charges to the source what this thread has read since the previous call.
    Source &note(Source source);
    /// The same cells, counted and charged to the source that was noted last.
    std::unique_ptr<CellCursor> watch(std::unique_ptr<CellCursor> cells);

    std::deque<Source> sources;
    Write write;

private:
    class Watched;
    void charge(Cost &cost);

    static inline thread_local Tracer *m_current = nullptr;
    Bytes m_row;
    Cost m_seen;
};

} // namespace rl
