<?xml version="1.0" encoding="utf-8"?>
<!-- Android 11 and earlier. Cloud backup stops at 25 MB, so Hahmo's own backups and the cache stay out. -->
<full-backup-content>
    <include domain="root" path="hahmo.db" />
</full-backup-content>
