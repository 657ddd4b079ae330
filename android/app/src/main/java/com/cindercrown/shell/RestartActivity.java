package com.cindercrown.shell;

import android.app.Activity;
import android.app.AlertDialog;
import android.content.ComponentName;
import android.content.Context;
import android.content.Intent;
import android.os.Bundle;
import android.os.Process;
import android.util.Log;

/** Starts the game in a new process, since the engine runs only once in each. It has a process of its own. */
public final class RestartActivity extends Activity {
    private static final String ERROR = "error";

    /** Ends the calling process, and starts the game again. */
    static void restart(Context context) {
        replaceProcess(context, intentFor(context, RestartActivity.class));
    }

    /** Ends the calling process before a broken game can save, shows the error and offers a restart. */
    static void fail(Context context, Exception e) {
        Log.e("Cindercrown", "The game has stopped", e);
        replaceProcess(context, intentFor(context, RestartActivity.class).putExtra(ERROR, String.valueOf(e.getMessage())));
    }

    private static void replaceProcess(Context context, Intent next) {
        context.startActivity(next);
        Process.killProcess(Process.myPid());
    }

    private static Intent intentFor(Context context, Class<? extends Activity> activity) {
        return Intent.makeRestartActivityTask(new ComponentName(context, activity));
    }

    @Override
    protected void onCreate(Bundle state) {
        super.onCreate(state);
        String error = getIntent().getStringExtra(ERROR);
        if (error == null) {
            startGame();
            return;
        }
        new AlertDialog.Builder(this)
                .setTitle(R.string.stopped_title)
                .setMessage(getString(R.string.stopped_message, error))
                .setPositiveButton(R.string.restart, (dialog, button) -> startGame())
                .setNegativeButton(R.string.close, (dialog, button) -> finishAndRemoveTask())
                .setOnCancelListener(dialog -> finishAndRemoveTask())
                .show();
    }

    private void startGame() {
        replaceProcess(this, intentFor(this, GameActivity.class));
    }
}
