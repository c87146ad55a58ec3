# The console as an ES module, nova-core.js with nova-core.wasm, which the shell bundles.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/(words|headless)/[a-z_]+[.]cpp$")
add_executable(nova_web ${sources})
set_target_properties(nova_web PROPERTIES
  OUTPUT_NAME nova-core
  LINK_DEPENDS "${CMAKE_CURRENT_SOURCE_DIR}/pre.js")
nova_configure_target(nova_web)
nova_optimise_hot_code(${sources})
target_link_libraries(nova_web PRIVATE nova_host imgui sdl)
target_include_directories(nova_web PRIVATE .)

target_link_options(nova_web PRIVATE
  --no-entry
  "--pre-js=${CMAKE_CURRENT_SOURCE_DIR}/pre.js"
  -sMODULARIZE
  -sEXPORT_ES6
  -sENVIRONMENT=web,worker
  -sFILESYSTEM=0
  -sDYNAMIC_EXECUTION=0 # no eval, for pages with a Content-Security-Policy
  -sEXPORTED_RUNTIME_METHODS=HEAPU8
  -sGL_WORKAROUND_SAFARI_GETCONTEXT_BUG=0) # it makes a canvas without WebGL throw

# Leaves out what the console does not use.
target_link_options(nova_web PRIVATE
  # Binaryen would inline every function that has one caller, which makes the whole a tenth larger.
  # Its --flatten --rereloop would save under 1 kB more, but slows the interpreter.
  -sBINARYEN_EXTRA_PASSES=--one-caller-inline-max-function-size=30,-Oz
  -sINCOMING_MODULE_JS_API=canvas,instantiateWasm,preRun,wasmBinary
  -sTEXTDECODER=2
  -sGL_TRACK_ERRORS=0
  -sGL_SUPPORT_AUTOMATIC_ENABLE_EXTENSIONS=0
  -sGL_SUPPORT_SIMPLE_ENABLE_EXTENSIONS=0)

# Sorted by name, the instances of a template lie together, and the module gzips 3% smaller.
# Emscripten's own last step would undo the order, so this follows the link, and drops the names.
execute_process(COMMAND "${EMSCRIPTEN_ROOT_PATH}/em-config" BINARYEN_ROOT
  OUTPUT_VARIABLE binaryen OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
target_link_options(nova_web PRIVATE --profiling-funcs)
add_custom_command(TARGET nova_web POST_BUILD
  COMMAND "${binaryen}/bin/wasm-opt" nova-core.wasm -o nova-core.wasm
    --enable-bulk-memory --enable-nontrapping-float-to-int --enable-sign-ext
    --reorder-functions-by-name --strip-debug --optimize-level=2 --shrink-level=2
  VERBATIM)

# The licences of all that it holds, and the headless module too.
nova_fetch_source(json json_folder)
add_custom_command(OUTPUT nova-core.notices.txt
  COMMAND "${CMAKE_COMMAND}" "-DEMSCRIPTEN_ROOT=${EMSCRIPTEN_ROOT_PATH}" "-DSDL=${sdl_folder}"
    "-DIMGUI=${imgui_folder}" "-DJSON=${json_folder}"
    -DOUTPUT=nova-core.notices.txt -P "${PROJECT_SOURCE_DIR}/cmake/Notices.cmake"
  DEPENDS nova_web ../cmake/Notices.cmake
  VERBATIM)
add_custom_target(nova_notices ALL DEPENDS nova-core.notices.txt)

add_subdirectory(headless)
add_subdirectory(words)
