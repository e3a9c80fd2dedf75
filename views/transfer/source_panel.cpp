#include "views/transfer/source_panel.h"

#include "engine/transfer/file_source.h"
#include "views/common/format.h"
#include "views/common/typed_path.h"
#include "views/common/widgets.h"
#include "views/transfer/origin_editor.h"
#include "views/transfer/preview_grid.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QFileDialog>
#include <QSpinBox>
#include <QStackedWidget>

namespace rl {
namespace {

using Format = ImportPreview::Format;

constexpr int automatic = -1;

QCheckBox *checkBox(const char *objectName, const QString &text, const QString &help, bool checked) {
    auto *box = named(new QCheckBox(text), objectName, text);
    box->setToolTip(help);
    box->setChecked(checked);
    return box;
}

QComboBox *editableCombo(const char *objectName, const QString &name) {
    auto *combo = named(new QComboBox, objectName, name);
    combo->setEditable(true);
    combo->setInsertPolicy(QComboBox::NoInsert);
    combo->setCompleter(nullptr);
    return combo;
}

} // namespace

SourcePanel::SourcePanel(Workers *workers, QWidget *parent)
    : QWidget(parent), m_workers(workers),
      m_kinds(named(new SegmentedControl({tr("File")}), "sourceKind", tr("Kind of source"))),
      m_editors(new QVBoxLayout), m_file(named(new QLineEdit, "file", tr("File"))),
      m_separator(editableCombo("separator", tr("Separator"))), m_encoding(editableCombo("encoding", tr("Encoding"))),
      m_skipLines(named(new QSpinBox, "skipLines", tr("Lines to skip"))),
      m_header(checkBox("header", tr("Header line"), tr("The first line names the columns."), true)),
      m_quotes(checkBox("quotes", tr("Quoted fields"), tr("Turn this off to keep every quote as text."), true)),
      m_fill(checkBox("fill", tr("Fill short lines"), tr("Take the fields that a line lacks as empty."), false)),
      m_skipEmpty(checkBox("skipEmpty", tr("Skip empty fields"), tr("Write no cell for an empty field."), false)),
      m_pages(new QStackedWidget), m_empty(new EmptyState("file", {}, {})),
      m_grid(named(new PreviewGrid, "preview", tr("Preview"))), m_summary(paragraph({}, Tone::Dim)),
      m_warning(paragraph({}, Tone::Warn)) {
    m_file->setPlaceholderText(tr("The path of a CSV, TSV or JSON Lines file, gzipped or not"));
    m_separator->addItem(tr("Automatic"));
    m_separator->addItem(tr("Comma"), ",");
    m_separator->addItem(tr("Semicolon"), ";");
    m_separator->addItem(tr("Tab"), "tab");
    m_separator->addItem(tr("Bar"), "|");
    m_separator->setToolTip(tr("Choose one, or type any character."));
    m_encoding->addItems({"UTF-8", "GB18030", "Big5", "UTF-16", "Shift_JIS", "EUC-KR", "Windows-1252"});
    m_skipLines->setRange(automatic, 1000000);
    m_skipLines->setSpecialValueText(tr("Automatic"));
    m_skipLines->setValue(automatic);
    arrange();
    setFocusProxy(m_file);

    m_typingPause.setSingleShot(true);
    m_typingPause.setInterval(200);
    connect(&m_typingPause, &QTimer::timeout, this, &SourcePanel::reload);
    connect(m_file, &QLineEdit::textChanged, this, &SourcePanel::reloadSoon);
    connect(m_skipLines, &QSpinBox::valueChanged, this, &SourcePanel::reloadSoon);
    for (QComboBox *combo : {m_separator, m_encoding})
        connect(combo, &QComboBox::currentTextChanged, this, &SourcePanel::reloadSoon);
    for (QCheckBox *box : {m_header, m_quotes})
        connect(box, &QCheckBox::toggled, this, &SourcePanel::reload);
    for (QCheckBox *box : {m_fill, m_skipEmpty})
        connect(box, &QCheckBox::toggled, this, &SourcePanel::changed);
    connect(m_kinds, &QTabBar::currentChanged, this, [this](int current) {
        for (int kind = 0; kind < m_editors->count(); ++kind)
            m_editors->itemAt(kind)->widget()->setVisible(kind == current);
        reload();
    });
    showOutcome({}, {});
}

void SourcePanel::addOrigin(OriginEditor *editor) {
    editor->hide();
    m_editors->addWidget(editor);
    m_kinds->addTab(editor->title());
    m_kinds->show();
    connect(editor, &OriginEditor::changed, this, &SourcePanel::reload);
}

/// Null while the source is a file.
OriginEditor *SourcePanel::originEditor() const {
    return qobject_cast<OriginEditor *>(m_editors->itemAt(m_kinds->currentIndex())->widget());
}

void SourcePanel::arrange() {
    QPushButton *choose = button("chooseFile", tr("Choose…"));
    connect(choose, &QPushButton::clicked, this, &SourcePanel::chooseFile);
    connect(m_empty->addButton("chooseFirstFile", tr("Choose a file…")), &QPushButton::clicked, this,
            &SourcePanel::chooseFile);
    auto *fileRow = new QHBoxLayout;
    fileRow->addWidget(m_file, 1);
    fileRow->addWidget(choose);

    auto *formatRow = new QHBoxLayout;
    const auto addField = [&](const QString &label, QWidget *field) {
        if (formatRow->count() > 0)
            formatRow->addSpacing(grid::gap);
        formatRow->addWidget(dimLabel(label));
        formatRow->addWidget(field, 1);
    };
    addField(tr("Separator"), m_separator);
    addField(tr("Encoding"), m_encoding);
    addField(tr("Skip lines"), m_skipLines);

    auto *switchRow = new QHBoxLayout;
    switchRow->setSpacing(grid::margin);
    for (QCheckBox *box : {m_header, m_quotes, m_fill, m_skipEmpty})
        switchRow->addWidget(box);
    switchRow->addStretch();

    m_pages->addWidget(m_empty);
    m_pages->addWidget(m_grid);
    auto *frame = new Card;
    frame->body()->setContentsMargins(2, 2, 2, 2);
    frame->body()->addWidget(m_pages);

    auto *ofFile = new QWidget;
    auto *rows = new QVBoxLayout(ofFile);
    rows->setContentsMargins({});
    rows->setSpacing(grid::gap);
    rows->addLayout(fileRow);
    rows->addLayout(formatRow);
    rows->addSpacing(2);
    rows->addLayout(switchRow);
    m_editors->addWidget(ofFile);

    auto *titleRow = new QHBoxLayout;
    titleRow->setSpacing(grid::margin);
    titleRow->addWidget(heading(tr("From")));
    titleRow->addWidget(m_kinds);
    titleRow->addStretch();
    m_kinds->hide();

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(grid::gap);
    layout->addLayout(titleRow);
    layout->addLayout(m_editors);
    layout->addSpacing(grid::tiny);
    layout->addWidget(frame, 1);
    layout->addWidget(m_summary);
    layout->addWidget(m_warning);
}

void SourcePanel::chooseFile() {
    auto *chooser = new QFileDialog(
        this, tr("Choose a file to import"), QFileInfo(m_file->text()).path(),
        tr("CSV, TSV and JSON Lines (*.csv *.tsv *.tab *.txt *.jsonl *.ndjson *.json *.gz);;All files (*)"));
    chooser->setAttribute(Qt::WA_DeleteOnClose);
    chooser->setFileMode(QFileDialog::ExistingFile);
    connect(chooser, &QFileDialog::fileSelected, this, &SourcePanel::setFile);
    chooser->open();
}

void SourcePanel::setFile(const QString &path) {
    m_kinds->setCurrentIndex(0);
    m_file->setText(path);
    reload();
}

QString SourcePanel::name() const {
    if (m_origin)
        return QString::fromStdString(m_origin->name());
    const QString file = m_file->text();
    return QFileInfo(file.endsWith(".gz", Qt::CaseInsensitive) ? file.chopped(3) : file).completeBaseName();
}

ImportOptions SourcePanel::options() const {
    if (m_origin)
        return {.path = m_origin->label(), .origin = m_origin};
    ImportOptions options{
        .path = QDir::current().absoluteFilePath(typedPath(m_file->text())).toStdString(),
        .csv = {.encoding = m_encoding->currentText().trimmed().toStdString(), .quotes = m_quotes->isChecked()},
        .header = m_header->isChecked(),
        .fillShort = m_fill->isChecked(),
        .skipEmpty = m_skipEmpty->isChecked()};
    if (m_skipLines->value() != automatic)
        options.csv.skipLines = m_skipLines->value();
    if (m_preview && m_preview->format != Format::Csv) {
        return {.path = options.path,
                .csv = {.encoding = options.csv.encoding, .skipLines = options.csv.skipLines},
                .skipEmpty = options.skipEmpty && m_preview->format != Format::Rows};
    }
    const QString separator = m_separator->currentText();
    if (m_preview)
        options.csv.separator = m_preview->separator;
    else if (const int listed = m_separator->findText(separator); listed != 0 && !separator.isEmpty())
        options.csv.separator =
            Separator::parse((listed > 0 ? m_separator->itemData(listed).toString() : separator).toStdString());
    return options;
}

void SourcePanel::reloadSoon() {
    m_reading.cancel();
    m_preview.reset();
    m_error.reset();
    m_typingPause.start();
    emit changed();
}

void SourcePanel::reload() {
    reloadSoon();
    m_typingPause.stop();
    m_origin.reset();
    try {
        if (const OriginEditor *editor = originEditor())
            m_origin = editor->origin();
        if (originEditor() ? !m_origin : m_file->text().isEmpty())
            return showOutcome({}, {});
        m_empty->setText(m_origin ? tr("Reading the first rows…") : tr("Reading the file…"), {});
        m_reading = Request(m_workers->start(
            {}, Origin::Browsing, this,
            [options = options()](const Task &task) {
                return std::make_shared<const ImportPreview>(openSource(options, task)->preview());
            },
            [this](std::shared_ptr<const ImportPreview> preview) { showOutcome(std::move(preview), {}); },
            [this](const Error &error) { showOutcome({}, error); }));
    } catch (const Error &error) {
        showOutcome({}, error);
    }
}

void SourcePanel::showOutcome(std::shared_ptr<const ImportPreview> preview, std::optional<Error> error) {
    m_preview = std::move(preview);
    m_error = std::move(error);
    const OriginEditor *editor = originEditor();
    m_empty->findChild<QPushButton *>("chooseFirstFile")->setVisible(!editor);
    for (QCheckBox *box : {m_header, m_quotes, m_fill})
        box->setEnabled(!m_preview || m_preview->format == Format::Csv);
    m_skipEmpty->setEnabled(!m_preview || m_preview->format != Format::Rows);
    if (m_preview)
        m_grid->setPreview(m_preview);
    else if (editor)
        m_empty->setText(tr("No preview"), editor->hint());
    else if (m_error)
        m_empty->setText(tr("No preview"), tr("Change the settings above, or choose another file."));
    else
        m_empty->setText(tr("No file yet"), tr("Choose a CSV, TSV or JSON Lines file, or drop one here."));
    m_pages->setCurrentIndex(m_preview ? 1 : 0);
    m_summary->setVisible(m_preview != nullptr);
    m_summary->setText(m_preview ? summary() : QString());
    m_warning->hide();
    emit changed();
}

QString SourcePanel::summary() const {
    const QString count = formatCount(std::ssize(m_preview->records));
    const QString spelling = QString::fromStdString(m_preview->separator.spelling());
    const int listed = m_separator->findData(spelling);
    const QString records = !m_preview->isWhole              ? tr("The first %1 records").arg(count)
                            : m_preview->records.size() == 1 ? tr("1 record")
                                                             : tr("%1 records").arg(count);
    QStringList parts(records);
    if (const auto bytes = m_preview->estimatedBytes; bytes && m_preview->format != Format::Query)
        parts += m_preview->isPacked ? tr("Gzip, about %1 unpacked").arg(formatSize(*bytes)) : formatSize(*bytes);
    if (m_preview->format == Format::Csv)
        parts += tr("Separator: %1").arg(listed > 0 ? m_separator->itemText(listed) : '"' + spelling + '"');
    else if (m_preview->format == Format::Rows)
        parts += tr("An export: every byte, version and timestamp is kept");
    else if (m_preview->format == Format::JsonLines)
        parts += m_preview->isWhole ? tr("JSON Lines") : tr("JSON Lines; keys that appear later become columns too");
    QString text = parts.join(" · ");
    for (const Text &note : m_preview->notes)
        text += '\n' + toQString(note);
    return text;
}

void SourcePanel::showMapping(const RecordMapper &mapper) {
    m_grid->setMapper(mapper);
    QStringList warnings;
    if (m_preview->header && isFigure(m_preview->header->fields[0]))
        warnings += tr("Line %1 looks like data. If it is, turn off Header line.").arg(m_preview->header->line);
    const auto &rejections = m_grid->rejections();
    const auto isSet = [](const std::optional<Text> &reason) { return reason.has_value(); };
    if (const auto first = std::ranges::find_if(rejections, isSet); first != rejections.end()) {
        warnings += (m_origin ? tr("%1 of these will be rejected. Row %2: %3")
                              : tr("%1 of these will be rejected. Line %2: %3"))
                        .arg(formatCount(std::ranges::count_if(rejections, isSet)),
                             QString::number(m_preview->records[first - rejections.begin()].line), toQString(**first));
    }
    m_warning->setText(warnings.join('\n'));
    m_warning->setVisible(!warnings.isEmpty());
}

} // namespace rl
