#include "app/menus.h"

#include "views/common/format.h"
#include "views/common/prose.h"
#include "views/common/workspace.h"

#include <QActionGroup>
#include <QMainWindow>
#include <QMenuBar>

namespace rl {
namespace {

QMenu *fill(QMenu *menu, const QList<QAction *> &actions) {
    for (QAction *action : actions) {
        if (action)
            menu->addAction(action);
        else
            menu->addSeparator();
    }
    return menu;
}

} // namespace

Menus::Menus(QMainWindow *window)
    : QObject(window), admin(new AdminActions(window)), themes(new QActionGroup(this)), m_window(window) {
    makeActions();
    fillMenuBar();
}

QAction *Menus::add(const QString &objectName, const QString &text, const QString &iconName, const QString &shortcut) {
    auto *action = new QAction(iconName.isEmpty() ? QIcon() : icon(iconName, Tone::Dim), text, this);
    action->setObjectName(objectName);
    action->setShortcut(shortcut);
    action->setIconText(withoutMnemonic(text));
    action->setToolTip(action->iconText());
    return action;
}

void Menus::makeActions() {
    createTable = add("createTable", tr("New &table…"), "add", "Ctrl+N");
    importFile = add("importFile", tr("&Import…"), "import", "Ctrl+I");
    loadHFiles = add("loadHFiles", tr("Load HFiles…"));
    newDesign = add("newDesign", tr("New &key design"), "key", "Ctrl+Shift+N");
    openFile = add("openFile", tr("&Open a key design or an HFile…"), "folder", "Ctrl+O");
    saveDesign = add("saveDesign", tr("&Save the design"), "save", "Ctrl+S");
    saveDesignAs = add("saveDesignAs", tr("Save the design &as…"), {}, "Ctrl+Shift+S");
    tryInKeyLab = add("tryInKeyLab", tr("Try in &key lab"), "key");
    openAttachedDesign = add("openAttachedDesign", tr("Open the attached design"));
    newConnection = add("newConnection", tr("New &connection…"), "database");
    editConnection = add("editConnection", tr("&Edit connection…"), "edit");
    closeConnection = add("closeConnection", tr("&Disconnect"));
    removeConnection = add("removeConnection", tr("&Remove connection…"));
    closeTab = add("closeTab", tr("C&lose tab"), {}, "Ctrl+W");
    quit = add("quit", tr("&Quit"), {}, "Ctrl+Q");
    pages = {add("showData", tr("&Data"), "table", "Ctrl+1"), add("showHeatmap", tr("&Heatmap"), "heatmap", "Ctrl+2"),
             add("showRegions", tr("Re&gions"), "server", "Ctrl+3"),
             add("showFamilies", tr("&Families"), "family", "Ctrl+4"),
             add("showEngine", tr("E&ngine"), "settings", "Ctrl+5")};
    editFamily = add("editFamily", tr("T&une families…"), "settings");
    cluster = add("openCluster", tr("Cl&uster overview"), "flame", "Ctrl+0");
    servers = add("openServers", tr("&Servers and their regions"), "server");
    exportTable = add("exportTable", tr("E&xport…"), "export", "Ctrl+Shift+E");
    copyTable = add("copyTable", tr("Copy to another table…"), "copy");
    compareSchemas = add("compareSchemas", tr("Compare schemas…"));
    generateLoad = add("generateLoad", tr("Generate l&oad…"), "flame");
    console = add("openConsole", tr("&Console"), "terminal", "Ctrl+T");
    sql = add("openSql", tr("S&QL"), "sql", "Ctrl+E");
    queryTable = add("queryTable", tr("&Query with SQL"), "sql");
    runScript = add("runScript", tr("Run a scri&pt…"), "file");
    palette = add("showPalette", tr("Command pa&lette"), "search", "Ctrl+K");
    findTable = add("findTable", tr("&Filter the tables"), {}, "Ctrl+P");
    refresh = add("refresh", tr("&Refresh"), "refresh", "F5");
    nextTab = add("nextTab", tr("&Next tab"), {}, "Ctrl+Tab");
    previousTab = add("previousTab", tr("&Previous tab"), {}, "Ctrl+Shift+Tab");
    showActivity = add("showActivity", tr("&Activity log"), "history", "Ctrl+L");
    showActivity->setCheckable(true);
    for (QAction *theme :
         {add("themeSystem", tr("As the &system")), add("themeLight", tr("&Light")), add("themeDark", tr("&Dark"))})
        themes->addAction(theme)->setCheckable(true);
    languages = new QActionGroup(this);
    for (QAction *language : {add("languageSystem", tr("As the &system")), add("languageEnglish", "&English"),
                              add("languageChinese", "简体中文(&C)")})
        languages->addAction(language)->setCheckable(true);
    runDemo = add("runDemo", tr("Run the &demo"), "flame");
    about = add("about", tr("&About RegionLens"), "info");
}

QList<QAction *> Menus::tableActions() const {
    const QList<QAction *> looking{pages[0], pages[1], pages[2], pages[3], pages[4], queryTable};
    const QList<QAction *> moving{importFile, exportTable, m_transfers->menuAction()};
    const QList<QAction *> designing{editFamily, generateLoad, tryInKeyLab, openAttachedDesign};
    const QList<QAction *> keeping{m_maintenance->menuAction(), admin->snapshots, admin->copyName};
    const QList<QAction *> ending{admin->enable, admin->disable, admin->truncate, admin->drop};
    const QList<QAction *> line{nullptr};
    return looking + line + moving + line + designing + line + keeping + line + ending;
}

void Menus::fillMenuBar() {
    const auto menu = [this](const char *objectName, const QString &title, const QList<QAction *> &actions) {
        QMenu *added = fill(m_window->menuBar()->addMenu(title), actions);
        added->setObjectName(objectName);
        return added;
    };
    QMenu *file = menu("fileMenu", tr("&File"),
                       {createTable,
                        importFile,
                        loadHFiles,
                        runScript,
                        nullptr,
                        newDesign,
                        openFile,
                        saveDesign,
                        saveDesignAs,
                        nullptr,
                        admin->createNamespace,
                        admin->dropNamespace,
                        nullptr,
                        newConnection,
                        editConnection,
                        removeConnection,
                        closeConnection,
                        admin->lock,
                        nullptr,
                        closeTab,
                        quit});
    sampleDesigns = new QMenu(tr("Sa&mple key designs"), file);
    sampleDesigns->setObjectName("sampleDesignsMenu");
    file->insertMenu(saveDesign, sampleDesigns);
    QMenu *table = menu("tableMenu", tr("&Table"), {});
    m_transfers = fill(new QMenu(tr("&Copy and load"), table), {copyTable, compareSchemas, loadHFiles});
    m_transfers->setObjectName("transfersMenu");
    m_maintenance =
        fill(new QMenu(tr("&Maintain"), table), {admin->flush, admin->compact, admin->majorCompact, admin->split});
    m_maintenance->setObjectName("maintenanceMenu");
    fill(table, tableActions());
    QMenu *view = menu("viewMenu", tr("&View"),
                       {palette, cluster, servers, console, sql, findTable, refresh, nullptr, nextTab, previousTab,
                        nullptr, showActivity});
    fill(view->addMenu(tr("&Theme")), themes->actions())->setObjectName("themeMenu");
    fill(view->addMenu(tr("Lan&guage")), languages->actions())->setObjectName("languageMenu");
    menu("helpMenu", tr("&Help"), {runDemo, about});
}

void Menus::setPlace(const Place &place, bool listed) {
    m_kind = place.kind();
    m_target =
        place.tableName() ? tr("%1 on %2").arg(toQString(*place.tableName()), place.workspace->name()) : QString();
    for (QAction *action : {cluster, servers, console, sql})
        action->setEnabled(place.workspace != nullptr);
    runScript->setEnabled(place.workspace && place.workspace->state() == Workspace::State::Open);
    admin->setPlace(place);
    const bool writable = admin->createNamespace->isEnabled();
    createTable->setEnabled(writable);
    importFile->setEnabled(writable);
    loadHFiles->setEnabled(writable);
    closeConnection->setEnabled(place.workspace && place.workspace->state() != Workspace::State::Closed);
    editConnection->setEnabled(listed);
    removeConnection->setEnabled(listed && place.workspace->profile().name != localProfileName);
    for (QAction *page : pages)
        page->setEnabled(place.tableName().has_value());
    for (QAction *action : {editFamily, exportTable, copyTable, compareSchemas, generateLoad, queryTable, tryInKeyLab,
                            openAttachedDesign})
        action->setEnabled(place.tableName() && place.workspace->state() == Workspace::State::Open);
}

std::vector<Palette::Entry> Menus::paletteEntries() const {
    std::vector<Palette::Entry> entries;
    for (const QMenu *menu : m_window->menuBar()->findChildren<QMenu *>()) {
        const bool ofTable =
            (menu->objectName() == "tableMenu" || menu == m_transfers || menu == m_maintenance) && !m_target.isEmpty();
        for (QAction *action : menu->actions()) {
            const bool repeated =
                std::ranges::any_of(entries, [&](const Palette::Entry &entry) { return entry.needs == action; });
            if (action->isVisible() && !action->isSeparator() && !action->menu() && action != palette && !repeated)
                entries.push_back(Palette::entryOf(action, ofTable ? m_target : withoutMnemonic(menu->title())));
        }
    }
    return entries;
}

QMenu *Menus::contextMenu() const {
    auto *menu = new QMenu(m_window);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    switch (m_kind) {
    case Place::Kind::Nowhere:
    case Place::Kind::Connection:
        return fill(menu,
                    {cluster, console, sql, createTable, admin->createNamespace, importFile, admin->snapshots, nullptr,
                     refresh, admin->lock, closeConnection, nullptr, newConnection, editConnection, removeConnection});
    case Place::Kind::Cluster:
        return fill(menu, {cluster, servers, admin->snapshots});
    case Place::Kind::Namespace:
        return fill(menu, {createTable, admin->copyName, nullptr, admin->createNamespace, admin->dropNamespace});
    case Place::Kind::Table:
        return fill(menu, tableActions());
    case Place::Kind::Column:
        return fill(menu, {admin->copyName});
    case Place::Kind::Family:
        break;
    }
    return fill(menu, {editFamily, admin->copyName});
}

} // namespace rl
