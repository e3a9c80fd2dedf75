#pragma once

#include "engine/tuning/sample.h"

#include <array>

namespace rl::tuning {

enum class Fate {
    Kept,
    Spared,  ///< Older than the TTL, but among the newest MIN_VERSIONS.
    Surplus, ///< Beyond VERSIONS.
    Expired,
};
inline constexpr std::size_t fateCount = 4;

/// What VERSIONS, MIN_VERSIONS and TTL keep at one moment.
class Retention {
public:
    Retention(const FamilyDescriptor &family, Timestamp now);

    /// Calls `visit(cell, fate)` for each of a row's cells, which are of one family.
    template <typename Visit>
    void judge(const Row &row, const Visit &visit) const {
        std::int64_t newer = 0;
        for (const Cell &cell : row.cells) {
            newer = &cell != row.cells.data() && (&cell - 1)->qualifier == cell.qualifier ? newer + 1 : 0;
            visit(cell, newer >= m_most                 ? Fate::Surplus
                        : cell.timestamp >= m_unexpired ? Fate::Kept
                        : newer < m_least               ? Fate::Spared
                                                        : Fate::Expired);
        }
    }
    static bool keeps(Fate fate) { return fate == Fate::Kept || fate == Fate::Spared; }

private:
    std::int64_t m_most;
    std::int64_t m_least;
    Timestamp m_unexpired;
};

/// A sample's versions by age, and what would become of them.
struct Timeline {
    using Counts = std::array<std::uint64_t, fateCount>;
    struct Version {
        Timestamp age = 0; ///< In milliseconds; at least a second.
        Fate fate = Fate::Kept;
    };
    /// The versions of one column, newest first.
    struct Lane {
        Bytes row;
        Bytes qualifier;
        std::vector<Version> versions;
    };

    /// The ages at the two ends, which take in the TTL. The scale between them is logarithmic.
    Timestamp youngest = 0;
    Timestamp oldest = 0;
    std::optional<Timestamp> ttl;
    std::array<Counts, 48> bins{}; ///< Oldest first.
    Counts totals{};
    std::uint64_t rowsEmptied = 0; ///< Rows that lose all their cells of this family.
    std::vector<Lane> lanes;       ///< A few columns from across the sample, each with the most versions of its part.

    static Timeline of(const FamilySample &sample, const FamilyDescriptor &family, Timestamp now);
    /// From 0 at the oldest end to 1 at the youngest.
    double placeOf(Timestamp age) const;
    std::uint64_t count(Fate fate) const { return totals[static_cast<std::size_t>(fate)]; }
    std::uint64_t lost() const { return count(Fate::Surplus) + count(Fate::Expired); }
    std::uint64_t cells() const { return lost() + count(Fate::Kept) + count(Fate::Spared); }
};

} // namespace rl::tuning
