#include "app/cli/words.h"

#include "engine/platform/terminal.h"

#include <QScopeGuard>

#include <iostream>

namespace rl::cli {
namespace {

bool summariesInEnglish = true;

} // namespace

void chooseLanguage(Language named) {
    setLanguage(named == Language::System ? terminalLanguage() : named);
    summariesInEnglish = named == Language::System && !platform::isTerminal(platform::standardOutput);
}

void tell(const Text &line, std::string_view tag) {
    std::cerr << std::string(tag) + line.translated() + '\n';
}

void summarise(const Text &lines) {
    std::cout << (summariesInEnglish ? lines.english() : lines.translated()) << '\n';
}

void report(const std::function<void()> &print) {
    const auto restore = qScopeGuard([language = currentLanguage()] { setLanguage(language); });
    if (summariesInEnglish)
        setLanguage(Language::English);
    print();
}

void greet(const Text &prompt, const Profile &profile, const Text &hint) {
    const Text line = profile.readOnly ? Text("%1 on %2 (%3, read-only)", prompt, profile.name, locationOf(profile))
                                       : Text("%1 on %2 (%3)", prompt, profile.name, locationOf(profile));
    std::cout << line.translated() << '\n' << hint.translated() << std::endl;
}

} // namespace rl::cli
