package com.cindercrown.shell;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.cindercrown.bind.mobile.Mobile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LifecycleTest {
    @TempDir
    Path dir;

    @ParameterizedTest
    @ValueSource(strings = {"onPause", "focus lost"})
    void killedFightResumesPausedAtTheSameHash(String leaving) throws Exception {
        String hash = Launch.play(dir, phone -> {
            phone.openSideload();
            phone.tap("PLAY");
            String early = Mobile.testRunHash();
            Mobile.touch(Mobile.TouchLanded, 0, 90, 600);
            phone.play(1);
            Mobile.touch(Mobile.TouchMoved, 0, 140, 560);
            phone.play(2);
            // Off the beat of the game's own checkpoints, which would otherwise pass for this save.
            Mobile.testTick(37);
            assertEquals("fight", Mobile.testScreen());
            assertNotEquals(early, Mobile.testRunHash());

            // No tick follows: the save must be on disk when the callback returns.
            if (leaving.equals("onPause")) {
                phone.stages.setResumed(false);
            } else {
                phone.stages.setFocused(false);
            }
            assertEquals("pause", Mobile.testScreen());
            Launch.dieWith(Mobile.testRunHash());
        });
        assertNotEquals("", hash);

        Launch.play(dir, phone -> {
            phone.openSideload();
            assertEquals("pause", Mobile.testScreen());
            assertEquals(hash, Mobile.testRunHash());
            phone.tap("RESUME");
            assertEquals("fight", Mobile.testScreen());
            assertNotEquals(hash, Mobile.testRunHash());
        });
    }

    @Test
    void screenAndBackFollowTheFight() throws Exception {
        Launch.play(dir, phone -> {
            phone.openSideload();
            assertEquals(List.of("title", false, false), List.of(Mobile.testScreen(), phone.awake, phone.backHandled));
            phone.tap("PLAY");
            assertEquals(List.of("fight", true, true), List.of(Mobile.testScreen(), phone.awake, phone.backHandled));
            Mobile.back();
            phone.play(1);
            assertEquals(List.of("pause", false, true), List.of(Mobile.testScreen(), phone.awake, phone.backHandled));
        });
    }

    @Test
    void sideloadShowsNoStoreOrCloud() throws Exception {
        Launch.play(dir, phone -> {
            phone.openSideload();
            assertFalse(Mobile.testText().contains("Supporter"), Mobile.testText());
            phone.tap("Settings", "Save");
            assertTrue(Mobile.testText().contains("Export save"), Mobile.testText());
            assertFalse(Mobile.testText().contains("Cloud"), Mobile.testText());
        });
    }

    @Test
    void backupsLeaveOutTheEntitlementAndTheLock() throws Exception {
        String entitlement = Launch.play(dir, phone -> {
            phone.billing.receipts = List.of(FakeBilling.PAID);
            phone.openPlay();
            phone.tap("PLAY");
            phone.stages.setResumed(false);
            Launch.dieWith(Mobile.EntitlementFile);
        });
        assertTrue(Files.exists(dir.resolve("files/" + entitlement)));
        assertTrue(Files.exists(dir.resolve("files/lock")));
        String both = "file " + entitlement + ", file lock";
        assertEquals(both, excluded("full_backup_content"));
        assertEquals(both + ", " + both, excluded("data_extraction_rules"));
    }

    private static String excluded(String rules) throws Exception {
        return String.join(", ", Project.elements("main/res/xml/" + rules + ".xml", "exclude").stream()
                .map(rule -> rule.getAttribute("domain") + " " + rule.getAttribute("path")).toList());
    }
}
