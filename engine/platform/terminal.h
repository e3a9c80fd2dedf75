#pragma once

#include "engine/platform/descriptor.h"

#include <functional>

namespace rl::platform {

bool isTerminal(int descriptor);
/// Of standard output, at this moment. Zero when that is no terminal.
std::size_t terminalColumns();

/// From now on each Ctrl-C or request to terminate calls `handler`, on a thread that outlives main(). When it returns
/// false, the process ends as it would have without it. No signal is blocked. Call this once.
void watchInterrupts(std::function<bool()> handler);

/// Runs `read`, which waits for the user's typing, and says whether Ctrl-C cut it short. Meanwhile the handler above is
/// not called, and a request to terminate ends the process.
bool interruptedDuring(const std::function<void()> &read);

} // namespace rl::platform
