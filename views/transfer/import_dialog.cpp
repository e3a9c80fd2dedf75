#include "views/transfer/import_dialog.h"

#include "engine/keys/design_file.h"
#include "engine/keys/recipe.h"
#include "engine/profiles/settings_path.h"
#include "engine/transfer/row_choice.h"
#include "engine/transfer/table_types.h"
#include "views/common/attached_designs.h"
#include "views/common/connection_badge.h"
#include "views/common/format.h"
#include "views/common/workspace.h"
#include "views/transfer/database_editor.h"
#include "views/transfer/import_report_view.h"
#include "views/transfer/key_check.h"
#include "views/transfer/loading_options.h"
#include "views/transfer/source_panel.h"
#include "views/transfer/target_panel.h"

#include <QBoxLayout>
#include <QDropEvent>
#include <QMimeData>
#include <QSpinBox>
#include <QStackedWidget>

#include <cmath>
#include <mutex>

namespace rl {
namespace {

constexpr int progressSteps = 1'000'000;
constexpr int targetWidth = 360;

/// The counts of a running import, written by its worker and read by the dialog.
class LiveCounts {
public:
    void set(const ImportReport &report, const ImportProgress &progress) {
        const std::lock_guard lock(m_mutex);
        m_counts = {{.records = report.records,
                     .written = report.written,
                     .rejected = report.rejected,
                     .hotspots = report.hotspots},
                    progress};
    }
    std::pair<ImportReport, ImportProgress> get() {
        const std::lock_guard lock(m_mutex);
        return m_counts;
    }

private:
    std::mutex m_mutex;
    std::pair<ImportReport, ImportProgress> m_counts;
};

QString droppedFile(const QDropEvent *event) {
    const QList<QUrl> urls = event->mimeData()->urls();
    return urls.size() == 1 ? urls[0].toLocalFile() : QString();
}

void logImport(Workspace &workspace, const TableName &table, const ImportReport &report, std::string commandLine) {
    if (report.createdTable)
        workspace.record(command::CreateTable{*report.createdTable, report.createdSplits});
    if (report.error)
        commandLine += "\nIt ended early. " + report.whatWasWritten().english();
    workspace.record(command::Comment{std::move(commandLine)});
    workspace.announceData(table);
}

} // namespace

struct ImportDialog::Result {
    ImportOptions options;
    std::string commandLine;
    ImportReport report;
};

ImportDialog::ImportDialog(Workspace *workspace, std::optional<TableName> table, QWidget *parent)
    : Dialog(tr("Import"), parent), m_workspace(workspace), m_pages(new QStackedWidget),
      m_source(new SourcePanel(&workspace->workers())), m_target(new TargetPanel(workspace, table)),
      m_keys(new KeyCheck(workspace, this)), m_report(new ImportReportView), m_cancel(addCancelButton()),
      m_back(addButton("back", tr("Back"))), m_resume(addButton("resume", tr("Import the rest"))),
      m_background(addButton("background", tr("Continue in the background"))), m_stop(addButton("stop", tr("Stop"))),
      m_import(addButton("import", tr("Import"), ButtonRole::Primary)),
      m_close(addButton("close", tr("Done"), ButtonRole::Primary)) {
    setObjectName("importDialog");
    setSubtitle(
        tr("Load records into a table of %1. Values stay text, exactly as written, unless you give them a type.")
            .arg(workspace->name()));
    setColour(workspace->profile().colour);
    setAcceptDrops(true);
    m_source->addOrigin(new DatabaseEditor(&workspace->workers()));
    addLimits();

    auto *form = new QWidget;
    auto *columns = new QHBoxLayout(form);
    columns->setContentsMargins({});
    columns->setSpacing(grid::section);
    columns->addWidget(m_source, 1);
    columns->addWidget(m_target);
    m_target->setFixedWidth(targetWidth);
    m_pages->addWidget(form);
    m_pages->addWidget(m_report);
    body()->addWidget(m_pages, 1);
    resize(1120, 680);

    connect(m_source, &SourcePanel::changed, this, [this] {
        if (m_source->preview())
            m_target->setPreview(m_source->preview(), m_source->name());
        review();
    });
    connect(m_target, &TargetPanel::changed, this, &ImportDialog::review);
    connect(m_keys, &KeyCheck::finished, this, &ImportDialog::review);
    connect(workspace, &Workspace::accessChanged, this, &ImportDialog::review);
    connect(m_import, &QPushButton::clicked, this, [this] { start(options()); });
    connect(m_resume, &QPushButton::clicked, this, [this] { start(*m_rest); });
    connect(m_background, &QPushButton::clicked, this, &ImportDialog::reject);
    connect(m_stop, &QPushButton::clicked, this, [this] {
        m_stop->setEnabled(false);
        if (m_job)
            m_job->stop();
    });
    connect(m_close, &QPushButton::clicked, this, &QDialog::accept);
    connect(m_back, &QPushButton::clicked, this, [this] {
        setStage(Stage::Choosing);
        m_source->reload();
    });
    setStage(Stage::Choosing);
    m_source->setFocus();
}

void ImportDialog::addLimits() {
    m_rate = named(new QSpinBox, "importRate", tr("Records a second, at most"));
    m_rate->setRange(0, 10'000'000);
    m_rate->setSingleStep(1000);
    m_rate->setGroupSeparatorShown(true);
    m_rate->setSpecialValueText(tr("No limit"));
    m_rate->setValue(static_cast<int>(usualLimits(m_workspace->profile().isCluster()).rowsPerSecond));
    m_rate->setToolTip(tr("One batch is on its way at a time, whatever the rate."));
    m_estimate = named(dimLabel(), "importEstimate", {});
    m_limits = new QWidget;
    auto *row = new QHBoxLayout(m_limits);
    row->setContentsMargins({});
    row->setSpacing(grid::gap);
    m_rateLabel = plainLabel(tr("Records a second"));
    row->addWidget(m_rateLabel);
    row->addWidget(m_rate);
    row->addWidget(m_estimate);
    addFooterWidget(m_limits);
    connect(m_rate, &QSpinBox::valueChanged, this, &ImportDialog::showEstimate);
}

void ImportDialog::showEstimate() {
    const bool bulk = m_target->loading().isBulk();
    m_rateLabel->setVisible(!bulk);
    m_rate->setVisible(!bulk);
    m_estimate->setIndent(bulk ? 0 : grid::gap);
    const auto &preview = m_source->preview();
    const std::optional<std::int64_t> records = preview ? preview->estimatedRecords : std::nullopt;
    if (!records)
        return m_estimate->clear();
    // The preview counts a small file's records itself.
    QStringList parts;
    if (!preview->isWhole)
        parts << tr("About %1 records").arg(formatCount(*records));
    if (bulk)
        parts << tr("Bulk load");
    else if (m_rate->value() > 0 && *records >= m_rate->value())
        parts << tr("Takes %1 or more").arg(formatDuration(*records / m_rate->value() * 1000));
    if (m_keys->isRunning() && !preview->isWhole)
        parts << tr("Checking the keys…");
    m_estimate->setText(parts.join(" · "));
}

void ImportDialog::setFile(const QString &path) {
    m_source->setFile(path);
}

void ImportDialog::reject() {
    if (m_stage != Stage::Running || !m_job)
        return Dialog::reject();
    hide();
    // It comes back with the report, without taking the keyboard from what the user is doing by then.
    setWindowModality(Qt::NonModal);
    setAttribute(Qt::WA_ShowWithoutActivating);
    connect(m_workspace, &QObject::destroyed, this, &QObject::deleteLater);
}

void ImportDialog::dragEnterEvent(QDragEnterEvent *event) {
    if (m_stage == Stage::Choosing && !droppedFile(event).isEmpty())
        event->acceptProposedAction();
}

void ImportDialog::dropEvent(QDropEvent *event) {
    // Accepting a move would let the file manager delete the file.
    event->setDropAction(Qt::CopyAction);
    event->accept();
    setFile(droppedFile(event));
}

void ImportDialog::setStage(Stage stage) {
    m_stage = stage;
    m_pages->setCurrentIndex(stage == Stage::Choosing ? 0 : 1);
    m_limits->setVisible(stage == Stage::Choosing);
    m_cancel->setVisible(stage == Stage::Choosing);
    m_import->setVisible(stage == Stage::Choosing);
    m_background->setVisible(stage == Stage::Running);
    m_stop->setVisible(stage == Stage::Running);
    m_stop->setEnabled(true);
    m_back->setVisible(stage == Stage::Finished);
    m_resume->setVisible(stage == Stage::Finished && m_rest);
    m_close->setVisible(stage == Stage::Finished);
    m_import->setDefault(stage == Stage::Choosing);
    m_close->setDefault(stage == Stage::Finished);
    if (stage != Stage::Choosing)
        (stage == Stage::Running ? m_stop : m_close)->setFocus();
    banner()->clear();
    review();
}

/// Shows the present choices in the preview, and what keeps them from running.
void ImportDialog::review() {
    m_import->setEnabled(false);
    if (m_stage != Stage::Choosing)
        return;
    try {
        checkPlan();
    } catch (const Error &error) {
        banner()->showError(error);
    }
    if (m_workspace->isReadOnly()) {
        m_import->setEnabled(false);
        banner()->showWarning(tr("%1 is read-only. To import, unlock it.").arg(m_workspace->name()));
        offerUnlock();
    }
    const std::optional<KeyAdvice> &advice = m_keys->advice();
    m_target->showSplits(advice ? toQString(advice->describeSplits()) : QString());
    showEstimate();
}

void ImportDialog::checkPlan() {
    const auto &preview = m_source->preview();
    if (!preview) {
        m_keys->clear();
        return m_source->error() ? banner()->showError(*m_source->error()) : banner()->clear();
    }
    ImportOptions chosen = m_source->options();
    m_target->fill(chosen);
    m_source->showMapping(chosen.columns ? mapperOf(*preview, chosen, *chosen.columns)
                                         : RecordMapper{.readsRows = true});
    if (preview->format == ImportPreview::Format::Csv && preview->names.size() < 2 && !chosen.recipe)
        return banner()->showError(tr("Only one column was found, and a row needs a key and a value. Choose the "
                                      "file's separator."));
    banner()->clear();
    if (m_target->isWaiting())
        return;
    chosen.table = m_target->table();
    const TableDescriptor *table = m_target->existingTable();
    const RecordMapper mapper = planImport(*preview, chosen, table);
    m_keys->check(preview, chosen, table);
    if (const QString missing = m_target->loading().whatIsMissing(); !missing.isEmpty())
        return banner()->showInfo(missing);
    m_import->setEnabled(true);
    QStringList warnings;
    for (const Text &doubt : doubtsAbout(*preview, chosen, mapper, table))
        warnings += toQString(doubt);
    if (m_keys->advice() && !m_keys->advice()->hotspots.empty())
        warnings += describeHotspot(m_keys->advice()->hotspots[0], chosen.bulk.has_value());
    if (!warnings.isEmpty())
        banner()->showWarning(warnings.join('\n'));
}

void ImportDialog::offerUnlock() {
    banner()->setAction(tr("Unlock…"), [this] {
        review();
        if (m_workspace->isReadOnly())
            toggleLock(m_workspace, this);
    });
}

ImportOptions ImportDialog::options() const {
    ImportOptions options = m_source->options();
    options.table = m_target->table();
    m_target->fill(options);
    options.rate = options.bulk ? 0 : m_rate->value();
    return options;
}

void ImportDialog::start(const ImportOptions &options) {
    const auto counts = std::make_shared<LiveCounts>();
    const auto work = [options, counts, advice = m_keys->advice(),
                       profile = m_workspace->profile()](Connection &connection, const Task &task) {
        const auto progress = [&](const ImportReport &soFar, const ImportProgress &now) {
            counts->set(soFar, now);
            task.progress(now.share ? std::llround(*now.share * progressSteps) : soFar.records,
                          now.share ? progressSteps : 0);
        };
        ImportJob job(options, task);
        if (advice)
            job.useAdvice(*advice);
        Result result{options, importCommandLine(whereArguments(profile), options),
                      job.run(connection, task, {.progress = progress})};
        if (profile.isCluster() && !options.bulk && options.rate == 0)
            result.commandLine += " --rate 0";
        try {
            saveTableTypes(tableSettingsPath(profile), options.table, result.report.types);
        } catch (const Error &error) {
            result.report.warnings.push_back(error.text());
        }
        return result;
    };
    m_keys->clear();
    // The workspace receives the outcome, so the import is logged even if the dialog has gone.
    const QPointer<ImportDialog> dialog(this);
    const auto done = [dialog, workspace = m_workspace](const Result &result) {
        if (result.report.changedTable)
            logImport(*workspace, result.options.table, result.report, result.commandLine);
        if (const auto &recipe = result.options.recipe; recipe && result.report.createdTable)
            AttachedDesigns::of(workspace)->attach(result.options.table, keys::designText(recipe->design()), nullptr,
                                                   {}, {});
        if (dialog)
            dialog->finish(result);
    };
    const auto failed = [dialog](const Error &error) {
        if (!dialog)
            return;
        dialog->setStage(Stage::Choosing);
        dialog->banner()->showError(error);
        dialog->show();
    };

    m_report->showStart(options);
    setStage(Stage::Running);
    m_job = m_workspace->start(tr("Importing into %1").arg(toQString(options.table)), m_workspace, work, done, failed);
    connect(m_job, &Job::progressChanged, this, [this, counts] {
        const auto [soFar, now] = counts->get();
        if (m_stage == Stage::Running)
            m_report->showProgress(soFar, now);
    });
}

void ImportDialog::finish(const Result &result) {
    const ImportReport &report = result.report;
    m_rest = report.error ? std::make_shared<ImportOptions>(result.options) : nullptr;
    if (m_rest) {
        m_rest->fromLine = report.resumeLine;
        m_rest->checksKeys = false;
    }
    m_resume->setText(result.options.bulk || report.resumeLine == 0 ? tr("Start again") : tr("Import the rest"));
    m_report->showReport(result.options, report, QString::fromStdString(result.commandLine));
    setStage(Stage::Finished);
    show();
    if (report.error && report.error->code() != Code::Stopped)
        banner()->showError(*report.error);
    if (report.error && m_workspace->isReadOnly())
        offerUnlock();
    if (result.report.changedTable)
        emit imported(result.options.table);
}

} // namespace rl
