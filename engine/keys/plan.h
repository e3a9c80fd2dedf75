#pragma once

#include "engine/keys/recipe.h"

namespace rl::keys {

/// What is asked of each field of a design, in their order. Open bounds ask nothing.
using Criteria = std::vector<Bounds>;

/// The criteria of that query that this record meets: its phone, and the day of its time. A Range starts at it.
Criteria criteriaAround(const Design &design, const Query &query, const Record &record);

enum class Access { Get, Scan, FullScan };

/// A plan holds at most this many ranges, or one for each bucket. Past that it reads wider ones.
inline constexpr std::size_t maxRanges = 1024;

/// How to find the rows that meet some criteria. Read all ranges, and keep the rows that match().
/// It never changes, and any thread may use it.
class Plan {
public:
    /// Throws Error: InvalidArgument unless there are bounds for each field.
    Plan(Recipe recipe, Criteria criteria);

    Access access() const { return m_access; }
    /// Sorted, and none overlaps another. For Get each holds one key, its start. A FullScan has one, without bounds.
    /// There is none when no key can match, as for a value too wide for its part.
    const std::vector<KeyRange> &ranges() const { return m_ranges; }
    /// Of the regions of these sorted splits.
    std::size_t regionsTouched(const std::vector<Bytes> &splits) const;

    /// The cells that match() needs, since the key does not settle their fields.
    std::vector<Column> columns() const;
    /// A key of another shape does not match. Nor does a row that lacks the cell of a field that its key does not show.
    bool matches(const Row &row) const;

    /// How the plan deals with a part of the key.
    enum class Step {
        Known,      ///< The criteria give its bytes, perhaps a few: one for each month of a year.
        AllBuckets, ///< It tries each.
        Between,    ///< It scans from one value to another. This is the last step.
    };
    /// One for each of the leading parts that narrow the search.
    const std::vector<Step> &steps() const { return m_steps; }

    const Recipe &recipe() const { return m_recipe; }
    const Criteria &criteria() const { return m_criteria; }

private:
    Recipe m_recipe;
    Criteria m_criteria;
    Access m_access = Access::FullScan;
    std::vector<KeyRange> m_ranges;
    std::vector<Step> m_steps;
    std::vector<std::size_t> m_cellFields;
    std::vector<std::optional<Bytes>> m_knownBytes; ///< For each part, where exact criteria fix them.
};

/// "get", "4 gets", "1 scan", "12 scans" or "full scan".
Text accessText(Access access, std::size_t requests);

} // namespace rl::keys
