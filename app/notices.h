#pragma once

#include "engine/model/error.h"

#include <QObject>

class QVBoxLayout;

namespace rl {

class Banner;
class Connections;
class Workspace;

/// The banners above the tabs. They explain a broken profiles.yaml, a connection's trouble, and what failed with no
/// view of its own to say so.
class Notices : public QObject {
    Q_OBJECT
public:
    Notices(QVBoxLayout *layout, Connections *connections, QObject *parent);

    /// Each replaces what was said of the last action.
    void showError(const Error &error);
    void showFailure(const QString &message);
    /// For a refusal, which goes by itself, since its cause may soon be gone.
    void showWarning(const QString &message);
    void clear();

private:
    void watch(Workspace *workspace);
    void showState(Workspace *workspace);

    Connections *m_connections;
    Banner *m_profileBanner;
    Banner *m_connectionBanner;
    Banner *m_actionBanner;
    const Workspace *m_explained = nullptr; ///< Whose failure m_connectionBanner shows.
};

} // namespace rl
