#pragma once

#include "engine/model/inspector.h"
#include "views/common/jobs.h"
#include "views/common/view.h"

class QLabel;
class QToolButton;
class QTreeWidget;

namespace rl {

class Banner;
class ByteEdit;
class ExplainPanel;
class MemoryPanel;
class SegmentedControl;
class Workspace;

/// A table's Engine page: what one region consists of, what a get or a put does in it, and the store's memory.
class EngineView : public View {
    Q_OBJECT
public:
    EngineView(Workspace *workspace, TableName table, QWidget *parent = nullptr);

    /// Runs a get at once; of a put, it only fills in the form. A column without a family means the whole row.
    void explain(const Bytes &row, const Column &column, bool put);
    void refresh() override;

protected:
    void showEvent(QShowEvent *event) override;
    void timerEvent(QTimerEvent *event) override;

private:
    QWidget *regionPage();
    void step(bool forward);
    void present(const RegionReport &report);

    Workspace *m_workspace;
    TableName m_table;
    SegmentedControl *m_mode = nullptr;
    ByteEdit *m_key = nullptr;
    QToolButton *m_previous = nullptr;
    QToolButton *m_next = nullptr;
    QLabel *m_title = nullptr;
    QLabel *m_summary = nullptr;
    QTreeWidget *m_tree = nullptr;
    Banner *m_banner = nullptr;
    ExplainPanel *m_get = nullptr;
    ExplainPanel *m_put = nullptr;
    MemoryPanel *m_memory = nullptr;
    KeyRange m_range;
    Request m_request;
    Request m_stepping;
};

} // namespace rl
