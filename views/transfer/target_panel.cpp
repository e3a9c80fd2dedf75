#include "views/transfer/target_panel.h"

#include "engine/commands/describe.h"
#include "engine/keys/design_file.h"
#include "engine/keys/recipe.h"
#include "engine/profiles/settings_path.h"
#include "engine/settings/table_settings.h"
#include "engine/transfer/import_job.h"
#include "engine/transfer/table_types.h"
#include "views/common/format.h"
#include "views/common/workspace.h"
#include "views/transfer/loading_options.h"
#include "views/transfer/preview_grid.h"
#include "views/transfer/time_options.h"
#include "views/transfer/type_delegate.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QFileDialog>
#include <QFileInfo>
#include <QFormLayout>
#include <QHeaderView>
#include <QRegularExpression>
#include <QScrollArea>
#include <QStackedWidget>
#include <QTableWidget>

namespace rl {
namespace {

using Role = ColumnTarget::Role;

enum ListColumn { SourceColumn, TargetColumn, TypeColumn };
enum Tab { ColumnsTab, TimesTab, LoadingTab };

constexpr int typeWidth = 104;

QComboBox *combo(const char *objectName, const QString &name, bool editable) {
    auto *made = named(new QComboBox, objectName, name);
    made->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    made->setEditable(editable);
    made->setInsertPolicy(QComboBox::NoInsert);
    if (editable)
        made->setCompleter(nullptr); // It would complete a new name to that of an existing table.
    return made;
}

/// Gives the labels of all forms within it one width.
void alignForms(const QWidget &panel) {
    std::vector<QWidget *> labels;
    int width = 0;
    for (const QFormLayout *form : panel.findChildren<QFormLayout *>()) {
        for (int row = 0; row < form->rowCount(); ++row) {
            if (QLayoutItem *item = form->itemAt(row, QFormLayout::LabelRole)) {
                labels.push_back(item->widget());
                width = std::max(width, labels.back()->sizeHint().width());
            }
        }
    }
    for (QWidget *label : labels)
        label->setMinimumWidth(width);
}

bool hasValues(const ImportPreview &preview, std::size_t column) {
    return std::ranges::any_of(preview.records, [&](const SourceRecord &record) {
        return column < record.fields.size() && !record.fields[column].empty();
    });
}

} // namespace

TargetPanel::TargetPanel(Workspace *workspace, const std::optional<TableName> &table, QWidget *parent)
    : QWidget(parent), m_workspace(workspace), m_table(combo("table", tr("Table"), true)),
      m_tableNote(paragraph({}, Tone::Dim)), m_family(combo("family", tr("Family"), true)),
      m_key(combo("keyColumn", tr("Row key"), false)), m_timestamp(combo("timestampColumn", tr("Timestamp"), false)),
      m_columns(named(new QTableWidget(0, 3), "columns", tr("Columns"))),
      m_knownTypes(button("knownTypes", tr("Source’s types"), ButtonRole::Link)),
      m_tabs(named(new SegmentedControl({tr("Columns"), tr("Times"), tr("Loading")}), "importTabs", tr("Settings"))),
      m_times(new TimeOptions), m_loadingOptions(new LoadingOptions(workspace->profile().isCluster())),
      m_newFamily(formatBytes(defaultFamily)) {
    m_table->lineEdit()->setPlaceholderText(tr("Existing or new"));
    styleTable(m_columns);
    m_columns->setHorizontalHeaderLabels({tr("Column"), tr("Written to"), tr("Type")});
    m_columns->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    m_columns->horizontalHeader()->setSectionResizeMode(TypeColumn, QHeaderView::Fixed);
    m_columns->setColumnWidth(TypeColumn, typeWidth);
    m_knownTypes->setToolTip(tr("Give each text column the type that its values have in the source."));
    m_columns->setItemDelegateForColumn(TypeColumn, new TypeDelegate(this));
    m_columns->setSelectionMode(QAbstractItemView::SingleSelection);
    m_columns->setEditTriggers(m_columns->editTriggers() | QAbstractItemView::SelectedClicked);
    arrange();

    listTables();
    m_table->setEditText(table ? toQString(*table) : QString());
    lookUpTable();
    connect(m_table, &QComboBox::currentTextChanged, this, &TargetPanel::lookUpTable);
    connect(workspace, &Workspace::tableChanged, this, &TargetPanel::lookUpTable);
    connect(workspace, &Workspace::tablesChanged, this, [this] {
        listTables();
        lookUpTable();
    });
    connect(m_family, &QComboBox::currentTextChanged, this, [this](const QString &family) {
        if (!knowsFamilies())
            m_newFamily = family;
        showColumns();
    });
    connect(m_key, &QComboBox::currentIndexChanged, this, [this] {
        m_designError.reset();
        keySource() == ChooseFile ? chooseDesign() : showColumns();
    });
    connect(m_timestamp, &QComboBox::currentIndexChanged, this, &TargetPanel::showColumns);
    connect(m_columns, &QTableWidget::itemChanged, this, &TargetPanel::editColumn);
    connect(m_columns, &QTableWidget::itemClicked, this, [this](QTableWidgetItem *item) {
        if (item->column() == TypeColumn && item->flags().testFlag(Qt::ItemIsEditable))
            m_columns->editItem(item);
    });
    connect(m_tabs, &QTabBar::currentChanged, this, &TargetPanel::showColumns);
    connect(m_knownTypes, &QPushButton::clicked, this, &TargetPanel::takeKnownTypes);
    connect(m_times, &TimeOptions::changed, this, &TargetPanel::changed);
    connect(m_loadingOptions, &LoadingOptions::changed, this, &TargetPanel::changed);
}

void TargetPanel::arrange() {
    m_form = formLayout();
    m_form->addRow(dimLabel(tr("Table")), m_table);
    m_form->addRow(dimLabel(tr("Family")), m_family);
    m_form->addRow(dimLabel(tr("Row key")), m_key);
    m_form->addRow(dimLabel(tr("Timestamp")), m_timestamp);
    auto *frame = new Card;
    frame->body()->setContentsMargins(2, 2, 2, 2);
    frame->body()->addWidget(m_columns);
    auto *loading = new QScrollArea;
    loading->setFocusPolicy(Qt::NoFocus);
    loading->setFrameShape(QFrame::NoFrame);
    loading->setWidgetResizable(true);
    loading->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    loading->setWidget(m_loadingOptions);
    m_loadingOptions->setAutoFillBackground(false);
    loading->viewport()->setAutoFillBackground(false);
    auto *pages = new QStackedWidget;
    pages->addWidget(frame);
    pages->addWidget(m_times);
    pages->addWidget(loading);
    connect(m_tabs, &QTabBar::currentChanged, pages, &QStackedWidget::setCurrentIndex);

    auto *tabRow = new QHBoxLayout;
    tabRow->addWidget(m_tabs);
    tabRow->addStretch();
    tabRow->addWidget(m_knownTypes);

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(grid::gap);
    layout->addWidget(heading(tr("Into")));
    layout->addLayout(m_form);
    layout->addSpacing(grid::tiny);
    layout->addLayout(tabRow);
    layout->addWidget(pages, 1);
    layout->addWidget(m_tableNote);
    alignForms(*this);
}

TargetPanel::KeySource TargetPanel::keySource() const {
    return static_cast<KeySource>(m_key->currentData().toInt());
}

std::shared_ptr<const keys::Recipe> TargetPanel::recipe() const {
    if (isExport())
        return nullptr;
    return keySource() == OfAttachedDesign ? m_attached : keySource() == OfDesignFile ? m_fromFile : nullptr;
}

/// The designs follow the columns. A table's own design is proposed, since other keys would not fit among its rows.
void TargetPanel::listKeys(std::optional<KeySource> wanted) {
    if (!m_preview || isExport())
        return;
    const QSignalBlocker quiet(m_key);
    const int columns = int(m_preview->names.size()), before = m_key->currentIndex();
    if (!wanted)
        wanted = keySource() == OfDesignFile ? OfDesignFile : m_attached ? OfAttachedDesign : OfColumn;
    QStringList titles;
    for (int column = 0; column < columns; ++column)
        titles += columnTitle(*m_preview, column);
    const int marked = int(titles.indexOf(formatBytes(rowKeyWord)));
    const int keyColumn = before >= 0 && before < columns ? before : marked >= 0 ? marked : int(m_preview->keyColumn);
    m_key->clear();
    m_key->addItems(titles);
    m_key->insertSeparator(columns);
    if (m_attached)
        m_key->addItem(tr("By the table’s key design"), OfAttachedDesign);
    if (m_fromFile)
        m_key->addItem(tr("By %1").arg(QFileInfo(QString::fromStdString(m_designPath)).fileName()), OfDesignFile);
    m_key->addItem(tr("By a key design file…"), ChooseFile);
    m_key->setCurrentIndex(wanted == OfColumn ? keyColumn : m_key->findData(*wanted));
}

void TargetPanel::chooseDesign() {
    const QSignalBlocker quiet(m_key);
    m_key->setCurrentIndex(m_keyBefore);
    auto *chooser = new QFileDialog(this, tr("Build the keys by a design"), {}, tr("Key designs (*.yaml *.yml)"));
    chooser->setAttribute(Qt::WA_DeleteOnClose);
    chooser->setFileMode(QFileDialog::ExistingFile);
    connect(chooser, &QFileDialog::fileSelected, this, [this](const QString &file) {
        const std::string path = file.toStdString();
        m_loading = Request(m_workspace->workers().start(
            {}, Origin::Browsing, this, [path](const Task &) { return loadRecipe(path); },
            [this, path](std::shared_ptr<const keys::Recipe> loaded) {
                m_fromFile = std::move(loaded);
                m_designPath = path;
                m_designError.reset();
                if (!knowsFamilies())
                    m_family->setEditText(formatBytes(m_fromFile->design().family));
                listKeys(OfDesignFile);
                showColumns();
            },
            [this](const Error &error) {
                m_designError = error;
                emit changed();
            }));
        emit changed();
    });
    chooser->open();
}

void TargetPanel::listTables() {
    const QSignalBlocker quiet(m_table);
    const QString typed = m_table->currentText();
    m_table->clear();
    for (const TableSummary &table : m_workspace->tables())
        m_table->addItem(toQString(table.name));
    m_table->setCurrentIndex(m_table->findText(typed));
    m_table->setEditText(typed);
}

void TargetPanel::proposeTable(const QString &name) {
    if (std::exchange(m_proposedFor, name) == name || m_table->currentText() != m_proposedTable)
        return;
    QString stem = name.left(60);
    stem = stem.replace(QRegularExpression(R"([^\p{L}\p{Nd}_]+)"), " ").trimmed().replace(' ', '_');
    // Existing data is overwritten only in a table that the user has chosen.
    m_proposedTable = stem;
    for (int number = 2; m_table->findText(m_proposedTable) >= 0; ++number)
        m_proposedTable = stem + '_' + QString::number(number);
    m_table->setEditText(m_proposedTable);
}

TableName TargetPanel::table() const {
    const std::string typed = m_table->currentText().trimmed().toStdString();
    if (typed.empty())
        throw Error(Code::InvalidArgument, "Choose a table, or type the name of a new one.");
    if (m_error || m_designError)
        throw Error(m_error ? *m_error : *m_designError);
    if (const TableSummary *known = typedTable(); known && !known->enabled)
        throw Error(Code::WrongState, "Table %1 is disabled. Enable it first.", known->name.toString());
    return TableName::parse(typed);
}

const TableSummary *TargetPanel::typedTable() const {
    try {
        return m_workspace->findTable(TableName::parse(m_table->currentText().trimmed().toStdString()));
    } catch (const Error &) {
        return nullptr; // table() reports the name.
    }
}

void TargetPanel::lookUpTable() {
    m_describing.cancel();
    m_error.reset();
    const TableSummary *known = typedTable();
    const auto take = [this](std::optional<TableDescriptor> table, std::shared_ptr<const keys::Recipe> attached) {
        const bool same = attached && m_attached ? attached->design() == m_attached->design() : attached == m_attached;
        m_attached = std::move(attached);
        if (!same)
            listKeys();
        showTable(std::move(table));
    };
    if (!known) {
        m_tableTypes.clear();
        return take({}, nullptr);
    }
    m_describing = m_workspace->read(
        this,
        [name = known->name, settings = tableSettingsPath(m_workspace->profile())](Connection &connection,
                                                                                   const Task &task) {
            std::shared_ptr<const keys::Recipe> attached;
            try {
                if (const std::string yaml = readAttachedDesign(settings, name); !yaml.empty())
                    attached = std::make_shared<keys::Recipe>(keys::parseDesign(yaml));
            } catch (const Error &) {
                // It is not offered then. The table's browser says why.
            }
            return std::tuple(describeIfPresent(connection, name, task), attached, readTableTypes(settings, name));
        },
        [this, take](const auto &found) {
            m_tableTypes = std::get<2>(found);
            take(std::get<0>(found), std::get<1>(found));
        },
        [this](const Error &error) {
            m_error = error;
            emit changed();
        });
    emit changed();
}

void TargetPanel::showTable(std::optional<TableDescriptor> existing) {
    m_existing = std::move(existing);
    const QSignalBlocker quiet(m_family);
    const QString chosen = m_family->currentText();
    m_family->clear();
    m_family->setEditable(!knowsFamilies());
    if (knowsFamilies()) {
        for (const FamilyDescriptor &family : m_existing->families)
            m_family->addItem(formatBytes(family.name));
        m_family->setCurrentIndex(std::max(m_family->findText(chosen), 0));
    } else {
        m_family->addItem(m_newFamily);
        m_family->setCompleter(nullptr);
    }
    showColumns();
}

void TargetPanel::setPreview(std::shared_ptr<const ImportPreview> preview, const QString &name) {
    if (preview == m_preview)
        return;
    const bool wasExport = isExport();
    const bool sameColumns = m_preview && m_preview->names == preview->names && m_preview->format == preview->format;
    m_preview = std::move(preview);
    if (!sameColumns) {
        const QSignalBlocker quietKey(m_key);
        const QSignalBlocker quietTimestamp(m_timestamp);
        QStringList titles;
        m_choices.clear();
        for (std::size_t column = 0; column < m_preview->names.size() && !isExport(); ++column) {
            titles += columnTitle(*m_preview, column);
            m_choices.push_back({.wanted = !m_preview->names[column].empty() || hasValues(*m_preview, column)});
        }
        if (keySource() != OfDesignFile || isExport())
            m_key->clear();
        listKeys();
        if (isExport())
            m_key->addItem(tr("As exported"));
        m_timestamp->clear();
        m_timestamp->addItems(QStringList(isExport() ? tr("As exported") : tr("Time of writing")) + titles);
        m_timestamp->setCurrentIndex(int(titles.indexOf(formatBytes(timestampWord))) + 1);
    }
    if (isExport() != wasExport) {
        m_tabs->setTabEnabled(ColumnsTab, wasExport);
        m_tabs->setTabEnabled(TimesTab, wasExport);
        m_tabs->setCurrentIndex(wasExport ? ColumnsTab : LoadingTab);
    }
    proposeTable(name);
    showColumns();
}

ColumnTarget TargetPanel::targetOf(std::size_t column) const {
    const Choice &choice = m_choices[column];
    if (keySource() == OfColumn && int(column) == m_key->currentIndex())
        return {Role::Key};
    if (int(column) == m_timestamp->currentIndex() - 1)
        return {Role::Timestamp};
    if (!choice.wanted)
        return {Role::Skip};
    if (const auto design = recipe()) {
        if (auto field = ColumnTarget::ofField(*design, choice.name.value_or(m_preview->names[column])))
            return std::move(*field);
    }
    const Bytes family = parseBytes(m_family->currentText().trimmed());
    if (choice.name) {
        const Column typed = Column::parse(*choice.name);
        return {Role::Cell, typed.qualifier ? typed.family : family, typed.qualifier.value_or(typed.family)};
    }
    const std::string &name = m_preview->names[column];
    if (name.empty() || name == timestampWord)
        return {Role::Cell, family, name.empty() ? "c" + std::to_string(column + 1) : name};
    const bool familyChosen = m_existing || family != defaultFamily;
    return targetForName(name, familyChosen ? std::optional(family) : std::nullopt, existingTable());
}

Mapping TargetPanel::mapping() const {
    Mapping mapping;
    for (std::size_t column = 0; column < m_choices.size(); ++column)
        mapping.push_back(targetOf(column));
    return mapping;
}

/// Unless the user has chosen, the one that the table has.
std::optional<ValueType> TargetPanel::typeOf(std::size_t column, const ColumnTarget &target) const {
    if (target.role != Role::Cell && target.role != Role::Key)
        return std::nullopt;
    const auto stored = m_tableTypes.find({target.family, target.qualifier});
    const bool isStored = stored != m_tableTypes.end() && !isStoredAsText(stored->second);
    if (const std::optional<ValueType> chosen = m_choices[column].type)
        return chosen != ValueType::Text || isStored ? chosen : std::nullopt;
    return isStored ? std::optional(stored->second) : std::nullopt;
}

void TargetPanel::fill(ImportOptions &options) const {
    m_loadingOptions->fill(options);
    if (isExport())
        return;
    options.columns = mapping();
    options.recipe = recipe();
    if (keySource() == OfDesignFile)
        options.designPath = m_designPath;
    if (m_preview->format == ImportPreview::Format::JsonLines)
        options.family = parseBytes(m_family->currentText().trimmed());
    bool hasTimes = m_timestamp->currentIndex() > 0;
    for (std::size_t column = 0; column < m_choices.size(); ++column) {
        const ColumnTarget &target = (*options.columns)[column];
        if (const auto type = typeOf(column, target)) {
            options.types.named.emplace_back(unescapeBytes(target.spelling()), *type);
            hasTimes = hasTimes || type == ValueType::Time;
        }
    }
    if (hasTimes)
        options.times = m_times->spelling();
    if (m_timestamp->currentIndex() > 0 && m_timestamp->currentText() != formatBytes(timestampWord))
        options.times.milliseconds = options.times.milliseconds.value_or(false);
}

void TargetPanel::showSplits(const QString &text) {
    m_splitsNote = text;
    m_tableNote->setText(m_existing && !knowsFamilies()
                             ? tr("The table exists, but you may not see its families. Type the family's name.")
                         : m_existing
                             ? tr("The table exists. A key that it already has gets new versions of these cells.")
                         : text.isEmpty() ? tr("A new table.")
                         : recipe()       ? tr("%1 The design is attached to it.").arg(text)
                                          : text);
    m_tableNote->setVisible(!m_table->currentText().isEmpty());
}

void TargetPanel::showColumns() {
    const Mapping targets = mapping();
    m_keyBefore = m_key->currentIndex();
    showSplits(m_splitsNote);
    m_form->setRowVisible(m_family, !isExport());
    m_key->setEnabled(!targets.empty());
    m_timestamp->setEnabled(!targets.empty());
    m_loadingOptions->setNewTable(!m_existing);
    const QSignalBlocker quiet(m_columns);
    m_columns->setRowCount(int(targets.size()));
    bool typesKnown = false;
    for (std::size_t column = 0; column < targets.size(); ++column) {
        showColumn(int(column), targets[column]);
        typesKnown = typesKnown || (column < m_preview->types.size() && m_preview->types[column] &&
                                    targets[column].role == Role::Cell && !typeOf(column, targets[column]));
    }
    m_knownTypes->setVisible(typesKnown && m_tabs->currentIndex() == ColumnsTab);
    emit changed();
}

void TargetPanel::showColumn(int row, const ColumnTarget &target) {
    for (const int column : {SourceColumn, TargetColumn, TypeColumn}) {
        if (!m_columns->item(row, column))
            m_columns->setItem(row, column, new QTableWidgetItem);
    }
    const Role role = target.role;
    const bool written = role == Role::Cell || role == Role::Field;
    const Qt::ItemFlags usable = Qt::ItemIsEnabled | Qt::ItemIsSelectable;
    QTableWidgetItem *source = m_columns->item(row, SourceColumn);
    source->setText(columnTitle(*m_preview, row));
    source->setCheckState(role == Role::Skip ? Qt::Unchecked : Qt::Checked);
    source->setFlags(written || role == Role::Skip ? usable | Qt::ItemIsUserCheckable : Qt::NoItemFlags);

    QTableWidgetItem *place = m_columns->item(row, TargetColumn);
    place->setText(describeTarget(target));
    place->setFont(written && !target.inKey ? Theme::monoFont() : Theme::font(12));
    place->setFlags(written ? usable | Qt::ItemIsEditable : Qt::NoItemFlags);
    const QString help =
        recipe() ? tr("%1\nDouble-click to rename, or to type a field’s name.") : tr("%1\nDouble-click to rename.");
    place->setToolTip(written ? plainToolTip(help.arg(place->text())) : QString());

    const bool typed = role == Role::Cell || role == Role::Key;
    QTableWidgetItem *type = m_columns->item(row, TypeColumn);
    type->setText(typed ? typeKeyword(typeOf(row, target).value_or(ValueType::Text)) : "");
    type->setFlags(typed ? usable | Qt::ItemIsEditable : Qt::NoItemFlags);
}

void TargetPanel::takeKnownTypes() {
    for (std::size_t column = 0; column < std::min(m_choices.size(), m_preview->types.size()); ++column) {
        if (const ColumnTarget target = targetOf(column); target.role == Role::Cell && !typeOf(column, target))
            m_choices[column].type = m_preview->types[column];
    }
    showColumns();
}

void TargetPanel::editColumn(QTableWidgetItem *item) {
    Choice &choice = m_choices[item->row()];
    if (item->column() == SourceColumn)
        choice.wanted = item->checkState() == Qt::Checked;
    else if (item->column() == TypeColumn)
        choice.type = typeOfKeyword(item->text().toStdString());
    else
        choice.name = item->text().isEmpty() ? std::nullopt : std::optional(parseBytes(item->text()));
    showColumns();
}

} // namespace rl
