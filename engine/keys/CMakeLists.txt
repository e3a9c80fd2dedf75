find_package(OpenSSL 3 REQUIRED)
find_package(yaml-cpp REQUIRED)
regionlens_library(engine_keys OPTIMISED USES engine_commands engine_load engine_model
                   PRIVATE engine_formats engine_hfile OpenSSL::Crypto Qt6::Core
                           $<IF:$<TARGET_EXISTS:yaml-cpp::yaml-cpp>,yaml-cpp::yaml-cpp,yaml-cpp>)

# The sample designs are compiled in.
file(GLOB designs CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/designs/*.yaml)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${designs})
list(TRANSFORM designs REPLACE ".*/(.*)\\.yaml" "\\1")
list(SORT designs)
foreach(id IN LISTS designs)
    file(READ ${PROJECT_SOURCE_DIR}/resources/designs/${id}.yaml yaml)
    string(APPEND entries "{\"${id}\", R\"yaml(${yaml})yaml\"},\n")
endforeach()
file(CONFIGURE OUTPUT sample_designs.cpp @ONLY CONTENT [[
#include "engine/keys/design_file.h"
const std::vector<rl::keys::SampleDesign> &rl::keys::sampleDesigns() {
    static const std::vector<SampleDesign> samples{@entries@};
    return samples;
}
]])
target_sources(engine_keys PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/sample_designs.cpp)
