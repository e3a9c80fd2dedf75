#pragma once

#include "engine/model/connection.h"

namespace rl::tuning {

/// One family's part of the sampled rows.
struct FamilySample {
    std::vector<Row> rows; ///< In key order, with every version that a scan can see. None is empty.
    std::uint64_t cells = 0;
    std::uint64_t bytes = 0; ///< In a plain block.
};

struct TableSample {
    std::map<Bytes, FamilySample> families; ///< Those that have cells here.
    std::uint64_t rows = 0;
    std::size_t regionsRead = 0;
    std::size_t regions = 0;
    bool whole = false;           ///< It holds all of the table.
    std::uint64_t storeBytes = 0; ///< Of all the table's store files, as the servers report them.
    Timestamp taken = 0;

    std::uint64_t bytes() const;
    /// Empty for a family without cells.
    const FamilySample &of(const Bytes &family) const;
};

/// What a cell takes in a plain block.
inline std::uint64_t plainBytes(BytesView row, const Cell &cell) {
    return 20 + row.size() + cell.family.size() + cell.qualifier.size() + cell.value.size();
}

inline constexpr std::uint64_t usualSampleBytes = 8 << 20;
/// Gets the work done and the work in all.
using Progress = std::function<void(std::uint64_t, std::uint64_t)>;

/// Reads about `budget` bytes in up to 32 stretches of neighbouring rows, one after another and past the block cache.
/// Regions get stretches in proportion to their size. Throws Error.
TableSample sampleTable(Connection &connection, const TableName &table, std::uint64_t budget, const Call &call,
                        const Progress &progress = {});

} // namespace rl::tuning
