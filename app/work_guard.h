#pragma once

#include <QObject>
#include <QPointer>
#include <QStringList>

class QDialog;
class QWidget;

namespace rl {

class Connections;
class TabArea;
class View;
class Workspace;

/// Stands between the user and whatever would drop unsaved work or cut a job short.
class WorkGuard : public QObject {
    Q_OBJECT
public:
    WorkGuard(QWidget *window, TabArea *tabs, const Connections *connections);

    /// What closing the workspace would cut short or lose, a phrase each.
    QStringList unfinishedWork(Workspace *workspace) const;
    /// True, after refused(), when the workspace must stay open.
    bool refuseWhileBusy(Workspace *workspace);
    /// Asks first if it holds unsaved work.
    void closeTab(View *view);
    /// True when the window may close now. Otherwise it asks, and closes the window if the user agrees.
    bool mayQuit();
    /// For the system's wish to end the program. Jobs stop unasked and designs are kept as drafts, so it asks only
    /// while holdsEdits().
    void quitUnattended();
    /// Edits of cells are staged or being typed. No restart brings those back.
    bool holdsEdits() const;
    /// The user has agreed to quit without the unsaved work.
    bool isDiscarded() const { return m_leave == Leave::Discarding; }

signals:
    void refused(const QString &why);

private:
    enum class Leave { No, Discarding, KeepingDrafts };

    QWidget *m_window;
    TabArea *m_tabs;
    const Connections *m_connections;
    QPointer<QDialog> m_question; ///< Whether to quit.
    Leave m_leave = Leave::No;
};

} // namespace rl
