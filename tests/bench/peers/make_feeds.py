"""make_feeds.py DIR ROWS SEED: write one catalog as feed.csv, feed.xml and feed.xlsx.

The workbook holds the first XLSX_ROWS rows. expected.json holds, for each format, the
row count and the SHA-256 of the same rows as minimally quoted comma CSV with LF endings.
"""

import csv
import datetime as dt
import hashlib
import json
import random
import sys
from collections.abc import Iterator
from pathlib import Path
from types import SimpleNamespace
from xml.sax.saxutils import escape

import xlsxwriter

XLSX_ROWS = 200_000
COLUMNS = [
    "sku",
    "ean",
    "title",
    "description",
    "brand",
    "category",
    "colour",
    "size",
    "price",
    "quantity",
    "updated",
    "url",
]
BRANDS = ["Åkesson", "Müller & Söhne", "L'Atelier", "Northwind", "Peña", "Harbour Co.", "Łódź Textil", "Verde"]
ITEMS = ["T-shirt", "Café mug", "Jacket", "Crème brûlée dish", "Backpack", "Desk lamp", "Trainers", "Scarf"]
STYLES = ["classic", "slim fit, organic", '15" edition', '"Été" collection', "waterproof", "2-pack, boxed"]
CATEGORIES = ["Clothing > Men", "Clothing > Women", "Home & Garden", "Kitchen", "Sports", "Accessories"]
COLOURS = ["black", "white", "navy", "écru", "red", "olive", "grey", "rosé"]
SIZES = ["XS", "S", "M", "L", "XL", "38", "42", "One size"]
WORDS = [
    "soft",
    "durable",
    "cotton",
    "recycled",
    "washable",
    "lightweight",
    "handmade",
    "finish,",
    "lined",
    "with",
    "and",
    "for",
    "everyday",
    "use;",
    "premium",
    "stitching",
    "steel",
    "oak",
    "guarantee",
    "travel",
    "fits",
    "most",
    "naïve",
    "design",
]


def catalog(count: int, seed: int) -> Iterator[list[str]]:
    rng = random.Random(seed)
    pick = rng.choice
    days = [str(dt.date(2024, 1, 1) + dt.timedelta(n)) for n in range(730)]
    for n in range(1, count + 1):
        sku, brand = f"{n:09d}", pick(BRANDS)
        ean = f"{rng.randrange(10**12):012d}"
        check = -(sum(map(int, ean[::2])) + 3 * sum(map(int, ean[1::2]))) % 10
        description = " ".join(rng.choices(WORDS, k=rng.randint(6, 20))).capitalize()
        if rng.random() < 0.05:
            description += "\nCare: wash at 30 °C."
        yield [
            sku,
            f"{ean}{check}",
            f"{brand} {pick(ITEMS)} {pick(STYLES)} {rng.randrange(1000)}",
            description,
            brand,
            pick(CATEGORIES),
            pick(COLOURS),
            pick(SIZES),
            f"{rng.randrange(1, 400)}.{pick(('25', '49', '95', '99'))}",
            str(rng.randrange(500)),
            pick(days),
            f"https://shop.example/p/{sku}?src=feed&v={rng.randrange(9)}",
        ]


def main(folder: Path, count: int, seed: int) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    digest = hashlib.sha256()
    clean = csv.writer(SimpleNamespace(write=lambda s: digest.update(s.encode())), lineterminator="\n")
    item = "  <stockItem>" + "".join(f"<{c}>{{}}</{c}>" for c in COLUMNS) + "</stockItem>\n"
    expected = {}
    with (
        open(folder / "feed.csv", "w", encoding="utf-8", newline="") as csv_file,
        open(folder / "feed.xml", "w", encoding="utf-8", newline="") as xml,
        xlsxwriter.Workbook(folder / "feed.xlsx") as book,
    ):
        book.set_properties({"created": dt.datetime(2024, 1, 1)})
        sheet, date = book.add_worksheet("Stock"), book.add_format({"num_format": "yyyy-mm-dd"})
        feed = csv.writer(csv_file, delimiter=";", lineterminator="\n")
        feed.writerow(COLUMNS)
        clean.writerow(COLUMNS)
        sheet.write_row(0, 0, COLUMNS)
        xml.write('<?xml version="1.0" encoding="UTF-8"?>\n<stockFile>\n')
        for n, row in enumerate(catalog(count, seed), 1):
            feed.writerow(row)
            clean.writerow(row)
            xml.write(item.format(*map(escape, row)))
            if n <= XLSX_ROWS:
                for column in (*range(8), 11):
                    sheet.write_string(n, column, row[column])
                sheet.write_number(n, 8, float(row[8]))
                sheet.write_number(n, 9, int(row[9]))
                sheet.write_datetime(n, 10, dt.date.fromisoformat(row[10]), date)
            if n == min(count, XLSX_ROWS):
                expected["xlsx"] = {"rows": n, "sha256": digest.hexdigest()}
        xml.write("</stockFile>\n")
    expected["csv"] = expected["xml"] = {"rows": count, "sha256": digest.hexdigest()}
    (folder / "expected.json").write_text(json.dumps(expected, indent=2) + "\n")


if __name__ == "__main__":
    if len(sys.argv) != 4:
        sys.exit(__doc__)
    main(Path(sys.argv[1]), int(sys.argv[2]), int(sys.argv[3]))
