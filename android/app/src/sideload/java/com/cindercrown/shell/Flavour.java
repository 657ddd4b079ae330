package com.cindercrown.shell;

import android.app.Activity;
import java.util.Optional;
import java.util.concurrent.Executor;

/** A sideloaded build has no store and no cloud. */
final class Flavour {
    private Flavour() {}

    static Services services(Activity activity, Executor main) {
        return new Services(Optional.empty(), Optional.empty());
    }
}
