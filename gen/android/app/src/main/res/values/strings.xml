<resources>
    <string name="app_name">"Hahmo"</string>
    <string name="main_activity_title">"Hahmo"</string>
</resources>