quayside_tests(engine test_rig)
