quayside_tests(console ui_rig)
