#include "views/keylab/deploy_dialogs.h"

#include "engine/keys/deploy.h"
#include "engine/keys/design_file.h"
#include "engine/model/filter_parser.h"
#include "views/common/attached_designs.h"
#include "views/common/connection_badge.h"
#include "views/common/format.h"
#include "views/common/split_strip.h"
#include "views/common/workspace.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QSpinBox>

namespace rl::keylab {
namespace {

constexpr int dialogWidth = 620;
constexpr int usualClusterRate = 10'000;
constexpr std::uint64_t triedKeys = 100;

bool isNewNamespace(const Workspace *workspace, const std::string &space) {
    const auto &known = workspace->namespaces();
    return !known.empty() && std::ranges::count(known, space, &NamespaceDescriptor::name) == 0;
}

std::vector<Command> commandsFor(const keys::Design &design, const TableName &table, bool newNamespace) {
    std::vector<Command> commands;
    if (newNamespace)
        commands.emplace_back(command::CreateNamespace{{table.space, {}}});
    commands.emplace_back(keys::createCommand(design, table));
    return commands;
}

/// Empty when the design's name gives none.
QString usualTableName(const keys::Design &design) {
    try {
        return toQString(keys::tableNameOf(design));
    } catch (const Error &) {
        return QString::fromStdString(design.table);
    }
}

struct Fit {
    std::size_t keys = 0;
    std::vector<Bytes> misfits;
};

Fit tryOnKeys(const keys::Design &design, Connection &connection, const TableName &table, const Call &call) {
    Scan scan;
    scan.limit = triedKeys;
    scan.cacheBlocks = false;
    scan.filter = parseFilter("FirstKeyOnlyFilter() AND KeyOnlyFilter()");
    const keys::Recipe recipe(design);
    Fit fit;
    for (const Row &row : connection.scan(table, scan, call)->readAll(call)) {
        ++fit.keys;
        if (!recipe.parse(row.key))
            fit.misfits.push_back(row.key);
    }
    return fit;
}

} // namespace

ConnectionDialog::ConnectionDialog(const QString &title, const QList<Workspace *> &workspaces, QWidget *parent)
    : Dialog(title, parent), m_choice(named(new QComboBox, "targetConnection", tr("Connection"))),
      m_form(formLayout()) {
    setAttribute(Qt::WA_DeleteOnClose);
    setMinimumWidth(dialogWidth);
    for (Workspace *each : workspaces) {
        m_workspaces.append(each);
        m_choice->addItem(connectionIcon(each->profile().colour), each->name());
        for (const auto signal : {&Workspace::stateChanged, &Workspace::accessChanged, &Workspace::tablesChanged}) {
            connect(each, signal, this, [this, each] {
                if (m_workspaces.value(m_choice->currentIndex()) == each)
                    report();
            });
        }
    }
    body()->addLayout(m_form);
    m_form->addRow(plainLabel(m_choice->accessibleName()), m_choice);
    connect(m_choice, &QComboBox::currentIndexChanged, this, &ConnectionDialog::follow);
}

void ConnectionDialog::showEvent(QShowEvent *event) {
    if (!std::exchange(m_followed, true))
        follow();
    Dialog::showEvent(event);
}

Workspace *ConnectionDialog::workspace() const {
    Workspace *chosen = m_workspaces.value(m_choice->currentIndex());
    return chosen && chosen->state() == Workspace::State::Open ? chosen : nullptr;
}

void ConnectionDialog::follow() {
    if (Workspace *chosen = m_workspaces.value(m_choice->currentIndex())) {
        setColour(chosen->profile().colour);
        chosen->open();
    }
    report();
}

void ConnectionDialog::report() {
    const Workspace *chosen = m_workspaces.value(m_choice->currentIndex());
    if (!chosen)
        banner()->showInfo(tr("There is no connection. File > New connection adds one."));
    else if (chosen->state() == Workspace::State::Failed)
        banner()->showError(tr("%1 could not be opened. %2").arg(chosen->name(), toQString(*chosen->error())));
    else if (chosen->state() != Workspace::State::Open)
        banner()->showInfo(tr("Opening %1…").arg(chosen->name()));
    else
        banner()->clear();
    connectionChanged();
}

CreateDialog::CreateDialog(DesignPtr design, std::shared_ptr<const keys::Records> records,
                           const QList<Workspace *> &workspaces, QWidget *parent)
    : ConnectionDialog(tr("Create the table"), workspaces, parent), m_design(std::move(design)),
      m_records(std::move(records)),
      m_name(named(new QLineEdit(usualTableName(*m_design)), "targetTable", tr("Table name"))),
      m_nameBanner(new Banner), m_replay(named(new QCheckBox, "replay", tr("Write the records"))),
      m_rate(named(new QSpinBox, "replayRate", tr("Rows a second, at most"))), m_estimate(dimLabel()),
      m_command(named(new CommandBox(nullptr, 3), "createCommand", tr("Shell command"))) {
    setObjectName("createFromDesign");
    setSubtitle(tr("It gets the splits of the design, which is attached to it: the browser then shows the key's parts "
                   "and queries by field."));
    m_replay->setText(
        m_records ? tr("Write the design's %1 records into it").arg(formatCount(static_cast<qint64>(m_records->size)))
                  : tr("Write the design's records into it, once they have been read"));
    m_replay->setEnabled(m_records != nullptr);
    m_rate->setRange(0, 10'000'000);
    m_rate->setSingleStep(1000);
    m_rate->setGroupSeparatorShown(true);
    m_rate->setSpecialValueText(tr("No limit"));
    auto *pace = new QHBoxLayout;
    pace->setSpacing(grid::inset);
    pace->addWidget(m_rate);
    pace->addWidget(m_estimate, 1);
    form()->addRow(plainLabel(m_name->accessibleName()), m_name);
    form()->addRow(plainLabel(tr("Data")), m_replay);
    form()->addRow(plainLabel(m_rate->accessibleName()), pace);
    body()->addWidget(m_nameBanner);
    body()->addWidget(m_command);
    body()->addStretch();
    addCancelButton();
    m_create = addButton("create", tr("Create table"), ButtonRole::Primary);
    m_name->setFocus();

    connect(m_name, &QLineEdit::textChanged, this, &CreateDialog::refresh);
    connect(m_replay, &QCheckBox::toggled, this, &CreateDialog::refresh);
    connect(m_rate, &QSpinBox::valueChanged, this, &CreateDialog::refresh);
    connect(m_create, &QPushButton::clicked, this, &CreateDialog::create);
}

void CreateDialog::connectionChanged() {
    if (const Workspace *own = workspace(); own && std::exchange(m_ratedFor, own) != own) {
        // Nobody should find test rows on a cluster without having asked for them.
        m_replay->setChecked(m_records && !own->profile().isCluster());
        m_rate->setValue(own->profile().isCluster() ? usualClusterRate : 0);
    }
    if (workspace() && workspace()->isReadOnly())
        offerUnlock(
            banner(), workspace(),
            tr("%1 is read-only. Unlock it, or copy the command and run it elsewhere.").arg(workspace()->name()));
    refresh();
}

TableName CreateDialog::table() const {
    TableName name = TableName::parse(m_name->text().trimmed().toStdString());
    if (workspace() && workspace()->findTable(name))
        throw Error(Code::AlreadyExists,
                    "The table %1 exists already. Choose another name, or attach the design to it.", name.toString());
    return name;
}

void CreateDialog::refresh() {
    if (m_job)
        return;
    m_rate->setEnabled(m_replay->isChecked());
    m_estimate->clear();
    if (m_replay->isChecked()) {
        const QString size =
            tr("About %1").arg(formatSize(m_records->size * static_cast<std::uint64_t>(m_design->volume.rowBytes)));
        m_estimate->setText(m_rate->value() == 0 ? size
                                                 : tr("%1, in %2 or more")
                                                       .arg(size, formatDuration(static_cast<qint64>(m_records->size) *
                                                                                 1000 / m_rate->value())));
    }
    m_create->setEnabled(false);
    m_spelling.cancel();
    m_nameBanner->clear();
    try {
        const TableName name = table();
        if (!workspace())
            return;
        m_create->setEnabled(!workspace()->isReadOnly());
        m_spelling = workspace()->read(
            this,
            [design = m_design, name, newNamespace = isNewNamespace(workspace(), name.space)](Connection &,
                                                                                              const Task &) {
                QStringList lines;
                for (const Command &command : commandsFor(*design, name, newNamespace))
                    lines << QString::fromStdString(shellText(command));
                return lines.join('\n');
            },
            [this](const QString &text) { m_command->setCommand(text); },
            [this](const Error &error) { banner()->showError(error); });
    } catch (const Error &error) {
        m_command->setCommand({});
        m_nameBanner->showError(error);
    }
}

void CreateDialog::create() {
    const Deployment deployment{workspace(), table(), m_design, m_replay->isChecked() ? m_records : nullptr,
                                static_cast<std::uint64_t>(m_rate->value())};
    const auto setBusy = [this](bool busy) {
        for (QWidget *control : std::initializer_list<QWidget *>{findChild<QComboBox *>(), m_name, m_create})
            control->setEnabled(!busy);
    };
    setBusy(true);
    banner()->showInfo(tr("Creating %1…").arg(toQString(deployment.table)));
    m_job = workspace()->run(
        commandsFor(*m_design, deployment.table, isNewNamespace(workspace(), deployment.table.space)), this,
        [this, deployment] {
            emit created(deployment);
            accept();
        },
        [this, setBusy, deployment](const Error &error) {
            m_job.clear();
            setBusy(false);
            refresh();
            banner()->showError(error);
            // A cluster may have gone on with a request that was stopped or timed out.
            if (error.code() == Code::Stopped || error.code() == Code::Timeout || error.code() == Code::OutcomeUnknown)
                deployment.workspace->refresh();
        });
}

void CreateDialog::reject() {
    if (m_job && !m_job->isStopping())
        m_job->stop();
    else
        Dialog::reject();
}

AttachDialog::AttachDialog(DesignPtr design, const QList<Workspace *> &workspaces, QWidget *parent)
    : ConnectionDialog(tr("Attach the design to a table"), workspaces, parent), m_design(std::move(design)),
      m_table(named(new QComboBox, "targetTable", tr("Table"))), m_fit(new Banner),
      m_replaces(paragraph(tr("This table has a design already, which this one would replace."), Tone::Warn)),
      m_detach(button("detach", tr("Detach its design"))) {
    setObjectName("attachDesign");
    setSubtitle(tr("The browser then shows the key's parts and queries by field, and an import builds its keys by the "
                   "design. It is kept on this computer: the table is not changed."));
    m_fit->setObjectName("fitBanner");
    m_table->setPlaceholderText(tr("Choose a table"));
    form()->addRow(plainLabel(m_table->accessibleName()), m_table);
    body()->addWidget(m_fit);
    body()->addWidget(m_replaces);
    body()->addStretch();
    addFooterWidget(m_detach);
    addCancelButton();
    m_attach = addButton("attach", tr("Attach"), ButtonRole::Primary);
    connect(m_table, &QComboBox::currentIndexChanged, this, &AttachDialog::check);
    connect(m_attach, &QPushButton::clicked, this, [this] { attach(true); });
    connect(m_detach, &QPushButton::clicked, this, [this] { attach(false); });
}

void AttachDialog::connectionChanged() {
    const QString chosen = m_table->currentIndex() < 0 ? usualTableName(*m_design) : m_table->currentText();
    {
        const QSignalBlocker quiet(m_table);
        m_table->clear();
        for (const TableSummary &table : workspace() ? workspace()->tables() : std::vector<TableSummary>())
            m_table->addItem(toQString(table.name));
        m_table->setCurrentIndex(m_table->findText(chosen));
    }
    check();
}

void AttachDialog::check() {
    m_checking.cancel();
    m_reading.cancel();
    m_fit->clear();
    m_replaces->hide();
    m_detach->hide();
    m_attach->setEnabled(workspace() && m_table->currentIndex() >= 0);
    if (!m_attach->isEnabled())
        return;
    const TableName table = TableName::parse(m_table->currentText().toStdString());
    const auto failed = [this](const Error &error) { m_fit->showError(error); };
    m_reading = AttachedDesigns::of(workspace())
                    ->read(
                        table, this,
                        [this](const std::string &yaml) {
                            m_replaces->setVisible(!yaml.empty());
                            m_detach->setVisible(!yaml.empty());
                        },
                        failed);
    m_checking = workspace()->read(
        this,
        [design = m_design, table](Connection &connection, const Task &task) {
            return tryOnKeys(*design, connection, table, task);
        },
        [this](const Fit &fit) {
            if (fit.keys == 0)
                m_fit->showInfo(tr("The table has no rows to try the design on."));
            else if (fit.misfits.empty())
                m_fit->showMessage(Banner::Kind::Success,
                                   tr("The table's first keys fit the design: %1 tried.").arg(fit.keys));
            else
                m_fit->showWarning(tr("Keys of another shape: %1 of the %2 tried, such as %3")
                                       .arg(QString::number(fit.misfits.size()), QString::number(fit.keys),
                                            shortKey(fit.misfits.front())));
        },
        failed);
}

void AttachDialog::attach(bool wanted) {
    const TableName table = TableName::parse(m_table->currentText().toStdString());
    AttachedDesigns::of(workspace())
        ->attach(
            table, wanted ? keys::designText(*m_design) : std::string(), this,
            [this, wanted, table, own = workspace()] {
                if (!wanted)
                    return check();
                emit attached(own, table);
                accept();
            },
            [this](const Error &error) { banner()->showError(error); });
}

} // namespace rl::keylab
