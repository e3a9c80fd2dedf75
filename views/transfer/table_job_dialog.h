#pragma once

#include "engine/transfer/row_walk.h"
#include "views/common/dialog.h"
#include "views/common/jobs.h"

class QProgressBar;
class QSpinBox;
class QStackedWidget;
class QTimer;

namespace rl {

class TextGrid;
class Workspace;

/// The wizard of a job that reads a table: choices beside a preview, then progress, then a report. It deletes itself
/// once closed, and closes with its workspace.
class TableJobDialog : public Dialog {
    Q_OBJECT
public:
    /// While the job runs, this lets it go on in the background.
    void reject() override;

protected:
    TableJobDialog(const QString &title, const QString &action, Workspace *workspace, QWidget *parent);

    struct Outcome {
        QString headline;
        QStringList details;
        std::string commandLine;
        std::optional<Error> error;
        bool resumable = false;
        bool flawed = false; ///< It ran to its end, and found something wrong.
    };

    /// Renews the preview, and calls allowStart() once the choices have been found sound.
    virtual void review() = 0;
    virtual void start() = 0;
    virtual void resume() = 0;
    /// The user leaves the report of a job that could have been resumed.
    virtual void abandon() {}

    /// Withdraws the start, and calls review() once the typing pauses.
    void reviewSoon();
    void allowStart(const WalkEstimate &estimate);
    void showProblem(const Error &error);
    /// It shows while the start does.
    void placeBeforeStart(QPushButton *other);
    WalkLimits limits() const;
    /// The usual limits, unless the user has set others.
    void proposeLimits(bool onCluster);

    /// Null unless one is running.
    Job *runningJob() const { return m_stage == Stage::Running ? m_job.data() : nullptr; }
    /// Shows the job's progress, with its note.
    void watch(Job *job, const QString &headline);
    /// For Task::progress().
    static QString noteOf(const WalkProgress &progress);
    void showOutcome(const Outcome &outcome);

    QVBoxLayout *m_preview;
    QFormLayout *m_form;
    TextGrid *m_findings; ///< In the report. watch() hides it.
    QPushButton *m_start = nullptr;

signals:
    void startable(bool yes);

private:
    enum class Stage { Choosing, Running, Finished };

    QWidget *makeReportPage();
    void addLimits();
    void setStage(Stage stage);
    void leaveReport();

    QStackedWidget *m_pages;
    QTimer *m_typing;
    QWidget *m_limits = nullptr;
    QSpinBox *m_rate = nullptr;
    QSpinBox *m_regions = nullptr;
    QLabel *m_estimate;
    IconLabel *m_icon;
    QLabel *m_headline;
    QLabel *m_detail;
    QProgressBar *m_bar;
    CommandBox *m_command;
    QWidget *m_commandSection = nullptr;
    std::map<Stage, QList<QWidget *>> m_buttons;
    QPushButton *m_resume = nullptr;
    QPushButton *m_stop = nullptr;
    QPushButton *m_close = nullptr;
    Stage m_stage = Stage::Choosing;
    bool m_resumable = false;
    bool m_ownLimits = false;
    QPointer<Job> m_job;
};

} // namespace rl
