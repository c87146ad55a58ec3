# Imports run one way: lang, video, audio <- console <- debug <- lab, search <- host <- cli <- library.
nova_add_library(lang)
nova_add_library(video)
nova_add_library(audio)
nova_add_library(console lang video audio)
nova_add_library(debug console)
nova_add_library(lab debug)
include(../cmake/Json.cmake)
target_link_libraries(nova_lab PRIVATE nova_json)
nova_add_library(search debug)
nova_add_library(host debug search)

# The browser decodes text and writes pictures for itself.
if(EMSCRIPTEN AND NOT NOVA_FOR_NODE)
  return()
endif()

include(../cmake/LodePng.cmake)
nova_add_library(cli debug lab search)
target_link_libraries(nova_cli PRIVATE nova_lodepng)
# Emscripten has iconv, and would build a whole set of system libraries just for the check.
if(NOT EMSCRIPTEN)
  # iconv is part of Linux's C library, but a library of its own on macOS and beside conda's compilers.
  include(CheckCXXSourceCompiles)
  check_cxx_source_compiles("#include <iconv.h>
    int main() { return iconv_open(\"\", \"\") == nullptr; }" NOVA_ICONV_IS_BUILT_IN)
  set(iconv_library $<$<NOT:$<BOOL:${NOVA_ICONV_IS_BUILT_IN}>>:iconv>)
  find_package(Threads REQUIRED)
  target_link_libraries(nova_cli PRIVATE ${iconv_library} Threads::Threads)
endif()
add_subdirectory(library)

add_executable(nova cli/main.cpp)
nova_configure_target(nova)
target_link_libraries(nova PRIVATE nova_cli)
target_compile_definitions(nova PRIVATE NOVA_VERSION="${PROJECT_VERSION}")
set_target_properties(nova PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
