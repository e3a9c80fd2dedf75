#include "views/common/split_editor.h"

#include "engine/model/connection.h"
#include "views/common/banner.h"
#include "views/common/elided_label.h"
#include "views/common/format.h"
#include "views/common/prose.h"
#include "views/common/split_histogram.h"
#include "views/common/split_strip.h"
#include "views/common/typed_path.h"
#include "views/common/widgets.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QHeaderView>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QScopedValueRollback>
#include <QSpinBox>
#include <QStackedWidget>
#include <QTableView>
#include <QTextBlock>

namespace rl {
namespace {

constexpr int inputWidth = 236;
constexpr int mostRegions = static_cast<int>(maxRegions);

/// A text field takes in all that it is given on the GUI thread, so more than this belongs in a file.
constexpr qsizetype longestText = 4 << 20;

class KeysEdit : public QPlainTextEdit {
public:
    explicit KeysEdit(std::function<void()> refused) : m_refused(std::move(refused)) {}

protected:
    void insertFromMimeData(const QMimeData *source) override {
        const QString text = source->text();
        if (text.size() > longestText || text.count('\n') > mostRegions)
            m_refused();
        else
            QPlainTextEdit::insertFromMimeData(source);
    }

private:
    std::function<void()> m_refused;
};

bool fitsAsText(const std::vector<Bytes> &keys) {
    qsizetype bytes = 0;
    for (const Bytes &key : keys)
        bytes += std::ssize(key);
    return bytes <= longestText;
}

QLabel *hint(const QString &text) {
    QLabel *label = paragraph(text, Tone::Dim);
    label->setFont(Theme::font(12));
    return label;
}

/// Fields under their accessible names, then a hint. The first field takes the page's focus.
QWidget *formPage(std::initializer_list<QWidget *> fields, QLabel *explanation) {
    auto *page = new QWidget;
    auto *column = new QVBoxLayout(page);
    column->setContentsMargins({});
    column->setSpacing(grid::gap);
    QFormLayout *form = formLayout();
    column->addLayout(form);
    for (QWidget *field : fields)
        form->addRow(plainLabel(field->accessibleName()), field);
    column->addWidget(explanation);
    column->addStretch();
    page->setFocusProxy(*fields.begin());
    return page;
}

} // namespace

SplitEditor::SplitEditor(Form form, QWidget *parent)
    : QWidget(parent), m_form(form), m_inputs(new QWidget),
      m_ways(named(new SegmentedControl({tr("Keys"), tr("File"), tr("Algorithm"), tr("Range"), tr("Pattern")}),
                   "splitWay", tr("Way to split"))),
      m_summary(new ElidedLabel({}, Tone::Dim)),
      m_editAsKeys(button("editAsKeys", tr("Edit as keys"), ButtonRole::Link)),
      m_strip(named(new SplitStrip, "splitStrip", tr("Drawing of the regions"))),
      m_list(named(new QTableView, "splitRegions", tr("Regions"))), m_regions(new SplitRegionModel(this)),
      m_banner(new Banner) {
    setObjectName("splitEditor");
    m_summary->setObjectName("splitSummary");
    m_banner->setObjectName("splitBanner");

    m_pages = new QStackedWidget;
    m_pages->setFixedWidth(inputWidth);
    for (QWidget *page : {keysPage(), filePage(), algorithmPage(), rangePage(), patternPage()})
        m_pages->addWidget(page);

    m_list->setModel(m_regions);
    styleTable(m_list);
    m_list->setSelectionBehavior(QAbstractItemView::SelectRows);
    m_list->setSelectionMode(QAbstractItemView::SingleSelection);
    m_list->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    m_list->horizontalHeader()->setSectionResizeMode(0, QHeaderView::Fixed);
    m_list->horizontalHeader()->setSectionResizeMode(3, QHeaderView::Fixed);
    m_list->setColumnWidth(0, 72);
    m_list->setColumnWidth(3, 64);
    auto *listFrame = new Card;
    listFrame->body()->setContentsMargins(1, 2, 1, grid::radius);
    listFrame->body()->addWidget(m_list);

    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(grid::gap);
    auto *title = new QHBoxLayout;
    column->addLayout(title);
    title->setSpacing(grid::gap);
    title->addWidget(heading(tr("Splits")));
    title->addSpacing(grid::tiny);
    title->addWidget(m_summary, 1);
    column->addWidget(m_strip);
    addSampleControls(title, column);
    column->addWidget(m_inputs, 1);
    auto *inputs = new QVBoxLayout(m_inputs);
    inputs->setContentsMargins(0, grid::tiny, 0, 0);
    inputs->setSpacing(grid::gap);
    auto *ways = new QHBoxLayout;
    inputs->addLayout(ways);
    ways->addWidget(m_ways);
    ways->addStretch();
    ways->addWidget(m_editAsKeys);
    auto *middle = new QHBoxLayout;
    inputs->addLayout(middle, 1);
    middle->setSpacing(grid::inset);
    middle->addWidget(m_pages);
    middle->addWidget(listFrame, 1);
    column->addWidget(m_banner);
    if (form == Form::Folded) {
        constexpr int unfoldedHeight = 220;
        m_inputs->setFixedHeight(unfoldedHeight);
        m_inputs->hide();
        QPushButton *unfold = button("unfoldSplits", tr("Edit…"));
        unfold->setToolTip(
            tr("List the regions, and give the splits as keys, a file, an algorithm, a range or a pattern"));
        title->addWidget(unfold);
        connect(unfold, &QPushButton::clicked, this, [this, unfold] {
            m_inputs->setVisible(m_inputs->isHidden());
            unfold->setText(m_inputs->isHidden() ? tr("Edit…") : tr("Done"));
            // Input that was wrong is dropped.
            setPlan(SplitPlan(m_plan));
        });
    }

    m_delay.setSingleShot(true);
    connect(&m_delay, &QTimer::timeout, this, &SplitEditor::evaluate);
    connect(m_ways, &QTabBar::currentChanged, this, [this](int index) {
        m_pages->setCurrentIndex(index);
        inputChanged();
        if (!m_filling)
            evaluate();
    });
    connect(m_editAsKeys, &QPushButton::clicked, this, [this] {
        setKeys(m_result->keys);
        m_keys->setFocus();
    });
    connect(m_strip, &SplitStrip::regionClicked, this,
            [this](int region) { m_list->setCurrentIndex(m_regions->index(region, 0)); });
    connect(m_list->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this](const QModelIndex &current) {
                m_strip->setCurrentRegion(current.row());
                m_histogram->showRegion(current.row());
            });
    connect(&Theme::instance(), &Theme::changed, this, &SplitEditor::markRepeatedLines);
    present({});
}

QWidget *SplitEditor::keysPage() {
    const auto refused = [this] {
        m_banner->showError(tr("That is too much to paste. A table can start with %1 regions at most; give more than "
                               "%2 of keys as a file.")
                                .arg(formatCount(mostRegions), formatSize(longestText)));
    };
    m_keys = named(new KeysEdit(refused), "splitKeys", tr("Split keys, one a line"));
    m_keys->setFont(Theme::monoFont());
    m_keys->setLineWrapMode(QPlainTextEdit::NoWrap);
    m_keys->setTabChangesFocus(true);
    m_keys->document()->setDocumentMargin(grid::gap);
    m_keys->setPlaceholderText(tr("Type or paste one key a line, in any order. Write other bytes as \\xNN."));
    connect(m_keys, &QPlainTextEdit::textChanged, this, &SplitEditor::inputChanged);
    return m_keys;
}

QWidget *SplitEditor::filePage() {
    m_file = named(new QLineEdit, "splitFile", tr("File"));
    m_file->setPlaceholderText("splits.txt");
    QPushButton *browse = button("chooseSplitFile", tr("Choose…"));
    QPushButton *reload = button("reloadSplitFile", tr("Read again"));
    QWidget *page = formPage({m_file}, hint(tr("One key a line, in any order, as for SPLITS_FILE. The command spells "
                                               "the keys out, so it runs without the file.")));
    auto *buttons = new QHBoxLayout;
    static_cast<QVBoxLayout *>(page->layout())->insertLayout(1, buttons);
    buttons->addWidget(browse);
    buttons->addWidget(reload);
    connect(m_file, &QLineEdit::textChanged, this, &SplitEditor::inputChanged);
    connect(browse, &QPushButton::clicked, this, &SplitEditor::chooseFile);
    connect(reload, &QPushButton::clicked, this, &SplitEditor::evaluate);
    return page;
}

QWidget *SplitEditor::algorithmPage() {
    m_algorithm = named(new QComboBox, "splitAlgorithm", tr("Algorithm"));
    for (const auto algorithm : {SplitAlgorithm::HexString, SplitAlgorithm::DecimalString, SplitAlgorithm::Uniform})
        m_algorithm->addItem(QString::fromLatin1(splitAlgorithmName(algorithm)), static_cast<int>(algorithm));
    m_algorithmRegions = numberField("algorithmRegions", tr("Regions"), 2, mostRegions, 16);
    const QStringList uses{tr("For keys that start with lower-case hex digits, such as an MD5 in hex."),
                           tr("For keys that start with evenly spread decimal digits, such as a reversed number."),
                           tr("For keys that start with evenly spread raw bytes, such as a binary hash. Text keys "
                              "reach few of these regions.")};
    QLabel *use = hint(uses[0]);
    connect(m_algorithm, &QComboBox::currentIndexChanged, this, [this, use, uses](int index) {
        use->setText(uses.value(index));
        inputChanged();
    });
    return formPage({m_algorithm, m_algorithmRegions}, use);
}

QWidget *SplitEditor::rangePage() {
    m_rangeStart = keyField("rangeStart", tr("Start key"), "1000");
    m_rangeEnd = keyField("rangeEnd", tr("End key"), "9000");
    m_rangeRegions = numberField("rangeRegions", tr("Regions"), 3, mostRegions, 10);
    return formPage({m_rangeStart, m_rangeEnd, m_rangeRegions},
                    hint(tr("One region lies before the start key and one after the end key. The others divide the "
                            "bytes between them evenly.")));
}

QWidget *SplitEditor::patternPage() {
    m_patternFirst = keyField("patternFirst", tr("First key"), "001|");
    m_patternLast = keyField("patternLast", tr("Last key"), "015|");
    m_patternStep = numberField("patternStep", tr("Step"), 1, std::numeric_limits<int>::max(), 1);
    return formPage({m_patternFirst, m_patternLast, m_patternStep},
                    hint(tr("The number counts up and the rest stays. As | sorts after letters, digits and _, the "
                            "key 001| closes bucket 001.")));
}

ByteEdit *SplitEditor::keyField(const QString &objectName, const QString &label, BytesView key) {
    auto *field = named(new ByteEdit, objectName, label);
    field->setBytes(key);
    connect(field, &QLineEdit::textChanged, this, &SplitEditor::inputChanged);
    return field;
}

QSpinBox *SplitEditor::numberField(const QString &objectName, const QString &label, int least, int most, int value) {
    auto *field = named(new QSpinBox, objectName, label);
    field->setRange(least, most);
    field->setValue(value);
    connect(field, &QSpinBox::valueChanged, this, &SplitEditor::inputChanged);
    return field;
}

void SplitEditor::chooseFile() {
    auto *chooser = new QFileDialog(this, tr("Choose a splits file"));
    chooser->setAttribute(Qt::WA_DeleteOnClose);
    chooser->setFileMode(QFileDialog::ExistingFile);
    connect(chooser, &QFileDialog::fileSelected, this, [this](const QString &path) {
        m_file->setText(path);
        evaluate();
    });
    chooser->open();
}

void SplitEditor::setKeys(const std::vector<Bytes> &keys) {
    // Through a cursor, so that Undo brings back what was typed before.
    QTextCursor all(m_keys->document());
    all.select(QTextCursor::Document);
    all.insertText(splitLines(keys));
    m_keys->moveCursor(QTextCursor::Start);
    m_ways->setCurrentIndex(static_cast<int>(Way::Keys));
}

void SplitEditor::setPlan(const SplitPlan &plan) {
    m_plan = plan;
    m_delay.stop();
    if (!m_inputs->isHidden())
        fillInputs();
    m_request = Request(m_workers.start(
        {}, Origin::Browsing, this, [plan](const Task &) { return SplitResult::of(plan); },
        [this](SplitResult result) { present(std::move(result)); },
        [this](const Error &error) { present({.error = error}); }));
}

void SplitEditor::fillInputs() {
    const QScopedValueRollback filling(m_filling, true);
    const auto turnTo = [this](Way way) { m_ways->setCurrentIndex(static_cast<int>(way)); };
    if (const auto *listed = std::get_if<ListedSplits>(&m_plan.way)) {
        if (fitsAsText(listed->keys))
            setKeys(listed->keys);
        else
            turnTo(Way::File);
    } else if (const auto *algorithm = std::get_if<AlgorithmSplits>(&m_plan.way)) {
        m_algorithm->setCurrentIndex(m_algorithm->findData(static_cast<int>(algorithm->algorithm)));
        m_algorithmRegions->setValue(static_cast<int>(algorithm->regions));
        turnTo(Way::Algorithm);
    } else if (const auto *range = std::get_if<RangeSplits>(&m_plan.way)) {
        m_rangeStart->setBytes(range->start);
        m_rangeEnd->setBytes(range->end);
        m_rangeRegions->setValue(static_cast<int>(range->regions));
        turnTo(Way::Range);
    } else {
        const auto &numbered = std::get<NumberedSplits>(m_plan.way);
        const auto key = [&](std::int64_t number) {
            return numbered.prefix + QString::number(number).rightJustified(numbered.digits, '0').toStdString() +
                   numbered.suffix;
        };
        m_patternFirst->setBytes(key(numbered.first));
        m_patternLast->setBytes(key(numbered.last));
        m_patternStep->setValue(static_cast<int>(numbered.step));
        turnTo(Way::Pattern);
    }
}

void SplitEditor::showProblem() {
    showMessage();
    m_pages->currentWidget()->setFocus();
}

SplitEditor::Way SplitEditor::way() const {
    return static_cast<Way>(m_ways->currentIndex());
}

std::function<SplitResult()> SplitEditor::work() const {
    const auto planned = [](SplitPlan plan) { return [plan = std::move(plan)] { return SplitResult::of(plan); }; };
    switch (way()) {
    case Way::Keys:
        // toPlainText() would turn a no-break space into another byte.
        return [text = m_keys->document()->toRawText()]() mutable {
            text.replace(QChar::ParagraphSeparator, '\n').replace(QChar::LineSeparator, '\n');
            SplitList list = parseSplitList(text.toStdString());
            list.blankLines.clear(); // They matter in a file only.
            return SplitResult::of(std::move(list));
        };
    case Way::File:
        return [path = QFile::encodeName(typedPath(m_file->text())).toStdString()] {
            if (path.empty())
                throw Error(Code::InvalidArgument, "Choose a splits file to see its regions.");
            SplitResult result = SplitResult::of(readSplitsFile(path));
            if (result.keys.empty())
                result.notes = {Text("The file holds no keys, so the table gets one region.")};
            return result;
        };
    case Way::Algorithm:
        return planned({AlgorithmSplits{static_cast<SplitAlgorithm>(m_algorithm->currentData().toInt()),
                                        m_algorithmRegions->value()}});
    case Way::Range:
        return planned({RangeSplits{m_rangeStart->bytes(), m_rangeEnd->bytes(), m_rangeRegions->value()}});
    case Way::Pattern:
        break;
    }
    return [first = m_patternFirst->bytes(), last = m_patternLast->bytes(), step = m_patternStep->value()] {
        return SplitResult::of(SplitPlan{NumberedSplits::between(first, last, step)});
    };
}

void SplitEditor::inputChanged() {
    if (m_filling)
        return;
    m_past.clear();
    m_future.clear();
    m_request.cancel();
    m_editAsKeys->setEnabled(false);
    // The banner's action would act on earlier input.
    m_banner->setEnabled(false);
    // A path is not looked up at every letter.
    m_delay.start(way() == Way::File ? 300 : 0);
}

void SplitEditor::evaluate() {
    m_delay.stop();
    if (way() == Way::File)
        m_summary->setText(tr("Reading…"));
    m_request = Request(m_workers.start(
        {}, Origin::Browsing, this, [work = work()](const Task &) { return work(); },
        [this](SplitResult result) { present(std::move(result), true); },
        [this](const Error &error) { present({.error = error}); }));
}

void SplitEditor::present(SplitResult result, bool typed) {
    m_result = std::make_shared<SplitResult>(std::move(result));
    m_regions->setResult(m_result);
    m_strip->setKeys(m_result->hasRegions() ? SplitStrip::Keys(m_result, &m_result->keys) : nullptr,
                     m_result->repeatedBoundaries());
    m_editAsKeys->setVisible(way() != Way::Keys);
    m_editAsKeys->setEnabled(!m_result->keys.empty() && fitsAsText(m_result->keys));
    showSample();
    m_regions->setSampled(&m_histogram->splits());
    showSummary();
    showMessage();
    markRepeatedLines();
    if (typed && !m_result->error && m_plan != m_result->plan) {
        m_plan = m_result->plan;
        emit edited(true);
    }
    emit changed();
}

void SplitEditor::showSummary() {
    const StripGeometry strip = m_strip->regionGeometry();
    const SampledSplits &sampled = m_histogram->splits();
    const int regions = sampled.sample() ? sampled.regions() : strip.regions;
    QString summary;
    if (m_result->hasRegions())
        summary = regions == 1 ? tr("1 region") : tr("%1 regions").arg(formatCount(regions));
    if (sampled.sample() && regions > 1) {
        summary = tr("%1 · the fullest has %2").arg(summary, formatPercent(sampled.busiestShare()));
        if (const int empty = sampled.emptyRegions(); empty > 0)
            summary = tr("%1 · %2 empty").arg(summary, formatCount(empty));
    } else if (!m_strip->isHidden() && strip.regionsPerBlock() > 1)
        summary = tr("%1, drawn %2 to a block").arg(summary, formatCount(strip.regionsPerBlock()));
    m_summary->setText(summary);
}

void SplitEditor::resizeEvent(QResizeEvent *) {
    if (!isPending())
        showSummary();
}

void SplitEditor::showMessage() {
    const SplitResult &result = *m_result;
    m_banner->setEnabled(true);
    if (!result.repeats.empty()) {
        const QString first = toQString(*result.error);
        m_banner->showError(
            result.repeats.size() == 1
                ? first
                : tr("%1 In all, %2 keys are repeated.").arg(first, formatCount(std::ssize(result.repeats))));
        m_banner->setAction(tr("Use each once"), [this] {
            if (way() == Way::Keys)
                setKeys(m_result->keys);
            else
                present(m_result->withoutRepeats(), true);
        });
    } else if (result.error) {
        const bool unchosen = way() == Way::File && m_file->text().isEmpty();
        m_banner->showMessage(unchosen ? Banner::Kind::Info : Banner::Kind::Error, toQString(*result.error));
    } else if (way() <= Way::File && result.keys.size() == 1 && splitAtCommas(result.keys[0]).size() > 1) {
        m_banner->showWarning(tr("This looks like a list, but a line is one key, commas and all."));
        m_banner->setAction(tr("Split at commas"), [this] { setKeys(splitAtCommas(m_result->keys[0])); });
    } else if (!result.notes.empty()) {
        QStringList notes;
        for (const Text &note : result.notes)
            notes << toQString(note);
        m_banner->showWarning(joinSentences(notes));
    } else {
        m_banner->clear();
    }
}

void SplitEditor::markRepeatedLines() {
    constexpr qsizetype mostMarks = 500;
    QTextEdit::ExtraSelection mark;
    mark.format.setBackground(blend(Theme::colors().base, Theme::colors().bad, 0.18));
    mark.format.setProperty(QTextFormat::FullWidthSelection, true);
    QList<QTextEdit::ExtraSelection> marks;
    for (const SplitList::Repeat &repeat : m_result->repeats) {
        for (const std::size_t line : repeat.lines) {
            if (way() != Way::Keys || marks.size() == mostMarks)
                break;
            mark.cursor = QTextCursor(m_keys->document()->findBlockByNumber(static_cast<int>(line) - 1));
            marks << mark;
        }
    }
    m_keys->setExtraSelections(marks);
}

} // namespace rl
