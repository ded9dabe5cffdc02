#!/usr/bin/env bash
# Installs the programs that the service tests run: PostgreSQL from Debian, and SeaweedFS (S3) and
# Mailpit (SMTP) from conda-forge, with Meilisearch for the benchmark. It starts nothing.
set -euo pipefail

if ! compgen -G '/usr/lib/postgresql/*/bin/postgres' >/dev/null && ! command -v postgres >/dev/null; then
  sudo=$([ "$(id -u)" = 0 ] || echo sudo)
  $sudo apt-get update -qq
  $sudo env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq postgresql
fi

prefix="$HOME/.cache/joutia/services"
if [ ! -x "$prefix/bin/weed" ] || [ ! -x "$prefix/bin/mailpit" ] || [ ! -x "$prefix/bin/meilisearch" ]; then
  if ! command -v micromamba >/dev/null; then
    echo 'micromamba is needed to install SeaweedFS, Mailpit and Meilisearch. Install it, then run this again.' >&2
    exit 1
  fi
  micromamba create -y -q -p "$prefix" -c conda-forge seaweedfs mailpit meilisearch
fi
