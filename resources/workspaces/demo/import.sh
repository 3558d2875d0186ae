#!/bin/sh
# Stands where a shop's import script would: it copies the clean CSV into catalog/.
set -eu

echo "Importing the $QUAYSIDE_UPLOAD_TYPE upload $QUAYSIDE_FILE_NAME"
if ! head -n 1 "$1" | grep -qi price; then
    echo "The catalog needs a price column. This file has: $(head -n 1 "$1")" >&2
    exit 1
fi
mkdir -p catalog
cp "$1" "catalog/$QUAYSIDE_BRAND.csv"
echo "Saved $(($(wc -l <"$1") - 1)) products"
