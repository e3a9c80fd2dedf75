#include "views/keylab/export_dialog.h"

#include "engine/formats/output_file.h"
#include "engine/keys/deploy.h"
#include "views/common/elided_label.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QFileDialog>
#include <QFileInfo>
#include <QGuiApplication>
#include <QPlainTextEdit>

namespace rl::keylab {

ExportDialog::ExportDialog(DesignPtr design, std::shared_ptr<const keys::Records> records, QWidget *parent)
    : Dialog(tr("Export"), parent), m_design(std::move(design)), m_records(std::move(records)),
      m_kind(named(new SegmentedControl({tr("Shell command"), tr("Splits file"), tr("Java")}), "exportKind",
                   tr("What to export"))),
      m_hint(new ElidedLabel({}, Tone::Dim, 12)),
      m_preview(named(new QPlainTextEdit, "exportText", tr("Exported text"))) {
    setObjectName("exportDialog");
    setAttribute(Qt::WA_DeleteOnClose);
    m_preview->setReadOnly(true);
    m_preview->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    m_preview->setFont(Theme::monoFont());
    m_preview->document()->setDocumentMargin(grid::gap);
    auto *top = new QHBoxLayout;
    body()->addLayout(top);
    top->setSpacing(grid::margin);
    top->addWidget(m_kind);
    top->addWidget(m_hint, 1);
    body()->addWidget(m_preview, 1);
    addCancelButton()->setText(tr("Close"));
    m_copy = addButton("copyExport", tr("Copy"));
    m_save = addButton("saveExport", tr("Save…"), ButtonRole::Primary);

    connect(m_kind, &QTabBar::currentChanged, this, &ExportDialog::showText);
    connect(m_save, &QPushButton::clicked, this, &ExportDialog::chooseFile);
    connect(m_copy, &QPushButton::clicked, this, [this] {
        QGuiApplication::clipboard()->setText(m_text);
        banner()->showMessage(Banner::Kind::Success, tr("Copied."));
    });
    resize(920, 600);
    showText();
}

std::function<std::string()> ExportDialog::writer(const std::string &className) const {
    return [kind = m_kind->currentIndex(), design = m_design, records = m_records, className] {
        if (kind == Command)
            return shellText(keys::createCommand(*design, keys::tableNameOf(*design))) + '\n';
        if (kind == Splits)
            return keys::splitsFileText(*design);
        if (!records)
            throw Error(Code::WrongState, "The test vectors come from the design's records, which have not been read.");
        return keys::javaSource(*design, *records, className.empty() ? keys::javaClassName(*design) : className);
    };
}

void ExportDialog::showText() {
    const int kind = m_kind->currentIndex();
    m_hint->setText(QStringList{
        tr("For HBase's own shell, or the console."), tr("One key a line, for SPLITS_FILE."),
        tr("Creates the table, builds and parses keys, and runs the queries. Its main() checks test vectors.")}[kind]);
    banner()->clear();
    m_preview->clear();
    m_preview->setLineWrapMode(kind == Command ? QPlainTextEdit::WidgetWidth : QPlainTextEdit::NoWrap);
    m_copy->setEnabled(false);
    m_save->setEnabled(false);
    m_writing = Request(m_workers.start(
        {}, Origin::Browsing, this, [write = writer()](const Task &) { return QString::fromStdString(write()); },
        [this](const QString &text) {
            constexpr qsizetype longestShown = 60'000;
            m_text = text;
            m_preview->setPlainText(text.size() > longestShown ? text.left(longestShown) + QChar(u'…') : text);
            m_copy->setEnabled(true);
            m_save->setEnabled(true);
            if (text.isEmpty())
                banner()->showInfo(tr("The design has no splits, so the file is empty."));
        },
        [this](const Error &error) { banner()->showError(error); }));
}

void ExportDialog::chooseFile() {
    const int kind = m_kind->currentIndex();
    auto *chooser = new QFileDialog(this, tr("Save the export"));
    chooser->setAttribute(Qt::WA_DeleteOnClose);
    chooser->setAcceptMode(QFileDialog::AcceptSave);
    chooser->setDefaultSuffix(QStringList{"rb", "txt", "java"}[kind]);
    chooser->selectFile(kind == Java     ? QString::fromStdString(keys::javaClassName(*m_design)) + ".java"
                        : kind == Splits ? "splits.txt"
                                         : "create.rb");
    connect(chooser, &QFileDialog::fileSelected, this, [this](const QString &path) {
        // Java wants a class to be named as its file is.
        m_workers.start(
            {}, Origin::Application, this,
            [path, write = writer(QFileInfo(path).completeBaseName().toStdString())](const Task &) {
                saveFile(path.toStdString(), write());
            },
            [this, path] { banner()->showMessage(Banner::Kind::Success, tr("Saved as %1").arg(path)); },
            [this](const Error &error) { banner()->showError(error); });
    });
    chooser->open();
}

} // namespace rl::keylab
