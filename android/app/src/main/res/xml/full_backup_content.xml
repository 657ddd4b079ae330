<?xml version="1.0" encoding="utf-8"?>
<!-- Android 11 and older. Only the store says who owns the pack, and the lock is this device's. -->
<full-backup-content>
    <exclude domain="file" path="entitlement.cbor" />
    <exclude domain="file" path="lock" />
</full-backup-content>
