package com.cindercrown.shell;

import android.content.Context;
import android.content.res.Configuration;
import android.graphics.Rect;
import android.os.Build;
import android.view.InputDevice;
import android.view.KeyEvent;
import android.view.MotionEvent;
import android.view.WindowInsets;
import com.cindercrown.bind.mobile.EbitenView;
import com.cindercrown.bind.mobile.Mobile;
import java.util.Collections;

/** The engine's view, with what it loses or leaves out: touches, system keys, insets and errors. */
final class GameView extends EbitenView {
    private boolean fighting;

    GameView(Context context) {
        super(context);
    }

    /** In a fight the screen stays on, and a thumb at the edge is not a back swipe. */
    void setFighting(boolean on) {
        fighting = on;
        setKeepScreenOn(on);
        excludeGestures();
    }

    @Override
    protected void onLayout(boolean changed, int left, int top, int right, int bottom) {
        super.onLayout(changed, left, top, right, bottom);
        excludeGestures();
    }

    private void excludeGestures() {
        if (Build.VERSION.SDK_INT >= 29) {
            Rect thumbs = new Rect(0, getHeight() / 3, getWidth(), getHeight());
            setSystemGestureExclusionRects(fighting ? Collections.singletonList(thumbs) : Collections.emptyList());
        }
    }

    @Override
    public boolean onTouchEvent(MotionEvent event) {
        switch (event.getActionMasked()) {
            case MotionEvent.ACTION_DOWN, MotionEvent.ACTION_POINTER_DOWN ->
                    report(Mobile.TouchLanded, event, event.getActionIndex());
            case MotionEvent.ACTION_UP, MotionEvent.ACTION_POINTER_UP ->
                    report(Mobile.TouchLifted, event, event.getActionIndex());
            case MotionEvent.ACTION_CANCEL -> Mobile.cancelTouches();
            default -> {
                for (int i = 0; i < event.getPointerCount(); i++) {
                    report(Mobile.TouchMoved, event, i);
                }
            }
        }
        return true;
    }

    private void report(int phase, MotionEvent event, int index) {
        Mobile.touch(phase, event.getPointerId(index), dp(event.getX(index)), dp(event.getY(index)));
    }

    private double dp(float pixels) {
        return pixels / getResources().getDisplayMetrics().density;
    }

    @Override
    public boolean onKeyDown(int code, KeyEvent event) {
        return isForGame(event) && super.onKeyDown(code, event);
    }

    @Override
    public boolean onKeyUp(int code, KeyEvent event) {
        return isForGame(event) && super.onKeyUp(code, event);
    }

    // The engine would swallow Back and the volume and media keys. A gamepad's Back is its Select button.
    private static boolean isForGame(KeyEvent event) {
        return !event.isSystem()
                || event.getKeyCode() == KeyEvent.KEYCODE_BACK && event.isFromSource(InputDevice.SOURCE_GAMEPAD);
    }

    @Override
    public WindowInsets onApplyWindowInsets(WindowInsets insets) {
        Rect margins = SafeArea.margins(insets);
        Mobile.setInsets(dp(margins.left), dp(margins.top), dp(margins.right), dp(margins.bottom));
        return super.onApplyWindowInsets(insets);
    }

    @Override
    protected void onConfigurationChanged(Configuration configuration) {
        super.onConfigurationChanged(configuration);
        // The density may have changed under the same insets.
        requestApplyInsets();
    }

    @Override
    protected void onErrorOnGameUpdate(Exception e) {
        RestartActivity.fail(getContext(), e);
    }
}
