package com.cindercrown.shell;

/** What the game asks of the phone itself, on the main thread. The methods are the Go host's. */
interface Device {
    void haptic(int kind);

    void keepAwake(boolean on);

    void setBackHandled(boolean on);

    void exportSave(String name, byte[] data);

    void pickImport();
}
