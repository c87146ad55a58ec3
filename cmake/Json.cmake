# The target `nova_json`: JSON for Modern C++, with which the lab reads requests. It is one header.

nova_fetch_source(json json_folder)

add_library(nova_json INTERFACE)
target_include_directories(nova_json SYSTEM INTERFACE "${json_folder}/single_include")
target_compile_definitions(nova_json INTERFACE JSON_NO_IO JSON_NOEXCEPTION)

if(NOVA_INSTALL)
  include(GNUInstallDirs)
  install(FILES "${json_folder}/LICENSE.MIT"
    DESTINATION "${CMAKE_INSTALL_DATAROOTDIR}/doc/nova-console" RENAME LICENSE.json-for-modern-cpp)
endif()
