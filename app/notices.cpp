#include "app/notices.h"

#include "app/connections.h"
#include "views/common/format.h"

#include <QBoxLayout>
#include <QTimer>

namespace rl {
namespace {

Banner *addBanner(QVBoxLayout *layout, const QString &objectName) {
    auto *banner = new Banner;
    banner->setObjectName(objectName);
    banner->setContentsMargins(grid::margin, grid::inset, grid::margin, 0);
    layout->addWidget(banner);
    return banner;
}

} // namespace

Notices::Notices(QVBoxLayout *layout, Connections *connections, QObject *parent)
    : QObject(parent), m_connections(connections), m_profileBanner(addBanner(layout, "profileBanner")),
      m_connectionBanner(addBanner(layout, "connectionBanner")), m_actionBanner(addBanner(layout, "actionBanner")) {
    connect(connections, &Connections::problemChanged, m_profileBanner, &Banner::showWarning);
    connect(connections, &Connections::added, this, &Notices::watch);
    connect(connections, &Connections::closing, this, [this](const Workspace *workspace) {
        workspace->disconnect(this);
        if (m_explained == workspace)
            m_connectionBanner->clear();
    });
}

void Notices::showError(const Error &error) {
    m_actionBanner->showError(error);
}

void Notices::showFailure(const QString &message) {
    m_actionBanner->showError(message);
}

void Notices::showWarning(const QString &message) {
    m_actionBanner->showWarning(message);
    QTimer::singleShot(std::chrono::seconds(20), this, [this, message] {
        if (m_actionBanner->text() == message)
            clear();
    });
}

void Notices::clear() {
    m_actionBanner->clear();
}

void Notices::watch(Workspace *workspace) {
    connect(workspace, &Workspace::stateChanged, this, [this, workspace] { showState(workspace); });
    connect(&workspace->workers(), &Workers::jobFailed, this, [this](const QString &title, const Error &error) {
        showFailure(tr("%1 failed. %2").arg(title, toQString(error)));
    });
}

void Notices::showState(Workspace *workspace) {
    if (const auto &silence = workspace->silence()) {
        m_explained = workspace;
        m_connectionBanner->showWarning(
            tr("%1 has stopped answering. %2 RegionLens keeps asking.").arg(workspace->name(), toQString(*silence)));
    } else if (const auto &error = workspace->error()) {
        const bool open = workspace->state() == Workspace::State::Open;
        const bool testable = workspace->profile().isCluster() && m_connections->isListed(workspace);
        const QString advice =
            testable ? ' ' + tr("File > Edit connection has a test that finds the cause.") : QString();
        m_explained = workspace;
        m_connectionBanner->showError(
            (open ? tr("The tables of %1 could not be listed. %2") : tr("%1 could not be opened. %2"))
                .arg(workspace->name(), toQString(*error)) +
            advice);
        m_connectionBanner->setAction(tr("Try again"),
                                      [workspace, open] { open ? workspace->refresh() : workspace->open(); });
    } else if (m_explained == workspace) {
        m_connectionBanner->clear();
    }
}

} // namespace rl
