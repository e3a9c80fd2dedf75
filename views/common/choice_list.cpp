#include "views/common/choice_list.h"

#include "views/common/widgets.h"

#include <QCompleter>
#include <QListView>
#include <QPlainTextEdit>
#include <QStringListModel>

namespace rl {

ChoiceList::ChoiceList(QPlainTextEdit *editor, const QString &objectName)
    : QObject(editor), m_editor(editor), m_model(new QStringListModel(this)),
      m_completer(new QCompleter(m_model, this)) {
    m_completer->setWidget(editor);
    m_completer->setCompletionMode(QCompleter::UnfilteredPopupCompletion);
    m_completer->setMaxVisibleItems(10);
    auto *list = named(static_cast<QListView *>(m_completer->popup()), objectName, tr("Choices"));
    list->setFont(Theme::monoFont());
    list->setUniformItemSizes(true);
    connect(m_completer, qOverload<const QModelIndex &>(&QCompleter::activated), this,
            [this](const QModelIndex &index) { emit chosen(m_choices.value(index.row())); });
    editor->installEventFilter(this);
}

bool ChoiceList::eventFilter(QObject *watched, QEvent *event) {
    // Text from an input method comes with no key press. The choices no longer fit it, and Enter would overwrite it.
    if (event->type() == QEvent::InputMethod && !static_cast<QInputMethodEvent *>(event)->commitString().isEmpty())
        hide();
    return QObject::eventFilter(watched, event);
}

void ChoiceList::offer(int from, const QStringList &choices, bool selectFirst) {
    constexpr qsizetype longestShown = 120;
    constexpr int narrowest = 200;
    m_choices = choices;
    m_from = from;
    if (choices.isEmpty())
        return hide();
    QStringList shown;
    qsizetype widest = 0;
    for (const QString &choice : choices) {
        shown << choice.left(longestShown).simplified();
        widest = std::max(widest, shown.last().size());
    }
    m_model->setStringList(shown);
    QTextCursor start = m_editor->textCursor();
    start.setPosition(from);
    QRect place = m_editor->cursorRect(start)
                      .translated(m_editor->viewport()->x() - grid::gap, 0)
                      .adjusted(0, -grid::gap, 0, grid::gap);
    place.setWidth(std::clamp(static_cast<int>(widest + 8) * m_editor->fontMetrics().horizontalAdvance('0'), narrowest,
                              std::max(narrowest, m_editor->width())));
    m_completer->complete(place);
    m_completer->popup()->setCurrentIndex(selectFirst ? m_completer->completionModel()->index(0, 0) : QModelIndex());
}

void ChoiceList::hide() {
    m_completer->popup()->hide();
}

bool ChoiceList::isShown() const {
    return m_completer->popup()->isVisible();
}

bool ChoiceList::claims(QKeyEvent *event) {
    const int key = event->key();
    const bool enter = key == Qt::Key_Return || key == Qt::Key_Enter;
    if (!isShown() || !(enter || key == Qt::Key_Tab || key == Qt::Key_Escape))
        return false;
    const int row = m_completer->popup()->currentIndex().row();
    hide();
    event->accept();
    if (enter && (row < 0 || event->modifiers().testFlag(Qt::ControlModifier)))
        return false;
    if (key != Qt::Key_Escape)
        emit chosen(m_choices.value(std::max(row, 0)));
    return true;
}

void ChoiceList::insert(const QString &text) {
    hide();
    QTextCursor cursor = m_editor->textCursor();
    cursor.clearSelection();
    cursor.setPosition(std::min(m_from, cursor.position()), QTextCursor::KeepAnchor);
    cursor.insertText(text);
    m_editor->setTextCursor(cursor);
}

} // namespace rl
