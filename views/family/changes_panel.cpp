#include "views/family/changes_panel.h"

#include "views/common/banner.h"
#include "views/common/format.h"
#include "views/common/prose.h"
#include "views/common/widgets.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QStackedWidget>
#include <QTableWidget>

namespace rl {

ChangesPanel::ChangesPanel(QWidget *parent)
    : QWidget(parent), m_pages(new QStackedWidget), m_empty(new EmptyState("settings", {}, {})), m_title(heading({})),
      m_note(plainLabel({}, Tone::Warn)), m_lines(named(new QTableWidget(0, 4), "differences", tr("Differences"))),
      m_losses(new Banner), m_command(named(new CommandBox, "alterCommand", tr("Shell command"))),
      m_undoTitle(dimLabel()), m_undo(named(new CommandBox, "undoCommand", tr("Command to undo it"))) {
    m_losses->setObjectName("lossBanner");
    styleTable(m_lines);
    m_lines->setHorizontalHeaderLabels({tr("Family"), tr("Setting"), tr("Before"), tr("After")});
    m_lines->setEditTriggers(QAbstractItemView::NoEditTriggers);
    m_lines->setSelectionBehavior(QAbstractItemView::SelectRows);
    m_lines->horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_lines->horizontalHeader()->setMaximumSectionSize(220);
    m_lines->horizontalHeader()->setStretchLastSection(true);
    auto *frame = new Card;
    frame->body()->setContentsMargins(1, 2, 1, grid::radius);
    frame->body()->addWidget(m_lines);

    auto *page = new QWidget;
    auto *column = new QVBoxLayout(page);
    column->setContentsMargins({});
    column->setSpacing(grid::gap);
    auto *title = new QHBoxLayout;
    column->addLayout(title);
    title->addWidget(m_title, 1);
    title->addWidget(m_note);
    column->addWidget(frame, 1);
    column->addWidget(m_losses);
    column->addWidget(dimLabel(tr("In the shell")));
    column->addWidget(m_command);
    column->addWidget(m_undoTitle);
    column->addWidget(m_undo);

    m_pages->addWidget(m_empty);
    m_pages->addWidget(page);
    auto *outer = new QVBoxLayout(this);
    outer->setContentsMargins({});
    outer->addWidget(m_pages);
}

void ChangesPanel::showChanges(const command::AlterTable &alter, bool applied) {
    const FamilyChanges changes = FamilyChanges::of(alter);
    m_title->setText(applied ? tr("Applied") : tr("Changes"));
    m_note->setText(applied ? QString() : tr("The table's regions will reopen"));
    fillTable(changes);
    m_warning = changes.losses.isEmpty() || applied ? QString()
                                                    : tr("This can lose data. %1").arg(joinSentences(changes.losses));
    setSampledLoss({});
    m_command->setCommand(QString::fromStdString(shellText(alter)));
    m_undoTitle->setText(changes.losses.isEmpty() ? tr("To undo it") : tr("To undo it (lost cells do not come back)"));
    m_undo->setCommand(QString::fromStdString(shellText(command::AlterTable{alter.after, alter.before})));
    m_pages->setCurrentIndex(1);
}

void ChangesPanel::setSampledLoss(const QString &sentence) {
    if (m_warning.isEmpty())
        m_losses->clear();
    else
        m_losses->showWarning(joinSentences({m_warning, sentence}));
}

void ChangesPanel::showNothing(const QString &title, const QString &hint) {
    m_empty->setText(title, hint);
    m_pages->setCurrentWidget(m_empty);
}

void ChangesPanel::fillTable(const FamilyChanges &changes) {
    m_lines->setRowCount(static_cast<int>(changes.lines.size()));
    int row = 0;
    for (const FamilyChanges::Line &line : changes.lines) {
        int column = 0;
        for (const QString &text : {line.family, line.setting, line.before, line.after}) {
            auto *item = new QTableWidgetItem(text);
            item->setFont(column < 2 ? Theme::monoFont()
                                     : Theme::font(13, column == 3 ? QFont::DemiBold : QFont::Normal));
            item->setToolTip(plainToolTip(text));
            m_lines->setItem(row, column++, item);
        }
        ++row;
    }
}

} // namespace rl
