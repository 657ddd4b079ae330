package com.cindercrown.shell;

import com.cindercrown.bind.mobile.Mobile;
import com.cindercrown.shell.Billing.Outcome;
import com.cindercrown.shell.Billing.Receipt;
import java.util.List;

/** Reports what the store says in the game's terms, on the main thread. The game decides what is owned. */
final class Store {
    private final Billing billing;
    private boolean sheetOpen;
    private int updates;

    Store(Billing billing) {
        this.billing = billing;
        billing.connect(this::onUpdate);
    }

    /** Asks for the price and the purchases: on every resume, and to restore. */
    void refresh() {
        billing.queryPrice(Mobile::onProduct);
        query(() -> {});
    }

    void buy() {
        sheetOpen = true;
        billing.openSheet();
    }

    void acknowledge(String token) {
        billing.acknowledge(token);
    }

    private void query(Runnable then) {
        int asked = updates;
        billing.queryPurchases(answer -> {
            if (asked != updates) {
                // A purchase overtook this answer, which would now look like its refund.
                query(then);
                return;
            }
            if (answer.isPresent()) {
                report(answer.get());
            } else {
                Mobile.onEntitlement(Mobile.EntitlementUnknown, "");
            }
            then.run();
        });
    }

    private void onUpdate(Outcome outcome, List<Receipt> receipts) {
        // An update lists only what changed, so an empty one says nothing of what is owned.
        if (!receipts.isEmpty()) {
            updates++;
            report(receipts);
        }
        switch (outcome) {
            case OK -> closeSheet(Mobile.PurchaseDone);
            case ALREADY_OWNED -> query(() -> closeSheet(Mobile.PurchaseDone));
            case CANCELLED -> closeSheet(Mobile.PurchaseCancelled);
            case FAILED -> closeSheet(Mobile.PurchaseFailed);
        }
    }

    private void closeSheet(int result) {
        if (sheetOpen) {
            sheetOpen = false;
            Mobile.onPurchaseEnd(result);
        }
    }

    private static void report(List<Receipt> receipts) {
        if (receipts.stream().noneMatch(receipt -> receipt.paid)) {
            Mobile.onEntitlement(receipts.isEmpty() ? Mobile.EntitlementNotOwned : Mobile.EntitlementPending, "");
        }
        for (Receipt receipt : receipts) {
            if (receipt.paid) {
                Mobile.onEntitlement(Mobile.EntitlementOwned, receipt.acknowledged ? "" : receipt.token);
            }
        }
    }
}
