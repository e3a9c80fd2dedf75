#include "views/common/attached_designs.h"

#include "engine/profiles/settings_path.h"
#include "engine/settings/table_settings.h"
#include "views/common/workspace.h"

namespace rl {

AttachedDesigns::AttachedDesigns(Workspace *workspace) : QObject(workspace), m_workspace(workspace) {}

AttachedDesigns *AttachedDesigns::of(Workspace *workspace) {
    auto *designs = workspace->findChild<AttachedDesigns *>({}, Qt::FindDirectChildrenOnly);
    return designs ? designs : new AttachedDesigns(workspace);
}

void AttachedDesigns::attach(const TableName &table, const std::string &yaml, QObject *receiver,
                             std::function<void()> done, ErrorHandler failed) {
    const QPointer<QObject> alive = receiver;
    m_workspace->workers().start(
        {}, Origin::Browsing, this,
        [path = tableSettingsPath(m_workspace->profile()), table, yaml](const Task &) {
            saveAttachedDesign(path, table, yaml);
        },
        [this, table, alive, done = std::move(done)] {
            emit changed(table);
            if (alive && done)
                done();
        },
        [this, alive, failed = std::move(failed)](const Error &error) {
            if (alive && failed)
                failed(error);
            else
                emit m_workspace->workers().jobFailed(tr("Attaching a design"), error);
        });
}

Request AttachedDesigns::read(const TableName &table, QObject *receiver, std::function<void(std::string)> done,
                              ErrorHandler failed) {
    const auto work = [path = tableSettingsPath(m_workspace->profile()), table](const Task &) {
        return readAttachedDesign(path, table);
    };
    return Request(
        m_workspace->workers().start({}, Origin::Browsing, receiver, work, std::move(done), std::move(failed)));
}

} // namespace rl
