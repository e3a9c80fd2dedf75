#include "views/cluster/tile_layout.h"

#include "views/common/theme.h"

#include <numeric>
#include <span>

namespace rl {
namespace {

constexpr int lineHeight = 18;
constexpr int roomyHeight = 160;
/// Each tile gets this part of the mean size on top of its own, and at least so many bytes.
constexpr double leastTile = 0.25;
constexpr double leastBytes = 16 << 10;

/// `sums` holds the weights added up, from the sum before the first tile.
void cut(const QRectF &area, std::span<const double> sums, std::vector<QRect> &rects) {
    if (sums.size() == 2) {
        const QPoint first = area.topLeft().toPoint();
        const QPoint end = area.bottomRight().toPoint();
        rects.emplace_back(first, QSize(end.x() - first.x(), end.y() - first.y()));
        return;
    }
    const double half = (sums.front() + sums.back()) / 2;
    auto middle = static_cast<std::size_t>(std::ranges::lower_bound(sums, half) - sums.begin());
    if (middle > 0 && half - sums[middle - 1] < sums[middle] - half)
        --middle;
    middle = std::clamp<std::size_t>(middle, 1, sums.size() - 2);
    const double share = (sums[middle] - sums.front()) / (sums.back() - sums.front());
    QRectF first = area, second = area;
    if (area.width() > area.height()) {
        first.setWidth(area.width() * share);
        second.setLeft(first.right());
    } else {
        first.setHeight(area.height() * share);
        second.setTop(first.bottom());
    }
    cut(first, sums.first(middle + 1), rects);
    cut(second, sums.subspan(middle), rects);
}

/// A few servers stand side by side. More take the columns that make their cards largest.
int columnsFor(int servers, QSize room, QSize smallest) {
    constexpr int few = 4;
    const int most = std::clamp(room.width() / (smallest.width() + grid::gap), 1, servers);
    if (servers <= few && most == servers)
        return servers;
    int best = most;
    double bestScale = 1;
    for (int columns = 1; columns <= most; ++columns) {
        const int rows = (servers + columns - 1) / columns;
        const double scale = std::min(static_cast<double>(room.width()) / columns / (smallest.width() + grid::gap),
                                      static_cast<double>(room.height()) / rows / (smallest.height() + grid::gap));
        if (scale > bestScale) {
            best = columns;
            bestScale = scale;
        }
    }
    return best;
}

/// Cuts the area into one rectangle for each weight, in order, each as near a square as halving allows.
std::vector<QRect> treemap(const QRectF &area, std::span<const double> weights) {
    std::vector<double> sums(weights.size() + 1);
    std::partial_sum(weights.begin(), weights.end(), sums.begin() + 1);
    std::vector<QRect> rects;
    rects.reserve(weights.size());
    if (!weights.empty())
        cut(area, sums, rects);
    return rects;
}

} // namespace

TileLayout::TileLayout(const ClusterState &state, QSize room, QSize smallest, const std::optional<TableName> &table)
    : cards(state.servers.size()) {
    if (cards.empty())
        return;
    std::vector<std::vector<double>> weights(cards.size());
    double bytes = 0, regions = 0;
    for (std::size_t card = 0; card < cards.size(); ++card) {
        for (const std::size_t region : state.servers[card].regions) {
            const RegionRow &row = (*state.regions)[region];
            if (table && row.load.region.table != *table)
                continue;
            cards[card].tiles.push_back({{}, region});
            bytes += weights[card].emplace_back(static_cast<double>(row.bytes()));
            ++regions;
        }
    }
    std::vector<double> totals;
    for (std::vector<double> &ofCard : weights) {
        for (double &weight : ofCard)
            weight += std::max(leastBytes, leastTile * bytes / regions);
        totals.push_back(std::reduce(ofCard.begin(), ofCard.end()));
    }
    const double largest = std::ranges::max(totals);

    // Each cell is a card and the gap after it.
    const QSize inner(room.width() - 2 * grid::margin + grid::gap, room.height() - grid::margin + grid::gap);
    const int count = static_cast<int>(cards.size());
    const int columns = columnsFor(count, inner, smallest);
    const int rows = (count + columns - 1) / columns;
    const QSize cell(inner.width() / columns, std::max(smallest.height() + grid::gap, inner.height() / rows));
    height = rows * cell.height() - grid::gap + grid::margin;
    const bool roomy = cell.height() >= roomyHeight;
    const int padding = roomy ? grid::gap : grid::tiny + 1;

    for (int index = 0; index < count; ++index) {
        const auto number = static_cast<std::size_t>(index);
        ServerCard &card = cards[number];
        card.frame = QRect(grid::margin + index % columns * cell.width(), index / columns * cell.height(),
                           cell.width() - grid::gap, cell.height() - grid::gap);
        const QRect inside = card.frame.adjusted(padding, padding - 2, -padding, -padding);
        card.header = QRect(inside.topLeft(), QSize(inside.width(), roomy ? 2 * lineHeight : lineHeight));
        card.floor = inside.adjusted(0, card.header.height() + padding / 2, 0, 0);
        if (card.tiles.empty())
            continue;
        QRectF filled = card.floor;
        filled.setTop(filled.bottom() - std::max<double>(grid::gap, filled.height() * totals[number] / largest));
        for (std::size_t tile = 0; const QRect &rect : treemap(filled, weights[number]))
            card.tiles[tile++].rect = rect;
    }
}

std::optional<TileLayout::Spot> TileLayout::spotAt(QPoint point) const {
    const auto card = std::ranges::find_if(cards, [&](const ServerCard &each) { return each.frame.contains(point); });
    if (card == cards.end())
        return std::nullopt;
    Spot spot{static_cast<std::size_t>(card - cards.begin())};
    const auto tile = std::ranges::find_if(
        card->tiles, [&](const Tile &each) { return !each.rect.isEmpty() && each.rect.contains(point); });
    if (tile != card->tiles.end())
        spot.tile = static_cast<std::size_t>(tile - card->tiles.begin());
    return spot;
}

std::optional<TileLayout::Spot> TileLayout::spotOf(std::size_t region) const {
    for (std::size_t card = 0; card < cards.size(); ++card) {
        const std::vector<Tile> &tiles = cards[card].tiles;
        const auto tile = std::ranges::lower_bound(tiles, region, {}, &Tile::region);
        if (tile != tiles.end() && tile->region == region)
            return Spot{card, static_cast<std::size_t>(tile - tiles.begin())};
    }
    return std::nullopt;
}

QRect TileLayout::rectOf(const Spot &spot) const {
    return spot.tile ? cards[spot.card].tiles[*spot.tile].rect : cards[spot.card].frame;
}

} // namespace rl
