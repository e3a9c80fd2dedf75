#include "views/browser/query_controls.h"

#include "engine/model/clock.h"
#include "engine/model/filter_parser.h"
#include "views/browser/snippet.h"
#include "views/browser/sql_columns.h"
#include "views/common/banner.h"
#include "views/common/format.h"
#include "views/common/prose.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QCompleter>
#include <QKeyEvent>
#include <QListWidget>
#include <QPainter>
#include <QScreen>
#include <QStringListModel>
#include <QStyleOptionButton>

#include <set>

namespace rl::browser {
namespace {

using Test = ConditionForm::Test;

constexpr std::array<std::optional<ValueType>, 11> conditionTypes{
    ValueType::Text,   std::nullopt,    ValueType::Int16,   ValueType::Int32, ValueType::Int64,  ValueType::Float,
    ValueType::Double, ValueType::Time, ValueType::Boolean, ValueType::Hex,   ValueType::Decimal};

int characterAt(const std::string &text, std::size_t offset) {
    return static_cast<int>(QString::fromStdString(text.substr(0, offset)).size());
}

bool ordersValues(const Filter &filter) {
    const Comparator::Operator op = filter.comparator.op;
    return (op != Comparator::Operator::Equal && op != Comparator::Operator::NotEqual) ||
           std::ranges::any_of(filter.children, ordersValues);
}

bool passesRowsWithoutColumn(const Filter &filter) {
    const bool tests =
        filter.kind == Filter::Kind::SingleColumnValue || filter.kind == Filter::Kind::SingleColumnValueExclude;
    return (tests && !filter.flag) || std::ranges::any_of(filter.children, passesRowsWithoutColumn);
}

Timestamp timeIn(const QLineEdit *edit, Timestamp ifEmpty) {
    if (edit->text().trimmed().isEmpty())
        return ifEmpty;
    const Timestamp time = decodeInt64(parseValue(edit->text(), ValueType::Time));
    if (time < 0)
        throw Error(Code::InvalidArgument, "HBase has no time before 1970.");
    return time;
}

} // namespace

FilterEdit::FilterEdit(std::function<const KnownColumns &()> columns)
    : m_columns(std::move(columns)), m_words(new QStringListModel(this)), m_completer(new QCompleter(m_words, this)) {
    named(this, "queryFilter", tr("Filter"));
    setFont(Theme::monoFont());
    setMaxLength(std::numeric_limits<int>::max());
    setPlaceholderText(tr("Filter, such as ValueFilter(=, 'substring:abc')"));
    setToolTip(tr("HBase’s filter language. Ctrl+Space lists what can follow, and Tab takes it."));
    m_completer->setWidget(this);
    m_completer->setCompletionMode(QCompleter::UnfilteredPopupCompletion);
    m_completer->setMaxVisibleItems(12);
    named(m_completer->popup(), "completions", tr("Completions"))->setFont(font());
    connect(m_completer, qOverload<const QString &>(&QCompleter::activated), this, &FilterEdit::takeWord);
    connect(this, &QLineEdit::textEdited, this, [this] { offerWords(false); });
    connect(this, &QLineEdit::textChanged, this, [this] { m_marked.reset(); });
}

void FilterEdit::mark(const FilterError &error) {
    const std::string all = text().toStdString();
    m_marked = {characterAt(all, error.offset()), characterAt(all, error.offset() + error.length())};
    setFocus();
    setCursorPosition(m_marked->first);
    update();
}

QString FilterEdit::hint() const {
    if (text().trimmed().isEmpty())
        return {};
    try {
        const auto filter = parseFilter(text().toStdString(), FilterEscapes::Hex);
        QStringList sentences;
        if (ordersValues(*filter))
            sentences << tr("A filter compares byte by byte, so 13 < 5; a condition compares numbers.");
        if (passesRowsWithoutColumn(*filter))
            sentences << tr("Rows without the column pass too; the further arguments “true, true” drop them.");
        if (filter->contains(Filter::Kind::Page))
            sentences << tr("PageFilter counts in each region.");
        return joinSentences(sentences);
    } catch (const FilterError &) {
        return QString::fromStdString(completeFilter(text().left(cursorPosition()).toStdString()).signature);
    }
}

void FilterEdit::offerWords(bool asked) {
    std::vector<Bytes> names;
    for (const auto &known : m_columns())
        names.push_back(known.first.name());
    const std::string before = text().left(cursorPosition()).toStdString();
    const FilterCompletion completion = completeFilter(before, names);
    m_wordStart = characterAt(before, completion.offset);
    QStringList words;
    int width = 0;
    for (const std::string &word : completion.words) {
        if (word != before.substr(completion.offset))
            width = std::max(width, fontMetrics().horizontalAdvance(words.emplace_back(QString::fromStdString(word))));
    }
    m_words->setStringList(words);
    if (words.empty() || (!asked && (before.empty() || before.back() == ')')))
        return m_completer->popup()->hide();
    const int typed = fontMetrics().horizontalAdvance(text().mid(m_wordStart, cursorPosition() - m_wordStart));
    m_completer->complete({std::max(0, cursorRect().left() - typed), 0, width + 2 * grid::section, height()});
    m_completer->popup()->setCurrentIndex({});
}

void FilterEdit::takeWord(const QString &word) {
    setSelection(m_wordStart, cursorPosition() - m_wordStart);
    insert(word);
}

bool FilterEdit::event(QEvent *event) {
    if (event->type() != QEvent::KeyPress)
        return QLineEdit::event(event);
    const auto *press = static_cast<QKeyEvent *>(event);
    QAbstractItemView *popup = m_completer->popup();
    const int key = press->key();
    if (!popup->isVisible()) {
        if (key != Qt::Key_Down && press->keyCombination() != (Qt::CTRL | Qt::Key_Space))
            return QLineEdit::event(event);
        offerWords(true);
    } else if (key == Qt::Key_Tab || key == Qt::Key_Return || key == Qt::Key_Enter) {
        const int row = popup->currentIndex().row();
        popup->hide();
        if (key == Qt::Key_Tab || row >= 0)
            takeWord(m_words->stringList().value(std::max(row, 0)));
        else
            emit returnPressed();
    } else {
        const int position = cursorPosition();
        const bool handled = QLineEdit::event(event);
        if (cursorPosition() != position && press->text().isEmpty())
            popup->hide();
        return handled;
    }
    event->accept();
    return true;
}

void FilterEdit::paintEvent(QPaintEvent *event) {
    QLineEdit::paintEvent(event);
    if (!m_marked)
        return;
    const QFontMetricsF metrics(font());
    const double origin = cursorRect().center().x() + 1 - metrics.horizontalAdvance(text().left(cursorPosition()));
    const double left = origin + metrics.horizontalAdvance(text().left(m_marked->first));
    const double right = std::max(origin + metrics.horizontalAdvance(text().left(m_marked->second)),
                                  left + metrics.horizontalAdvance(' '));
    QPainter painter(this);
    painter.setClipRect(rect().adjusted(grid::tiny, 0, -grid::tiny, 0));
    QColor color = Theme::colors().bad;
    painter.fillRect(QRectF(left, height() - 7, right - left, 2), color);
    color.setAlpha(48);
    painter.fillRect(QRectF(left, 6, right - left, height() - 13), color);
}

ConditionRow::ConditionRow(const KnownColumns &columns, const SqlColumns &sql)
    : m_sql(sql), m_where(dimLabel(tr("Where"))), m_joint(named(new QComboBox, "conditionJoint", tr("And or or"))),
      m_column(named(new QComboBox, "conditionColumn", tr("Column"))),
      m_test(named(new QComboBox, "conditionTest", tr("Test"))),
      m_value(named(new ByteEdit, "conditionValue", tr("Value"))),
      m_type(named(new QComboBox, "conditionType", tr("Stored as"))),
      m_explanation(named(new Snippet(1), "conditionNote", tr("How it compares"))) {
    setObjectName("condition");
    m_joint->addItems({tr("and"), tr("or")});
    m_joint->setFixedWidth(72);
    m_where->setFixedWidth(72);
    m_column->setEditable(true);
    m_column->setInsertPolicy(QComboBox::NoInsert);
    m_column->setCompleter(nullptr); // It would change the letter case of what is typed.
    m_column->setFont(Theme::monoFont());
    m_column->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_column->setMinimumContentsLength(10);
    m_column->lineEdit()->setPlaceholderText(tr("family:qualifier"));
    for (const Column &column : sql.cells())
        m_column->addItem(sql.nameOf(column));
    for (const auto &known : columns) {
        if (known.first.qualifier && !sql.find(known.first))
            m_column->addItem(formatBytes(known.first.name()));
    }
    for (const Test test : {Test::Equal, Test::NotEqual, Test::Less, Test::LessOrEqual, Test::Greater,
                            Test::GreaterOrEqual, Test::StartsWith, Test::Contains, Test::Exists})
        m_test->addItem(ConditionForm::nameOf(test), static_cast<int>(test));
    m_value->setPlaceholderText(tr("Value"));
    for (const auto &type : conditionTypes)
        m_type->addItem(ConditionForm::nameOf(type));
    m_type->setToolTip(tr("How the column’s values are stored"));
    m_explanation->setFont(Theme::font(12));
    setTone(m_explanation, Tone::Dim);
    QToolButton *remove = iconButton("removeCondition", "close", tr("Remove this condition"));

    auto *row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(grid::gap);
    row->addWidget(m_where);
    row->addWidget(m_joint);
    row->addWidget(m_column, 3);
    row->addWidget(m_test);
    row->addWidget(m_value, 3);
    row->addWidget(m_type);
    row->addWidget(m_explanation, 4, Qt::AlignVCenter);
    row->addWidget(remove);
    setFocusProxy(m_column);

    const auto followColumn = [this, columns] {
        if (const auto known = columns.find(Column::parse(parseBytes(m_column->currentText()))); known != columns.end())
            showType(known->second);
        showState();
    };
    connect(m_column, &QComboBox::currentTextChanged, this, followColumn);
    for (QComboBox *combo : {m_test, m_type})
        connect(combo, &QComboBox::currentIndexChanged, this, &ConditionRow::showState);
    connect(m_value, &QLineEdit::textChanged, this, &ConditionRow::changed);
    for (QLineEdit *edit : {m_column->lineEdit(), static_cast<QLineEdit *>(m_value)})
        connect(edit, &QLineEdit::returnPressed, this, &ConditionRow::runWanted);
    connect(m_joint, &QComboBox::activated, this, [this](int index) { emit jointChosen(index == 1); });
    connect(remove, &QToolButton::clicked, this, &ConditionRow::removeWanted);
    followColumn();
}

ConditionForm ConditionRow::form() const {
    const phoenix::ColumnDef *column = m_sql.find(m_column->currentText());
    return {m_column->currentText(), static_cast<Test>(m_test->currentData().toInt()), m_value->text(),
            conditionTypes[m_type->currentIndex()],
            column ? std::optional(std::pair(Column{column->family, column->qualifier}, column->type)) : std::nullopt};
}

void ConditionRow::setForm(const ConditionForm &form) {
    m_column->setCurrentText(form.column);
    m_test->setCurrentIndex(m_test->findData(static_cast<int>(form.test)));
    m_value->setText(form.value);
    showType(form.type);
}

void ConditionRow::showType(std::optional<ValueType> type) {
    const auto found = std::ranges::find(conditionTypes, type);
    m_type->setCurrentIndex(found == conditionTypes.end() ? 0 : static_cast<int>(found - conditionTypes.begin()));
}

void ConditionRow::showJoint(bool first, bool any) {
    m_where->setVisible(first);
    m_joint->setVisible(!first);
    m_joint->setCurrentIndex(any ? 1 : 0);
}

void ConditionRow::focusValue() {
    m_value->setFocus();
    m_value->selectAll();
}

void ConditionRow::showState() {
    const ConditionForm now = form();
    m_value->setEnabled(now.test != Test::Exists);
    m_type->setEnabled(now.isTyped());
    m_type->setHidden(now.sql.has_value());
    m_explanation->showText(now.explanation());
    emit changed();
}

PanelButton::PanelButton(const QString &objectName, const QString &name)
    : m_panel(new Panel(Qt::LeftEdge | Qt::TopEdge | Qt::RightEdge | Qt::BottomEdge, this)),
      m_body(new QVBoxLayout(m_panel)), m_banner(new Banner) {
    named(this, objectName, name);
    named(m_panel, objectName + "Panel", name)->setWindowFlags(Qt::Popup);
    m_panel->setFixedWidth(340);
    m_body->setContentsMargins(grid::inset, grid::inset, grid::inset, grid::inset);
    m_body->setSpacing(grid::gap);
    connect(this, &QPushButton::clicked, this, [this] {
        m_banner->clear();
        prepare();
        m_panel->adjustSize();
        const QPoint below = mapToGlobal(QPoint(0, height() + grid::tiny));
        m_panel->move(std::min(below.x(), screen()->availableGeometry().right() - m_panel->width()), below.y());
        m_panel->show();
    });
}

void PanelButton::initStyleOption(QStyleOptionButton *option) const {
    QPushButton::initStyleOption(option);
    option->features |= QStyleOptionButton::HasMenu;
}

void PanelButton::addButtons(const QString &resetText, std::function<void()> reset) {
    QPushButton *back = button(objectName() + "Reset", resetText);
    QPushButton *use = button(objectName() + "Apply", tr("Apply"), ButtonRole::Primary);
    auto *row = new QHBoxLayout;
    row->addWidget(back);
    row->addStretch();
    row->addWidget(use);
    m_body->addWidget(m_banner);
    m_body->addLayout(row);
    connect(use, &QPushButton::clicked, this, &PanelButton::apply);
    connect(back, &QPushButton::clicked, this, [this, reset = std::move(reset)] {
        reset();
        m_panel->hide();
        emit chosen();
    });
}

void PanelButton::apply() {
    try {
        take();
    } catch (const Error &error) {
        m_banner->showError(error);
        return m_panel->adjustSize();
    }
    m_panel->hide();
    emit chosen();
}

ColumnsButton::ColumnsButton(std::function<const KnownColumns &()> known, const SqlColumns &sql)
    : PanelButton("queryColumns", tr("Columns to read")), m_sql(sql), m_known(std::move(known)),
      m_list(named(new QListWidget, "columnList", tr("Families and columns"))),
      m_other(named(new ByteEdit, "otherColumn", tr("Another column"))) {
    m_list->setFont(Theme::monoFont());
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_other->setPlaceholderText(tr("Another family:qualifier"));
    body()->addWidget(paragraph(tr("Read only these. A row that has none of them is left out."), Tone::Dim));
    body()->addWidget(m_list);
    body()->addWidget(m_other);
    addButtons(tr("All columns"), [this] { setColumns({}); });
    connect(m_other, &QLineEdit::returnPressed, this, &ColumnsButton::apply);
    setColumns({});
}

void ColumnsButton::setColumns(std::vector<Column> columns) {
    m_columns = std::move(columns);
    QString caption = m_columns.empty() ? tr("All columns") : m_sql.nameOf(m_columns.front());
    caption = fontMetrics().elidedText(caption, Qt::ElideRight, 120);
    setText(plainCaption(m_columns.size() > 1 ? QString("%1 +%2").arg(caption, formatCount(std::ssize(m_columns) - 1))
                                              : caption));
}

void ColumnsButton::prepare() {
    std::set<Column> listed(m_columns.begin(), m_columns.end());
    for (const auto &known : m_known())
        listed.insert(known.first);
    m_listed.assign(listed.begin(), listed.end());
    m_list->clear();
    for (const Column &column : m_listed) {
        const QString name = m_sql.nameOf(column);
        auto *item = new QListWidgetItem(column.qualifier ? name : tr("%1 (whole family)").arg(name), m_list);
        item->setCheckState(std::ranges::count(m_columns, column) > 0 ? Qt::Checked : Qt::Unchecked);
    }
    m_list->setFixedHeight(std::clamp(m_list->count(), 3, 10) * std::max(20, m_list->sizeHintForRow(0)) + grid::tiny);
    m_other->clear();
    m_list->setFocus();
}

void ColumnsButton::take() {
    std::set<Column> chosen;
    for (int row = 0; row < m_list->count(); ++row) {
        if (m_list->item(row)->checkState() == Qt::Checked)
            chosen.insert(m_listed[row]);
    }
    if (!m_other->text().isEmpty())
        chosen.insert(Column::parse(m_other->bytes()));
    setColumns({chosen.begin(), chosen.end()});
}

TimeButton::TimeButton()
    : PanelButton("queryTime", tr("Time to read")),
      m_kind(named(new SegmentedControl({tr("As of a moment"), tr("Written in a range")}), "timeKind",
                   tr("Kind of time"))),
      m_moment(named(new QLineEdit, "timeMoment", tr("As of"))), m_from(named(new QLineEdit, "timeFrom", tr("From"))),
      m_before(named(new QLineEdit, "timeBefore", tr("Up to, not included"))) {
    body()->addWidget(m_kind, 0, Qt::AlignLeft);
    for (QLineEdit *edit : {m_moment, m_from, m_before}) {
        edit->setFont(Theme::monoFont());
        edit->setPlaceholderText(edit->accessibleName());
        body()->addWidget(edit);
        connect(edit, &QLineEdit::returnPressed, this, &TimeButton::apply);
    }
    body()->addWidget(paragraph(tr("Local time, such as 2021-03-05 10:02:11, or milliseconds. Only versions that the "
                                   "family still keeps can show; deleted ones need KEEP_DELETED_CELLS."),
                                Tone::Dim));
    addButtons(tr("Now"), [this] { setTime({}); });
    connect(m_kind, &QTabBar::currentChanged, this, &TimeButton::showFields);
    setTime({});
}

void TimeButton::setTime(const TimeRange &time) {
    m_time = time;
    const QString words = QueryForm::describe(time);
    setText(time.min > 0 && time.max != latestTimestamp ? tr("Time range") : words);
    setToolTip(words);
}

void TimeButton::prepare() {
    const bool open = m_time.max == latestTimestamp;
    m_kind->setCurrentIndex(m_time.min > 0 ? 1 : 0);
    m_moment->setText(formatTimestamp(open ? Clock::system()->now() : m_time.max - 1));
    m_from->setText(m_time.min > 0 ? formatTimestamp(m_time.min) : QString());
    m_before->setText(open ? QString() : formatTimestamp(m_time.max));
    showFields();
}

void TimeButton::showFields() {
    const bool range = m_kind->currentIndex() == 1;
    m_moment->setVisible(!range);
    m_from->setVisible(range);
    m_before->setVisible(range);
    (range ? m_from : m_moment)->setFocus();
    m_kind->window()->adjustSize();
}

void TimeButton::take() {
    if (m_kind->currentIndex() == 0)
        return setTime({0, TimeRange::at(timeIn(m_moment, latestTimestamp)).max});
    const TimeRange range{timeIn(m_from, 0), timeIn(m_before, latestTimestamp)};
    if (range.max <= range.min)
        throw Error(Code::InvalidArgument, "The range must end after it starts. Its end is not included.");
    setTime(range);
}

} // namespace rl::browser
