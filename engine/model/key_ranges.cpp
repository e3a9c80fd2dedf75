#include "engine/model/key_ranges.h"

#include <algorithm>

namespace rl {

KeyRange narrowed(const KeyRange &a, const KeyRange &b) {
    return {std::max(a.start, b.start), endsBefore(a.end, b.end) ? a.end : b.end};
}

std::optional<KeyRange> overlap(const KeyRange &a, const KeyRange &b) {
    KeyRange both = narrowed(a, b);
    return both.contains(both.start) ? std::optional(std::move(both)) : std::nullopt;
}

std::vector<KeyRange> unionOf(std::vector<KeyRange> ranges) {
    std::ranges::sort(ranges, {}, &KeyRange::start);
    std::vector<KeyRange> result;
    for (KeyRange &range : ranges) {
        if (result.empty() || !result.back().contains(range.start))
            result.push_back(std::move(range));
        else if (endsBefore(result.back().end, range.end))
            result.back().end = std::move(range.end);
    }
    return result;
}

std::vector<KeyRange> intersectionOf(const std::vector<KeyRange> &a, const std::vector<KeyRange> &b) {
    std::vector<KeyRange> result;
    for (auto one = a.begin(), other = b.begin(); one != a.end() && other != b.end();) {
        if (std::optional<KeyRange> both = overlap(*one, *other))
            result.push_back(std::move(*both));
        ++(endsBefore(one->end, other->end) ? one : other);
    }
    return result;
}

} // namespace rl
