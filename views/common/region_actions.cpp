#include "views/common/region_actions.h"

#include "views/common/format.h"
#include "views/common/heatmap_widget.h"
#include "views/common/workspace.h"

#include <QAction>
#include <QBoxLayout>
#include <QClipboard>
#include <QComboBox>
#include <QFormLayout>
#include <QGuiApplication>
#include <QMenu>

namespace rl {
namespace {

constexpr int factWidth = 360;

QString textOf(const Command &command) {
    return QString::fromStdString(shellText(command));
}

/// "the region a … b of orders", short enough for a sentence.
QString mention(const RegionInfo &region) {
    const QString keys = QFontMetrics(Theme::font()).elidedText(formatKeyRange(region.range), Qt::ElideMiddle, 320);
    return RegionActions::tr("the region %1 of %2").arg(keys, toQString(region.table));
}

void showKeys(QLabel *label, const KeyRange &range) {
    label->setFont(Theme::monoFont());
    label->setText(label->fontMetrics().elidedText(formatKeyRange(range), Qt::ElideMiddle, factWidth));
    label->setToolTip(plainToolTip(formatKeyRange(range)));
}

/// Throws Error: NotFound.
RegionInfo neighbourOf(const RegionInfo &region, bool next, const std::vector<RegionInfo> &regions) {
    if (std::ranges::count(regions, region.encodedName, &RegionInfo::encodedName) == 0)
        throw Error(Code::NotFound, "The region has split or merged meanwhile. Choose it again.");
    for (const RegionInfo &other : regions) {
        if (next ? other.range.start == region.range.end : other.range.end == region.range.start)
            return other;
    }
    throw Error(Code::NotFound, "The table has no region on that side at the moment. Try again shortly.");
}

/// Reads for an open question, whose button waits meanwhile. Closing the question stops the work.
template <typename Work, typename Done>
void readFor(ConfirmDialog *dialog, Workspace *workspace, Work work, Done done) {
    dialog->setWaiting(true);
    const auto request = std::make_shared<Request>(
        workspace->read(dialog, std::move(work), std::move(done),
                        [dialog](const Error &error) { dialog->banner()->showError(error); }));
    QObject::connect(dialog, &QDialog::finished, dialog, [request] { request->cancel(); });
}

} // namespace

RegionActions::RegionActions(Workspace *workspace, Banner *banner, QWidget *parent)
    : QObject(parent), m_workspace(workspace), m_banner(banner), m_parent(parent) {
    browse = add("browseRegion", tr("&Browse the region's rows"), "table", [this] {
        const RegionInfo region = *m_region;
        emit browseWanted(region.table, region.range);
    });
    copyName = add("copyRegionName", tr("Copy the region's &name"), "copy",
                   [this] { QGuiApplication::clipboard()->setText(QString::fromStdString(m_region->encodedName)); });
    split = add("splitRegion", tr("&Split the region…"), "split", [this] { confirmSplit(); });
    mergePrevious = add("mergePrevious", tr("Merge with the &previous region…"), {}, [this] { confirmMerge(false); });
    mergeNext = add("mergeNext", tr("Merge with the ne&xt region…"), {}, [this] { confirmMerge(true); });
    move = add("moveRegion", tr("&Move the region…"), "server", [this] { confirmMove(); });
    flush = add("flushRegion", tr("&Flush the region"), {}, [this] {
        run(command::Flush{m_region->table, m_region->encodedName}, tr("Flushed %1.").arg(mention(*m_region)));
    });
    compact = add("compactRegion", tr("&Compact the region"), {}, [this] {
        run(command::Compact{m_region->table, m_region->encodedName},
            tr("Requested a compaction of %1.").arg(mention(*m_region)));
    });
    majorCompact =
        add("majorCompactRegion", tr("Ma&jor compact the region…"), {}, [this] { confirmMajorCompaction(); });
    connect(workspace, &Workspace::accessChanged, this, &RegionActions::enable);
    enable();
}

QAction *RegionActions::add(const char *objectName, const QString &text, const QString &iconName,
                            std::function<void()> act) {
    auto *action = new QAction(iconName.isEmpty() ? QIcon() : icon(iconName, Tone::Dim), text, this);
    action->setObjectName(objectName);
    connect(action, &QAction::triggered, this, std::move(act));
    return action;
}

void RegionActions::setRegion(std::optional<RegionInfo> region) {
    m_region = std::move(region);
    enable();
}

void RegionActions::enable() {
    const bool changeable = m_region && !m_region->server.empty() && !m_workspace->isReadOnly();
    const auto can = [&](Capability capability) {
        return changeable && !m_workspace->connection()->whyNot(capability);
    };
    for (QAction *action : {browse, copyName})
        action->setEnabled(m_region.has_value());
    for (QAction *action : {split, flush, compact, majorCompact})
        action->setEnabled(changeable);
    mergePrevious->setEnabled(can(Capability::Merge) && !m_region->range.start.empty());
    mergeNext->setEnabled(can(Capability::Merge) && !m_region->range.end.empty());
    move->setEnabled(can(Capability::Move));
}

QList<QAction *> RegionActions::actions() const {
    return {browse, copyName, split, mergePrevious, mergeNext, move, flush, compact, majorCompact};
}

QMenu *RegionActions::menu() const {
    auto *menu = new QMenu(m_parent);
    menu->setObjectName("regionMenu");
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addActions(actions());
    menu->insertSeparator(split);
    menu->insertSeparator(flush);
    if (m_workspace->isReadOnly()) {
        menu->addSeparator();
        menu->addAction(icon("lock", Tone::Dim), plainCaption(tr("%1 is read-only").arg(m_workspace->name())))
            ->setEnabled(false);
    }
    return menu;
}

ConfirmDialog *RegionActions::ask(const Confirmation &words, const Command &command) const {
    Confirmation filled = m_workspace->about(words);
    filled.target = toQString(m_region->table);
    filled.command = textOf(command);
    auto *dialog = new ConfirmDialog(filled, m_parent);
    showKeys(dialog->addFact(tr("Region"), {}), m_region->range);
    dialog->addFact(tr("Server"), formatServer(m_region->server));
    return dialog;
}

void RegionActions::confirmSplit() {
    const RegionInfo region = *m_region;
    ConfirmDialog *dialog =
        ask({.title = tr("Split a region"),
             .consequence = tr("The region is offline for a moment, and comes back as two on the same server."),
             .action = tr("Split")},
            command::Split{region.table, region.encodedName});
    auto *key = named(new ByteEdit, "splitKey", tr("Split key"));
    key->setPlaceholderText(tr("The middle of its data"));
    QFormLayout *form = formLayout();
    form->addRow(tr("Split &at"), key);
    dialog->choices()->addLayout(form);
    key->setFocus();

    const auto order = [region, key] { return command::Split{region.table, region.encodedName, key->bytes()}; };
    connect(key, &QLineEdit::textChanged, dialog, [dialog, region, order] {
        const Bytes at = order().at;
        const bool fits = at.empty() || (region.range.contains(at) && at != region.range.start);
        dialog->setWaiting(!fits);
        dialog->setCommand(textOf(order()));
        if (fits)
            dialog->banner()->clear();
        else
            dialog->banner()->showWarning(tr("The key must lie after the region's start and before its end."));
    });
    connect(dialog, &QDialog::accepted, this,
            [this, region, order] { run(order(), tr("Split %1.").arg(mention(region))); });
    dialog->open();
}

void RegionActions::confirmMerge(bool withNext) {
    const RegionInfo region = *m_region;
    const auto order = std::make_shared<command::Merge>(command::Merge{region.table, region.encodedName});
    ConfirmDialog *dialog = ask({.title = tr("Merge two regions"),
                                 .consequence = tr("Both regions are offline for a moment, and come back as one."),
                                 .action = tr("Merge")},
                                command::Comment{tr("Looking for the neighbour…").toStdString()});
    QLabel *with = dialog->addFact(tr("With"), tr("Reading…"));
    readFor(
        dialog, m_workspace,
        [region, withNext](Connection &connection, const Task &task) {
            return neighbourOf(region, withNext, connection.regions(region.table, task));
        },
        [dialog, with, order](const RegionInfo &neighbour) {
            order->second = neighbour.encodedName;
            showKeys(with, neighbour.range);
            dialog->setCommand(textOf(*order));
            dialog->setWaiting(false);
        });
    connect(dialog, &QDialog::accepted, this,
            [this, region, order] { run(*order, tr("Merged %1 with its neighbour.").arg(mention(region))); });
    dialog->open();
}

void RegionActions::confirmMove(const std::string &server) {
    if (!move->isEnabled())
        return;
    const RegionInfo region = *m_region;
    ConfirmDialog *dialog =
        ask({.title = tr("Move a region"),
             .consequence = m_workspace->profile().isCluster()
                                ? tr("The region is flushed and is offline for a moment. On its new server it starts "
                                     "with an empty cache, and its files are not local until a major compaction. The "
                                     "balancer may move it again.")
                                : tr("The region is flushed, and its writes wait until it has opened again."),
             .action = tr("Move")},
            command::Move{region.table, region.encodedName, server});
    auto *to = named(new QComboBox, "moveTo", tr("New server"));
    QFormLayout *form = formLayout();
    form->addRow(tr("Move &to"), to);
    dialog->choices()->addLayout(form);

    const auto order = [region, to] {
        return command::Move{region.table, region.encodedName, to->currentData().toByteArray().toStdString()};
    };
    connect(to, &QComboBox::currentIndexChanged, dialog, [dialog, order] { dialog->setCommand(textOf(order())); });
    const auto list = [dialog, to, region, server](const std::vector<std::string> &servers) {
        to->addItem(tr("A server that the master chooses"));
        for (const std::string &each : servers) {
            if (each != region.server)
                to->addItem(formatServer(each), QByteArray::fromStdString(each));
        }
        const int wanted = server.empty() ? 0 : to->findData(QByteArray::fromStdString(server));
        to->setCurrentIndex(std::max(0, wanted));
        dialog->setWaiting(to->count() == 1);
        if (to->count() == 1)
            dialog->banner()->showWarning(tr("There is no other live server."));
        else if (wanted < 0)
            dialog->banner()->showWarning(tr("%1 is not a live server. Choose another.").arg(formatServer(server)));
    };
    if (m_servers.empty()) {
        const auto read = [](Connection &connection, const Task &task) {
            std::vector<std::string> names;
            for (const ServerStatus &each : connection.status(task).servers)
                names.push_back(each.name);
            return names;
        };
        readFor(dialog, m_workspace, read, list);
    } else {
        list(m_servers);
    }
    if (server.empty())
        to->setFocus();
    connect(dialog, &QDialog::accepted, this, [this, region, order] {
        const command::Move chosen = order();
        run(chosen, chosen.server.empty() ? tr("Moved %1.").arg(mention(region))
                                          : tr("Moved %1 to %2.").arg(mention(region), formatServer(chosen.server)));
    });
    dialog->open();
}

void RegionActions::confirmMajorCompaction() {
    const command::Compact order{m_region->table, m_region->encodedName, true};
    ConfirmDialog *dialog = ask({.title = tr("Major compaction"),
                                 .consequence = tr("Every store file of the region is rewritten, which keeps the disks "
                                                   "busy. Deleted, expired and surplus versions are removed for good."),
                                 .action = tr("Compact")},
                                order);
    connect(dialog, &QDialog::accepted, this,
            [this, order, success = tr("Requested a major compaction of %1.").arg(mention(*m_region))] {
                run(order, success);
            });
    dialog->open();
}

void RegionActions::run(const Command &command, const QString &success) {
    m_banner->clear();
    m_workspace->run(
        command, this, [this, success] { m_banner->showMessage(Banner::Kind::Success, success); },
        [this](const Error &error) { m_banner->showError(error); });
}

} // namespace rl
