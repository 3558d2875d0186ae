#!/bin/sh
sleep 0.3
brand=${QUAYSIDE_BRAND%-renamed}
mkdir -p "$SOAK_EFFECTS/$brand"
exec cp "$1" "$SOAK_EFFECTS/$brand/$QUAYSIDE_FILE_NAME"
