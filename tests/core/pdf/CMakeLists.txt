quayside_tests(pdf test_rig)
