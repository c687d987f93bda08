carom_library(commands commands core carom_bake carom_report carom_checks carom_io)
target_link_libraries(carom_commands PRIVATE $<LINK_ONLY:carom_render>)

carom_library(window window widgets carom_tools carom_panels carom_bake)
file(GLOB_RECURSE examples CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/examples/*)
qt_add_resources(carom_window examples BASE ${PROJECT_SOURCE_DIR}/resources PREFIX / FILES ${examples})

add_executable(carom main.cpp)
carom_configure(carom widgets carom_commands carom_window)
target_compile_definitions(carom PRIVATE CAROM_VERSION="${PROJECT_VERSION}")
set_target_properties(carom PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
