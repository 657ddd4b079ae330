package com.cindercrown.shell;

import com.cindercrown.bind.mobile.Mobile;
import java.util.logging.Level;
import java.util.logging.Logger;

/** Turns the activity's callbacks into the game's stage. Focus comes and goes in no fixed order with the rest. */
final class Stages {
    private static final Logger LOG = Logger.getLogger("Cindercrown");

    private boolean started;
    private boolean resumed;
    private boolean focused;

    void setStarted(boolean on) {
        started = on;
        report();
    }

    void setResumed(boolean on) {
        resumed = on;
        report();
    }

    void setFocused(boolean on) {
        focused = on;
        report();
    }

    private void report() {
        int shown = resumed && focused ? Mobile.StageFocused : Mobile.StageVisible;
        try {
            Mobile.setStage(started ? shown : Mobile.StageHidden);
        } catch (Exception e) {
            // The game tells the player.
            LOG.log(Level.WARNING, "Saving failed", e);
        }
    }
}
