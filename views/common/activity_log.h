#pragma once

#include "engine/commands/command.h"

#include <QString>

#include <functional>
#include <mutex>
#include <set>

class QTemporaryFile;

namespace rl {

class Workspace;

/// All changes made through a workspace, as a script. The newest megabyte is in memory, and the rest in a file that
/// goes when the log does. Any thread may use it; only spill() and copyTo() wait for the disk.
class ActivityLog {
public:
    /// There is one for each workspace. GUI thread only.
    static std::shared_ptr<ActivityLog> of(Workspace *workspace);
    ActivityLog();
    ~ActivityLog();

    /// `text` is the command's shellText(). A worker's lines show with the workspace's next dataChanged().
    void add(const Command &command, const QString &text);
    /// A replay gives such a write the time of the replay, which hides any later one that is logged with its own.
    bool hasUntimedWrite(const TableName &table) const;
    qint64 size() const;

    /// The last of the lines that were added since the previous call, with very long ones cut short.
    QString takeUnshown();
    /// Drops whole lines from the start of a text that has grown too long to keep.
    static void keepEnd(QString &lines);

    /// True once for each time that spill() has work to do.
    bool claimSpill();
    /// Moves the lines to the file if memory holds too many. Throws Error: Io, and then keeps them.
    void spill();
    /// Gives the whole script, a piece at a time. Throws Error: Io, Stopped.
    void copyTo(const std::function<void(std::string_view)> &write, const Call &call);

private:
    std::mutex m_fileMutex; ///< Taken before the other.
    std::unique_ptr<QTemporaryFile> m_file;

    mutable std::mutex m_mutex;
    qint64 m_spilled = 0;
    QByteArray m_pending;
    QString m_unshown;
    std::set<TableName> m_untimed;
    bool m_claimed = false;
};

} // namespace rl
