<?xml version="1.0" encoding="utf-8"?>
<!-- Android 12 and newer. Only the store says who owns the pack, and the lock is this device's. -->
<data-extraction-rules>
    <cloud-backup>
        <exclude domain="file" path="entitlement.cbor" />
        <exclude domain="file" path="lock" />
    </cloud-backup>
    <device-transfer>
        <exclude domain="file" path="entitlement.cbor" />
        <exclude domain="file" path="lock" />
    </device-transfer>
</data-extraction-rules>
