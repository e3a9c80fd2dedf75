#include "views/keylab/source_panel.h"

#include "views/common/format.h"
#include "views/common/typed_path.h"
#include "views/common/workspace.h"
#include "views/keylab/form.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QFileDialog>
#include <QFileInfo>
#include <QScopedValueRollback>
#include <QSpinBox>

namespace rl::keylab {
namespace {

using keys::Design;
using keys::Field;
using keys::Generator;
using Kind = keys::Source::Kind;

template <typename Item>
bool isWrong(const Design &design, const Item &item) {
    try {
        design.validate(item);
        return false;
    } catch (const Error &) {
        return true;
    }
}

/// Gives the design other fields, and keeps the parts and queries that still make sense. True when any was dropped.
bool replaceFields(Design &design, std::vector<Field> fields) {
    design.fields = std::move(fields);
    const Design before = design;
    const auto wrong = [&](const auto &item) { return isWrong(before, item); };
    const bool dropped = std::erase_if(design.key, wrong) + std::erase_if(design.queries, wrong) > 0;
    if (std::ranges::none_of(design.key, &keys::KeyPart::showsInput) && !design.fields.empty()) {
        const bool time = design.fields.front().type == keys::FieldType::Time;
        design.key = {keys::KeyPart::usual(time ? keys::KeyPart::Kind::Time : keys::KeyPart::Kind::Text,
                                           {design.fields.front()})};
    }
    return dropped;
}

/// The words of a new design are about its made-up fields.
void forgetStarter(Design &design) {
    const Design starter = starterDesign();
    if (design.notes == starter.notes)
        design.notes.clear();
    if (design.name == starter.name && !design.source.path.empty())
        design.name = QFileInfo(QString::fromStdString(design.source.path)).baseName().toStdString();
}

bool offersAll(const std::vector<Field> &found, const std::vector<Field> &fields) {
    const auto column = [](const Field &field) { return field.column.empty() ? field.name : field.column; };
    return std::ranges::all_of(fields, [&](const Field &field) {
        return field.generator || std::ranges::count(found, column(field), column) > 0;
    });
}

void chooseText(QComboBox *box, const QString &text) {
    if (box->findText(text) < 0 && !text.isEmpty())
        box->addItem(text);
    box->setCurrentIndex(box->findText(text));
}

} // namespace

SourcePanel::SourcePanel(Document *document, Workers *workers, Workspaces workspaces)
    : m_document(document), m_workers(workers), m_workspaces(std::move(workspaces)),
      m_kind(named(new SegmentedControl({tr("Generated"), tr("CSV file"), tr("File of keys"), tr("Live table")}),
                   "sourceKind", tr("Source of the records"))),
      m_path(named(new QLineEdit, "sourcePath", tr("File"))), m_choose(button("chooseSource", tr("Choose…"))),
      m_encoding(named(new QComboBox, "sourceEncoding", tr("Encoding"))),
      m_separator(named(new QComboBox, "sourceSeparator", tr("Separator"))),
      m_connection(named(new QComboBox, "sourceConnection", tr("Connection"))),
      m_table(named(new QComboBox, "sourceTable", tr("Table"))),
      m_records(named(new QSpinBox, "sourceRecords", tr("Records"))),
      m_seed(named(new QSpinBox, "sourceSeed", tr("Seed"))), m_banner(new Banner) {
    m_banner->setObjectName("sourceBanner");
    m_encoding->addItems({"UTF-8", "GB18030", "Big5", "UTF-16", "Shift_JIS", "EUC-KR", "Windows-1252"});
    for (const auto &[name, separator] : {std::pair(tr("Find it"), ""),
                                          {tr("Comma"), ","},
                                          {tr("Semicolon"), ";"},
                                          {tr("Tab"), "\t"},
                                          {tr("Bar"), "|"}})
        m_separator->addItem(name, QString(separator));
    m_table->setPlaceholderText(tr("Choose a table"));
    m_records->setRange(1, static_cast<int>(keys::maxRecords));
    m_records->setSingleStep(10'000);
    m_records->setGroupSeparatorShown(true);
    m_seed->setRange(0, std::numeric_limits<int>::max());
    m_seed->setToolTip(tr("The same seed gives the same records"));

    auto *lines = new QVBoxLayout(this);
    lines->setContentsMargins({});
    lines->setSpacing(grid::gap);
    auto *title = new QHBoxLayout;
    lines->addLayout(title);
    title->setSpacing(grid::margin);
    title->addWidget(heading(tr("Records", "the heading of their source")));
    title->addWidget(m_kind);
    title->addStretch();
    QHBoxLayout *row = addRow(lines);
    for (QWidget *control : {labelled(m_path, 340), static_cast<QWidget *>(m_choose), labelled(m_encoding, 130),
                             labelled(m_separator, 110), labelled(m_connection, 180), labelled(m_table, 240),
                             labelled(m_records, 130), labelled(m_seed, 100)})
        put(row, control);
    lines->addWidget(m_banner);

    connect(m_kind, &QTabBar::currentChanged, this, &SourcePanel::commit);
    connect(m_path, &QLineEdit::editingFinished, this, [this] {
        if (m_path->isModified()) {
            m_path->setModified(false);
            commit();
        }
    });
    connect(m_choose, &QPushButton::clicked, this, &SourcePanel::chooseFile);
    for (QComboBox *box : {m_encoding, m_separator, m_table})
        connect(box, &QComboBox::currentIndexChanged, this, &SourcePanel::commit);
    connect(m_connection, &QComboBox::currentIndexChanged, this, [this] {
        if (!m_filling) {
            m_table->setCurrentIndex(-1);
            listTables();
        }
    });
    for (QSpinBox *box : {m_records, m_seed}) {
        // Each digit would otherwise sample the table anew.
        box->setKeyboardTracking(false);
        connect(box, &QSpinBox::valueChanged, this, &SourcePanel::commit);
    }
    connect(document, &Document::changed, this, &SourcePanel::showSource);
}

void SourcePanel::showSource() {
    const keys::Source &source = m_document->design().source;
    if (std::exchange(m_shown, source) == source)
        return;
    const QScopedValueRollback filling(m_filling, true);
    ++m_attempt;
    m_discovering.cancel();
    m_banner->clear();
    m_kind->setCurrentIndex(static_cast<int>(source.kind));
    m_path->setText(QString::fromStdString(source.path));
    chooseText(m_encoding, QString::fromStdString(source.encoding));
    const QString separator = QString::fromStdString(source.separator);
    if (m_separator->findData(separator) < 0)
        m_separator->addItem(separator, separator);
    m_separator->setCurrentIndex(m_separator->findData(separator));
    chooseText(m_connection, QString::fromStdString(source.profile));
    chooseText(m_table, QString::fromStdString(source.table));
    m_records->setValue(static_cast<int>(source.records));
    m_seed->setValue(static_cast<int>(source.seed));
    showControls();
}

void SourcePanel::showControls() {
    const auto kind = static_cast<Kind>(m_kind->currentIndex());
    const auto showIf = [](bool shown, std::initializer_list<QWidget *> controls) {
        for (QWidget *control : controls)
            control->parentWidget()->setVisible(shown);
    };
    showIf(kind == Kind::Csv || kind == Kind::Keys, {m_path});
    m_choose->setVisible(kind == Kind::Csv || kind == Kind::Keys);
    showIf(kind == Kind::Csv, {m_encoding, m_separator});
    showIf(kind == Kind::Table, {m_connection, m_table});
    showIf(kind == Kind::Generated || kind == Kind::Table, {m_records});
    showIf(kind == Kind::Generated, {m_seed});
    m_path->setPlaceholderText(kind == Kind::Csv ? tr("With a header, in the order of arrival")
                                                 : tr("One key a line, in the order of arrival"));
    if (kind != Kind::Table)
        return;
    const QScopedValueRollback filling(m_filling, true);
    const QString chosen = m_connection->currentText();
    m_connection->clear();
    for (const Workspace *each : m_workspaces())
        m_connection->addItem(each->name());
    if (!chosen.isEmpty())
        chooseText(m_connection, chosen);
    listTables();
}

Workspace *SourcePanel::workspace() const {
    const QList<Workspace *> all = m_workspaces();
    const auto found = std::ranges::find(all, m_connection->currentText(), &Workspace::name);
    return found == all.end() ? nullptr : *found;
}

void SourcePanel::listTables() {
    const QScopedValueRollback filling(m_filling, true);
    const QString chosen = m_table->currentText();
    m_table->clear();
    disconnect(m_listing);
    if (Workspace *own = workspace()) {
        if (isVisible())
            own->open();
        m_listing = connect(own, &Workspace::tablesChanged, this, &SourcePanel::listTables);
        for (const TableSummary &table : own->tables())
            m_table->addItem(toQString(table.name));
    }
    chooseText(m_table, chosen);
}

keys::Source SourcePanel::source() const {
    keys::Source source{.kind = static_cast<Kind>(m_kind->currentIndex())};
    if (source.kind == Kind::Generated || source.kind == Kind::Table)
        source.records = m_records->value();
    else if (!m_path->text().isEmpty())
        source.path = QFileInfo(typedPath(m_path->text())).absoluteFilePath().toStdString();
    source.seed = m_seed->value() == static_cast<int>(m_shown->seed) ? m_shown->seed : m_seed->value();
    if (source.kind == Kind::Csv) {
        source.encoding = m_encoding->currentText().toStdString();
        source.separator = m_separator->currentData().toString().toStdString();
    } else if (source.kind == Kind::Table) {
        source.table = m_table->currentText().toStdString();
        source.profile = workspace() ? workspace()->profile().name : m_connection->currentText().toStdString();
    }
    return source;
}

void SourcePanel::chooseCsv() {
    m_kind->setCurrentIndex(static_cast<int>(Kind::Csv));
    m_path->setFocus();
    chooseFile();
}

void SourcePanel::chooseFile() {
    auto *chooser = new QFileDialog(this, tr("Choose the file of records"));
    chooser->setAttribute(Qt::WA_DeleteOnClose);
    chooser->setFileMode(QFileDialog::ExistingFile);
    connect(chooser, &QFileDialog::fileSelected, this, [this](const QString &path) {
        m_path->setText(path);
        commit();
    });
    chooser->open();
}

void SourcePanel::commit() {
    if (m_filling)
        return;
    // A file that was meant for one kind is not tried as the other.
    if (sender() == m_kind)
        m_path->setText(m_kind->currentIndex() == static_cast<int>(m_shown->kind)
                            ? QString::fromStdString(m_shown->path)
                            : QString());
    showControls();
    m_discovering.cancel();
    m_banner->clear();
    const int attempt = ++m_attempt;
    const keys::Source wanted = source();
    if (wanted == m_document->design().source)
        return;
    if (wanted.kind == Kind::Generated)
        return adopt(wanted, {});
    if (wanted.path.empty() && wanted.table.empty()) {
        return m_banner->showInfo(
            wanted.kind == Kind::Table
                ? tr("Choose a table. Its rows are sampled from all regions, and nothing is written.")
                : tr("Choose a file. Until then the design keeps the records that it has."));
    }
    const auto failed = [this, attempt](const Error &error) {
        if (attempt == m_attempt)
            m_banner->showError(error);
    };
    const auto discover = [this, wanted, attempt, failed](keys::SourceAccess access) {
        if (attempt != m_attempt)
            return;
        m_discovering = Request(m_workers->start(
            tr("Reading the fields"), Origin::Browsing, this,
            [wanted, access = std::move(access)](const Task &task) {
                return keys::discoverFields(wanted, access, task);
            },
            [this, wanted](const std::vector<Field> &found) { adopt(wanted, found); }, failed));
    };
    reachSource(wanted, m_workspaces, this, discover, failed);
}

void SourcePanel::adopt(const keys::Source &source, const std::vector<Field> &found) {
    const Design starter = starterDesign();
    const bool hadWork = m_document->design().key != starter.key || m_document->design().queries != starter.queries;
    bool dropped = false;
    m_document->edit(m_kind->accessibleName(), [&](Design &design) {
        const bool wasGenerated = std::exchange(design.source, source).kind == Kind::Generated;
        if (source.kind != Kind::Generated) {
            if (wasGenerated || !offersAll(found, design.fields))
                dropped = replaceFields(design, found);
            forgetStarter(design);
            return;
        }
        for (Field &field : design.fields) {
            if (field.column == keys::rowKeyColumn || field.column == keys::timestampColumn)
                field.column.clear();
            if (!field.generator)
                field.generator = Generator::usual(field.type == keys::FieldType::Time ? Generator::Kind::Clock
                                                                                       : Generator::Kind::Uniform,
                                                   field.type);
        }
    });
    if (dropped && hadWork) {
        m_banner->showWarning(tr("The fields are now those of the source, so the key parts and queries on the old ones "
                                 "are gone. Undo brings them back."));
    } else if (dropped) {
        m_banner->showInfo(tr("Next, add the application’s queries, and build the key or have one suggested."));
    }
}

} // namespace rl::keylab
