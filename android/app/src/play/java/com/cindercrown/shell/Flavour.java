package com.cindercrown.shell;

import android.app.Activity;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;

/** A Play build has the store, and the cloud once Play Games has an id. */
final class Flavour {
    private Flavour() {}

    static Services services(Activity activity, Executor main) {
        Optional<Cloud> cloud = PlayApplication.hasPlayGames(activity)
                ? Optional.of(new Cloud(new PlaySavedGames(activity), Executors.newSingleThreadExecutor()))
                : Optional.empty();
        return new Services(Optional.of(new Store(new PlayBilling(activity, main))), cloud);
    }
}
