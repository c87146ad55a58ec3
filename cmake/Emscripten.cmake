# Flags for everything compiled to WebAssembly. A change of -flto or of exceptions makes Emscripten
# build another set of system libraries.

# Small by default: nova_add_library picks out the code that must be fast.
set(CMAKE_CXX_FLAGS_RELEASE "-Oz -DNDEBUG")
add_compile_options(-flto -fno-exceptions -fno-rtti)
add_link_options(-flto -fno-exceptions -fno-rtti -sALLOW_MEMORY_GROWTH -sMALLOC=emmalloc)
# LLVM inlines any function that has one caller. With a stack frame, that makes the whole larger.
add_compile_options("SHELL:-mllvm -inline-max-stacksize=8")
add_link_options(-Wl,-mllvm,-inline-max-stacksize=8)
# A console is a value of 200 kB, loading a replay has several on the stack at once, and beneath
# them the parser may recurse as deep as core/lang/limits.h allows. The default is 64 kB.
add_link_options(-sSTACK_SIZE=4MB)
# conda-forge's Binaryen is not the exact version that this Emscripten was released with.
add_link_options(-Wno-version-check)

if(NOVA_FOR_NODE)
  add_link_options(-sENVIRONMENT=node -sNODERAWFS -sEXIT_RUNTIME)
  # nova.js is CommonJS, whatever the package.json above it says.
  file(WRITE "${PROJECT_BINARY_DIR}/package.json" "{\"type\": \"commonjs\"}\n")
endif()
