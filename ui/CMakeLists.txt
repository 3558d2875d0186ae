quayside_precompiled(ui_headers
    HEADERS <QtWidgets> <condition_variable> <thread> <expected> <ranges>
    LIBRARIES Qt6::Widgets
    OPTIONS -O1)

add_library(quayside_ui STATIC)
quayside_sources(quayside_ui ui_headers)
set_target_properties(quayside_ui PROPERTIES AUTOMOC ON)
# Apart from our sources, or the linter would hold the names that moc gives to signals' parameters against ours.
set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/quayside_ui_autogen/mocs_compilation.cpp
    PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
# The time goes into Qt's painting, not into this code, which builds much faster at this level.
target_compile_options(quayside_ui PRIVATE -O1)
target_link_libraries(quayside_ui PUBLIC quayside_operations Qt6::Widgets PRIVATE Qt6::Network)

# Icons are drawn here, larger than any screen shows them, so that no package has to carry an SVG renderer.
find_program(RSVG_CONVERT rsvg-convert REQUIRED)
file(GLOB drawings CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/icons/*.svg)
foreach(drawing IN LISTS drawings)
    cmake_path(GET drawing STEM name)
    add_custom_command(OUTPUT ${name}.png
        COMMAND ${RSVG_CONVERT} --width $<IF:$<STREQUAL:${name},quayside>,256,144> --output ${name}.png ${drawing}
        DEPENDS ${drawing})
    list(APPEND icons ${CMAKE_CURRENT_BINARY_DIR}/${name}.png)
endforeach()
qt_add_resources(quayside_ui icons PREFIX /icons BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${icons})
