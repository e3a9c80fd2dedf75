#pragma once

#include "views/paint/heat_png.h"

class QCoreApplication;

namespace rl::cli {

/// What the module regionlens-painter.so offers. Loading Qt Gui takes half as long again as all else in starting, and
/// needs libraries that a server may lack, so only a command that draws loads it. Commands just call writeHeatPng().
struct Painter {
    /// One with fonts, that never uses the desktop.
    std::unique_ptr<QCoreApplication> (*makeApplication)(int &argc, char **argv);
    decltype(&writeHeatPng) writePng;
};

/// Loads it from beside the program or, once installed, from lib/regionlens. Throws Error: NotFound.
const Painter &painter();

} // namespace rl::cli
