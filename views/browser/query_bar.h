#pragma once

#include "views/browser/pager.h"
#include "views/browser/query_controls.h"

#include <QTimer>

class QCheckBox;

namespace rl::browser {

class FieldBoxes;
class QueryMemory;
class Snippet;

/// The controls above the grid that say which rows to list, or within an open row where to go.
class QueryBar : public QWidget {
    Q_OBJECT
public:
    /// It offers the columns that it sees in `model`.
    QueryBar(Workspace *workspace, const TableName &table, const GridModel *model);

    /// Adds a control at the right.
    void addTool(QWidget *tool);
    /// Sets the controls to the whole table from that key on, without running it.
    void showKey(const Bytes &key);
    void showRange(const KeyRange &range);
    void showOpenRow(const std::optional<Bytes> &row);
    /// When a read goes on for more than a moment, Run turns into Stop, and `progress` shows.
    void setBusy(bool busy, const QString &progress = {});
    void focusKey();
    void run();
    /// Whether the controls say the query whose rows are shown.
    bool isShown() const;
    /// What narrows the query beside its keys, in words.
    QString refinements() const;

signals:
    void queried(const rl::browser::Query &query, const rl::browser::Place &place);
    void columnWanted(const std::optional<rl::Column> &column);
    void backWanted();
    void stopWanted();

private:
    void layOut();
    void connectControls();
    QueryForm::Mode mode() const;
    QueryForm form() const;
    void setForm(const QueryForm &form);
    const KnownColumns &knownColumns();
    ConditionRow *addCondition();
    void followDesign();
    void showControls();
    void showPlan();
    void noteEdit();
    void showNote();
    void showStar();
    void showError(const Error &error);
    void showSavedQueries();

    const GridModel *m_model;
    QueryMemory *m_memory;
    QHBoxLayout *m_row;
    QComboBox *m_mode;
    ByteEdit *m_key;
    QPlainTextEdit *m_keys;
    QLabel *m_keysHint;
    Snippet *m_plan;
    FieldBoxes *m_fields;
    QLabel *m_to;
    ByteEdit *m_end;
    QCheckBox *m_reversed;
    QPushButton *m_back;
    Snippet *m_rowKey;
    ByteEdit *m_column;
    QPushButton *m_run;
    QWidget *m_refinements; ///< All below the first row, but the note.
    ColumnsButton *m_columns;
    TimeButton *m_time;
    QPushButton *m_addCondition;
    FilterEdit *m_filter;
    QLineEdit *m_name; ///< Of a favourite.
    QToolButton *m_star;
    QToolButton *m_saved;
    QLabel *m_note;
    QAction *m_keep;
    QList<ConditionRow *> m_conditions;
    KnownColumns m_known;
    QString m_error;
    QString m_progress;
    QTimer m_slow;
    bool m_anyCondition = false;
    bool m_inRow = false;
    bool m_canStop = false;
};

} // namespace rl::browser
