#pragma once

#include "tests/app/window.h"
#include "views/cluster/server_map.h"

#include <QTableView>

/// What the tests of the Cluster tab share.
namespace rl::test {

/// A starved cluster can take longer than waitFor() allows.
[[nodiscard]] inline bool soon(const std::function<bool()> &condition) {
    return QTest::qWaitFor(condition, 120000);
}

[[nodiscard]] inline bool tells(QWidget *root, const QString &words) {
    if (soon([&] { return visibleText(root).contains(words); }))
        return true;
    qWarning("it shows: %s", qPrintable(visibleText(root)));
    return false;
}

/// -1 for a column that is missing or hidden.
inline int columnOf(const QTableView *grid, const QString &title) {
    for (int column = 0; column < grid->model()->columnCount(); ++column) {
        if (grid->model()->headerData(column, Qt::Horizontal) == title && !grid->isColumnHidden(column))
            return column;
    }
    return -1;
}

inline QString cellOf(const QTableView *grid, int row, const QString &title) {
    return grid->model()->index(row, columnOf(grid, title)).data().toString();
}

/// The first row that has the text under that title; -1 for none.
inline int rowOf(const QTableView *grid, const QString &title, const QString &text) {
    for (int row = 0; row < grid->model()->rowCount(); ++row) {
        if (cellOf(grid, row, title) == text)
            return row;
    }
    return -1;
}

/// Presses the region's tile, and moves the pointer to the server's card. Gives where it is, with the button still
/// down.
inline QPoint dragTile(ServerMap *map, const std::string &region, const std::string &server) {
    if (!soon([&] { return !map->regionRect(region).isEmpty() && !map->serverRect(server).isEmpty(); }))
        qFatal("the tile or the card never showed");
    const QPoint to = map->serverRect(server).center();
    QTest::mousePress(map->viewport(), Qt::LeftButton, {}, map->regionRect(region).center());
    QTest::mouseMove(map->viewport(), to);
    return to;
}

inline void dropTile(ServerMap *map, QPoint at) {
    QTest::mouseRelease(map->viewport(), Qt::LeftButton, {}, at);
}

[[nodiscard]] inline bool liesOn(const ServerMap *map, const std::string &region, const std::string &server) {
    return soon([&] { return map->serverRect(server).contains(map->regionRect(region)); });
}

inline Launch launchOn(const ClusterOptions &options, bool readOnly = false) {
    return {.profile = {.name = "prod", .readOnly = readOnly, .backEnd = options}, .listed = false};
}

} // namespace rl::test
