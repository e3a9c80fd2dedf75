#pragma once

#include "app/launch.h"
#include "app/tab_memory.h"

#include <QMainWindow>

class QSplitter;

namespace rl {

class ActivityPanel;
class Banner;
class ClusterTab;
class Connections;
class ConsoleView;
class Dialog;
class KeyLabs;
class Menus;
class Navigator;
class StatusLine;

/// Wires the navigator, the tabs, the menus and the status line together. The store opens in the background.
class MainWindow : public QMainWindow {
    Q_OBJECT
public:
    explicit MainWindow(const Launch &launch);
    /// Saves the settings. Connections close in the background: see Workers::waitUntilClosed().
    ~MainWindow() override;

    QList<Workspace *> workspaces() const;

protected:
    void closeEvent(QCloseEvent *event) override;
    void changeEvent(QEvent *event) override;
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;

private:
    void layOut(const WindowSettings &settings);
    Banner *addBanner(const QString &objectName);
    void connectParts();
    void connectMenus();
    void connectKeyLabs();
    void chooseFile();
    /// A design by its name, and else an HFile.
    void openFile(const QString &path);
    void begin();

    void attach(Workspace *workspace, int row);
    void detach(Workspace *workspace);
    void showState(Workspace *workspace);
    /// What the menus act on: the navigator's selection, else the front tab, else the first connection.
    Place place() const;
    void followPlace();
    void showStatus();

    void restoreTabs(Workspace *launched);
    WindowSettings settings() const;
    void showPalette();

    /// The first of each pair leaves the tab behind the others.
    TableTab *tableTab(const Place &table, std::optional<TableTab::Page> page);
    TableTab *openTable(const Place &table, std::optional<TableTab::Page> page = {});
    ClusterTab *clusterTab(Workspace *workspace, std::optional<int> page);
    ConsoleView *consoleTab(Workspace *workspace);
    ConsoleView *openConsole(Workspace *workspace);
    void openDemo(Workspace *workspace);
    Workspace *demoWorkspace() const;
    void createTable();
    void importFile(const QString &path);
    void generateLoad(const Place &table);
    void editFamily(const Place &family);
    void editProfile(Workspace *workspace);
    void removeProfile(Workspace *workspace);
    void showActivity(bool shown);
    void showAbout();

    /// What closing the workspace would cut short or lose, a phrase each.
    QStringList unfinishedWork(Workspace *workspace) const;
    bool refuseWhileBusy(Workspace *workspace);
    void closeTab(View *view);

    Launch m_launch;
    std::unique_ptr<Connections> m_connections;
    TabMemory m_tabMemory;
    Menus *m_menus = nullptr;
    KeyLabs *m_labs = nullptr;
    Navigator *m_navigator = nullptr;
    TabArea *m_tabs = nullptr;
    StatusLine *m_statusLine = nullptr;
    ActivityPanel *m_activity = nullptr; ///< Made when it is first shown.
    QSplitter *m_columns = nullptr;
    QSplitter *m_rows = nullptr;
    Banner *m_profileBanner = nullptr;
    Banner *m_connectionBanner = nullptr;
    Banner *m_actionBanner = nullptr;
    const Workspace *m_explained = nullptr; ///< Whose failure m_connectionBanner shows.
    bool m_closeConfirmed = false;
};

} // namespace rl
