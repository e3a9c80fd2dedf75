#pragma once

#include "views/common/jobs.h"
#include "views/common/widgets.h"
#include "views/navigator/place.h"

class QSortFilterProxyModel;
class QTreeView;

namespace rl {

class NavigatorModel;

/// The tree of connections at the left of the window, with its filter. Expanding a connection opens it.
class Navigator : public Panel {
    Q_OBJECT
public:
    explicit Navigator(QWidget *parent = nullptr);

    void addWorkspace(Workspace *workspace, int row);
    void removeWorkspace(Workspace *workspace);

    Place current() const;
    /// Selects a place and shows it. Nothing is selected when the filter hides it.
    void setCurrent(const Place &place);
    void focusFilter();
    /// Beneath the tree.
    QHBoxLayout *footer() const { return m_footer; }

signals:
    void currentChanged();
    /// A table or a cluster was clicked, a family or a column double-clicked, or Enter pressed on one of them.
    void activated(const rl::Place &place);
    /// Likewise for a local index, which has no table of its own: its load shows in this one's.
    void heatmapWanted(const rl::Place &table);
    /// For the current place.
    void menuRequested(const QPoint &globalPosition);
    void failed(const rl::Error &error);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    Place placeOf(const QModelIndex &shown) const;
    void connectTree();
    void activate(const QModelIndex &shown);
    void expandNamespaces(const QModelIndex &connection, int first, int last);
    void applyFilter();
    QModelIndex firstTable() const;
    void findHotTables();

    NavigatorModel *m_model;
    QSortFilterProxyModel *m_filtered;
    QLineEdit *m_filter;
    QTreeView *m_tree;
    QLabel *m_noMatch;
    QHBoxLayout *m_footer;
    std::map<Workspace *, Request> m_heatChecks;
};

} // namespace rl
