#pragma once

#include "views/browser/history.h"
#include "views/common/jobs.h"
#include "views/common/widgets.h"

#include <QTimer>

class QComboBox;

namespace rl {
class Banner;
class Workspace;
} // namespace rl

namespace rl::browser {

class GridModel;
class Snippet;
class Staging;
class Timeline;
class ValuePreview;
class VersionPlot;
struct Target;

/// Beside the grid: the current cell's value and stored versions, or the current row's key.
class HistoryPane : public SidePanel {
    Q_OBJECT
public:
    HistoryPane(Workspace *workspace, GridModel *model, Staging *staging, QWidget *parent = nullptr);

    /// Reads that cell's history anew. Null empties the pane.
    void show(const Target *target);
    void setEditable(bool editable);
    /// Gives the keyboard to the list of versions.
    void focusVersions();

signals:
    void restoreWanted(const rl::browser::CellAddress &cell, const rl::browser::Version &version,
                       const std::optional<rl::browser::Version> &current);
    void deleteWanted(const rl::browser::CellAddress &cell, const std::vector<rl::browser::Version> &versions);
    void viewWanted(const rl::browser::CellAddress &cell, const rl::browser::Version &version);
    void openRowWanted();
    /// Esc was pressed.
    void left();

protected:
    void resizeEvent(QResizeEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    void layOut();
    void read();
    void showValue();
    void showHistory();
    void enableButtons();
    const FamilyDescriptor *family() const;
    /// The selected entries; none if a marker is among them.
    std::vector<const History::Entry *> chosen() const;
    /// With nothing selected, the newest version that is not the current one.
    std::vector<const History::Entry *> chosenOrPrevious() const;
    /// The selected two, or the selected one and the current one, older first.
    std::optional<std::pair<Version, Version>> pair() const;
    void compare();

    Workspace *m_workspace;
    GridModel *m_model;
    Staging *m_staging;
    std::optional<CellAddress> m_cell;
    /// Null while it is read. The list keeps the previous cell's for a moment, so that it does not flicker.
    std::optional<History> m_history;
    Request m_reading;
    Request m_comparing;
    QTimer m_readSoon;
    QTimer m_blankSoon;
    bool m_editable = false;

    Snippet *m_title;
    QComboBox *m_type;
    Snippet *m_value;
    Snippet *m_hex;
    ValuePreview *m_preview;
    QLabel *m_note;
    QPushButton *m_view;
    QPushButton *m_openRow;
    Banner *m_banner;
    QWidget *m_section;
    QLabel *m_retention;
    VersionPlot *m_plot;
    Timeline *m_timeline;
    QLabel *m_historyNote;
    QPushButton *m_compare;
    QPushButton *m_restore;
    QPushButton *m_unlock = nullptr;
    QPushButton *m_delete;
    QPushButton *m_askWhy;
    QLabel *m_why;
};

} // namespace rl::browser
