#pragma once

#include "app/tabs.h"
#include "app/window_settings.h"

namespace rl {

class ClusterTab;
class ConsoleView;
class KeyLabs;
class SqlView;

/// Makes the window's tabs and connects each to the others. A tab that is open already comes to the front.
class TabOpener : public QObject {
    Q_OBJECT
public:
    /// `interpreter` is the program that evaluates the console's Ruby.
    TabOpener(TabArea *tabs, KeyLabs *labs, std::string interpreter, QObject *parent);

    /// Without a page, an open tab stays on its own.
    TableTab *openTable(const Place &table, std::optional<TableTab::Page> page = {});
    void openCluster(Workspace *workspace, std::optional<int> page = {});
    ConsoleView *openConsole(Workspace *workspace);
    SqlView *openSql(Workspace *workspace);
    /// Opens the connection first.
    void openDemo(Workspace *workspace);
    /// A design by its name, and else an HFile.
    void openFile(const QString &path);
    /// Leaves the tab behind the others. A key lab's has no workspace.
    View *restore(Workspace *workspace, const SavedTab &saved);

    /// From now on the tab of a table that is dropped there closes, unless it holds unsaved work.
    void watch(Workspace *workspace);
    /// Asks nothing.
    void closeTabsOf(Workspace *workspace);

signals:
    void loadWanted(const rl::Place &table);
    /// The front tab's connection has opened, so the navigator now has a row for it.
    void placeListed(const rl::Place &place);
    void announced(const QString &message);

private:
    /// These leave a new tab behind the others.
    TableTab *tableTab(const Place &table, std::optional<TableTab::Page> page);
    ClusterTab *clusterTab(Workspace *workspace, std::optional<int> page);
    ConsoleView *consoleTab(Workspace *workspace);
    SqlView *sqlTab(Workspace *workspace, const QString &text);

    TabArea *m_tabs;
    KeyLabs *m_labs;
    std::string m_interpreter;
    std::map<QString, QString> m_closedSql; ///< By connection: the text that its next SQL tab starts with.
};

/// Acts once, as soon as the workspace is open, if `receiver` still lives.
void whenOpen(Workspace *workspace, QObject *receiver, std::function<void()> act);

} // namespace rl
