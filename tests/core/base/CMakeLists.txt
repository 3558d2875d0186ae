quayside_tests(base quayside_base)
