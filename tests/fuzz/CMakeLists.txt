set(parsers test_cluster hbase_messages engine_embedded engine_formats engine_store)
regionlens_tests(fuzz_tests USES ${parsers})

if(REGIONLENS_FUZZ)
    add_executable(fuzzer libfuzzer/entry.cpp targets.cpp)
    target_link_libraries(fuzzer PRIVATE ${parsers})
    target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
endif()
