#include "engine/load/key_detail.h"

#include <algorithm>
#include <map>
#include <numeric>

namespace rl {
namespace {

/// The cuts are chosen from about this many keys.
constexpr std::size_t keysForCuts = 32768;
/// With fewer keys than this, a piece would show only chance.
constexpr std::size_t keysPerPiece = 8;

std::vector<BytesView> sortedKeys(const LoadMatrix &matrix) {
    std::size_t total = 0;
    for (const LoadColumn &column : matrix.columns())
        total += column.keys ? column.keys->reads.size() + column.keys->writes.size() : 0;
    const std::size_t stride = total / keysForCuts + 1;
    std::vector<BytesView> keys;
    std::size_t seen = 0;
    for (const LoadColumn &column : matrix.columns()) {
        if (!column.keys)
            continue;
        for (const std::vector<Bytes> *list : {&column.keys->reads, &column.keys->writes}) {
            for (const Bytes &key : *list) {
                if (seen++ % stride == 0)
                    keys.emplace_back(key);
            }
        }
    }
    std::ranges::sort(keys);
    return keys;
}

/// Pieces hold equally many different rows. Equally many requests would make any steady load look even.
std::vector<Bytes> chooseCuts(const std::vector<BytesView> &keys, std::size_t most) {
    std::vector<Bytes> cuts;
    std::vector<BytesView> rows;
    const std::size_t hot = std::max(keysPerPiece, keys.size() * 8 / std::max<std::size_t>(most, 1));
    for (auto key = keys.begin(); key != keys.end();) {
        const auto next = std::upper_bound(key, keys.end(), *key);
        if (static_cast<std::size_t>(next - key) >= hot) {
            cuts.emplace_back(*key);
            cuts.push_back(Bytes(*key) + '\0');
        }
        rows.push_back(*key);
        key = next;
    }
    const std::size_t pieces = std::min(most - std::min(most, cuts.size()), rows.size() / keysPerPiece);
    for (std::size_t piece = 1; piece < pieces; ++piece)
        cuts.emplace_back(rows[piece * rows.size() / pieces]);
    std::ranges::sort(cuts);
    cuts.erase(std::unique(cuts.begin(), cuts.end()), cuts.end());
    return cuts;
}

struct Pieces {
    std::shared_ptr<const RegionLayout> layout;
    std::vector<std::size_t> firstOfRegion; ///< And, last, the number of pieces.
};

Pieces cut(const RegionLayout &regions, const std::vector<Bytes> &cuts) {
    RegionLayout layout;
    Pieces pieces;
    for (const LoadRegion &region : regions) {
        pieces.firstOfRegion.push_back(layout.size());
        layout.push_back(region);
        for (auto at = std::ranges::upper_bound(cuts, region.range.start);
             at != cuts.end() && region.range.contains(*at); ++at) {
            layout.back().range.end = *at;
            layout.push_back(region);
            layout.back().range.start = *at;
        }
    }
    pieces.firstOfRegion.push_back(layout.size());
    pieces.layout = std::make_shared<const RegionLayout>(std::move(layout));
    return pieces;
}

Rates shareOut(const Rates &rates, const std::vector<Bytes> &keys, const Pieces &pieces) {
    const RegionLayout &layout = *pieces.layout;
    std::vector<float> counts(layout.size());
    for (const Bytes &key : keys) {
        const auto after =
            std::ranges::partition_point(layout, [&](const LoadRegion &piece) { return piece.range.start <= key; });
        if (after != layout.begin() && (after - 1)->range.contains(key))
            ++counts[static_cast<std::size_t>(after - 1 - layout.begin())];
    }
    Rates shared;
    for (std::size_t region = 0; region < rates.mean.size(); ++region) {
        const std::size_t first = pieces.firstOfRegion[region];
        const std::size_t end = pieces.firstOfRegion[region + 1];
        const float total = std::accumulate(counts.data() + first, counts.data() + end, 0.0F);
        for (std::size_t piece = first; piece < end; ++piece) {
            const float share = total > 0 ? counts[piece] / total : 1 / static_cast<float>(end - first);
            shared.mean.push_back(rates.mean[region] * share);
            if (!rates.peak.empty())
                shared.peak.push_back(rates.peak[region] * share);
        }
    }
    return shared;
}

} // namespace

bool hasKeys(const LoadMatrix &matrix) {
    return std::ranges::any_of(matrix.columns(), [](const LoadColumn &column) {
        return column.keys && !(column.keys->reads.empty() && column.keys->writes.empty());
    });
}

LoadMatrix refineByKeys(const LoadMatrix &matrix, std::size_t cuts) {
    if (!hasKeys(matrix))
        return matrix;
    const std::vector<Bytes> borders = chooseCuts(sortedKeys(matrix), cuts);
    const ColumnKeys none;
    std::map<const RegionLayout *, Pieces> piecesOf;
    std::vector<LoadColumn> columns;
    for (const LoadColumn &column : matrix.columns()) {
        if (!column.layout)
            continue;
        Pieces &pieces = piecesOf[column.layout.get()];
        if (!pieces.layout)
            pieces = cut(*column.layout, borders);
        const ColumnKeys &keys = column.keys ? *column.keys : none;
        LoadColumn refined{.begin = column.begin,
                           .end = column.end,
                           .recorded = column.recorded,
                           .layout = pieces.layout,
                           .reads = shareOut(column.reads, keys.reads, pieces),
                           .writes = shareOut(column.writes, keys.writes, pieces),
                           .keys = column.keys};
        for (const std::uint32_t region : column.compacted) {
            for (std::size_t piece = pieces.firstOfRegion[region]; piece < pieces.firstOfRegion[region + 1]; ++piece)
                refined.compacted.push_back(static_cast<std::uint32_t>(piece));
        }
        columns.push_back(std::move(refined));
    }
    return {matrix.axis(), std::move(columns)};
}

} // namespace rl
