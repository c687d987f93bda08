# The component `library`: core/geometry, for `find_package(Carom)`.

include(CMakePackageConfigHelpers)
set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME library)
set(headers ${CMAKE_INSTALL_INCLUDEDIR}/carom)
set(config ${CMAKE_INSTALL_LIBDIR}/cmake/Carom)

# Shared, so that its users need not find Highway or link to it.
add_library(carom_geometry_shared SHARED $<TARGET_OBJECTS:carom_geometry>)
target_link_libraries(carom_geometry_shared PUBLIC Eigen3::Eigen
                      PRIVATE $<TARGET_LINKER_FILE:hwy::hwy> Threads::Threads)
target_compile_features(carom_geometry_shared PUBLIC cxx_std_20)
target_include_directories(carom_geometry_shared INTERFACE
    $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}> $<INSTALL_INTERFACE:${headers}>)
set_target_properties(carom_geometry_shared PROPERTIES
    OUTPUT_NAME carom-geometry EXPORT_NAME geometry LINKER_LANGUAGE CXX
    VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR}
    INSTALL_RPATH_USE_LINK_PATH ON)
install(TARGETS carom_geometry_shared EXPORT Carom)

# The public headers are geometry.h, and whatever it leads to.
function(carom_install_includes header)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${header})
    file(STRINGS ${header} lines REGEX "^#include \"")
    list(TRANSFORM lines REPLACE "#include \"(.*)\".*" "\\1")
    foreach(included ${lines})
        get_property(done GLOBAL PROPERTY carom_public_headers)
        if(NOT included IN_LIST done)
            set_property(GLOBAL APPEND PROPERTY carom_public_headers ${included})
            cmake_path(GET included PARENT_PATH folder)
            install(FILES ${included} DESTINATION ${headers}/${folder})
            carom_install_includes(${included})
        endif()
    endforeach()
endfunction()
install(FILES core/geometry/geometry.h DESTINATION ${headers})
carom_install_includes(core/geometry/geometry.h)

file(CONFIGURE OUTPUT CaromConfig.cmake @ONLY CONTENT [[
include(CMakeFindDependencyMacro)
find_dependency(Eigen3 3.4 NO_MODULE)
include(${CMAKE_CURRENT_LIST_DIR}/CaromTargets.cmake)
]])
write_basic_package_version_file(CaromConfigVersion.cmake COMPATIBILITY SameMinorVersion)
install(EXPORT Carom FILE CaromTargets.cmake NAMESPACE Carom:: DESTINATION ${config})
install(FILES ${PROJECT_BINARY_DIR}/CaromConfig.cmake ${PROJECT_BINARY_DIR}/CaromConfigVersion.cmake
        DESTINATION ${config})
install(FILES LICENSE DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/libcarom-dev RENAME copyright)
