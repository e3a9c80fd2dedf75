#pragma once

#include <QWidget>

#include <functional>

class QLabel;
class QPushButton;

namespace rl {

class Banner;
class Workspace;

/// Names a view's connection in its colour. For a read-only profile it has the button "toggleLock", and counts down
/// while that is unlocked.
class ConnectionBadge : public QWidget {
    Q_OBJECT
public:
    explicit ConnectionBadge(Workspace *workspace, QWidget *parent = nullptr);

protected:
    void timerEvent(QTimerEvent *event) override;

private:
    void follow();

    Workspace *m_workspace;
    QLabel *m_state;
    QPushButton *m_toggle;
};

/// Calls `show` now and after each lock and unlock, for as long as `receiver` lives.
void followAccess(Workspace *workspace, QObject *receiver, const std::function<void(bool readOnly)> &show);

/// Locks an unlocked profile. For a locked one, asks for how long ("unlockTime") and unlocks it.
void toggleLock(Workspace *workspace, QWidget *parent);
/// Shows the message with a button that asks to unlock. The message stays until its caller clears it.
void offerUnlock(Banner *banner, Workspace *workspace, const QString &message);

} // namespace rl
