regionlens_tests(tuning_tests USES engine_tuning test_cluster PROPERTIES ${regionlens_on_hbase})
