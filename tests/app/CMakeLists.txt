regionlens_tests(window_tests WIDGETS USES test_gui test_cluster app_window NEEDS regionlens regionlens-cli)
set_tests_properties(app/cluster PROPERTIES ${regionlens_on_hbase})
set_tests_properties(app/few_rights PROPERTIES FIXTURES_REQUIRED hbase-secure)
set_tests_properties(app/cluster_tab_on_hbase PROPERTIES ${regionlens_on_hbase})
