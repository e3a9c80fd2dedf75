#include "views/cluster/ranking_pane.h"

#include "engine/formats/output_file.h"
#include "views/cluster/server_panel.h"
#include "views/common/finding_card.h"
#include "views/common/findings_pane.h"
#include "views/common/format.h"
#include "views/common/heatmap_widget.h"
#include "views/common/workspace.h"

#include <QAction>
#include <QBoxLayout>
#include <QClipboard>
#include <QDateTime>
#include <QFileDialog>
#include <QGuiApplication>
#include <QLabel>
#include <QPushButton>

namespace rl {
namespace {

constexpr std::size_t mostCards = 12;

std::string reportOf(const ClusterState &state, const Profile &profile) {
    const std::string location = locationOf(profile);
    return incidentReport(state, profile.isCluster() && location != profile.name ? profile.name + " (" + location + ')'
                                                                                 : profile.name);
}

} // namespace

/// The card of one finding, or of the reason why there is none.
class RankingPane::Entry final : public Card {
public:
    explicit Entry(RankingPane *pane)
        : m_label(heading({}, 12)), m_title(heading({}, 14)), m_message(paragraph()), m_fix(paragraph({}, Tone::Dim)),
          m_open(button("openFinding", {})) {
        setObjectName("finding");
        m_title->setObjectName("findingTitle");
        m_title->setWordWrap(true);
        m_label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        for (QLabel *label : {m_label, m_title, m_message, m_fix})
            body()->addWidget(label);
        for (QLabel *label : {m_message, m_fix}) {
            label->setFont(Theme::font(12));
            label->setMinimumWidth(grid::section);
        }
        m_title->setMinimumWidth(grid::section);
        body()->addWidget(m_open, 0, Qt::AlignLeft);
        connect(m_open, &QPushButton::clicked, pane, [this, pane] {
            if (m_shown.table)
                emit pane->heatmapWanted(TableName(*m_shown.table));
            else
                emit pane->serverWanted(std::string(m_shown.finding.region.server));
        });
    }

    void showFinding(const TableFinding &shown) {
        m_shown = shown;
        const Finding &finding = shown.finding;
        QString label = formatSeverity(finding.severity);
        if (shown.table)
            label += " · " + toQString(*shown.table);
        showWords(toneOf(finding.severity), label, toQString(finding.title), toQString(finding.message));
        m_fix->setText(toQString(finding.fix));
        m_fix->show();
        m_open->setText(shown.table ? RankingPane::tr("Open the heatmap") : RankingPane::tr("Show the servers"));
        m_open->show();
    }

    void showNote(Tone tone, const QString &label, const QString &title, const QString &message) {
        showWords(tone, label, title, message);
        m_fix->hide();
        m_open->hide();
    }

private:
    void showWords(Tone tone, const QString &label, const QString &title, const QString &message) {
        setTone(m_label, tone);
        m_label->setText(QStringLiteral("● ") + label);
        m_title->setText(title);
        m_message->setText(message);
    }

    TableFinding m_shown;
    QLabel *m_label;
    QLabel *m_title;
    QLabel *m_message;
    QLabel *m_fix;
    QPushButton *m_open;
};

RankingPane::RankingPane(Workspace *workspace, Banner *banner)
    : m_workspace(workspace), m_banner(banner), m_cards(new QVBoxLayout), m_more(paragraph({}, Tone::Dim)),
      m_reportButtons(new QWidget) {
    named(this, "findings", tr("Findings"));
    QVBoxLayout *column = scrollingColumn(this);
    column->setSpacing(grid::inset);
    column->addWidget(heading(tr("Findings")));
    column->addLayout(m_cards);
    column->addWidget(m_more);
    column->addStretch();

    auto *buttons = new QHBoxLayout(m_reportButtons);
    buttons->setContentsMargins(grid::margin - 1, grid::inset, grid::margin, grid::inset);
    addReportAction("copyReport", tr("&Copy report"), &RankingPane::copyReport)->setIcon(icon("copy", Tone::Dim));
    addReportAction("saveReport", tr("&Save report…"), &RankingPane::saveReport)->setIcon(icon("export", Tone::Dim));
    body()->addWidget(divider());
    body()->addWidget(m_reportButtons);
}

QAction *RankingPane::addReportAction(const char *objectName, const QString &text, void (RankingPane::*act)()) {
    auto *action = new QAction(text, this);
    action->setObjectName(objectName);
    addAction(action);
    connect(action, &QAction::triggered, this, act);
    m_reportButtons->layout()->addWidget(buttonFor(action));
    return action;
}

void RankingPane::setState(std::shared_ptr<const ClusterState> state) {
    m_state = std::move(state);
    const std::vector<TableFinding> &all = m_state->ranking.findings;
    const std::size_t cards = std::clamp<std::size_t>(all.size(), 1, mostCards);
    while (m_entries.size() < cards)
        m_cards->addWidget(m_entries.emplace_back(new Entry(this)));
    for (std::size_t index = 0; index < m_entries.size(); ++index) {
        if (index < std::min(cards, all.size()))
            m_entries[index]->showFinding(all[index]);
        m_entries[index]->setVisible(index < cards);
    }
    m_more->setText(tr("The report has %1 more.").arg(all.size() - std::min(cards, all.size())));
    m_more->setVisible(all.size() > cards);
    for (QAction *action : actions())
        action->setEnabled(m_state->ratesKnown || !all.empty());

    if (!all.empty())
        return;
    Entry *note = m_entries.front();
    if (!m_state->ratesKnown) {
        note->showNote(Tone::Dim, tr("Waiting"), tr("Taking two samples"),
                       tr("A rate is the difference between two readings of each region's counters."));
    } else if (m_state->ranking.reads + m_state->ranking.writes < idleRate) {
        note->showNote(Tone::Dim, tr("Quiet"), tr("No hotspot"), tr("There are too few reads and writes to judge."));
    } else {
        note->showNote(Tone::Good, tr("Healthy"), tr("No hotspot"),
                       tr("No server and no region stands out at the moment. A table's heatmap also shows what moves "
                          "over time."));
    }
}

void RankingPane::copyReport() {
    QGuiApplication::clipboard()->setText(QString::fromStdString(reportOf(*m_state, m_workspace->profile())));
    m_banner->showMessage(Banner::Kind::Success, tr("The report is on the clipboard."));
}

void RankingPane::saveReport() {
    auto *dialog = new QFileDialog(this, tr("Save the report"),
                                   QDateTime::currentDateTime().toString("'report-'yyyyMMdd-HHmmss'.txt'"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    // What is saved is what the user saw when asking.
    connect(
        dialog, &QFileDialog::fileSelected, this,
        [this, report = reportOf(*m_state, m_workspace->profile())](const QString &path) {
            m_workspace->start(
                tr("Saving the report"), this,
                [path, report](Connection &, const Task &) { saveFile(path.toStdString(), report); },
                [this, path] { m_banner->showMessage(Banner::Kind::Success, tr("Saved the report as %1.").arg(path)); },
                [this](const Error &error) { m_banner->showError(error); });
        });
    dialog->open();
}

} // namespace rl
