<?xml version="1.0" encoding="utf-8"?>
<resources>
    <color name="ink">#1b1020</color>
</resources>
