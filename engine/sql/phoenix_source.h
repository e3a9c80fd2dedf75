#pragma once

#include "engine/phoenix/table.h"
#include "engine/sql/source.h"

namespace rl::sql {

/// A Phoenix table as one statement uses it, with routes through its own key and through its indexes.
std::unique_ptr<Source> phoenixSource(phoenix::TableDef definition, const phoenix::TableUse &use);

} // namespace rl::sql
