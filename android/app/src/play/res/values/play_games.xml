<?xml version="1.0" encoding="utf-8"?>
<resources>
    <!-- The Play Games Services project id, from the Play Console. While it is empty, cloud saves are off. -->
    <string name="play_games_id" translatable="false" />
</resources>
