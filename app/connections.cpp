#include "app/connections.h"

#include "views/common/format.h"

namespace rl {

Connections::Connections(const Launch &launch, std::function<bool(Workspace *)> isBusy)
    : m_launch(launch), m_isBusy(std::move(isBusy)) {}

Connections::~Connections() = default;

Workspace *Connections::start() {
    Workspace *workspace = add(m_launch.profile, 0);
    workspace->open();
    reload();
    return workspace;
}

Workspace *Connections::add(const Profile &profile, std::size_t row) {
    const auto place = m_workspaces.begin() + static_cast<std::ptrdiff_t>(row);
    Workspace *workspace = m_workspaces.insert(place, std::make_unique<Workspace>(profile))->get();
    emit added(workspace, static_cast<int>(row));
    return workspace;
}

QList<Workspace *> Connections::all() const {
    QList<Workspace *> list;
    for (const auto &workspace : m_workspaces)
        list.append(workspace.get());
    return list;
}

bool Connections::isListed(const Workspace *workspace) const {
    return m_launch.listed || workspace->profile() != m_launch.profile;
}

void Connections::reload(const std::string &open) {
    if (!open.empty())
        m_namesToOpen.push_back(open);
    m_loading = Request(m_workers.start(
        {}, Origin::Browsing, this, [file = m_file](const Task &) { return file.load(); },
        [this](std::vector<Profile> profiles) {
            follow(std::move(profiles));
            emit loaded();
        },
        [this](const Error &error) {
            setProblem(toQString(error));
            emit loaded();
        }));
}

Workspace *Connections::close(Workspace *workspace) {
    const Profile profile = workspace->profile();
    const auto row = all().indexOf(workspace);
    destroy(workspace);
    return add(profile, static_cast<std::size_t>(row));
}

void Connections::destroy(Workspace *workspace) {
    const auto place = m_workspaces.begin() + all().indexOf(workspace);
    const std::unique_ptr<Workspace> owned = std::move(*place);
    m_workspaces.erase(place);
    emit closing(workspace);
}

void Connections::remove(const Workspace *workspace, ErrorHandler failed) {
    m_workers.start(
        {}, Origin::Browsing, this,
        [file = m_file, name = workspace->profile().name](const Task &) { file.remove(name); }, [this] { reload(); },
        std::move(failed));
}

void Connections::follow(std::vector<Profile> profiles) {
    for (Profile &profile : profiles)
        profile.overridePhoenix = m_launch.profile.overridePhoenix && profile.backEnd == m_launch.profile.backEnd;
    if (!m_launch.listed && std::ranges::count(profiles, m_launch.profile) == 0)
        profiles.insert(profiles.begin(), m_launch.profile);

    QString problem;
    for (Workspace *workspace : all()) {
        const Profile profile = workspace->profile();
        if (std::ranges::count(profiles, profile) > 0)
            continue;
        if (m_isBusy(workspace)) {
            std::erase_if(profiles, [&](const Profile &changed) { return changed.name == profile.name; });
            problem = tr("The profile %1 has changed in the file. It stays as it was while it has work under way.")
                          .arg(workspace->name());
            continue;
        }
        if (workspace->state() != Workspace::State::Closed)
            m_namesToOpen.push_back(profile.name);
        destroy(workspace);
    }

    std::size_t row = 0;
    for (const Profile &profile : profiles) {
        const auto found = std::ranges::find(m_workspaces, profile, &Workspace::profile);
        if (found == m_workspaces.end())
            add(profile, row++);
        else
            row = static_cast<std::size_t>(found - m_workspaces.begin()) + 1;
    }
    setProblem(problem);

    const std::vector<std::string> names = std::exchange(m_namesToOpen, {});
    for (Workspace *workspace : all()) {
        if (std::ranges::count(names, workspace->profile().name) > 0)
            workspace->open();
    }
}

void Connections::setProblem(const QString &problem) {
    if (std::exchange(m_problem, problem) != problem)
        emit problemChanged(problem);
}

} // namespace rl
