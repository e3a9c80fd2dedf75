#pragma once

#include "tests/views/support/gui.h"
#include "views/browser/browser_view.h"
#include "views/browser/grid_view.h"

namespace rl::test {

/// A browser on the table "t" of a real store, and a second writer that works behind its back.
class Browsing {
public:
    explicit Browsing(std::vector<FamilyDescriptor> families = {FamilyDescriptor("f").with("VERSIONS", "5")},
                      const std::vector<Bytes> &splits = {}, bool readOnly = false,
                      std::shared_ptr<Connection> connection = {});
    /// On a table that exists.
    Browsing(std::shared_ptr<Connection> connection, TableName name)
        : store(std::move(connection)), table(std::move(name)) {}

    /// `column` is "family:qualifier".
    void put(const Bytes &row, BytesView column, Bytes value, Timestamp at = latestTimestamp);
    void write(const Mutation &mutation) { store.connection().mutate(table, mutation, {}); }
    /// The rows key(0), key(1), ..., each with its number in f:n.
    void fill(int rows);
    static Bytes key(int number);
    /// The values that a read gives, newest first, in \xNN form.
    QStringList versions(const Bytes &row, BytesView column);

    /// Shows the browser and waits for its first page.
    void open();
    /// Waits for all reads and writes, and then for the current cell's history.
    void settle();
    void query(const QString &mode, const QString &key, const QString &end = {});
    /// Sends a key to the widget that has the focus.
    void press(int key, Qt::KeyboardModifiers modifiers = {});

    QStringList keys() const;
    QStringList columns() const;
    /// By the texts that the grid shows; with no column, the key.
    QModelIndex item(const QString &key, const QString &column = {}) const;
    QString text(const QString &key, const QString &column) const { return item(key, column).data().toString(); }
    QString currentKey() const { return grid->currentIndex().siblingAtColumn(0).data().toString(); }
    QString topKey() const { return keys().value(grid->firstVisibleLine()); }
    /// The colour that the item is painted on.
    QColor fillOf(const QModelIndex &index) const;
    void select(const QString &key, const QString &column = {});
    void edit(const QString &key, const QString &column, const QString &text);
    /// Clicks Apply, and agrees to the preview if one opens.
    void apply();
    /// Each entry of the pane as "title | note | note".
    QStringList history() const;
    void selectVersion(int index);
    QString label(const QString &objectName) const { return child<QLabel>(view.get(), objectName)->text(); }
    QString banner() const { return bannerText(view.get()); }

    TestWorkspace store;
    TableName table;
    std::unique_ptr<BrowserView> view;
    browser::GridView *grid = nullptr;
};

/// Answers the open file dialog.
void chooseFile(const QString &path);

} // namespace rl::test
