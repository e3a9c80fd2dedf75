#include "app/language_switch.h"

#include "app/connections.h"
#include "app/tabs.h"
#include "views/common/activity_log.h"
#include "views/console/console_view.h"

#include <QActionGroup>
#include <QPushButton>

namespace rl {

LanguageSwitch::LanguageSwitch(QWidget *window, QActionGroup *choices, const TabArea *tabs,
                               const Connections *connections)
    : QObject(window), m_window(window), m_choices(choices), m_tabs(tabs), m_connections(connections) {
    connect(choices, &QActionGroup::triggered, this, &LanguageSwitch::follow);
}

Language LanguageSwitch::chosen() const {
    return static_cast<Language>(m_choices->actions().indexOf(m_choices->checkedAction()));
}

void LanguageSwitch::follow() {
    if ((chosen() == Language::System ? systemLanguage() : chosen()) == currentLanguage())
        return;
    QStringList ended;
    for (const TabArea::Tab &tab : m_tabs->tabs()) {
        if (const QString work = tab.view->unsavedWork(); !work.isEmpty()) {
            emit postponed(tr("The language changes at the next start, so that you do not lose %1 in %2. To change it "
                              "sooner, finish that and choose the language again.")
                               .arg(work, QString(tab.title).remove(" •")));
            return;
        }
        if (qobject_cast<ConsoleView *>(tab.view))
            ended << "•  " + tab.title;
    }
    for (Workspace *workspace : m_connections->all()) {
        for (const Job *job : workspace->workers().jobs())
            ended << "•  " + job->title();
        if (ActivityLog::of(workspace)->size() > 0)
            ended << "•  " + tr("The activity log of %1").arg(workspace->name());
    }
    if (ended.isEmpty()) {
        emit agreed();
        return;
    }
    ended.prepend(tr("The window opens again with its tabs, which stops or clears these:") + '\n');
    auto *question = new ConfirmDialog(
        {.title = tr("Change the language now?"), .consequence = ended.join('\n'), .action = tr("Change now")},
        m_window);
    question->findChild<QPushButton *>("cancel")->setText(tr("At the next start"));
    connect(question, &QDialog::accepted, this, &LanguageSwitch::agreed);
    question->open();
}

} // namespace rl
