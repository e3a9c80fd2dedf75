#pragma once

#include "views/common/workspace.h"

namespace rl {

/// "orders-20261226-071500"
std::string proposedSnapshotName(const TableName &table);

/// Asks before a command that loses data of a table. The question shows the table's size, says which families are
/// replicated, and offers a snapshot first ("snapshotFirst"). `agreed` gets the commands to run, in order.
ConfirmDialog *confirmLoss(Workspace *workspace, const TableName &table, Confirmation words, const Command &command,
                           QWidget *parent, std::function<void(std::vector<Command>)> agreed);

/// What becomes of a major compaction. None is called once `parent` has gone.
struct CompactionHandlers {
    std::function<void(Job *)> started; ///< May be empty.
    std::function<void()> done;
    ErrorHandler failed;
    /// The bytes of the store files that were rewritten, before and after: of the trial region, then of the rest.
    /// May be empty.
    std::function<void(std::uint64_t, std::uint64_t)> measured;
};

/// Shows the table's size, asks, and compacts. On a cluster it goes region by region, under the limits
/// "regionsAtOnce" and "compactionRate", from the key "compactFrom". With `trial` it does so on both back ends, and
/// after one region shows what that gained and asks again.
void confirmMajorCompaction(Workspace *workspace, const TableName &table, QWidget *parent, CompactionHandlers handlers,
                            bool trial = false);

} // namespace rl
