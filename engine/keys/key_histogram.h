#pragma once

#include "engine/model/bytes.h"

#include <vector>

namespace rl::keys {

/// A sorted sample of keys, laid out on an axis from 0, its lowest key, to 1, its highest. Each byte of a key counts as
/// a digit among the bytes that the sample has in that place, so decimal or hex keys fill the axis without gaps.
/// It never changes. Every call but the constructor is quick enough for each move of the mouse.
class KeyHistogram {
public:
    KeyHistogram() = default;
    explicit KeyHistogram(std::vector<Bytes> keys);

    const std::vector<Bytes> &keys() const { return m_keys; }

    /// Of the sample, from 0 to 1.
    double share(const KeyRange &range) const;
    /// One for each region of these sorted splits.
    std::vector<double> shares(const std::vector<Bytes> &splits) const;

    /// It never falls as keys ascend. Keys beyond the sample lie at 0 or 1.
    double position(BytesView key) const;
    /// The shortest key within `tolerance` of that position, such as half a pixel. Empty only for an empty sample.
    Bytes keyAt(double position, double tolerance) const;
    /// The sample's share in each of `count` equal slices of the axis between the two positions.
    std::vector<double> bars(double from, double to, std::size_t count) const;

private:
    double rawPosition(BytesView key) const;

    std::vector<Bytes> m_keys;
    Bytes m_prefix;                 ///< Common to all keys.
    std::vector<Bytes> m_alphabets; ///< For each place after the prefix, the bytes that occur there, sorted.
    double m_low = 0;
    double m_width = 1;
};

} // namespace rl::keys
