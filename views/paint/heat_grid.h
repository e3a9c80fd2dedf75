#pragma once

#include "engine/model/call.h"
#include "views/paint/heat_source.h"

namespace rl {

/// The load of some tables, ready to be drawn at any size. It never changes, so threads may share it.
class HeatGrid {
public:
    /// The matrices have the same time axis. It reads every cell, so call it on a worker. Throws Error: Stopped.
    HeatGrid(std::vector<HeatTable> tables, const HeatOptions &options, const Call &call = {});

    const std::vector<HeatTable> &tables() const { return m_tables; }
    const HeatOptions &options() const { return m_options; }
    const HeatScale &scale() const { return m_scale; }

private:
    std::vector<HeatTable> m_tables;
    HeatOptions m_options;
    HeatScale m_scale;
};

} // namespace rl
