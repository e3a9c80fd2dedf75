#pragma once

#include "views/common/dialog.h"
#include "views/keylab/predictor.h"

class QCheckBox;
class QComboBox;
class QSpinBox;

namespace rl::keylab {

/// A dialog that acts on a connection which the user chooses. Choosing one opens it.
class ConnectionDialog : public Dialog {
    Q_OBJECT
public:
    ConnectionDialog(const QString &title, const QList<Workspace *> &workspaces, QWidget *parent);

protected:
    /// Null unless the chosen one is open.
    Workspace *workspace() const;
    QFormLayout *form() const { return m_form; }
    /// Another was chosen, or its state, access or tables have changed. The banner has what there is to say of its
    /// state.
    virtual void connectionChanged() = 0;
    void showEvent(QShowEvent *event) override;

private:
    void follow();
    void report();

    QList<QPointer<Workspace>> m_workspaces;
    QComboBox *m_choice;
    QFormLayout *m_form;
    bool m_followed = false;
};

/// What is to follow the creation of a design's table.
struct Deployment {
    QPointer<Workspace> workspace;
    TableName table;
    DesignPtr design;
    std::shared_ptr<const keys::Records> records; ///< Null unless they are to be written.
    std::uint64_t rowsPerSecond = 0;
};

/// Creates a design's table and attaches the design to it.
class CreateDialog : public ConnectionDialog {
    Q_OBJECT
public:
    /// The design is valid. Without records, it does not offer to write them.
    CreateDialog(DesignPtr design, std::shared_ptr<const keys::Records> records, const QList<Workspace *> &workspaces,
                 QWidget *parent);

    /// While the table is being created, it stops that instead.
    void reject() override;

signals:
    void created(const rl::keylab::Deployment &deployment);

protected:
    void connectionChanged() override;

private:
    /// Throws Error: InvalidArgument, AlreadyExists.
    TableName table() const;
    void refresh();
    void create();

    DesignPtr m_design;
    std::shared_ptr<const keys::Records> m_records;
    QLineEdit *m_name;
    Banner *m_nameBanner;
    QCheckBox *m_replay;
    QSpinBox *m_rate;
    QLabel *m_estimate;
    CommandBox *m_command;
    QPushButton *m_create;
    const Workspace *m_ratedFor = nullptr;
    QPointer<Job> m_job;
    Request m_spelling;
};

/// Attaches a design to a table that exists, after trying it on the table's first keys; or detaches a table's design.
class AttachDialog : public ConnectionDialog {
    Q_OBJECT
public:
    /// The design is valid.
    AttachDialog(DesignPtr design, const QList<Workspace *> &workspaces, QWidget *parent);

signals:
    void attached(rl::Workspace *workspace, const rl::TableName &table);

protected:
    void connectionChanged() override;

private:
    void check();
    void attach(bool wanted);

    DesignPtr m_design;
    QComboBox *m_table;
    Banner *m_fit;
    QLabel *m_replaces;
    QPushButton *m_detach;
    QPushButton *m_attach;
    Request m_checking;
    Request m_reading;
};

} // namespace rl::keylab
