quayside_precompiled(ui_test_headers
    HEADERS <QtWidgets> <QTest> <rapidcheck.h> <thread> <expected> <ranges>
    LIBRARIES Qt6::Test Qt6::Widgets rapidcheck
    OPTIONS ${test_options})

add_library(ui_rig STATIC)
quayside_sources(ui_rig ui_test_headers)
target_compile_options(ui_rig PRIVATE ${test_options})
target_link_libraries(ui_rig PUBLIC test_rig quayside_ui)
