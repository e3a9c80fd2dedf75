#pragma once

#include "engine/model/bytes.h"

#include <optional>
#include <vector>

namespace rl {

/// For the ends of two ranges, where an empty one lies beyond every key.
inline bool endsBefore(BytesView end, BytesView otherEnd) {
    return !end.empty() && (otherEnd.empty() || end < otherEnd);
}

/// The later start and the earlier end. They cross when no key is in both.
KeyRange narrowed(const KeyRange &a, const KeyRange &b);
/// The keys in both, if there are any.
std::optional<KeyRange> overlap(const KeyRange &a, const KeyRange &b);

/// Sorted, with those that overlap made one.
std::vector<KeyRange> unionOf(std::vector<KeyRange> ranges);
/// What two such lists share.
std::vector<KeyRange> intersectionOf(const std::vector<KeyRange> &a, const std::vector<KeyRange> &b);

} // namespace rl
