#include "views/common/cures.h"

#include "engine/load/cure.h"
#include "views/common/connection_badge.h"
#include "views/common/format.h"
#include "views/common/prose.h"

#include <QCoreApplication>

namespace rl {
namespace {

struct Cures {
    Q_DECLARE_TR_FUNCTIONS(rl::Cures)
};

struct CureRun {
    TableName table;
    Cure cure;
    RegionLayout regions;
    std::vector<Command> ran; ///< The worker's, until the job has ended.
};

void start(Workspace *workspace, const std::shared_ptr<CureRun> &run, QWidget *parent, const CureHandlers &handlers) {
    const auto work = [run](Connection &connection, const Task &task) {
        runCure(run->cure, run->table, run->regions, connection, task, [&](const Command &command) {
            run->ran.push_back(command);
            task.progress(std::ssize(run->ran), std::ssize(run->cure.steps));
        });
    };
    if (handlers.started)
        handlers.started();
    const QString title = labelled(toQString(run->table), toQString(run->cure.action));
    const auto done = [handler = handlers.done] {
        if (handler)
            handler();
    };
    Job *job = workspace->start(title, parent, work, done, handlers.failed);
    QObject::connect(job, &Job::finished, workspace, [workspace, run] {
        for (const Command &command : run->ran)
            workspace->record(command);
    });
}

} // namespace

ConfirmDialog *confirmCure(Workspace *workspace, const TableName &table, const Cure &cure, RegionLayout regions,
                           QWidget *parent, CureHandlers handlers) {
    const QString action = toQString(cure.action);
    auto *dialog =
        new ConfirmDialog(workspace->about({.title = action,
                                            .target = toQString(table),
                                            .consequence = toQString(cure.effect),
                                            .action = action,
                                            .command = QString::fromStdString(cureText(cure, table, regions))}),
                          parent);
    followAccess(workspace, dialog, [dialog, workspace](bool) {
        dialog->setWaiting(workspace->isReadOnly());
        if (!workspace->isReadOnly())
            return dialog->banner()->clear();
        offerUnlock(dialog->banner(), workspace,
                    Cures::tr("\"%1\" is read-only. Unlock it, or copy these commands for someone who may run them.")
                        .arg(workspace->name()));
    });
    QObject::connect(dialog, &QDialog::accepted, workspace,
                     [workspace, parent, handlers = std::move(handlers),
                      run = std::make_shared<CureRun>(CureRun{table, cure, std::move(regions)})] {
                         start(workspace, run, parent, handlers);
                     });
    dialog->open();
    return dialog;
}

} // namespace rl
