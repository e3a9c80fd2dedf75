#include "app/activity_panel.h"

#include "engine/formats/output_file.h"
#include "views/common/activity_log.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QFileDialog>
#include <QGuiApplication>
#include <QPlainTextEdit>

namespace rl {
namespace {

/// The panel shows this much; Copy and Save take everything.
constexpr int linesShown = 2000;
constexpr qsizetype longestLineShown = 1000;
constexpr qint64 mostCopied = 32 << 20;

} // namespace

ActivityPanel::ActivityPanel()
    : m_connection(dimLabel()), m_copy(button("copyActivity", tr("Copy"), ButtonRole::Link)),
      m_save(button("saveActivity", tr("Save as script…"), ButtonRole::Link)), m_banner(new Banner),
      m_text(named(new QPlainTextEdit, "activityText", tr("Activity log"))) {
    setObjectName("activityPanel");
    m_text->setReadOnly(true);
    m_text->setFont(Theme::monoFont());
    m_text->setFrameShape(QFrame::NoFrame);
    m_text->setMaximumBlockCount(linesShown);
    m_text->document()->setDocumentMargin(grid::tiny);
    m_text->setPlaceholderText(tr("Each change that you make appears here, as a command that HBase's shell can run."));
    QToolButton *close = iconButton("closeActivity", "close", tr("Hide the activity log"));

    auto *header = new Panel(Qt::BottomEdge);
    auto *row = new QHBoxLayout(header);
    row->setContentsMargins(grid::margin, 3, grid::gap, 4);
    row->setSpacing(grid::inset);
    row->addWidget(heading(tr("Activity"), 13));
    row->addWidget(m_connection, 1);
    row->addWidget(m_copy);
    row->addWidget(m_save);
    row->addWidget(close);
    auto *content = new QVBoxLayout;
    content->setContentsMargins(grid::inset, grid::tiny, grid::tiny, 0);
    content->setSpacing(grid::tiny);
    content->addWidget(m_banner);
    content->addWidget(m_text, 1);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(header);
    layout->addLayout(content, 1);

    connect(close, &QToolButton::clicked, this, &ActivityPanel::closeRequested);
    connect(m_copy, &QPushButton::clicked, this, &ActivityPanel::copy);
    connect(m_save, &QPushButton::clicked, this, &ActivityPanel::chooseFile);
    append({});
}

void ActivityPanel::setWorkspace(Workspace *workspace) {
    if (m_workspace == workspace)
        return;
    if (m_workspace)
        m_workspace->disconnect(this);
    m_workspace = workspace;
    m_connection->setText(workspace ? workspace->name() : QString());
    m_text->clear();
    append(workspace ? workspace->activity() : QString());
    if (workspace)
        connect(workspace, &Workspace::logged, this, &ActivityPanel::append);
}

void ActivityPanel::append(const QString &lines) {
    const QStringList all = lines.split('\n', Qt::SkipEmptyParts);
    for (const QString &line : all.last(std::min<qsizetype>(all.size(), linesShown)))
        m_text->appendPlainText(line.size() > longestLineShown ? line.left(longestLineShown) + QChar(u'…') : line);
    m_copy->setEnabled(!m_text->document()->isEmpty());
    m_save->setEnabled(m_copy->isEnabled());
}

void ActivityPanel::copy() {
    const std::shared_ptr<ActivityLog> log = ActivityLog::of(m_workspace);
    if (log->size() > mostCopied)
        return m_banner->showError(
            tr("The log holds more than 32 MB, too much for the clipboard. Save it as a script."));
    const auto read = [log](const Task &task) {
        std::string script;
        log->copyTo([&](std::string_view piece) { script += piece; }, task);
        return QString::fromStdString(script);
    };
    m_workspace->workers().start(
        {}, Origin::Browsing, this, read, [](const QString &script) { QGuiApplication::clipboard()->setText(script); },
        [this](const Error &error) { m_banner->showError(error); });
}

void ActivityPanel::chooseFile() {
    auto *chooser = new QFileDialog(this, tr("Save the activity log"), "activity.rb", tr("Shell scripts (*.rb)"));
    chooser->setAttribute(Qt::WA_DeleteOnClose);
    chooser->setAcceptMode(QFileDialog::AcceptSave);
    connect(chooser, &QFileDialog::fileSelected, this, &ActivityPanel::save);
    chooser->open();
}

void ActivityPanel::save(const QString &path) {
    const auto write = [path, log = ActivityLog::of(m_workspace)](const Task &task) {
        OutputFile file(path.toStdString());
        log->copyTo([&](std::string_view piece) { file.write(piece); }, task);
        file.commit();
    };
    m_workspace->workers().start(
        tr("Saving the activity log"), Origin::Browsing, this, write,
        [this, path] { m_banner->showMessage(Banner::Kind::Success, tr("Saved to %1").arg(path)); },
        [this](const Error &error) { m_banner->showError(error); });
}

} // namespace rl
