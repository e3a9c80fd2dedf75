#pragma once

#include <cstdint>

namespace rl::test {

/// Opens the real window on the scene and takes that many random steps, starting it again whenever one has quit it.
/// Prints each step and each fault: a warning of Qt's, an internal error on the screen, or unsaved work that went
/// without a question. A hang aborts. True when there was no fault. It needs a QApplication.
bool sitAtTheWindow(std::uint64_t seed, int steps);

} // namespace rl::test
