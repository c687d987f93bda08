# The component `program`: Carom, and what a desktop and a shell need to know of it.

set(id org.carom.Carom)
set(desktop ${PROJECT_SOURCE_DIR}/resources/desktop)
set(manual ${PROJECT_BINARY_DIR}/manual)
set(share ${CMAKE_INSTALL_DATADIR})
set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME program)

# Libraries that were found outside the system's folders are still found once it is installed.
set_target_properties(carom PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
install(TARGETS carom)
install(FILES LICENSE DESTINATION ${share}/doc/carom RENAME copyright)
install(FILES README.md CHANGELOG.md DESTINATION ${share}/doc/carom)
install(DIRECTORY docs DESTINATION ${share}/doc/carom)
install(DIRECTORY resources/examples DESTINATION ${share}/doc/carom/resources)

install(FILES ${desktop}/${id}.desktop DESTINATION ${share}/applications)
install(FILES ${desktop}/${id}.metainfo.xml DESTINATION ${share}/metainfo)
install(FILES ${desktop}/${id}.xml DESTINATION ${share}/mime/packages)
install(FILES resources/icons/carom.svg DESTINATION ${share}/icons/hicolor/scalable/apps
        RENAME ${id}.svg)

install(FILES ${manual}/carom.1.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES ${manual}/carom.bash DESTINATION ${share}/bash-completion/completions RENAME carom)
install(FILES ${manual}/carom.fish DESTINATION ${share}/fish/vendor_completions.d)
# Debian's zsh looks in the first under /usr, and in the second under /usr/local.
foreach(folder vendor-completions site-functions)
    install(FILES ${manual}/_carom DESTINATION ${share}/zsh/${folder})
endforeach()
