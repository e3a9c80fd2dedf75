#pragma once

#include "engine/model/key_ranges.h"
#include "engine/store/region.h"

#include <algorithm>

namespace rl {

using Regions = std::vector<std::shared_ptr<Region>>;

struct TableKeys {
    KeySampler reads;
    KeySampler writes;
};

/// A table as it stood at one moment. A split or any other change makes a new one.
struct Table {
    std::shared_ptr<const Schema> schema;
    bool enabled = true;
    Regions regions; ///< In key order, with no gap.
    std::shared_ptr<TableKeys> keys = std::make_shared<TableKeys>();
    bool indexed = false; ///< It has indexes, or is one. The master sets this.

    const TableName &name() const { return schema->descriptor.name; }

    std::vector<RegionRecord> records() const {
        std::vector<RegionRecord> all;
        for (const auto &region : regions)
            all.push_back(region->record());
        return all;
    }

    std::size_t indexOf(BytesView row) const {
        const auto after = std::partition_point(regions.begin() + 1, regions.end(),
                                                [&](const auto &region) { return region->range().start <= row; });
        return static_cast<std::size_t>(after - regions.begin()) - 1;
    }
    const std::shared_ptr<Region> &regionOf(BytesView row) const { return regions[indexOf(row)]; }
    /// Throws Error: NotFound.
    const std::shared_ptr<Region> &regionNamed(const std::string &encodedName) const {
        for (const auto &region : regions) {
            if (region->identity().encodedName == encodedName)
                return region;
        }
        throw Error(Code::NotFound, "The table %1 has no region %2.", name().toString(), displayBytes(encodedName));
    }
    /// The region of the keys just before `end`, where empty means the table's end.
    const std::shared_ptr<Region> &regionBefore(BytesView end) const {
        const std::size_t index = end.empty() ? regions.size() - 1 : indexOf(end);
        return regions[index > 0 && regions[index]->range().start == end ? index - 1 : index];
    }
};

} // namespace rl
