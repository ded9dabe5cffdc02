#!/usr/bin/env bash
# Installs the programs that the service tests run: PostgreSQL and Kannel (SMS) from Debian, and
# SeaweedFS (S3) and Mailpit (SMTP) from conda-forge, with Meilisearch for the benchmark. It starts nothing.
set -euo pipefail

if ! compgen -G '/usr/lib/postgresql/*/bin/postgres' >/dev/null && ! command -v postgres >/dev/null; then
  sudo=$([ "$(id -u)" = 0 ] || echo sudo)
  $sudo apt-get update -qq
  $sudo env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq postgresql
fi

if [ ! -x /usr/sbin/bearerbox ] || [ ! -x /usr/lib/kannel/test/fakesmsc ]; then
  sudo=$([ "$(id -u)" = 0 ] || echo sudo)
  $sudo apt-get update -qq
  # The package would start a gateway of its own, now and at every boot.
  (
    policy=/usr/sbin/policy-rc.d
    if [ ! -e "$policy" ]; then
      trap '$sudo rm -f "$policy"' EXIT
      printf '#!/bin/sh\nexit 101\n' | $sudo install -m 755 /dev/stdin "$policy"
    fi
    $sudo env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends kannel kannel-extras
  )
  $sudo /usr/sbin/update-rc.d kannel disable
fi

prefix="$HOME/.cache/joutia/services"
if [ ! -x "$prefix/bin/weed" ] || [ ! -x "$prefix/bin/mailpit" ] || [ ! -x "$prefix/bin/meilisearch" ]; then
  if ! command -v micromamba >/dev/null; then
    echo 'micromamba is needed to install SeaweedFS, Mailpit and Meilisearch. Install it, then run this again.' >&2
    exit 1
  fi
  micromamba create -y -q -p "$prefix" -c conda-forge seaweedfs mailpit meilisearch
fi
