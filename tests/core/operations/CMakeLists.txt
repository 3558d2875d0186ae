quayside_tests(operations test_rig)
