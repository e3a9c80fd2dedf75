#include "views/sql/export_result.h"

#include "engine/formats/csv_writer.h"
#include "engine/formats/output_file.h"
#include "engine/profiles/settings_path.h"
#include "views/common/format.h"
#include "views/common/workspace.h"

#include <QFileDialog>

namespace rl::sqltab {
namespace {

/// In the order of the chooser's filters.
enum class ExportFormat { Csv, Spreadsheet, Tsv };

struct Words {
    Q_DECLARE_TR_FUNCTIONS(rl::sqltab::Export)
};

QString progressText(std::uint64_t rows) {
    return Words::tr("%1 rows").arg(formatCount(static_cast<std::int64_t>(rows)));
}

class ResultFile {
public:
    ResultFile(const std::string &path, ExportFormat format)
        : m_file(path), m_writer(format == ExportFormat::Tsv ? '\t' : ',', format == ExportFormat::Spreadsheet) {}

    void begin(const std::vector<sql::ResultColumn> &columns) {
        m_width = columns.size();
        std::string line(m_writer.start());
        for (const sql::ResultColumn &column : columns)
            m_writer.addField(line, column.name);
        m_writer.endRecord(line);
        m_file.write(line);
    }

    /// Returns the rows written so far.
    std::uint64_t add(const RowBatch &batch) {
        std::string lines;
        for (std::size_t row = 0; row < batch.rows(); ++row) {
            for (std::size_t column = 0; column < m_width; ++column)
                m_writer.addField(lines, batch.text(row, column));
            m_writer.endRecord(lines);
        }
        m_file.write(lines);
        return m_rows += batch.rows();
    }

    std::uint64_t commit() {
        m_file.commit();
        return m_rows;
    }

private:
    OutputFile m_file;
    CsvWriter m_writer;
    std::size_t m_width = 0;
    std::uint64_t m_rows = 0;
};

std::uint64_t exportRows(const ResultRows &rows, const std::string &path, ExportFormat format, const Call &call) {
    ResultFile file(path, format);
    file.begin(rows.columns);
    for (const auto &batch : rows.batches) {
        call.check();
        file.add(*batch);
    }
    return file.commit();
}

std::uint64_t exportQuery(const sql::Session &session, const std::string &query, const std::string &path,
                          ExportFormat format, const Task &task) {
    ResultFile file(path, format);
    std::vector<sql::ResultColumn> columns;
    const auto addRow = [&](std::span<phoenix::Value> row) {
        constexpr std::uint64_t rowsPerReport = 1000;
        RowBatch batch;
        batch.add(columns, row);
        if (const std::uint64_t rows = file.add(batch); rows % rowsPerReport == 0)
            task.progress(0, 0, progressText(rows));
    };
    session.run(query, {.columns = [&](const auto &given) { file.begin(columns = given); }, .row = addRow}, task);
    return file.commit();
}

} // namespace

void chooseExport(Workspace *workspace, const Ending &query, const ResultRows &rows, Banner *banner) {
    const QStringList filters{Words::tr("CSV (*.csv)"), Words::tr("CSV for spreadsheets (*.csv)"),
                              Words::tr("Tab-separated (*.tsv)")};
    auto *chooser = new QFileDialog(banner->parentWidget(), Words::tr("Export the result"));
    chooser->setAttribute(Qt::WA_DeleteOnClose);
    chooser->setAcceptMode(QFileDialog::AcceptSave);
    chooser->setNameFilters(filters);
    chooser->setDefaultSuffix("csv");
    QObject::connect(chooser, &QFileDialog::filterSelected, chooser, [=](const QString &filter) {
        chooser->setDefaultSuffix(filter == filters.last() ? "tsv" : "csv");
    });
    QObject::connect(chooser, &QFileDialog::fileSelected, banner, [=](const QString &path) {
        const auto format =
            path.endsWith(".tsv", Qt::CaseInsensitive)
                ? ExportFormat::Tsv
                : static_cast<ExportFormat>(std::max<qsizetype>(0, filters.indexOf(chooser->selectedNameFilter())));
        const auto write = [=, connection = workspace->connection(), profile = workspace->profile()](Connection &,
                                                                                                     const Task &task) {
            if (!query.error && !query.cutShort)
                return exportRows(rows, path.toStdString(), format, task);
            return exportQuery({connection, tableSettingsPath(profile)}, query.statement, path.toStdString(), format,
                               task);
        };
        const auto done = [=](std::uint64_t count) {
            banner->showMessage(
                Banner::Kind::Success,
                Words::tr("Exported to %1. Rows: %2.").arg(path, formatCount(static_cast<std::int64_t>(count))));
        };
        workspace->start(Words::tr("Exporting to %1").arg(QFileInfo(path).fileName()), banner, write, done,
                         [=](const Error &error) { banner->showError(error); });
    });
    chooser->open();
}

} // namespace rl::sqltab
