# Imports run one way: lang, video, audio <- console <- debug <- cli <- library.
nova_add_library(lang)
nova_add_library(video)
nova_add_library(audio)
nova_add_library(console lang video audio)
nova_add_library(debug console)
nova_add_library(cli debug)
add_subdirectory(library)

add_executable(nova cli/main.cpp)
nova_configure_target(nova)
target_link_libraries(nova PRIVATE nova_cli)
target_compile_definitions(nova PRIVATE NOVA_VERSION="${PROJECT_VERSION}")
set_target_properties(nova PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
