# headless.js with headless.wasm: core/lab without a picture or a debugger, for the Lab's workers
# and the package's headless machine. It is a module of its own, so that no embed pays for it.
add_executable(nova_headless exports.cpp ../api/crossing.cpp)
set_target_properties(nova_headless PROPERTIES OUTPUT_NAME headless)
nova_configure_target(nova_headless)
target_link_libraries(nova_headless PRIVATE nova_lab)
target_include_directories(nova_headless PRIVATE ..)

target_link_options(nova_headless PRIVATE
  --no-entry
  -sMODULARIZE
  -sEXPORT_ES6
  -sENVIRONMENT=web,worker # it is handed its WebAssembly, and so runs under Node too
  -sFILESYSTEM=0
  -sDYNAMIC_EXECUTION=0
  -sEXPORTED_RUNTIME_METHODS=HEAPU8
  -sINCOMING_MODULE_JS_API=instantiateWasm,wasmBinary)
