#include "views/common/connection_badge.h"

#include "views/common/format.h"
#include "views/common/workspace.h"

#include <QBoxLayout>

namespace rl {

ConnectionBadge::ConnectionBadge(Workspace *workspace, QWidget *parent)
    : QWidget(parent), m_workspace(workspace), m_state(dimLabel()),
      m_toggle(button("toggleLock", {}, ButtonRole::Link)) {
    setObjectName("connectionBadge");
    setToolTip(plainToolTip(QString::fromStdString(locationOf(workspace->profile()))));
    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(grid::gap - 2);
    if (const std::string &colour = workspace->profile().colour; !colour.empty())
        layout->addWidget(new IconLabel(connectionIcon(colour)));
    layout->addWidget(m_state);
    layout->addWidget(m_toggle);
    m_toggle->setVisible(workspace->profile().readOnly);
    connect(m_toggle, &QPushButton::clicked, this, [this] { toggleLock(m_workspace, window()); });
    connect(workspace, &Workspace::accessChanged, this, &ConnectionBadge::follow);
    connect(workspace, &Workspace::stateChanged, this, &ConnectionBadge::follow);
    if (workspace->profile().readOnly)
        startTimer(std::chrono::seconds(1));
    follow();
}

void ConnectionBadge::timerEvent(QTimerEvent *) {
    follow();
}

void ConnectionBadge::follow() {
    const bool unlocked = m_workspace->profile().readOnly && !m_workspace->isReadOnly();
    const auto seconds = std::chrono::ceil<std::chrono::seconds>(m_workspace->unlockedFor()).count();
    QStringList parts{m_workspace->name()};
    if (m_workspace->silence())
        parts << tr("no answer");
    if (unlocked)
        parts << (seconds > 60 ? tr("unlocked for %1 min").arg((seconds + 59) / 60)
                               : tr("unlocked for %1 s").arg(seconds));
    else if (m_workspace->isReadOnly())
        parts << tr("read-only");
    const bool unguarded = m_workspace->profile().isCluster() && m_workspace->profile().overridePhoenix;
    if (unguarded)
        parts << tr("Phoenix guard off");
    m_state->setText(parts.join(" · "));
    setTone(m_state, m_workspace->silence() ? Tone::Bad : unlocked || unguarded ? Tone::Warn : Tone::Dim);
    m_toggle->setText(unlocked ? tr("Lock") : tr("Unlock…"));
}

void followAccess(Workspace *workspace, QObject *receiver, const std::function<void(bool)> &show) {
    QObject::connect(workspace, &Workspace::accessChanged, receiver,
                     [workspace, show] { show(workspace->isReadOnly()); });
    show(workspace->isReadOnly());
}

void toggleLock(Workspace *workspace, QWidget *parent) {
    using B = ConnectionBadge;
    if (!workspace->isReadOnly())
        return workspace->lock();
    auto *question = new ConfirmDialog(
        workspace->about({.title = B::tr("Unlock for changes"),
                          .consequence = B::tr("This window may then write, alter and drop. It locks again by itself, "
                                               "which also stops an import or a compaction that is still running."),
                          .action = B::tr("Unlock")}),
        parent);
    auto *time =
        named(new SegmentedControl({B::tr("5 minutes"), B::tr("15 minutes"), B::tr("1 hour"), B::tr("8 hours")}),
              "unlockTime", B::tr("For how long"));
    time->setCurrentIndex(1);
    question->choices()->addWidget(time, 0, Qt::AlignLeft);
    QObject::connect(question, &QDialog::accepted, workspace, [workspace, time] {
        static constexpr std::array minutes{5, 15, 60, 480};
        workspace->unlock(std::chrono::minutes(minutes.at(static_cast<std::size_t>(time->currentIndex()))));
    });
    question->open();
}

void offerUnlock(Banner *banner, Workspace *workspace, const QString &message) {
    banner->showInfo(message);
    banner->setAction(ConnectionBadge::tr("Unlock…"), [banner, workspace = QPointer(workspace), message] {
        if (!workspace || !workspace->isReadOnly())
            return;
        offerUnlock(banner, workspace, message);
        toggleLock(workspace, banner->window());
    });
}

} // namespace rl
