#include "views/transfer/copy_table_dialog.h"

#include "engine/keys/design_file.h"
#include "engine/transfer/export_job.h"
#include "engine/transfer/rekey.h"
#include "views/common/attached_designs.h"
#include "views/common/connection_badge.h"
#include "views/common/format.h"
#include "views/common/table_questions.h"
#include "views/transfer/job_forms.h"
#include "views/transfer/path_edit.h"
#include "views/transfer/text_grid.h"

#include <QCheckBox>
#include <QFormLayout>

#include <set>

namespace rl {
namespace {

using Mode = CopyJob::Mode;

struct SampleLine {
    QStringList texts;
    bool leftOut = false;
};

/// The first rows, with their new keys if they get any.
std::vector<SampleLine> sampleOf(const std::vector<Row> &rows, const Rekeyer *rekeyer) {
    std::vector<SampleLine> lines;
    std::set<Bytes> taken;
    for (const Row &row : rows) {
        SampleLine &line = lines.emplace_back(SampleLine{{formatBytes(row.key)}});
        if (!rekeyer) {
            constexpr std::size_t mostCells = 8, mostBytes = 60;
            QStringList cells;
            for (const Cell &cell : std::span(row.cells).first(std::min(row.cells.size(), mostCells)))
                cells << formatBytes(cell.family + ':' + cell.qualifier) + '=' +
                             formatBytes(cell.value).left(mostBytes);
            line.texts << cells.join("  ");
            continue;
        }
        try {
            const auto [claim, isNew] = taken.emplace(rekeyer->rewrite(row).key);
            line.leftOut = !isNew;
            line.texts << (isNew ? formatBytes(*claim)
                                 : CopyTableDialog::tr("Left out: %1 is taken").arg(formatBytes(*claim)));
        } catch (const Error &error) {
            line.leftOut = true;
            line.texts << CopyTableDialog::tr("Left out. %1").arg(toQString(error));
        }
    }
    return lines;
}

QString checksumText(const RowSum &sum) {
    return QString("%1").arg(sum.checksum, 16, 16, QChar('0'));
}

void logCopy(Workspace &target, const CopyOptions &options, Mode mode, const CopyReport &report) {
    for (const Command &command : report.commands)
        target.record(command);
    std::string text = options.commandLine(mode == Mode::Copy ? "copy" : "verify");
    if (report.error)
        text += "\nIt ended early. " + report.error->text().english();
    target.record(command::Comment{text});
    if (mode == Mode::VerifyOnly)
        return;
    target.announceData(options.target.table);
    if (!report.commands.empty())
        emit AttachedDesigns::of(&target)->changed(options.target.table);
}

} // namespace

struct CopyTableDialog::Preview {
    CopyOptions options;
    CopyPlan plan;
    std::size_t regions = 0; ///< Of a new table.
    QString create;
    std::vector<SampleLine> sample;
};

CopyTableDialog::CopyTableDialog(Workspace *source, TableName table, const QList<Workspace *> &workspaces,
                                 QWidget *parent)
    : TableJobDialog(tr("Copy a table"), tr("Copy"), source, parent), m_source(source), m_table(std::move(table)),
      m_keys(named(new QComboBox, "newKeys", tr("New keys"))),
      m_design(new PathEdit("design", tr("Design"), PathEdit::Use::Open, tr("Key designs (*.yaml *.yml)"))),
      m_keyColumn(named(new ByteEdit, "keyColumn", tr("Old key to"))),
      m_versions(named(new QComboBox, "versions", tr("Versions"))),
      m_splits(
          named(new QCheckBox(tr("A new table gets the splits")), "keepSplits", tr("A new table gets the splits"))),
      m_verifies(
          named(new QCheckBox(tr("Verify by counts and checksums")), "verifies", tr("Verify by counts and checksums"))),
      m_verify(button("verify", tr("Only verify"))), m_plan(named(paragraph(), "plan", {})),
      m_create(new CommandBox(nullptr, 3)), m_sample(new TextGrid("sampleRowsGrid", tr("The first rows"))) {
    setObjectName("copyTableDialog");
    setSubtitle(
        tr("From %1 on %2, with its schema and its cells’ timestamps.").arg(toQString(m_table), source->name()));
    addChoices(workspaces);
    m_preview->addWidget(m_plan);
    m_preview->addWidget(m_create);
    m_preview->addWidget(m_sample, 1);
    m_create->hide();
    placeBeforeStart(m_verify);
    m_verify->setEnabled(false);
    m_verify->setToolTip(tr("Compare the rows of both tables, and write nothing"));
    connect(m_verify, &QPushButton::clicked, this, [this] { begin(Mode::VerifyOnly); });
    connect(this, &TableJobDialog::startable, this, [this](bool yes) { m_verify->setEnabled(yes && m_targetExists); });
    findChild<QComboBox *>("targetConnection")->setFocus();
}

void CopyTableDialog::addChoices(const QList<Workspace *> &workspaces) {
    m_form->addRow(heading(tr("Target"), 13));
    m_target = new TargetForm(m_form, workspaces, m_source, m_table, this);
    m_keys->addItems({tr("None: keep the keys"), tr("By a key design")});
    m_design->setPlaceholderText(tr("A file saved from the key lab"));
    m_keyColumn->setPlaceholderText(tr("family:qualifier, if wanted"));
    m_versions->addItems({tr("All versions"), tr("The newest version")});
    for (QWidget *field : QList<QWidget *>{m_keys, m_design, m_keyColumn})
        m_form->addRow(dimLabel(field->accessibleName()), field);
    m_form->addRow(heading(tr("What to copy"), 13));
    m_rows = new RowsForm(m_form, this);
    m_form->addRow(dimLabel(m_versions->accessibleName()), m_versions);
    for (QCheckBox *box : {m_splits, m_verifies}) {
        box->setChecked(true);
        m_form->addRow(box);
    }
    connect(m_target, &TargetForm::changed, this, &CopyTableDialog::reviewSoon);
    connect(m_rows, &RowsForm::changed, this, &CopyTableDialog::reviewSoon);
    connect(m_splits, &QCheckBox::toggled, this, &CopyTableDialog::reviewSoon);
    connect(m_versions, &QComboBox::currentIndexChanged, this, &CopyTableDialog::reviewSoon);
    connect(m_design, &QLineEdit::textChanged, this, &CopyTableDialog::reviewSoon);
    connect(m_keyColumn, &QLineEdit::textChanged, this, &CopyTableDialog::reviewSoon);
    connect(m_keys, &QComboBox::currentIndexChanged, this, &CopyTableDialog::followKeys);
    followKeys();
}

void CopyTableDialog::followKeys() {
    m_form->setRowVisible(m_design, m_keys->currentIndex() == 1);
    m_form->setRowVisible(m_keyColumn, m_keys->currentIndex() == 1);
    reviewSoon();
}

void CopyTableDialog::review() {
    m_previewing.cancel();
    const auto clear = [this] {
        m_plan->clear();
        m_create->hide();
        m_sample->reset({});
    };
    const auto failed = [this, clear](const Error &error) {
        clear();
        showProblem(error);
    };
    try {
        if (m_target->isWaiting()) {
            clear();
            return banner()->showInfo(tr("Connecting to %1…").arg(m_target->workspace()->name()));
        }
        const Workspace &target = *m_target->workspace();
        setColour(target.profile().colour);
        proposeLimits(m_source->profile().isCluster() || target.profile().isCluster());
        CopyOptions options{.source = {m_table},
                            .target = {m_target->table()},
                            .choice = m_rows->choice(),
                            .keepsSplits = m_splits->isChecked()};
        options.choice.versions = m_versions->currentIndex() == 0 ? allVersions : 1;
        if (m_keys->currentIndex() == 1) {
            options.designPath = m_design->path();
            if (options.designPath.empty())
                throw Error(Code::InvalidArgument, "Choose the design of the new keys.");
            if (!m_keyColumn->bytes().empty())
                options.keyColumn = parseKeyColumn(m_keyColumn->bytes());
        }
        const auto work = [options, from = m_source->profile(), to = target.profile(),
                           other = target.connection()](Connection &connection, const Task &task) mutable {
            constexpr std::size_t sampledRows = 50;
            options.source = tableEndOf(from, options.source.table);
            options.target = tableEndOf(to, options.target.table);
            if (!options.designPath.empty())
                options.design.emplace(keys::loadDesign(options.designPath));
            Preview preview{options, planCopy(connection, *other, options, task)};
            const CopyPlan &plan = preview.plan;
            preview.regions = plan.splits.keys().size() + 1;
            preview.create = QString::fromStdString(shellText(command::CreateTable{plan.schema.table, plan.splits}));
            preview.sample = sampleOf(firstRows(connection, options.source.table, plan.choice, sampledRows, task),
                                      plan.rekeyer.get());
            return preview;
        };
        m_previewing = m_source->read(
            this, work, [this](const Preview &preview) { showPreview(preview); }, failed);
    } catch (const Error &error) {
        failed(error);
    }
}

void CopyTableDialog::showPreview(const Preview &preview) {
    Workspace *target = m_target->workspace();
    if (!target)
        return;
    const CopyPlan &plan = preview.plan;
    m_reviewed = preview.options;
    m_reviewed.merges = plan.targetHasRows;
    m_targetExists = !plan.createsTable;
    const QString words = plan.createsTable    ? tr("%1 will be created on %2. Regions: %3.")
                          : plan.targetHasRows ? tr("%1 on %2 holds rows already. The copied cells are added to them.")
                                               : tr("%1 on %2 exists, and keeps its schema and splits.");
    const QString table = toQString(m_reviewed.target.table);
    QStringList lines{plan.createsTable
                          ? words.arg(table, target->name(), formatCount(static_cast<std::int64_t>(preview.regions)))
                          : words.arg(table, target->name())};
    constexpr qsizetype mostLines = 8;
    for (const std::vector<Text> *notes : {&plan.notes, &plan.schema.notes}) {
        for (const Text &note : *notes)
            lines << toQString(note);
    }
    m_plan->setText(lines.mid(0, mostLines).join('\n') + (lines.size() > mostLines ? "\n…" : ""));
    m_plan->setToolTip(plainToolTip(lines.join('\n')));
    m_create->setCommand(preview.create);
    m_create->setVisible(plan.createsTable);
    m_splits->setEnabled(plan.createsTable);
    m_sample->reset(plan.rekeyer ? QStringList{tr("Old key"), tr("New key")} : QStringList{tr("Key"), tr("Cells")});
    for (const SampleLine &line : preview.sample)
        m_sample->addLine(line.texts, line.leftOut ? Tone::Bad : Tone::Text);
    m_sample->fit();
    banner()->clear();
    if (const auto leftOut = std::ranges::count(preview.sample, true, &SampleLine::leftOut); leftOut > 0) {
        banner()->showWarning(
            tr("Of the first %1 rows, %2 would be left out. Each row needs the design’s fields, and a key of its own.")
                .arg(preview.sample.size())
                .arg(leftOut));
    }
    allowStart(plan.estimate);
    if (!target->isReadOnly())
        return;
    m_start->setEnabled(false);
    banner()->showWarning(tr("%1 is read-only. To copy into it, unlock it.").arg(target->name()));
    offerUnlock();
}

void CopyTableDialog::offerUnlock() {
    banner()->setAction(tr("Unlock…"), [this] {
        reviewSoon();
        if (m_target->workspace() && m_target->workspace()->isReadOnly())
            toggleLock(m_target->workspace(), this);
    });
}

void CopyTableDialog::start() {
    if (!m_reviewed.merges)
        return begin(Mode::Copy);
    const Confirmation words{.title = tr("Copy into a table that holds rows"),
                             .consequence =
                                 tr("A copied cell replaces the one of the same row, column and timestamp, and "
                                    "may push older versions out. Other rows and cells stay."),
                             .action = tr("Copy")};
    CopyOptions shown = m_reviewed;
    shown.limits = limits();
    confirmLoss(m_target->workspace(), shown.target.table, words, command::Comment{shown.commandLine("copy")}, this,
                [this](std::vector<Command> first) {
                    std::erase_if(first,
                                  [](const Command &each) { return std::holds_alternative<command::Comment>(each); });
                    begin(Mode::Copy, std::move(first));
                });
}

void CopyTableDialog::begin(Mode mode, std::vector<Command> first) {
    m_previewing.cancel();
    m_reviewed.verifies = m_verifies->isChecked();
    m_mode = mode;
    m_copy = std::make_shared<CopyJob>(m_reviewed, mode);
    m_first = std::move(first);
    resume();
}

void CopyTableDialog::resume() {
    Workspace *target = m_target->workspace();
    if (!target)
        return banner()->showError(tr("The target’s connection has been closed."));
    m_reviewed.limits = limits();
    m_copy->setLimits(m_reviewed.limits);
    const QString title = (m_mode == Mode::Copy ? tr("Copying %1 to %2 on %3") : tr("Verifying %1 against %2 on %3"))
                              .arg(toQString(m_table), toQString(m_reviewed.target.table), target->name());
    const auto failed = [dialog = QPointer(this)](const Error &error) {
        if (dialog)
            dialog->showReport({.error = error});
    };
    if (!m_first.empty()) {
        const auto goOn = [this] {
            m_first.clear();
            resume();
        };
        return watch(target->run(m_first, this, goOn, failed), title + "…");
    }
    const auto work = [copy = m_copy, source = m_source->connection()](Connection &connection, const Task &task) {
        const auto progress = [&task](CopyJob::Stage stage, const WalkProgress &now) {
            const QString stages[] = {tr("Copied %1"), tr("Verifying the source: %1"), tr("Verifying the target: %1")};
            task.progress(now.regionsDone, now.regions, stages[static_cast<int>(stage)].arg(noteOf(now)));
        };
        return copy->run(*source, connection, task, {.progress = progress});
    };
    // The target receives the outcome, so the copy is logged even if the dialog has gone.
    const auto done = [dialog = QPointer(this), target, options = m_reviewed, mode = m_mode](const CopyReport &report) {
        logCopy(*target, options, mode, report);
        if (dialog)
            dialog->showReport(report);
    };
    Job *job = target->start(title, target, work, done, failed);
    connect(m_source, &QObject::destroyed, job, &Job::stop);
    watch(job, title + "…");
}

void CopyTableDialog::showReport(const CopyReport &report) {
    const bool copies = m_mode == Mode::Copy;
    const std::int64_t differing = report.regionsThatDiffer();
    Outcome outcome{.commandLine = m_reviewed.commandLine(copies ? "copy" : "verify"),
                    .error = report.error,
                    .resumable = report.error.has_value(),
                    .flawed = differing > 0 || report.leftOut > 0};
    const QString table = toQString(m_reviewed.target.table);
    if (report.error)
        outcome.headline = report.resumeKey ? tr("The copy to %1 is incomplete").arg(table)
                                            : tr("The verification of %1 is incomplete").arg(table);
    else if (differing > 0)
        outcome.headline = tr("%1 differs from the source").arg(table);
    else if (report.leftOut > 0)
        outcome.headline = tr("%1 lacks the rows that got no key of their own").arg(table);
    else
        outcome.headline = (!copies                  ? tr("%1 matches the source")
                            : report.regions.empty() ? tr("Copied to %1")
                                                     : tr("Copied to %1, and verified"))
                               .arg(table);
    if (copies)
        outcome.details
            << tr("Rows copied: %1. Cells: %2.").arg(formatCount(report.copied.rows), formatCount(report.copied.cells));
    if (report.error && report.resumeKey)
        outcome.details << tr(
            "What has been written stays, with perhaps a few rows more. Resume goes on where each region stopped.");
    if (report.leftOut > 0)
        outcome.details << tr("Rows left out: %1. The source still has them.").arg(formatCount(report.leftOut));
    if (!report.regions.empty())
        outcome.details << tr("Regions verified: %1. Regions that differ: %2.")
                               .arg(formatCount(std::ssize(report.regions)), formatCount(differing));
    for (const Text &note : report.notes)
        outcome.details << toQString(note);
    showFindings(report);
    showOutcome(outcome);
    if (report.error && report.error->code() == Code::ReadOnly)
        offerUnlock();
}

void CopyTableDialog::showFindings(const CopyReport &report) {
    m_findings->setVisible(!report.listed.empty() || !report.regions.empty());
    if (!report.listed.empty() && report.regionsThatDiffer() == 0) {
        m_findings->reset({tr("Row left out"), tr("Reason")});
        for (const RowLeftOut &row : report.listed)
            m_findings->addLine({formatBytes(row.key), toQString(row.reason)}, Tone::Bad);
        return m_findings->fit();
    }
    std::vector<RegionCheck> regions = report.regions;
    std::ranges::stable_partition(regions, std::not_fn(&RegionCheck::matches));
    regions.resize(std::min(regions.size(), CopyReport::mostListed));
    m_findings->reset({tr("Region from"), tr("Result"), tr("Rows"), tr("Cells"), tr("Checksum")});
    for (const RegionCheck &region : regions) {
        const auto both = [](const QString &source, const QString &target) {
            return source == target ? source : tr("%1, target %2").arg(source, target);
        };
        m_findings->addLine({region.range.start.empty() ? tr("(start)") : formatBytes(region.range.start),
                             region.matches() ? tr("Same") : tr("Differs"),
                             both(formatCount(region.source.rows), formatCount(region.target.rows)),
                             both(formatCount(region.source.cells), formatCount(region.target.cells)),
                             both(checksumText(region.source), checksumText(region.target))},
                            region.matches() ? Tone::Text : Tone::Bad);
    }
    m_findings->fit();
}

} // namespace rl
