#pragma once

#include "app/launch.h"
#include "engine/profiles/profile_file.h"
#include "views/common/workspace.h"

namespace rl {

/// Keeps one Workspace for each profile in profiles.yaml, and one for a store or cluster named on the command line.
class Connections : public QObject {
    Q_OBJECT
public:
    /// A workspace for which `isBusy` holds is not replaced when its profile changes; a later reload() does that.
    Connections(const Launch &launch, std::function<bool(Workspace *)> isBusy);
    ~Connections() override;

    /// Makes the workspace that the launch names, and starts to open it.
    Workspace *start();
    /// Reads the file again in the background, and then opens the profile with that name, if one is given.
    void reload(const std::string &open = {});
    /// Puts a closed workspace in its place, so that nothing asks the cluster or holds the store any more.
    Workspace *close(Workspace *workspace);
    /// Takes the workspace's profile out of the file. Its store stays on disk.
    void remove(const Workspace *workspace, ErrorHandler failed);

    QList<Workspace *> all() const;
    const ProfileFile &file() const { return m_file; }
    bool isListed(const Workspace *workspace) const;

signals:
    void added(rl::Workspace *workspace, int row);
    /// It has left all() already, and is destroyed when this returns.
    void closing(rl::Workspace *workspace);
    /// The file has been read, or has failed to be.
    void loaded();
    /// What is wrong with the file now; empty when nothing is.
    void problemChanged(const QString &problem);

private:
    Workspace *add(const Profile &profile, std::size_t row);
    void destroy(Workspace *workspace);
    void follow(std::vector<Profile> profiles);
    void setProblem(const QString &problem);

    Launch m_launch;
    std::function<bool(Workspace *)> m_isBusy;
    ProfileFile m_file;
    std::vector<std::unique_ptr<Workspace>> m_workspaces;
    std::vector<std::string> m_namesToOpen;
    QString m_problem;
    Workers m_workers;
    Request m_loading;
};

} // namespace rl
