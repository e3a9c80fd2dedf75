#pragma once

#include "engine/load/diagnosis.h"
#include "views/common/workspace.h"

namespace rl {

/// What becomes of a cure. None is called once the parent has gone, and each may be empty.
struct CureHandlers {
    std::function<void()> started;
    std::function<void()> done;
    ErrorHandler failed; ///< Some steps may have run; the activity log has those.
};

/// Shows a cure's shell text, asks, and runs it as one job. `regions` are those that it was planned for. On a read-only
/// connection the text can be read and copied, but not run.
ConfirmDialog *confirmCure(Workspace *workspace, const TableName &table, const Cure &cure, RegionLayout regions,
                           QWidget *parent, CureHandlers handlers);

} // namespace rl
