#pragma once

#include "views/common/dialog.h"
#include "views/common/family_changes.h"
#include "views/common/jobs.h"

class QComboBox;
class QProgressBar;
class QStackedWidget;

namespace rl {

class ChangesPanel;
class TuningEvidence;
class FamilyEditor;
class TableOptions;
class Workspace;

/// The tuning dialog: a table's families and options at the left, and at the right what a change would do.
/// It stays open after Apply, to offer a major compaction.
class FamilyDialog : public Dialog {
    Q_OBJECT
public:
    /// The workspace is open. The dialog starts on that family, or with an empty name on the first.
    FamilyDialog(Workspace *workspace, TableName table, Bytes family, QWidget *parent = nullptr);

    /// Starts a new family, as the dialog's own button does. It may be called at once.
    void addFamily();
    /// Turns to the search for the best settings. It may be called at once.
    void findBest();

private:
    enum Page { Changes, Measure, FindBest, Versions, Advice };

    void layOut();
    QWidget *makeSettings();
    QWidget *makePages();
    void load();
    void setStored(TableDescriptor table);
    /// Nothing while a value is wrong, or before the table has been read.
    std::optional<command::AlterTable> alteration() const;
    void refresh();
    void showPreset(const FamilyDescriptor *family);
    /// Says how many sampled cells the alteration loses.
    void countLosses();

    /// The steps of Apply, in order. Each may ask, and goes on to the next.
    void apply();
    void checkCodecs(const std::vector<std::string> &codecs);
    void askAboutLosses();
    /// Reads the table again, and alters it only if the alteration still does what the user agreed to.
    /// `first` is run before it: a snapshot, if one was asked for.
    void applyIfStill(const FamilyChanges &agreed, const std::vector<Command> &first = {});
    void run(std::vector<Command> commands, const command::AlterTable &alter);
    void offerCompaction();
    void showCompacted();
    void fail(const Error &error);
    void setBusy(bool busy);

    Workspace *m_workspace;
    TableName m_table;
    Bytes m_firstFamily;
    void (FamilyDialog::*m_onceLoaded)() = nullptr;
    bool m_busy = false;
    std::optional<TableDescriptor> m_stored;
    std::optional<command::AlterTable> m_applied;

    QString m_sampledLoss;
    std::uint64_t m_bytesBefore = 0; ///< Of the store files that the latest compaction rewrote.
    std::uint64_t m_bytesAfter = 0;

    TuningEvidence *m_evidence;
    QWidget *m_settings = nullptr;
    QTabBar *m_subjects = nullptr;
    QComboBox *m_presets = nullptr;
    FamilyEditor *m_editor;
    TableOptions *m_tableOptions;
    QTabBar *m_pages = nullptr;
    QStackedWidget *m_stack = nullptr;
    ChangesPanel *m_changes;
    QProgressBar *m_progress;
    QPushButton *m_compact;
    QPushButton *m_stop = nullptr;
    QPushButton *m_cancel = nullptr;
    QPushButton *m_apply = nullptr;

    Request m_reading;
    Request m_counting;
    QPointer<Job> m_job;
};

} // namespace rl
