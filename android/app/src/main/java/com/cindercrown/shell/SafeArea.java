package com.cindercrown.shell;

import android.annotation.TargetApi;
import android.graphics.Insets;
import android.graphics.Rect;
import android.os.Build;
import android.view.DisplayCutout;
import android.view.RoundedCorner;
import android.view.WindowInsets;

/** Measures what bars, notches and rounded corners take from each side of the window, in pixels. */
final class SafeArea {
    private SafeArea() {}

    static Rect margins(WindowInsets insets) {
        Rect margins = bars(insets);
        if (Build.VERSION.SDK_INT >= 28) {
            DisplayCutout cutout = insets.getDisplayCutout();
            if (cutout != null) {
                widen(margins, cutout.getSafeInsetLeft(), cutout.getSafeInsetTop(),
                        cutout.getSafeInsetRight(), cutout.getSafeInsetBottom());
            }
        }
        if (Build.VERSION.SDK_INT >= 31) {
            int topLeft = corner(insets, RoundedCorner.POSITION_TOP_LEFT);
            int topRight = corner(insets, RoundedCorner.POSITION_TOP_RIGHT);
            int bottomLeft = corner(insets, RoundedCorner.POSITION_BOTTOM_LEFT);
            int bottomRight = corner(insets, RoundedCorner.POSITION_BOTTOM_RIGHT);
            widen(margins, Math.max(topLeft, bottomLeft), Math.max(topLeft, topRight),
                    Math.max(topRight, bottomRight), Math.max(bottomLeft, bottomRight));
        }
        return margins;
    }

    @SuppressWarnings("deprecation") // Android 10 and older have nothing else.
    private static Rect bars(WindowInsets insets) {
        if (Build.VERSION.SDK_INT >= 30) {
            Insets bars = insets.getInsets(WindowInsets.Type.systemBars());
            // The home gesture keeps its strip while its bar is hidden.
            int home = insets.getInsets(WindowInsets.Type.mandatorySystemGestures()).bottom;
            return new Rect(bars.left, bars.top, bars.right, Math.max(bars.bottom, home));
        }
        return new Rect(insets.getSystemWindowInsetLeft(), insets.getSystemWindowInsetTop(),
                insets.getSystemWindowInsetRight(), insets.getSystemWindowInsetBottom());
    }

    /** How far from both edges a box must stay for its corner to touch the arc. */
    @TargetApi(31)
    private static int corner(WindowInsets insets, int position) {
        RoundedCorner corner = insets.getRoundedCorner(position);
        return corner == null ? 0 : (int) Math.ceil(corner.getRadius() * (1 - Math.sqrt(0.5)));
    }

    private static void widen(Rect margins, int left, int top, int right, int bottom) {
        margins.set(Math.max(margins.left, left), Math.max(margins.top, top),
                Math.max(margins.right, right), Math.max(margins.bottom, bottom));
    }
}
