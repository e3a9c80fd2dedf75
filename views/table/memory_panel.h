#pragma once

#include "engine/model/inspector.h"
#include "views/common/widgets.h"

#include <deque>

class QProgressBar;
class QSpinBox;

namespace rl {

class Banner;
class Workspace;

/// How an embedded store uses its memory budget, and the controls that change it.
class MemoryPanel : public SidePanel {
    Q_OBJECT
public:
    explicit MemoryPanel(Workspace *workspace);
    /// About once a second: the recent hit rate is that of the last ten reports.
    void present(const MemoryReport &report);

private:
    struct Meter {
        QLabel *figure = nullptr;
        QProgressBar *bar = nullptr;
    };

    Meter addMeter(const QString &objectName, const QString &title);
    QLabel *addFigure(const QString &objectName, const QString &title);
    MemoryBudget typed() const;
    void showSplit();
    void apply();

    Workspace *m_workspace;
    Meter m_memStores;
    Meter m_cache;
    QLabel *m_recentRate;
    QLabel *m_rate;
    QLabel *m_inMemory;
    QLabel *m_evictions;
    QLabel *m_stalls;
    QSpinBox *m_megabytes;
    QSpinBox *m_percent;
    QLabel *m_split;
    QPushButton *m_apply;
    Banner *m_banner;
    std::deque<MemoryReport> m_reports;
};

} // namespace rl
