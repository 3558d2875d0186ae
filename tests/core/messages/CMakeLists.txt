quayside_tests(messages test_rig PkgConfig::mongoc)
