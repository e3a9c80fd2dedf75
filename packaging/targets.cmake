# How a folder becomes a target. Sources are globbed, so a new file needs no edit to any list.

add_compile_options(-Wall -Wextra -Wpedantic -Wshadow=local -Wnon-virtual-dtor -Woverloaded-virtual
                    -Wno-missing-field-initializers -ffunction-sections -fdata-sections
                    $<$<BOOL:${REGIONLENS_WERROR}>:-Werror>)
add_link_options(-Wl,--gc-sections -Wl,--as-needed)
include_directories(${PROJECT_SOURCE_DIR})

# Precompiled headers hold Qt and standard headers only. CORE serves code without widgets, WIDGETS the rest.
set(regionlens_pch_CORE <algorithm> <chrono> <functional> <map> <memory> <mutex> <optional> <span> <stop_token> <string>
    <variant> <vector> <QCoreApplication> <QDateTime> <QFile> <QObject> <QString>)
set(regionlens_pch_WIDGETS ${regionlens_pch_CORE} <QAbstractItemView> <QApplication> <QBoxLayout> <QComboBox> <QDialog>
    <QLabel> <QLineEdit> <QPainter> <QPushButton> <QWidget>)
set(regionlens_qt_CORE Qt6::Core Qt6::Concurrent Qt6::Network)
set(regionlens_qt_WIDGETS ${regionlens_qt_CORE} Qt6::Gui Qt6::Widgets Qt6::Svg)
file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/empty.cpp CONTENT "")

# The target `autogen` runs moc alone, which is all that clang-tidy needs built.
set(CMAKE_GLOBAL_AUTOGEN_TARGET ON)
set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF)
# The moc of Qt 6.4 cannot parse <concepts>; this define is its include guard.
set(CMAKE_AUTOMOC_MOC_OPTIONS -D_GLIBCXX_CONCEPTS)

function(regionlens_precompile kind)
    add_library(pch_${kind} OBJECT EXCLUDE_FROM_ALL ${PROJECT_BINARY_DIR}/empty.cpp)
    target_link_libraries(pch_${kind} PRIVATE ${regionlens_qt_${kind}})
    target_precompile_headers(pch_${kind} PRIVATE ${regionlens_pch_${kind}})
endfunction()
regionlens_precompile(CORE)
regionlens_precompile(WIDGETS)

# Gives a target Qt, moc and the shared precompiled header of that kind.
function(regionlens_use_qt target kind)
    target_link_libraries(${target} PUBLIC ${regionlens_qt_${kind}})
    target_precompile_headers(${target} REUSE_FROM pch_${kind})
    # Without the dependency, moc misses a file that is new since it last ran.
    get_target_property(sources ${target} SOURCES)
    list(FILTER sources INCLUDE REGEX "^/.*\\.(h|cpp)$")
    set_target_properties(${target} PROPERTIES AUTOMOC ON AUTOGEN_TARGET_DEPENDS "${sources}")
endfunction()

# regionlens_library(engine_store [QT CORE|WIDGETS] [OPTIMISED] USES engine_hfile PRIVATE some::library)
# Makes the current folder's sources, except a main.cpp, a static library.
# OPTIMISED keeps -O2 in debug builds, for code that property tests run millions of times.
function(regionlens_library name)
    cmake_parse_arguments(arg "OPTIMISED" "QT" "USES;PRIVATE" ${ARGN})
    file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
    list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
    add_library(${name} STATIC ${sources})
    target_link_libraries(${name} PUBLIC ${arg_USES} PRIVATE ${arg_PRIVATE})
    if(arg_QT)
        regionlens_use_qt(${name} ${arg_QT})
    endif()
    if(arg_OPTIMISED)
        target_compile_options(${name} PRIVATE $<$<CONFIG:Debug>:-O2>)
    endif()
endfunction()

# Adds every folder at or below the given ones that has a CMakeLists.txt.
function(regionlens_add_folders)
    foreach(root IN LISTS ARGN)
        file(GLOB_RECURSE lists CONFIGURE_DEPENDS ${root}/CMakeLists.txt)
        foreach(list IN LISTS lists)
            get_filename_component(folder ${list} DIRECTORY)
            add_subdirectory(${folder})
        endforeach()
    endforeach()
endfunction()
