#include "views/family/families_view.h"

#include "engine/commands/describe.h"
#include "engine/model/cluster_options.h"
#include "views/common/connection_badge.h"
#include "views/common/format.h"
#include "views/common/option_row.h"
#include "views/common/region_rows.h"
#include "views/common/workspace.h"
#include "views/family/family_dialog.h"

#include <QGridLayout>
#include <QScrollArea>

namespace rl {

FamiliesView::FamiliesView(Workspace *workspace, TableName table, QWidget *parent)
    : View(parent), m_workspace(workspace), m_table(std::move(table)), m_banner(new Banner),
      m_cards(named(new QScrollArea, "families", tr("Families"))), m_controls(new QWidget), m_size(heading({}, 13)) {
    m_size->setObjectName("sizeOnDisk");
    m_size->hide();
    m_cards->setFrameShape(QFrame::NoFrame);
    m_cards->setWidgetResizable(true);
    m_banner->setContentsMargins(grid::margin, 0, grid::margin, grid::inset);
    QPushButton *add = button("newFamily", tr("Add a family…"));
    followAccess(workspace, add, [add](bool readOnly) { add->setEnabled(!readOnly); });

    QHBoxLayout *controls = controlRow();
    m_controls->setLayout(controls);
    controls->addWidget(m_size);
    controls->addWidget(dimLabel(tr("Settings that differ from HBase's defaults are in colour.")), 1);
    controls->addWidget(add);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_controls);
    layout->addWidget(m_banner);
    layout->addWidget(m_cards, 1);

    connect(add, &QPushButton::clicked, this, [this] { openDialog({})->addFamily(); });
    connect(workspace, &Workspace::tableChanged, this, [this](const TableName &changed) {
        if (changed == m_table)
            refresh();
    });
    connect(workspace, &Workspace::regionsChanged, this, [this](const TableName &changed) {
        if (changed == m_table)
            readSize();
    });
    FamiliesView::refresh();
}

void FamiliesView::showEvent(QShowEvent *event) {
    View::showEvent(event);
    readSize();
}

void FamiliesView::readSize() {
    if (!isVisible())
        return;
    m_sizing = m_workspace->read(
        this,
        [table = m_table](Connection &connection, const Task &task) { return connection.regionLoads(table, task); },
        [this](const std::vector<RegionLoad> &regions) {
            std::uint64_t onDisk = 0;
            std::uint64_t inMemory = 0;
            for (const RegionLoad &region : regions) {
                onDisk += region.storeFileBytes;
                inMemory += region.memStoreBytes;
            }
            const bool onCluster = m_workspace->profile().isCluster();
            m_size->setText(tr("%1 on disk · %2 in MemStores")
                                .arg(regionSizeText(onDisk, onCluster), regionSizeText(inMemory, onCluster)));
            m_size->setVisible(!regions.empty());
        },
        // The Regions page says why, and the settings are of use without it.
        [this](const Error &) { m_size->hide(); });
}

void FamiliesView::refresh() {
    readSize();
    m_reading = m_workspace->read(
        this,
        [table = m_table](Connection &connection, const Task &task) {
            return describeIfAllowed(connection, table, task);
        },
        [this](const TableDescriptor &table) { showFamilies(table); },
        [this](const Error &error) { m_banner->showError(error); });
}

void FamiliesView::showFamilies(const TableDescriptor &table) {
    m_banner->clear();
    m_controls->setVisible(!table.families.empty());
    if (table.families.empty()) {
        m_cards->setWidget(new EmptyState("lock", tr("You may not see this table's settings"),
                                          tr("HBase shows them only to users with the right CREATE or ADMIN. The "
                                             "data, the heatmap and the regions need no more than READ.")));
        return setStatus({});
    }
    auto *list = new QWidget;
    auto *layout = new QVBoxLayout(list);
    layout->setContentsMargins(grid::margin, 0, grid::margin, grid::margin);
    layout->setSpacing(grid::inset);
    for (const FamilyDescriptor &family : table.families)
        layout->addWidget(cardOf(family));
    layout->addStretch();
    m_cards->setWidget(list);
    setStatus(table.families.size() == 1 ? tr("1 family") : tr("%1 families").arg(table.families.size()));
}

QWidget *FamiliesView::cardOf(const FamilyDescriptor &family) {
    constexpr int columns = 5;
    QLabel *name = plainLabel(formatBytes(family.name));
    name->setFont(Theme::monoFont(15));
    QPushButton *tune = named(button({}, tr("Tune…")), "tuneFamily", tr("Tune the family %1").arg(name->text()));
    connect(tune, &QPushButton::clicked, this, [this, chosen = family.name] { openDialog(chosen); });
    QPushButton *shrink =
        named(button({}, tr("Make it smaller…")), "shrinkFamily", tr("Make the family %1 smaller").arg(name->text()));
    shrink->setToolTip(tr("Measures codecs, encodings and block sizes on a sample of its cells"));
    connect(shrink, &QPushButton::clicked, this, [this, chosen = family.name] { openDialog(chosen)->findBest(); });
    auto *title = new QHBoxLayout;
    title->addWidget(new IconLabel(icon("family", Tone::Dim)));
    title->addWidget(name, 1);
    title->addWidget(shrink);
    title->addWidget(tune);

    auto *settings = new QGridLayout;
    settings->setVerticalSpacing(grid::inset);
    for (const Option &option : familyOptions()) {
        const std::string value = family.get(option.keyword);
        if (value == option.defaultValue && findOption(clusterFamilyOptions(), option.keyword))
            continue;
        QLabel *keyword = dimLabel(formatBytes(option.keyword));
        keyword->setFont(Theme::font(11));
        keyword->setToolTip(plainToolTip(toQString(option.help)));
        auto *cell = new QVBoxLayout;
        cell->setSpacing(2);
        cell->addWidget(keyword);
        cell->addWidget(
            plainLabel(optionText(option, value), value == option.defaultValue ? Tone::Text : Tone::Accent));
        settings->setColumnStretch(settings->count() % columns, 1);
        settings->addLayout(cell, settings->count() / columns, settings->count() % columns);
    }

    auto *card = new Card;
    card->body()->setSpacing(grid::inset);
    card->body()->addLayout(title);
    card->body()->addWidget(divider());
    card->body()->addLayout(settings);
    return card;
}

FamilyDialog *FamiliesView::openDialog(const Bytes &family) {
    auto *dialog = new FamilyDialog(m_workspace, m_table, family, this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->open();
    return dialog;
}

} // namespace rl
