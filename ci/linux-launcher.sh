#!/bin/sh
# Starts Hollowdeep from its own folder, since the binary names its loader by a relative path.
cd "$(dirname "$(readlink -f "$0")")" && exec ./hollowdeep.x86_64 "$@"
