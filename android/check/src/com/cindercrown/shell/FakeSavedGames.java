package com.cindercrown.shell;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Optional;
import java.util.Queue;

/** A Saved Games slot, which offers one conflict for each rival version. */
final class FakeSavedGames implements SavedGames, SavedGames.Slot {
    final Queue<byte[]> rivals = new ArrayDeque<>();
    byte[] server = {};
    Optional<String> player = Optional.empty();
    boolean online = true;
    boolean open;

    @Override
    public void signIn() {
        player = Optional.of("ada");
    }

    @Override
    public Optional<String> player() {
        return player;
    }

    @Override
    public Slot open() throws IOException {
        if (!online || open) {
            throw new IOException(open ? "The slot was left open" : "Offline");
        }
        open = true;
        return this;
    }

    @Override
    public byte[] read() {
        return server;
    }

    @Override
    public Optional<byte[]> readRival() {
        return Optional.ofNullable(rivals.peek());
    }

    @Override
    public Slot resolve(byte[] data) {
        rivals.remove();
        server = data;
        return this;
    }

    @Override
    public void commit(byte[] data) {
        server = data;
        open = false;
    }

    @Override
    public void discard() {
        open = false;
    }
}
