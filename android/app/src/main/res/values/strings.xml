<?xml version="1.0" encoding="utf-8"?>
<resources>
    <string name="app_name" translatable="false">Cindercrown</string>
    <string name="stopped_title">The game has stopped</string>
    <string name="stopped_message">Your last save is kept.\n\n%1$s</string>
    <string name="restart">Restart</string>
    <string name="close">Close</string>
</resources>
