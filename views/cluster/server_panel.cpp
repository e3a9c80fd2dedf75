#include "views/cluster/server_panel.h"

#include "views/common/format.h"
#include "views/common/heatmap_widget.h"
#include "views/common/region_actions.h"

#include <QAction>
#include <QBoxLayout>
#include <QGridLayout>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QScrollArea>
#include <QToolButton>

namespace rl {
namespace {

constexpr int textWidth = 252;
constexpr std::size_t mostListed = 6;

} // namespace

/// A title, and names with their values. It is hidden while it has no title.
class FactList final : public QWidget {
public:
    struct Fact {
        QString name;
        LiveGrid::Cell value;
    };

    explicit FactList(const char *objectName)
        : m_title(heading({}, 13)), m_grid(new QGridLayout), m_layout(new QVBoxLayout(this)) {
        setObjectName(objectName);
        m_grid->setVerticalSpacing(2);
        m_grid->setColumnStretch(1, 1);
        m_layout->setContentsMargins({});
        m_layout->addWidget(m_title);
        m_layout->addLayout(m_grid);
        hide();
    }

    void addBelow(QWidget *widget, Qt::Alignment alignment = {}) { m_layout->addWidget(widget, 0, alignment); }

    void set(const QString &title, const std::vector<Fact> &facts, Tone tone = Tone::Text) {
        fill(m_title, {title, tone}, textWidth);
        while (m_rows.size() < facts.size()) {
            const int row = static_cast<int>(m_rows.size());
            const auto [name, value] = m_rows.emplace_back(dimLabel(), plainLabel());
            name->setFont(Theme::font(12));
            m_grid->addWidget(name, row, 0);
            m_grid->addWidget(value, row, 1, Qt::AlignRight);
        }
        int names = 0;
        for (std::size_t row = 0; row < facts.size(); ++row)
            names = std::max(names, fill(m_rows[row].first, {facts[row].name, Tone::Dim}, textWidth * 2 / 3));
        for (std::size_t row = 0; row < m_rows.size(); ++row) {
            const auto [name, value] = m_rows[row];
            name->setVisible(row < facts.size());
            value->setVisible(row < facts.size());
            if (row < facts.size()) {
                value->setFont(facts[row].value.mono ? Theme::monoFont() : Theme::font(12));
                fill(value, facts[row].value, textWidth - names - grid::gap);
            }
        }
        show();
    }

private:
    /// Gives the width that it takes.
    static int fill(QLabel *label, const LiveGrid::Cell &cell, int width) {
        label->setText(label->fontMetrics().elidedText(cell.text, Qt::ElideMiddle, width));
        const QString tip = cell.tip.isEmpty() && label->text() != cell.text ? cell.text : cell.tip;
        label->setToolTip(tip.isEmpty() ? QString() : plainToolTip(tip));
        setTone(label, cell.tone);
        return label->fontMetrics().horizontalAdvance(label->text());
    }

    QLabel *m_title;
    QGridLayout *m_grid;
    QVBoxLayout *m_layout;
    std::vector<std::pair<QLabel *, QLabel *>> m_rows;
};

QPushButton *buttonFor(QAction *action) {
    QPushButton *made = button(action->objectName() + "Button", {});
    const auto follow = [made, action] {
        made->setText(action->text());
        made->setIcon(action->icon());
        made->setEnabled(action->isEnabled());
        if (made->parentWidget())
            made->setVisible(action->isVisible());
    };
    QObject::connect(made, &QPushButton::clicked, action, &QAction::trigger);
    QObject::connect(action, &QAction::changed, made, follow);
    follow();
    return made;
}

QVBoxLayout *scrollingColumn(SidePanel *panel) {
    auto *content = new QWidget;
    auto *column = new QVBoxLayout(content);
    column->setContentsMargins(grid::margin - 1, grid::inset, grid::margin, grid::margin);
    auto *area = new QScrollArea;
    area->setFrameShape(QFrame::NoFrame);
    area->setFocusPolicy(Qt::NoFocus);
    area->setWidgetResizable(true);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    area->setWidget(content);
    area->viewport()->setAutoFillBackground(false);
    content->setAutoFillBackground(false);
    panel->body()->setContentsMargins(1, 0, 0, 0);
    panel->body()->setSpacing(0);
    panel->body()->addWidget(area, 1);
    return column;
}

ServerPanel::ServerPanel(bool onCluster, RegionActions *regionActions, QAction *crash, QAction *start,
                         const QString &whyNoCrash)
    : m_onCluster(onCluster), m_figures(serverFigures(onCluster)), m_dead(new FactList("deadServers")),
      m_inTransition(new FactList("regionsInTransition")), m_rehearsal(new Card), m_rehearsalTitle(heading({}, 13)),
      m_steps(new QVBoxLayout), m_region(new FactList("chosenRegion")), m_server(new FactList("chosenServer")),
      m_ailment(paragraph({}, Tone::Bad)), m_master(new FactList("masterFacts")) {
    named(this, "serverPanel", tr("Details"));
    m_rehearsal->setObjectName("rehearsal");
    m_rehearsal->hide();
    QToolButton *dismiss = iconButton("dismissRehearsal", "close", tr("Dismiss"));
    connect(dismiss, &QToolButton::clicked, m_rehearsal, &QWidget::hide);
    auto *title = new QHBoxLayout;
    title->addWidget(m_rehearsalTitle, 1);
    title->addWidget(dismiss);
    m_steps->setSpacing(grid::tiny);
    m_rehearsal->body()->setContentsMargins(grid::inset, grid::tiny, grid::tiny, grid::inset);
    m_rehearsal->body()->setSpacing(0);
    m_rehearsal->body()->addLayout(title);
    m_rehearsal->body()->addLayout(m_steps);

    QPushButton *more = button("regionActions", tr("Region &actions"));
    more->setIcon(icon("more"));
    connect(more, &QPushButton::clicked, this,
            [regionActions, more] { regionActions->menu()->popup(more->mapToGlobal(more->rect().bottomLeft())); });
    m_region->addBelow(more, Qt::AlignLeft);

    m_ailment->setFont(Theme::font(12));
    m_server->addBelow(m_ailment);
    for (QAction *action : {crash, start})
        m_server->addBelow(buttonFor(action), Qt::AlignLeft);
    QLabel *hint = paragraph(tr("A tile's area is its region's size, and its colour the rate. Drag a tile to another "
                                "server, or choose it and press M, to move the region."),
                             Tone::Dim);
    hint->setFont(Theme::font(12));
    if (!whyNoCrash.isEmpty()) {
        QLabel *reason = paragraph(whyNoCrash, Tone::Dim);
        reason->setFont(Theme::font(12));
        m_server->addBelow(reason);
    }

    QVBoxLayout *column = scrollingColumn(this);
    column->setSpacing(grid::margin + grid::tiny);
    for (QWidget *part :
         std::initializer_list<QWidget *>{m_rehearsal, m_region, m_server, m_dead, m_inTransition, m_master, hint})
        column->addWidget(part);
    column->addStretch();
}

void ServerPanel::showChoice(const ClusterState &state, const ServerRow *server, const RegionRow *region) {
    showTrouble(state);
    if (region)
        showRegion(*region);
    else
        m_region->hide();
    if (server)
        showServer(*server);
    else
        m_server->hide();
    if (state.facts.status && m_onCluster)
        showMaster(*state.facts.status);
}

void ServerPanel::showTrouble(const ClusterState &state) {
    if (!state.facts.status)
        return;
    const ClusterStatus &status = *state.facts.status;
    const auto fill = [](FactList *list, const QString &title, std::size_t count, Tone tone, const auto &factAt) {
        std::vector<FactList::Fact> facts;
        facts.reserve(mostListed + 1);
        for (std::size_t index = 0; index < std::min(count, mostListed); ++index)
            facts.push_back(factAt(index));
        if (count > mostListed)
            facts.push_back({tr("and %1 more").arg(formatCount(static_cast<std::int64_t>(count - mostListed)))});
        list->set(title.arg(count == 0 ? tr("none") : formatCount(static_cast<std::int64_t>(count))), facts,
                  count == 0 ? Tone::Dim : tone);
    };
    fill(m_dead, tr("Dead servers: %1"), status.deadServers.size(), Tone::Bad, [&](std::size_t index) {
        const std::string &name = status.deadServers[index];
        return FactList::Fact{
            shortServerName(name),
            {.text = state.server(name) ? tr("down") : tr("an earlier run"), .tip = formatBytes(name)}};
    });
    fill(m_inTransition, tr("Regions in transition: %1"), status.regionsInTransition.size(), Tone::Warn,
         [&](std::size_t index) {
             const RegionInfo &region = status.regionsInTransition[index];
             const Timestamp since = state.facts.inTransitionSince.at(region.encodedName);
             return FactList::Fact{
                 toQString(region.table) + ' ' + formatRangeStart(region.range),
                 {.text = tr("seen %1").arg(formatTimeOfDay(since)), .tip = formatBytes(region.name())}};
         });
}

void ServerPanel::showRegion(const RegionRow &row) {
    const RegionLoad &load = row.load;
    const KeyRange &range = load.region.range;
    std::vector<FactList::Fact> facts{
        {tr("Start key"), {formatRangeStart(range), Tone::Text, true}},
        {tr("End key"), {formatRangeEnd(range), Tone::Text, true}},
        {tr("Reads/s"), {rateText(row.reads)}},
        {tr("Writes/s"), {rateText(row.writes)}},
        {tr("On disk"), {regionSizeText(load.storeFileBytes, m_onCluster && load.storeFiles > 0)}},
        {tr("MemStore"), {regionSizeText(load.memStoreBytes, m_onCluster)}},
        {tr("Files"),
         {load.compacting ? tr("%1, compacting").arg(formatCount(load.storeFiles)) : formatCount(load.storeFiles)}},
    };
    if (m_onCluster && load.storeFiles > 0)
        facts.push_back({tr("Locality"), {formatPercent(load.locality)}});
    m_region->set(tr("A region of %1").arg(toQString(load.region.table)), facts);
}

void ServerPanel::showServer(const ServerRow &server) {
    std::vector<FactList::Fact> facts;
    for (const ServerFigure &figure : m_figures) {
        if (const std::optional<double> value = server.dead ? std::nullopt : figure.value(server)) {
            facts.push_back({figure.title, figure.show(server, *value)});
            facts.back().value.tip = figure.help;
        }
    }
    const LiveGrid::Cell ailment = ailmentOf(server);
    const QString name = formatServer(server.name);
    m_server->set(ailment.text.isEmpty() ? name : name + " · " + ailment.text, facts, ailment.tone);
    m_ailment->setText(ailment.tip);
    m_ailment->setVisible(!ailment.tip.isEmpty());
}

void ServerPanel::showMaster(const ClusterStatus &status) {
    std::vector<FactList::Fact> facts{{tr("Active"), {formatServer(status.master)}}};
    for (const std::string &backup : status.backupMasters)
        facts.push_back({tr("Backup"), {formatServer(backup)}});
    m_master->set(tr("Masters"), facts);
}

void ServerPanel::revealTrouble() {
    for (QWidget *list : {m_inTransition, m_dead})
        findChild<QScrollArea *>()->ensureWidgetVisible(list);
}

void ServerPanel::beginRehearsal(const QString &title) {
    while (const QLayoutItem *item = m_steps->takeAt(0)) {
        delete item->widget();
        delete item;
    }
    m_rehearsalTitle->setText(title);
    m_rehearsal->show();
}

void ServerPanel::addStep(const QString &text, Tone tone) {
    QLabel *step = paragraph(tone == Tone::Text ? tr("%1. %2").arg(m_steps->count() + 1).arg(text) : text, tone);
    step->setFont(Theme::font(12, tone == Tone::Text ? QFont::Normal : QFont::DemiBold));
    m_steps->addWidget(step);
}

} // namespace rl
