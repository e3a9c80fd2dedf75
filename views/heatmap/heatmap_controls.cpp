#include "views/heatmap/heatmap_controls.h"

#include "engine/model/millis.h"
#include "views/common/format.h"
#include "views/common/heatmap_widget.h"
#include "views/common/widgets.h"

#include <QAction>
#include <QBoxLayout>
#include <QComboBox>
#include <QMenu>
#include <QPainter>
#include <QStandardItemModel>

#include <array>
#include <numeric>

namespace rl {
namespace {

using namespace millis;

struct TimeWindow {
    const char *name;
    Timestamp span;
    Timestamp step;
};

constexpr std::array timeWindows{
    TimeWindow{QT_TRANSLATE_NOOP("rl::HeatmapControls", "Last minute"), minute, second},
    TimeWindow{QT_TRANSLATE_NOOP("rl::HeatmapControls", "Last 5 min"), 5 * minute, 2 * second},
    TimeWindow{QT_TRANSLATE_NOOP("rl::HeatmapControls", "Last 15 min"), 15 * minute, 10 * second},
    TimeWindow{QT_TRANSLATE_NOOP("rl::HeatmapControls", "Last hour"), hour, 30 * second},
    TimeWindow{QT_TRANSLATE_NOOP("rl::HeatmapControls", "Last 6 hours"), 6 * hour, 3 * minute},
    TimeWindow{QT_TRANSLATE_NOOP("rl::HeatmapControls", "Last 24 hours"), day, 10 * minute},
    TimeWindow{QT_TRANSLATE_NOOP("rl::HeatmapControls", "Last 7 days"), 7 * day, hour},
    TimeWindow{QT_TRANSLATE_NOOP("rl::HeatmapControls", "Last 5 weeks"), 35 * day, 4 * hour},
};
constexpr int oneMinute = 0;
constexpr int fiveMinutes = 1;

enum Order { ByKey, ByServer, Inside };
constexpr std::size_t insideCuts = 128;

QToolButton *buttonFor(QAction *action, const QString &iconName, const QString &hint) {
    QToolButton *made = iconButton(action->objectName(), iconName, action->text());
    made->setToolTip(plainToolTip(action->text() + '\n' + hint));
    QObject::connect(made, &QToolButton::clicked, action, &QAction::trigger);
    QObject::connect(action, &QAction::enabledChanged, made, &QWidget::setEnabled);
    return made;
}

} // namespace

/// Names the kinds of mark that are on the map.
class MarksLegend : public QWidget {
public:
    void setKinds(unsigned kinds) {
        m_kinds = kinds;
        update();
    }

protected:
    void paintEvent(QPaintEvent *) override {
        QPainter painter(this);
        paintMarksLegend(painter, rect(), m_kinds, themedHeatStyle());
    }

private:
    unsigned m_kinds = 0;
};

HeatmapControls::HeatmapControls(QWidget *view, const QString &whyNotInside)
    : QObject(view), m_view(view), m_top(new QWidget), m_bottom(new QWidget),
      m_metric(named(new QComboBox, "metric", tr("What to show"))),
      m_order(named(new QComboBox, "rowOrder", tr("Order of the rows"))),
      m_window(named(new QComboBox, "timeWindow", tr("Time window"))), m_pause(button("pause", {})),
      m_legend(new HeatLegend), m_marksLegend(named(new MarksLegend, "marksLegend", tr("Marks on the map"))),
      m_scale(named(new SegmentedControl({tr("Log"), tr("Linear")}), "scale", tr("Kind of colour scale"))),
      m_fusion(named(new SegmentedControl({tr("Mean"), tr("Peak")}), "fusion", tr("Value of a column"))),
      m_marks(add("showMarks", tr("Mark findings, splits, merges, moves and compactions"))) {
    pause = add("pauseHeatmap", {});
    zoomIn = add("zoomIn", tr("Zoom in"), "zoom-in");
    zoomOut = add("zoomOut", tr("Zoom out"), "zoom-out");
    zoomReset = add("zoomReset", tr("Show the whole map"), "zoom-fit");
    exportPng = add("exportPng", tr("Export the map as PNG…"), "export");
    exportCsv = add("exportCsv", tr("Export the map's figures as CSV…"), "export");
    m_marks->setCheckable(true);
    m_marks->setChecked(true);

    for (int metric = 0; metric <= static_cast<int>(Metric::StoreFiles); ++metric)
        m_metric->addItem(HeatWords::of(static_cast<Metric>(metric)));
    m_order->addItems({tr("By key"), tr("By server"), tr("Inside regions")});
    QStandardItem *inside = static_cast<QStandardItemModel *>(m_order->model())->item(Inside);
    inside->setEnabled(whyNotInside.isEmpty());
    inside->setToolTip(plainToolTip(whyNotInside.isEmpty()
                                        ? tr("Reads and writes within each region, estimated from sampled keys")
                                        : whyNotInside));
    m_orderChosen = !whyNotInside.isEmpty();
    for (const TimeWindow &window : timeWindows)
        m_window->addItem(tr(window.name));
    m_window->setCurrentIndex(fiveMinutes);
    m_fusion->setToolTip(plainToolTip(
        tr("A long column holds many samples. Peak shows the highest, so that a short burst is not averaged away.")));
    makeTop();
    makeBottom();
    showState(false, false);

    const auto chooseWindow = [this] {
        m_windowChosen = true;
        emit windowChosen();
    };
    connect(m_window, &QComboBox::currentIndexChanged, this, chooseWindow);
    connect(m_window, &QComboBox::activated, this, chooseWindow);
    connect(m_order, &QComboBox::currentIndexChanged, this, [this] { m_orderChosen = true; });
    for (QComboBox *box : {m_metric, m_order})
        connect(box, &QComboBox::currentIndexChanged, this, &HeatmapControls::queryChanged);
    for (SegmentedControl *choice : {m_scale, m_fusion})
        connect(choice, &QTabBar::currentChanged, this, &HeatmapControls::queryChanged);
    connect(m_marks, &QAction::toggled, this, &HeatmapControls::queryChanged);
    connect(m_pause, &QPushButton::clicked, pause, &QAction::trigger);
}

QAction *HeatmapControls::add(const char *objectName, const QString &text, const QString &iconName) {
    auto *action = new QAction(iconName.isEmpty() ? QIcon() : icon(iconName, Tone::Dim), text, this);
    action->setObjectName(objectName);
    m_view->addAction(action);
    return action;
}

void HeatmapControls::makeTop() {
    QToolButton *exporter = iconButton("exportHeatmap", "export", tr("Export as PNG or CSV"));
    connect(exporter, &QToolButton::clicked, this, [this, exporter] {
        auto *menu = new QMenu(exporter);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        menu->addActions({exportPng, exportCsv});

        menu->popup(exporter->mapToGlobal(QPoint(exporter->width() - menu->sizeHint().width(), exporter->height())));
    });
    m_row = controlRow();
    m_top->setLayout(m_row);
    for (QWidget *control : std::initializer_list<QWidget *>{m_metric, m_order, m_window, m_pause})
        m_row->addWidget(control);
    m_row->addStretch();
    m_row->addWidget(exporter);
}

void HeatmapControls::makeBottom() {
    auto *zoom = new QHBoxLayout;
    zoom->setSpacing(0);
    zoom->addWidget(buttonFor(zoomOut, "zoom-out", tr("On the map: the wheel, or -")));
    zoom->addWidget(buttonFor(zoomIn, "zoom-in", tr("On the map: drag a box, the wheel, or +. Shift and drag pans.")));
    zoom->addWidget(buttonFor(zoomReset, "zoom-fit", tr("On the map: 0")));
    auto *row = new QHBoxLayout(m_bottom);
    row->setContentsMargins({});
    row->setSpacing(grid::gap);
    row->addWidget(m_legend);
    row->addSpacing(grid::tiny);
    QToolButton *marks = iconButton("showMarks", "split", m_marks->text());
    marks->setCheckable(true);
    marks->setChecked(true);
    connect(marks, &QToolButton::toggled, m_marks, &QAction::setChecked);
    connect(m_marks, &QAction::toggled, marks, &QToolButton::setChecked);
    zoom->insertWidget(0, marks);
    row->addWidget(m_marksLegend, 1);
    row->addWidget(m_scale);
    row->addWidget(m_fusion);
    row->addLayout(zoom);
}

void HeatmapControls::addTool(QWidget *tool) {
    m_row->insertWidget(m_row->count() - 1, tool);
}

LoadQuery HeatmapControls::query() const {
    const TimeWindow &window = timeWindows[static_cast<std::size_t>(m_window->currentIndex())];
    return {.span = m_windowChosen ? window.span : std::min(window.span, m_youngSpan),
            .step = window.step,
            .options = {.metric = static_cast<Metric>(m_metric->currentIndex()),
                        .peaks = m_fusion->currentIndex() == 1,
                        .byServer = m_order->currentIndex() == ByServer,
                        .logarithmic = m_scale->currentIndex() == 0,
                        .marks = m_marks->isChecked()},
            .cuts = m_order->currentIndex() == Inside ? insideCuts : 0};
}

bool HeatmapControls::fitTo(const LoadPicture &picture) {
    int order = m_order->currentIndex();
    if (!m_orderChosen && picture.regions == 1 && picture.hasKeys) {
        m_orderChosen = true;
        order = Inside;
    }
    int window = m_window->currentIndex();
    const Timestamp span = query().span;
    if (!m_windowChosen) {
        const HeatGrid &map = *picture.grids.front();
        const std::vector<double> &totals = map.columnTotals();
        const Timestamp age = (totals.end() - std::ranges::find_if(totals, isKnown)) * map.axis().step;
        const Timestamp step = std::max(picture.interval, second);
        // The map widens before it is full, so that it tells the history's whole age.
        const std::array spans{std::min(15 * step, minute), std::min(30 * step, minute), minute, 2 * minute,
                               3 * minute};
        const auto fitting = std::ranges::find_if(spans, [&](Timestamp each) { return age + 2 * step < each; });
        m_windowChosen = fitting == spans.end();
        const Timestamp wanted = m_windowChosen ? 5 * minute : *fitting;
        // It never narrows again: a history's age is rounded to columns, which differ between windows.
        m_youngSpan = m_youngSpan > 5 * minute ? wanted : std::max(m_youngSpan, wanted);
        window = m_youngSpan > minute ? fiveMinutes : oneMinute;
    }
    const bool reordered = order != m_order->currentIndex();
    const QSignalBlocker quietWindow(m_window);
    const QSignalBlocker quietOrder(m_order);
    m_window->setCurrentIndex(window);
    m_order->setCurrentIndex(order);
    return reordered || query().span != span;
}

void HeatmapControls::showRecent() {
    m_window->setCurrentIndex(std::min(m_window->currentIndex(), fiveMinutes));
}

void HeatmapControls::showLegends(const HeatGrid &map) {
    m_legend->setScale(map.scale());
    m_marksLegend->setKinds(std::accumulate(map.markKinds().begin(), map.markKinds().end(), 0U, std::bit_or<>()));
    for (QAction *action : {exportPng, exportCsv, zoomIn})
        action->setEnabled(map.rows().size() > 0);
}

void HeatmapControls::showState(bool paused, bool zoomed) {
    pause->setText(paused ? tr("Resume the map") : tr("Pause the map"));
    m_pause->setText(paused ? tr("Resume") : tr("Pause"));
    m_pause->setIcon(icon(paused ? "play" : "pause", paused ? Tone::OnAccent : Tone::Text));
    setButtonRole(m_pause, paused ? ButtonRole::Primary : ButtonRole::Normal);
    zoomOut->setEnabled(zoomed);
    zoomReset->setEnabled(zoomed);
}

} // namespace rl
