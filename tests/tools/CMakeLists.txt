# Programs that drive the real window, for `./dev screenshots` and `./dev bench`.
foreach(tool screenshots console_timer)
    add_executable(${tool} EXCLUDE_FROM_ALL ${tool}.cpp)
    quayside_reuse_headers(${tool} ui_test_headers)
    target_compile_options(${tool} PRIVATE -fPIC ${test_options})
    target_link_libraries(${tool} PRIVATE ui_rig)
endforeach()
