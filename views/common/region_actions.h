#pragma once

#include "engine/commands/command.h"

#include <QObject>

class QAction;
class QMenu;

namespace rl {

class Banner;
class ConfirmDialog;
class Workspace;
struct Confirmation;

/// What can be done to one region, wherever it is shown. Each action is enabled only where it applies, and those that
/// disturb the region ask first.
class RegionActions : public QObject {
    Q_OBJECT
public:
    /// Its dialogs open over `parent`, and each outcome is shown in `banner`.
    RegionActions(Workspace *workspace, Banner *banner, QWidget *parent);

    /// A region without a server can only be browsed and named.
    void setRegion(std::optional<RegionInfo> region);
    const std::optional<RegionInfo> &region() const { return m_region; }
    /// The live servers, from a caller who has them anyway. Otherwise a move reads them first.
    void setServers(std::vector<std::string> servers) { m_servers = std::move(servers); }

    /// Add them to a widget, and the command palette lists them.
    QList<QAction *> actions() const;
    /// Show it with popup(). It deletes itself once closed.
    QMenu *menu() const;
    /// Asks where to move the region, with this server chosen.
    void confirmMove(const std::string &server = {});

    QAction *browse;
    QAction *copyName;
    QAction *split;
    QAction *mergePrevious;
    QAction *mergeNext;
    QAction *move;
    QAction *flush;
    QAction *compact;
    QAction *majorCompact;

signals:
    void browseWanted(const rl::TableName &table, const rl::KeyRange &range);

private:
    QAction *add(const char *objectName, const QString &text, const QString &iconName, std::function<void()> act);
    void enable();
    ConfirmDialog *ask(const Confirmation &words, const Command &command) const;
    void confirmSplit();
    void confirmMerge(bool withNext);
    void confirmMajorCompaction();
    void run(const Command &command, const QString &success);

    Workspace *m_workspace;
    Banner *m_banner;
    QWidget *m_parent;
    std::optional<RegionInfo> m_region;
    std::vector<std::string> m_servers;
};

} // namespace rl
