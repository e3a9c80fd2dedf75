#pragma once

#include "engine/keys/simulator.h"
#include "views/keylab/document.h"

#include <QTimer>

namespace rl {
class HeatGrid;
class Workspace;
} // namespace rl

namespace rl::keylab {

/// The window's connections, the one at hand first. There may be none.
using Workspaces = std::function<QList<Workspace *>()>;

/// A design's records, with some of them in memory.
struct Data {
    DesignPtr design;
    std::shared_ptr<const keys::Records> records;
    std::vector<keys::Record> first;
    /// From the middle and the end.
    std::vector<std::pair<std::uint64_t, keys::Record>> later;
};

struct Outcome {
    DesignPtr design;
    keys::Prediction prediction;
    std::shared_ptr<const HeatGrid> grid;

    /// Blocks.
    static std::shared_ptr<const Outcome> of(DesignPtr design, keys::Prediction prediction, const Call &call);
};

/// Calls `ready` once a source can be read: a table's connection may have to open first. Neither handler is called
/// after `receiver` has died.
void reachSource(const keys::Source &source, const Workspaces &workspaces, QObject *receiver,
                 std::function<void(keys::SourceAccess)> ready, ErrorHandler failed);

/// Keeps the prediction for the newest design, on workers. Records are read again only when their source changes.
class Predictor : public QObject {
    Q_OBJECT
public:
    /// The workers outlive it.
    Predictor(Workers *workers, Workspaces workspaces, QObject *parent = nullptr);

    void predict(DesignPtr design);
    /// Reads the source again.
    void reload();
    /// Takes over work that was done elsewhere. Either may be null.
    void adopt(std::shared_ptr<const Data> data, std::shared_ptr<const Outcome> outcome);

    /// Null unless it is that of the newest design.
    std::shared_ptr<const Data> data() const;
    /// The latest; null before the first. While isBusy(), or after an error(), it is that of an earlier design.
    const std::shared_ptr<const Outcome> &outcome() const { return m_outcome; }
    const std::optional<Error> &error() const { return m_error; }
    bool isBusy() const { return m_delay.isActive() || m_loadingFor || m_simulating.isRunning(); }

signals:
    void changed();

private:
    void advance();
    void load();
    void simulate();
    void fail(const Error &error);

    Workers *m_workers;
    Workspaces m_workspaces;
    DesignPtr m_design;
    DesignPtr m_loadingFor;
    std::shared_ptr<const Data> m_data;
    std::shared_ptr<const Outcome> m_outcome;
    bool m_outcomeHasData = false; ///< The outcome came from m_data.
    std::optional<Error> m_error;
    QTimer m_delay;
    Request m_loading;
    Request m_simulating;
};

/// Hands a Task's progress bar to the engine.
keys::Progress progressOf(const Task &task);

} // namespace rl::keylab
