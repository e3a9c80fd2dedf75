#include "views/navigator/profile_dialog.h"

#include "engine/profiles/site_file.h"
#include "views/common/format.h"
#include "views/common/prose.h"
#include "views/common/style.h"
#include "views/navigator/check_panel.h"
#include "views/navigator/cluster_form.h"

#include <QBoxLayout>
#include <QButtonGroup>
#include <QCheckBox>
#include <QDir>
#include <QDropEvent>
#include <QFileDialog>
#include <QFileInfo>
#include <QFormLayout>
#include <QMimeData>
#include <QPainter>
#include <QRegularExpression>

namespace rl {
namespace {

constexpr int labelWidth = 120;

class Swatch final : public QAbstractButton {
public:
    Swatch(std::string hex, const QString &name) : colour(std::move(hex)) {
        named(this, "colour" + QString::fromStdString(colour), name);
        setToolTip(name);
        setCheckable(true);
        setFocusPolicy(Qt::StrongFocus);
        setFixedSize(grid::control - 2, grid::control - 2);
    }

    const std::string colour;

protected:
    void paintEvent(QPaintEvent *) override {
        const Colors &colors = Theme::colors();
        QPainter painter(this);
        if (isChecked() || hasFocus())
            drawBox(&painter, rect(), {}, hasFocus() ? colors.accent : colors.dim, grid::gap);
        const QRect inner = rect().adjusted(4, 4, -4, -4);
        if (colour.empty())
            rl::icon("database", Tone::Dim).paint(&painter, inner.adjusted(2, 2, -2, -2));
        else
            drawBox(&painter, inner, QColor(colour.c_str()));
    }
};

/// Where a store goes when the user names no folder.
std::string proposedFolder(const QString &name) {
    static const QRegularExpression unsafe("[^\\w-]+", QRegularExpression::UseUnicodePropertiesOption);
    return dataDirectory() + "/stores/" + name.trimmed().replace(unsafe, "_").toStdString();
}

QLabel *rowLabel(const QString &text) {
    QLabel *label = plainLabel(text);
    label->setMinimumSize(labelWidth, grid::control);
    return label;
}

QString droppedFile(const QDropEvent *event) {
    const QList<QUrl> urls = event->mimeData()->urls();
    return urls.size() == 1 ? urls.front().toLocalFile() : QString();
}

} // namespace

ProfileDialog::ProfileDialog(ProfileFile file, std::optional<Profile> before, QWidget *parent)
    : Dialog(before ? tr("Edit connection") : tr("New connection"), parent), m_file(std::move(file)),
      m_before(std::move(before)), m_name(named(new QLineEdit, "profileName", tr("Name"))),
      m_colours(new QButtonGroup(this)), m_readOnly(new QCheckBox(tr("&Read-only, until you unlock it for a while"))),
      m_folder(named(new QLineEdit, "profileFolder", tr("Folder"))), m_cluster(new ClusterForm(labelWidth)),
      m_divider(divider(Qt::Vertical)),
      m_check(new CheckPanel([this](const std::string &key) { return m_cluster->titleOf(key); })),
      m_fill(button("fillFromSite", tr("&Fill from hbase-site.xml…"))), m_test(button("testConnection", {})) {
    setObjectName("profileDialog");
    setAcceptDrops(true);
    QString path = QString::fromStdString(m_file.path());
    if (path.startsWith(QDir::homePath() + '/'))
        path.replace(0, QDir::homePath().size(), "~");
    setSubtitle(tr("Kept in %1, which you can also edit by hand.").arg(path));
    const Profile shown = m_before.value_or(Profile());
    m_name->setText(QString::fromStdString(shown.name));
    m_name->setEnabled(shown.name != localProfileName);
    m_readOnly->setObjectName("readOnly");
    m_readOnly->setChecked(!m_before || shown.readOnly);
    if (const auto *store = std::get_if<EmbeddedStore>(&shown.backEnd))
        m_folder->setText(QString::fromStdString(store->directory));
    if (const auto *options = std::get_if<ClusterOptions>(&shown.backEnd))
        m_cluster->setFields(spellCluster(*options));
    setColour(shown.colour);

    layOut();
    connectParts();
    showKind();
    // The hosts are all that a new connection needs: its name follows from them.
    (m_before ? static_cast<QWidget *>(m_name) : m_cluster)->setFocus();
}

void ProfileDialog::layOut() {
    QFormLayout *form = formLayout();
    if (!m_before) {
        m_kind = named(new SegmentedControl({tr("HBase cluster"), tr("Embedded store")}), "profileKind", tr("Kind"));
        auto *row = new QHBoxLayout;
        row->addWidget(m_kind);
        row->addStretch();
        form->addRow(rowLabel(tr("Kind")), row);
    } else if (const auto *unknown = std::get_if<UnknownBackEnd>(&m_before->backEnd)) {
        form->addRow(rowLabel(tr("Kind")),
                     paragraph(tr("%1, which this release cannot open. Its settings stay in the file.")
                                   .arg(QString::fromStdString(unknown->kind)),
                               Tone::Dim));
    }
    form->addRow(rowLabel(tr("Name")), m_name);
    form->addRow(rowLabel(tr("Colour")), colourRow());
    form->addRow(QString(), m_readOnly);
    m_store = storeRows();

    auto *left = new QVBoxLayout;
    left->setSpacing(grid::gap);
    left->addLayout(form);
    left->addWidget(m_store);
    left->addWidget(m_cluster);
    left->addStretch();
    auto *sides = new QHBoxLayout;
    body()->addLayout(sides, 1);
    sides->setSpacing(grid::section);
    sides->addLayout(left, 1);
    sides->addWidget(m_divider);
    sides->addWidget(m_check);
    m_name->setMinimumWidth(360);
    m_check->setFixedWidth(380);

    addFooterWidget(m_fill);
    addFooterWidget(m_test);
    addCancelButton();
    connect(addButton("save", tr("Save"), ButtonRole::Primary), &QPushButton::clicked, this, &ProfileDialog::save);
}

QWidget *ProfileDialog::storeRows() {
    QPushButton *browse = button("browse", tr("Browse…"));
    connect(browse, &QPushButton::clicked, this, &ProfileDialog::chooseFolder);
    auto *row = new QHBoxLayout;
    row->setSpacing(grid::gap);
    row->addWidget(m_folder, 1);
    row->addWidget(browse);
    QFormLayout *form = formLayout();
    form->addRow(rowLabel(tr("Folder")), row);
    form->addRow(QString(),
                 paragraph(tr("The embedded engine keeps its store there, and makes it if it is absent."), Tone::Dim));
    auto *rows = new QWidget;
    rows->setLayout(form);
    return rows;
}

void ProfileDialog::connectParts() {
    const auto edited = [this] {
        if (banner()->kind() == Banner::Kind::Error)
            banner()->clear();
        proposeNames();
    };
    const auto nameTestButton = [this] {
        m_test->setText(m_check->isRunning() ? tr("Stop the &test") : tr("&Test connection"));
    };
    nameTestButton();
    connect(m_name, &QLineEdit::textChanged, this, edited);
    connect(m_cluster, &ClusterForm::changed, this, edited);
    connect(m_cluster, &ClusterForm::changed, m_check, &CheckPanel::outdate);
    connect(m_check, &CheckPanel::runningChanged, this, nameTestButton);
    connect(m_check, &CheckPanel::fieldWanted, m_cluster, &ClusterForm::goTo);
    connect(m_colours, &QButtonGroup::buttonToggled, this, [this] { setColour(colour()); });
    connect(m_fill, &QPushButton::clicked, this, &ProfileDialog::chooseSiteFile);
    connect(m_test, &QPushButton::clicked, this, &ProfileDialog::test);
    connect(this, &QDialog::finished, m_check, &CheckPanel::stop);
    if (m_kind) {
        connect(m_kind, &QTabBar::currentChanged, this, [this] {
            m_readOnly->setChecked(isCluster());
            m_check->outdate();
            banner()->clear();
            showKind();
        });
    }
}

bool ProfileDialog::isCluster() const {
    return m_before ? m_before->isCluster() : m_kind->currentIndex() == 0;
}

void ProfileDialog::showKind() {
    for (QWidget *widget : std::initializer_list<QWidget *>{m_cluster, m_divider, m_check, m_fill, m_test})
        widget->setVisible(isCluster());
    m_store->setVisible(!isCluster() && (!m_before || std::holds_alternative<EmbeddedStore>(m_before->backEnd)));
    proposeNames();
    layout()->activate();
    const int wanted = isCluster() ? 1000 : 620;
    resize(wanted, heightForWidth(wanted));
}

void ProfileDialog::proposeNames() {
    m_folder->setPlaceholderText(QString::fromStdString(proposedFolder(m_name->text())));
    ClusterFields fields = m_cluster->fields();
    static const QRegularExpression endOfHost("[,;:\\s]");
    const QString hosts = QString::fromStdString(fields["zookeeper"] + fields["registry"]).trimmed();
    m_name->setPlaceholderText(isCluster() ? hosts.section(endOfHost, 0, 0) : QString());
}

std::string ProfileDialog::name() const {
    const QString typed = m_name->text().trimmed();
    return (typed.isEmpty() ? m_name->placeholderText() : typed).toStdString();
}

std::string ProfileDialog::colour() const {
    const auto *swatch = static_cast<Swatch *>(m_colours->checkedButton());
    return swatch ? swatch->colour : "";
}

QLayout *ProfileDialog::colourRow() {
    std::vector<std::pair<std::string, QString>> choices{
        {"", tr("No colour")},    {"#dc2626", tr("Red")},  {"#ea8a0c", tr("Orange")},
        {"#16a34a", tr("Green")}, {"#2563eb", tr("Blue")}, {"#8b5cf6", tr("Violet")},
    };
    const std::string chosen = m_before ? m_before->colour : "";
    if (std::ranges::none_of(choices, [&](const auto &choice) { return choice.first == chosen; }))
        choices.emplace_back(chosen, QString::fromStdString(chosen));

    auto *row = new QHBoxLayout;
    row->setSpacing(grid::tiny);
    for (const auto &[colour, name] : choices) {
        auto *swatch = new Swatch(colour, name);
        swatch->setChecked(colour == chosen);
        m_colours->addButton(swatch);
        row->addWidget(swatch);
    }
    row->addStretch();
    return row;
}

void ProfileDialog::chooseFolder() {
    auto *chooser = new QFileDialog(this, tr("Folder of the store"), m_folder->text());
    chooser->setAttribute(Qt::WA_DeleteOnClose);
    chooser->setFileMode(QFileDialog::Directory);
    chooser->setOption(QFileDialog::ShowDirsOnly);
    connect(chooser, &QFileDialog::fileSelected, m_folder, &QLineEdit::setText);
    chooser->open();
}

void ProfileDialog::chooseSiteFile() {
    auto *chooser = new QFileDialog(this, tr("The cluster's hbase-site.xml"), qEnvironmentVariable("HBASE_CONF_DIR"),
                                    tr("XML files (*.xml);;All files (*)"));
    chooser->setAttribute(Qt::WA_DeleteOnClose);
    chooser->setFileMode(QFileDialog::ExistingFile);
    connect(chooser, &QFileDialog::fileSelected, this, &ProfileDialog::fillFrom);
    chooser->open();
}

void ProfileDialog::dragEnterEvent(QDragEnterEvent *event) {
    if (isCluster() && !droppedFile(event).isEmpty()) {
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void ProfileDialog::dropEvent(QDropEvent *event) {
    // Accepting a move would let the file manager delete the file.
    event->setDropAction(Qt::CopyAction);
    event->accept();
    fillFrom(droppedFile(event));
}

void ProfileDialog::fillFrom(const QString &path) {
    const auto fill = [this, path](SiteSettings site) {
        site.keepProtectionOf(m_cluster->fields());
        m_cluster->setFields(site.fields);
        QStringList sentences{tr("Filled in from %1.").arg(QFileInfo(path).fileName())};
        for (const Text &note : site.notes)
            sentences << toQString(note);
        banner()->showMessage(site.notes.empty() ? Banner::Kind::Success : Banner::Kind::Warning,
                              joinSentences(sentences));
        m_test->setFocus();
    };
    m_filling = Request(m_workers.start(
        {}, Origin::Browsing, this, [file = path.toStdString()](const Task &) { return readSiteFile(file); }, fill,
        [this](const Error &error) { banner()->showError(error); }));
}

std::optional<ClusterOptions> ProfileDialog::cluster() {
    try {
        return parseCluster(m_cluster->fields(), QFileInfo(m_file.path().c_str()).path().toStdString());
    } catch (const FieldError &error) {
        banner()->showError(error);
        m_cluster->goTo(error.key);
        return std::nullopt;
    }
}

void ProfileDialog::test() {
    if (m_check->isRunning())
        return m_check->stop();
    if (const std::optional<ClusterOptions> options = cluster()) {
        banner()->clear();
        m_cluster->unmark();
        m_check->start(*options);
    }
}

void ProfileDialog::save() {
    if (m_saving.isRunning())
        return;
    Profile after = m_before.value_or(Profile());
    after.name = name();
    after.colour = colour();
    after.readOnly = m_readOnly->isChecked();
    if (isCluster()) {
        const std::optional<ClusterOptions> options = cluster();
        if (!options)
            return;
        after.backEnd = *options;
    } else if (auto *store = std::get_if<EmbeddedStore>(&after.backEnd)) {
        QString folder = m_folder->text().trimmed();
        if (folder.startsWith("~/"))
            folder.replace(0, 1, QDir::homePath());
        store->directory = folder.isEmpty() ? proposedFolder(m_name->text()) : QDir::cleanPath(folder).toStdString();
    }
    const auto write = [file = m_file, before = m_before, after](const Task &) {
        if (before)
            file.update(*before, after);
        else
            file.add(after);
    };
    m_saving = Request(m_workers.start(
        {}, Origin::Browsing, this, write, [this] { accept(); },
        [this](const Error &error) { banner()->showError(error); }));
}

void ProfileDialog::reject() {
    if (!m_saving.isRunning())
        Dialog::reject();
}

} // namespace rl
