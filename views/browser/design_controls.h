#pragma once

#include "engine/keys/recipe.h"
#include "engine/model/descriptors.h"
#include "views/browser/query_form.h"
#include "views/common/jobs.h"

#include <QToolButton>

class QLineEdit;

namespace rl {
class Banner;
class Workspace;
} // namespace rl

namespace rl::browser {

class GridModel;

/// Gives the model the table's attached design, now and after each change. Its menu attaches and detaches one.
class DesignButton : public QToolButton {
    Q_OBJECT
public:
    DesignButton(Workspace *workspace, TableName table, GridModel *model, Banner *banner);

private:
    void read();
    void showDesign(std::shared_ptr<const keys::Recipe> recipe, bool attached);
    void chooseFile();
    void attach(const std::string &yaml);

    Workspace *m_workspace;
    TableName m_table;
    GridModel *m_model;
    Banner *m_banner;
    QAction *m_attach;
    QAction *m_detach;
    Request m_reading;
    Request m_loading;
};

/// A box for each field of a design, each with the objectName "field_NAME".
class FieldBoxes : public QWidget {
    Q_OBJECT
public:
    /// It may be null. Fields of the same name keep their text.
    void setRecipe(const std::shared_ptr<const keys::Recipe> &recipe);
    /// Of the boxes that are not blank.
    QueryForm::Fields values() const;
    void setValues(const QueryForm::Fields &values);
    /// In the order of the Tab key.
    QList<QLineEdit *> boxes() const;

signals:
    void changed();
    void runWanted();
};

} // namespace rl::browser
