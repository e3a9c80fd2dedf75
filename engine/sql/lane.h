#pragma once

#include "engine/model/matcher.h"
#include "engine/sql/row_stream.h"

namespace rl::sql {

/// Whole rows, laid flat: for each its key's slice, then one for each wanted cell.
struct RowBlock {
    Bytes bytes;
    std::vector<RowStream::Slice> slices;
    std::uint64_t rowsRead = 0; ///< Also those that failed a test.
    bool endsScan = false;      ///< The lane's next block needs a new scan.
    bool endsLane = false;
};

/// What the lanes of a sweep share.
struct LanePlan {
    LanePlan(const Sweep &sweep, const Context &context);

    struct Wanted {
        Bytes family;
        Bytes qualifier;
        std::size_t slice = 0;
    };

    Connection &connection;
    TableName table;
    Scan scan;                   ///< Without its bounds.
    std::vector<Wanted> wanted;  ///< In the order of a row's cells.
    std::vector<CellTest> tests; ///< Those that are not in the scan's filter.
};

/// Reads stretches one after the other, a batch at a time. Any one thread at a time.
class Lane final : private CellSink {
public:
    /// The plan and the stretches must outlive it. It reuses the memory of `spent`.
    Lane(const LanePlan &plan, std::span<const Stretch> stretches, RowBlock spent);

    /// Reuses the memory of `spent`. The block may be empty. Not after one that endsLane.
    RowBlock read(RowBlock spent, const Call &call);

private:
    void add(const CellView &cell, bool startsRow) override;
    RowStream::Slice keep(BytesView bytes);
    void finishRow();
    void aim(const KeyRange &keys);

    const LanePlan &m_plan;
    std::span<const Stretch> m_stretches;
    std::vector<Matcher> m_matchers;
    Scan m_scan;
    std::unique_ptr<Scanner> m_scanner;
    std::uint64_t m_rowsOfScan = 0;
    Bytes m_lastKey; ///< Kept only under a limit.

    RowBlock m_block;
    std::size_t m_filled = 0; ///< Of the block's bytes.
    bool m_inRow = false;
    std::size_t m_nextWanted = 0;
};

} // namespace rl::sql
