foreach(name tree archive)
    add_test(NAME install/${name} COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/${name}_test ${PROJECT_BINARY_DIR})
    # An installation writes its manifest into the build folder.
    set_tests_properties(install/${name} PROPERTIES TIMEOUT 600 RESOURCE_LOCK install)
endforeach()
