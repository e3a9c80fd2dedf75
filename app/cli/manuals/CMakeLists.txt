# Man pages and shell completion are made from the programs' own tables of options, so they cannot go stale.
regionlens_library(app_manuals QT CORE USES app_cli)
add_executable(regionlens-manuals main.cpp)
target_link_libraries(regionlens-manuals PRIVATE app_manuals)
set_target_properties(regionlens-manuals PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})

set(here ${CMAKE_CURRENT_BINARY_DIR})
foreach(program regionlens regionlens-cli)
    configure_file(${program}.1.in ${program}.1.in @ONLY)
    list(APPEND pages ${here}/${program}.1.in)
    list(APPEND made ${program}.1 ${program}.bash ${program}.zsh ${program}.fish)
    install(FILES ${here}/${program}.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
    install(FILES ${here}/${program}.bash DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions RENAME ${program})
    install(FILES ${here}/${program}.zsh DESTINATION ${CMAKE_INSTALL_DATADIR}/zsh/site-functions RENAME _${program})
    install(FILES ${here}/${program}.fish DESTINATION ${CMAKE_INSTALL_DATADIR}/fish/vendor_completions.d)
endforeach()

# In English, whatever the builder's language and settings.
set(plainly ${CMAKE_COMMAND} -E env LC_ALL=C.UTF-8 LANGUAGE=en XDG_CONFIG_HOME=${here})
add_custom_command(OUTPUT ${made} DEPENDS regionlens regionlens-manuals ${pages} VERBATIM
                   COMMAND ${plainly} $<TARGET_FILE:regionlens> --help | ${plainly} $<TARGET_FILE:regionlens-manuals>)
add_custom_target(manuals ALL DEPENDS ${made})
