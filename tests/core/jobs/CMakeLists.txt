quayside_tests(jobs test_rig)
