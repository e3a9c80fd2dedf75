#pragma once

#include <QObject>
#include <QStringList>

class QCompleter;
class QKeyEvent;
class QPlainTextEdit;
class QStringListModel;

namespace rl {

/// The list that pops up beneath an editor's cursor, for completion. Keys still go to the editor.
class ChoiceList : public QObject {
    Q_OBJECT
public:
    ChoiceList(QPlainTextEdit *editor, const QString &objectName);

    /// `from` is where the text starts that a choice replaces. With no choices, the list hides. Unless `selectFirst`,
    /// Enter goes to the editor until the user has moved to a choice.
    void offer(int from, const QStringList &choices, bool selectFirst = true);
    void hide();
    bool isShown() const;
    /// For the editor's keyPressEvent(): acts on Enter, Tab and Esc while the list shows.
    bool claims(QKeyEvent *event);
    /// Puts the text in place of what was typed, and hides the list.
    void insert(const QString &text);

signals:
    void chosen(const QString &choice);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    QPlainTextEdit *m_editor;
    QStringListModel *m_model;
    QCompleter *m_completer;
    QStringList m_choices;
    int m_from = 0;
};

} // namespace rl
