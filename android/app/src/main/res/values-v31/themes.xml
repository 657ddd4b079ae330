<?xml version="1.0" encoding="utf-8"?>
<resources>
    <style name="Game" parent="Base">
        <item name="android:windowSplashScreenBackground">@color/ink</item>
        <item name="android:windowSplashScreenAnimatedIcon">@drawable/splash_crown</item>
    </style>
</resources>
