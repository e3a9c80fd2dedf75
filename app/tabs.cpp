#include "app/tabs.h"

#include "views/browser/browser_view.h"
#include "views/common/connection_badge.h"
#include "views/common/format.h"
#include "views/common/workspace.h"
#include "views/family/families_view.h"
#include "views/heatmap/heatmap_view.h"
#include "views/table/engine_view.h"
#include "views/table/regions_view.h"
#include "views/transfer/export_table_dialog.h"

#include <QBoxLayout>
#include <QMouseEvent>
#include <QStackedWidget>

namespace rl {

PagedTab::PagedTab(Workspace *workspace, const QString &barName, const QStringList &titles, QString hint)
    : m_workspace(workspace), m_pages(titles.size()), m_hint(std::move(hint)),
      m_bar(named(new QTabBar, barName, tr("Pages"))), m_stack(new QStackedWidget),
      m_waiting(new EmptyState("database", {}, {})) {
    m_stack->addWidget(m_waiting);
    m_bar->setExpanding(false);
    for (const QString &title : titles)
        m_bar->addTab(title);

    auto *top = new QHBoxLayout;
    top->setContentsMargins(grid::tiny, 0, grid::margin, 0);
    top->addWidget(m_bar, 1);
    top->addWidget(new ConnectionBadge(workspace));
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(top);
    layout->addWidget(divider());
    layout->addWidget(m_stack, 1);

    connect(m_bar, &QTabBar::currentChanged, this, &PagedTab::showPageAt);
    connect(m_bar, &QTabBar::currentChanged, this, &PagedTab::pageChanged);
    connect(workspace, &Workspace::stateChanged, this, [this] { showPageAt(pageIndex()); });
}

int PagedTab::pageIndex() const {
    return m_bar->currentIndex();
}

void PagedTab::showEvent(QShowEvent *) {
    showPageAt(pageIndex());
}

void PagedTab::showPageAt(int index) {
    m_bar->setCurrentIndex(index);
    View *&view = m_pages[index];
    if (m_workspace->state() != Workspace::State::Open) {
        const bool failed = m_workspace->state() == Workspace::State::Failed;
        return m_waiting->setText((failed ? tr("%1 is not open") : tr("Opening %1…")).arg(m_workspace->name()), m_hint);
    }
    if (!view && !isVisible())
        return;
    if (!view) {
        view = makePageAt(index);
        m_stack->addWidget(view);
        connect(view, &View::statusChanged, this,
                [this] { setStatus(m_pages.at(pageIndex()) ? m_pages.at(pageIndex())->status() : QString()); });
    }
    // The tab itself holds the focus while it waits for its connection.
    const bool waited = window()->focusWidget() == this;
    m_stack->setCurrentWidget(view);
    setFocusProxy(view);
    if (waited)
        view->setFocus();
    setStatus(view->status());
}

void PagedTab::refresh() {
    if (View *view = m_pages.at(pageIndex()))
        view->refresh();
}

TableTab::TableTab(Workspace *workspace, TableName table, Page first)
    : PagedTab(workspace, "tablePages", {tr("Data"), tr("Heatmap"), tr("Regions"), tr("Families"), tr("Engine")},
               tr("The table %1 appears here once it is open.").arg(toQString(table))),
      m_table(std::move(table)) {
    setObjectName("tableTab");
    showPage(first);
}

View *TableTab::makePageAt(int index) {
    switch (static_cast<Page>(index)) {
    case Data: {
        auto *browser = new BrowserView(m_workspace, m_table);
        connect(browser, &BrowserView::explainRequested, this,
                [this](const Bytes &row, const Column &column, bool put) {
                    showPage(Engine);
                    static_cast<EngineView *>(m_pages[Engine])->explain(row, column, put);
                });
        connect(browser, &BrowserView::exportRequested, this,
                [this](const RowChoice &choice, const QString &words, const std::map<Column, ValueType> &types) {
                    (new ExportTableDialog(m_workspace, m_table, {{choice, words, types}}, window()))->open();
                });
        return browser;
    }
    case Engine:
        return new EngineView(m_workspace, m_table);
    case Heatmap: {
        auto *heatmap = new HeatmapView(m_workspace, m_table);
        connect(heatmap, &HeatmapView::browseRequested, this,
                [this](const TableName &, const KeyRange &range) { browseRange(range); });
        connect(heatmap, &HeatmapView::keyLabRequested, this, &TableTab::keyLabWanted);
        connect(heatmap, &HeatmapView::loadRequested, this, &TableTab::loadRequested);
        return heatmap;
    }
    case Regions: {
        auto *regions = new RegionsView(m_workspace, m_table);
        connect(regions, &RegionsView::browseRequested, this, &TableTab::browseRange);
        return regions;
    }
    case Families:
        break;
    }
    return new FamiliesView(m_workspace, m_table);
}

void TableTab::browseRange(const KeyRange &range) {
    showPage(Data);
    static_cast<BrowserView *>(m_pages[Data])->showRange(range);
}

QString TableTab::unsavedWork() const {
    return m_pages[Data] ? m_pages[Data]->unsavedWork() : QString();
}

TabArea::TabArea(QWidget *welcome)
    : m_strip(new Panel(Qt::BottomEdge)), m_bar(named(new QTabBar, "tabs", tr("Open tabs"))),
      m_notices(new QVBoxLayout), m_stack(new QStackedWidget) {
    m_bar->setDocumentMode(true);
    m_bar->setExpanding(false);
    m_bar->setMovable(true);
    m_bar->setTabsClosable(true);
    m_bar->setElideMode(Qt::ElideMiddle);
    m_bar->setSelectionBehaviorOnRemove(QTabBar::SelectPreviousTab);
    m_bar->installEventFilter(this);
    m_stack->addWidget(welcome);

    auto *strip = new QHBoxLayout(m_strip);
    strip->setContentsMargins({});
    strip->addWidget(m_bar);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_strip);
    layout->addLayout(m_notices);
    layout->addWidget(m_stack, 1);
    m_strip->hide();

    connect(m_bar, &QTabBar::currentChanged, this, &TabArea::showCurrent);
    connect(m_bar, &QTabBar::tabMoved, this, &TabArea::arranged);
    connect(m_bar, &QTabBar::tabCloseRequested, this, [this](int index) { emit closeRequested(viewAt(index)); });
}

void TabArea::add(View *view, const Place &place, const QString &title, const QString &iconName) {
    m_places[view] = place;
    m_stack->addWidget(view);
    connect(view, &View::statusChanged, this, &TabArea::statusChanged);
    if (const auto *paged = qobject_cast<PagedTab *>(view))
        connect(paged, &PagedTab::pageChanged, this, &TabArea::arranged);
    const QSignalBlocker untilRaised(m_bar);
    const int index = m_bar->addTab(connectionIcon(place.workspace ? place.workspace->profile().colour : "", iconName),
                                    plainCaption(title));
    m_bar->setTabData(index, QVariant::fromValue(view));
    if (place.workspace)
        m_bar->setTabToolTip(index, plainToolTip(tr("%1 on %2").arg(title, place.workspace->name())));
    m_bar->setAccessibleTabName(index, title);
}

void TabArea::rename(View *view, const QString &title, const QString &toolTip) {
    for (int index = 0; index < m_bar->count(); ++index) {
        if (viewAt(index) != view)
            continue;
        m_bar->setTabText(index, plainCaption(title));
        m_bar->setTabToolTip(index, plainToolTip(toolTip.isEmpty() ? title : toolTip));
        m_bar->setAccessibleTabName(index, title);
    }
    emit arranged();
}

void TabArea::raise(View *view) {
    for (int index = 0; index < m_bar->count(); ++index) {
        if (const QSignalBlocker once(m_bar); viewAt(index) == view)
            m_bar->setCurrentIndex(index);
    }
    showCurrent();
}

void TabArea::step(int direction) {
    if (m_bar->count() > 0)
        m_bar->setCurrentIndex((m_bar->currentIndex() + direction + m_bar->count()) % m_bar->count());
}

void TabArea::remove(View *view) {
    for (int index = 0; index < m_bar->count(); ++index) {
        if (viewAt(index) != view)
            continue;
        emit removing(tabs().at(index));
        m_bar->removeTab(index);
        m_places.erase(view);
        view->disconnect(this);
        delete view;
        return emit arranged();
    }
}

View *TabArea::viewAt(int index) const {
    return m_bar->tabData(index).value<View *>();
}

QList<TabArea::Tab> TabArea::tabs() const {
    QList<Tab> list;
    for (int index = 0; index < m_bar->count(); ++index)
        list.append({viewAt(index), m_places.at(viewAt(index)), m_bar->accessibleTabName(index)});
    return list;
}

TabArea::Tab TabArea::current() const {
    View *view = viewAt(m_bar->currentIndex());
    return view ? Tab{view, m_places.at(view), m_bar->accessibleTabName(m_bar->currentIndex())} : Tab();
}

void TabArea::showCurrent() {
    View *view = current().view;
    m_bar->updateGeometry(); // A hidden bar does not tell its layout of a new tab.
    m_strip->setVisible(view != nullptr);
    m_stack->setCurrentWidget(view ? view : m_stack->widget(0));
    emit currentChanged();
    emit statusChanged();
    emit arranged();
}

bool TabArea::eventFilter(QObject *, QEvent *event) {
    if (event->type() != QEvent::MouseButtonRelease)
        return false;
    const auto *mouse = static_cast<QMouseEvent *>(event);
    View *view = viewAt(m_bar->tabAt(mouse->position().toPoint()));
    if (mouse->button() != Qt::MiddleButton || !view)
        return false;
    emit closeRequested(view);
    return true;
}

} // namespace rl
