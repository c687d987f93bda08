# Makes the program NAME_bench from the folder NAME. `./dev bench NAME` builds and runs it.
function(carom_bench name level)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${name}/*.cpp ${name}/*.h)
    add_executable(${name}_bench EXCLUDE_FROM_ALL ${sources})
    carom_configure(${name}_bench ${level} ${ARGN})
endfunction()

carom_bench(bounces eigen carom_geometry)
carom_bench(clearance eigen carom_geometry GEOS::geos_c)
carom_bench(readers core carom_level_io)

carom_bench(levels core carom_level_io Qt6::Gui)
target_compile_definitions(levels_bench PRIVATE CAROM_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
if(CAROM_PEERS)
    target_link_libraries(levels_bench PRIVATE GEOS::geos_c)
    target_compile_definitions(levels_bench PRIVATE CAROM_WITH_GEOS)
endif()

carom_bench(window widgets carom_window Qt6::Test)
target_compile_definitions(window_bench PRIVATE CAROM_PROGRAM="$<TARGET_FILE:carom>")
add_dependencies(window_bench carom)

carom_bench(limits core Eigen3::Eigen Qt6::Core)
file(GLOB limit_cases CONFIGURE_DEPENDS ../levels/limits/*.cpp)
target_sources(limits_bench PRIVATE ${limit_cases})
target_compile_definitions(limits_bench PRIVATE CAROM_PROGRAM="$<TARGET_FILE:carom>")
add_dependencies(limits_bench carom)

carom_bench(checks core carom_checks Qt6::Gui)
target_compile_definitions(checks_bench PRIVATE CAROM_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

carom_bench(export core Eigen3::Eigen Qt6::Core)
target_compile_definitions(export_bench PRIVATE CAROM_PROGRAM="$<TARGET_FILE:carom>"
                                                CAROM_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
add_dependencies(export_bench carom)

carom_bench(commands core Eigen3::Eigen Qt6::Core)
target_compile_definitions(commands_bench PRIVATE CAROM_PROGRAM="$<TARGET_FILE:carom>")
add_dependencies(commands_bench carom)

if(CAROM_PEERS)
    find_package(embree 3 REQUIRED)
    find_package(box2d REQUIRED)
    find_package(Boost REQUIRED)
    carom_bench(peers eigen carom_geometry embree box2d::box2d Boost::headers)
endif()
