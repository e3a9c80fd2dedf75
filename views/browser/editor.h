#pragma once

#include "views/browser/cell_dialog.h"
#include "views/browser/copy.h"

class QMenu;

namespace rl::browser {

class GridView;
class Pager;
class StagedBar;

/// The actions on the grid's selection, with their shortcuts and menu. Those that change cells only stage.
class Editor : public QObject {
    Q_OBJECT
public:
    struct Parts {
        Workspace *workspace;
        GridModel *model;
        GridView *grid;
        Pager *pager;
        Staging *staging;
        StagedBar *bar;
        Banner *banner;
    };

    /// The shortcuts that need no selection work anywhere in `view`.
    Editor(const Parts &parts, QWidget *view);

    QMenu *menu() const { return m_menu; }
    void setEditable(bool editable);

    void addRow();
    void addColumn();
    void openRow();
    void view(const CellAddress &cell, const Version &version);
    /// `current` is as the history shows it, which the grid may not: under a filter, or as of an earlier time.
    void restore(const CellAddress &cell, const Version &version, const std::optional<Version> &current);
    void deleteVersions(const CellAddress &cell, const std::vector<Version> &versions);

signals:
    void deleteQueryWanted();
    void historyWanted();
    void explainWanted(const rl::browser::CellAddress &cell, bool put);

private:
    /// What an action needs in order to be enabled.
    enum Need { Nothing = 0, Writing = 1, Current = 2, OnCell = 4, Value = 8, Staged = 16, Undo = 32, Rows = 64 };

    void makeActions();
    void enableActions();
    std::optional<Target> current() const;
    /// Each once. With `scope`, the row or family of each.
    std::vector<Target> selection(std::optional<Target::Scope> scope = {}) const;
    void withValue(const CellAddress &cell, const Version &version,
                   const std::function<void(std::shared_ptr<const Bytes>)> &use);

    void open();
    void openDialog(CellDialog::Purpose purpose, const CellAddress &cell, std::shared_ptr<const Bytes> value = {});
    void editInDialog();
    void remove(std::optional<Target::Scope> scope);
    void deleteCurrentVersions();
    void revert();
    void copy(CopyFormat format);
    void paste();
    void duplicateRow();
    void increment();

    Parts m_parts;
    QWidget *m_view;
    QMenu *m_menu;
    QAction *m_deleteSelected = nullptr;
    std::vector<std::pair<QAction *, int>> m_needs;
    Request m_reading;
    Request m_pasting;
    bool m_editable = false;
};

} // namespace rl::browser
