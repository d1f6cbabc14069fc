<resources>
    <!-- The web view takes prefers-color-scheme from a DayNight theme. -->
    <style name="Theme.Hahmo" parent="Theme.Material3.DayNight.NoActionBar">
        <item name="android:windowBackground">@color/backdrop</item>
    </style>
</resources>
