# Makes the program NAME_bench from the folder NAME. `./dev bench NAME` builds and runs it.
function(carom_bench name level)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${name}/*.cpp ${name}/*.h)
    add_executable(${name}_bench EXCLUDE_FROM_ALL ${sources})
    carom_configure(${name}_bench ${level} ${ARGN})
endfunction()

carom_bench(bounces eigen carom_geometry)
