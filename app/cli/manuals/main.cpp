// Run by the build, as `regionlens --help | regionlens-manuals`, in a folder that holds each program's NAME.1.in.
// Writes the man pages and the shell completion beside them.
#include "app/cli/manuals/completion.h"
#include "app/cli/manuals/man_page.h"

#include <fstream>
#include <iostream>
#include <sstream>

namespace {

QString read(std::istream &&input) {
    std::ostringstream text;
    text.exceptions(std::ios::failbit);
    text << input.rdbuf();
    return QString::fromStdString(text.str());
}

void write(const QString &path, const QString &text) {
    std::ofstream file;
    file.exceptions(std::ios::failbit | std::ios::badbit);
    file.open(path.toStdString());
    file << text.toStdString() << std::flush;
}

} // namespace

int main() try {
    using namespace rl::manuals;
    for (const Command &program : {commandLine(), window(read(std::istream(std::cin.rdbuf())))}) {
        const QString page = read(std::ifstream(program.name.toStdString() + ".1.in"));
        write(program.name + ".1", manPage(page, program));
        write(program.name + ".bash", bashCompletion(program));
        write(program.name + ".zsh", zshCompletion(program));
        write(program.name + ".fish", fishCompletion(program));
    }
    return 0;
} catch (const std::exception &error) {
    std::cerr << "regionlens-manuals: " << error.what() << '\n';
    return 1;
}
