#include "views/transfer/bulk_load_dialog.h"

#include "engine/commands/describe.h"
#include "engine/transfer/command_line.h"
#include "engine/transfer/import_job.h"
#include "views/common/connection_badge.h"
#include "views/common/format.h"
#include "views/common/prose.h"
#include "views/common/workspace.h"
#include "views/transfer/bulk_destination_editor.h"
#include "views/transfer/hfile_list_model.h"
#include "views/transfer/path_edit.h"

#include <QComboBox>
#include <QFormLayout>
#include <QHeaderView>
#include <QProgressBar>
#include <QStackedWidget>
#include <QTableView>

namespace rl {

namespace {

constexpr int barSteps = 1000;

struct Result {
    FolderLoad::Report report;
    std::string commandLine;
};

void logLoad(Workspace &workspace, const TableName &table, const Result &result) {
    const FolderLoad::Report &report = result.report;
    if (report.createdTable) {
        workspace.record(command::CreateTable{
            *report.createdTable,
            report.createdSplits.empty() ? SplitPlan() : SplitPlan{ListedSplits{report.createdSplits}}});
    }
    const std::optional<Error> &error = report.outcome.error;
    workspace.record(
        command::Comment{result.commandLine + (error ? "\nIt ended early. " + error->text().english() : "")});
    workspace.announceData(table);
}

} // namespace

BulkLoadDialog::BulkLoadDialog(Workspace *workspace, const std::optional<TableName> &table, QWidget *parent)
    : Dialog(tr("Load HFiles"), parent), m_workspace(workspace),
      m_path(new FolderEdit("hfileFolder", tr("Folder of HFiles"))),
      m_table(named(new QComboBox, "table", tr("Table"))),
      m_destination(new BulkDestinationEditor(workspace->profile().isCluster(), false)), m_preview(new QStackedWidget),
      m_empty(new EmptyState("folder", {}, {})), m_files(new HFileListModel(this)),
      m_plan(named(paragraph({}, Tone::Dim), "plan", {})), m_command(new CommandBox(nullptr, 2)),
      m_bar(named(new QProgressBar, "progress", tr("Progress"))), m_step(named(dimLabel(), "step", {})),
      m_cancel(addCancelButton()), m_stop(addButton("stop", tr("Stop"))),
      m_load(addButton("load", tr("Load"), ButtonRole::Primary)),
      m_close(addButton("close", tr("Done"), ButtonRole::Primary)) {
    setObjectName("bulkLoadDialog");
    setSubtitle(tr("Add the cells of existing HFiles to a table of %1, without its write-ahead log. The files stay as "
                   "they are.")
                    .arg(workspace->name()));
    setColour(workspace->profile().colour);
    layOut();
    for (const TableSummary &each : workspace->tables())
        m_table->addItem(toQString(each.name));
    m_table->setEditText(table ? toQString(*table) : QString());

    connect(m_path, &QLineEdit::textChanged, this, &BulkLoadDialog::readFolder);
    connect(m_table, &QComboBox::currentTextChanged, this, &BulkLoadDialog::lookUpTable);
    connect(m_destination, &BulkDestinationEditor::changed, this, &BulkLoadDialog::review);
    connect(workspace, &Workspace::accessChanged, this, &BulkLoadDialog::review);
    connect(m_load, &QPushButton::clicked, this, &BulkLoadDialog::start);
    connect(m_stop, &QPushButton::clicked, this, &BulkLoadDialog::reject);
    connect(m_close, &QPushButton::clicked, this, &QDialog::accept);
    lookUpTable();
    setStage(Stage::Choosing);
    m_path->setFocus();
}

void BulkLoadDialog::layOut() {
    m_path->setPlaceholderText(tr("With one folder in it for each family"));
    m_table->setEditable(true);
    m_table->setInsertPolicy(QComboBox::NoInsert);
    m_table->setCompleter(nullptr); // It would complete a new name to that of an existing table.
    m_table->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_table->lineEdit()->setPlaceholderText(tr("Existing or new"));
    m_destination->form()->insertRow(0, dimLabel(tr("Folder")), m_path);
    m_destination->form()->insertRow(1, dimLabel(tr("Table")), m_table);
    setTabOrder(m_path, m_table);
    setTabOrder(m_table, m_destination->findChild<QWidget *>("bulkStaging"));

    auto *list = named(new QTableView, "hfiles", tr("The folder’s HFiles"));
    list->setModel(m_files);
    styleTable(list);
    list->setSelectionBehavior(QAbstractItemView::SelectRows);
    list->setTabKeyNavigation(false);
    list->setWordWrap(false);
    list->horizontalHeader()->setDefaultSectionSize(96);
    for (const int column : {HFileListModel::Name, HFileListModel::FirstRow, HFileListModel::LastRow})
        list->horizontalHeader()->setSectionResizeMode(column, QHeaderView::Stretch);
    list->setColumnWidth(HFileListModel::Regions, 124);
    m_preview->addWidget(m_empty);
    m_preview->addWidget(list);
    auto *frame = new Card;
    frame->body()->setContentsMargins(2, 2, 2, 2);
    frame->body()->addWidget(m_preview);

    m_bar->setTextVisible(false);
    addFooterWidget(m_step);
    addFooterWidget(m_bar, 1);
    body()->addWidget(m_destination);
    body()->addWidget(frame, 1);
    body()->addWidget(m_plan);
    body()->addWidget(m_command);
    resize(920, 620);
}

void BulkLoadDialog::readFolder() {
    m_folder.reset();
    m_folderError.reset();
    m_reading.cancel();
    if (const std::string path = m_path->path(); !path.empty()) {
        const auto work = [path](const Task &task) {
            task.pause(std::chrono::milliseconds(200)); // The user may still be typing.
            return std::make_shared<const HFileFolder>(HFileFolder::read(path, task));
        };
        const auto done = [this](std::shared_ptr<const HFileFolder> folder) {
            m_folder = std::move(folder);
            review();
        };
        m_reading =
            Request(m_workspace->workers().start({}, Origin::Browsing, this, work, done, [this](const Error &error) {
                m_folderError = error;
                review();
            }));
    }
    review();
}

void BulkLoadDialog::lookUpTable() {
    m_target.reset();
    m_targetError.reset();
    m_lookingUp.cancel();
    if (const std::string name = m_table->currentText().trimmed().toStdString(); !name.empty()) {
        const auto work = [name](Connection &connection, const Task &task) {
            Target target{TableName::parse(name)};
            target.existing = describeIfPresent(connection, target.name, task);
            if (target.existing)
                target.borders = regionBorders(connection, target.name, task);
            return target;
        };
        const auto done = [this](Target target) {
            m_target = std::move(target);
            review();
        };
        m_lookingUp = m_workspace->read(this, work, done, [this](const Error &error) {
            m_targetError = error;
            review();
        });
    }
    review();
}

void BulkLoadDialog::showPlan() {
    m_preview->setCurrentIndex(m_folder ? 1 : 0);
    m_empty->setText(m_reading.isRunning() ? tr("Reading the folder…") : tr("Choose a folder of HFiles"),
                     tr("As an export, HFileOutputFormat2 or ImportTsv leaves them: FOLDER/family/file."));
    m_load->setText(m_target && !m_target->existing ? tr("Create the table and load") : tr("Load"));
    m_plan->setVisible(m_folder != nullptr);
    if (!m_folder)
        return m_files->show({}, {});

    QStringList lines{tr("Files: %1. Cells: %2. Size: %3.")
                          .arg(formatCount(std::ssize(m_folder->files)),
                               formatCount(static_cast<std::int64_t>(m_folder->cells())),
                               formatSize(m_folder->bytes()))};
    std::optional<std::vector<Bytes>> borders;
    if (m_target && m_target->existing) {
        borders = m_target->borders;
        const auto straddles = [&](const HFileFolder::Entry &file) { return file.regionsSpanned(*borders) > 1; };
        if (const auto count = std::ranges::count_if(m_folder->files, straddles))
            lines += tr("Files to split at a region border: %1.").arg(formatCount(count));
    } else if (m_target) {
        borders = m_folder->splits();
        lines += tr("There is no table %1. It will get the files’ families, settings and versions. Regions: %2.")
                     .arg(toQString(m_target->name), formatCount(std::ssize(*borders) + 1));
    }
    for (const Text &note : m_folder->notes)
        lines += toQString(note);
    m_plan->setText(joinSentences(lines));
    m_files->show(m_folder, std::move(borders));
}

/// Shows the present choices, and what keeps them from running.
void BulkLoadDialog::review() {
    if (m_stage != Stage::Choosing)
        return;
    m_load->setEnabled(false);
    showPlan();
    if (m_workspace->isReadOnly()) {
        banner()->showWarning(tr("%1 is read-only. To load, unlock it.").arg(m_workspace->name()));
        return banner()->setAction(tr("Unlock…"), [this] {
            review();
            toggleLock(m_workspace, this);
        });
    }
    if (const std::optional<Error> &error = m_folderError ? m_folderError : m_targetError)
        return banner()->showError(*error);
    banner()->clear();
    if (!m_folder || !m_target)
        return;
    try {
        if (m_target->existing)
            m_folder->checkFamilies(*m_target->existing);
    } catch (const Error &error) {
        return banner()->showError(error);
    }
    if (const QString missing = m_destination->whatIsMissing(); !missing.isEmpty())
        return banner()->showInfo(missing);
    m_load->setEnabled(true);
}

void BulkLoadDialog::setStage(Stage stage) {
    m_stage = stage;
    m_destination->setEnabled(stage == Stage::Choosing);
    m_cancel->setVisible(stage == Stage::Choosing);
    m_load->setVisible(stage == Stage::Choosing);
    m_load->setDefault(stage == Stage::Choosing);
    for (QWidget *widget : std::initializer_list<QWidget *>{m_step, m_bar, m_stop})
        widget->setVisible(stage == Stage::Running);
    m_stop->setEnabled(true);
    m_command->setVisible(stage == Stage::Finished);
    m_close->setVisible(stage == Stage::Finished);
    m_close->setDefault(stage == Stage::Finished);
    if (stage != Stage::Choosing)
        (stage == Stage::Running ? m_stop : m_close)->setFocus();
    banner()->clear();
    review();
}

void BulkLoadDialog::reject() {
    if (m_stage != Stage::Running || !m_job)
        return Dialog::reject();
    m_stop->setEnabled(false);
    m_job->stop();
}

void BulkLoadDialog::start() {
    const FolderLoad load{m_folder, m_target->name, m_destination->destination(), !m_target->existing};
    const auto work = [load, profile = m_workspace->profile()](Connection &connection, const Task &task) {
        const auto progress = [&](FolderLoad::Step step, std::uint64_t done, std::uint64_t total) {
            task.progress(static_cast<std::int64_t>(done), static_cast<std::int64_t>(total),
                          step == FolderLoad::Step::Checking ? tr("Checking the files") : tr("Loading the files"));
        };
        std::string line = commandLine(whereArguments(profile), load.arguments());
        return Result{load.run(connection, task, progress), std::move(line)};
    };
    // The workspace receives the outcome, so the load is logged even if the dialog has gone.
    const QPointer<BulkLoadDialog> dialog(this);
    const auto done = [dialog, load, workspace = m_workspace](const Result &result) {
        logLoad(*workspace, load.table, result);
        if (!dialog)
            return;
        dialog->m_command->setCommand(QString::fromStdString(result.commandLine));
        dialog->finish(load, result.report);
    };
    const auto failed = [dialog](const Error &error) {
        if (!dialog)
            return;
        dialog->setStage(Stage::Choosing);
        dialog->banner()->showMessage(error.code() == Code::Stopped ? Banner::Kind::Info : Banner::Kind::Error,
                                      joinSentences({toQString(error), tr("Nothing was loaded.")}));
    };

    m_bar->setRange(0, 0);
    m_step->setText(tr("Starting"));
    setStage(Stage::Running);
    m_job =
        m_workspace->start(tr("Loading HFiles into %1").arg(toQString(load.table)), m_workspace, work, done, failed);
    connect(m_job, &Job::progressChanged, this, [this, job = m_job.data()] {
        if (const Job::Progress progress = job->progress(); progress.total > 0) {
            m_bar->setRange(0, barSteps);
            m_bar->setValue(static_cast<int>(barSteps * progress.done / progress.total));
            m_step->setText(progress.note);
        }
    });
}

void BulkLoadDialog::finish(const FolderLoad &load, const FolderLoad::Report &report) {
    const BulkOutcome &outcome = report.outcome;
    const QString table = toQString(load.table);
    QStringList lines;
    if (report.createdTable) {
        m_target = {load.table, report.createdTable, report.createdSplits};
        lines += tr("Table %1 was created.").arg(table);
    }
    if (!outcome.error)
        lines += tr("Loaded into %1. Files: %2. Cells: %3.")
                     .arg(table, formatCount(std::ssize(load.folder->files)),
                          formatCount(static_cast<std::int64_t>(load.folder->cells())));
    else
        lines += toQString(*outcome.error);
    if (outcome.error && outcome.loaded.empty() && outcome.unknown.empty())
        lines += tr("Nothing was loaded.");
    for (const Text &warning : outcome.warnings)
        lines += toQString(warning);
    m_plan->hide();
    setStage(outcome.error ? Stage::Choosing : Stage::Finished);
    banner()->showMessage(outcome.error              ? Banner::Kind::Error
                          : outcome.warnings.empty() ? Banner::Kind::Success
                                                     : Banner::Kind::Warning,
                          joinSentences(lines));
    if (!outcome.error)
        emit loaded(load.table);
}

} // namespace rl
