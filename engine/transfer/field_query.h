#pragma once

#include "engine/keys/plan.h"
#include "engine/model/connection.h"

namespace rl {

/// Reads the rows that a design's plan asks for. It never changes, any thread may use it, and it must outlive its
/// scanners.
class FieldQuery {
public:
    /// More are read one after the other, in key order.
    static constexpr std::size_t maxMergedLanes = 1024;

    /// Keys that are in the query's order among themselves, since they share their bucket, salt or hash.
    struct Lane {
        KeyRange keys;
        std::size_t spread = 0; ///< The length of that shared start.
    };

    explicit FieldQuery(keys::Plan plan);

    const keys::Plan &plan() const { return m_plan; }
    /// Sorted by key. None overlaps another.
    const std::vector<Lane> &lanes() const { return m_lanes; }
    /// Whether rows come in the order that their keys would have without the spread, and not in that of the table.
    bool isMerged() const;
    bool isBefore(BytesView a, BytesView b) const;
    /// Whether a row with this key can match.
    bool admits(const Bytes &key) const;

    /// The matching rows of all lanes, in the query's order or reversed, from the scan's start row on in that order.
    /// Its stop row is ignored, its limit only says how many rows will probably be taken, and its filter must not
    /// remember rows. Several lanes are read at once, and memory stays bounded however many there are.
    std::unique_ptr<Scanner> scan(Connection &connection, const TableName &table, Scan scan) const;
    /// The matching rows among those of one ordinary scan.
    std::unique_ptr<Scanner> matching(Connection &connection, const TableName &table, Scan scan,
                                      const Call &call) const;

    /// The key without the spread of its lane.
    BytesView rest(BytesView key) const;

private:
    const Lane *laneBefore(BytesView key) const;

    keys::Plan m_plan;
    std::vector<Lane> m_lanes;
};

} // namespace rl
