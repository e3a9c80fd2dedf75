#pragma once

#include "engine/model/cell.h"
#include "views/common/view.h"
#include "views/navigator/place.h"

class QStackedWidget;
class QTabBar;
class QVBoxLayout;

namespace rl {

class EmptyState;

/// A tab with pages. Each is made when it is first shown, once the connection is open.
class PagedTab : public View {
    Q_OBJECT
public:
    int pageIndex() const;
    void showPageAt(int index);
    void refresh() override;

signals:
    void pageChanged();
    void keyLabWanted();
    void loadRequested();

protected:
    /// `hint` says what appears once the connection is open.
    PagedTab(Workspace *workspace, const QString &barName, const QStringList &titles, QString hint);
    virtual View *makePageAt(int index) = 0;
    void showEvent(QShowEvent *event) override;

    Workspace *m_workspace;
    QList<View *> m_pages; ///< Null until they are made.

private:
    QString m_hint;
    QTabBar *m_bar;
    QStackedWidget *m_stack;
    EmptyState *m_waiting;
};

/// One table: its data, heatmap, regions, families and the engine beneath.
class TableTab : public PagedTab {
    Q_OBJECT
public:
    enum Page { Data, Heatmap, Regions, Families, Engine };

    TableTab(Workspace *workspace, TableName table, Page first);

    void showPage(Page page) { showPageAt(page); }
    Page page() const { return static_cast<Page>(pageIndex()); }
    void browseRange(const KeyRange &range);
    QString unsavedWork() const override;

private:
    View *makePageAt(int index) override;

    TableName m_table;
};

/// The window's tabs. With none, it shows the welcome page.
class TabArea : public QWidget {
    Q_OBJECT
public:
    struct Tab {
        View *view = nullptr;
        Place place;
        QString title;
    };

    explicit TabArea(QWidget *welcome);

    /// Takes the view, and leaves it behind the others until raise(). A key lab's place is empty.
    void add(View *view, const Place &place, const QString &title, const QString &iconName);
    /// The tooltip is the title unless one is given.
    void rename(View *view, const QString &title, const QString &toolTip);
    void raise(View *view);
    /// The view of that class on that place. Null when there is none.
    template <typename Kind>
    Kind *find(const Place &place) const {
        for (const auto &[view, own] : m_places) {
            if (auto *found = qobject_cast<Kind *>(view); found && own == place)
                return found;
        }
        return nullptr;
    }
    /// Goes to the next tab, or with -1 to the one before.
    void step(int direction);
    /// Asks nothing.
    void remove(View *view);

    /// From left to right.
    QList<Tab> tabs() const;
    /// Its view is null while there are no tabs.
    Tab current() const;
    /// Between the tabs and their content.
    QVBoxLayout *notices() const { return m_notices; }

signals:
    void currentChanged();
    void statusChanged();
    /// A tab was added, removed, moved or raised, or has turned to another page.
    void arranged();
    void closeRequested(rl::View *view);
    /// Its view is deleted when this returns.
    void removing(const rl::TabArea::Tab &tab);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    View *viewAt(int index) const;
    void showCurrent();

    QWidget *m_strip;
    QTabBar *m_bar;
    QVBoxLayout *m_notices;
    QStackedWidget *m_stack;
    std::map<View *, Place> m_places;
};

} // namespace rl
