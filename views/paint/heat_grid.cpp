#include "views/paint/heat_grid.h"

namespace rl {

HeatGrid::HeatGrid(std::vector<HeatTable> tables, const HeatOptions &options, const Call &)
    : m_tables(std::move(tables)), m_options(options) {
    for (const HeatTable &table : m_tables)
        m_scale = std::max(m_scale, HeatScale::fitting(*table.matrix, options.metric));
    m_scale = options.scale.value_or(m_scale);
}

} // namespace rl
