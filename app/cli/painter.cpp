#include "app/cli/painter.h"

#include "engine/platform/process.h"

#include <stdexcept>

namespace rl {

const cli::Painter &cli::painter() {
    try {
        return *static_cast<const Painter *>(platform::loadSymbol("regionlens-painter.so", "regionlensPainter"));
    } catch (const std::runtime_error &failure) {
        throw Error(Code::NotFound,
                    "--png needs Qt Gui, and regionlens-painter.so where it was built or installed. %1.",
                    failure.what());
    }
}

void writeHeatPng(const std::string &path, const std::string &title, std::vector<HeatTable> tables,
                  const HeatOptions &options) {
    cli::painter().writePng(path, title, std::move(tables), options);
}

} // namespace rl
