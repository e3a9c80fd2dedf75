#pragma once

#include "views/navigator/place.h"

#include <QObject>

#include <functional>

class QDialog;
class QWidget;

namespace rl {

class Connections;
class Menus;
class TabOpener;
class WorkGuard;

/// Connects the menu actions that open a dialog, and opens the table that such a dialog has made or filled.
class MenuDialogs : public QObject {
    Q_OBJECT
public:
    /// `place` gives what the menus act on.
    MenuDialogs(QWidget *window, const Menus *menus, Connections *connections, TabOpener *opener, WorkGuard *guard,
                std::function<Place()> place);

    /// With an empty path, the dialog asks for the file.
    void importFile(const QString &path);
    void generateLoad(const Place &table);
    void editFamily(const Place &family);

signals:
    void failed(const rl::Error &error);

private:
    void createTable();
    void loadHFiles();
    void chooseFile();
    /// Null for a new one.
    void editProfile(Workspace *workspace);
    /// Selects a new connection, and opens the overview of a cluster.
    void showAdded(const std::string &name);
    void removeProfile(Workspace *workspace);
    void showAbout();
    /// Opens it. It is deleted once closed, and before its workspace is.
    void present(QDialog *dialog, const Workspace *workspace);
    /// A slot that opens a table of that workspace.
    std::function<void(const TableName &)> opening(Workspace *workspace) const;

    QWidget *m_window;
    Connections *m_connections;
    TabOpener *m_opener;
    WorkGuard *m_guard;
    std::function<Place()> m_place;
};

} // namespace rl
