#pragma once

#include <array>
#include <chrono>
#include <cstdint>
#include <cstring>
#include <ctime>
#include <functional>
#include <stdexcept>
#include <string_view>

/// The rows that benchmarks write, and how their reading is checked and timed. See docs/benchmarks.md.
namespace rl::bench {

inline constexpr std::size_t keyBytes = 16;
inline constexpr std::size_t valueBytes = 40;
inline constexpr std::array<std::string_view, 5> qualifiers{"c0", "c1", "c2", "c3", "c4"};

/// SplitMix64's finaliser, which gives no two numbers the same result.
inline std::uint64_t scramble(std::uint64_t number) {
    number = (number ^ number >> 30) * 0xBF58476D1CE4E5B9;
    number = (number ^ number >> 27) * 0x94D049BB133111EB;
    return number ^ number >> 31;
}

/// A row that follows from its number. Keys are distinct, and in no order.
class SampleRow {
public:
    explicit SampleRow(std::uint64_t number) : m_key(keyOf(number)) {
        for (std::size_t at = 0; at < m_values.size(); at += 8) {
            const std::uint64_t word = scramble(number * m_values.size() + at + 1);
            std::memcpy(m_values.data() + at, &word, sizeof word);
        }
    }

    static std::array<char, keyBytes> keyOf(std::uint64_t number) {
        std::array<char, keyBytes> key{};
        std::uint64_t bits = scramble(number + 1);
        for (char &digit : key) {
            digit = "0123456789abcdef"[bits & 15];
            bits >>= 4;
        }
        return key;
    }

    std::string_view key() const { return {m_key.data(), keyBytes}; }
    std::string_view value(std::size_t column) const { return {m_values.data() + column * valueBytes, valueBytes}; }

private:
    std::array<char, keyBytes> m_key;
    std::array<char, qualifiers.size() * valueBytes> m_values{};
};

/// Sums up every byte of the cells that a store gives, at a cost far below that of reading them.
class Tally {
public:
    void add(std::string_view row, std::string_view qualifier, std::string_view value) {
        ++m_cells;
        if (row.size() != keyBytes || qualifier.size() != 2 || value.size() != valueBytes)
            return;
        const std::array<std::uint64_t, 3> key{__builtin_bswap64(word(row, 0)), __builtin_bswap64(word(row, 8)),
                                               256U * static_cast<std::uint8_t>(qualifier[0]) +
                                                   static_cast<std::uint8_t>(qualifier[1])};
        m_outOfOrder += key <= m_lastKey;
        m_lastKey = key;
        std::uint64_t hash = key[0] * 3 + key[1] * 5 + key[2];
        for (std::size_t at = 0; at < valueBytes; at += 8)
            hash += word(value, at) * (at + 7);
        m_sum += (hash ^ hash >> 29) * 0xBF58476D1CE4E5B9;
    }
    void add(const SampleRow &row) {
        for (std::size_t column = 0; column < qualifiers.size(); ++column)
            add(row.key(), qualifiers[column], row.value(column));
    }

    std::uint64_t cells() const { return m_cells; }
    std::uint64_t outOfOrder() const { return m_outOfOrder; }
    bool hasSameCellsAs(const Tally &other) const { return m_cells == other.m_cells && m_sum == other.m_sum; }

    /// Throws unless it was given the rows numbered below `rows`, in the order of their keys.
    void requireScanOf(std::uint64_t rows) const {
        Tally expected;
        for (std::uint64_t number = 0; number < rows; ++number)
            expected.add(SampleRow(number));
        if (!hasSameCellsAs(expected) || m_outOfOrder > 0)
            throw std::runtime_error("A scan gave other cells than were written, or gave them out of order.");
    }

private:
    static std::uint64_t word(std::string_view bytes, std::size_t at) {
        std::uint64_t value = 0;
        std::memcpy(&value, bytes.data() + at, sizeof value);
        return value;
    }

    std::uint64_t m_cells = 0;
    std::uint64_t m_sum = 0;
    std::uint64_t m_outOfOrder = 0;
    std::array<std::uint64_t, 3> m_lastKey{};
};

struct Pace {
    double rowsPerSecond;
    double cpuMicrosecondsPerRow; ///< Of all threads, user and system.
};

inline Pace measure(std::uint64_t rows, const std::function<void()> &work) {
    const std::clock_t cpuStart = std::clock();
    const auto start = std::chrono::steady_clock::now();
    work();
    const std::chrono::duration<double> elapsed = std::chrono::steady_clock::now() - start;
    const double cpuSeconds = static_cast<double>(std::clock() - cpuStart) / CLOCKS_PER_SEC;
    return {static_cast<double>(rows) / elapsed.count(), cpuSeconds * 1e6 / static_cast<double>(rows)};
}

} // namespace rl::bench
