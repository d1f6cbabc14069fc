<resources>
    <color name="backdrop">#19151d</color>
</resources>
