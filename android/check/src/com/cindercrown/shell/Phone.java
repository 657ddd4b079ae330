package com.cindercrown.shell;

import com.cindercrown.bind.mobile.Mobile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Executor;

/** Stands in for GameActivity and Google's libraries, around the shell's own plain classes. */
final class Phone implements Device {
    private final Queue<Runnable> looper = new ConcurrentLinkedQueue<>();

    final Path storage;
    final Path files;
    final Stages stages = new Stages();
    final FakeBilling billing = new FakeBilling(looper::add);
    final FakeSavedGames savedGames = new FakeSavedGames();
    /** Takes each request of the game, at the moment that it is made. */
    Executor main = looper::add;

    boolean awake;
    boolean backHandled;
    byte[] exported;
    boolean picking;

    private Services services;

    Phone(Path storage) throws IOException {
        this.storage = storage;
        files = Files.createDirectories(storage.resolve("files"));
    }

    void openSideload() throws Exception {
        open(new Services(Optional.empty(), Optional.empty()));
    }

    void openPlay() throws Exception {
        open(new Services(Optional.of(new Store(billing)), Optional.of(new Cloud(savedGames, looper::add))));
    }

    private void open(Services flavour) throws Exception {
        services = flavour;
        Mobile.start(files.toString(), services.caps(), new Relay(task -> main.execute(task), this, services));
        stages.setStarted(true);
        resume();
    }

    void resume() {
        stages.setResumed(true);
        services.store.ifPresent(Store::refresh);
        stages.setFocused(true);
        play(1);
    }

    /** Runs the game's ticks and the main thread's tasks in turn. */
    void play(int seconds) {
        for (int tick = 0; tick < 60 * seconds; tick++) {
            Mobile.testTick(1);
            for (Runnable task; (task = looper.poll()) != null;) {
                task.run();
            }
        }
    }

    void tap(String... labels) throws Exception {
        for (String label : labels) {
            Mobile.testTap(label);
            play(1);
        }
    }

    /** Adds a run to the profile. */
    void playAndGiveUp() throws Exception {
        tap("PLAY");
        Mobile.back();
        play(1);
        tap("Give up", "Give up");
    }

    @Override
    public void haptic(int kind) {}

    @Override
    public void keepAwake(boolean on) {
        awake = on;
    }

    @Override
    public void setBackHandled(boolean on) {
        backHandled = on;
    }

    @Override
    public void exportSave(String name, byte[] data) {
        exported = data;
    }

    @Override
    public void pickImport() {
        picking = true;
    }
}
