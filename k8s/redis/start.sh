#!/bin/sh
# Starts Redis in its data folder, for Kubernetes and Compose. Arguments are further settings.
set -eu
: "${REDISCLI_AUTH:?it must hold the password}"

# A backup left as restore.rdb replaces the data, which is set aside. Redis would ignore it under
# the name dump.rdb, but takes it as the start of an append-only file.
if [ -f restore.rdb ]; then
    if redis-check-rdb restore.rdb; then
        [ ! -d appendonlydir ] || mv appendonlydir "$(mktemp -d replaced-XXXXXX)"
        mv restore.rdb appendonly.aof
    else
        echo "restore.rdb is damaged: it is now rejected.rdb, and the data is unchanged." >&2
        mv restore.rdb rejected.rdb
    fi
fi

# On standard input, the password stays out of the list of processes.
exec redis-server - "$@" <<SETTINGS
requirepass "$REDISCLI_AUTH"
appendonly yes
appendfsync always
save ""
maxmemory-policy noeviction
lazyfree-lazy-expire yes
repl-diskless-sync-delay 0
SETTINGS
