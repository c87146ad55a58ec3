# Gathers the licences of what is linked into the WebAssembly, from the very sources that it was
# built from. The site's build adds those of the npm packages.
#
#   cmake -DEMSCRIPTEN_ROOT=... -DSDL=... -DIMGUI=... -DJSON=... -DOUTPUT=FILE -P cmake/Notices.cmake
cmake_minimum_required(VERSION 3.21)

set(notices "")

# nova_add_notice(TITLE FILE [PART pattern]): a work whose licence is in FILE.
function(nova_add_notice title file)
  cmake_parse_arguments(PARSE_ARGV 2 arg "" "PART" "")
  file(READ "${file}" text)
  if(arg_PART)
    string(REGEX MATCH "${arg_PART}" text "${text}")
  endif()
  if(text STREQUAL "")
    message(FATAL_ERROR "The licence of ${title} is no longer where it was in ${file}.")
  endif()
  string(STRIP "${text}" text)
  set(notices "${notices}======== ${title} ========\n\n${text}\n\n\n" PARENT_SCOPE)
endfunction()

set(system "${EMSCRIPTEN_ROOT}/system/lib")

nova_add_notice("SDL2" "${SDL}/LICENSE.txt")
nova_add_notice("fdlibm, in SDL2 and musl" "${SDL}/src/libm/e_pow.c"
  PART "[*] Copyright[^=]*preserved[.]")
nova_add_notice("Dear ImGui" "${IMGUI}/LICENSE.txt")
nova_add_notice("stb_truetype, stb_rect_pack and stb_textedit, in Dear ImGui"
  "${IMGUI}/imstb_truetype.h" PART "This software is available under 2 licenses.*SOFTWARE[.]")
nova_add_notice("JSON for Modern C++" "${JSON}/LICENSE.MIT")
nova_add_notice("Emscripten's runtime" "${EMSCRIPTEN_ROOT}/LICENSE")
nova_add_notice("musl" "${system}/libc/musl/COPYRIGHT")
nova_add_notice("libc++" "${system}/libcxx/LICENSE.TXT")
nova_add_notice("libc++abi" "${system}/libcxxabi/LICENSE.TXT")
nova_add_notice("compiler-rt" "${system}/compiler-rt/LICENSE.TXT")

file(WRITE "${OUTPUT}" "${notices}")
