#include "app/menu_dialogs.h"

#include "app/connections.h"
#include "app/menus.h"
#include "app/tab_opener.h"
#include "app/work_guard.h"
#include "views/common/format.h"
#include "views/family/family_dialog.h"
#include "views/heatmap/load_dialog.h"
#include "views/navigator/profile_dialog.h"
#include "views/table/create_table_dialog.h"
#include "views/transfer/bulk_load_dialog.h"
#include "views/transfer/compare_schemas_dialog.h"
#include "views/transfer/copy_table_dialog.h"
#include "views/transfer/export_table_dialog.h"
#include "views/transfer/import_dialog.h"

#include <QAction>
#include <QApplication>
#include <QBoxLayout>
#include <QFileDialog>

namespace rl {

MenuDialogs::MenuDialogs(QWidget *window, const Menus *menus, Connections *connections, TabOpener *opener,
                         WorkGuard *guard, std::function<Place()> place)
    : QObject(window), m_window(window), m_connections(connections), m_opener(opener), m_guard(guard),
      m_place(std::move(place)) {
    const auto on = [this](QAction *action, std::function<void(const Place &)> act) {
        connect(action, &QAction::triggered, this, [this, act = std::move(act)] { act(m_place()); });
    };
    connect(menus->createTable, &QAction::triggered, this, &MenuDialogs::createTable);
    connect(menus->importFile, &QAction::triggered, this, [this] { importFile({}); });
    connect(menus->loadHFiles, &QAction::triggered, this, &MenuDialogs::loadHFiles);
    connect(menus->openFile, &QAction::triggered, this, &MenuDialogs::chooseFile);
    connect(menus->newConnection, &QAction::triggered, this, [this] { editProfile(nullptr); });
    connect(menus->about, &QAction::triggered, this, &MenuDialogs::showAbout);
    on(menus->editConnection, [this](const Place &now) { editProfile(now.workspace); });
    on(menus->removeConnection, [this](const Place &now) { removeProfile(now.workspace); });
    on(menus->editFamily, [this](const Place &now) { editFamily(now); });
    on(menus->generateLoad, [this](const Place &now) { generateLoad(now); });
    on(menus->exportTable, [this](const Place &now) {
        present(new ExportTableDialog(now.workspace, *now.tableName(), {}, m_window), now.workspace);
    });
    on(menus->copyTable, [this](const Place &now) {
        present(new CopyTableDialog(now.workspace, *now.tableName(), m_connections->all(), m_window), now.workspace);
    });
    on(menus->compareSchemas, [this](const Place &now) {
        present(new CompareSchemasDialog(now.workspace, *now.tableName(), m_connections->all(), m_window),
                now.workspace);
    });
    connect(opener, &TabOpener::loadWanted, this, &MenuDialogs::generateLoad);
}

void MenuDialogs::present(QDialog *dialog, const Workspace *workspace) {
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    // One whose job went on in the background is no longer modal.
    connect(m_connections, &Connections::closing, dialog, [dialog, workspace](const Workspace *closing) {
        if (closing == workspace)
            delete dialog;
    });
    dialog->open();
}

std::function<void(const TableName &)> MenuDialogs::opening(Workspace *workspace) const {
    return [opener = m_opener, workspace](const TableName &table) { opener->openTable(Place::of(workspace, table)); };
}

void MenuDialogs::createTable() {
    const Place now = m_place();
    auto *dialog = new CreateTableDialog(now.workspace, now.space.empty() ? "default" : now.space, m_window);
    connect(dialog, &CreateTableDialog::created, this, opening(now.workspace));
    present(dialog, now.workspace);
}

void MenuDialogs::importFile(const QString &path) {
    const Place now = m_place();
    auto *dialog = new ImportDialog(now.workspace, now.tableName(), m_window);
    connect(dialog, &ImportDialog::imported, this, opening(now.workspace));
    if (!path.isEmpty())
        dialog->setFile(path);
    present(dialog, now.workspace);
}

void MenuDialogs::loadHFiles() {
    const Place now = m_place();
    auto *dialog = new BulkLoadDialog(now.workspace, now.tableName(), m_window);
    connect(dialog, &BulkLoadDialog::loaded, this, opening(now.workspace));
    present(dialog, now.workspace);
}

void MenuDialogs::generateLoad(const Place &table) {
    const auto [dialog, isNew] = LoadDialog::present(table.workspace, *table.tableName(), m_window);
    if (isNew)
        connect(dialog, &LoadDialog::started, this, [this, table](const TableName &driven) {
            m_opener->openTable(Place::of(table.workspace, driven), TableTab::Heatmap);
        });
}

void MenuDialogs::editFamily(const Place &family) {
    present(new FamilyDialog(family.workspace, *family.tableName(), family.family, m_window), family.workspace);
}

void MenuDialogs::chooseFile() {
    // HBase gives its files no extension.
    auto *chooser =
        new QFileDialog(m_window, tr("Open a key design or an HFile"), {}, tr("All files (*);;Designs (*.yaml *.yml)"));
    chooser->setAttribute(Qt::WA_DeleteOnClose);
    chooser->setFileMode(QFileDialog::ExistingFile);
    connect(chooser, &QFileDialog::fileSelected, m_opener, &TabOpener::openFile);
    chooser->open();
}

void MenuDialogs::editProfile(Workspace *workspace) {
    if (workspace && m_guard->refuseWhileBusy(workspace))
        return;
    auto *dialog = new ProfileDialog(m_connections->file(),
                                     workspace ? std::optional(workspace->profile()) : std::nullopt, m_window);
    connect(dialog, &QDialog::accepted, this, [this, dialog, isNew = !workspace] {
        if (isNew)
            connect(
                m_connections, &Connections::loaded, this, [this, name = dialog->name()] { showAdded(name); },
                Qt::SingleShotConnection);
        m_connections->reload(dialog->name());
    });
    // Not modal: a test of the connection may take its whole timeout.
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->show();
}

void MenuDialogs::showAdded(const std::string &name) {
    for (Workspace *workspace : m_connections->all()) {
        if (workspace->profile().name == name && workspace->profile().isCluster())
            m_opener->openCluster(workspace);
        else if (workspace->profile().name == name)
            emit m_opener->placeListed({workspace});
    }
}

void MenuDialogs::removeProfile(Workspace *workspace) {
    if (m_guard->refuseWhileBusy(workspace))
        return;
    auto *dialog = new ConfirmDialog(
        workspace->about({.title = tr("Remove connection"),
                          .consequence = tr("The profile is taken out of profiles.yaml. Its data stays in %1.")
                                             .arg(QString::fromStdString(locationOf(workspace->profile()))),
                          .action = tr("Remove")}),
        m_window);
    connect(dialog, &QDialog::accepted, this, [this, workspace] {
        m_connections->remove(workspace, [this](const Error &error) { emit failed(error); });
    });
    present(dialog, workspace);
}

void MenuDialogs::showAbout() {
    auto *dialog = new Dialog(tr("RegionLens %1").arg(QApplication::applicationVersion()), m_window);
    dialog->setMinimumWidth(480);
    dialog->setSubtitle(tr("A workbench for Apache HBase, built with Qt %1.").arg(qVersion()));
    dialog->body()->addWidget(
        paragraph(tr("Settings: %1\nData: %2").arg(configDirectory().c_str(), dataDirectory().c_str())));
    connect(dialog->addButton("close", tr("Close"), ButtonRole::Primary), &QPushButton::clicked, dialog,
            &QDialog::accept);
    present(dialog, nullptr);
}

} // namespace rl
