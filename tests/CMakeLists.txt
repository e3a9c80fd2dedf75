find_package(Qt6 REQUIRED COMPONENTS Test)
# Qt Test also defines each target's own folders, which would keep targets from sharing a precompiled header.
set_target_properties(Qt6::Test PROPERTIES INTERFACE_COMPILE_DEFINITIONS QT_TESTLIB_LIB)

foreach(kind CORE WIDGETS)
    set(regionlens_pch_TEST_${kind} ${regionlens_pch_${kind}} <random> <thread> <QProcess> <QTemporaryDir> <QTest>)
    set(regionlens_qt_TEST_${kind} ${regionlens_qt_${kind}} Qt6::Test)
    regionlens_precompile(TEST_${kind})
endforeach()

# regionlens_tests(store_tests [WIDGETS] USES engine_store [NEEDS regionlens-cli] [PROPERTIES ...])
# Makes the current folder one test program. Each NAME_test.cpp holds one test class and is one CTest test.
function(regionlens_tests name)
    cmake_parse_arguments(arg "WIDGETS" "" "USES;NEEDS;PROPERTIES" ${ARGN})
    file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
    add_executable(${name} ${sources} ${PROJECT_SOURCE_DIR}/tests/main.cpp)
    target_link_libraries(${name} PRIVATE test_support ${arg_USES})
    if(arg_WIDGETS)
        regionlens_use_qt(${name} TEST_WIDGETS)
    else()
        regionlens_use_qt(${name} TEST_CORE)
    endif()
    if(arg_NEEDS)
        add_dependencies(${name} ${arg_NEEDS})
    endif()
    file(RELATIVE_PATH folder ${PROJECT_SOURCE_DIR}/tests ${CMAKE_CURRENT_SOURCE_DIR})
    foreach(source IN LISTS sources)
        if(source MATCHES "([a-z0-9_]+)_test\\.cpp$")
            add_test(NAME ${folder}/${CMAKE_MATCH_1} COMMAND ${name} ${CMAKE_MATCH_1})
            set_tests_properties(${folder}/${CMAKE_MATCH_1} PROPERTIES TIMEOUT 600 ${arg_PROPERTIES})
        endif()
    endforeach()
endfunction()

# A CTest fixture of that name, which `script` starts and stops in the build folder of the same name.
function(regionlens_cluster name script)
    add_test(NAME cluster/${name}/start COMMAND ${script} start ${PROJECT_BINARY_DIR}/${name})
    add_test(NAME cluster/${name}/stop COMMAND ${script} stop ${PROJECT_BINARY_DIR}/${name})
    # The lock keeps two clusters from choosing their ports at the same time. The scanners' lease is short, so that a
    # test can outlast it.
    set_tests_properties(cluster/${name}/start PROPERTIES FIXTURES_SETUP ${name} RESOURCE_LOCK ports TIMEOUT 1500
                         COST 1000 ENVIRONMENT HBASE_SCANNER_LEASE_MS=4000)
    set_tests_properties(cluster/${name}/stop PROPERTIES FIXTURES_CLEANUP ${name})
endfunction()

# The PROPERTIES of tests that share the cluster of hbase/CMakeLists.txt. They take turns, and kill no server.
set(regionlens_on_hbase FIXTURES_REQUIRED hbase RESOURCE_LOCK hbase)

regionlens_add_folders(support engine views app databases hbase conformance docs translations install fuzz)
