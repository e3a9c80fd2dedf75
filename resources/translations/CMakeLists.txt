# All catalogues are compiled into the programs as one file, :/translations/zh_CN.qm.
find_program(REGIONLENS_LCONVERT lconvert HINTS ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_BINS} REQUIRED)
file(GLOB catalogues CONFIGURE_DEPENDS *_zh_CN.ts)
set(compiled ${CMAKE_CURRENT_BINARY_DIR}/zh_CN.qm)
add_custom_command(OUTPUT ${compiled} DEPENDS ${catalogues} VERBATIM
                   COMMAND ${REGIONLENS_LCONVERT} -no-untranslated -o ${compiled} ${catalogues})

add_library(translations STATIC ${PROJECT_BINARY_DIR}/empty.cpp)
target_link_libraries(translations PUBLIC Qt6::Core)
qt_add_resources(translations translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})
