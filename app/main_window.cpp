#include "app/main_window.h"

#include "app/activity_panel.h"
#include "app/cluster_tab.h"
#include "app/connections.h"
#include "app/key_labs.h"
#include "app/language_switch.h"
#include "app/menu_dialogs.h"
#include "app/menus.h"
#include "app/notices.h"
#include "app/palette_entries.h"
#include "app/status_line.h"
#include "app/tab_opener.h"
#include "app/welcome_page.h"
#include "app/work_guard.h"
#include "views/common/format.h"
#include "views/console/console_view.h"
#include "views/hfile/hfile_view.h"
#include "views/navigator/navigator.h"
#include "views/sql/sql_view.h"

#include <QActionGroup>
#include <QApplication>
#include <QBoxLayout>
#include <QDropEvent>
#include <QMenu>
#include <QMimeData>
#include <QScreen>
#include <QSessionManager>
#include <QSplitter>
#include <QTimer>

namespace rl {
namespace {

QString droppedFile(const QDropEvent *event) {
    const QList<QUrl> urls = event->mimeData()->urls();
    return urls.size() == 1 ? urls.front().toLocalFile() : QString();
}

} // namespace

MainWindow::MainWindow(const Launch &launch)
    : m_launch(launch), m_connections(std::make_unique<Connections>(launch, [this](Workspace *workspace) {
          return QApplication::activeModalWidget() || !m_guard->unfinishedWork(workspace).isEmpty();
      })) {
    const WindowSettings settings = WindowSettings::load();
    m_tabMemory = TabMemory(settings.tabs);
    Theme::instance().apply(settings.theme);
    setObjectName("mainWindow");
    setWindowIcon(logo());
    setAcceptDrops(true);
    m_menus = new Menus(this);
    layOut(settings);
    makeParts();
    connectParts();
    connectTabs();
    connectMenus();
    m_menus->themes->actions().at(static_cast<int>(settings.theme))->setChecked(true);
    m_menus->languages->actions().at(static_cast<int>(settings.language))->setChecked(true);
    m_menus->showActivity->setChecked(settings.activityShown);
    begin();
}

MainWindow::~MainWindow() {
    hide();
    settings().save();
    // Views and dialogs go before the workspaces that they use, and tell this window nothing as they go.
    for (const Workspace *workspace : workspaces())
        workspace->disconnect(this);
    m_tabs->disconnect(this);
    m_navigator->disconnect(this);
    qDeleteAll(QObjectList{m_dialogs, m_opener, m_notices});
    qDeleteAll(findChildren<QDialog *>(Qt::FindDirectChildrenOnly));
    delete takeCentralWidget();
}

WindowSettings MainWindow::settings() const {
    return {Theme::instance().mode(),
            saveGeometry(),
            m_navigator->width(),
            m_menus->showActivity->isChecked(),
            m_tabMemory.toSave(*m_tabs, m_guard->isDiscarded()),
            m_language->chosen()};
}

QList<Workspace *> MainWindow::workspaces() const {
    return m_connections->all();
}

void MainWindow::layOut(const WindowSettings &settings) {
    m_navigator = new Navigator;
    for (QAction *action : {m_menus->createTable, m_menus->importFile, m_menus->newConnection, m_menus->console,
                            m_menus->sql, m_menus->refresh}) {
        QToolButton *shortcut = iconButton(action->objectName() + "Button", {}, action->iconText());
        shortcut->setDefaultAction(action);
        if (action == m_menus->refresh)
            m_navigator->footer()->addStretch();
        m_navigator->footer()->addWidget(shortcut);
    }
    m_tabs = new TabArea(new WelcomePage(m_menus->runDemo, m_menus->newConnection, m_menus->createTable,
                                         m_menus->importFile, m_menus->newDesign, m_menus->sampleDesigns));
    m_statusLine = new StatusLine(m_menus->showActivity);

    m_rows = new QSplitter(Qt::Vertical);
    m_rows->setChildrenCollapsible(false);
    m_rows->addWidget(m_tabs);
    m_rows->setStretchFactor(0, 1);
    m_columns = new QSplitter;
    m_columns->setChildrenCollapsible(false);
    m_columns->addWidget(m_navigator);
    m_columns->addWidget(m_rows);
    m_columns->setStretchFactor(1, 1);

    setCentralWidget(new QWidget);
    auto *layout = new QVBoxLayout(centralWidget());
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_columns, 1);
    layout->addWidget(m_statusLine);

    constexpr QSize frame(16, 48); // Its true size is known only once the window shows.
    if (!restoreGeometry(settings.geometry))
        resize(QSize(1280, 800).boundedTo(screen()->availableSize() - frame));
    m_columns->setSizes({settings.navigatorWidth, width() - settings.navigatorWidth - 1});
}

void MainWindow::makeParts() {
    m_notices = new Notices(m_tabs->notices(), m_connections.get(), this);
    m_labs = new KeyLabs(this, m_tabs, m_menus, [this] {
        QList<Workspace *> all = workspaces();
        std::ranges::stable_partition(all, [own = place().workspace](const Workspace *each) { return each == own; });
        return all;
    });
    m_opener = new TabOpener(m_tabs, m_labs, m_launch.interpreter, this);
    m_guard = new WorkGuard(this, m_tabs, m_connections.get());
    m_language = new LanguageSwitch(this, m_menus->languages, m_tabs, m_connections.get());
    m_dialogs = new MenuDialogs(this, m_menus, m_connections.get(), m_opener, m_guard, [this] { return place(); });
}

void MainWindow::connectParts() {
    connect(m_connections.get(), &Connections::added, this, &MainWindow::attach);
    connect(m_connections.get(), &Connections::closing, this, &MainWindow::detach);
    connect(m_navigator, &Navigator::currentChanged, this, &MainWindow::followPlace);
    connect(m_navigator, &Navigator::failed, m_notices, &Notices::showError);
    connect(m_navigator, &Navigator::menuRequested, this,
            [this](const QPoint &at) { m_menus->contextMenu()->popup(at); });
    connect(m_navigator, &Navigator::activated, this, [this](const Place &chosen) {
        if (chosen.cluster)
            m_opener->openCluster(chosen.workspace);
        else if (chosen.kind() == Place::Kind::Family && m_menus->editFamily->isEnabled())
            m_dialogs->editFamily(chosen);
        else
            m_opener->openTable(chosen, chosen.family.empty() ? std::nullopt : std::optional(TableTab::Families));
    });
    connect(m_navigator, &Navigator::heatmapWanted, this,
            [this](const Place &table) { m_opener->openTable(table, TableTab::Heatmap); });
    connect(m_opener, &TabOpener::placeListed, m_navigator, &Navigator::setCurrent);
    connect(m_opener, &TabOpener::announced, m_statusLine, &StatusLine::announce);
    connect(m_labs, &KeyLabs::workersAdded, m_statusLine, &StatusLine::watch);
    connect(m_labs, &KeyLabs::failed, m_notices, &Notices::showFailure);
    connect(m_guard, &WorkGuard::refused, m_notices, &Notices::showWarning);
    connect(m_language, &LanguageSwitch::postponed, m_notices, &Notices::showWarning);
    connect(m_language, &LanguageSwitch::agreed, this, [this] { emit languageAgreed(m_language->chosen()); });
    connect(m_dialogs, &MenuDialogs::failed, m_notices, &Notices::showError);
    connect(m_menus->admin, &AdminActions::failed, m_notices, &Notices::showError);
    connect(m_menus->admin, &AdminActions::succeeded, m_notices, &Notices::clear);
    connect(m_menus->admin, &AdminActions::succeeded, m_statusLine, &StatusLine::announce);
    // The desktop is about to log out. The manager is valid only during the call.
    connect(
        qGuiApp, &QGuiApplication::commitDataRequest, this,
        [this](QSessionManager &manager) {
            settings().save();
            if (m_guard->holdsEdits() && manager.allowsInteraction() && !close())
                manager.cancel();
        },
        Qt::DirectConnection);
}

void MainWindow::connectTabs() {
    connect(m_tabs, &TabArea::statusChanged, this, &MainWindow::showStatus);
    connect(m_tabs, &TabArea::currentChanged, this, [this] {
        if (const TabArea::Tab tab = m_tabs->current(); tab.place.workspace) {
            // A restored tab opens its connection only once it is looked at.
            if (tab.place.workspace->state() == Workspace::State::Closed)
                tab.place.workspace->open();
            m_navigator->setCurrent(tab.place);
            if (qobject_cast<ConsoleView *>(tab.view) || qobject_cast<SqlView *>(tab.view))
                tab.view->setFocus();
        }
        followPlace();
    });
    // Tabs are saved as they change, so that they also come back after a crash or a power cut.
    auto *saving = new QTimer(this);
    saving->setSingleShot(true);
    saving->setInterval(std::chrono::seconds(1));
    connect(m_tabs, &TabArea::arranged, saving, qOverload<>(&QTimer::start));
    connect(m_menus->languages, &QActionGroup::triggered, saving, qOverload<>(&QTimer::start));
    connect(saving, &QTimer::timeout, this, [this, workers = new Workers(this)] {
        workers->start(
            {}, Origin::Browsing, this, [now = settings()](const Task &) { now.save(); }, [] {}, {});
    });
}

void MainWindow::connectMenus() {
    const auto on = [this](QAction *action, std::function<void()> act) {
        connect(action, &QAction::triggered, this, std::move(act));
    };
    on(m_menus->closeConnection, [this] {
        if (Workspace *workspace = place().workspace; !m_guard->refuseWhileBusy(workspace))
            m_navigator->setCurrent({m_connections->close(workspace)});
    });
    on(m_menus->closeTab, [this] { m_guard->closeTab(m_tabs->current().view); });
    on(m_menus->quit, [this] { close(); });
    for (const auto page : {TableTab::Data, TableTab::Heatmap, TableTab::Regions, TableTab::Families, TableTab::Engine})
        on(m_menus->pages.at(page), [this, page] { m_opener->openTable(place(), page); });
    on(m_menus->cluster, [this] { m_opener->openCluster(place().workspace, ClusterTab::Overview); });
    on(m_menus->servers, [this] { m_opener->openCluster(place().workspace, ClusterTab::Servers); });
    on(m_menus->console, [this] { m_opener->openConsole(place().workspace); });
    on(m_menus->runScript, [this] { m_opener->openConsole(place().workspace)->chooseScript(); });
    on(m_menus->sql, [this] { m_opener->openSql(place().workspace); });
    on(m_menus->queryTable, [this] {
        const Place table = place();
        m_opener->openSql(table.workspace)->query(*table.tableName());
    });
    on(m_menus->tryInKeyLab, [this] { m_labs->tryTable(place()); });
    on(m_menus->openAttachedDesign, [this] { m_labs->openAttached(place()); });
    on(m_menus->palette,
       [this] { new Palette(paletteEntries(m_tabs, m_opener, m_menus, m_navigator, workspaces()), this); });
    on(m_menus->findTable, [this] { m_navigator->focusFilter(); });
    on(m_menus->nextTab, [this] { m_tabs->step(1); });
    on(m_menus->previousTab, [this] { m_tabs->step(-1); });
    on(m_menus->runDemo, [this] { m_opener->openDemo(demoWorkspace()); });
    on(m_menus->refresh, [this] {
        m_connections->reload();
        for (Workspace *workspace : workspaces())
            workspace->refresh();
        if (View *view = m_tabs->current().view)
            view->refresh();
    });
    connect(m_menus->showActivity, &QAction::toggled, this, &MainWindow::showActivity);
    connect(m_menus->themes, &QActionGroup::triggered, this, [this](QAction *chosen) {
        Theme::instance().apply(static_cast<Theme::Mode>(m_menus->themes->actions().indexOf(chosen)));
    });
}

void MainWindow::begin() {
    Workspace *workspace = m_connections->start();
    m_navigator->setCurrent({workspace});
    m_navigator->setFocus();
    connect(
        m_connections.get(), &Connections::loaded, this,
        [this, launched = QPointer(workspace)] {
            restoreTabs(launched);
            if (!m_launch.file.empty())
                m_opener->openFile(QString::fromStdString(m_launch.file));
        },
        Qt::SingleShotConnection);
    whenOpen(workspace, this, [this, workspace, launch = m_launch] {
        if (launch.demo)
            m_opener->openDemo(workspace);
        if (launch.table && workspace->findTable(*launch.table))
            m_opener->openTable(Place::of(workspace, *launch.table));
        else if (launch.table)
            m_notices->showFailure(tr("%1 has no table named %2. Choose one at the left.")
                                       .arg(workspace->name(), toQString(*launch.table)));
    });
}

void MainWindow::restoreTabs(Workspace *launched) {
    // Whoever names a connection on the command line is not after the others.
    const bool named = !m_launch.listed || m_launch.profile.name != localProfileName;
    QList<Workspace *> wanted = workspaces();
    wanted.removeIf([&](const Workspace *workspace) { return named && workspace != launched; });
    const bool undisturbed = !m_tabs->current().view;
    if (View *front = m_tabMemory.restore(wanted, std::bind_front(&TabOpener::restore, m_opener)); front && undisturbed)
        m_tabs->raise(front);
}

void MainWindow::attach(Workspace *workspace, int row) {
    m_navigator->addWorkspace(workspace, row);
    m_statusLine->watch(&workspace->workers());
    m_opener->watch(workspace);
    for (const auto signal : {&Workspace::stateChanged, &Workspace::tablesChanged, &Workspace::accessChanged})
        connect(workspace, signal, this, &MainWindow::followPlace);
    followPlace();
}

void MainWindow::detach(Workspace *workspace) {
    workspace->disconnect(this);
    m_opener->closeTabsOf(workspace);
    m_navigator->removeWorkspace(workspace);
    followPlace();
}

Place MainWindow::place() const {
    for (const Place &candidate : {m_navigator->current(), m_tabs->current().place}) {
        if (candidate.workspace)
            return candidate;
    }
    return {workspaces().value(0)};
}

void MainWindow::followPlace() {
    const Place now = place();
    const TabArea::Tab tab = m_tabs->current();
    m_menus->setPlace(now, now.workspace && m_connections->isListed(now.workspace));
    m_menus->runDemo->setEnabled(demoWorkspace() != nullptr);
    for (QAction *action : {m_menus->closeTab, m_menus->nextTab, m_menus->previousTab})
        action->setEnabled(tab.view != nullptr);
    if (m_activity)
        m_activity->setWorkspace(now.workspace);

    QStringList title{QStringLiteral("RegionLens")};
    if (const Workspace *workspace = tab.view ? tab.place.workspace : now.workspace)
        title.prepend(workspace->name());
    if (const auto table = tab.place.tableName())
        title.prepend(toQString(*table));
    if (tab.view && !tab.place.workspace)
        title.prepend(qobject_cast<HFileView *>(tab.view) ? tab.title : tr("Key lab"));
    setWindowTitle(title.join(" — "));
    showStatus();
}

void MainWindow::showStatus() {
    const Workspace *workspace = place().workspace;
    if (const View *view = m_tabs->current().view)
        return m_statusLine->setStatus(view->status());
    if (!workspace)
        return m_statusLine->setStatus({});
    QStringList parts{workspace->name(), QString::fromStdString(locationOf(workspace->profile()))};
    if (const std::size_t tables = workspace->tables().size(); workspace->state() == Workspace::State::Open)
        parts.insert(1, tables == 1 ? tr("1 table") : tr("%1 tables").arg(formatCount(static_cast<qint64>(tables))));
    m_statusLine->setStatus(parts.join(" · "));
}

Workspace *MainWindow::demoWorkspace() const {
    for (Workspace *workspace : QList{place().workspace} + workspaces()) {
        if (workspace && std::holds_alternative<EmbeddedStore>(workspace->profile().backEnd) &&
            !workspace->isReadOnly() && workspace->state() != Workspace::State::Failed)
            return workspace;
    }
    return nullptr;
}

void MainWindow::showActivity(bool shown) {
    constexpr int panelHeight = 170;
    if (!m_activity) {
        m_activity = new ActivityPanel;
        m_activity->setWorkspace(place().workspace);
        m_rows->addWidget(m_activity);
        m_rows->setSizes({height() - panelHeight, panelHeight});
        connect(m_activity, &ActivityPanel::closeRequested, m_menus->showActivity, &QAction::toggle);
    }
    m_activity->setVisible(shown);
}

void MainWindow::quitUnattended() {
    m_guard->quitUnattended();
}

void MainWindow::closeEvent(QCloseEvent *event) {
    event->setAccepted(m_guard->mayQuit());
    if (!event->isAccepted())
        return;
    // One that shows a running job would refuse to close, and so keep the program from ending.
    for (QDialog *dialog : findChildren<QDialog *>())
        dialog->hide();
}

void MainWindow::changeEvent(QEvent *event) {
    // The user may be coming back from an editor.
    if (event->type() == QEvent::ActivationChange && isActiveWindow())
        m_connections->reload();
    QMainWindow::changeEvent(event);
}

void MainWindow::dragEnterEvent(QDragEnterEvent *event) {
    if (isDesignFile(droppedFile(event)) || (m_menus->importFile->isEnabled() && !droppedFile(event).isEmpty())) {
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void MainWindow::dropEvent(QDropEvent *event) {
    // Accepting a move would let the file manager delete the file.
    event->setDropAction(Qt::CopyAction);
    event->accept();
    const QString path = droppedFile(event);
    isDesignFile(path) ? m_labs->open(path) : m_dialogs->importFile(path);
}

} // namespace rl
