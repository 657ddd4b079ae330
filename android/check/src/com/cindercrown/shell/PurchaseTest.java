package com.cindercrown.shell;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.cindercrown.bind.mobile.Mobile;
import com.cindercrown.shell.Billing.Outcome;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PurchaseTest {
    @TempDir
    Path dir;

    @Test
    void packIsOnDiskWhenItIsAcknowledged() throws Exception {
        assertEquals("killed at [token]", Launch.play(dir, phone -> {
            openSheet(phone);
            // The process dies inside Go's call, so nothing that Go does after it can count.
            phone.main = task -> {
                task.run();
                if (!phone.billing.acknowledged.isEmpty()) {
                    Launch.dieWith("killed at " + phone.billing.acknowledged);
                }
            };
            phone.billing.update(Outcome.OK, FakeBilling.PAID);
            phone.play(1);
        }));
        Launch.play(dir, phone -> {
            phone.billing.online = false;
            phone.openPlay();
            assertTrue(Mobile.testOwned());
        });
    }

    @Test
    void acknowledgementWaitsForAFailingDisk() throws Exception {
        Launch.play(dir, phone -> {
            Path obstacle = Files.createDirectories(phone.files.resolve(Mobile.EntitlementFile).resolve("obstacle"));
            openSheet(phone);
            phone.billing.update(Outcome.OK, FakeBilling.PAID);
            phone.play(20);
            assertEquals(List.of(), phone.billing.acknowledged);

            Files.delete(obstacle);
            Files.delete(obstacle.getParent());
            phone.play(20);
            assertEquals(List.of("token"), phone.billing.acknowledged);
        });
    }

    @Test
    void purchaseCutShortCompletesAtTheNextStart() throws Exception {
        Launch.play(dir, phone -> {
            openSheet(phone);
            phone.stages.setResumed(false);
            phone.billing.update(Outcome.OK, FakeBilling.PAID);
            assertEquals(List.of(), phone.billing.acknowledged);
        });
        Launch.play(dir, phone -> {
            phone.billing.online = false;
            phone.billing.receipts = List.of(FakeBilling.PAID);
            phone.openPlay();
            assertFalse(Mobile.testOwned());

            phone.billing.online = true;
            phone.resume();
            assertTrue(Mobile.testOwned());
            phone.resume();
            assertEquals(List.of("token"), phone.billing.acknowledged);
        });
    }

    @Test
    void cancelledThenPendingThenPaidThenRefunded() throws Exception {
        Launch.play(dir, phone -> {
            openSheet(phone);
            phone.billing.update(Outcome.CANCELLED);
            phone.tap("Buy");
            assertTrue(phone.billing.sheetOpen);

            phone.billing.update(Outcome.OK, FakeBilling.PENDING);
            phone.play(1);
            assertTrue(Mobile.testText().contains("pending"), Mobile.testText());
            assertFalse(Mobile.testOwned());
            assertEquals(List.of(), phone.billing.acknowledged);

            phone.billing.update(Outcome.OK, FakeBilling.PAID);
            phone.play(1);
            assertTrue(Mobile.testOwned());

            phone.billing.receipts = List.of();
            phone.tap("Restore");
            assertFalse(Mobile.testOwned());
        });
    }

    @Test
    void alreadyOwnedIsRestored() throws Exception {
        Launch.play(dir, phone -> {
            openSheet(phone);
            phone.billing.receipts = List.of(new Billing.Receipt("old", true, true));
            phone.billing.update(Outcome.ALREADY_OWNED);
            phone.play(1);
            assertTrue(Mobile.testOwned());
            assertEquals(List.of(), phone.billing.acknowledged);
        });
    }

    @Test
    void queryOvertakenByThePurchaseIsNoRefund() throws Exception {
        Launch.play(dir, phone -> {
            openSheet(phone);
            List<Runnable> late = new ArrayList<>();
            phone.billing.answers = late::add;
            phone.resume();
            phone.billing.update(Outcome.OK, FakeBilling.PAID);
            phone.billing.answers = Runnable::run;
            late.forEach(Runnable::run);
            phone.play(1);
            assertTrue(Mobile.testOwned());
        });
    }

    private static void openSheet(Phone phone) throws Exception {
        phone.openPlay();
        phone.tap("Supporter");
        assertTrue(Mobile.testText().contains(FakeBilling.PRICE), Mobile.testText());
        phone.tap("Buy");
        assertTrue(phone.billing.sheetOpen);
    }
}
