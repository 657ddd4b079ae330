package com.cindercrown.shell;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.cindercrown.bind.mobile.Mobile;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CloudTest {
    @TempDir
    Path dir;

    @Test
    void conflictsLoseNoRunOfAnyDevice() throws Exception {
        Launch.play(dir, phone -> {
            FakeSavedGames cloud = phone.savedGames;
            cloud.signIn();
            cloud.online = false;
            phone.openPlay();
            phone.playAndGiveUp();
            assertEquals(1, Mobile.testRunsPlayed());

            cloud.server = Mobile.testCloudSave(100, 3);
            cloud.rivals.addAll(List.of(Mobile.testCloudSave(102, 3), Mobile.testCloudSave(200, 2)));
            cloud.online = true;
            phone.play(120);
            assertEquals(1 + 5 + 2, Mobile.testRunsPlayed());
            assertEquals(1 + 5 + 2, Mobile.testCloudRuns(cloud.server));
            assertTrue(cloud.rivals.isEmpty());
            assertFalse(cloud.open);
            phone.stages.setResumed(false);
        });
        Launch.play(dir, phone -> {
            phone.openPlay();
            assertEquals(1 + 5 + 2, Mobile.testRunsPlayed());
        });
    }

    @Test
    void unreadableRivalIsLeftAlone() throws Exception {
        Launch.play(dir, phone -> {
            FakeSavedGames cloud = phone.savedGames;
            cloud.signIn();
            cloud.server = Mobile.testCloudSave(100, 3);
            cloud.rivals.add(new byte[] {1, 2, 3});
            phone.openPlay();
            phone.playAndGiveUp();
            phone.play(120);
            assertEquals(1, Mobile.testRunsPlayed());
            assertArrayEquals(Mobile.testCloudSave(100, 3), cloud.server);
            assertEquals(1, cloud.rivals.size());
            assertFalse(cloud.open);
        });
    }

    @Test
    void signingInFetchesTheProfile() throws Exception {
        Launch.play(dir, phone -> {
            phone.savedGames.server = Mobile.testCloudSave(100, 3);
            phone.openPlay();
            assertEquals(0, Mobile.testRunsPlayed());
            phone.tap("Settings", "Save", "Sign in");
            assertEquals(3, Mobile.testRunsPlayed());
        });
    }

    @Test
    void writeMergesAndOnlyIntoItsOwnAccount() throws Exception {
        Launch.play(dir, phone -> {
            FakeSavedGames games = phone.savedGames;
            games.player = Optional.of("bob");
            games.server = Mobile.testCloudSave(100, 3);
            Cloud cloud = new Cloud(games, Runnable::run);
            cloud.put(1, "ada", Mobile.testCloudSave(200, 2));
            assertEquals(3, Mobile.testCloudRuns(games.server));
            cloud.put(2, "bob", Mobile.testCloudSave(200, 2));
            assertEquals(5, Mobile.testCloudRuns(games.server));
        });
    }

    @Test
    void endlessConflictsAreLeftForTheNextSync() throws Exception {
        Launch.play(dir, phone -> {
            FakeSavedGames games = phone.savedGames;
            games.signIn();
            for (int i = 0; i < Cloud.MAX_CONFLICTS + 3; i++) {
                games.rivals.add(Mobile.testCloudSave(100 + i, 1));
            }
            new Cloud(games, Runnable::run).fetch();
            assertEquals(3, games.rivals.size());
            assertFalse(games.open);
        });
    }
}
