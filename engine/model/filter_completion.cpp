#include "engine/model/filter_parser.h"

#include "engine/model/cell.h"
#include "engine/model/filter_grammar.h"

#include <set>

namespace rl {
namespace {

using namespace filter_language;

std::vector<std::string> argumentWords(char letter, std::string_view family, const std::vector<Bytes> &columns) {
    std::vector<std::string> words;
    if (letter == 'o')
        words.assign(operators.begin(), operators.end());
    if (letter == 't')
        words = {"true", "false"};
    if (letter == 'c') {
        for (const std::string_view name : comparators)
            words.push_back('\'' + std::string(name) + ':');
    }
    std::set<std::string> names;
    for (const Bytes &name : columns) {
        const Column column = Column::parse(name);
        if (letter == 'f')
            names.insert(quoted(column.family));
        else if (letter == 'q' && column.qualifier && quoted(column.family) == family)
            names.insert(quoted(*column.qualifier));
    }
    words.insert(words.end(), names.begin(), names.end());
    return words;
}

} // namespace

FilterCompletion completeFilter(std::string_view text, const std::vector<Bytes> &columns) {
    const Grammar *open = nullptr;
    std::size_t argument = 0;
    std::string_view previous, family;
    Token token = tokenAt(text, 0);
    // A last token that more typing could extend is the one to complete.
    const auto isPunctuation = [&token] { return token.text == "(" || token.text == ")" || token.text == ","; };
    for (; token.end() < text.size() || isPunctuation(); token = tokenAt(text, token.end())) {
        if (token.text == "(" && !open) {
            open = grammarNamed(previous);
            argument = 0;
        } else if (token.text == ")") {
            open = nullptr;
        } else if (token.text == ",") {
            ++argument;
        } else if (argument == 0) {
            family = token.text;
        }
        previous = token.text;
    }

    FilterCompletion completion{token.offset};
    if (open) {
        completion.signature = open->signature();
        if (previous == "(" || previous == ",")
            completion.words = argumentWords(open->argument(argument), family, columns);
    } else if (previous == ")") {
        completion.words = {"AND ", "OR "};
    } else if (!grammarNamed(previous)) {
        for (const Grammar &grammar : grammars)
            completion.words.push_back(std::string(filterName(grammar.kind)) +
                                       (grammar.arguments.empty() ? "()" : "("));
        completion.words.insert(completion.words.end(), {"SKIP ", "WHILE "});
    }
    std::erase_if(completion.words, [&token](const std::string &word) { return !startsAlike(word, token.text); });
    return completion;
}

} // namespace rl
