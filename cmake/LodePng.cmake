# The target `nova_lodepng`: LodePNG, with which `nova` writes screenshots. An installed one is not
# used, since another version may compress differently, and every build must write the same bytes.

nova_fetch_source(lodepng lodepng_folder)

add_library(nova_lodepng STATIC "${lodepng_folder}/lodepng.cpp")
target_include_directories(nova_lodepng SYSTEM PUBLIC "${lodepng_folder}")

if(NOVA_INSTALL)
  include(GNUInstallDirs)
  install(FILES "${lodepng_folder}/LICENSE"
    DESTINATION "${CMAKE_INSTALL_DATAROOTDIR}/doc/nova-console" RENAME LICENSE.lodepng)
endif()
