regionlens_tests(hbase_tests USES test_cluster)
