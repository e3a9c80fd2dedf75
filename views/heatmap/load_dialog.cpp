#include "views/heatmap/load_dialog.h"

#include "views/common/connection_badge.h"
#include "views/common/format.h"
#include "views/common/prose.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QGridLayout>
#include <QSpinBox>

#include <cmath>
#include <mutex>

namespace rl {
namespace {

constexpr int dialogWidth = 560;
constexpr int fieldWidth = 200;
enum Target { Copy, Itself };

QString explain(KeyPattern pattern) {
    switch (pattern) {
    case KeyPattern::Sequential:
        return LoadDialog::tr("Keys climb through the table once a minute, as time in front of a key does. One region "
                              "at a time is hot, and splitting does not help.");
    case KeyPattern::Zipf:
        return LoadDialog::tr("A few neighbouring rows are popular, and most are not. Splitting their region and "
                              "moving a half shares the load.");
    case KeyPattern::HotRow:
        return LoadDialog::tr("One row gets four requests in five, and the rest are uniform. No split can divide a "
                              "single row.");
    case KeyPattern::Uniform:
        break;
    }
    return LoadDialog::tr("Every region gets the same share, as with a well-hashed key. This is how a healthy table "
                          "looks.");
}

QString count(std::uint64_t number) {
    return formatCount(static_cast<std::int64_t>(number));
}

} // namespace

/// Passes the worker's progress to the GUI thread.
struct LoadDialog::Figures {
    void set(const WorkloadProgress &now) {
        const std::scoped_lock lock(mutex);
        progress = now;
    }
    WorkloadProgress get() {
        const std::scoped_lock lock(mutex);
        return progress;
    }

    std::mutex mutex;
    WorkloadProgress progress;
};

LoadDialog::LoadDialog(Workspace *workspace, TableName table, QWidget *parent)
    : Dialog(tr("Generate load"), parent), m_workspace(workspace), m_origin(table), m_table(std::move(table)),
      m_target(named(new SegmentedControl({tr("A scratch copy"), tr("The table itself")}), "loadTarget", tr("Table"))),
      m_tableName(monoLabel()), m_targetNote(paragraph({}, Tone::Dim)), m_command(new CommandBox),
      m_patternNote(paragraph({}, Tone::Dim)), m_achieved(heading({}, 17)), m_totals(paragraph({}, Tone::Dim)),
      m_locked(new Banner), m_cleanUp(button("cleanUpLoad", {})) {
    setObjectName("loadDialog");
    setSubtitle(tr("For %1 on %2").arg(toQString(m_origin), workspace->name()));
    setColour(workspace->profile().colour);
    body()->addLayout(makeForm());
    body()->addStretch();
    body()->addWidget(m_command);
    body()->addWidget(makeMeter());
    body()->addWidget(m_locked);
    m_cleanUp->setAutoDefault(false);
    addFooterWidget(m_cleanUp);
    m_close = addCancelButton();
    m_start = addButton("startLoad", {}, ButtonRole::Primary);
    setMinimumWidth(dialogWidth);

    connect(m_target, &QTabBar::currentChanged, this, &LoadDialog::review);
    connect(m_pattern, &QTabBar::currentChanged, this, &LoadDialog::review);
    connect(m_reads, &QSpinBox::valueChanged, this, &LoadDialog::review);
    connect(m_start, &QPushButton::clicked, this, [this] { m_stage == Stage::Running ? m_job->stop() : start(); });
    connect(m_cleanUp, &QPushButton::clicked, this, &LoadDialog::cleanUp);
    connect(this, &QDialog::finished, this, [this] {
        if (!isBusy())
            deleteLater();
    });
    connect(workspace, &Workspace::accessChanged, this, &LoadDialog::review);
    connect(workspace, &Workspace::tableDropped, this, [this](const TableName &dropped) {
        if (dropped == m_table)
            reject();
    });
    connect(workspace, &QObject::destroyed, this, [this] {
        hide();
        deleteLater();
    });

    const auto survey = [table = m_table](Connection &connection, const Task &task) {
        return Survey{isScratchTable(connection.describeTable(table, task)), scratchTableLike(connection, table, task)};
    };
    const auto surveyed = [this](Survey found) {
        m_survey = std::move(found);
        setStage(Stage::Idle);
        resize(width(), heightForWidth(width()));
    };
    m_surveying = workspace->read(this, survey, surveyed, [this](const Error &error) { banner()->showError(error); });
    review();
    resize(dialogWidth, heightForWidth(dialogWidth));
}

std::pair<LoadDialog *, bool> LoadDialog::present(Workspace *workspace, const TableName &table, QWidget *parent) {
    const QList<LoadDialog *> all = parent->findChildren<LoadDialog *>();
    const auto found = std::ranges::find_if(all, [&](const LoadDialog *dialog) {
        return (dialog->isVisible() || dialog->isBusy()) && dialog->m_workspace == workspace &&
               (dialog->m_origin == table || dialog->m_table == table);
    });
    LoadDialog *dialog = found != all.end() ? *found : new LoadDialog(workspace, table, parent);
    dialog->show();
    dialog->raise();
    dialog->activateWindow();
    return {dialog, found == all.end()};
}

QLayout *LoadDialog::makeForm() {
    m_pattern = named(new SegmentedControl({tr("Sequential"), tr("Uniform"), tr("Zipf"), tr("Hot row")}), "loadPattern",
                      tr("Keys"));
    m_pattern->setCurrentIndex(static_cast<int>(KeyPattern::Zipf));
    m_reads = named(new QSpinBox, "loadReads", tr("Reads, as a share of all requests"));
    m_reads->setRange(0, 100);
    m_reads->setSingleStep(10);
    m_reads->setSuffix(tr("% of the requests"));
    m_rate = named(new QSpinBox, "loadRate", tr("Rate"));
    m_rate->setRange(1, static_cast<int>(maxWorkloadRate));
    m_rate->setSingleStep(500);
    m_rate->setValue(m_workspace->profile().isCluster() ? 1000 : 2000);
    m_rate->setSuffix(tr(" rows a second"));
    m_duration = named(new QComboBox, "loadDuration", tr("Duration"));
    m_duration->addItem(tr("1 minute"), 1);
    m_duration->addItem(tr("5 minutes"), 5);
    m_duration->addItem(tr("30 minutes"), 30);
    m_duration->addItem(tr("Until stopped"), 0);
    m_duration->setCurrentIndex(1);
    for (QWidget *field : std::initializer_list<QWidget *>{m_reads, m_rate, m_duration})
        field->setFixedWidth(fieldWidth);
    m_tableName->setMinimumWidth(grid::section);

    auto *target = new QHBoxLayout;
    target->setSpacing(grid::inset);
    target->addWidget(m_target);
    target->addWidget(m_tableName, 1);
    // A QFormLayout gives wrapped text the wrong height.
    auto *form = new QGridLayout;
    form->setHorizontalSpacing(grid::inset);
    form->setVerticalSpacing(grid::gap);
    form->setColumnStretch(1, 1);
    form->addWidget(plainLabel(tr("Table")), 0, 0);
    form->addLayout(target, 0, 1);
    form->addWidget(m_targetNote, 1, 1);
    const auto addField = [form](int row, const QString &name, QWidget *field) {
        form->addWidget(plainLabel(name), row, 0);
        form->addWidget(field, row, 1, Qt::AlignLeft);
    };
    addField(2, tr("Keys"), m_pattern);
    form->addWidget(m_patternNote, 3, 1);
    addField(4, tr("Reads"), m_reads);
    addField(5, tr("Rate"), m_rate);
    addField(6, tr("Duration"), m_duration);
    return form;
}

QWidget *LoadDialog::makeMeter() {
    m_achieved->setObjectName("achievedRate");
    m_achieved->setText(tr("Not running"));
    m_totals->setObjectName("loadTotals");
    m_totals->setText(tr("Start opens the table's heatmap. Cures can be tried while the load runs."));
    auto *card = new Card;
    card->body()->setSpacing(grid::tiny);
    card->body()->addWidget(m_achieved);
    card->body()->addWidget(m_totals);
    return card;
}

bool LoadDialog::needsCopy() const {
    return !m_survey.isScratch && m_target->currentIndex() == Copy;
}

bool LoadDialog::isBlocked() const {
    return m_workspace->isReadOnly() && (needsCopy() || m_reads->value() < 100);
}

void LoadDialog::setStage(Stage stage) {
    m_stage = stage;
    review();
}

void LoadDialog::review() {
    const bool idle = m_stage == Stage::Idle;
    const bool running = m_stage == Stage::Running;
    for (QWidget *field : std::initializer_list<QWidget *>{m_target, m_pattern, m_reads, m_rate, m_duration})
        field->setEnabled(!isBusy());
    m_patternNote->setText(explain(static_cast<KeyPattern>(m_pattern->currentIndex())));
    explainTarget();
    m_start->setText(running ? tr("Stop") : needsCopy() ? tr("Create and start") : tr("Start"));
    // While the table is being made the button keeps the focus, and start() ignores it.
    m_start->setEnabled(isBusy() ? m_stage != Stage::Cleaning : idle && !isBlocked());
    m_close->setText(running ? tr("Keep running") : tr("Close"));
    m_cleanUp->setText(m_survey.isScratch ? tr("Drop the scratch table…") : tr("Remove generated rows"));
    m_cleanUp->setVisible(!needsCopy());
    m_cleanUp->setEnabled(idle && !m_workspace->isReadOnly());
    if (!idle || !isBlocked())
        return m_locked->clear();
    m_locked->showWarning(tr("%1 is read-only.").arg(m_workspace->name()));
    m_locked->setAction(tr("Unlock…"), [this] {
        review();
        toggleLock(m_workspace, this);
    });
}

void LoadDialog::explainTarget() {
    const bool cluster = m_workspace->profile().isCluster();
    const bool surveyed = m_stage != Stage::Surveying;
    m_target->setVisible(!cluster && !m_survey.isScratch);
    m_tableName->setText(surveyed ? toQString(needsCopy() ? m_survey.copy.table.name : m_table) : QString());
    m_command->setVisible(surveyed && needsCopy());
    if (!surveyed)
        return m_targetNote->setText(tr("Reading the table's splits…"));

    QString note = tr("A scratch table, which holds only generated rows.");
    if (needsCopy()) {
        m_command->setCommand(QString::fromStdString(shellText(m_survey.copy)));
        note = tr("Empty, with the same splits and families. %1 is not touched.").arg(toQString(m_table));
    } else if (!m_survey.isScratch) {
        note = tr("Rows are added among yours, with #load- in their keys and the one column %1. None of your cells is "
                  "overwritten, and the rows can be removed here afterwards.")
                   .arg(formatBytes(workloadQualifier));
    }
    m_targetNote->setText(cluster ? joinSentences({note, tr("The load falls on the cluster's real servers.")}) : note);
}

void LoadDialog::start() {
    if (isBusy())
        return;
    banner()->clear();
    if (!needsCopy())
        return run();
    setStage(Stage::Creating);
    const auto created = [this] {
        m_table = m_survey.copy.table.name;
        m_survey.isScratch = true;
        run();
        resize(width(), heightForWidth(width()));
    };
    m_workspace->run(m_survey.copy, this, created, [this](const Error &error) { end(error); });
}

void LoadDialog::run() {
    const Workload workload{.table = m_table,
                            .pattern = static_cast<KeyPattern>(m_pattern->currentIndex()),
                            .rate = static_cast<std::uint64_t>(m_rate->value()),
                            .readPercent = static_cast<unsigned>(m_reads->value()),
                            .duration = std::chrono::minutes(m_duration->currentData().toInt()),
                            // A second run after a split must bring the same load.
                            .borders = std::get<ListedSplits>(m_survey.copy.splits.way).keys,
                            .addToUsersTable = m_target->currentIndex() == Itself};
    const auto figures = std::make_shared<Figures>();
    const auto work = [workload, figures](Connection &connection, const Task &task) {
        runWorkload(connection, workload, task, [&](const WorkloadProgress &now) {
            figures->set(now);
            task.progress(now.elapsed.count(), workload.duration.count(),
                          tr("%1 rows/s").arg(formatCount(std::llround(now.rate))));
        });
    };
    const auto ended = [this, figures](const std::optional<Error> &error = std::nullopt) {
        showFigures(figures->get(), true);
        m_workspace->announceData(m_table);
        end(error);
    };
    m_workspace->record(command::Comment{"The load generator drives " + m_table.toString() + " at " +
                                         std::to_string(workload.rate) + " rows a second, " +
                                         std::to_string(workload.readPercent) + "% of them reads."});
    m_job = m_workspace->start(tr("Load on %1").arg(toQString(m_table)), this, work, ended, ended);
    connect(m_job, &Job::progressChanged, this, [this, figures] {
        if (m_stage == Stage::Running)
            showFigures(figures->get(), false);
    });
    showFigures({}, false);
    setStage(Stage::Running);
    emit started(m_table);
}

void LoadDialog::showFigures(const WorkloadProgress &progress, bool ended) {
    const std::int64_t elapsed = progress.elapsed.count();
    const double mean = static_cast<double>(progress.reads + progress.writes) * 1000 /
                        static_cast<double>(std::max<std::int64_t>(elapsed, 1));
    const QString rate = formatCount(std::llround(ended ? mean : progress.rate));
    m_achieved->setText(ended ? tr("Ended, at a mean of %1 rows a second").arg(rate)
                              : tr("%1 rows a second").arg(rate));
    QString totals =
        tr("%1 written and %2 read in %3.").arg(count(progress.writes), count(progress.reads), formatDuration(elapsed));
    if (!ended && elapsed > 2000 && progress.rate < 0.9 * m_rate->value() - 1)
        totals = joinSentences(
            {totals, tr("The table is not keeping up with %1 a second.").arg(formatCount(m_rate->value()))});
    m_totals->setText(totals);
}

void LoadDialog::end(const std::optional<Error> &error) {
    setStage(Stage::Idle);
    if (error && error->code() != Code::Stopped)
        banner()->showError(*error);
    // It comes back with its figures and the offer to clean up, without taking the keyboard.
    if (!m_workspace->findTable(m_table)) {
        deleteLater();
    } else if (isHidden()) {
        setAttribute(Qt::WA_ShowWithoutActivating);
        show();
    }
}

void LoadDialog::cleanUp() {
    banner()->clear();
    if (m_survey.isScratch) {
        const TableSummary *summary = m_workspace->findTable(m_table);
        const Confirmation words{.title = tr("Drop the scratch table"),
                                 .target = toQString(m_table),
                                 .consequence = tr("The table and all its rows are deleted."),
                                 .action = tr("Drop"),
                                 .typeToConfirm = toQString(m_table)};
        m_workspace->confirmAndRun(words, command::DropTable{m_table, summary && summary->enabled}, this, {},
                                   [this](const Error &error) { banner()->showError(error); });
        return;
    }
    setStage(Stage::Cleaning);
    const auto work = [table = m_table](Connection &connection, const Task &task) {
        return removeWorkloadRows(connection, table, task);
    };
    const auto removed = [this](std::uint64_t rows) {
        m_workspace->record(command::Comment{"Removed the load generator's rows from " + m_table.toString() + '.'});
        m_workspace->announceData(m_table);
        banner()->showMessage(Banner::Kind::Success, tr("Generated rows removed: %1.").arg(count(rows)));
        end({});
    };
    m_workspace->start(tr("Removing generated rows from %1").arg(toQString(m_table)), this, work, removed,
                       [this](const Error &error) { end(error); });
}

} // namespace rl
