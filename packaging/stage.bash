# shellcheck shell=bash disable=SC2034
# What the .deb and the archive share. Source it with the build folder as $1. It installs that build, stripped, into
# $work/usr, which is removed at exit.
umask 022
build=$(realpath "$1")
work=$(mktemp -d "$build/stage.XXXXXX")
trap 'rm -rf "$work"' EXIT
# Naming the component spares install_manifest.txt, which tells what the user has installed.
DESTDIR=$work cmake --install "$build" --component Unspecified --prefix /usr --strip >/dev/null
version=$(sed -n 's/^CMAKE_PROJECT_VERSION:STATIC=//p' "$build/CMakeCache.txt")
export SOURCE_DATE_EPOCH=${SOURCE_DATE_EPOCH:-$(date +%s)}

# Static and header-only libraries, whose notices must go with the programs.
compiled_in=(libcli11-dev libfmt-dev libmruby-dev rapidjson-dev)
