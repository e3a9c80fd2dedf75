cmake_minimum_required(VERSION 3.25)
project(RegionLens VERSION 0.1.0 LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

option(REGIONLENS_TESTS "Build the tests" OFF)
option(REGIONLENS_BENCH "Build the benchmarks" OFF)
option(REGIONLENS_FUZZ "Build the libFuzzer program, with the tests; needs clang" OFF)
option(REGIONLENS_WERROR "Treat warnings as errors" OFF)

find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)
find_package(Qt6 6.4 REQUIRED COMPONENTS Core Concurrent Network Gui Widgets Svg)

include(packaging/targets.cmake)

regionlens_add_folders(engine views app resources)
if(REGIONLENS_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
if(REGIONLENS_BENCH)
    add_subdirectory(tests/bench)
endif()
