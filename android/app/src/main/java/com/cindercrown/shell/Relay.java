package com.cindercrown.shell;

import com.cindercrown.bind.mobile.Host;
import java.util.concurrent.Executor;

/** Passes the game's requests to the main thread. The game is locked while it asks, so nothing here waits. */
final class Relay implements Host {
    private final Executor main;
    private final Device device;
    private final Services services;

    Relay(Executor main, Device device, Services services) {
        this.main = main;
        this.device = device;
        this.services = services;
    }

    @Override
    public void haptic(int kind) {
        main.execute(() -> device.haptic(kind));
    }

    @Override
    public void keepAwake(boolean on) {
        main.execute(() -> device.keepAwake(on));
    }

    @Override
    public void setBackHandled(boolean on) {
        main.execute(() -> device.setBackHandled(on));
    }

    // The binding copies byte slices into Java arrays, so these may be kept.
    @Override
    public void exportSave(String name, byte[] data) {
        main.execute(() -> device.exportSave(name, data));
    }

    @Override
    public void pickImport() {
        main.execute(device::pickImport);
    }

    @Override
    public void buy() {
        main.execute(() -> services.store.ifPresent(Store::buy));
    }

    @Override
    public void acknowledge(String token) {
        main.execute(() -> services.store.ifPresent(store -> store.acknowledge(token)));
    }

    @Override
    public void restore() {
        main.execute(() -> services.store.ifPresent(Store::refresh));
    }

    @Override
    public void cloudSignIn() {
        main.execute(() -> services.cloud.ifPresent(Cloud::signIn));
    }

    @Override
    public void cloudFetch() {
        main.execute(() -> services.cloud.ifPresent(Cloud::fetch));
    }

    @Override
    public void cloudPut(int request, String account, byte[] data) {
        main.execute(() -> services.cloud.ifPresent(cloud -> cloud.put(request, account, data)));
    }
}
