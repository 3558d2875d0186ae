#!/bin/sh
# Plays an image service: it takes a moment, and knows only JPEG and PNG.
set -eu

read -r payload
echo "Got $payload"
case $payload in
*.jpg\"* | *.png\"*) ;;
*)
    echo "Unknown image format" >&2
    exit 1
    ;;
esac
for step in decoding scaling saving; do
    echo "$step"
    sleep 0.2
done
