package com.cindercrown.shell;

import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/** Play Billing, for the one product, in plain types. Calls and answers are on the main thread. */
interface Billing {
    /** How a purchase sheet closed. */
    enum Outcome { OK, ALREADY_OWNED, CANCELLED, FAILED }

    /** A purchase that is paid for, or else pending. */
    final class Receipt {
        final String token;
        final boolean paid;
        final boolean acknowledged;

        Receipt(String token, boolean paid, boolean acknowledged) {
            this.token = token;
            this.paid = paid;
            this.acknowledged = acknowledged;
        }
    }

    /** Connects. The listener hears how each sheet closes, and of pending purchases that complete later. */
    void connect(BiConsumer<Outcome, List<Receipt>> listener);

    /** Answers with "" if the query fails. */
    void queryPrice(Consumer<String> answer);

    /** Answers with no list if the query fails. */
    void queryPurchases(Consumer<Optional<List<Receipt>>> answer);

    void openSheet();

    void acknowledge(String token);
}
