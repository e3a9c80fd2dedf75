#include "engine/keys/key_histogram.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace rl::keys {
namespace {

/// A double tells no finer slices of the axis apart.
constexpr double finestSlice = 1e-14;
constexpr std::size_t maxPlaces = 256;

unsigned char byteAt(BytesView key, std::size_t place) {
    return static_cast<unsigned char>(key[place]);
}

/// By their next eight bytes first, which spares most comparisons of strings.
void sortKeys(std::vector<Bytes> &keys, std::size_t commonBytes) {
    std::vector<std::pair<std::uint64_t, Bytes *>> heads;
    heads.reserve(keys.size());
    for (Bytes &key : keys) {
        char head[8]{};
        key.copy(head, sizeof head, commonBytes);
        heads.emplace_back(loadBigEndian<std::uint64_t>(head), &key);
    }
    std::ranges::sort(heads, [](const auto &a, const auto &b) {
        return a.first != b.first ? a.first < b.first : *a.second < *b.second;
    });
    std::vector<Bytes> sorted;
    sorted.reserve(keys.size());
    for (const auto &head : heads)
        sorted.push_back(std::move(*head.second));
    keys = std::move(sorted);
}

} // namespace

KeyHistogram::KeyHistogram(std::vector<Bytes> keys) : m_keys(std::move(keys)) {
    if (m_keys.empty())
        return;
    m_prefix = m_keys[0];
    for (const Bytes &key : m_keys)
        m_prefix.erase(std::ranges::mismatch(m_prefix, key).in1, m_prefix.end());

    std::vector<std::array<bool, 256>> seen(maxPlaces);
    for (const Bytes &key : m_keys) {
        const BytesView rest = BytesView(key).substr(m_prefix.size(), maxPlaces);
        for (std::size_t place = 0; place < rest.size(); ++place)
            seen[place][byteAt(rest, place)] = true;
    }
    double slice = 1;
    for (std::size_t place = 0; place < maxPlaces && slice > finestSlice; ++place) {
        Bytes alphabet;
        for (int byte = 0; byte < 256; ++byte)
            alphabet.append(seen[place][byte] ? 1 : 0, static_cast<char>(byte));
        if (alphabet.empty())
            break;
        slice /= static_cast<double>(alphabet.size());
        m_alphabets.push_back(std::move(alphabet));
    }

    sortKeys(m_keys, m_prefix.size());
    m_low = rawPosition(m_keys.front());
    m_width = rawPosition(m_keys.back()) + slice - m_low;
}

double KeyHistogram::rawPosition(BytesView key) const {
    if (!key.starts_with(m_prefix))
        return key < m_prefix ? 0 : 1;
    key.remove_prefix(m_prefix.size());
    // Whole numbers keep the order exact.
    std::uint64_t number = 0;
    std::uint64_t all = 1;
    bool follows = true;
    for (std::size_t place = 0; place < m_alphabets.size(); ++place) {
        const Bytes &alphabet = m_alphabets[place];
        all *= alphabet.size();
        number *= alphabet.size();
        follows = follows && place < key.size();
        if (!follows)
            continue;
        const auto digit = std::ranges::lower_bound(alphabet, byteAt(key, place), {},
                                                    [](char byte) { return static_cast<unsigned char>(byte); });
        number += digit - alphabet.begin();
        follows = digit != alphabet.end() && *digit == key[place];
    }
    return static_cast<double>(number) / static_cast<double>(all);
}

double KeyHistogram::position(BytesView key) const {
    return m_keys.empty() ? 0 : std::clamp((rawPosition(key) - m_low) / m_width, 0.0, 1.0);
}

Bytes KeyHistogram::keyAt(double position, double tolerance) const {
    const double target = m_low + std::clamp(position, 0.0, 1.0) * m_width;
    const double reach = tolerance * m_width;
    Bytes key = m_prefix;
    double start = 0;
    double slice = 1;
    for (const Bytes &alphabet : m_alphabets) {
        slice /= static_cast<double>(alphabet.size());
        const auto last = static_cast<double>(alphabet.size() - 1);
        const double nearest = std::clamp(std::round((target - start) / slice), 0.0, last);
        if (std::abs(start + nearest * slice - target) <= reach)
            return key + alphabet[static_cast<std::size_t>(nearest)];
        const double digit = std::clamp(std::floor((target - start) / slice), 0.0, last);
        key += alphabet[static_cast<std::size_t>(digit)];
        start += digit * slice;
    }
    return key;
}

double KeyHistogram::share(const KeyRange &range) const {
    const auto first = std::ranges::lower_bound(m_keys, range.start);
    const auto end = range.end.empty() ? m_keys.end() : std::lower_bound(first, m_keys.end(), range.end);
    return m_keys.empty() ? 0 : static_cast<double>(end - first) / static_cast<double>(m_keys.size());
}

std::vector<double> KeyHistogram::shares(const std::vector<Bytes> &splits) const {
    std::vector<double> result;
    result.reserve(splits.size() + 1);
    auto first = m_keys.begin();
    for (std::size_t region = 0; region <= splits.size(); ++region) {
        const auto end = region == splits.size() ? m_keys.end() : std::lower_bound(first, m_keys.end(), splits[region]);
        result.push_back(m_keys.empty() ? 0 : static_cast<double>(end - first) / static_cast<double>(m_keys.size()));
        first = end;
    }
    return result;
}

std::vector<double> KeyHistogram::bars(double from, double to, std::size_t count) const {
    const auto firstAt = [this](double border) {
        return border >= 1
                   ? m_keys.end()
                   : std::ranges::lower_bound(m_keys, border, {}, [this](const Bytes &key) { return position(key); });
    };
    std::vector<double> result(count);
    auto first = firstAt(from);
    for (std::size_t bar = 0; bar < count && !m_keys.empty(); ++bar) {
        const auto end = firstAt(std::lerp(from, to, static_cast<double>(bar + 1) / static_cast<double>(count)));
        result[bar] = static_cast<double>(end - first) / static_cast<double>(m_keys.size());
        first = end;
    }
    return result;
}

} // namespace rl::keys
