#include "app/cli/line_editor.h"

#include "engine/platform/terminal.h"

#include <algorithm>
#include <iostream>

namespace rl::cli {
namespace {

std::string currentPrompt;

char *promptOf(EditLine *) {
    return currentPrompt.data();
}

} // namespace

LineEditor::LineEditor(const std::vector<std::string> &earlier, Completer completer)
    : m_completer(std::move(completer)), m_editor(el_init("regionlens", stdin, stdout, stderr)),
      m_history(history_init()) {
    HistEvent event;
    history(m_history, &event, H_SETSIZE, 1000);
    history(m_history, &event, H_SETUNIQUE, 1);
    for (const std::string &statement : earlier)
        history(m_history, &event, H_ENTER, statement.c_str());
    el_set(m_editor, EL_HIST, history, m_history);
    el_set(m_editor, EL_PROMPT, promptOf);
    el_set(m_editor, EL_EDITOR, "emacs");
    el_set(m_editor, EL_SIGNAL, 1);
    el_set(m_editor, EL_BIND, "^R", "em-inc-search-prev", nullptr);
    el_set(m_editor, EL_BIND, "^W", "ed-delete-prev-word", nullptr);
    el_set(m_editor, EL_BIND, "\\e[3~", "ed-delete-next-char", nullptr);
    el_set(m_editor, EL_CLIENTDATA, this);
    el_set(m_editor, EL_ADDFN, "complete", "Complete a command or a name", completeWord);
    el_set(m_editor, EL_BIND, "^I", "complete", nullptr);
    el_source(m_editor, nullptr);
}

unsigned char LineEditor::completeWord(EditLine *editor, int) {
    void *self = nullptr;
    el_get(editor, EL_CLIENTDATA, &self);
    const LineInfo *info = el_line(editor);
    const std::string line(info->buffer, info->lastchar);
    const auto cursor = static_cast<std::size_t>(info->cursor - info->buffer);
    // With more input waiting, the tab is part of pasted text.
    if (platform::awaitReady(platform::standardInput, platform::Direction::Read, 0))
        return el_insertstr(editor, "\t") == 0 ? CC_REFRESH : CC_ERROR;
    const shell::Completion completion = static_cast<LineEditor *>(self)->m_completer(line, cursor);
    if (completion.words.empty())
        return CC_REFRESH_BEEP;
    const std::string typed = line.substr(completion.offset, cursor - completion.offset);
    if (const std::string start = completion.commonStart(); start != typed && start.size() >= typed.size()) {
        el_deletestr(editor,
                     static_cast<int>(std::ranges::count_if(typed, [](char byte) { return (byte & 0xC0) != 0x80; })));
        el_insertstr(editor, start.c_str());
        return CC_REFRESH;
    }
    constexpr std::size_t mostListed = 100;
    std::cout << '\n';
    for (std::size_t index = 0; index < std::min(completion.words.size(), mostListed); ++index)
        std::cout << completion.words[index] << "  ";
    if (completion.words.size() > mostListed)
        std::cout << "and " << completion.words.size() - mostListed << " more";
    std::cout << std::endl;
    return CC_REDISPLAY;
}

LineEditor::~LineEditor() {
    el_end(m_editor);
    history_end(m_history);
}

LineEditor::Input LineEditor::read(std::string prompt) {
    currentPrompt = std::move(prompt);
    int count = 0;
    const char *text = nullptr;
    if (platform::interruptedDuring([&] { text = el_gets(m_editor, &count); }))
        return {Input::Kind::Cancelled};
    if (!text)
        return {Input::Kind::End};
    std::string line = text;
    if (line.ends_with('\n'))
        line.pop_back();
    if (!line.empty()) {
        HistEvent event;
        history(m_history, &event, H_ENTER, line.c_str());
    }
    return {Input::Kind::Line, line + '\n'};
}

} // namespace rl::cli
