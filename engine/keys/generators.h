#pragma once

#include "engine/keys/values.h"

namespace rl::keys {

/// Ranks from 0 to count - 1, where rank r comes up in proportion to 1 / (r + 1)^exponent. It needs no table.
class Zipf {
public:
    Zipf(std::uint64_t count, double exponent);
    /// The same 64 random bits give the same rank.
    std::uint64_t rank(std::uint64_t random) const;

private:
    double area(double x) const;
    double inverseArea(double y) const;

    double m_count;
    double m_exponent;
    double m_firstArea;
    double m_lastArea;
};

/// For a field that has a generator. Throws Error: InvalidArgument.
void validateGenerator(const Field &field, int utcOffset);

/// A field's made-up values. The same index always gives the same one. Any thread may use it.
class ValueMaker {
public:
    /// The field has a valid generator. Its clock spreads `records` over its time.
    ValueMaker(const Field &field, const Design &design, std::uint64_t records);
    void make(std::uint64_t index, Value &value) const;

private:
    /// A stretch of a clock in which records arrive at one rate.
    struct Stretch {
        double firstIndex;
        Timestamp from;
        double gap;
    };

    void planClock(std::uint64_t records);
    std::int64_t number(std::uint64_t index, std::uint64_t random) const;

    Generator m_generator;
    bool m_numeric;
    std::uint64_t m_seed;
    std::vector<Value> m_values;
    std::vector<Stretch> m_stretches;
    std::optional<Zipf> m_zipf;
};

} // namespace rl::keys
