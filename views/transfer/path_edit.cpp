#include "views/transfer/path_edit.h"

#include "views/common/typed_path.h"
#include "views/common/widgets.h"

#include <QAction>
#include <QFileDialog>

namespace rl {

PathEdit::PathEdit(const QString &objectName, const QString &name, Use use, const QString &filter, QWidget *parent)
    : QLineEdit(parent) {
    named(this, objectName, name);
    QAction *choose = addAction(icon("folder"), TrailingPosition);
    choose->setObjectName(objectName + "Choose");
    choose->setText(use == Use::Folder ? tr("Choose a folder…") : tr("Choose a file…"));
    choose->setShortcut(QKeySequence::Open);
    choose->setShortcutContext(Qt::WidgetShortcut);
    connect(choose, &QAction::triggered, this, [=, this] {
        auto *chooser = new QFileDialog(this, name, text(), filter);
        chooser->setAttribute(Qt::WA_DeleteOnClose);
        chooser->setFileMode(use == Use::Folder ? QFileDialog::Directory
                             : use == Use::Open ? QFileDialog::ExistingFile
                                                : QFileDialog::AnyFile);
        chooser->setAcceptMode(use == Use::Save ? QFileDialog::AcceptSave : QFileDialog::AcceptOpen);
        chooser->setOption(QFileDialog::ShowDirsOnly, use == Use::Folder);
        chooser->setOption(QFileDialog::DontConfirmOverwrite); // The form must say so, also for a typed path.
        connect(chooser, &QFileDialog::fileSelected, this, &QLineEdit::setText);
        chooser->open();
    });
}

std::string PathEdit::path() const {
    return typedPath(text()).toStdString();
}

} // namespace rl
