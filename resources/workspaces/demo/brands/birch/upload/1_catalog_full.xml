<?xml version="1.0" encoding="UTF-8"?>
<stockFile>
  <stockItem sku="BP-1"><name>Oak chair</name><price currency="EUR">189.00</price></stockItem>
  <stockItem sku="BP-2"><name>Birch table</name><price currency="EUR">749.00</price></stockItem>
  <stockItem sku="BP-3"><name>Pine shelf</name><price currency="EUR">129.00</price></stockItem>
  <stockItem sku="BP-4"><name>Ash stool</name><price currency="EUR">79.00</price></stockItem>
  <stockItem sku="BP-5"><name>Walnut desk</name><price currency="EUR">899.00</price></stockItem>
</stockFile>
