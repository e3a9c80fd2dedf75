#pragma once

#include "views/common/jobs.h"
#include "views/paint/heat_axes.h"

#include <QElapsedTimer>

namespace rl {

class Workspace;

struct LoadQuery {
    std::vector<TableName> tables; ///< Empty means all.
    /// The latest `span` milliseconds, in columns of `step`, or of one sample where samples are longer.
    Timestamp span = 0;
    Timestamp step = 0;
    /// A time to draw instead, in as fine columns as it allows. Meanwhile the latest time stands still.
    std::optional<Extent> held;
    HeatOptions options;
    std::size_t cuts = 0; ///< For the pattern inside regions, how often to cut the key space.
    bool apart = false;   ///< A grid for each table, all on one scale.
};

struct TableLoad {
    TableName name;
    std::shared_ptr<const LoadMatrix> matrix;
    Diagnosis diagnosis;
};

/// The answer to a LoadQuery.
struct LoadPicture {
    /// The latest time, also while a part of it is held; else the time that is held.
    std::vector<TableLoad> judged;
    std::vector<std::shared_ptr<const HeatGrid>> grids;
    std::size_t regions = 0; ///< In the newest column that is judged.
    std::size_t servers = 0;
    Timestamp interval = 0; ///< Between samples.
    bool hasKeys = false;
    bool hasReads = false;
    bool hasWrites = false;
    std::optional<LoadSpread> beforeCure;
    std::optional<LoadSpread> afterCure;
};

/// Reads, diagnoses and prepares the load of some tables on a worker, as samples come and while its view is visible.
class LoadFeed : public QObject {
    Q_OBJECT
public:
    LoadFeed(Workspace *workspace, QWidget *view);

    /// The reply to an earlier query is dropped, unless this one only moves the time that is held.
    void watch(LoadQuery query);
    /// What diagnose() is told, at the time of each reading. It outlives this.
    void setContext(const DiagnosisContext *context) { m_context = context; }
    /// While it is paused, the latest time ends at the moment of pausing.
    void setPaused(bool paused);
    bool isPaused() const { return m_paused; }
    void reload();

    /// Null before the first reply.
    const LoadPicture *picture() const { return m_picture.get(); }
    /// What keeps samples from being taken, kept or read; empty when all is well.
    QString problem() const;

    struct Reading;

signals:
    /// picture() or problem() may have changed.
    void updated();

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;
    void timerEvent(QTimerEvent *event) override;

private:
    void poll();

    Workspace *m_workspace;
    QWidget *m_view;
    const DiagnosisContext *m_context = nullptr;
    LoadQuery m_query;
    Timestamp m_end = 0;
    bool m_paused = false;
    bool m_stale = false;
    Request m_request;
    QElapsedTimer m_sinceRequest;
    qint64 m_took = 0;
    std::shared_ptr<const Reading> m_latest;
    std::shared_ptr<const Reading> m_held;
    std::shared_ptr<const LoadPicture> m_picture;
    std::optional<Error> m_readError;
};

} // namespace rl
