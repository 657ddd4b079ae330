<?xml version="1.0" encoding="utf-8"?>
<resources>
    <style name="Base" parent="android:Theme.Material.NoActionBar">
        <item name="android:windowBackground">@drawable/splash</item>
        <item name="android:statusBarColor">@android:color/transparent</item>
        <item name="android:navigationBarColor">@android:color/transparent</item>
        <!-- A keyboard or a gamepad would otherwise tint the whole focused view. -->
        <item name="android:defaultFocusHighlightEnabled">false</item>
    </style>

    <style name="Game" parent="Base" />
</resources>
