#pragma once

#include "app/palette.h"

namespace rl {

class Menus;
class Navigator;
class TabArea;
class TabOpener;
class Workspace;

/// All that the command palette offers, best first: the open tabs, the menus' actions, those of the front view, the
/// connections with their tables, and the sample designs.
std::vector<Palette::Entry> paletteEntries(TabArea *tabs, TabOpener *opener, const Menus *menus, Navigator *navigator,
                                           const QList<Workspace *> &workspaces);

} // namespace rl
