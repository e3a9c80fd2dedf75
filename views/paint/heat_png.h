#pragma once

#include "views/paint/heat_source.h"

namespace rl {

/// Writes a heatmap with its title, legend and outlines as a PNG file, whole or not at all. It needs no display, only a
/// QGuiApplication, which regionlens-cli has whenever it is given --png. Any thread may call it.
/// Throws Error: Io.
void writeHeatPng(const std::string &path, const std::string &title, std::vector<HeatTable> tables,
                  const HeatOptions &options = {});

} // namespace rl
