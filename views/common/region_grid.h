#pragma once

#include "views/common/live_grid.h"
#include "views/common/region_rows.h"

namespace rl {

class Banner;
class RegionActions;
class Workspace;

/// A sortable list of regions, with each one's actions in its context menu. Enter browses a region's rows.
class RegionGrid : public LiveGrid {
    Q_OBJECT
public:
    enum class Scope {
        OneTable,
        AllTables,
        Hottest, ///< Fewer columns, sorted by each region's share of the load.
    };

    /// The outcomes of actions go to `banner`.
    RegionGrid(Workspace *workspace, Scope scope, Banner *banner, QWidget *parent = nullptr);

    /// By table and key.
    void setRows(std::shared_ptr<const RegionRows> rows);
    /// An empty function lists all.
    void setFilter(std::function<bool(const RegionRow &)> filter);
    /// Lists the regions whose table, server, name or start key holds the text; of one table, also the one that holds
    /// it as a row key.
    void search(const QString &text);

    RegionActions *regionActions() const { return m_actions; }
    /// A row with a search field and a button for the chosen region's actions.
    QWidget *makeControls();

protected:
    void contextMenuEvent(QContextMenuEvent *event) override;

private:
    const RegionRow &row(std::size_t item) const { return (*m_rows)[item]; }
    void addPlaceColumns();
    void addLoadColumns();
    void addStoreColumns();
    void list();

    Scope m_scope;
    bool m_onCluster;
    RegionActions *m_actions;
    std::shared_ptr<const RegionRows> m_rows = std::make_shared<const RegionRows>();
    std::function<bool(const RegionRow &)> m_filter;
    double m_total = 0;
    double m_busiest = 0;
};

/// Below this, a region's or a server's locality is shown as a warning.
inline constexpr double poorLocality = 0.7;

} // namespace rl
