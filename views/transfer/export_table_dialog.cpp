#include "views/transfer/export_table_dialog.h"

#include "engine/profiles/settings_path.h"
#include "engine/settings/table_settings.h"
#include "views/common/format.h"
#include "views/common/workspace.h"
#include "views/transfer/bulk_destination_editor.h"
#include "views/transfer/job_forms.h"
#include "views/transfer/path_edit.h"

#include <QCheckBox>
#include <QDir>
#include <QFormLayout>
#include <QPlainTextEdit>

namespace rl {
namespace {

QCheckBox *checkBox(const QString &objectName, const QString &text) {
    return named(new QCheckBox(text), objectName, text);
}

/// Whether the output would replace a file. Throws Error for a place that cannot take it.
bool checkOutput(const ExportOptions &options) {
    const QFileInfo path(QDir::cleanPath(QString::fromStdString(options.output)));
    if (options.output.empty())
        throw Error(Code::InvalidArgument, "Say where to save the export.");
    if (!path.dir().exists())
        throw Error(Code::NotFound, "There is no folder %1.", path.path().toStdString());
    if (options.format != ExportFormat::HFiles && path.isDir())
        throw Error(Code::InvalidArgument, "%1 is a folder. Add a name for the file.", options.output);
    if (options.format == ExportFormat::HFiles && path.exists() && !(path.isDir() && QDir(path.filePath()).isEmpty()))
        throw Error(Code::AlreadyExists, "HFiles need a new or empty folder, which %1 is not.", options.output);
    checkEnding(options);
    return path.isFile();
}

std::map<Column, ValueType> storedTypes(const Profile &profile, const TableName &table) {
    std::map<Column, ValueType> types;
    for (const auto &[column, keyword] : readColumnTypes(tableSettingsPath(profile), table)) {
        if (const auto type = typeOfKeyword(keyword); type && type != ValueType::Text)
            types[column] = *type;
    }
    return types;
}

} // namespace

struct ExportTableDialog::Preview {
    QStringList lines;
    WalkEstimate estimate;
    std::map<Column, ValueType> types;
    bool replaces = false;
    std::optional<Error> badOutput;
};

ExportTableDialog::ExportTableDialog(Workspace *workspace, TableName table, std::optional<Query> query, QWidget *parent)
    : TableJobDialog(query ? tr("Export the query’s rows") : tr("Export a table"), tr("Export"), workspace, parent),
      m_workspace(workspace), m_table(std::move(table)), m_query(std::move(query)),
      m_format(named(new QComboBox, "format", tr("Format"))), m_hint(paragraph({}, Tone::Dim)),
      m_path(new PathEdit("output", tr("Save as"), PathEdit::Use::Save)),
      m_versions(named(new QComboBox, "versions", tr("Versions"))),
      m_spreadsheet(checkBox("spreadsheet", tr("For Excel and other spreadsheets"))),
      m_typed(checkBox("typed", tr("Numbers and times as the browser shows them"))),
      m_creates(checkBox("createsTable", tr("Start by creating the table"))), m_framedZstd(framedZstdBox("framedZstd")),
      m_text(named(new QPlainTextEdit, "preview", tr("Preview"))) {
    setObjectName("exportTableDialog");
    setSubtitle(tr("From %1 on %2, in key order. The file appears once it is complete.")
                    .arg(toQString(m_table), workspace->name()));
    m_text->setReadOnly(true);
    m_text->setTabChangesFocus(true);
    m_text->setLineWrapMode(QPlainTextEdit::NoWrap);
    m_text->setFont(Theme::monoFont());
    m_preview->addWidget(m_text, 1);
    addChoices();
    followFormat();
    m_format->setFocus();
}

void ExportTableDialog::addChoices() {
    m_format->addItems({"CSV", "TSV", "JSON Lines", tr("Shell script"), "HFiles"});
    m_path->setText(QDir::home().filePath(toQString(m_table).replace(':', '_') + ".csv"));
    m_versions->addItems({tr("All versions"), tr("The newest version")});
    m_creates->setChecked(true);
    m_spreadsheet->setToolTip(
        tr("Chinese stays intact, and no cell runs as a formula: such a cell gets an apostrophe in front."));
    m_form->addRow(dimLabel(m_format->accessibleName()), m_format);
    m_form->addRow(QString(), m_hint);
    m_form->addRow(dimLabel(m_path->accessibleName()), m_path);
    if (m_query) {
        m_form->addRow(dimLabel(tr("Query")), named(paragraph(m_query->words), "query", {}));
        m_types = m_query->types;
        m_typed->setChecked(true);
        m_versions->setCurrentIndex(m_query->choice.versions == 1 ? 1 : 0);
    } else {
        m_rows = new RowsForm(m_form, this);
        connect(m_rows, &RowsForm::changed, this, &ExportTableDialog::reviewSoon);
    }
    m_form->addRow(dimLabel(m_versions->accessibleName()), m_versions);
    for (QCheckBox *box : {m_spreadsheet, m_typed, m_creates, m_framedZstd}) {
        m_form->addRow(box);
        connect(box, &QCheckBox::toggled, this, &ExportTableDialog::reviewSoon);
    }
    connect(m_format, &QComboBox::currentIndexChanged, this, &ExportTableDialog::followFormat);
    connect(m_versions, &QComboBox::currentIndexChanged, this, &ExportTableDialog::reviewSoon);
    connect(m_path, &QLineEdit::textChanged, this, &ExportTableDialog::reviewSoon);
}

void ExportTableDialog::followFormat() {
    const auto format = static_cast<ExportFormat>(m_format->currentIndex());
    const QString ending = QString::fromUtf8(endingOf(std::exchange(m_shownFormat, format)));
    if (const QString path = m_path->text(); !path.isEmpty() && path.endsWith(ending))
        m_path->setText(path.chopped(ending.size()) + QString::fromUtf8(endingOf(format)));
    const bool tabular = format <= ExportFormat::Tsv;
    const QString hints[] = {
        tr("The newest values, without timestamps. Bytes that are not text are written as \\xNN. The header will name "
           "every column, also those of later rows."),
        tr("Every byte, version and timestamp, with the schema. Import brings it back as it was."),
        tr("A put for each cell, with its timestamp, for the console or HBase’s own shell."),
        tr("Every byte, version and timestamp, in a folder for a bulk load.")};
    m_hint->setText(hints[std::max(m_format->currentIndex() - 1, 0)]);
    m_form->setRowVisible(m_versions, !tabular);
    m_form->setRowVisible(m_spreadsheet, tabular);
    m_form->setRowVisible(m_typed, tabular && !m_types.empty());
    m_form->setRowVisible(m_creates, format == ExportFormat::Shell);
    m_form->setRowVisible(m_framedZstd, format == ExportFormat::HFiles);
    reviewSoon();
}

ExportOptions ExportTableDialog::options() const {
    ExportOptions options{.table = m_table,
                          .choice = m_query ? m_query->choice : m_rows->choice(),
                          .format = m_shownFormat,
                          .output = m_path->path(),
                          .spreadsheet = m_spreadsheet->isChecked(),
                          .createsTable = m_creates->isChecked(),
                          .framedZstd = m_framedZstd->isChecked(),
                          .limits = limits()};
    options.choice.versions = m_versions->currentIndex() == 0 ? allVersions : 1;
    if (m_typed->isChecked())
        options.types = m_types;
    return options;
}

void ExportTableDialog::review() {
    m_previewing.cancel();
    const auto failed = [this](const Error &error) {
        m_text->clear();
        showProblem(error);
    };
    try {
        const auto work = [options = options(), profile = m_workspace->profile()](Connection &connection,
                                                                                  const Task &task) {
            constexpr qsizetype mostLines = 200, longestLine = 2000;
            Preview preview{.estimate = estimateWalk(connection, options.table, options.choice.rows(), task),
                            .types = storedTypes(profile, options.table)};
            const QString text = QString::fromStdString(previewExport(connection, options, task)).remove('\r');
            for (const QString &line : text.split('\n').mid(0, mostLines))
                preview.lines << (line.size() > longestLine ? line.left(longestLine) + "…" : line);
            try {
                preview.replaces = checkOutput(options);
            } catch (const Error &error) {
                preview.badOutput = error;
            }
            return preview;
        };
        m_previewing = m_workspace->read(
            this, work, [this](const Preview &preview) { showPreview(preview); }, failed);
    } catch (const Error &error) {
        failed(error);
    }
}

void ExportTableDialog::showPreview(const Preview &preview) {
    m_text->setPlainText(preview.lines.join('\n'));
    if (!m_query)
        m_types = preview.types;
    m_form->setRowVisible(m_typed, m_shownFormat <= ExportFormat::Tsv && !m_types.empty());
    if (preview.badOutput)
        return showProblem(*preview.badOutput);
    banner()->clear();
    QStringList warnings;
    if (preview.replaces)
        warnings << tr("%1 exists, and will be replaced.").arg(QString::fromStdString(m_path->path()));
    if (const auto named = formatOfName(m_path->path()); named && named != m_shownFormat) {
        warnings << tr("The name suggests %1, but the format is %2.")
                        .arg(m_format->itemText(static_cast<int>(*named)), m_format->currentText());
    }
    if (!warnings.isEmpty())
        banner()->showWarning(warnings.join('\n'));
    allowStart(preview.estimate);
}

void ExportTableDialog::start() {
    m_started = options();
    run();
}

void ExportTableDialog::resume() {
    m_started.resume = true;
    m_started.limits = limits();
    run();
}

void ExportTableDialog::abandon() {
    m_workspace->workers().start(
        {}, Origin::Browsing, m_workspace,
        [path = m_started.unfinishedPath()](const Task &) { QFile::remove(QString::fromStdString(path)); }, [] {}, {});
}

void ExportTableDialog::run() {
    using Result = std::pair<ExportReport, std::string>;
    const auto work = [options = m_started, profile = m_workspace->profile()](Connection &connection,
                                                                              const Task &task) mutable {
        options.where = whereArguments(profile);
        const ExportReport report = runExport(connection, options, task, [&task](const ExportProgress &progress) {
            const WalkProgress &read = progress.reading;
            if (progress.written)
                task.progress(std::lround(100 * *progress.written), 100,
                              tr("Writing %1 rows").arg(formatCount(read.rows)));
            else
                task.progress(read.regionsDone, read.regions, noteOf(read));
        });
        return Result(report, options.commandLine());
    };
    // The workspace receives the outcome, so the export is logged even if the dialog has gone.
    const auto done = [dialog = QPointer(this), workspace = m_workspace](const Result &result) {
        if (!result.first.error)
            workspace->record(command::Comment{result.second});
        if (dialog)
            dialog->showReport(result.first, result.second);
    };
    const auto failed = [done](const Error &error) { done({{.error = error}, {}}); };
    const QString title = tr("Exporting %1").arg(toQString(m_table));
    watch(m_workspace->start(title, m_workspace, work, done, failed), title + "…");
}

void ExportTableDialog::showReport(const ExportReport &report, const std::string &commandLine) {
    const QString path = QString::fromStdString(m_started.output);
    Outcome outcome{.commandLine = commandLine, .error = report.error, .resumable = report.keptRows > 0};
    if (report.error) {
        outcome.headline =
            (report.error->code() == Code::Stopped ? tr("The export of %1 was stopped") : tr("The export of %1 failed"))
                .arg(toQString(m_table));
        outcome.details << tr("Nothing was written to %1.").arg(path);
        if (outcome.resumable)
            outcome.details << tr("Rows kept so far: %1. Resume goes on after them; leaving here discards them.")
                                   .arg(formatCount(report.keptRows));
    } else {
        outcome.headline = tr("Exported %1").arg(toQString(m_table));
        outcome.details
            << tr("Rows: %1. Cells: %2. Saved as %3").arg(formatCount(report.rows), formatCount(report.cells), path);
        for (const Text &note : report.notes)
            outcome.details << toQString(note);
    }
    showOutcome(outcome);
}

} // namespace rl
