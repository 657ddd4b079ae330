<?xml version="1.0" encoding="utf-8"?>
<layer-list xmlns:android="http://schemas.android.com/apk/res/android">
    <item android:drawable="@color/ink" />
    <item android:drawable="@drawable/splash_crown" android:gravity="center" />
</layer-list>
