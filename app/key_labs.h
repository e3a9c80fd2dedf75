#pragma once

#include "app/window_settings.h"
#include "views/keylab/predictor.h"
#include "views/navigator/place.h"

namespace rl {

class KeyLabView;
class Menus;
class TabArea;

/// Opens key labs in the window's tabs, and connects the menu actions for designs.
class KeyLabs : public QObject {
    Q_OBJECT
public:
    KeyLabs(QWidget *window, TabArea *tabs, Menus *menus, keylab::Workspaces workspaces);

    /// A file that is open already comes to the front.
    void open(const QString &path);
    /// On a sample of the table's keys, with its splits and servers.
    void tryTable(const Place &table);
    void openAttached(const Place &table);

    /// Leaves the tab behind the others.
    KeyLabView *restore(const SavedDesign &saved);

signals:
    /// For a lab's simulations.
    void workersAdded(rl::Workers *workers);
    void tableWanted(const rl::Place &table);
    void heatmapWanted(const rl::Place &table);
    void failed(const QString &message);

private:
    QList<KeyLabView *> labs() const;
    KeyLabView *add();
    void start(keys::Design design);

    TabArea *m_tabs;
    Menus *m_menus;
    keylab::Workspaces m_workspaces;
    Request m_reading;
};

/// By its name.
bool isDesignFile(const QString &path);

} // namespace rl
