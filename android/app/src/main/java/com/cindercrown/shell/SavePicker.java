package com.cindercrown.shell;

import android.app.Activity;
import android.content.ActivityNotFoundException;
import android.content.ContentResolver;
import android.content.Intent;
import android.net.Uri;
import android.util.Log;
import com.cindercrown.bind.mobile.Mobile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;

/** The system's file picker, for export and import. */
final class SavePicker {
    private static final int EXPORT = 1;
    private static final int IMPORT = 2;

    private final Activity activity;
    // A document may be on a network.
    private final Executor worker = Executors.newSingleThreadExecutor();
    // The export waits in a file, because the process may be killed while the picker is up.
    private final Path staged;

    SavePicker(Activity activity) {
        this.activity = activity;
        staged = activity.getCacheDir().toPath().resolve("export");
    }

    void export(String name, byte[] data) {
        Intent intent = picker(Intent.ACTION_CREATE_DOCUMENT, "application/octet-stream");
        try {
            Files.write(staged, data);
            activity.startActivityForResult(intent.putExtra(Intent.EXTRA_TITLE, name), EXPORT);
        } catch (IOException | ActivityNotFoundException e) {
            Log.w("Cindercrown", "Exporting failed", e);
            Mobile.onExport(false);
        }
    }

    void pickImport() {
        try {
            activity.startActivityForResult(picker(Intent.ACTION_OPEN_DOCUMENT, "*/*"), IMPORT);
        } catch (ActivityNotFoundException e) {
            Log.w("Cindercrown", "Importing failed", e);
            Mobile.onImport(null);
        }
    }

    /** The document is null if the player cancelled. */
    void onResult(int request, Uri document) {
        ContentResolver resolver = activity.getContentResolver();
        if (request == EXPORT && document == null) {
            Mobile.onExport(false);
        } else if (request == EXPORT) {
            // Plain "w" leaves the tail of a longer file that the player chose to replace.
            worker.execute(() -> SaveTransfer.export(staged, () -> resolver.openOutputStream(document, "wt")));
        } else if (request == IMPORT && document != null) {
            worker.execute(() -> SaveTransfer.importFrom(() -> resolver.openInputStream(document)));
        }
    }

    private static Intent picker(String action, String type) {
        return new Intent(action).addCategory(Intent.CATEGORY_OPENABLE).setType(type);
    }
}
