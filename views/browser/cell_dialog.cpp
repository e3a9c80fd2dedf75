#include "views/browser/cell_dialog.h"

#include "views/browser/grid_model.h"
#include "views/browser/history_words.h"
#include "views/browser/value_dialog.h"
#include "views/browser/value_preview.h"
#include "views/common/format.h"
#include "views/common/workspace.h"

#include <QComboBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QKeyEvent>
#include <QPlainTextEdit>

namespace rl::browser {
namespace {

Banner *phoenixWarning(const Profile &profile) {
    auto *warning = new Banner;
    warning->setObjectName("phoenixWarning");
    warning->showWarning(
        profile.isCluster()
            ? CellDialog::tr("Phoenix maintains this table and its indexes, so add rows through Phoenix. A raw cell "
                             "bypasses it, and can be applied only with an override.")
            : CellDialog::tr("This is a Phoenix table, and a raw cell lacks the encoded key and the empty cell of its "
                             "rows. UPSERT in an SQL tab (Ctrl+E) writes both."));
    return warning;
}

} // namespace

CellDialog::CellDialog(Workspace *workspace, GridModel *model, Staging *staging, Purpose purpose,
                       const CellAddress &cell, std::shared_ptr<const Bytes> value, QWidget *parent)
    : Dialog(purpose == Purpose::Edit     ? tr("Edit value")
             : purpose == Purpose::AddRow ? tr("Add row")
                                          : tr("Add column"),
             parent),
      m_workspace(workspace), m_model(model), m_staging(staging), m_purpose(purpose), m_original(std::move(value)),
      m_row(named(new ByteEdit, "rowKey", tr("Row key"))), m_family(named(new QComboBox, "family", tr("Family"))),
      m_qualifier(named(new ByteEdit, "qualifier", tr("Qualifier"))), m_type(typeChooser()),
      m_value(named(new QPlainTextEdit, "value", tr("Value"))), m_bytes(paragraph({}, Tone::Dim)),
      m_timestamp(named(new QLineEdit, "timestamp", tr("Timestamp"))), m_warning(paragraph({}, Tone::Warn)) {
    setObjectName("cellDialog");
    setAttribute(Qt::WA_DeleteOnClose);
    layOut();
    for (const Bytes &family : model->families())
        m_family->addItem(formatBytes(family));
    // Without a descriptor there may be others, and a column that is being edited may have lost its own.
    m_family->setEditable(model->table().families.empty() ||
                          (purpose == Purpose::Edit && !model->table().family(cell.column.family)));
    m_family->setCurrentText(formatBytes(cell.column.family));
    m_row->setBytes(cell.row);
    m_qualifier->setBytes(cell.column.qualifier.value_or(""));
    showInChooser(m_type, model->type(address()));
    if (purpose == Purpose::Edit)
        m_seen = model->sight({cell});
    showLoaded(m_original);

    connect(m_row, &QLineEdit::textChanged, this, &CellDialog::addressEdited);
    const auto columnEdited = [this] {
        if (type().sql || !m_type->isEnabled() ||
            (m_model->sectionOf(address().column) > 0 && m_value->document()->isEmpty()))
            showInChooser(m_type, m_model->type(address()));
        addressEdited();
    };
    connect(m_qualifier, &QLineEdit::textChanged, this, columnEdited);
    connect(m_family, &QComboBox::currentTextChanged, this, columnEdited);
    connect(m_type, &QComboBox::currentIndexChanged, this, [this] { m_loaded ? showLoaded(m_loaded) : describe(); });
    connect(m_timestamp, &QLineEdit::textChanged, this, &CellDialog::describe);
    connect(m_value, &QPlainTextEdit::textChanged, this, [this] {
        m_loaded.reset();
        describe();
    });
    m_value->installEventFilter(this);
    m_value->selectAll();
    (purpose == Purpose::Edit     ? static_cast<QWidget *>(m_value)
     : purpose == Purpose::AddRow ? m_row
                                  : m_qualifier)
        ->setFocus();
}

void CellDialog::layOut() {
    setSubtitle(m_purpose == Purpose::AddRow
                    ? tr("A row exists once it has a cell. Nothing is written until you apply.")
                    : tr("Nothing is written until you apply."));
    m_row->setReadOnly(m_purpose != Purpose::AddRow);
    m_row->setPlaceholderText(tr("\\xNN is one byte"));
    m_family->setEnabled(m_purpose != Purpose::Edit);
    m_qualifier->setReadOnly(m_purpose == Purpose::Edit);
    m_qualifier->setPlaceholderText(m_purpose == Purpose::Edit ? QString() : tr("Qualifier"));
    m_value->setFont(Theme::monoFont());
    m_value->setTabChangesFocus(true);
    m_value->setWordWrapMode(QTextOption::WrapAnywhere);
    m_value->setPlaceholderText(tr("Shift+Enter starts a new line"));
    m_value->setMinimumHeight(3 * grid::control);
    m_timestamp->setFont(Theme::monoFont());
    m_timestamp->setPlaceholderText(tr("Now; or milliseconds, or 2021-03-05 10:02:11"));
    m_bytes->setObjectName("valueBytes");
    m_bytes->setFont(Theme::font(12));
    m_warning->setObjectName("timestampWarning");

    auto *column = new QHBoxLayout;
    column->setSpacing(grid::gap);
    m_family->setMinimumWidth(90);
    column->addWidget(m_family);
    column->addWidget(m_qualifier, 1);
    QPushButton *load = button("loadValue", tr("Load from file…"));
    auto *tools = new QHBoxLayout;
    tools->addWidget(m_type);
    tools->addStretch();
    tools->addWidget(load);
    if (m_purpose == Purpose::AddRow && m_model->sql().keySize() > 0)
        body()->addWidget(phoenixWarning(m_workspace->profile()));
    QFormLayout *form = formLayout();
    body()->addLayout(form, 1);
    form->addRow(dimLabel(tr("Row key")), m_row);
    form->addRow(dimLabel(tr("Column")), column);
    form->addRow(dimLabel(tr("Value")), m_value);
    form->addRow(QString(), m_bytes);
    form->addRow(dimLabel(tr("Type")), tools);
    form->addRow(dimLabel(tr("Timestamp")), m_timestamp);
    body()->addWidget(m_warning);
    addCancelButton();
    m_stage = addButton("stage", tr("Stage"), ButtonRole::Primary);
    connect(m_stage, &QPushButton::clicked, this, &CellDialog::submit);
    connect(load, &QPushButton::clicked, this, &CellDialog::loadFile);
    resize(600, m_original && m_original->size() > Version::maxHeadBytes ? 600 : 470);
}

bool CellDialog::eventFilter(QObject *watched, QEvent *event) {
    if (watched == m_value && event->type() == QEvent::KeyPress) {
        const auto *key = static_cast<QKeyEvent *>(event);
        if ((key->key() == Qt::Key_Return || key->key() == Qt::Key_Enter) && !(key->modifiers() & Qt::ShiftModifier)) {
            submit();
            return true;
        }
    }
    return Dialog::eventFilter(watched, event);
}

CellAddress CellDialog::address() const {
    return {m_row->bytes(), {parseBytes(m_family->currentText()), m_qualifier->bytes()}};
}

ShownType CellDialog::type() const {
    if (const phoenix::ColumnDef *column = m_model->sql().find(address().column))
        return column->type;
    return m_type->currentIndex() < valueTypeCount ? static_cast<ValueType>(m_type->currentIndex()) : ValueType::Text;
}

Bytes CellDialog::value() const {
    if (m_loaded)
        return *m_loaded;
    // toPlainText() would turn a no-break space into a plain one.
    QString text = m_value->document()->toRawText();
    return parseValue(text.replace(QChar::ParagraphSeparator, '\n').replace(QChar::LineSeparator, '\n'), type());
}

Timestamp CellDialog::timestamp() const {
    const QString text = m_timestamp->text().trimmed();
    return text.isEmpty() ? latestTimestamp : decodeInt64(parseValue(text, ValueType::Time));
}

void CellDialog::showLoaded(std::shared_ptr<const Bytes> value) {
    m_loaded = std::move(value);
    const BytesView bytes = m_loaded ? BytesView(*m_loaded) : BytesView();
    const bool tooLong = bytes.size() > maxBytesAsText;
    const QSignalBlocker quiet(m_value);
    m_value->setReadOnly(tooLong);
    m_value->setPlainText(formatLines(tooLong ? Version::startOf(bytes, 1024) : bytes, typeFor(bytes, type())) +
                          (tooLong ? "…" : ""));
    describe();
}

void CellDialog::addressEdited() {
    m_reading.cancel();
    m_seen.reset();
    m_stage->setText(tr("Stage"));
    describe();
}

/// Says what would be written, and whether a read would give it.
void CellDialog::describe() {
    banner()->clear();
    try {
        constexpr std::size_t shown = 16;
        const Bytes bytes = value();
        QStringList parts{formatSize(bytes.size())};
        if (type().sql)
            parts.prepend(m_model->sql().nameOf(address().column));
        if (m_value->isReadOnly())
            parts << tr("too long to edit as text; a file can replace it");
        else if (!bytes.empty())
            parts << formatValue(BytesView(bytes).substr(0, shown), ValueType::Hex) +
                         (bytes.size() > shown ? " …" : "");
        m_bytes->setText(parts.join(" · "));
    } catch (const Error &error) {
        m_bytes->setText(m_value->document()->isEmpty() ? typeName(type()) : toQString(error));
    }
    QString warning;
    if (m_seen && !m_seen->cells.empty()) {
        const Timestamp current = m_seen->cells[0].current.timestamp;
        try {
            const Timestamp at = timestamp() == latestTimestamp ? QDateTime::currentMSecsSinceEpoch() : timestamp();
            if (at < current) {
                warning = tr("This value will not be the current one: a newer version is stored (%1).")
                              .arg(HistoryWords::moment(current));
            } else if (timestamp() == current) {
                warning = tr("The current version has this very timestamp, so its value will be lost.");
            }
        } catch (const Error &) {
            // A timestamp that is half typed is reported on Stage.
        }
    }
    m_warning->setText(warning);
    m_warning->setVisible(!warning.isEmpty());
}

void CellDialog::loadFile() {
    auto *chooser = new QFileDialog(this, tr("Load the value"));
    chooser->setAttribute(Qt::WA_DeleteOnClose);
    chooser->setFileMode(QFileDialog::ExistingFile);
    connect(chooser, &QFileDialog::fileSelected, this, [this](const QString &path) {
        const auto read = [path](Connection &, const Task &) {
            QFile file(path);
            const QByteArray bytes = file.open(QIODevice::ReadOnly) ? file.read(maxCellBytes + 1) : QByteArray();
            if (file.error() != QFile::NoError)
                throw Error(Code::Io, "Cannot read %1: %2", path.toStdString(), file.errorString().toStdString());
            if (static_cast<std::size_t>(bytes.size()) > maxCellBytes)
                throw Error(Code::InvalidArgument, "%1 is larger than 10 MB, the limit for a cell.",
                            path.toStdString());
            return std::make_shared<const Bytes>(bytes.toStdString());
        };
        m_stage->setEnabled(false);
        Job *job = m_workspace->start(
            tr("Loading a value"), this, read,
            [this](std::shared_ptr<const Bytes> bytes) { showLoaded(std::move(bytes)); },
            [this](const Error &error) { banner()->showError(error); });
        connect(job, &Job::finished, this, [this] { m_stage->setEnabled(true); });
    });
    chooser->open();
}

void CellDialog::submit() {
    if (!m_stage->isEnabled())
        return;
    try {
        validateFamilyName(address().column.family);
        Change change = Change::put(address(), value(), m_seen.value_or(Sight()), timestamp());
        const Staging::Entry *wider = m_staging->deciding(address());
        if (wider && wider->change.target.scope != Target::Scope::Cell) {
            banner()->showError(tr("That row or family is staged to be deleted. Apply or revert the delete first."));
        } else if (m_original && *m_original == *change.value && timestamp() == latestTimestamp) {
            accept();
        } else if (m_seen) {
            stage(std::move(change));
        } else {
            const auto read = [table = m_model->table().name, cell = address()](Connection &connection,
                                                                                const Task &task) {
                return sightOf(readCurrent(connection, table, cell, task));
            };
            const auto done = [this](const Sight &seen) {
                m_seen = seen;
                const Staging::Entry *earlier = m_staging->find({address()});
                const bool isStaged = earlier && earlier->change.value;
                if (!isStaged && seen.cells.empty())
                    return submit();
                describe();
                const Version &there = isStaged ? earlier->change.version : seen.cells[0].current;
                banner()->showWarning(tr("That cell already holds “%1”.").arg(formatBriefly(there, type())));
                m_stage->setText(tr("Replace"));
            };
            m_reading = m_workspace->read(this, read, done, [this](const Error &error) { banner()->showError(error); });
        }
    } catch (const Error &error) {
        banner()->showError(error);
    }
}

void CellDialog::stage(Change change) {
    const CellAddress cell = change.target.address;
    const bool isNewColumn =
        m_purpose != Purpose::Edit && std::ranges::count(m_model->orderedColumns(), cell.column) == 0;
    m_staging->stage({std::move(change)});
    if (isNewColumn && type() != ValueType::Text && type() != m_model->type(cell))
        m_model->setType(cell.column, type().plain);
    m_model->changeLayout([&](TableLayout &layout) { layout.hidden.erase(cell.column); });
    accept();
    emit staged(cell);
}

} // namespace rl::browser
