<?xml version="1.0" encoding="utf-8"?>
<!-- Android 12 and later. Cloud backup stops at 25 MB, so Hahmo's own backups and the cache stay out. -->
<data-extraction-rules>
    <cloud-backup>
        <include domain="root" path="hahmo.db" />
    </cloud-backup>
    <device-transfer>
        <include domain="root" path="hahmo.db" />
    </device-transfer>
</data-extraction-rules>
