package com.cindercrown.shell;

import android.annotation.TargetApi;
import android.app.Activity;
import android.os.Build;
import android.window.OnBackInvokedCallback;
import android.window.OnBackInvokedDispatcher;
import com.cindercrown.bind.mobile.Mobile;

/** Gives Back to the game while it asks for it. Otherwise Back leaves the app. */
final class BackButton {
    private final Activity activity;
    private boolean handled;

    BackButton(Activity activity) {
        this.activity = activity;
    }

    void setHandled(boolean on) {
        if (on == handled) {
            return;
        }
        handled = on;
        if (Build.VERSION.SDK_INT >= 33) {
            Callback.register(activity, on);
        }
    }

    /** Back as Android 12 and older send it. */
    void press() {
        if (handled) {
            Mobile.back();
        } else {
            // As newer versions do. Finishing would throw away the GL context.
            activity.moveTaskToBack(true);
        }
    }

    /** A class of its own, which older versions never load. */
    @TargetApi(33)
    private static final class Callback {
        private static final OnBackInvokedCallback BACK = Mobile::back;

        static void register(Activity activity, boolean on) {
            OnBackInvokedDispatcher dispatcher = activity.getOnBackInvokedDispatcher();
            if (on) {
                dispatcher.registerOnBackInvokedCallback(OnBackInvokedDispatcher.PRIORITY_DEFAULT, BACK);
            } else {
                dispatcher.unregisterOnBackInvokedCallback(BACK);
            }
        }
    }
}
