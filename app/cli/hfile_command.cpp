#include "app/cli/hfile_command.h"

#include "app/cli/words.h"
#include "engine/hfile/inspector.h"

#include <iostream>

namespace rl::cli {
namespace {

/// One line, with tabs between. False once nobody reads any more.
template <typename First, typename... Rest>
bool print(const First &first, const Rest &...rest) {
    std::cout << first;
    ((std::cout << '\t' << rest), ...);
    return (std::cout << '\n').good();
}

void printStructure(const HFileInspector &file) {
    for (const HFileInspector::Section &section : file.metadata()) {
        print("# " + section.title.translated());
        for (const HFileInspector::Fact &fact : section.facts)
            print(fact.name.translated(), fact.value);
        print("");
    }
    print("# Blocks\noffset", "kind", "bytes", "payload before compression");
    file.blocks(0, [](const HFileInspector::BlockEntry &block) {
        return print(block.offset, block.kind.translated(), block.bytes, block.rawBytes);
    });
    print("\n# Index\nlevel", "points to", "offset", "bytes", "key");
    file.index([](const HFileInspector::IndexEntry &entry) {
        return print(entry.level, entry.target.kind.translated(), entry.target.offset, entry.target.bytes,
                     entry.firstKey);
    });
    print("\n# Bloom chunks\nfilter", "offset", "bytes", "first key");
    file.bloomChunks([](const HFileInspector::IndexEntry &entry) {
        return print(entry.target.kind.translated(), entry.target.offset, entry.target.bytes, entry.firstKey);
    });
    print("\n# Cells\nrow", "column", "timestamp", "type", "value", "sequence id", "tags");
}

void printCells(const HFileInspector &file, bool withExtras) {
    std::string line;
    file.cells({}, [&](const HFileInspector::StoredCell &cell) {
        line.assign(escapeBytes(cell.row)).append("\t").append(escapeBytes(cell.family)).append(":");
        line.append(escapeBytes(cell.qualifier)).append("\t").append(std::to_string(cell.timestamp)).append("\t");
        line.append(cellTypeName(cell.type)).append("\t").append(escapeBytes(cell.value));
        if (!withExtras)
            return print(line);
        return print(line, cell.sequence ? std::to_string(*cell.sequence) : "",
                     HFileInspector::describeTags(cell.tags));
    });
}

} // namespace

Subcommand hfileCommand() {
    struct Arguments {
        std::string file;
        bool cells = false;
    };
    const auto arguments = std::make_shared<Arguments>();
    return {"hfile",
            Text("Show an HFile's metadata, blocks, index, Bloom filter and cells"),
            {{"FILE", "", Text("An HFile of version 3, from HBase or from an embedded store"), &arguments->file},
             {"--cells", "", Text("Only the cells: row, family:qualifier, milliseconds, type and value"),
              &arguments->cells}},
            [arguments](const Where &) {
                const HFileInspector file(arguments->file);
                if (!arguments->cells)
                    report([&] { printStructure(file); });
                printCells(file, !arguments->cells);
                return Success;
            }};
}

} // namespace rl::cli
