#pragma once

#include "engine/load/diagnosis.h"
#include "views/common/widgets.h"

namespace rl {

/// One finding, or the reason why there is none. Closed, it shows what is wrong; open, also where and what to do.
class FindingCard : public Card {
    Q_OBJECT
public:
    explicit FindingCard(QWidget *parent = nullptr);

    struct Manner {
        bool open = true;
        bool liveTable = false; ///< Else it is of a prediction, which has no rates, no rows and no cure to run.
        bool mayCure = true;    ///< False while another cure runs, or has not shown its effect.
        QString time;           ///< Of the finding's figures; empty for now.
    };
    void showFinding(const Finding &finding, const Manner &manner);
    void showWords(Tone tone, const QString &state, const QString &title, const QString &message);

signals:
    void openWanted();
    void mapWanted();
    void cureWanted();
    void splitsWanted();
    void keyLabWanted();
    void browseWanted();

protected:
    void mousePressEvent(QMouseEvent *event) override;

private:
    QWidget *makePlace();
    QLayout *makeButtons();
    void setWords(Tone tone, const QString &state, const QString &title, const QString &message);
    void showPlace(const Finding &finding, const Manner &manner);
    void showButtons(const Finding &finding, const Manner &manner);

    QLabel *m_severity;
    QLabel *m_title;
    QLabel *m_message;
    QPushButton *m_open;
    QWidget *m_details;
    QLabel *m_fix;
    QLabel *m_placeTitle;
    QLabel *m_region;
    QLabel *m_figures;
    QPushButton *m_show;
    QWidget *m_place;
    QPushButton *m_cure;
    QPushButton *m_splits;
    QPushButton *m_keyLab;
    QPushButton *m_browse;
};

/// "Critical", "Warning" or "Note".
QString formatSeverity(Severity severity);

} // namespace rl
