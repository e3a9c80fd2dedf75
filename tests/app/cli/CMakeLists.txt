regionlens_tests(cli_tests USES engine_keys engine_profiles NEEDS regionlens-cli)
