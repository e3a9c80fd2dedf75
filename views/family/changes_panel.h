#pragma once

#include "views/common/family_changes.h"

#include <QWidget>

class QLabel;
class QStackedWidget;
class QTableWidget;

namespace rl {

class Banner;
class CommandBox;
class EmptyState;

/// Shows an alteration: what differs, what it can lose, its command and the command that undoes it.
class ChangesPanel : public QWidget {
    Q_OBJECT
public:
    explicit ChangesPanel(QWidget *parent = nullptr);

    void showChanges(const command::AlterTable &alter, bool applied);
    /// Adds a sentence to the warning about losses, while there is one.
    void setSampledLoss(const QString &sentence);
    void showNothing(const QString &title, const QString &hint);

private:
    void fillTable(const FamilyChanges &changes);

    QStackedWidget *m_pages;
    EmptyState *m_empty;
    QLabel *m_title;
    QLabel *m_note;
    QTableWidget *m_lines;
    Banner *m_losses;
    QString m_warning;
    CommandBox *m_command;
    QLabel *m_undoTitle;
    CommandBox *m_undo;
};

} // namespace rl
