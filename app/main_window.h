#pragma once

#include "app/launch.h"
#include "app/tab_memory.h"

#include <QMainWindow>

class QSplitter;

namespace rl {

class ActivityPanel;
class Connections;
class KeyLabs;
class LanguageSwitch;
class MenuDialogs;
class Menus;
class Navigator;
class Notices;
class StatusLine;
class TabOpener;
class WorkGuard;

/// Wires the navigator, the tabs, the menus and the status line together. The store opens in the background.
class MainWindow : public QMainWindow {
    Q_OBJECT
public:
    explicit MainWindow(const Launch &launch);
    /// Saves the settings. Connections close in the background: see Workers::allClosed().
    ~MainWindow() override;

    QList<Workspace *> workspaces() const;
    /// For SIGTERM: see WorkGuard::quitUnattended().
    void quitUnattended();

signals:
    /// Nothing would be lost if this window were replaced now by one in that language.
    void languageAgreed(rl::Language language);

protected:
    void closeEvent(QCloseEvent *event) override;
    void changeEvent(QEvent *event) override;
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;

private:
    void layOut(const WindowSettings &settings);
    void makeParts();
    void connectParts();
    void connectTabs();
    void connectMenus();
    void begin();

    void attach(Workspace *workspace, int row);
    void detach(Workspace *workspace);
    /// What the menus act on: the navigator's selection, else the front tab, else the first connection.
    Place place() const;
    void followPlace();
    void showStatus();

    void restoreTabs(Workspace *launched);
    WindowSettings settings() const;
    Workspace *demoWorkspace() const;
    void showActivity(bool shown);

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
    Notices *m_notices = nullptr;
    TabOpener *m_opener = nullptr;
    WorkGuard *m_guard = nullptr;
    MenuDialogs *m_dialogs = nullptr;
    LanguageSwitch *m_language = nullptr;
};

} // namespace rl
