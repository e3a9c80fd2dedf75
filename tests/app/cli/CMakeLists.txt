regionlens_tests(cli_tests USES app_cli test_cluster NEEDS regionlens regionlens-cli)
file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR}/stores ${PROJECT_BINARY_DIR}/kept-stores SYMBOLIC)
