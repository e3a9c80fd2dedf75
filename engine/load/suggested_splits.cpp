#include "engine/load/suggested_splits.h"

#include "engine/model/splits.h"

#include <algorithm>
#include <cmath>

namespace rl {
namespace {

constexpr std::size_t leastBuckets = 3;
constexpr std::size_t mostBuckets = 1024;

/// A sample in key order. A cut is the index of the first key after it.
class SortedSample {
public:
    explicit SortedSample(std::span<const BytesView> sample) : m_keys(sample.begin(), sample.end()) {
        std::ranges::sort(m_keys);
        m_needed.resize(m_keys.size());
        for (std::size_t cut = 1; cut < m_keys.size(); ++cut) {
            const BytesView key = m_keys[cut];
            if (key != m_keys[cut - 1])
                m_needed[cut] =
                    static_cast<std::size_t>(std::ranges::mismatch(key, m_keys[cut - 1]).in1 - key.begin()) + 1;
        }
    }

    /// The cuts between buckets; none when the keys do not begin with one.
    std::vector<std::size_t> bucketBorders() const {
        constexpr std::size_t longestBucket = 12;
        const std::size_t first = firstVaryingLength();
        for (std::size_t length = first; first > 0 && length < first + longestBucket; ++length) {
            std::vector<std::size_t> cuts = cutsUpTo(length);
            const std::size_t buckets = cuts.size() + 1;
            if (buckets > mostBuckets || buckets * 3 > m_keys.size())
                break;
            if (buckets >= leastBuckets && fieldEndsAt(length, cuts, length == first))
                return isEven(cuts, 2) ? cuts : std::vector<std::size_t>();
        }
        return {};
    }

    /// HexStringSplit's keys, if they divide the sample evenly.
    std::vector<Bytes> hexSplits(std::size_t regions) const {
        const auto isHex = [](BytesView key) {
            return key.size() >= 4 && key.substr(0, 4).find_first_not_of("0123456789abcdef") == BytesView::npos;
        };
        if (!std::ranges::all_of(m_keys, isHex) || m_keys.front()[0] > '1' || m_keys.back()[0] < 'e')
            return {};
        std::vector<Bytes> splits =
            SplitPlan{AlgorithmSplits{SplitAlgorithm::HexString, static_cast<std::int64_t>(regions)}}.keys();
        std::vector<std::size_t> cuts;
        cuts.reserve(splits.size());
        for (const Bytes &split : splits)
            cuts.push_back(static_cast<std::size_t>(std::ranges::lower_bound(m_keys, split) - m_keys.begin()));
        return isEven(cuts, 1.1) ? splits : std::vector<Bytes>();
    }

    /// Near each even cut, the one with the shortest key.
    std::vector<Bytes> evenSplits(std::size_t regions) const {
        const std::size_t slack = m_keys.size() / regions / 16;
        const std::vector<std::size_t> cuts = cutsUpTo(BytesView::npos);
        std::vector<Bytes> splits;
        for (std::size_t region = 1; region < regions && !cuts.empty(); ++region) {
            const std::size_t even = m_keys.size() * region / regions;
            const auto cost = [&](std::size_t cut) { return std::pair(m_needed[cut], distance(cut, even)); };
            std::size_t best = nearest(cuts, even);
            for (auto cut = std::ranges::lower_bound(cuts, even - slack); cut != cuts.end() && *cut <= even + slack;
                 ++cut)
                best = cost(*cut) < cost(best) ? *cut : best;
            splits.emplace_back(m_keys[best].substr(0, m_needed[best]));
        }
        return splits;
    }

    /// Those of the borders that come nearest to an even division, all as long as the longest needs to be.
    std::vector<Bytes> splitsAmong(std::vector<std::size_t> borders, std::size_t regions) const {
        std::size_t length = 0;
        for (const std::size_t cut : borders)
            length = std::max(length, m_needed[cut]);
        if (regions <= borders.size()) {
            std::vector<std::size_t> chosen;
            for (std::size_t region = 1; region < regions; ++region)
                chosen.push_back(nearest(borders, m_keys.size() * region / regions));
            borders = std::move(chosen);
        }
        std::vector<Bytes> splits;
        splits.reserve(borders.size());
        for (const std::size_t cut : borders)
            splits.emplace_back(m_keys[cut].substr(0, length));
        return splits;
    }

private:
    static std::size_t distance(std::size_t a, std::size_t b) { return std::max(a, b) - std::min(a, b); }

    static std::size_t nearest(const std::vector<std::size_t> &cuts, std::size_t place) {
        const auto after = std::ranges::lower_bound(cuts, place);
        if (after == cuts.end() || (after != cuts.begin() && place - after[-1] < *after - place))
            return after[-1];
        return *after;
    }

    /// Zero when all keys are the same.
    std::size_t firstVaryingLength() const {
        std::size_t least = 0;
        for (const std::size_t needed : m_needed)
            least = needed != 0 && (least == 0 || needed < least) ? needed : least;
        return least;
    }

    /// Those that a key of that length can make.
    std::vector<std::size_t> cutsUpTo(std::size_t length) const {
        std::vector<std::size_t> cuts;
        for (std::size_t cut = 1; cut < m_keys.size(); ++cut) {
            if (m_needed[cut] != 0 && m_needed[cut] <= length)
                cuts.push_back(cut);
        }
        return cuts;
    }

    /// A field ends where the next byte hardly varies, as a separator or the start of a time does. So does a leading
    /// byte that counts up from zero or one.
    bool fieldEndsAt(std::size_t length, const std::vector<std::size_t> &cuts, bool oneByte) const {
        const auto byteOf = [&](BytesView key) {
            return key.size() < length ? std::size_t{0} : static_cast<unsigned char>(key[length - 1]);
        };
        const bool salt =
            oneByte && byteOf(m_keys.front()) <= 1 && byteOf(m_keys.back()) <= cuts.size() + 1 && cuts.size() < 200;
        return salt || cutsUpTo(length + 1).size() * 10 <= cuts.size() * 11;
    }

    /// Whether no part is larger than that many times the mean, and what chance adds.
    bool isEven(const std::vector<std::size_t> &cuts, double ratio) const {
        const double mean = static_cast<double>(m_keys.size()) / static_cast<double>(cuts.size() + 1);
        std::size_t largest = m_keys.size() - cuts.back();
        for (std::size_t index = 0; index < cuts.size(); ++index)
            largest = std::max(largest, cuts[index] - (index > 0 ? cuts[index - 1] : 0));
        return static_cast<double>(largest) <= ratio * mean + 3 * std::sqrt(mean) + 2;
    }

    std::vector<BytesView> m_keys;
    std::vector<std::size_t> m_needed; ///< For each cut, the length of its shortest key. Zero between equal keys.
};

} // namespace

std::vector<Bytes> suggestSplits(std::span<const BytesView> sample, std::size_t regions, std::size_t usual) {
    const std::size_t wanted = std::min(regions == 0 ? usual : regions, sample.size());
    if (wanted < 2)
        return {};
    const SortedSample sorted(sample);
    const std::vector<std::size_t> borders = sorted.bucketBorders();
    const std::size_t buckets = borders.size() + 1;
    std::vector<Bytes> splits;
    if (borders.empty())
        splits = sorted.hexSplits(wanted);
    else if (regions < 2 * buckets)
        splits = sorted.splitsAmong(borders, regions == 0 ? buckets : regions);
    if (splits.empty())
        splits = sorted.evenSplits(wanted / buckets * buckets);
    std::ranges::sort(splits);
    splits.erase(std::ranges::unique(splits).begin(), splits.end());
    return splits;
}

std::vector<Bytes> suggestSplits(std::span<const Bytes> sample, std::size_t regions, std::size_t usual) {
    return suggestSplits(std::vector<BytesView>(sample.begin(), sample.end()), regions, usual);
}

} // namespace rl
