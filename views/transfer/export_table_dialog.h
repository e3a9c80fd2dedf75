#pragma once

#include "engine/transfer/export_job.h"
#include "views/transfer/table_job_dialog.h"

class QCheckBox;
class QComboBox;

namespace rl {

class PathEdit;
class RowsForm;

/// Writes a table, or a query's rows, to a file or a folder.
class ExportTableDialog : public TableJobDialog {
    Q_OBJECT
public:
    /// What the browser shows.
    struct Query {
        RowChoice choice;
        QString words;
        std::map<Column, ValueType> types;
    };

    ExportTableDialog(Workspace *workspace, TableName table, std::optional<Query> query, QWidget *parent);

private:
    struct Preview;

    void addChoices();
    void followFormat();
    ExportOptions options() const;
    void review() override;
    void showPreview(const Preview &preview);
    void start() override;
    void resume() override;
    void abandon() override;
    void run();
    void showReport(const ExportReport &report, const std::string &commandLine);

    Workspace *m_workspace;
    TableName m_table;
    std::optional<Query> m_query;
    std::map<Column, ValueType> m_types;
    ExportFormat m_shownFormat = ExportFormat::Csv;
    QComboBox *m_format;
    QLabel *m_hint;
    PathEdit *m_path;
    RowsForm *m_rows = nullptr;
    QComboBox *m_versions;
    QCheckBox *m_spreadsheet;
    QCheckBox *m_typed;
    QCheckBox *m_creates;
    QCheckBox *m_framedZstd;
    QPlainTextEdit *m_text;
    Request m_previewing;
    ExportOptions m_started;
};

} // namespace rl
