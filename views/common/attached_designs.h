#pragma once

#include "engine/model/descriptors.h"
#include "views/common/jobs.h"

namespace rl {

class Workspace;

/// The row key designs that are attached to a connection's tables, each as YAML text. GUI thread only; nothing blocks.
/// A callback is made only while its receiver lives.
class AttachedDesigns : public QObject {
    Q_OBJECT
public:
    /// There is one for each workspace, which owns it.
    static AttachedDesigns *of(Workspace *workspace);

    /// Saves the design and emits changed(). An empty text detaches it.
    void attach(const TableName &table, const std::string &yaml, QObject *receiver, std::function<void()> done,
                ErrorHandler failed);
    /// The text is empty when the table has no design.
    [[nodiscard]] Request read(const TableName &table, QObject *receiver, std::function<void(std::string)> done,
                               ErrorHandler failed);

signals:
    void changed(const rl::TableName &table);

private:
    explicit AttachedDesigns(Workspace *workspace);

    Workspace *m_workspace;
};

} // namespace rl
