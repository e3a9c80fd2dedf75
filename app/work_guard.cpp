#include "app/work_guard.h"

#include "app/connections.h"
#include "app/tabs.h"
#include "views/common/prose.h"
#include "views/keylab/key_lab_view.h"
#include "views/transfer/copy_table_dialog.h"

#include <QTimer>

namespace rl {

WorkGuard::WorkGuard(QWidget *window, TabArea *tabs, const Connections *connections)
    : QObject(window), m_window(window), m_tabs(tabs), m_connections(connections) {
    connect(tabs, &TabArea::closeRequested, this, &WorkGuard::closeTab);
}

QStringList WorkGuard::unfinishedWork(Workspace *workspace) const {
    QStringList work;
    for (const TabArea::Tab &tab : m_tabs->tabs()) {
        if (tab.place.workspace == workspace && !tab.view->unsavedWork().isEmpty())
            work.append(tr("%1 in %2").arg(tab.view->unsavedWork(), tab.title));
    }
    QList<Job *> jobs = workspace->workers().jobs();
    // A copy is a job of its target.
    for (const CopyTableDialog *copy : m_window->findChildren<CopyTableDialog *>()) {
        if (Job *job = copy->jobReading(workspace); job && !jobs.contains(job))
            jobs.append(job);
    }
    for (const Job *job : jobs) {
        if (!job->isStopping())
            work.append(job->title());
    }
    return work;
}

bool WorkGuard::refuseWhileBusy(Workspace *workspace) {
    const QStringList work = unfinishedWork(workspace);
    if (!work.isEmpty())
        emit refused(tr("That closes the connection %1, so first finish, stop or discard this: %2.")
                         .arg(workspace->name(), joinClauses(work)));
    return !work.isEmpty();
}

void WorkGuard::closeTab(View *view) {
    if (view->unsavedWork().isEmpty())
        return m_tabs->remove(view);
    auto *dialog = new ConfirmDialog({.title = tr("Close the tab?"),
                                      .consequence = tr("You would lose %1.").arg(view->unsavedWork()),
                                      .action = tr("Discard and close")},
                                     m_window);
    connect(view, &QObject::destroyed, dialog, &QObject::deleteLater);
    connect(dialog, &QDialog::accepted, view, [this, view] { m_tabs->remove(view); });
    if (auto *lab = qobject_cast<KeyLabView *>(view)) {
        connect(dialog->addButton("saveAndClose", tr("Save and close"), ButtonRole::Primary), &QPushButton::clicked,
                lab, [this, dialog, lab] {
                    dialog->reject();
                    m_tabs->raise(lab);
                    // Asked again, since it may have been edited while it was being written.
                    lab->save([this, lab] { QTimer::singleShot(0, lab, [this, lab] { closeTab(lab); }); });
                });
    }
    dialog->open();
}

bool WorkGuard::mayQuit() {
    QStringList lines;
    for (Workspace *workspace : m_connections->all()) {
        for (const QString &work : unfinishedWork(workspace))
            lines.append(tr("•  %1 (%2)").arg(work, workspace->name()));
    }
    for (const TabArea::Tab &tab : m_tabs->tabs()) {
        if (const auto *lab = qobject_cast<KeyLabView *>(tab.view); lab && !lab->unsavedWork().isEmpty())
            lines.append(tr("•  %1 (%2)").arg(lab->unsavedWork(), lab->title()));
    }
    if (m_leave != Leave::No || lines.isEmpty())
        return true;
    if (m_question && m_question->isVisible())
        return false;
    lines.prepend(tr("Quitting discards staged and unsaved changes, and stops running jobs.\n"));
    m_question = new ConfirmDialog(
        {.title = tr("Quit with work under way?"), .consequence = lines.join('\n'), .action = tr("Quit")}, m_window);
    connect(m_question, &QDialog::accepted, this, [this] {
        m_leave = Leave::Discarding;
        m_window->close();
    });
    m_question->open();
    return false;
}

bool WorkGuard::holdsEdits() const {
    return std::ranges::any_of(m_tabs->tabs(), [](const TabArea::Tab &tab) {
        return tab.place.tableName() && !tab.view->unsavedWork().isEmpty();
    });
}

void WorkGuard::quitUnattended() {
    if (m_leave == Leave::No && !holdsEdits())
        m_leave = Leave::KeepingDrafts;
    m_window->close();
}

} // namespace rl
