#pragma once

#include "views/common/jobs.h"
#include "views/common/region_rows.h"
#include "views/common/view.h"

class QTimer;

namespace rl {

class Banner;
class RegionGrid;
class Workspace;

/// A table's regions with their rates, sizes and actions, read again every few seconds while it is shown.
class RegionsView : public View {
    Q_OBJECT
public:
    RegionsView(Workspace *workspace, TableName table, QWidget *parent = nullptr);
    void refresh() override;

signals:
    void browseRequested(const rl::KeyRange &keys);

protected:
    void showEvent(QShowEvent *event) override;

private:
    void showRegions(RegionRows regions);

    Workspace *m_workspace;
    TableName m_table;
    Banner *m_banner; ///< For the outcome of an action.
    Banner *m_problem;
    RegionGrid *m_grid;
    QTimer *m_next;
    Request m_reading;
};

} // namespace rl
