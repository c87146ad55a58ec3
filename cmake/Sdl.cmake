# The target `sdl`: SDL2, built with video alone. Emscripten's port of it takes no options, so its
# sound, joysticks and pixel formats would be in every download. SDL's own CMake takes minutes to configure.

nova_fetch_source(sdl2 sdl_folder)

set(sdl_patterns . atomic cpuinfo events file loadso/dummy render render/opengles2
  stdlib thread thread/generic timer timer/unix video video/emscripten)
list(TRANSFORM sdl_patterns REPLACE ".+" "${sdl_folder}/src/\\0/*.c")
file(GLOB sdl_sources ${sdl_patterns})

enable_language(C)
set(CMAKE_C_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")
add_library(sdl STATIC EXCLUDE_FROM_ALL ${sdl_sources})
target_include_directories(sdl SYSTEM PUBLIC "${sdl_folder}/include")
target_compile_definitions(sdl PRIVATE
  SDL_LEAN_AND_MEAN=1
  SDL_ASSERT_LEVEL=0
  SDL_AUDIO_DISABLED
  SDL_JOYSTICK_DISABLED
  SDL_LOADSO_DUMMY
  SDL_SENSOR_DISABLED
  SDL_TIMERS_DISABLED)
target_compile_options(sdl PRIVATE -w -fwrapv-pointer)
target_link_options(sdl INTERFACE -sGL_ENABLE_GET_PROC_ADDRESS)
