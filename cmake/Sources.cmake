# Pinned third-party sources, downloaded once into the user's cache.
# Include this file, or run it: cmake -DSOURCE=sdl2 -P cmake/Sources.cmake
cmake_minimum_required(VERSION 3.21)
include_guard(GLOBAL)

# Sets the pins of one source: its version, its upstream commit, and Debian's tarball of it.
macro(nova_pin_source name)
  set(repository "")
  if("${name}" STREQUAL "doctest")
    set(version 2.4.11)
    set(repository https://github.com/doctest/doctest)
    set(commit ae7a13539fb71f270b87eb2e874fbac80bc8dda2)
    set(debian_package doctest)
    set(debian_sha256 632ed2c05a7f53fa961381497bf8069093f0d6628c5f26286161fbd32a560186)
  elseif("${name}" STREQUAL "imgui")
    set(version 1.90.1)
    set(repository https://github.com/ocornut/imgui)
    set(commit d6cb3c923d28dcebb2d8d9605ccc7229ccef19eb)
    set(debian_package imgui)
    set(debian_sha256 ecce377df0f90b292f15dcbd83d438bddc162b2388c881132bde18c787572a1c)
  elseif("${name}" STREQUAL "lodepng")
    set(version 20250402)
    set(repository https://github.com/lvandeve/lodepng)
    set(commit c45ed7951fb9df607351013d288d71faef6eea87)
    set(debian_package lodepng)
    set(debian_sha256 c94bdbf911d886c173401a84d0298ef69cbd6b452210a47c0db1f904db4ece7d)
  elseif("${name}" STREQUAL "sdl2")
    # No repository: Emscripten's port pins and downloads the upstream release itself.
    set(version 2.32.4)
    set(debian_package libsdl2)
    set(debian_sha256 d364cded8bf41f3f503014d3fb6473f1a7077ff468da1638dae4a6bec6ef2277)
  else()
    message(FATAL_ERROR "No source is called '${name}'.")
  endif()
endmacro()

# The same folder as in scripts/lib/common.sh.
function(nova_cache_folder result)
  if(NOT "$ENV{NOVA_CACHE}" STREQUAL "")
    set(${result} "$ENV{NOVA_CACHE}" PARENT_SCOPE)
  elseif(NOT "$ENV{XDG_CACHE_HOME}" STREQUAL "")
    set(${result} "$ENV{XDG_CACHE_HOME}/nova-console" PARENT_SCOPE)
  elseif(NOT "$ENV{HOME}" STREQUAL "")
    set(${result} "$ENV{HOME}/.cache/nova-console" PARENT_SCOPE)
  else()
    set(${result} "${CMAKE_BINARY_DIR}/cache" PARENT_SCOPE)
  endif()
endfunction()

# Runs a command in the folder `work`. If it fails, leaves the calling function with the reason in
# the variable `failure` of that function's caller.
macro(nova_try)
  execute_process(COMMAND ${ARGN} WORKING_DIRECTORY "${work}"
    RESULT_VARIABLE status OUTPUT_VARIABLE output ERROR_VARIABLE errors)
  if(NOT status EQUAL 0)
    string(STRIP "${ARGV0}: ${status}. ${errors}" errors)
    set(failure "${errors}" PARENT_SCOPE)
    return()
  endif()
endmacro()

# Each of the two downloaders sets either `tree`, the unpacked source, or `failure`.
function(nova_download_upstream work repository commit)
  set(ENV{GIT_TERMINAL_PROMPT} 0)
  # A closed network may drop packets silently, so ask something small first.
  nova_try(git ls-remote "${repository}" HEAD TIMEOUT 10)
  nova_try(git init --quiet --bare repository)
  nova_try(git --git-dir=repository fetch --quiet --depth=1 "${repository}" ${commit} TIMEOUT 300)
  nova_try(git --git-dir=repository archive --output=source.tar ${commit})
  file(ARCHIVE_EXTRACT INPUT "${work}/source.tar" DESTINATION "${work}/tree")
  set(tree "${work}/tree" PARENT_SCOPE)
endfunction()

# Asks the system's own Debian mirror, with private package lists so that it needs no root.
function(nova_download_debian work package sha256)
  nova_try(apt-get indextargets --no-release-info --format "$(REPO_URI)")
  if(NOT output MATCHES "([^\n]*/debian/)\n")
    set(failure "apt knows no Debian mirror." PARENT_SCOPE)
    return()
  endif()
  file(WRITE "${work}/sources.list" "deb-src ${CMAKE_MATCH_1} trixie main\n")
  file(MAKE_DIRECTORY "${work}/lists/partial" "${work}/none")
  set(apt_options
    -o "Dir::Etc::SourceList=${work}/sources.list" -o "Dir::Etc::SourceParts=${work}/none"
    -o "Dir::State::Lists=${work}/lists" -o "Dir::Cache=${work}")
  nova_try(apt-get ${apt_options} update)
  nova_try(apt-get ${apt_options} source --download-only --tar-only ${package})

  file(GLOB tarball "${work}/${package}_*.orig.tar.*z")
  file(SHA256 "${tarball}" actual)
  if(NOT actual STREQUAL sha256)
    set(failure "${tarball} has the SHA-256 ${actual}, not ${sha256}." PARENT_SCOPE)
    return()
  endif()
  file(ARCHIVE_EXTRACT INPUT "${tarball}" DESTINATION "${work}/unpacked")
  file(GLOB top_folder "${work}/unpacked/*")
  # SDL's copy of this folder has dangling links, which Emscripten's port trips over.
  file(REMOVE_RECURSE "${top_folder}/android-project-ant")
  set(tree "${top_folder}" PARENT_SCOPE)
endfunction()

# Sets `result` to the folder that holds the source `name`, downloading it if need be.
function(nova_fetch_source name result)
  nova_pin_source(${name})
  nova_cache_folder(cache)
  set(folder "${cache}/sources/${name}-${version}")
  set(${result} "${folder}" PARENT_SCOPE)

  file(LOCK "${folder}.lock" GUARD FUNCTION)
  if(EXISTS "${folder}")
    return()
  endif()

  message(STATUS "Downloading ${name} ${version}")
  set(work "${folder}.partial")
  file(REMOVE_RECURSE "${work}")
  file(MAKE_DIRECTORY "${work}")
  set(tree "")
  set(failure "not tried.")
  if(repository AND NOT "$ENV{NOVA_UPSTREAM}" STREQUAL "off")
    nova_download_upstream("${work}" ${repository} ${commit})
  endif()
  set(upstream_failure "${failure}")
  if(NOT tree)
    nova_download_debian("${work}" ${debian_package} ${debian_sha256})
  endif()
  if(NOT tree)
    message(FATAL_ERROR "Could not download ${name} ${version}.\n"
      "  Upstream: ${upstream_failure}\n  Debian: ${failure}\n"
      "Try again when online, or unpack its source as ${folder}")
  endif()
  # The folder appears in one step, so an interrupted download is never taken for a whole one.
  file(RENAME "${tree}" "${folder}")
  file(REMOVE_RECURSE "${work}")
endfunction()

if(CMAKE_SCRIPT_MODE_FILE STREQUAL CMAKE_CURRENT_LIST_FILE)
  nova_fetch_source("${SOURCE}" folder)
endif()
