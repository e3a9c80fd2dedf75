#pragma once

#include "engine/load/load_matrix.h"

/// The parts of fuseColumns() that recording uses too.
namespace rl {

/// Long keys are kept in smaller numbers, within this many bytes.
inline constexpr std::size_t maxColumnKeyBytes = 32 << 10;

/// A fair sample of the keys, in their order and within maxColumnKeys and maxColumnKeyBytes.
std::vector<Bytes> boundedKeys(const std::vector<Bytes> &keys, Timestamp seed);

/// The finest regions into which those of both layouts fit. Where it can, it is `preferred` itself.
std::shared_ptr<const RegionLayout> commonLayout(std::shared_ptr<const RegionLayout> preferred,
                                                 const RegionLayout &other);

/// Gives columns of one layout the regions of another. Each of those gets the sum of the regions that make it up.
class Regrouping {
public:
    Regrouping(const RegionLayout &from, std::shared_ptr<const RegionLayout> to);
    LoadColumn apply(const LoadColumn &column) const;

private:
    Rates apply(const Rates &rates) const;

    std::shared_ptr<const RegionLayout> m_layout;
    std::vector<LoadMatrix::RowSpan> m_parts; ///< For each new region; empty when it is not made of old ones.
};

} // namespace rl
