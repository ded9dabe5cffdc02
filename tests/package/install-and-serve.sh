#!/usr/bin/env bash
# Installs the package outside the checkout, from `npm pack` and from a git URL, and uses it.
set -euo pipefail

checkout=$(cd "$(dirname "$0")/../.." && pwd)
scratch=$(mktemp -d)
server=
trap '[ -z "$server" ] || kill "$server"; rm -rf "$scratch"' EXIT

expect() {
  curl --fail --silent --show-error --compressed --output answer "$address$1"
  grep --quiet --text "$2" answer || { echo "$1 does not hold: $2" >&2; exit 1; }
}

try_package() {
  cd "$(mktemp -d "$scratch/site.XXXX")"
  echo '{"private": true}' >package.json
  npm install --no-audit --no-fund --loglevel=error "$@"

  printf 'title,price,city\nTapis berbère,1200,Fès\n' >ads.csv
  npx --no joutia user create --email shop@example.test --username shop --password 'a long password'
  npx --no joutia import ads.csv --owner shop@example.test

  # What npx runs, started directly so that it can be stopped by its id.
  PORT=0 LOG_LEVEL=warn node_modules/.bin/joutia serve >serve.log &
  server=$!
  until address=$(grep --only-matching 'http://.*' serve.log); do kill -0 "$server"; sleep 0.2; done
  expect '/browse?q=carpet' 'berbère'
  expect "$(grep --only-matching --text '/assets/[^"]*\.js' answer | sed -n 1p)" .
  expect /sw.js .
  expect /manifest.webmanifest Joutia
  kill "$server"
  wait "$server"
  server=
}

cd "$checkout"
npm pack --loglevel=error --pack-destination "$scratch" >/dev/null
# As under an npm that runs no install script: the first command then sets SQLite up.
try_package --ignore-scripts "$scratch"/joutia-*.tgz
try_package "git+file://$checkout#$(git -C "$checkout" rev-parse HEAD)"
echo 'The package installs and serves, from a tarball and from git.'
