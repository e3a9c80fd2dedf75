regionlens_tests(keys_hbase_tests USES test_cluster engine_embedded engine_keys PROPERTIES ${regionlens_on_hbase})
