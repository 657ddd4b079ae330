package com.cindercrown.shell;

import android.content.Context;
import android.os.Build;
import android.os.VibrationEffect;
import android.os.Vibrator;
import com.cindercrown.bind.mobile.Mobile;

/** Plays the game's haptics, with the system's own effects where it has them. */
final class Haptics {
    private final Vibrator vibrator;

    Haptics(Context context) {
        vibrator = context.getSystemService(Vibrator.class);
    }

    void play(int kind) {
        vibrator.vibrate(effect(kind));
    }

    private static VibrationEffect effect(int kind) {
        if (Build.VERSION.SDK_INT >= 29) {
            return VibrationEffect.createPredefined(switch (kind) {
                case Mobile.HapticMedium -> VibrationEffect.EFFECT_CLICK;
                case Mobile.HapticHeavy -> VibrationEffect.EFFECT_HEAVY_CLICK;
                case Mobile.HapticSuccess -> VibrationEffect.EFFECT_DOUBLE_CLICK;
                default -> VibrationEffect.EFFECT_TICK;
            });
        }
        long[] offAndOnMillis = switch (kind) {
            case Mobile.HapticMedium -> new long[] {0, 25};
            case Mobile.HapticHeavy -> new long[] {0, 60};
            case Mobile.HapticSuccess -> new long[] {0, 20, 80, 20};
            default -> new long[] {0, 10};
        };
        return VibrationEffect.createWaveform(offAndOnMillis, -1);
    }
}
