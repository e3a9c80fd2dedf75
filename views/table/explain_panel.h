#pragma once

#include "engine/model/inspector.h"
#include "views/common/jobs.h"

#include <QWidget>

class QComboBox;
class QPushButton;
class QScrollArea;

namespace rl {

class Banner;
class ByteEdit;
class Workspace;

/// Runs one real get or put, and lists the steps that the engine took.
class ExplainPanel : public QWidget {
    Q_OBJECT
public:
    enum class Kind { Get, Put };

    /// `key` is the field, outside this panel, that holds the row key.
    ExplainPanel(Workspace *workspace, TableName table, Kind kind, ByteEdit *key);

    /// Fills in the column. A get then runs, and a put waits for its value.
    void start(const Bytes &column);
    void explain();

private:
    void explainGet(const Bytes &row);
    void explainPut(const Bytes &row);
    void present(const Trace &trace);

    Workspace *m_workspace;
    TableName m_table;
    Kind m_kind;
    ByteEdit *m_key;
    ByteEdit *m_column;
    ByteEdit *m_value = nullptr;
    QComboBox *m_age = nullptr;
    QPushButton *m_run;
    Banner *m_banner;
    QScrollArea *m_steps;
    Request m_request;
};

} // namespace rl
