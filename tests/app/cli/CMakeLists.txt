regionlens_tests(cli_tests USES test_cluster engine_formats engine_keys engine_profiles engine_settings
                 NEEDS regionlens regionlens-cli)
file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR}/stores ${PROJECT_BINARY_DIR}/kept-stores SYMBOLIC)
