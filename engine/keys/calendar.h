#pragma once

#include "engine/model/cell.h"
#include "engine/model/millis.h"
#include "engine/model/numbers.h"

#include <array>

// Times here are local: milliseconds since 1970 with the zone's offset added.
namespace rl::keys {

enum Unit : std::uint8_t { Year, Month, Day, Hour, Minute, Second, Millisecond };

/// The years 1 to 9999, less a day at either end for any zone's offset.
inline constexpr Timestamp earliestTime = -62'135'596'800'000 + millis::day;
inline constexpr Timestamp latestTime = 253'402'300'800'000 - millis::day;

/// A number for each Unit.
using Civil = std::array<int, 7>;
inline constexpr Civil civilEpoch{1970, 1, 1, 0, 0, 0, 0};

Civil civilOf(Timestamp time);
/// Nothing for a date or time of day that does not exist.
std::optional<Timestamp> timeOf(const Civil &civil);

/// The first and last millisecond of a year, month, ...
struct Period {
    Timestamp first = 0;
    Timestamp last = 0;
};
Period periodAround(Timestamp time, Unit unit);

/// The part of Java's date patterns that gives keys of a fixed width: yyyy, yy, MM, dd, HH, mm, ss, SSS, and text.
class TimePattern {
public:
    struct Token {
        Unit unit;
        std::size_t at;
        std::size_t digits;
    };

    /// Throws Error: InvalidArgument.
    explicit TimePattern(std::string_view pattern);

    /// What it writes, with zeros for all digits.
    const Bytes &blank() const { return m_blank; }
    const std::vector<Token> &tokens() const { return m_tokens; }
    Unit finest() const { return m_finest; }
    /// Whether later times between these two never give text that sorts earlier.
    bool ascendsOver(Timestamp first, Timestamp last) const;

    void append(Timestamp time, Bytes &out) const;
    /// Sets the units that it has. False when the text does not have its shape.
    bool read(BytesView text, Civil &civil) const;

private:
    Bytes m_blank;
    std::vector<Token> m_tokens;
    Unit m_finest = Year;
};

} // namespace rl::keys
