#pragma once

#include "engine/hfile/layout.h"

namespace rl::hfile {

/// Walks the file's cells, and keeps the layout alive. One thread at a time. Its calls throw Error: Io, Damaged.
std::unique_ptr<CellCursor> makeCursor(std::shared_ptr<const Layout> layout, CachePolicy policy);

} // namespace rl::hfile
