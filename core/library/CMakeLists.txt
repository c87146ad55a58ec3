# NovaConsole::console: the public header, and the whole core in one archive.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(nova_library STATIC ${sources})
add_library(NovaConsole::console ALIAS nova_library)
nova_configure_target(nova_library)
set_target_properties(nova_library PROPERTIES OUTPUT_NAME nova-console EXPORT_NAME console)
target_compile_features(nova_library PUBLIC cxx_std_20)
target_include_directories(nova_library
  PUBLIC "$<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>"
  PRIVATE "${PROJECT_SOURCE_DIR}/core")

# Their objects, not their targets, which would bring the internal headers along.
foreach(folder lang video audio console debug)
  target_sources(nova_library PRIVATE $<TARGET_OBJECTS:nova_${folder}>)
  add_dependencies(nova_library nova_${folder})
endforeach()
# Of the command, it takes only the reading of files.
target_sources(nova_library PRIVATE
  "$<FILTER:$<TARGET_OBJECTS:nova_cli>,INCLUDE,/(decoding|files)[.]cpp[.]o>")
add_dependencies(nova_library nova_cli)
target_link_libraries(nova_library PRIVATE ${iconv_library})
