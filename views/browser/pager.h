#pragma once

#include "views/browser/page.h"
#include "views/common/jobs.h"

#include <set>

namespace rl {
class Workspace;
}

namespace rl::browser {

class GridModel;
class GridView;

/// Where the user is in a query's result.
struct Place {
    Bytes top;                    ///< The key of the first visible line; empty for the start.
    Bytes line;                   ///< The key of the current line; empty for the first visible one.
    std::optional<Column> column; ///< None for the key.
    bool atEnd = false;
    int topSkipped = 0; ///< In a list of cells: how many of the top row's are scrolled out of view.
};

/// Keeps the model's window around what the grid shows, with one read at a time. A new query replaces an older one.
class Pager : public QObject {
    Q_OBJECT
public:
    Pager(Workspace *workspace, TableName table, GridModel *model, GridView *grid, QObject *parent);

    void open(const Query &query, const Place &place = {});
    /// Reads the same place again, or repeats an open() that failed or is under way.
    void refresh();
    void stop() { m_request.stop(); }
    /// Drops the lines and any read, for a table that cannot be read any more.
    void clear();

    /// Lists one row's cells, from that column on if one is given. closeRow() returns to where the user was.
    void openRow(const Bytes &row, const std::optional<Column> &column = {});
    void closeRow();
    /// Moves to a cell, by way of another query if this one leaves it out.
    void reveal(const CellAddress &cell);

    bool isBusy() const { return m_request.isRunning() || m_held != nullptr; }
    /// False from open() until its lines are shown, and after clear().
    bool hasResult() const { return !m_wanted; }
    /// While this is true, the grid's current item means nothing. loaded() follows.
    bool isReplacingLines() const { return m_replacing; }
    /// What is loaded and whether there is more, for the status line.
    QString summary() const;
    /// How far a slow read has got; empty otherwise.
    QString progress() const;

signals:
    /// After open() or refresh().
    void loaded();
    void failed(const rl::Error &error);
    /// isBusy() or summary() may differ.
    void changed();
    /// After loaded(): no line starts with the key that the place named, so another is the current one.
    void missed(const rl::Bytes &key);
    /// reveal() has left the query for the whole table.
    void widened(const rl::Bytes &key);

private:
    struct Result;

    Place place() const;
    Bytes lookBackFrom(const Bytes &key) const;
    void load(const Query &query, const Place &place, bool isRefresh);
    void show(Result result, const Query &query, Place place, bool isRefresh);
    bool lacksStart(const Bytes &key) const;
    void fetchIfNear();
    void extend(Direction direction, Page page);
    void watch(Request request);
    void fail(const Error &error);

    Workspace *m_workspace;
    TableName m_table;
    GridModel *m_model;
    GridView *m_grid;
    Request m_request;
    std::optional<std::pair<Query, Place>> m_wanted; ///< Asked for, and not shown yet.
    std::function<void()> m_held;                    ///< Shows a reply once the user has finished typing.
    std::pair<Query, Place> m_beforeRow;
    std::set<Bytes> m_bookmarks;            ///< Within the open row.
    std::map<Direction, bool> m_unsearched; ///< Where the model has "more", though no further line has been seen.
    QString m_reached;
    qint64 m_milliseconds = 0;
    bool m_moving = false;
    bool m_replacing = false;
    bool m_failed = false;
};

} // namespace rl::browser
