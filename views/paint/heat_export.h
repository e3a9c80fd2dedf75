#pragma once

#include "views/paint/heat_picture.h"

#include <functional>

/// A part of a heatmap as a file, written whole or not at all. Any thread may call these. They throw Error: Io,
/// Stopped.
namespace rl {

/// With a title, what is shown and when, and the legends.
void exportHeatPng(const QString &path, const QString &title, const HeatGrid &grid, const HeatViewport &view,
                   const HeatStyle &style);

/// One line for each region and column, in the order of time. docs/file-formats.md describes the fields.
void exportHeatCsv(const QString &path, const HeatGrid &grid, const HeatViewport &view, const Call &call,
                   const std::function<void(std::int64_t done, std::int64_t total)> &progress = {});

} // namespace rl
