#pragma once

#include "engine/language/language.h"

#include <QObject>

class QActionGroup;
class QWidget;

namespace rl {

class Connections;
class TabArea;

/// What View > Language does. A new language needs a new window, so it waits for the next start while anything is
/// unsaved, and asks before it stops a job or clears a console or an activity log.
class LanguageSwitch : public QObject {
    Q_OBJECT
public:
    /// The choices are in the order of Language.
    LanguageSwitch(QWidget *window, QActionGroup *choices, const TabArea *tabs, const Connections *connections);

    Language chosen() const;

signals:
    /// The window may be replaced now.
    void agreed();
    void postponed(const QString &why);

private:
    void follow();

    QWidget *m_window;
    QActionGroup *m_choices;
    const TabArea *m_tabs;
    const Connections *m_connections;
};

} // namespace rl
