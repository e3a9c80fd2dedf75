#pragma once

#include "engine/tuning/sample.h"

namespace rl::tuning {

/// What a sample is like as one store file. The file lies in memory, and speeds go by the processor's time.
struct Measurement {
    FamilyDescriptor family;
    std::uint64_t cells = 0; ///< Those that the settings keep.
    std::uint64_t fileBytes = 0;
    std::uint64_t indexBytes = 0; ///< These two as a server holds them, expanded.
    std::uint64_t bloomBytes = 0;
    /// Means for a get of one column, with the index and the Bloom filter in the cache and no data block.
    double hitBlocks = 0;
    double hitBytes = 0;
    double missBlocks = 0; ///< For an absent row that sorts among the others.
    double getsPerSecond = 0;
    double scannedCellsPerSecond = 0;
};

/// Writes samples under other settings. Any thread may call it. Its calls throw Error: Stopped; Unsupported for a
/// setting that RegionLens cannot write.
class Bench {
public:
    /// The sample outlives this. A cluster's files end each cell with a sequence id, which takes one byte once HBase
    /// has cleared it; an embedded store's have none.
    Bench(const TableSample &sample, bool onCluster, Call call)
        : m_sample(sample), m_onCluster(onCluster), m_call(std::move(call)) {}

    Measurement measure(const FamilyDescriptor &family) const;

    /// How many times larger the table is than the sample: its store files against the sample's under the same
    /// settings. Nothing when RegionLens cannot write those.
    std::optional<double> scale(const TableDescriptor &table) const;

    struct Candidate : Measurement {
        bool unbeaten = false; ///< No other is smaller and has faster gets too.
    };
    struct Sweep {
        std::vector<Candidate> candidates; ///< Smallest first. Misses are not measured.
        std::size_t balanced = 0;          ///< These are places in `candidates`.
        std::size_t fastestGets = 0;
        std::size_t fastestScans = 0;
    };
    /// Tries every codec and encoding with four block sizes and the family's own, on up to 1 MB of the sample.
    Sweep sweep(const FamilyDescriptor &family, const Progress &progress = {}) const;

private:
    const TableSample &m_sample;
    bool m_onCluster;
    Call m_call;
};

} // namespace rl::tuning
