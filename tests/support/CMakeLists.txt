add_library(test_support STATIC)
quayside_sources(test_support test_headers)
target_compile_options(test_support PRIVATE ${test_options})
target_link_libraries(test_support PUBLIC quayside_base Qt6::Test rapidcheck)
