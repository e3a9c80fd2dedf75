#include "views/common/activity_log.h"

#include "views/common/workspace.h"

#include <QDir>
#include <QTemporaryFile>

namespace rl {
namespace {

constexpr qsizetype keptBytes = 1 << 20;
constexpr qsizetype longestShown = 64 << 10;

struct Holder final : QObject {
    using QObject::QObject;
    std::shared_ptr<ActivityLog> log = std::make_shared<ActivityLog>();
};

/// The table whose cells the command dates by the clock, if any.
template <typename Kind>
const TableName *untimedTable(const Kind &command) {
    if constexpr (requires { command.each; })
        return untimedTable(command.each);
    else if constexpr (requires { command.timestamp; })
        return command.timestamp == latestTimestamp ? &command.table : nullptr;
    else if constexpr (requires { command.qualifier; })
        return &command.table;
    else
        return nullptr;
}

} // namespace

ActivityLog::ActivityLog() = default;
ActivityLog::~ActivityLog() = default;

std::shared_ptr<ActivityLog> ActivityLog::of(Workspace *workspace) {
    auto *holder = static_cast<Holder *>(workspace->findChild<QObject *>("activityLog", Qt::FindDirectChildrenOnly));
    if (!holder) {
        holder = new Holder(workspace);
        holder->setObjectName("activityLog");
    }
    return holder->log;
}

void ActivityLog::add(const Command &command, const QString &text) {
    if (text.isEmpty())
        return;
    const QByteArray bytes = text.toUtf8();
    const std::lock_guard lock(m_mutex);
    m_pending.append(bytes).append('\n');
    m_unshown.append(text.size() > longestShown ? text.left(longestShown) + QChar(u'…') : text).append('\n');
    keepEnd(m_unshown);
    if (const TableName *table = std::visit([](const auto &each) { return untimedTable(each); }, command))
        m_untimed.insert(*table);
}

bool ActivityLog::hasUntimedWrite(const TableName &table) const {
    const std::lock_guard lock(m_mutex);
    return m_untimed.contains(table);
}

qint64 ActivityLog::size() const {
    const std::lock_guard lock(m_mutex);
    return m_spilled + m_pending.size();
}

QString ActivityLog::takeUnshown() {
    const std::lock_guard lock(m_mutex);
    return std::exchange(m_unshown, {});
}

void ActivityLog::keepEnd(QString &lines) {
    if (lines.size() > 2 * keptBytes)
        lines = lines.mid(lines.indexOf('\n', lines.size() - keptBytes) + 1);
}

bool ActivityLog::claimSpill() {
    const std::lock_guard lock(m_mutex);
    return m_pending.size() > keptBytes && !std::exchange(m_claimed, true);
}

void ActivityLog::spill() {
    const std::lock_guard fileLock(m_fileMutex);
    std::unique_lock lock(m_mutex);
    while (m_pending.size() > keptBytes) {
        const QByteArray lines = m_pending;
        const qint64 end = m_spilled;
        lock.unlock();
        // The usual folder for temporary files may be in memory.
        const QString folder = QString::fromStdString(dataDirectory());
        if (!m_file)
            m_file = std::make_unique<QTemporaryFile>(folder + "/activity-XXXXXX");
        if (!(m_file->isOpen() || (QDir().mkpath(folder) && m_file->open())) || !m_file->seek(end) ||
            m_file->write(lines) != lines.size() || !m_file->flush()) {
            throw Error(Code::Io, "Cannot write the activity log in %1: %2.", folder.toStdString(),
                        m_file->errorString().toStdString());
        }
        lock.lock();
        m_spilled += lines.size();
        m_pending = m_pending.mid(lines.size());
    }
    m_claimed = false;
}

void ActivityLog::copyTo(const std::function<void(std::string_view)> &write, const Call &call) {
    std::unique_lock lock(m_mutex);
    const QByteArray rest = m_pending;
    const qint64 spilled = m_spilled;
    lock.unlock();
    for (qint64 at = 0; at < spilled; at += keptBytes) {
        call.check();
        const std::lock_guard fileLock(m_fileMutex);
        const qint64 wanted = std::min<qint64>(keptBytes, spilled - at);
        const QByteArray piece = m_file->seek(at) ? m_file->read(wanted) : QByteArray();
        if (piece.size() != wanted)
            throw Error(Code::Io, "Cannot read the activity log: %1.", m_file->errorString().toStdString());
        write({piece.begin(), piece.end()});
    }
    write({rest.begin(), rest.end()});
}

} // namespace rl
