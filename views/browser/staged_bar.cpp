#include "views/browser/staged_bar.h"

#include "views/browser/grid_model.h"
#include "views/browser/history_words.h"
#include "views/browser/preview_dialog.h"
#include "views/common/activity_log.h"
#include "views/common/format.h"
#include "views/common/prose.h"
#include "views/common/workspace.h"

#include <QBoxLayout>
#include <QPainter>

namespace rl::browser {
namespace {

using Kind = ChangeResult::Kind;
using Surprise = ChangeResult::Surprise;

QString placeOf(const Target &target, const SqlColumns &sql = {}) {
    const QString row = formatBriefly(Version::of(0, target.address.row));
    if (target.scope == Target::Scope::Row)
        return StagedBar::tr("Row %1").arg(row);
    return StagedBar::tr("Row %1, %2").arg(row, sql.briefNameOf(target.address.column));
}

/// After these the next change would fare no better, or would leave one more outcome in doubt.
bool endsTheRun(const ChangeResult &result) {
    return result.error && result.error->code() != Code::InvalidArgument && result.error->code() != Code::NotFound;
}

bool areVersionsOfOneCell(const Target &a, const Target &b) {
    return a.scope == Target::Scope::Version && b.scope == a.scope && a.address == b.address;
}

} // namespace

struct StagedBar::Outcome {
    Change change;
    ChangeResult result;
};

StagedBar::StagedBar(Workspace *workspace, TableName table, GridModel *model, Staging *staging, Banner *banner,
                     QWidget *parent)
    : QWidget(parent), m_workspace(workspace), m_table(std::move(table)), m_model(model), m_staging(staging),
      m_banner(banner), m_count(plainLabel()), m_discard(button("discard", tr("Discard"))),
      m_preview(button("preview", tr("Preview"))), m_apply(button("apply", tr("Apply"), ButtonRole::Primary)) {
    named(this, "stagedBar", tr("Staged changes"));
    m_count->setObjectName("stagedCount");
    m_apply->setToolTip(tr("Write the changes (Ctrl+S)"));
    auto *row = new QHBoxLayout(this);
    row->setContentsMargins(grid::margin, grid::gap, grid::margin, grid::gap);
    row->setSpacing(grid::gap);
    row->addWidget(m_count, 1);
    for (QPushButton *action : {m_discard, m_preview, m_apply})
        row->addWidget(action);
    connect(m_discard, &QPushButton::clicked, this, &StagedBar::discard);
    connect(m_preview, &QPushButton::clicked, this, &StagedBar::preview);
    connect(m_apply, &QPushButton::clicked, this, &StagedBar::apply);
    connect(staging, &Staging::changed, this, &StagedBar::showCount);
    connect(this, &StagedBar::applyingChanged, this, &StagedBar::showCount);
    showCount();
}

void StagedBar::paintEvent(QPaintEvent *) {
    QPainter(this).fillRect(rect(), Theme::colors().staged);
}

QString StagedBar::counted(int changes) {
    return changes == 1 ? tr("1 staged change") : tr("%1 staged changes").arg(formatCount(changes));
}

void StagedBar::showCount() {
    const int count = m_staging->count();
    m_count->setText(isApplying() ? tr("Applying %1…").arg(counted(count))
                     : count == 1 ? tr("1 change staged")
                                  : tr("%1 changes staged").arg(formatCount(count)));
    for (QPushButton *action : {m_discard, m_preview, m_apply})
        action->setEnabled(!isApplying());
    setVisible(count > 0);
}

void StagedBar::discard() {
    const int count = m_staging->count();
    if (count == 0 || isApplying())
        return;
    m_staging->revertAll();
    m_banner->showInfo(tr("Discarded %1.").arg(counted(count)));
    m_banner->setAction(tr("Undo"), [this] { m_staging->undo(); });
}

void StagedBar::preview() {
    if (m_staging->count() == 0 || isApplying())
        return;
    auto *dialog = new PreviewDialog(m_workspace, m_table, *m_model, *m_staging, this);
    connect(dialog, &QDialog::accepted, this, [this] {
        m_staging->acceptConflicts();
        start();
    });
    dialog->open();
}

void StagedBar::apply() {
    const auto needsLook = [](const auto &entry) { return !entry.second.change.value || entry.second.conflict; };
    std::ranges::any_of(m_staging->entries(), needsLook) ? preview() : start();
}

void StagedBar::start() {
    if (m_staging->count() == 0 || isApplying())
        return;
    std::vector<Change> changes;
    for (const auto &[target, entry] : m_staging->entries())
        changes.push_back(entry.change);
    // A cell's versions go newest first, which spares the log putting the newer ones again.
    std::ranges::sort(changes, [](const Change &a, const Change &b) {
        return areVersionsOfOneCell(a.target, b.target) ? b.target < a.target : a.target < b.target;
    });
    const auto work = [table = m_table, changes = std::move(changes)](Connection &connection, const Task &task) {
        std::vector<Outcome> outcomes;
        for (const Change &change : changes) {
            task.progress(std::ssize(outcomes), std::ssize(changes));
            ChangeResult result = applyChange(connection, table, change, task);
            if (result.kind == Kind::Applied && !outcomes.empty() &&
                areVersionsOfOneCell(outcomes.back().change.target, change.target)) {
                // What the delete before this one uncovered may just have gone too.
                ChangeResult &before = outcomes.back().result;
                if (before.surprise == Surprise::OlderUncovered &&
                    before.found.cells[0].current.timestamp == change.target.version)
                    before.surprise = Surprise::None;
            }
            outcomes.push_back({change, std::move(result)});
            if (endsTheRun(outcomes.back().result))
                break;
        }
        return outcomes;
    };
    // The workspace is the receiver, so that what was written is logged even if this view has been closed.
    const auto done = [self = QPointer(this), workspace = m_workspace,
                       table = m_table](const std::vector<Outcome> &outcomes) {
        bool timed = !ActivityLog::of(workspace)->hasUntimedWrite(table);
        for (const auto &[change, result] : outcomes) {
            timed = timed && result.timed.empty() == result.written.empty();
            for (const Command &command : timed ? result.timed : result.written)
                workspace->record(command);
            if (result.kind == Kind::Unknown)
                workspace->record(command::Comment{
                    tr("%1: a write may or may not have been applied.").arg(placeOf(change.target)).toStdString()});
        }
        if (self)
            self->report(outcomes);
    };
    const auto failed = [self = QPointer(this)](const Error &error) {
        if (self)
            self->m_banner->showError(error);
    };
    m_banner->clear();
    m_job = m_workspace->start(tr("Applying changes to %1").arg(toQString(m_table)), m_workspace, work, done, failed);
    connect(m_job, &Job::finished, this, [this] {
        m_job.clear();
        emit applyingChanged();
        emit applied();
    });
    emit applyingChanged();
}

QString StagedBar::problemOf(const Change &change, const ChangeResult &result) const {
    if (result.kind == Kind::Unknown) {
        return tr("It is not known whether this was written. Applying again looks first, and does not write it twice. "
                  "%1")
            .arg(toQString(*result.error));
    }
    if (result.error)
        return toQString(*result.error);
    if (m_model->query().isSelective() && !result.found.cells.empty()) {
        return tr("What is stored differs from what the grid showed: the query leaves it out, or another writer has "
                  "changed it.");
    }
    if (change.target.scope < Target::Scope::Cell)
        return tr("Another writer has added or changed cells there since it was read.");
    if (result.found.cells.empty())
        return tr("It has been deleted or has expired since it was read.");
    const Version &found = result.found.cells[0].current;
    return tr("Another writer has put “%1” there (%2).")
        .arg(formatBriefly(found, m_model->type(change.target.address)), HistoryWords::moment(found.timestamp));
}

QString StagedBar::surpriseOf(const Change &change, const ChangeResult &result) const {
    if (result.surprise == Surprise::Invisible)
        return tr("It was written, but a delete marker or the TTL hides it. The cell’s history says which.");
    const Version &now = result.found.cells.at(0).current;
    return (result.surprise == Surprise::NewerVersion
                ? tr("It was written, but “%1” has a higher timestamp (%2) and stays current.")
                : tr("The delete uncovered an older version: the cell now reads “%1” (%2)."))
        .arg(formatBriefly(now, m_model->type(change.target.address)), HistoryWords::moment(now.timestamp));
}

void StagedBar::report(const std::vector<Outcome> &outcomes) {
    std::vector<Target> done;
    std::vector<Staging::Entry> left;
    QStringList notes;
    int doubts = 0;
    for (const auto &[change, result] : outcomes) {
        if (result.kind == Kind::Applied || result.kind == Kind::AlreadySo) {
            done.push_back(change.target);
            if (result.surprise != Surprise::None)
                notes << labelled(placeOf(change.target, m_model->sql()), surpriseOf(change, result));
        } else if (result.kind == Kind::Unknown && change.amount) {
            done.push_back(change.target);
            notes.prepend(
                labelled(placeOf(change.target, m_model->sql()),
                         tr("It is not known whether the increment was applied. It is no longer staged, so that it "
                            "cannot count twice: check the value. %1")
                             .arg(toQString(*result.error))));
            ++doubts;
        } else {
            left.push_back({change, problemOf(change, result),
                            result.kind == Kind::Conflict ? std::optional(result.found) : std::nullopt});
            left.back().change.inDoubt |= result.kind == Kind::Unknown;
            notes.insert(result.kind == Kind::Unknown ? 0 : std::ssize(left) - 1,
                         labelled(placeOf(change.target, m_model->sql()), left.back().problem));
        }
    }
    const int total = m_staging->count();
    m_staging->settle(done, std::move(left));

    constexpr qsizetype mostNotes = 3;
    if (notes.size() > mostNotes)
        notes =
            notes.first(mostNotes) << tr("There are %1 more such messages.").arg(formatCount(notes.size() - mostNotes));
    if (m_staging->count() > 0) {
        notes.prepend(
            tr("Applied %1 of %2; the rest stay staged.").arg(formatCount(std::ssize(done) - doubts), counted(total)));
        m_banner->showError(notes.join('\n'));
        m_banner->setAction(tr("Review"), [this] { preview(); });
    } else if (!notes.empty()) {
        m_banner->showWarning(notes.join('\n'));
    }
}

} // namespace rl::browser
