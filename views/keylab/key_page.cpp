#include "views/keylab/key_page.h"

#include "engine/keys/suggest.h"
#include "views/common/elided_label.h"
#include "views/common/heatmap_widget.h"
#include "views/common/split_editor.h"
#include "views/common/widgets.h"
#include "views/keylab/part_editor.h"
#include "views/keylab/part_row.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QKeyEvent>
#include <QScrollArea>

namespace rl::keylab {

QWidget *scrolled(QWidget *content) {
    auto *area = new QScrollArea;
    area->setFrameShape(QFrame::NoFrame);
    area->setFocusPolicy(Qt::NoFocus);
    area->setWidgetResizable(true);
    area->setWidget(content);
    content->setAutoFillBackground(false);
    area->viewport()->setAutoFillBackground(false);
    content->layout()->setContentsMargins(grid::margin, grid::inset, grid::margin, grid::gap);
    return area;
}

KeyPage::KeyPage(Document *document, Predictor *predictor)
    : m_document(document), m_predictor(predictor), m_notes(new ElidedLabel({}, Tone::Dim, 12)),
      m_parts(new PartRow(document)), m_samples(new SampleKeys), m_splits(new SplitEditor(SplitEditor::Form::Folded)),
      m_grow(named(new QCheckBox(tr("Split as they grow")), "grow", tr("Regions split as they grow"))),
      m_legend(new HeatLegend), m_map(named(new HeatmapWidget, "predictedMap", tr("Predicted writes"))) {
    setObjectName("keyPage");
    QPushButton *suggest = button("suggestDesigns", tr("Suggest designs"));
    suggest->setToolTip(tr("Tries other orders, reversals and bucket counts for these fields and queries"));
    m_grow->setToolTip(tr("Regions split in the middle when they reach the size given on the Table page"));
    auto *editor = new PartEditor(document, m_parts);
    auto *editorCard = new Card;
    editorCard->body()->setContentsMargins(grid::inset, grid::gap + 2, grid::inset, grid::inset);
    editorCard->body()->addWidget(editor);
    editorCard->hide();
    m_map->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_map->setMinimumHeight(112);

    auto *lines = new QVBoxLayout(this);
    lines->setSpacing(grid::gap);
    auto *keyTitle = new QHBoxLayout;
    lines->addLayout(keyTitle);
    keyTitle->setSpacing(grid::inset);
    keyTitle->addWidget(heading(tr("Row key")));
    keyTitle->addWidget(m_notes, 1);
    keyTitle->addWidget(suggest);
    lines->addWidget(m_parts);
    lines->addWidget(m_samples);
    lines->addWidget(editorCard);
    lines->addWidget(m_splits);
    auto *mapTitle = new QHBoxLayout;
    lines->addLayout(mapTitle);
    mapTitle->setSpacing(grid::margin);
    mapTitle->addWidget(heading(tr("Predicted writes")));
    mapTitle->addWidget(m_grow);
    mapTitle->addStretch();
    mapTitle->addWidget(m_legend);
    lines->addWidget(m_map, 1);

    connect(suggest, &QPushButton::clicked, this, &KeyPage::suggestionsWanted);
    connect(m_parts, &PartRow::openedChanged, this, [this, editorCard] {
        const bool open = m_parts->opened() >= 0;
        m_splits->setVisible(!open);
        editorCard->setVisible(open);
        m_samples->setMarkedPart(m_parts->opened());
    });
    connect(m_parts, &PartRow::editWanted, editor, [editor] { editor->setFocus(Qt::TabFocusReason); });
    connect(m_splits, &SplitEditor::edited, this, [this](bool typed) {
        m_document->edit(
            tr("Splits"), [this](keys::Design &design) { design.splits = m_splits->plan(); }, typed ? "splits" : "");
    });
    connect(m_grow, &QCheckBox::toggled, this, [this](bool on) {
        m_document->edit(m_grow->accessibleName(), [on](keys::Design &design) { design.grow = on; });
    });
    connect(document, &Document::changed, this, &KeyPage::showDesign);
    connect(predictor, &Predictor::changed, this, &KeyPage::showPrediction);
}

void KeyPage::keyPressEvent(QKeyEvent *event) {
    if (event->key() != Qt::Key_Escape || m_parts->opened() < 0)
        return QWidget::keyPressEvent(event);
    m_parts->focusOn(m_parts->opened());
    m_parts->open(-1);
}

void KeyPage::showDesign() {
    const keys::Design &design = m_document->design();
    m_notes->setText(design.notes.empty() ? tr("Drag a part to move it; click it to edit it.")
                                          : QString::fromStdString(design.notes).simplified());
    m_grow->setChecked(design.grow);
    if (m_splits->plan() != design.splits)
        m_splits->setPlan(design.splits);
    if (m_document->problem())
        return;
    // A region for each bucket; else what the volume calls for; else as many as there were at first.
    std::size_t regions = keys::Recipe(design).bucketPrefixes().size();
    if (regions < 2 && design.volume.rowsPerDay == 0)
        regions = m_usualRegions > 0 ? m_usualRegions : design.splits.keys().size() + 1;
    if (regions < 2)
        regions = keys::sizingOf(design).regions;
    if (std::exchange(m_usualRegions, regions) != regions)
        m_splits->setUsualRegions(static_cast<int>(regions));
}

void KeyPage::showSampleKeys() {
    const auto data = m_predictor->data();
    if (!data && m_predictor->isBusy())
        return;
    std::vector<keys::BuiltKey> built;
    try {
        if (data) {
            const keys::Recipe recipe(m_document->design());
            built.push_back(recipe.explain(data->first.front(), 0));
            for (const auto &[index, record] : data->later)
                built.push_back(recipe.explain(record, index));
        }
    } catch (const Error &) {
        built.clear(); // The lab's banner says why.
    }
    m_samples->setKeys(m_document->shared(), std::move(built));
}

void KeyPage::showPrediction() {
    showSampleKeys();
    const auto outcome = m_predictor->error() ? nullptr : m_predictor->outcome();
    if (m_predictor->error())
        m_map->setNotice(tr("No prediction"), tr("The message below says why."));
    else
        m_map->setNotice(outcome ? QString() : tr("Simulating…"));
    m_legend->setVisible(outcome != nullptr);
    const auto before = std::exchange(m_shown, outcome);
    if (before == outcome)
        return;
    // A zoom names keys and times, which another key or other records do not have.
    if (!before || !outcome || before->design->key != outcome->design->key ||
        !keys::sameData(*before->design, *outcome->design))
        m_map->changeZoom([](HeatZoom &zoom) { zoom.reset(); });
    m_map->setGrid(outcome ? outcome->grid : nullptr);
    m_splits->setSample(outcome ? outcome->design : nullptr, outcome ? outcome->prediction.histogram : nullptr);
    if (outcome)
        m_legend->setScale(outcome->grid->scale());
}

} // namespace rl::keylab
