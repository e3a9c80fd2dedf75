#pragma once

#include "engine/load/hot_tables.h"
#include "views/navigator/place.h"

#include <QAbstractItemModel>

#include <memory>

namespace rl {

struct TableParts;

/// Connections, their namespaces, tables, and their columns, indexes and families. It follows the workspaces' signals,
/// and changes only the rows that differ, so a view keeps its selection.
class NavigatorModel : public QAbstractItemModel {
    Q_OBJECT
public:
    enum Role {
        NoteRole = Qt::UserRole, ///< A word at the right, such as "disabled".
        NoteToneRole,
        DimmedRole,
        IconRole,       ///< An icon's name, where the kind of place does not tell it.
        LocalIndexRole, ///< True for one. Its place is that of a column of its table.
        SearchRole,     ///< What the filter looks at: a namespace's name, or a table's with its namespace and indexes.
    };

    explicit NavigatorModel(QObject *parent = nullptr);
    ~NavigatorModel() override;

    void addWorkspace(Workspace *workspace, int row);
    void removeWorkspace(Workspace *workspace);
    Place placeOf(const QModelIndex &index) const;
    QModelIndex indexOf(const Place &place) const;

    /// Reads a table's families and SQL columns in the background, and again whenever the table changes.
    void loadFamilies(const Place &table);
    /// Flags these tables of the workspace, and their namespaces, and no others.
    void setHot(Workspace *workspace, const HotTables &hot);

    QModelIndex index(int row, int column, const QModelIndex &parent = {}) const override;
    QModelIndex parent(const QModelIndex &child) const override;
    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex & = {}) const override { return 1; }
    bool hasChildren(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;

signals:
    void failed(const rl::Error &error);

private:
    struct Node;

    Node *nodeAt(const QModelIndex &index) const;
    Node *find(const Place &place) const;
    QModelIndex indexOf(const Node *node) const;
    void follow(Workspace *workspace);
    /// Finds out in the background which tables are indexes, and takes those out of their namespaces.
    void findIndexes(Workspace *workspace);
    void showParts(Node *table, TableParts parts);
    /// The names are sorted.
    void setChildren(Node *parent, const std::vector<std::string> &names);

    std::unique_ptr<Node> m_root;
};

} // namespace rl
