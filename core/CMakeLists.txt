# Imports run one way: lang, video, audio <- console <- debug <- host <- cli <- library.
nova_add_library(lang)
nova_add_library(video)
nova_add_library(audio)
nova_add_library(console lang video audio)
nova_add_library(debug console)
nova_add_library(host debug)

# The browser decodes text and writes pictures for itself.
if(EMSCRIPTEN AND NOT NOVA_FOR_NODE)
  return()
endif()

include(../cmake/LodePng.cmake)
# Elsewhere iconv is part of the C library.
set(iconv_library $<$<PLATFORM_ID:Darwin>:iconv>)
nova_add_library(cli debug)
target_link_libraries(nova_cli PRIVATE nova_lodepng ${iconv_library})
add_subdirectory(library)

add_executable(nova cli/main.cpp)
nova_configure_target(nova)
target_link_libraries(nova PRIVATE nova_cli)
target_compile_definitions(nova PRIVATE NOVA_VERSION="${PROJECT_VERSION}")
set_target_properties(nova PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
