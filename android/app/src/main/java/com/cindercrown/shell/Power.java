package com.cindercrown.shell;

import android.annotation.TargetApi;
import android.content.BroadcastReceiver;
import android.content.Context;
import android.content.Intent;
import android.content.IntentFilter;
import android.os.Build;
import android.os.PowerManager;
import com.cindercrown.bind.mobile.Mobile;

/** Tells the game of heat and of the battery saver. */
final class Power extends BroadcastReceiver {
    private final Context context;
    private final PowerManager manager;
    private Runnable unwatchHeat = () -> {};

    Power(Context context) {
        this.context = context;
        manager = context.getSystemService(PowerManager.class);
    }

    void watch() {
        context.registerReceiver(this, new IntentFilter(PowerManager.ACTION_POWER_SAVE_MODE_CHANGED));
        if (Build.VERSION.SDK_INT >= 29) {
            PowerManager.OnThermalStatusChangedListener listener = status -> report();
            manager.addThermalStatusListener(listener);
            unwatchHeat = () -> manager.removeThermalStatusListener(listener);
        }
        report();
    }

    void unwatch() {
        context.unregisterReceiver(this);
        unwatchHeat.run();
    }

    @Override
    public void onReceive(Context from, Intent intent) {
        report();
    }

    private void report() {
        int heat = Mobile.ThermalNominal;
        if (Build.VERSION.SDK_INT >= 29) {
            heat = level(manager.getCurrentThermalStatus());
        }
        Mobile.setPower(heat, manager.isPowerSaveMode());
    }

    @TargetApi(29)
    private static int level(int status) {
        return switch (status) {
            case PowerManager.THERMAL_STATUS_NONE -> Mobile.ThermalNominal;
            case PowerManager.THERMAL_STATUS_LIGHT -> Mobile.ThermalFair;
            case PowerManager.THERMAL_STATUS_MODERATE, PowerManager.THERMAL_STATUS_SEVERE -> Mobile.ThermalSerious;
            default -> Mobile.ThermalCritical;
        };
    }
}
