# Two Debian packages, one for each component.

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The Carom authors")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "desktop geometry workbench")
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)

set(CPACK_DEBIAN_PROGRAM_PACKAGE_NAME carom)
set(CPACK_DEBIAN_PROGRAM_PACKAGE_SECTION math)
# What is loaded at run time, and so is not seen among the linked libraries.
set(CPACK_DEBIAN_PROGRAM_PACKAGE_DEPENDS "qt6-qpa-plugins, fonts-inter, fonts-dejavu-core, libhwy1 (>= 1.0)")
set(CPACK_DEBIAN_PROGRAM_PACKAGE_RECOMMENDS "qt6-wayland, shared-mime-info, hicolor-icon-theme")
set(CPACK_DEBIAN_PROGRAM_DESCRIPTION
    "Drag points, walls and balls, and see distances, collisions and bounces
update. Export figures as SVG, PDF, PNG or TikZ. Check Tiled, LDtk, Godot and
SVG levels for leaks, snags and passages that are too tight.")

set(CPACK_DEBIAN_LIBRARY_PACKAGE_NAME libcarom-dev)
set(CPACK_DEBIAN_LIBRARY_PACKAGE_SECTION libdevel)
set(CPACK_DEBIAN_LIBRARY_PACKAGE_DEPENDS "libeigen3-dev (>= 3.4), libhwy1 (>= 1.0)")
set(CPACK_DEBIAN_LIBRARY_DESCRIPTION
    "Carom's geometry as a C++20 library: distances, a spatial index, exact bounces
and clearance in the plane.")
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)

include(CPack)
