#!/bin/sh
# Puts the game in this user's application menu. The folder stays where it is; run this again if it moves.
set -eu
here=$(cd "$(dirname "$0")" && pwd)
data=${XDG_DATA_HOME:-$HOME/.local/share}
mkdir -p "$data/applications" "$data/icons/hicolor/256x256/apps"
cp "$here/elevens.png" "$data/icons/hicolor/256x256/apps/"
# A desktop entry escapes twice: once for the quotes, and once for the value as a whole.
program=$(printf '%s' "$here/elevens" | sed 's/["`$\\]/\\&/g; s/\\/\\\\/g; s/%/%%/g')
{
  grep -v '^Exec=' "$here/elevens.desktop"
  printf 'Exec="%s" %%f\n' "$program"
} >"$data/applications/elevens.desktop"
echo "Elevens & Eights is in the menu. To take it out, delete $data/applications/elevens.desktop"
