quayside_tests(nsq_ui test_rig quayside_ui)
# The tests' precompiled headers were made without these.
target_compile_options(nsq_ui_tests PRIVATE -UQT_GUI_LIB -UQT_WIDGETS_LIB)
