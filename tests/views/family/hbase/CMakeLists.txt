regionlens_tests(family_hbase_tests WIDGETS USES views_family test_gui test_cluster PROPERTIES ${regionlens_on_hbase})
