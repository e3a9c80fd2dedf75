// The part of SplitEditor that works with a sample of keys.
#include "engine/keys/simulator.h"
#include "views/common/banner.h"
#include "views/common/elided_label.h"
#include "views/common/split_editor.h"
#include "views/common/split_histogram.h"
#include "views/common/split_strip.h"
#include "views/common/widgets.h"

#include <QBoxLayout>
#include <QFileDialog>
#include <QKeyEvent>
#include <QSpinBox>
#include <QTableView>

namespace rl {

void SplitEditor::addSampleControls(QHBoxLayout *title, QVBoxLayout *column) {
    constexpr int usualRegions = 16;
    m_histogram = named(new SplitHistogram, "splitHistogram", tr("Sample keys and region boundaries"));
    m_wanted = named(new QSpinBox, "suggestedRegions", tr("Regions to suggest"));
    m_wanted->setRange(2, static_cast<int>(maxRegions));
    m_wanted->setValue(usualRegions);
    m_wanted->setToolTip(m_wanted->accessibleName());
    m_wanted->setSuffix(tr(" regions"));
    m_wanted->setFixedWidth(120);
    m_suggest = button("suggestSplits", tr("Suggest splits"));
    m_suggest->setToolTip(tr("The shortest keys that divide the sample evenly into that many regions"));
    m_chooseSample = button("chooseSample", tr("Sample keys…"), ButtonRole::Link);
    m_chooseSample->setToolTip(tr("Choose a file of row keys, one a line, to see each region's share of them"));
    m_chooseSample->setVisible(m_form == Form::Whole);
    m_undo = iconButton("undoSplit", "undo", tr("Undo the change to the boundaries"));
    m_undo->setVisible(m_form == Form::Whole);
    m_reach = new ElidedLabel({}, Tone::Warn, 12);
    m_reach->setObjectName("splitReach");
    QToolButton *zoomOut = iconButton("zoomOut", "remove", tr("Zoom out"));
    QToolButton *zoomIn = iconButton("zoomIn", "add", tr("Zoom in"));
    auto *hint = new ElidedLabel(tr("Drag a boundary; double-click to add or remove one."), Tone::Dim, 12);
    hint->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);

    for (QWidget *control : std::initializer_list<QWidget *>{m_chooseSample, m_wanted, m_suggest})
        title->addWidget(control);
    m_sampleArea = new QWidget;
    column->addWidget(m_sampleArea);
    auto *lines = new QVBoxLayout(m_sampleArea);
    lines->setContentsMargins({});
    lines->setSpacing(0);
    lines->addWidget(m_histogram);
    auto *foot = new QHBoxLayout;
    lines->addLayout(foot);
    foot->setSpacing(grid::tiny);
    foot->addWidget(hint, 1);
    foot->addWidget(m_reach);
    for (QToolButton *tool : {m_undo, zoomOut, zoomIn}) {
        tool->setFixedSize(grid::section, grid::section - 2);
        foot->addWidget(tool);
    }

    zoomOut->setEnabled(false);
    connect(zoomOut, &QToolButton::clicked, this, [this] { m_histogram->zoom(0.25); });
    connect(zoomIn, &QToolButton::clicked, this, [this] { m_histogram->zoom(4); });
    connect(m_histogram, &SplitHistogram::zoomed, this,
            [this, zoomOut] { zoomOut->setEnabled(m_histogram->isZoomed()); });
    connect(m_histogram, &SplitHistogram::moved, this, [this] {
        m_regions->setSampled(&m_histogram->splits());
        m_reach->clear();
        showSummary();
    });
    connect(m_histogram, &SplitHistogram::edited, this, [this] { useKeys(m_histogram->splits().keys()); });
    connect(m_histogram, &SplitHistogram::regionClicked, this,
            [this](int region) { m_list->setCurrentIndex(m_regions->index(region, 0)); });
    connect(m_suggest, &QPushButton::clicked, this, &SplitEditor::suggest);
    connect(m_chooseSample, &QPushButton::clicked, this, &SplitEditor::chooseSample);
    connect(m_undo, &QToolButton::clicked, this, [this] { travel(m_past, m_future); });
}

void SplitEditor::setSample(std::shared_ptr<const keys::Design> design,
                            std::shared_ptr<const keys::KeyHistogram> sample) {
    m_design = std::move(design);
    m_sample = sample && !sample->keys().empty() ? std::move(sample) : nullptr;
    showSample();
}

void SplitEditor::setUsualRegions(int regions) {
    m_wanted->setValue(regions);
}

void SplitEditor::showSample() {
    const bool sampled = m_sample || m_form == Form::Folded;
    m_strip->setVisible(!sampled);
    for (QWidget *part : std::initializer_list<QWidget *>{m_sampleArea, m_wanted, m_suggest})
        part->setVisible(sampled);
    m_suggest->setEnabled(m_sample != nullptr);
    m_undo->setEnabled(!m_past.empty());
    m_list->setColumnHidden(3, !m_sample);
    m_reaching.cancel();
    // While the result is behind the input, the histogram may be ahead of it.
    const bool keep = isPending() && m_histogram->splits().sample();
    m_histogram->setContent(m_result->hasRegions() ? m_sample : nullptr,
                            std::vector(keep ? m_histogram->splits().keys() : m_result->keys));
    if (!m_histogram->splits().sample() || isPending())
        return;
    m_reaching = Request(m_workers.start(
        {}, Origin::Browsing, this,
        [design = m_design, result = m_result](const Task &) {
            const std::vector<bool> reachable = keys::Recipe(*design).reachable(result->keys);
            std::vector<int> regions;
            for (int region = 0; region < std::ssize(reachable); ++region) {
                if (!reachable[region])
                    regions.push_back(region);
            }
            return regions;
        },
        [this](const std::vector<int> &regions) { showUnreachable(regions); },
        [this](const Error &error) { m_banner->showError(error); }));
}

void SplitEditor::showUnreachable(const std::vector<int> &regions) {
    const std::vector<Bytes> &keys = m_result->keys;
    if (keys != m_histogram->splits().keys())
        return;
    m_histogram->setUnreachable(regions);
    if (regions.empty() || keys.empty())
        m_reach->clear();
    else if (regions.size() > 1)
        m_reach->setText(tr("No key can reach %1 of the regions.").arg(formatCount(std::ssize(regions))));
    else if (regions[0] == 0)
        m_reach->setText(tr("No key can reach region 1, before %1").arg(shortKey(keys[0])));
    else
        m_reach->setText(
            tr("No key can reach region %1, from %2").arg(formatCount(regions[0] + 1), shortKey(keys[regions[0] - 1])));
}

void SplitEditor::chooseSample() {
    auto *chooser = new QFileDialog(this, tr("Choose a file of row keys, one a line"));
    chooser->setAttribute(Qt::WA_DeleteOnClose);
    chooser->setFileMode(QFileDialog::ExistingFile);
    connect(chooser, &QFileDialog::fileSelected, this, [this](const QString &path) {
        const auto design = std::make_shared<const keys::Design>(
            keys::designOfKeys({.kind = keys::Source::Kind::Keys, .path = QFile::encodeName(path).toStdString()}, {}));
        m_banner->showInfo(tr("Reading %1…").arg(path));
        m_sampling = Request(m_workers.start(
            {}, Origin::Browsing, this,
            [design](const Task &task) {
                return keys::simulate(*design, *keys::openRecords(*design, {}, task), task).histogram;
            },
            [this, design](std::shared_ptr<const keys::KeyHistogram> sample) {
                showMessage();
                setSample(design, std::move(sample));
            },
            [this](const Error &error) { m_banner->showError(error); }));
    });
    chooser->open();
}

void SplitEditor::suggest() {
    m_sampling = Request(m_workers.start(
        {}, Origin::Browsing, this,
        [design = m_design, sample = m_sample, regions = m_wanted->value()](const Task &) {
            return keys::evenSplits(*design, *sample, static_cast<std::size_t>(regions));
        },
        [this](std::vector<Bytes> keys) { useKeys(std::move(keys)); },
        [this](const Error &error) { m_banner->showError(error); }));
}

void SplitEditor::useKeys(std::vector<Bytes> keys) {
    if (m_form == Form::Whole)
        m_past.push_back(m_plan);
    m_future.clear();
    setPlan({ListedSplits{std::move(keys)}});
    emit edited(false);
}

void SplitEditor::travel(std::vector<SplitPlan> &from, std::vector<SplitPlan> &to) {
    if (from.empty())
        return;
    to.push_back(m_plan);
    setPlan(from.back());
    from.pop_back();
    emit edited(false);
}

void SplitEditor::keyPressEvent(QKeyEvent *event) {
    if (event->matches(QKeySequence::Undo))
        travel(m_past, m_future);
    else if (event->matches(QKeySequence::Redo))
        travel(m_future, m_past);
    else
        QWidget::keyPressEvent(event);
}

} // namespace rl
