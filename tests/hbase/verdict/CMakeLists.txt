regionlens_tests(verdict_tests USES test_cluster engine_keys engine_load engine_profiles NEEDS regionlens-cli
                 PROPERTIES ${regionlens_on_hbase})
