# One program fuzzes every reader; `./dev fuzz` builds and runs it. Without CAROM_FUZZ it is only
# there to be linted.
file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
add_executable(fuzzer EXCLUDE_FROM_ALL ${sources})
carom_configure(fuzzer core carom_checks)
target_compile_definitions(fuzzer PRIVATE CAROM_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

if(CAROM_FUZZ)
    target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
    # The geometry is sanitized but does not guide the search, which would stay in its loops.
    foreach(library json level_reading level_svg level_io level model io checks)
        # What -fsanitize=fuzzer-no-link stands for. That would not suit the precompiled headers.
        target_compile_options(carom_${library} PRIVATE
            -fsanitize-coverage=inline-8bit-counters,pc-table,trace-cmp)
    endforeach()
endif()
