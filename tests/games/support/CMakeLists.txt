# The cabinet and the bot, for the games' tests and the soak.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(game_support OBJECT ${sources})
nova_configure_target(game_support)
# They run in every frame, so unlike the tests they are worth optimising a little.
target_compile_options(game_support PRIVATE -O1)
target_include_directories(game_support PRIVATE ../..)
target_link_libraries(game_support PUBLIC nova_cli PRIVATE test_main)
