# editor-words.json, which the editor's bundle holds.
add_executable(nova_words main.cpp)
nova_configure_target(nova_words)
target_link_libraries(nova_words PRIVATE nova_host)
target_link_options(nova_words PRIVATE -sENVIRONMENT=node -sFILESYSTEM=0)
# Emscripten writes CommonJS, whatever the package.json above it says.
file(WRITE "${CMAKE_CURRENT_BINARY_DIR}/package.json" "{\"type\": \"commonjs\"}\n")

# Emscripten names Node as the emulator that runs a target.
add_custom_command(OUTPUT editor-words.json
  COMMAND nova_words > editor-words.json
  DEPENDS nova_words)
add_custom_target(nova_editor_words ALL DEPENDS editor-words.json)
