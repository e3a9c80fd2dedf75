# What `cmake --install` puts where. app/cli/manuals adds the man pages and the completion.

install(TARGETS regionlens regionlens-cli)
install(TARGETS regionlens-painter DESTINATION ${CMAKE_INSTALL_LIBDIR}/regionlens)

# regionlens-cli finds its painter by a relative run path, so an installed tree can be moved.
file(RELATIVE_PATH to_painter ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBDIR}/regionlens)
set_target_properties(regionlens-cli PROPERTIES INSTALL_RPATH $ORIGIN/${to_painter})
set_target_properties(regionlens-painter PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/${to_painter})
# Else CMake pads the built programs' run paths with an empty entry, which loads libraries from the current folder.
set_target_properties(regionlens regionlens-cli regionlens-painter PROPERTIES BUILD_WITH_INSTALL_RPATH ON)

install(DIRECTORY resources/designs DESTINATION ${CMAKE_INSTALL_DATADIR}/regionlens)
install(FILES resources/logo.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps RENAME regionlens.svg)
install(FILES packaging/desktop/regionlens.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES packaging/desktop/local.regionlens.RegionLens.metainfo.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/metainfo)

file(GLOB readmes CONFIGURE_DEPENDS README*.md)
install(FILES LICENSE ${readmes} DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/regionlens)
install(DIRECTORY docs DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/regionlens)
