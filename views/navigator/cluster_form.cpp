#include "views/navigator/cluster_form.h"

#include "views/common/widgets.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QPlainTextEdit>
#include <QStackedWidget>
#include <QTabBar>

namespace rl {
namespace {

QString textOf(const QWidget *editor) {
    if (const auto *box = qobject_cast<const QCheckBox *>(editor))
        return box->isChecked() ? "true" : "";
    if (const auto *choice = qobject_cast<const QComboBox *>(editor))
        return choice->currentData().toString();
    if (const auto *lines = qobject_cast<const QPlainTextEdit *>(editor))
        return lines->toPlainText();
    return static_cast<const QLineEdit *>(editor)->text();
}

void setText(QWidget *editor, const QString &text) {
    if (auto *box = qobject_cast<QCheckBox *>(editor)) {
        box->setChecked(!text.isEmpty());
    } else if (auto *choice = qobject_cast<QComboBox *>(editor)) {
        // A value that is none of the choices stays, to be refused by name.
        if (!text.isEmpty() && choice->findData(text) < 0)
            choice->addItem(text, text);
        choice->setCurrentIndex(std::max(0, choice->findData(text)));
    } else if (auto *lines = qobject_cast<QPlainTextEdit *>(editor)) {
        lines->setPlainText(text);
    } else {
        static_cast<QLineEdit *>(editor)->setText(text);
        static_cast<QLineEdit *>(editor)->setCursorPosition(0);
    }
}

} // namespace

ClusterForm::ClusterForm(int labelWidth, QWidget *parent)
    : QWidget(parent), m_labelWidth(labelWidth), m_tabs(named(new QTabBar, "clusterPages", tr("Settings"))),
      m_pages(new QStackedWidget) {
    m_tabs->setExpanding(false);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_tabs);
    layout->addWidget(divider());
    layout->addSpacing(grid::margin);
    layout->addWidget(m_pages, 1);
    addClusterPage();
    addNetworkPage();
    addSecurityPages();
    connect(m_tabs, &QTabBar::currentChanged, m_pages, &QStackedWidget::setCurrentIndex);
    connect(this, &ClusterForm::changed, this, &ClusterForm::follow);
    follow();
}

void ClusterForm::addClusterPage() {
    addPage(tr("Cluster"));
    m_entrance = new QComboBox;
    m_entrance->addItems({tr("ZooKeeper"), tr("The masters' registry (HBase 2.3 or later)")});
    addRow("entrance", tr("Find it through"), m_entrance);
    connect(m_entrance, &QComboBox::currentIndexChanged, this, &ClusterForm::changed);
    addLine("address", tr("Hosts"), {});
    setFocusProxy(fieldAt("address").editor);
    addLine("znode", tr("Parent znode"), tr("Found by itself; usually /hbase"));
    addLine("user", tr("User"), tr("Your login name"));
    addLine("timeout", tr("Timeout"), tr("15 seconds"));
    addHint(tr("The timeout holds for each request, retries included."));
}

void ClusterForm::addNetworkPage() {
    addPage(tr("Network"));
    addLine("proxy", tr("SOCKS5 proxy"), tr("None"));
    addHint(tr(
        "Type localhost:1080 after running ssh -D 1080 to a host beside the cluster. The proxy resolves all names."));
    auto *hosts = new QPlainTextEdit;
    hosts->setPlaceholderText(tr("rs1.internal = 10.0.0.7"));
    hosts->setFont(Theme::monoFont());
    hosts->setTabChangesFocus(true);
    hosts->setFixedHeight(4 * grid::row);
    addRow("hosts", tr("Host map"), hosts);
    connect(hosts, &QPlainTextEdit::textChanged, this, &ClusterForm::changed);
    addHint(tr("For names that the cluster advertises and this computer cannot reach, one a line. Either side may "
               "have a port."));
}

void ClusterForm::addSecurityPages() {
    addPage(tr("Kerberos"));
    addSwitch("kerberos", tr("Log in with Kerberos"));
    addLine("kerberos.service", tr("Service principal"), QString::fromStdString(KerberosOptions().service));
    addLine("kerberos.master_service", tr("Master's principal"), tr("The same"));
    addPath("kerberos.keytab", tr("Your keytab"), tr("None: use the ticket from kinit"));
    addLine("kerberos.principal", tr("Your principal"), tr("That of the ticket or keytab"));
    auto *protection = new QComboBox;
    protection->addItem(tr("Authentication"), "authentication");
    protection->addItem(tr("Integrity: signed"), "integrity");
    protection->addItem(tr("Privacy: encrypted"), "privacy");
    addRow("kerberos.protection", tr("Least protection"), protection);
    connect(protection, &QComboBox::currentIndexChanged, this, &ClusterForm::changed);

    addPage(tr("TLS"));
    addSwitch("tls", tr("Connect with TLS"));
    addPath("tls.authority", tr("Authority"), tr("The system's list"));
    addPath("tls.certificate", tr("Your certificate"), tr("None"));
    addPath("tls.key", tr("Your private key"), tr("In the certificate's file"));
    addHint(tr("PEM files. The profile keeps only their paths. TLS covers HBase's servers, not ZooKeeper."));
}

void ClusterForm::addPage(const QString &title) {
    auto *page = new QWidget;
    m_form = formLayout();
    page->setLayout(m_form);
    m_pages->addWidget(page);
    m_tabs->setTabData(m_tabs->addTab(title), title);
}

void ClusterForm::addRow(const std::string &key, const QString &title, QWidget *editor, QWidget *beside) {
    QLabel *label = plainLabel(title);
    label->setMinimumWidth(m_labelWidth);
    label->setFixedHeight(grid::control);
    auto *row = new QHBoxLayout;
    row->setSpacing(grid::gap);
    row->addWidget(named(editor, QString::fromStdString(key), title), 1);
    if (beside)
        row->addWidget(beside);
    m_form->addRow(label, row);
    m_fields[key] = {title, editor, label, m_pages->count() - 1};
}

QLineEdit *ClusterForm::addLine(const std::string &key, const QString &title, const QString &placeholder,
                                QWidget *beside) {
    auto *line = new QLineEdit;
    line->setPlaceholderText(placeholder);
    addRow(key, title, line, beside);
    connect(line, &QLineEdit::textChanged, this, &ClusterForm::changed);
    return line;
}

void ClusterForm::addPath(const std::string &key, const QString &title, const QString &placeholder) {
    QToolButton *browse = iconButton(QString::fromStdString(key + ".browse"), "folder", tr("Choose: %1").arg(title));
    QLineEdit *line = addLine(key, title, placeholder, browse);
    connect(browse, &QToolButton::clicked, this, [this, line, title] {
        auto *chooser = new QFileDialog(this, title, line->text());
        chooser->setAttribute(Qt::WA_DeleteOnClose);
        chooser->setFileMode(QFileDialog::ExistingFile);
        connect(chooser, &QFileDialog::fileSelected, line, &QLineEdit::setText);
        chooser->open();
    });
}

void ClusterForm::addSwitch(const std::string &key, const QString &title) {
    auto *box = named(new QCheckBox(title), QString::fromStdString(key), title);
    m_form->addRow(box);
    m_fields[key] = {m_tabs->tabText(m_tabs->count() - 1), box, box, m_pages->count() - 1};
    connect(box, &QCheckBox::toggled, this, &ClusterForm::changed);
}

void ClusterForm::addHint(const QString &text) {
    QLabel *hint = paragraph(text, Tone::Dim);
    hint->setFont(Theme::font(12));
    m_form->addRow(QString(), hint);
}

bool ClusterForm::byRegistry() const {
    return m_entrance->currentIndex() == 1;
}

/// Enables what applies, and marks the pages that are in use.
void ClusterForm::follow() {
    const auto isSet = [this](const char *key) { return !textOf(fieldAt(key).editor).trimmed().isEmpty(); };
    static_cast<QLineEdit *>(fieldAt("address").editor)
        ->setPlaceholderText(byRegistry() ? "master1,master2:16000" : "zk1,zk2,zk3:2181");
    fieldAt("znode").editor->setEnabled(!byRegistry());
    fieldAt("user").editor->setEnabled(!isSet("kerberos"));
    for (const char *key : {"kerberos", "tls"}) {
        const Field &field = fieldAt(key);
        for (QWidget *each : m_pages->widget(field.page)->findChildren<QWidget *>(Qt::FindDirectChildrenOnly))
            each->setEnabled(each == field.editor || isSet(key));
    }
    for (const auto &[key, inUse] : {std::pair("proxy", isSet("proxy") || isSet("hosts")),
                                     {"kerberos", isSet("kerberos")},
                                     {"tls", isSet("tls")}}) {
        const int page = fieldAt(key).page;
        m_tabs->setTabText(page, m_tabs->tabData(page).toString() + (inUse ? QStringLiteral(" ✓") : QString()));
    }
    unmark();
}

const ClusterForm::Field &ClusterForm::fieldAt(const std::string &key) const {
    const auto found = m_fields.find(key);
    return found == m_fields.end() ? m_fields.at("address") : found->second;
}

ClusterFields ClusterForm::fields() const {
    ClusterFields fields;
    for (const std::string_view key : clusterKeys)
        fields.emplace(key, textOf(fieldAt(std::string(key)).editor).toStdString());
    fields.erase(byRegistry() ? "zookeeper" : "registry");
    if (byRegistry())
        fields.erase("znode");
    return fields;
}

void ClusterForm::setFields(const ClusterFields &fields) {
    for (const auto &[key, value] : fields) {
        const bool isAddress = key == "zookeeper" || key == "registry";
        if (isAddress && value.empty())
            continue;
        if (isAddress)
            m_entrance->setCurrentIndex(key == "registry" ? 1 : 0);
        setText(fieldAt(key).editor, QString::fromStdString(value));
    }
}

QString ClusterForm::titleOf(const std::string &key) const {
    return fieldAt(key).title;
}

void ClusterForm::goTo(const std::string &key) {
    const Field &field = fieldAt(key);
    unmark();
    setTone(field.label, Tone::Bad);
    m_tabs->setCurrentIndex(field.page);
    field.editor->setFocus(Qt::ShortcutFocusReason);
}

void ClusterForm::unmark() {
    for (const auto &[key, field] : m_fields)
        setTone(field.label, Tone::Text);
}

} // namespace rl
