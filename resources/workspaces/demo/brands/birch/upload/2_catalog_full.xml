<?xml version="1.0" encoding="UTF-8"?>
<stockFile>
  <stockItem sku="BP-1"><name>Oak chair</name><price currency="EUR">189.00</price></stockItem>
  <stockItem sku="BP-2"><name>Birch table</name><price currency="EUR">729.00</price></stockItem>
</stockFile>
