#include "views/transfer/table_job_dialog.h"

#include "engine/transfer/row_choice.h"
#include "views/common/format.h"
#include "views/common/walk_controls.h"
#include "views/common/workspace.h"
#include "views/transfer/text_grid.h"

#include <QFormLayout>
#include <QProgressBar>
#include <QScrollArea>
#include <QSpinBox>
#include <QStackedWidget>
#include <QTimer>

namespace rl {

TableJobDialog::TableJobDialog(const QString &title, const QString &action, Workspace *workspace, QWidget *parent)
    : Dialog(title, parent), m_preview(new QVBoxLayout), m_form(formLayout()),
      m_findings(new TextGrid("findings", tr("Findings"))), m_pages(new QStackedWidget), m_typing(new QTimer(this)),
      m_estimate(named(dimLabel(), "estimate", {})), m_icon(new IconLabel({}, 22)),
      m_headline(named(heading({}), "headline", {})), m_detail(named(paragraph({}, Tone::Dim), "detail", {})),
      m_bar(named(new QProgressBar, "progress", tr("Progress"))), m_command(new CommandBox) {
    constexpr int formWidth = 380;
    setAttribute(Qt::WA_DeleteOnClose);
    setColour(workspace->profile().colour);
    connect(workspace, &QObject::destroyed, this, [this] { delete this; });

    auto *choices = named(new QScrollArea, "choices", tr("Choices"));
    choices->setFixedWidth(formWidth);
    choices->setFrameShape(QFrame::NoFrame);
    choices->setFocusPolicy(Qt::NoFocus);
    choices->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    choices->setWidgetResizable(true);
    auto *fields = new QWidget;
    fields->setLayout(m_form);
    choices->setWidget(fields);
    m_form->setContentsMargins({});
    m_preview->setSpacing(grid::gap);
    auto *caption = new QHBoxLayout;
    caption->addWidget(heading(tr("Preview"), 13), 1);
    caption->addWidget(m_estimate);
    m_preview->addLayout(caption);
    auto *page = new QWidget;
    auto *columns = new QHBoxLayout(page);
    columns->setContentsMargins({});
    columns->setSpacing(grid::section);
    columns->addWidget(choices);
    columns->addLayout(m_preview, 1);
    m_pages->addWidget(page);
    m_pages->addWidget(makeReportPage());
    body()->addWidget(m_pages, 1);
    addLimits();
    proposeLimits(workspace->profile().isCluster());

    QPushButton *cancel = addCancelButton();
    QPushButton *back = addButton("back", tr("Back"));
    m_resume = addButton("resume", tr("Resume"));
    QPushButton *background = addButton("background", tr("Continue in the background"));
    m_stop = addButton("stop", tr("Stop"));
    m_close = addButton("close", tr("Done"), ButtonRole::Primary);
    m_start = addButton("start", action, ButtonRole::Primary);
    m_buttons = {{Stage::Choosing, {cancel, m_start}},
                 {Stage::Running, {background, m_stop}},
                 {Stage::Finished, {back, m_resume, m_close}}};
    connect(m_start, &QPushButton::clicked, this, [this] { start(); });
    connect(m_resume, &QPushButton::clicked, this, [this] { resume(); });
    connect(m_stop, &QPushButton::clicked, this, [this] {
        m_stop->setEnabled(false);
        if (m_job)
            m_job->stop();
    });
    connect(m_close, &QPushButton::clicked, this, &QDialog::accept);
    connect(this, &QDialog::finished, this, &TableJobDialog::leaveReport);
    connect(back, &QPushButton::clicked, this, [this] {
        leaveReport();
        setStage(Stage::Choosing);
        reviewSoon();
    });
    connect(background, &QPushButton::clicked, this, &TableJobDialog::reject);
    m_typing->setSingleShot(true);
    m_typing->setInterval(200);
    connect(m_typing, &QTimer::timeout, this, [this] { review(); });
    setStage(Stage::Choosing);
    reviewSoon();
    resize(1040, 670);
}

QWidget *TableJobDialog::makeReportPage() {
    m_headline->setWordWrap(true);
    m_detail->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_bar->setTextVisible(false);
    auto *top = new QGridLayout;
    top->setHorizontalSpacing(grid::inset);
    top->setVerticalSpacing(grid::tiny);
    top->addWidget(m_icon, 0, 0);
    top->addWidget(m_headline, 0, 1);
    top->addWidget(m_detail, 1, 1);
    top->setColumnStretch(1, 1);
    m_commandSection = new QWidget;
    auto *command = new QVBoxLayout(m_commandSection);
    command->setContentsMargins({});
    command->setSpacing(grid::gap);
    command->addWidget(heading(tr("The same from a terminal"), 13));
    command->addWidget(m_command);

    auto *page = new QWidget;
    auto *layout = new QVBoxLayout(page);
    layout->setContentsMargins(2 * grid::section, 0, 2 * grid::section, 0);
    layout->setSpacing(grid::margin);
    layout->addStretch(2);
    layout->addLayout(top);
    layout->addWidget(m_bar);
    layout->addWidget(m_findings, 100);
    layout->addWidget(m_commandSection);
    layout->addStretch(3);
    return page;
}

void TableJobDialog::addLimits() {
    m_rate = WalkControls::rateBox();
    m_regions = WalkControls::regionsBox();
    m_limits = new QWidget;
    auto *row = new QHBoxLayout(m_limits);
    row->setContentsMargins({});
    row->setSpacing(grid::gap);
    for (QSpinBox *box : {m_rate, m_regions}) {
        row->addWidget(plainLabel(box->accessibleName()));
        row->addWidget(box);
        row->addSpacing(grid::gap);
        connect(box, &QSpinBox::valueChanged, this, [this] { m_ownLimits = true; });
    }
    addFooterWidget(m_limits);
}

void TableJobDialog::proposeLimits(bool onCluster) {
    if (m_ownLimits)
        return;
    const WalkLimits usual = usualLimits(onCluster);
    m_rate->setValue(static_cast<int>(usual.rowsPerSecond));
    m_regions->setValue(usual.regionsAtOnce);
    m_ownLimits = false;
}

void TableJobDialog::placeBeforeStart(QPushButton *other) {
    auto *footer = static_cast<QBoxLayout *>(m_start->parentWidget()->layout());
    footer->insertWidget(footer->indexOf(m_start), other);
    m_buttons[Stage::Choosing] << other;
}

WalkLimits TableJobDialog::limits() const {
    return {m_rate->value(), m_regions->value()};
}

void TableJobDialog::reviewSoon() {
    if (m_stage != Stage::Choosing)
        return;
    m_start->setEnabled(false);
    emit startable(false);
    m_estimate->setText(tr("Estimating…"));
    m_typing->start();
}

void TableJobDialog::allowStart(const WalkEstimate &estimate) {
    if (m_typing->isActive())
        return;
    m_estimate->setText(tr("To read: %1").arg(WalkControls::describeSize(estimate.regions, estimate.bytes)));
    m_start->setEnabled(true);
    emit startable(true);
}

void TableJobDialog::showProblem(const Error &error) {
    m_estimate->clear();
    banner()->showError(error);
}

void TableJobDialog::reject() {
    if (m_stage != Stage::Running || !m_job)
        return Dialog::reject();
    hide();
    // It comes back with the report, without taking the keyboard from what the user is doing by then.
    setWindowModality(Qt::NonModal);
    setAttribute(Qt::WA_ShowWithoutActivating);
}

void TableJobDialog::leaveReport() {
    if (std::exchange(m_resumable, false))
        abandon();
}

void TableJobDialog::setStage(Stage stage) {
    m_stage = stage;
    m_pages->setCurrentIndex(stage == Stage::Choosing ? 0 : 1);
    for (const auto &[own, widgets] : m_buttons) {
        for (QWidget *widget : widgets)
            widget->setVisible(own == stage && (widget != m_resume || m_resumable));
    }
    m_limits->setVisible(stage == Stage::Choosing || m_resumable);
    m_stop->setEnabled(true);
    m_start->setDefault(stage == Stage::Choosing);
    m_close->setDefault(stage == Stage::Finished);
    if (stage != Stage::Choosing)
        (stage == Stage::Running ? m_stop : m_resumable ? m_resume : m_close)->setFocus();
    m_bar->setVisible(stage == Stage::Running);
    m_commandSection->setVisible(stage == Stage::Finished);
    banner()->clear();
}

QString TableJobDialog::noteOf(const WalkProgress &progress) {
    return tr("%1 rows, %2 of %3 regions done")
        .arg(formatCount(progress.rows), formatCount(progress.regionsDone), formatCount(progress.regions));
}

void TableJobDialog::watch(Job *job, const QString &headline) {
    m_job = job;
    m_resumable = false;
    m_typing->stop();
    m_icon->setIcon(icon("play", Tone::Accent));
    m_headline->setText(headline);
    m_detail->clear();
    m_findings->hide();
    m_bar->setRange(0, 0);
    setStage(Stage::Running);
    connect(job, &Job::progressChanged, this, [this, job] {
        if (m_stage != Stage::Running)
            return;
        const Job::Progress progress = job->progress();
        m_bar->setRange(0, progress.total > 1 ? static_cast<int>(progress.total) : 0);
        m_bar->setValue(static_cast<int>(progress.done));
        m_detail->setText(progress.note);
    });
}

void TableJobDialog::showOutcome(const Outcome &outcome) {
    const QIcon icons[] = {icon("success", Tone::Good), icon("warning", Tone::Warn), icon("stop", Tone::Dim),
                           icon("error", Tone::Bad)};
    const bool stopped = outcome.error && outcome.error->code() == Code::Stopped;
    m_icon->setIcon(icons[stopped ? 2 : outcome.error ? 3 : outcome.flawed ? 1 : 0]);
    m_headline->setText(outcome.headline);
    m_detail->setText(outcome.details.join('\n'));
    m_command->setCommand(QString::fromStdString(outcome.commandLine));
    m_resumable = outcome.resumable;
    setStage(Stage::Finished);
    if (outcome.error && !stopped)
        banner()->showError(*outcome.error);
    show();
}

} // namespace rl
