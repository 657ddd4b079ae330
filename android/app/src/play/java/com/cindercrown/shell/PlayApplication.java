package com.cindercrown.shell;

import android.app.Application;
import android.content.Context;
import com.google.android.gms.games.PlayGamesSdk;

/** Starts Play Games before the first activity, which it then signs in without a prompt. */
public final class PlayApplication extends Application {
    static boolean hasPlayGames(Context context) {
        return !context.getString(R.string.play_games_id).isEmpty();
    }

    @Override
    public void onCreate() {
        super.onCreate();
        if (hasPlayGames(this)) {
            PlayGamesSdk.initialize(this);
        }
    }
}
