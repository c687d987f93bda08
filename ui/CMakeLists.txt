carom_library(render render widgets carom_figure_io Qt6::Widgets Qt6::Svg)
carom_library(document document widgets carom_checks Qt6::Widgets Qt6::Concurrent)
carom_library(canvas canvas widgets carom_document carom_render)
carom_library(tools tools widgets carom_canvas)
carom_library(panels panels widgets carom_document carom_render)

# GCC vectorises loops of unknown length only at this level.
set_source_files_properties(render/raster.cpp PROPERTIES COMPILE_OPTIONS
                            $<$<AND:$<CXX_COMPILER_ID:GNU>,$<CONFIG:Release>>:-O3>)

file(GLOB icons CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/icons/*.svg)
qt_add_resources(carom_render icons BASE ${PROJECT_SOURCE_DIR}/resources PREFIX / FILES ${icons})
