#pragma once

#include "views/cluster/cluster_state.h"

#include <QRect>

namespace rl {

/// Where each server's card and each region's tile lies. A tile's area is the region's size, on one scale for all
/// cards, plus a little that keeps empty regions in sight. Tiles stay in the order of table and key.
struct TileLayout {
    struct Tile {
        QRect rect; ///< May be empty where there are more regions than pixels.
        std::size_t region = 0;
    };
    struct ServerCard {
        QRect frame;
        QRect header;
        QRect floor; ///< What the largest server's tiles fill.
        std::vector<Tile> tiles;
    };
    struct Spot {
        std::size_t card = 0;
        std::optional<std::size_t> tile;
        bool operator==(const Spot &) const = default;
    };

    static constexpr QSize smallCard{136, 96};
    static constexpr QSize largeCard{340, 260};

    /// One for each of the state's servers.
    std::vector<ServerCard> cards;
    int height = 0;

    TileLayout() = default;
    /// The cards fill `room`, and go on below it once they are down to `smallest`. With a table, only its regions.
    TileLayout(const ClusterState &state, QSize room, QSize smallest, const std::optional<TableName> &table);

    std::optional<Spot> spotAt(QPoint point) const;
    std::optional<Spot> spotOf(std::size_t region) const;
    QRect rectOf(const Spot &spot) const;
};

} // namespace rl
