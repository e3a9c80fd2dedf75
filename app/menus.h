#pragma once

#include "app/palette.h"
#include "views/navigator/admin_actions.h"

class QActionGroup;
class QMainWindow;
class QMenu;

namespace rl {

/// Every command of the window, once: the menu bar, the shortcuts and the context menus all come from here.
/// The window connects them.
class Menus : public QObject {
    Q_OBJECT
public:
    explicit Menus(QMainWindow *window);

    /// Enables what applies to the place. `listed` says that profiles.yaml holds its connection.
    void setPlace(const Place &place, bool listed);
    /// For the place last set. It deletes itself once closed.
    QMenu *contextMenu() const;
    /// Every action of the menu bar, each with its menu, or with the table that it would act on.
    std::vector<Palette::Entry> paletteEntries() const;

    AdminActions *admin;
    QAction *createTable = nullptr;
    QAction *importFile = nullptr;
    QAction *loadHFiles = nullptr;
    QAction *newDesign = nullptr;
    QAction *openFile = nullptr;
    QAction *saveDesign = nullptr;
    QAction *saveDesignAs = nullptr;
    QMenu *sampleDesigns = nullptr; ///< KeyLabs fills it.
    QAction *tryInKeyLab = nullptr;
    QAction *openAttachedDesign = nullptr;
    QAction *newConnection = nullptr;
    QAction *editConnection = nullptr;
    QAction *removeConnection = nullptr;
    QAction *closeConnection = nullptr;
    QAction *closeTab = nullptr;
    QAction *quit = nullptr;
    std::array<QAction *, 5> pages{}; ///< In the order of TableTab::Page.
    QAction *editFamily = nullptr;
    QAction *cluster = nullptr;
    QAction *servers = nullptr;
    QAction *exportTable = nullptr;
    QAction *copyTable = nullptr;
    QAction *compareSchemas = nullptr;
    QAction *generateLoad = nullptr;
    QAction *console = nullptr;
    QAction *sql = nullptr;
    QAction *queryTable = nullptr;
    QAction *runScript = nullptr;
    QAction *palette = nullptr;
    QAction *findTable = nullptr;
    QAction *refresh = nullptr;
    QAction *nextTab = nullptr;
    QAction *previousTab = nullptr;
    QAction *showActivity = nullptr;
    QActionGroup *themes;              ///< In the order of Theme::Mode.
    QActionGroup *languages = nullptr; ///< In the order of Language.
    QAction *runDemo = nullptr;
    QAction *about = nullptr;

private:
    QAction *add(const QString &objectName, const QString &text, const QString &iconName = {},
                 const QString &shortcut = {});
    void makeActions();
    void fillMenuBar();
    /// A null action stands for a separator.
    QList<QAction *> tableActions() const;

    QMainWindow *m_window;
    QMenu *m_transfers = nullptr;
    QMenu *m_maintenance = nullptr;
    QString m_target;
    Place::Kind m_kind = Place::Kind::Nowhere;
};

} // namespace rl
