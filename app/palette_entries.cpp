#include "app/palette_entries.h"

#include "app/menus.h"
#include "app/tab_opener.h"
#include "views/common/format.h"
#include "views/common/workspace.h"
#include "views/hfile/hfile_view.h"
#include "views/navigator/navigator.h"

#include <QMenu>

namespace rl {

std::vector<Palette::Entry> paletteEntries(TabArea *tabs, TabOpener *opener, const Menus *menus, Navigator *navigator,
                                           const QList<Workspace *> &workspaces) {
    std::vector<Palette::Entry> entries;
    for (const TabArea::Tab &tab : tabs->tabs()) {
        const bool isFile = qobject_cast<HFileView *>(tab.view) != nullptr;
        entries.push_back({tab.title,
                           tab.place.workspace ? tab.place.workspace->name()
                           : isFile            ? Palette::tr("HFile")
                                               : Palette::tr("Key lab"),
                           Palette::tr("Open tab"),
                           icon(tab.place.tableName() ? "table"
                                : tab.place.cluster   ? "server"
                                : tab.place.workspace ? "terminal"
                                : isFile              ? "file"
                                                      : "key",
                                Tone::Dim),
                           [tabs, tab] { tabs->raise(tab.view); }, tab.view});
    }
    std::ranges::move(menus->paletteEntries(), std::back_inserter(entries));
    if (const TabArea::Tab front = tabs->current(); front.view)
        std::ranges::move(Palette::entriesIn(front.view, front.title), std::back_inserter(entries));
    const QIcon tableIcon = icon("table", Tone::Dim);
    for (Workspace *workspace : workspaces) {
        const QString name = workspace->name();
        entries.push_back({name,
                           Palette::tr("Connection"),
                           {},
                           icon("database", Tone::Dim),
                           [navigator, workspace] {
                               workspace->open();
                               navigator->setCurrent({workspace});
                               navigator->setFocus();
                           },
                           workspace});
        for (const TableSummary &table : workspace->tables()) {
            if (const Place where = Place::of(workspace, table.name); !tabs->find<TableTab>(where))
                entries.push_back({toQString(table.name),
                                   name,
                                   {},
                                   tableIcon,
                                   [opener, where] { opener->openTable(where); },
                                   workspace});
        }
    }
    // The user's own tables come before samples that are named like them.
    std::ranges::stable_partition(entries, [menus](const Palette::Entry &entry) {
        return !entry.needs || entry.needs->parent() != menus->sampleDesigns;
    });
    return entries;
}

} // namespace rl
