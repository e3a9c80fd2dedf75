#include "app/cli/painter.h"

#include <dlfcn.h>

namespace rl {

const cli::Painter &cli::painter() {
    void *module = dlopen("$ORIGIN/regionlens-painter.so", RTLD_NOW);
    const void *found = module ? dlsym(module, "regionlensPainter") : nullptr;
    if (!found)
        throw Error(Code::NotFound, "--png needs regionlens-painter.so beside this program, and Qt Gui. %1.",
                    dlerror());
    return *static_cast<const Painter *>(found);
}

void writeHeatPng(const std::string &path, const std::string &title, std::vector<HeatTable> tables,
                  const HeatOptions &options) {
    cli::painter().writePng(path, title, std::move(tables), options);
}

} // namespace rl
