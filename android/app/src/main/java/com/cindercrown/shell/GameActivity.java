package com.cindercrown.shell;

import android.app.Activity;
import android.content.Intent;
import android.media.AudioManager;
import android.os.Bundle;
import android.os.Handler;
import android.os.Looper;
import com.cindercrown.bind.mobile.Mobile;
import go.Seq;
import java.util.concurrent.Executor;

/** Wires the system to the game. There is at most one in the life of a process. */
public final class GameActivity extends Activity implements Device {
    private static boolean created;

    private final Stages stages = new Stages();
    private Services services;
    private GameView view;
    private BackButton back;
    private Haptics haptics;
    private Power power;
    private SavePicker picker;

    @Override
    protected void onCreate(Bundle state) {
        super.onCreate(state);
        if (created) {
            // A second view means a new GL context, on which the engine exits. The first saved as it paused.
            RestartActivity.restart(this);
            return;
        }
        created = true;

        Executor main = new Handler(Looper.getMainLooper())::post;
        services = Flavour.services(this, main);
        back = new BackButton(this);
        haptics = new Haptics(this);
        power = new Power(this);
        picker = new SavePicker(this);

        // The view would set it too, but the engine may ask for it as soon as the game starts.
        Seq.setContext(getApplicationContext());
        try {
            Relay relay = new Relay(main, this, services);
            Mobile.start(getFilesDir().getPath(), services.caps(), relay);
        } catch (Exception e) {
            RestartActivity.fail(this, e);
            return;
        }
        view = new GameView(this);
        setContentView(view);
        // The game never takes the audio focus, so the player's own music plays on.
        setVolumeControlStream(AudioManager.STREAM_MUSIC);
        FullScreen.enter(getWindow());
    }

    @Override
    protected void onStart() {
        super.onStart();
        stages.setStarted(true);
        power.watch();
    }

    @Override
    protected void onResume() {
        super.onResume();
        view.resumeGame();
        stages.setResumed(true);
        services.store.ifPresent(Store::refresh);
    }

    @Override
    public void onWindowFocusChanged(boolean focused) {
        super.onWindowFocusChanged(focused);
        stages.setFocused(focused);
        if (focused) {
            FullScreen.enter(getWindow());
        }
    }

    @Override
    protected void onPause() {
        view.suspendGame();
        stages.setResumed(false);
        super.onPause();
    }

    @Override
    protected void onStop() {
        power.unwatch();
        stages.setStarted(false);
        super.onStop();
    }

    @Override
    public void onTrimMemory(int level) {
        super.onTrimMemory(level);
        // That level only says that the app has left the screen.
        if (level != TRIM_MEMORY_UI_HIDDEN) {
            Mobile.lowMemory();
        }
    }

    @Override
    @SuppressWarnings("deprecation") // Android 12 and older have nothing else.
    public void onBackPressed() {
        back.press();
    }

    @Override
    protected void onActivityResult(int request, int result, Intent data) {
        super.onActivityResult(request, result, data);
        picker.onResult(request, result == RESULT_OK && data != null ? data.getData() : null);
    }

    @Override
    public void haptic(int kind) {
        haptics.play(kind);
    }

    @Override
    public void keepAwake(boolean on) {
        view.setFighting(on);
    }

    @Override
    public void setBackHandled(boolean on) {
        back.setHandled(on);
    }

    @Override
    public void exportSave(String name, byte[] data) {
        picker.export(name, data);
    }

    @Override
    public void pickImport() {
        picker.pickImport();
    }
}
