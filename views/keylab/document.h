#pragma once

#include "engine/keys/design.h"
#include "views/common/jobs.h"

#include <QUndoStack>

namespace rl::keylab {

using DesignPtr = std::shared_ptr<const keys::Design>;

/// A design under edit, with its history and its file. An edit may leave it invalid. GUI thread only; nothing blocks.
class Document : public QObject {
    Q_OBJECT
public:
    enum class Comments { Protect, Drop };

    explicit Document(QObject *parent = nullptr);

    const keys::Design &design() const { return *m_design; }
    const DesignPtr &shared() const { return m_design; }
    /// Why the design cannot be simulated or saved.
    const std::optional<Error> &problem() const { return m_problem; }
    /// The latest that had no problem. Null before reset().
    const DesignPtr &lastValid() const { return m_lastValid; }
    /// Empty until it has a file.
    const QString &path() const { return m_path; }
    bool isModified() const { return m_modified; }
    QUndoStack *history() { return &m_history; }

    /// Starts afresh. `unsaved` says that the design holds work that is nowhere else.
    void reset(keys::Design design, const QString &path, bool unsaved);
    /// Edits that follow each other with the same `run`, such as the letters of a name, are undone as one.
    /// What `change` throws passes through, and nothing is changed.
    void edit(const QString &label, const std::function<void(keys::Design &)> &change, const QString &run = {});
    /// Later edits do not join the run of earlier ones.
    void endRun() { ++m_runs; }
    /// With Comments::Protect, a file that has comments is left as it is, and `done` gets false.
    void save(const QString &path, Comments comments, std::function<void(bool written)> done, ErrorHandler failed);

signals:
    void changed();
    /// path() or isModified() may differ.
    void fileChanged();

private:
    class Step;
    void show(DesignPtr design);
    void compareWithSaved();

    DesignPtr m_design = std::make_shared<keys::Design>();
    DesignPtr m_lastValid;
    DesignPtr m_saved;
    std::optional<Error> m_problem;
    QString m_path;
    bool m_modified = false;
    int m_runs = 0;
    bool m_saving = false;
    std::function<void()> m_nextSave;
    QUndoStack m_history;
    Workers m_workers;
};

/// Reads a design, with the path of its data made absolute. Blocks; throws as keys::loadDesign() does.
keys::Design readDesign(const QString &path);
/// What a new design starts as.
keys::Design starterDesign();

} // namespace rl::keylab
