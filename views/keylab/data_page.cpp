#include "views/keylab/data_page.h"

#include "views/common/elided_label.h"
#include "views/common/part_colors.h"
#include "views/common/prose.h"
#include "views/common/widgets.h"
#include "views/keylab/form.h"
#include "views/keylab/source_panel.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QHeaderView>
#include <QRegularExpression>
#include <QSpinBox>
#include <QTableWidget>

namespace rl::keylab {
namespace {

using keys::Design;
using keys::Field;
using keys::FieldType;
using keys::Generator;
using Kind = Generator::Kind;

constexpr int timeWidth = 156;
constexpr int numberWidth = 110;

std::vector<Kind> generatorsFor(FieldType type) {
    std::vector<Kind> kinds{Kind::Sequence, Kind::Uniform, Kind::Zipf};
    if (type == FieldType::Time)
        kinds.insert(kinds.begin(), {Kind::Clock, Kind::Bursts});
    else
        kinds.push_back(Kind::Phone);
    if (type == FieldType::Text)
        kinds.push_back(Kind::Uuid);
    return kinds;
}

/// The settings of the field whose tab is in front.
class FieldForm final : public Form {
    Q_DECLARE_TR_FUNCTIONS(FieldForm)
public:
    FieldForm(Document *document, QTabBar *tabs) : Form(document), m_tabs(tabs) {
        setObjectName("fieldForm");
        connect(tabs, &QTabBar::currentChanged, this, [this] { sync(); });
    }

protected:
    QString shape() const override {
        const int index = m_tabs->currentIndex();
        if (index < 0 || index >= std::ssize(design().fields))
            return {};
        const Field &field = design().fields[index];
        const Generator generator = field.generator.value_or(Generator{});
        return QStringLiteral("%1 %2 %3 %4 %5")
            .arg(index)
            .arg(static_cast<int>(field.type))
            .arg(static_cast<int>(design().source.kind))
            .arg(field.generator ? static_cast<int>(generator.kind) : -1)
            .arg(generator.bursts.size());
    }

    void build(QVBoxLayout *lines) override {
        if (shape().isEmpty())
            return;
        const Ref<Field> field = at(in(&Design::fields), static_cast<std::size_t>(m_tabs->currentIndex()));
        QHBoxLayout *row = addRow(lines);
        put(row,
            labelled(entry(
                         "fieldName", tr("Name"), [this, field] { return QString::fromStdString(read(field).name); },
                         [field](Design &edited, const QString &typed) {
                             rename(edited, field(edited), typed.trimmed().toStdString());
                         }),
                     130));
        put(row,
            labelled(choice(
                         "fieldType", tr("Type"), {tr("Text"), tr("Integer"), tr("Time"), tr("Bytes")},
                         [this, field] { return static_cast<int>(read(field).type); },
                         [field](Design &edited, int type) { retype(field(edited), static_cast<FieldType>(type)); }),
                     96));
        put(row, labelled(valuesChoice(field), 170));
        QLineEdit *column = text("fieldColumn", tr("Column"), in(field, &Field::column));
        column->setToolTip(tr("Its name in a CSV header, or its family:qualifier in a table"));
        follow([this, column, field] { column->setPlaceholderText(QString::fromStdString(read(field).name)); });
        put(row, labelled(column, 150));
        if (keys::isNumeric(read(field).type))
            put(row, labelled(choice("fieldCell", tr("Its cell holds"), {tr("Text"), tr("Bytes")},
                                     in(field, &Field::binaryCell)),
                              96));
        if (read(field).generator)
            addGenerator(
                lines, [field](Design &edited) -> Generator & { return field(edited).generator.value(); },
                read(field).type);
    }

private:
    static void rename(Design &design, Field &field, const std::string &name) {
        if (name == field.name)
            return;
        if (name.empty() || design.fieldIndex(name))
            throw Error(Code::InvalidArgument, "Give a name that no other field has.");
        if (field.column.empty() && !field.generator)
            field.column = field.name; // It is still read from there.
        design.renameField(std::string(field.name), name);
    }

    static void retype(Field &field, FieldType type) {
        const bool wasTime = std::exchange(field.type, type) == FieldType::Time;
        field.binaryCell = field.binaryCell && keys::isNumeric(type);
        const std::vector<Kind> kinds = generatorsFor(type);
        if (field.generator &&
            (wasTime || type == FieldType::Time || std::ranges::count(kinds, field.generator->kind) == 0))
            field.generator = Generator::usual(kinds.front(), type);
    }

    QComboBox *valuesChoice(const Ref<Field> &field) {
        const QStringList names{
            tr("A steady clock"),    tr("A clock with bursts"),    tr("A sequence"), tr("Phone numbers"), tr("UUIDs"),
            tr("Uniform at random"), tr("Zipf: a few are popular")};
        std::vector<std::optional<Kind>> kinds;
        QStringList items;
        if (design().source.kind != keys::Source::Kind::Generated) {
            kinds.emplace_back();
            items << tr("From the source");
        }
        for (const Kind kind : generatorsFor(read(field).type)) {
            kinds.emplace_back(kind);
            items << names[static_cast<int>(kind)];
        }
        return choice(
            "fieldValues", tr("Values"), items,
            [this, field, kinds] {
                const auto &generator = read(field).generator;
                return static_cast<int>(
                    std::ranges::find(kinds, generator ? std::optional(generator->kind) : std::nullopt) -
                    kinds.begin());
            },
            [field, kinds](Design &edited, int index) {
                Field &changed = field(edited);
                const auto before = std::exchange(
                    changed.generator,
                    kinds[index] ? std::optional(Generator::usual(*kinds[index], changed.type)) : std::nullopt);
                if (before && before->kind <= Kind::Bursts && changed.generator &&
                    changed.generator->kind <= Kind::Bursts) {
                    // The time that was chosen stays, with any burst in its middle.
                    changed.generator->from = before->from;
                    changed.generator->to = before->to;
                    for (keys::Burst &burst : changed.generator->bursts)
                        burst = burstWithin(*before);
                }
            });
    }

    static keys::Burst burstWithin(const Generator &clock) {
        const std::int64_t twentieth = clock.to / 20 - clock.from / 20;
        return {clock.from + 10 * twentieth, clock.from + 11 * twentieth};
    }

    void addGenerator(QVBoxLayout *lines, const Ref<Generator> &generator, FieldType type) {
        QHBoxLayout *row = addRow(lines);
        const auto addValue = [&](const QString &name, const QString &label, const Ref<std::int64_t> &ref) {
            put(row, type == FieldType::Time
                         ? labelled(time(name, label, ref), timeWidth)
                         : labelled(number(name, label, ref, std::numeric_limits<std::int64_t>::min()), numberWidth));
        };
        const Kind kind = read(generator).kind;
        if (kind != Kind::Phone && kind != Kind::Uuid)
            addValue("generatorFrom", tr("From"), in(generator, &Generator::from));
        if (kind <= Kind::Bursts || kind == Kind::Uniform)
            addValue("generatorTo", tr("To"), in(generator, &Generator::to));
        if (kind <= Kind::Bursts)
            put(row, labelled(number("generatorStep", tr("Ticks every, ms"), in(generator, &Generator::step), 1),
                              numberWidth));
        if (kind == Kind::Sequence)
            put(row, labelled(number("generatorStep", type == FieldType::Time ? tr("Step in ms") : tr("Step"),
                                     in(generator, &Generator::step), std::numeric_limits<std::int64_t>::min()),
                              numberWidth));
        if (kind == Kind::Phone || kind == Kind::Zipf)
            put(row,
                labelled(number("generatorCount", tr("How many"), in(generator, &Generator::count), 1), numberWidth));
        if (kind == Kind::Zipf)
            put(row, labelled(real("generatorExponent", tr("Exponent"), in(generator, &Generator::exponent)), 64));
        if (!keys::isNumeric(type) && (kind == Kind::Sequence || kind >= Kind::Uniform)) {
            put(row, labelled(text("generatorPrefix", tr("Prefix"), in(generator, &Generator::prefix)), 80));
            put(row,
                labelled(spin("generatorDigits", tr("Digits"), in(generator, &Generator::digits), 0, 19, tr("Any")),
                         68));
        }
        if (kind >= Kind::Uniform && type != FieldType::Time) {
            for (int index = 0; index < row->count() - 1; ++index) {
                if (QWidget *control = row->itemAt(index)->widget();
                    !control->findChild<QWidget *>("generatorExponent"))
                    follow([this, control, generator] { control->setEnabled(read(generator).values.empty()); });
            }
            put(row, labelled(valuesEntry(in(generator, &Generator::values)), 200));
        }
        if (kind != Kind::Bursts)
            return;
        const Ref<std::vector<keys::Burst>> bursts = in(generator, &Generator::bursts);
        put(row, link("addBurst", tr("Add a burst"), [generator](Design &edited) {
                generator(edited).bursts.push_back(burstWithin(generator(edited)));
            }));
        for (std::size_t index = 0; index < read(bursts).size(); ++index) {
            const QString suffix = QString::number(index);
            row = addRow(lines);
            addValue("burstFrom" + suffix, tr("A burst from"), in(at(bursts, index), &keys::Burst::from));
            addValue("burstTo" + suffix, tr("Until"), in(at(bursts, index), &keys::Burst::to));
            put(row,
                labelled(real("burstFactor" + suffix, tr("Times as fast"), in(at(bursts, index), &keys::Burst::factor)),
                         numberWidth));
            put(row, remover("removeBurst" + suffix, tr("Remove the burst"), [bursts, index](Design &edited) {
                    bursts(edited).erase(bursts(edited).begin() + static_cast<std::ptrdiff_t>(index));
                }));
        }
    }

    QLineEdit *valuesEntry(const Ref<std::vector<std::string>> &values) {
        QLineEdit *edit = entry(
            "generatorValues", tr("Or one of these"),
            [this, values] {
                QStringList list;
                for (const std::string &value : read(values))
                    list << QString::fromStdString(value);
                return joinNames(list);
            },
            [values](Design &edited, const QString &typed) {
                static const QRegularExpression commas(QStringLiteral("\\s*[,，、]\\s*"));
                values(edited).clear();
                for (const QString &value : typed.trimmed().split(commas, Qt::SkipEmptyParts))
                    values(edited).push_back(value.toStdString());
            });
        edit->setPlaceholderText(tr("north, south, east"));
        return edit;
    }

    QTabBar *m_tabs;
};

} // namespace

DataPage::DataPage(Document *document, Predictor *predictor, Workers *workers, const Workspaces &workspaces)
    : m_document(document), m_predictor(predictor), m_source(new SourcePanel(document, workers, workspaces)),
      m_fields(named(new QTabBar, "fields", tr("Fields"))), m_summary(new ElidedLabel({}, Tone::Dim, 12)),
      m_records(named(new QTableWidget, "records", tr("First records"))) {
    setObjectName("dataPage");
    m_summary->setObjectName("recordsSummary");
    m_fields->setExpanding(false);
    QPushButton *add = button("addField", tr("Add field"));
    QPushButton *remove = button("removeField", tr("Remove"));
    remove->setToolTip(tr("Removes the field, with the key parts and conditions that use it"));
    // Before the form, whose shape depends on the tabs.
    connect(document, &Document::changed, this, [this, remove] {
        listFields();
        remove->setEnabled(m_fields->count() > 1);
    });
    styleTable(m_records);
    m_records->setEditTriggers(QAbstractItemView::NoEditTriggers);
    m_records->setSelectionMode(QAbstractItemView::SingleSelection);
    m_records->horizontalHeader()->setMinimumSectionSize(timeWidth);
    m_records->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_records->setMinimumHeight(4 * grid::row);
    auto *frame = new Card;
    frame->body()->setContentsMargins(1, 2, 1, grid::radius);
    frame->body()->addWidget(m_records);

    auto *lines = new QVBoxLayout(this);
    lines->setSpacing(grid::gap);
    lines->addWidget(m_source);
    lines->addSpacing(grid::gap);
    auto *fields = new QHBoxLayout;
    lines->addLayout(fields);
    fields->addWidget(heading(tr("Fields")));
    fields->addSpacing(grid::gap);
    fields->addWidget(m_fields, 1);
    fields->addWidget(add);
    fields->addWidget(remove);
    lines->addWidget(new FieldForm(document, m_fields));
    lines->addSpacing(grid::gap);
    auto *records = new QHBoxLayout;
    lines->addLayout(records);
    records->setSpacing(grid::inset);
    records->addWidget(heading(tr("First records")));
    records->addWidget(m_summary, 1);
    lines->addWidget(frame, 1);

    connect(add, &QPushButton::clicked, this, &DataPage::addField);
    connect(remove, &QPushButton::clicked, this, &DataPage::removeField);
    connect(m_records, &QTableWidget::cellClicked, this,
            [this](int, int column) { m_fields->setCurrentIndex(column); });
    connect(predictor, &Predictor::changed, this, &DataPage::showRecords);
    connect(&Theme::instance(), &Theme::changed, this, &DataPage::showRecords);
}

void DataPage::listFields() {
    const std::vector<Field> &fields = m_document->design().fields;
    const QSignalBlocker quiet(m_fields);
    while (m_fields->count() > std::ssize(fields))
        m_fields->removeTab(m_fields->count() - 1);
    while (m_fields->count() < std::ssize(fields))
        m_fields->addTab({});
    for (int index = 0; index < m_fields->count(); ++index)
        m_fields->setTabText(index, plainCaption(QString::fromStdString(fields[index].name)));
}

void DataPage::addField() {
    m_document->edit(tr("Add a field"), [](Design &design) {
        design.fields.push_back(
            {.name = unusedName("field", [&](const std::string &name) { return design.fieldIndex(name).has_value(); }),
             .generator = Generator::usual(Kind::Uniform, FieldType::Text)});
    });
    m_fields->setCurrentIndex(m_fields->count() - 1);
    if (auto *name = findChild<QLineEdit *>("fieldName"))
        name->setFocus(Qt::TabFocusReason);
}

void DataPage::removeField() {
    m_document->edit(tr("Remove a field"), [index = m_fields->currentIndex()](Design &design) {
        const auto usesIt = [name = design.fields[index].name](const auto &user) { return user.field == name; };
        design.fields.erase(design.fields.begin() + index);
        std::vector<keys::KeyPart> parts;
        for (keys::KeyPart &part : design.key) {
            if (std::erase_if(part.inputs, usesIt) == 0 || !part.inputs.empty())
                parts.push_back(std::move(part));
        }
        design.key = std::move(parts);
        for (keys::Query &query : design.queries)
            std::erase_if(query.terms, usesIt);
        std::erase_if(design.queries, [](const keys::Query &query) { return query.terms.empty(); });
    });
}

void DataPage::showRecords() {
    if (!isVisible())
        return;
    const auto data = m_predictor->data();
    m_records->setEnabled(data != nullptr);
    if (!data)
        return m_summary->setText(m_predictor->isBusy() ? tr("Reading…") : QString());
    const Design &design = m_document->design();
    QStringList notes{tr("of %1, in the order of arrival.").arg(formatCount(static_cast<qint64>(data->records->size)))};
    for (const Text &note : data->records->notes)
        notes << toQString(note);
    m_summary->setText(joinSentences(notes));
    m_records->setColumnCount(static_cast<int>(design.fields.size()));
    m_records->setRowCount(static_cast<int>(data->first.size()));
    for (int column = 0; column < m_records->columnCount(); ++column) {
        const Field &field = design.fields[column];
        m_records->setHorizontalHeaderItem(column, new QTableWidgetItem(QString::fromStdString(field.name)));
        for (int row = 0; row < m_records->rowCount(); ++row) {
            constexpr int longest = 80;
            const keys::Value &value = data->first[row][column];
            const QString text = keys::isNumeric(field.type)
                                     ? QString::fromStdString(keys::valueText(value, field.type, design.utcOffset))
                                     : formatBytes(value.text);
            auto *item = new QTableWidgetItem(text.size() > longest ? text.left(longest) + QChar(u'…') : text);
            item->setFont(Theme::monoFont());
            item->setForeground(fieldColor(static_cast<std::size_t>(column)));
            m_records->setItem(row, column, item);
        }
    }
    m_records->resizeColumnsToContents();
}

} // namespace rl::keylab
