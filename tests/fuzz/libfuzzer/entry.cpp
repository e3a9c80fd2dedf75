// REGIONLENS_FUZZ names the target. The last argument is the folder of inputs, which gets the target's seeds.
#include "tests/fuzz/targets.h"

#include <cstdlib>
#include <filesystem>
#include <fstream>

namespace {
const rl::test::FuzzTarget *target = nullptr;
}

extern "C" int LLVMFuzzerInitialize(int *argc, char ***argv) {
    const char *name = std::getenv("REGIONLENS_FUZZ");
    target = &rl::test::fuzzTargets().at(name ? name : "");
    const std::filesystem::path folder = (*argv)[*argc - 1];
    if (!std::filesystem::is_directory(folder))
        return 0;
    for (int index = 0; const rl::Bytes &seed : target->seeds())
        std::ofstream(folder / ("seed-" + std::to_string(index++)), std::ios::binary) << seed;
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const char *data, std::size_t size) {
    target->feed({data, size});
    return 0;
}
