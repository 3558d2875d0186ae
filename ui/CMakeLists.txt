quayside_precompiled(ui_headers
    HEADERS <QtWidgets> <condition_variable> <thread> <tl/expected.hpp>
    LIBRARIES Qt6::Widgets
    OPTIONS -O1)

add_library(quayside_ui STATIC)
quayside_sources(quayside_ui ui_headers)
set_target_properties(quayside_ui PROPERTIES AUTOMOC ON)
# The time goes into Qt's painting, not into this code, which builds much faster at this level.
target_compile_options(quayside_ui PRIVATE -O1)
target_link_libraries(quayside_ui PUBLIC quayside_operations Qt6::Widgets PRIVATE Qt6::Network Qt6::Svg)

file(GLOB icons CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/icons/*.svg)
qt_add_resources(quayside_ui icons PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${icons})
