find_package(CLI11 REQUIRED)
pkg_check_modules(edit REQUIRED IMPORTED_TARGET libedit)
# Commands use whichever folders of the engine they need.
file(GLOB engine_lists CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/engine/*/CMakeLists.txt)
list(TRANSFORM engine_lists REPLACE "engine/(.*)/CMakeLists.txt" "engine_\\1" OUTPUT_VARIABLE engine)
regionlens_library(app_cli QT CORE USES ${engine} PRIVATE PkgConfig::edit)
# For its headers alone: painter.h says why.
target_link_libraries(app_cli PUBLIC Qt6::Gui)

add_executable(regionlens-cli main.cpp)
target_link_libraries(regionlens-cli PRIVATE app_cli CLI11::CLI11)
target_compile_definitions(regionlens-cli PRIVATE REGIONLENS_VERSION="${PROJECT_VERSION}")
add_dependencies(regionlens-cli regionlens-painter)
