package com.cindercrown.shell;

import android.app.Activity;
import android.util.Log;
import com.android.billingclient.api.AcknowledgePurchaseParams;
import com.android.billingclient.api.BillingClient;
import com.android.billingclient.api.BillingClientStateListener;
import com.android.billingclient.api.BillingFlowParams;
import com.android.billingclient.api.BillingResult;
import com.android.billingclient.api.PendingPurchasesParams;
import com.android.billingclient.api.ProductDetails;
import com.android.billingclient.api.Purchase;
import com.android.billingclient.api.QueryProductDetailsParams;
import com.android.billingclient.api.QueryPurchasesParams;
import com.cindercrown.bind.mobile.Mobile;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/** The calls to Google's Play Billing Library. */
final class PlayBilling implements Billing {
    private final Activity activity;
    private final Executor main;
    // Calls wait for the first attempt to connect. After it, the client reconnects by itself.
    private final CompletableFuture<Void> setUp = new CompletableFuture<>();
    private BillingClient client;
    private BiConsumer<Outcome, List<Receipt>> listener;

    PlayBilling(Activity activity, Executor main) {
        this.activity = activity;
        this.main = main;
    }

    @Override
    public void connect(BiConsumer<Outcome, List<Receipt>> listener) {
        this.listener = listener;
        client = BillingClient.newBuilder(activity.getApplicationContext())
                .setListener(this::onUpdate)
                .enablePendingPurchases(PendingPurchasesParams.newBuilder().enableOneTimeProducts().build())
                .enableAutoServiceReconnection()
                .build();
        client.startConnection(new BillingClientStateListener() {
            @Override
            public void onBillingSetupFinished(BillingResult result) {
                logFailure(result);
                setUp.complete(null);
            }

            @Override
            public void onBillingServiceDisconnected() {
                setUp.complete(null);
            }
        });
    }

    @Override
    public void queryPrice(Consumer<String> answer) {
        queryOffer((product, offer) -> answer.accept(offer.getFormattedPrice()), () -> answer.accept(""));
    }

    @Override
    public void queryPurchases(Consumer<Optional<List<Receipt>>> answer) {
        QueryPurchasesParams params = QueryPurchasesParams.newBuilder()
                .setProductType(BillingClient.ProductType.INAPP)
                .build();
        whenSetUp(() -> client.queryPurchasesAsync(params, (result, purchases) -> main.execute(() -> {
            logFailure(result);
            answer.accept(outcome(result) == Outcome.OK ? Optional.of(receipts(purchases)) : Optional.empty());
        })));
    }

    @Override
    public void openSheet() {
        // Details go stale, so they are fetched for each purchase.
        queryOffer(this::launch, () -> listener.accept(Outcome.FAILED, Collections.emptyList()));
    }

    @Override
    public void acknowledge(String token) {
        AcknowledgePurchaseParams params = AcknowledgePurchaseParams.newBuilder().setPurchaseToken(token).build();
        whenSetUp(() -> client.acknowledgePurchase(params, PlayBilling::logFailure));
    }

    private void launch(ProductDetails product, ProductDetails.OneTimePurchaseOfferDetails offer) {
        BillingFlowParams.ProductDetailsParams.Builder item =
                BillingFlowParams.ProductDetailsParams.newBuilder().setProductDetails(product);
        String token = offer.getOfferToken();
        if (token != null && !token.isEmpty()) {
            item.setOfferToken(token);
        }
        BillingResult result = client.launchBillingFlow(activity, BillingFlowParams.newBuilder()
                .setProductDetailsParamsList(Collections.singletonList(item.build()))
                .build());
        if (outcome(result) != Outcome.OK) {
            onUpdate(result, null);
        }
    }

    private void queryOffer(BiConsumer<ProductDetails, ProductDetails.OneTimePurchaseOfferDetails> found, Runnable none) {
        QueryProductDetailsParams params = QueryProductDetailsParams.newBuilder()
                .setProductList(Collections.singletonList(QueryProductDetailsParams.Product.newBuilder()
                        .setProductId(Mobile.ProductID)
                        .setProductType(BillingClient.ProductType.INAPP)
                        .build()))
                .build();
        whenSetUp(() -> client.queryProductDetailsAsync(params, (result, details) -> main.execute(() -> {
            logFailure(result);
            if (outcome(result) == Outcome.OK) {
                for (ProductDetails product : details.getProductDetailsList()) {
                    List<ProductDetails.OneTimePurchaseOfferDetails> offers = product.getOneTimePurchaseOfferDetailsList();
                    if (offers != null && !offers.isEmpty()) {
                        found.accept(product, offers.get(0));
                        return;
                    }
                }
            }
            none.run();
        })));
    }

    private void onUpdate(BillingResult result, List<Purchase> purchases) {
        logFailure(result);
        main.execute(() -> listener.accept(outcome(result), receipts(purchases)));
    }

    // Posted afresh, because a future would swallow what the call throws.
    private void whenSetUp(Runnable call) {
        setUp.thenRun(() -> main.execute(call));
    }

    private static List<Receipt> receipts(List<Purchase> purchases) {
        List<Receipt> receipts = new ArrayList<>();
        if (purchases == null) {
            return receipts;
        }
        for (Purchase purchase : purchases) {
            if (purchase.getProducts().contains(Mobile.ProductID)) {
                boolean paid = purchase.getPurchaseState() == Purchase.PurchaseState.PURCHASED;
                receipts.add(new Receipt(purchase.getPurchaseToken(), paid, purchase.isAcknowledged()));
            }
        }
        return receipts;
    }

    private static Outcome outcome(BillingResult result) {
        return switch (result.getResponseCode()) {
            case BillingClient.BillingResponseCode.OK -> Outcome.OK;
            case BillingClient.BillingResponseCode.ITEM_ALREADY_OWNED -> Outcome.ALREADY_OWNED;
            case BillingClient.BillingResponseCode.USER_CANCELED -> Outcome.CANCELLED;
            default -> Outcome.FAILED;
        };
    }

    private static void logFailure(BillingResult result) {
        if (outcome(result) == Outcome.FAILED) {
            Log.w("Cindercrown", "Billing answered " + result.getResponseCode() + ": " + result.getDebugMessage());
        }
    }
}
