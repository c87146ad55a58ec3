# The target `doctest::doctest`: the installed one, or else a pinned download.

find_package(doctest 2.4.9 QUIET)
if(NOT doctest_FOUND)
  nova_fetch_source(doctest doctest_folder)
  add_library(doctest::doctest INTERFACE IMPORTED)
  target_include_directories(doctest::doctest INTERFACE "${doctest_folder}")
endif()
