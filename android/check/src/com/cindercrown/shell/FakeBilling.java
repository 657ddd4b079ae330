package com.cindercrown.shell;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/** A store whose sheet stays open until the test closes it. */
final class FakeBilling implements Billing {
    static final String PRICE = "4,99 €";
    static final Receipt PAID = new Receipt("token", true, false);
    static final Receipt PENDING = new Receipt("token", false, false);

    final List<String> acknowledged = new ArrayList<>();
    List<Receipt> receipts = List.of();
    boolean online = true;
    boolean sheetOpen;
    /** Delivers the answers to queries. */
    Executor answers;

    private BiConsumer<Outcome, List<Receipt>> listener;

    FakeBilling(Executor answers) {
        this.answers = answers;
    }

    /** Closes the sheet, or completes a pending purchase. */
    void update(Outcome outcome, Receipt... changed) {
        sheetOpen = false;
        if (changed.length > 0) {
            receipts = List.of(changed);
        }
        listener.accept(outcome, List.of(changed));
    }

    @Override
    public void connect(BiConsumer<Outcome, List<Receipt>> listener) {
        this.listener = listener;
    }

    @Override
    public void queryPrice(Consumer<String> answer) {
        answers.execute(() -> answer.accept(online ? PRICE : ""));
    }

    @Override
    public void queryPurchases(Consumer<Optional<List<Receipt>>> answer) {
        Optional<List<Receipt>> now = online ? Optional.of(receipts) : Optional.empty();
        answers.execute(() -> answer.accept(now));
    }

    @Override
    public void openSheet() {
        sheetOpen = true;
    }

    @Override
    public void acknowledge(String token) {
        acknowledged.add(token);
        receipts = List.of(new Receipt(token, true, true));
    }
}
