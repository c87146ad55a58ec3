# What other projects get: from `cmake --install` and find_package, or from add_subdirectory.

include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

set(games_destination "${CMAKE_INSTALL_DATADIR}/nova-console")
set(package_destination "${CMAKE_INSTALL_LIBDIR}/cmake/NovaConsole")

# The names that find_package gives, for a project that has added this one as a subdirectory.
add_executable(NovaConsole::nova ALIAS nova)
set(NovaConsole_GAMES_DIR "${PROJECT_SOURCE_DIR}/basic" CACHE INTERNAL "The games' BASIC")

# Relative, so that the prefix can be moved.
file(RELATIVE_PATH games_from_bin
  "${CMAKE_INSTALL_FULL_BINDIR}" "${CMAKE_INSTALL_FULL_DATADIR}/nova-console")
target_compile_definitions(nova PRIVATE NOVA_GAMES_FROM_BIN="${games_from_bin}")

if(NOT NOVA_INSTALL)
  return()
endif()

install(TARGETS nova nova_library EXPORT NovaConsole
  INCLUDES DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
install(DIRECTORY core/library/include/ TYPE INCLUDE)
install(DIRECTORY basic/ DESTINATION "${games_destination}" FILES_MATCHING PATTERN "*.bas")
# So that every game answers to the name that it has in a browser.
install(FILES basic/pacman.bas DESTINATION "${games_destination}" RENAME nova.bas)
install(FILES LICENSE DESTINATION "${CMAKE_INSTALL_DATAROOTDIR}/doc/nova-console")

configure_package_config_file(cmake/NovaConsoleConfig.cmake.in NovaConsoleConfig.cmake
  INSTALL_DESTINATION "${package_destination}" PATH_VARS games_destination)
# No release takes anything from the header, so a later one will always do.
write_basic_package_version_file(NovaConsoleConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(EXPORT NovaConsole NAMESPACE NovaConsole:: FILE NovaConsoleTargets.cmake
  DESTINATION "${package_destination}")
install(FILES
  "${PROJECT_BINARY_DIR}/NovaConsoleConfig.cmake"
  "${PROJECT_BINARY_DIR}/NovaConsoleConfigVersion.cmake"
  DESTINATION "${package_destination}")
