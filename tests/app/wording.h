#pragma once

#include <QStringList>

class QWidget;

namespace rl::test {

/// Two English words in a row, or one that stands alone as a caption does. Terms that Chinese keeps don't count.
bool isEnglish(QString text);

/// What is wrong with the Chinese that `root` shows, a line for each fault: English, a placeholder left unfilled, a
/// space or ASCII punctuation where pieces were joined, and captions that are cut off. It covers all that is painted
/// but code, and tool tips, menus, choices and accessible names.
QStringList faultsOfChinese(QWidget *root);

} // namespace rl::test
