#include "views/common/phoenix_override.h"

#include "engine/profiles/phoenix_gate.h"
#include "views/common/format.h"
#include "views/common/workspace.h"

#include <QApplication>

namespace rl {

PhoenixOverride *PhoenixOverride::of(Workspace *workspace) {
    auto *found = workspace->findChild<PhoenixOverride *>({}, Qt::FindDirectChildrenOnly);
    return found ? found : new PhoenixOverride(workspace);
}

PhoenixOverride::PhoenixOverride(Workspace *workspace)
    : QObject(workspace), m_workspace(workspace), m_gate(std::make_shared<PhoenixGate>()) {
    m_gate->watch([this](const TableName &table) {
        QMetaObject::invokeMethod(
            this, [this, table] { ask(table); }, Qt::QueuedConnection);
    });
}

PhoenixOverride::~PhoenixOverride() {
    m_gate->watch({});
    delete m_question;
}

std::shared_ptr<Connection> PhoenixOverride::guard(std::shared_ptr<Connection> connection) const {
    const Profile &profile = m_workspace->profile();
    return profile.isCluster() && !profile.overridePhoenix ? gatedConnection(std::move(connection), m_gate)
                                                           : connection;
}

void PhoenixOverride::allow(const TableName &table) {
    m_gate->allow(table);
}

void PhoenixOverride::ask(const TableName &table) {
    if (m_question && m_question->isVisible())
        return;
    QWidget *modal = QApplication::activeModalWidget();
    m_question = new ConfirmDialog(
        m_workspace->about(
            {.title = tr("Change a Phoenix table directly?"),
             .target = toQString(table),
             .consequence = tr("Your change was refused, because Phoenix maintains this table. A change that bypasses "
                               "Phoenix can leave its indexes and its catalogue wrong, and with them the answers to "
                               "queries.\n\nIf you allow direct changes, make yours again. They stay allowed for this "
                               "table until you disconnect."),
             .action = tr("Allow direct changes"),
             .typeToConfirm = toQString(table)}),
        modal ? modal : QApplication::activeWindow());
    connect(m_question, &QDialog::accepted, this, [this, table] { m_workspace->overridePhoenix(table); });
    m_question->open();
}

} // namespace rl
