#pragma once

#include "engine/keys/workload.h"
#include "views/common/workspace.h"

class QComboBox;
class QSpinBox;

namespace rl {

/// The load generator. It is not modal, so that a cure can be tried while it runs. Closing it leaves a running load to
/// the status line; it deletes itself once it is closed and idle.
class LoadDialog : public Dialog {
    Q_OBJECT
public:
    /// Shows the dialog that was opened for that table or drives it, or else a new one, and says whether it is new.
    static std::pair<LoadDialog *, bool> present(Workspace *workspace, const TableName &table, QWidget *parent);

signals:
    void started(const rl::TableName &table);

private:
    /// What the table was when the dialog opened.
    struct Survey {
        bool isScratch = false;
        command::CreateTable copy;
    };
    struct Figures;
    enum class Stage { Surveying, Idle, Creating, Running, Cleaning };

    LoadDialog(Workspace *workspace, TableName table, QWidget *parent);
    bool isBusy() const { return m_stage != Stage::Surveying && m_stage != Stage::Idle; }
    QLayout *makeForm();
    QWidget *makeMeter();
    bool needsCopy() const;
    bool isBlocked() const;
    void setStage(Stage stage);
    void review();
    void explainTarget();

    void start();
    void run();
    void showFigures(const WorkloadProgress &progress, bool ended);
    void end(const std::optional<Error> &error);
    void cleanUp();

    Workspace *m_workspace;
    const TableName m_origin;
    TableName m_table;
    Survey m_survey;
    Stage m_stage = Stage::Surveying;
    Request m_surveying;
    QPointer<Job> m_job;

    SegmentedControl *m_target;
    QLabel *m_tableName;
    QLabel *m_targetNote;
    CommandBox *m_command;
    SegmentedControl *m_pattern = nullptr;
    QLabel *m_patternNote;
    QSpinBox *m_reads = nullptr;
    QSpinBox *m_rate = nullptr;
    QComboBox *m_duration = nullptr;
    QLabel *m_achieved;
    QLabel *m_totals;
    Banner *m_locked;
    QPushButton *m_cleanUp;
    QPushButton *m_close = nullptr;
    QPushButton *m_start = nullptr;
};

} // namespace rl
