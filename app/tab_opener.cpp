#include "app/tab_opener.h"

#include "app/cluster_tab.h"
#include "app/key_labs.h"
#include "views/common/format.h"
#include "views/common/workspace.h"
#include "views/console/console_view.h"
#include "views/heatmap/demo_view.h"
#include "views/hfile/hfile_view.h"
#include "views/keylab/key_lab_view.h"
#include "views/sql/sql_view.h"

#include <QFileInfo>
#include <QTimer>

namespace rl {

void whenOpen(Workspace *workspace, QObject *receiver, std::function<void()> act) {
    if (workspace->state() == Workspace::State::Open)
        return act();
    QObject::connect(
        workspace, &Workspace::stateChanged, receiver,
        [workspace, receiver, act = std::move(act)] { whenOpen(workspace, receiver, act); }, Qt::SingleShotConnection);
}

TabOpener::TabOpener(TabArea *tabs, KeyLabs *labs, std::string interpreter, QObject *parent)
    : QObject(parent), m_tabs(tabs), m_labs(labs), m_interpreter(std::move(interpreter)) {
    connect(labs, &KeyLabs::tableWanted, this, [this](const Place &table) { openTable(table); });
    connect(labs, &KeyLabs::heatmapWanted, this, [this](const Place &table) { openTable(table, TableTab::Heatmap); });
    connect(tabs, &TabArea::removing, this, [this](const TabArea::Tab &tab) {
        if (const auto *view = qobject_cast<SqlView *>(tab.view))
            m_closedSql[tab.place.workspace->name()] = view->keptText();
    });
}

TableTab *TabOpener::tableTab(const Place &table, std::optional<TableTab::Page> page) {
    const TableName name = *table.tableName();
    const Place whole = Place::of(table.workspace, name);
    auto *tab = m_tabs->find<TableTab>(whole);
    if (!tab) {
        tab = new TableTab(whole.workspace, name, page.value_or(TableTab::Data));
        connect(tab, &TableTab::loadRequested, this, [this, whole] { emit loadWanted(whole); });
        m_tabs->add(tab, whole, toQString(name), "table");
        connect(tab, &TableTab::keyLabWanted, this, [this, whole] { m_labs->tryTable(whole); });
    } else if (page) {
        tab->showPage(*page);
    }
    return tab;
}

TableTab *TabOpener::openTable(const Place &table, std::optional<TableTab::Page> page) {
    TableTab *tab = tableTab(table, page);
    m_tabs->raise(tab);
    tab->setFocus();
    return tab;
}

ClusterTab *TabOpener::clusterTab(Workspace *workspace, std::optional<int> page) {
    const Place whole = Place::clusterOf(workspace);
    auto *tab = m_tabs->find<ClusterTab>(whole);
    if (!tab) {
        tab = new ClusterTab(workspace);
        m_tabs->add(tab, whole, tr("Cluster: %1").arg(workspace->name()), "server");
        connect(tab, &ClusterTab::browseRequested, this,
                [this, workspace](const TableName &table, const KeyRange &keys) {
                    openTable(Place::of(workspace, table), TableTab::Data)->browseRange(keys);
                });
        connect(tab, &ClusterTab::heatmapRequested, this, [this, workspace](const TableName &table) {
            openTable(Place::of(workspace, table), TableTab::Heatmap);
        });
        // The navigator has the row only once the connection is open.
        whenOpen(workspace, tab, [this, tab, whole] {
            if (m_tabs->current().view == tab)
                emit placeListed(whole);
        });
    }
    if (page)
        tab->showPageAt(*page);
    return tab;
}

void TabOpener::openCluster(Workspace *workspace, std::optional<int> page) {
    ClusterTab *tab = clusterTab(workspace, page);
    m_tabs->raise(tab);
    tab->setFocus();
}

ConsoleView *TabOpener::consoleTab(Workspace *workspace) {
    auto *console = m_tabs->find<ConsoleView>({workspace});
    if (!console) {
        console = new ConsoleView(workspace, m_interpreter);
        m_tabs->add(console, {workspace}, tr("Console: %1").arg(workspace->name()), "terminal");
        connect(
            console, &ConsoleView::closeRequested, console, [this, console] { emit m_tabs->closeRequested(console); },
            Qt::QueuedConnection);
    }
    return console;
}

ConsoleView *TabOpener::openConsole(Workspace *workspace) {
    ConsoleView *console = consoleTab(workspace);
    m_tabs->raise(console);
    return console;
}

SqlView *TabOpener::sqlTab(Workspace *workspace, const QString &text) {
    auto *view = m_tabs->find<SqlView>({workspace});
    if (!view) {
        view = new SqlView(workspace, text);
        m_tabs->add(view, {workspace}, tr("SQL: %1").arg(workspace->name()), "sql");
        connect(view, &SqlView::edited, m_tabs, &TabArea::arranged);
    }
    return view;
}

SqlView *TabOpener::openSql(Workspace *workspace) {
    SqlView *view = sqlTab(workspace, m_closedSql[workspace->name()]);
    m_tabs->raise(view);
    return view;
}

void TabOpener::openDemo(Workspace *workspace) {
    workspace->open();
    whenOpen(workspace, this, [this, workspace] {
        auto *demo = m_tabs->find<DemoView>({workspace});
        if (!demo) {
            demo = new DemoView(workspace);
            m_tabs->add(demo, {workspace}, tr("Demo"), "flame");
            connect(demo, &DemoView::heatmapRequested, this, [this, workspace](const TableName &table) {
                openTable(Place::of(workspace, table), TableTab::Heatmap);
            });
        }
        m_tabs->raise(demo);
        demo->setFocus();
    });
}

void TabOpener::openFile(const QString &path) {
    if (isDesignFile(path))
        return m_labs->open(path);
    const QFileInfo file(path);
    for (const TabArea::Tab &tab : m_tabs->tabs()) {
        if (auto *view = qobject_cast<HFileView *>(tab.view); view && view->path() == file.absoluteFilePath())
            return m_tabs->raise(view);
    }
    auto *view = new HFileView(file.absoluteFilePath());
    m_tabs->add(view, {}, file.fileName(), "file");
    m_tabs->raise(view);
}

View *TabOpener::restore(Workspace *workspace, const SavedTab &saved) {
    if (saved.cluster)
        return clusterTab(workspace, saved.page);
    if (saved.design)
        return m_labs->restore(*saved.design);
    if (saved.sql)
        return sqlTab(workspace, *saved.sql);
    if (!saved.table)
        return consoleTab(workspace);
    const Place table = Place::of(workspace, *saved.table);
    View *view = tableTab(table, static_cast<TableTab::Page>(saved.page));
    // Queued, as this may delete the tab.
    whenOpen(workspace, view, [this, view, table] {
        QTimer::singleShot(0, view, [this, view, table] {
            if (!table.workspace->findTable(*table.tableName())) {
                emit announced(
                    tr("%1 no longer has the table %2").arg(table.workspace->name(), toQString(*table.tableName())));
                m_tabs->remove(view);
            } else if (m_tabs->current().view == view) {
                emit placeListed(table);
            }
        });
    });
    return view;
}

void TabOpener::watch(Workspace *workspace) {
    // Queued, as the tab's own views may be the ones that are reporting the drop.
    const auto closeDropped = [this, workspace](const TableName &table) {
        for (const TabArea::Tab &tab : m_tabs->tabs()) {
            if (tab.place == Place::of(workspace, table) && tab.view->unsavedWork().isEmpty())
                m_tabs->remove(tab.view);
        }
    };
    connect(workspace, &Workspace::tableDropped, this, closeDropped, Qt::QueuedConnection);
}

void TabOpener::closeTabsOf(Workspace *workspace) {
    workspace->disconnect(this);
    // The front tab goes last, lest another of this connection come forward and open it.
    QList<TabArea::Tab> tabs = m_tabs->tabs();
    std::stable_partition(tabs.begin(), tabs.end(),
                          [this](const TabArea::Tab &tab) { return tab.view != m_tabs->current().view; });
    for (const TabArea::Tab &tab : tabs) {
        if (tab.place.workspace == workspace)
            m_tabs->remove(tab.view);
    }
}

} // namespace rl
