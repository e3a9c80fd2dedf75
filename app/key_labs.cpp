#include "app/key_labs.h"

#include "app/menus.h"
#include "app/tabs.h"
#include "engine/keys/design_file.h"
#include "views/common/attached_designs.h"
#include "views/common/format.h"
#include "views/common/workspace.h"
#include "views/keylab/key_lab_view.h"
#include "views/keylab/samples.h"

#include <QFileInfo>
#include <QMenu>

namespace rl {

bool isDesignFile(const QString &path) {
    return path.endsWith(".yaml", Qt::CaseInsensitive) || path.endsWith(".yml", Qt::CaseInsensitive);
}

KeyLabs::KeyLabs(QWidget *window, TabArea *tabs, Menus *menus, keylab::Workspaces workspaces)
    : QObject(window), m_tabs(tabs), m_menus(menus), m_workspaces(std::move(workspaces)) {
    const auto front = [tabs] { return qobject_cast<KeyLabView *>(tabs->current().view); };
    connect(menus->newDesign, &QAction::triggered, this, [this] { start(keylab::starterDesign()); });
    connect(menus->saveDesign, &QAction::triggered, this, [front] { front()->save(); });
    connect(menus->saveDesignAs, &QAction::triggered, this, [front] { front()->saveAs(); });
    for (const keys::SampleDesign &sample : keys::sampleDesigns()) {
        const keys::Design design = keylab::translatedSample(sample.id);
        QAction *action = menus->sampleDesigns->addAction(plainCaption(QString::fromStdString(design.name)), this,
                                                          [this, design] { start(design); });
        action->setObjectName("sample-" + QString::fromUtf8(sample.id));
        action->setToolTip(plainToolTip(QString::fromStdString(design.notes).simplified()));
    }
    menus->sampleDesigns->setToolTipsVisible(true);
    const auto follow = [menus, front] {
        menus->saveDesign->setEnabled(front() != nullptr);
        menus->saveDesignAs->setEnabled(front() != nullptr);
    };
    connect(tabs, &TabArea::currentChanged, this, follow);
    follow();
}

QList<KeyLabView *> KeyLabs::labs() const {
    QList<KeyLabView *> found;
    for (const TabArea::Tab &tab : m_tabs->tabs()) {
        if (auto *lab = qobject_cast<KeyLabView *>(tab.view))
            found.append(lab);
    }
    return found;
}

KeyLabView *KeyLabs::add() {
    const auto openDesigns = [this] {
        std::vector<keylab::DesignPtr> designs;
        for (const KeyLabView *lab : labs())
            designs.push_back(lab->document().shared());
        return designs;
    };
    auto *lab = new KeyLabView(m_workspaces, openDesigns, m_menus->sampleDesigns);
    m_tabs->add(lab, {}, lab->title(), "key");
    connect(lab, &KeyLabView::changed, this, [this, lab] {
        m_tabs->rename(lab, lab->unsavedWork().isEmpty() ? lab->title() : lab->title() + QStringLiteral(" •"),
                       lab->path());
    });
    connect(lab, &KeyLabView::tableWanted, this,
            [this](Workspace *workspace, const TableName &table) { emit tableWanted(Place::of(workspace, table)); });
    connect(lab, &KeyLabView::heatmapWanted, this,
            [this](Workspace *workspace, const TableName &table) { emit heatmapWanted(Place::of(workspace, table)); });
    connect(lab, &KeyLabView::openFailed, this, [this, lab](const Error &error) {
        emit failed(toQString(error));
        QTimer::singleShot(0, lab, [this, lab] { m_tabs->remove(lab); });
    });
    emit workersAdded(&lab->workers());
    return lab;
}

void KeyLabs::start(keys::Design design) {
    KeyLabView *lab = add();
    lab->start(std::move(design));
    m_tabs->raise(lab);
}

void KeyLabs::open(const QString &path) {
    const QList<KeyLabView *> all = labs();
    const auto found = std::ranges::find(all, QFileInfo(path).absoluteFilePath(), &KeyLabView::path);
    m_tabs->raise(found != all.end() ? *found : restore({.path = path}));
}

KeyLabView *KeyLabs::restore(const SavedDesign &saved) {
    KeyLabView *lab = add();
    saved.draft ? lab->start(*saved.draft, saved.path, saved.unsaved) : lab->open(saved.path);
    return lab;
}

void KeyLabs::tryTable(const Place &table) {
    table.workspace->workers().start(
        tr("Reading the splits of %1").arg(toQString(*table.tableName())), Origin::Browsing, this,
        [connection = table.workspace->connection(), name = *table.tableName(),
         profile = table.workspace->profile().name](const Task &task) {
            return keys::designOfTable(*connection, name, profile, task);
        },
        [this](keys::Design design) { start(std::move(design)); },
        [this](const Error &error) { emit failed(toQString(error)); });
}

void KeyLabs::openAttached(const Place &table) {
    const auto report = [this](const Error &error) { emit failed(toQString(error)); };
    const auto show = [this, report, name = toQString(*table.tableName())](const std::string &yaml) {
        if (yaml.empty())
            return emit failed(
                tr("No design is attached to %1. Open one in the key lab, and choose Attach.").arg(name));
        try {
            start(keys::parseDesign(yaml));
        } catch (const Error &error) {
            report(error);
        }
    };
    m_reading = AttachedDesigns::of(table.workspace)->read(*table.tableName(), this, show, report);
}

} // namespace rl
