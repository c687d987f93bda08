carom_library(commands commands core carom_bake carom_report carom_checks carom_io)
target_link_libraries(carom_commands PRIVATE $<LINK_ONLY:carom_render>)

carom_library(window window widgets carom_tools carom_panels carom_bake)
file(GLOB_RECURSE examples CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/examples/*)
qt_add_resources(carom_window examples BASE ${PROJECT_SOURCE_DIR}/resources PREFIX / FILES ${examples})
file(GLOB_RECURSE pages CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*)
qt_add_resources(carom_window pages BASE ${PROJECT_SOURCE_DIR} PREFIX / FILES ${pages})

add_executable(carom main.cpp)
carom_configure(carom widgets carom_commands carom_window)
target_compile_definitions(carom PRIVATE CAROM_VERSION="${PROJECT_VERSION}")
set_target_properties(carom PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

# The man page and the shells' completions are written from the list of commands.
file(GLOB manual_sources CONFIGURE_DEPENDS manual/*.cpp manual/*.h)
add_executable(carom_manual_writer ${manual_sources})
carom_configure(carom_manual_writer core carom_commands)
target_compile_definitions(carom_manual_writer PRIVATE CAROM_VERSION="${PROJECT_VERSION}")
set(manual ${PROJECT_BINARY_DIR}/manual)
set(manual_files ${manual}/carom.1.gz ${manual}/carom.bash ${manual}/_carom ${manual}/carom.fish)
add_custom_command(OUTPUT ${manual_files} COMMAND carom_manual_writer ${manual}
                   COMMAND gzip -9nf ${manual}/carom.1
                   DEPENDS carom_manual_writer COMMENT "Writing the man page and completions")
add_custom_target(manual ALL DEPENDS ${manual_files})
