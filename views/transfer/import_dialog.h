#pragma once

#include "engine/model/descriptors.h"
#include "views/common/dialog.h"
#include "views/common/jobs.h"

#include <optional>

class QSpinBox;
class QStackedWidget;

namespace rl {

class ImportReportView;
class KeyCheck;
class SourcePanel;
class TargetPanel;
class Workspace;
struct ImportOptions;

/// Loads a file or another source into a table, existing or new. It stays open to show the report.
class ImportDialog : public Dialog {
    Q_OBJECT
public:
    /// Without a table, it proposes one named after the file.
    ImportDialog(Workspace *workspace, std::optional<TableName> table, QWidget *parent = nullptr);

    void setFile(const QString &path);
    /// While an import runs, this lets it go on in the background.
    void reject() override;

signals:
    /// An import has ended, early or not, and has written to the table or created it.
    void imported(const rl::TableName &table);

protected:
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;

private:
    enum class Stage { Choosing, Running, Finished };
    struct Result;

    void setStage(Stage stage);
    void addLimits();
    void showEstimate();
    void review();
    void checkPlan();
    void offerUnlock();
    ImportOptions options() const;
    void start(const ImportOptions &options);
    void finish(const Result &result);

    Workspace *m_workspace;
    QStackedWidget *m_pages;
    SourcePanel *m_source;
    TargetPanel *m_target;
    KeyCheck *m_keys;
    ImportReportView *m_report;
    QPushButton *m_cancel;
    QPushButton *m_back;
    QPushButton *m_resume;
    QPushButton *m_background;
    QPushButton *m_stop;
    QPushButton *m_import;
    QPushButton *m_close;
    QWidget *m_limits = nullptr;
    QLabel *m_rateLabel = nullptr;
    QSpinBox *m_rate = nullptr;
    QLabel *m_estimate = nullptr;
    Stage m_stage = Stage::Choosing;
    QPointer<Job> m_job;
    std::shared_ptr<ImportOptions> m_rest; ///< What an import that ended early has left to do.
};

} // namespace rl
