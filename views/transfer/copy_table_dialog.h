#pragma once

#include "engine/transfer/copy_job.h"
#include "views/transfer/table_job_dialog.h"

class QCheckBox;
class QComboBox;

namespace rl {

class PathEdit;
class RowsForm;
class TargetForm;

/// Copies a table, or part of it, to any connection, perhaps under new keys. It also verifies an earlier copy.
class CopyTableDialog : public TableJobDialog {
    Q_OBJECT
public:
    /// `workspaces` holds the source too.
    CopyTableDialog(Workspace *source, TableName table, const QList<Workspace *> &workspaces, QWidget *parent);

    /// The running job, if that workspace is its source. The job itself belongs to the target.
    Job *jobReading(const Workspace *source) const { return source == m_source ? runningJob() : nullptr; }

private:
    struct Preview;

    void addChoices(const QList<Workspace *> &workspaces);
    void followKeys();
    void review() override;
    void showPreview(const Preview &preview);
    void offerUnlock();
    void start() override;
    void resume() override;
    void begin(CopyJob::Mode mode, std::vector<Command> first = {});
    void showReport(const CopyReport &report);
    void showFindings(const CopyReport &report);

    Workspace *m_source;
    TableName m_table;
    TargetForm *m_target = nullptr;
    RowsForm *m_rows = nullptr;
    QComboBox *m_keys;
    PathEdit *m_design;
    ByteEdit *m_keyColumn;
    QComboBox *m_versions;
    QCheckBox *m_splits;
    QCheckBox *m_verifies;
    QPushButton *m_verify;
    QLabel *m_plan;
    CommandBox *m_create;
    TextGrid *m_sample;
    Request m_previewing;
    CopyOptions m_reviewed; ///< What the preview shows.
    bool m_targetExists = false;
    CopyJob::Mode m_mode = CopyJob::Mode::Copy;
    std::vector<Command> m_first;    ///< To run before the copy, such as a snapshot.
    std::shared_ptr<CopyJob> m_copy; ///< A worker has it while the job runs.
};

} // namespace rl
