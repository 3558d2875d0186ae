quayside_tests(workspace test_rig)
