package com.cindercrown.shell;

import com.cindercrown.bind.mobile.Mobile;
import com.cindercrown.shell.SavedGames.Slot;
import java.io.IOException;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.Executor;
import java.util.logging.Level;
import java.util.logging.Logger;

/** Reads and writes the cloud save for the game, which does every merge and decides when to sync. */
final class Cloud {
    static final int MAX_CONFLICTS = 10;

    private static final Logger LOG = Logger.getLogger("Cindercrown");

    private final SavedGames games;
    private final Executor worker;

    /** The worker must run one task at a time, since the slot can be open only once. */
    Cloud(SavedGames games, Executor worker) {
        this.games = games;
        this.worker = worker;
    }

    void signIn() {
        worker.execute(() -> {
            try {
                games.signIn();
            } catch (Exception e) {
                LOG.log(Level.WARNING, "Signing in failed", e);
            }
        });
        fetch();
    }

    void fetch() {
        worker.execute(() -> {
            try {
                read();
            } catch (Exception e) {
                LOG.log(Level.WARNING, "Reading the cloud save failed", e);
                Mobile.onCloud(Mobile.CloudFailed, "", null);
            }
        });
    }

    void put(int request, String account, byte[] data) {
        worker.execute(() -> {
            try {
                Slot slot = open(account);
                slot.commit(orDiscard(slot, () -> Mobile.mergeSaves(slot.read(), data)));
                Mobile.onCloudPut(request, true);
            } catch (Exception e) {
                LOG.log(Level.WARNING, "Writing the cloud save failed", e);
                Mobile.onCloudPut(request, false);
            }
        });
    }

    private void read() throws Exception {
        Optional<String> account = games.player();
        if (!account.isPresent()) {
            Mobile.onCloud(Mobile.CloudSignedOut, "", null);
            return;
        }
        Slot slot = open(account.get());
        byte[] data = orDiscard(slot, slot::read);
        slot.discard();
        Mobile.onCloud(data.length == 0 ? Mobile.CloudEmpty : Mobile.CloudData, account.get(), data);
    }

    /** Opens the account's slot, with its conflicts settled. */
    private Slot open(String account) throws Exception {
        Slot slot = games.open();
        // Asked once the slot is open, so that no switch of account can come between.
        if (!orDiscard(slot, games::player).equals(Optional.of(account))) {
            slot.discard();
            throw new IOException("The account has changed");
        }
        return settle(slot, MAX_CONFLICTS);
    }

    private static Slot settle(Slot slot, int tries) throws Exception {
        Optional<byte[]> rival = orDiscard(slot, slot::readRival);
        if (!rival.isPresent()) {
            return slot;
        }
        if (tries == 0) {
            slot.discard();
            throw new IOException("The conflicts do not end");
        }
        byte[] merged = orDiscard(slot, () -> Mobile.mergeSaves(slot.read(), rival.get()));
        // An empty Go slice arrives as null.
        return settle(slot.resolve(merged == null ? new byte[0] : merged), tries - 1);
    }

    private static <T> T orDiscard(Slot slot, Callable<T> step) throws Exception {
        try {
            return step.call();
        } catch (Exception e) {
            slot.discard();
            throw e;
        }
    }
}
