#!/bin/sh
# gRPC from a shell. The server has reflection, so grpcurl needs no .proto file.
#   clients/examples/grpcurl.sh [ADDRESS]
set -eu
address=${1:-localhost:50051}
token=${API_KEY:-}
encounters=rulekeeper.encounter.v1.EncounterService

call() { grpcurl -plaintext ${token:+-H "authorization: Bearer $token"} -d "$2" "$address" "$1"; }
field() { sed -n "s/.*\"$1\": \"\(.*\)\".*/\1/p" | head -n 1; }

grpcurl -plaintext "$address" list
call rulekeeper.fallout.v1.FalloutService/Roll '{"attribute": 3, "skill": 2, "faces": [6, 1, 3, 6, 2]}'

made=$(call $encounters/CreateEncounter '{"game": "GAME_FALLOUT", "name": "The water tower"}')
id=$(printf '%s\n' "$made" | field id)
token=$(printf '%s\n' "$made" | field gmToken)

call $encounters/Command "{\"id\": \"$id\", \"note\": {\"text\": \"The lights go out.\"}}" >/dev/null
# Watch takes the same request, and goes on printing events as they happen.
call $encounters/ListEvents "{\"id\": \"$id\", \"after\": 1}"
call $encounters/DeleteEncounter "{\"id\": \"$id\"}"
