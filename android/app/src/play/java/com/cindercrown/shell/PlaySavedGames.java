package com.cindercrown.shell;

import android.app.Activity;
import com.cindercrown.bind.mobile.Mobile;
import com.google.android.gms.games.GamesSignInClient;
import com.google.android.gms.games.PlayGames;
import com.google.android.gms.games.PlayersClient;
import com.google.android.gms.games.SnapshotsClient;
import com.google.android.gms.games.snapshot.Snapshot;
import com.google.android.gms.games.snapshot.SnapshotContents;
import com.google.android.gms.games.snapshot.SnapshotMetadataChange;
import com.google.android.gms.tasks.Tasks;
import java.io.IOException;
import java.util.Optional;

/** The calls to Google's Play Games Services. They wait, so never make them on the main thread. */
final class PlaySavedGames implements SavedGames {
    private final GamesSignInClient signIn;
    private final PlayersClient players;
    private final SnapshotsClient snapshots;
    private final String description;

    PlaySavedGames(Activity activity) {
        signIn = PlayGames.getGamesSignInClient(activity);
        players = PlayGames.getPlayersClient(activity);
        snapshots = PlayGames.getSnapshotsClient(activity);
        description = activity.getString(R.string.app_name);
    }

    @Override
    public void signIn() throws Exception {
        Tasks.await(signIn.signIn());
    }

    @Override
    public Optional<String> player() throws Exception {
        if (!Tasks.await(signIn.isAuthenticated()).isAuthenticated()) {
            return Optional.empty();
        }
        return Optional.of(Tasks.await(players.getCurrentPlayer()).getPlayerId());
    }

    @Override
    public Slot open() throws Exception {
        return new OpenSlot(Tasks.await(snapshots.open(Mobile.CloudSlot, true, SnapshotsClient.RESOLUTION_POLICY_MANUAL)));
    }

    private final class OpenSlot implements Slot {
        private final SnapshotsClient.SnapshotConflict conflict; // or null
        private final Snapshot server;

        OpenSlot(SnapshotsClient.DataOrConflict<Snapshot> opened) {
            conflict = opened.isConflict() ? opened.getConflict() : null;
            server = conflict == null ? opened.getData() : conflict.getSnapshot();
        }

        @Override
        public byte[] read() throws IOException {
            return server.getSnapshotContents().readFully();
        }

        @Override
        public Optional<byte[]> readRival() throws IOException {
            if (conflict == null) {
                return Optional.empty();
            }
            return Optional.of(conflict.getConflictingSnapshot().getSnapshotContents().readFully());
        }

        @Override
        public Slot resolve(byte[] data) throws Exception {
            SnapshotContents contents = conflict.getResolutionSnapshotContents();
            write(contents, data);
            String id = server.getMetadata().getSnapshotId();
            return new OpenSlot(Tasks.await(snapshots.resolveConflict(conflict.getConflictId(), id, metadata(), contents)));
        }

        @Override
        public void commit(byte[] data) throws Exception {
            write(server.getSnapshotContents(), data);
            Tasks.await(snapshots.commitAndClose(server, metadata()));
        }

        @Override
        public void discard() throws Exception {
            Tasks.await(snapshots.discardAndClose(server));
            if (conflict != null) {
                Tasks.await(snapshots.discardAndClose(conflict.getConflictingSnapshot()));
            }
        }

        private void write(SnapshotContents contents, byte[] data) throws Exception {
            if (!contents.writeBytes(data)) {
                discard();
                throw new IOException("The snapshot could not be written");
            }
        }

        private SnapshotMetadataChange metadata() {
            return new SnapshotMetadataChange.Builder().setDescription(description).build();
        }
    }
}
