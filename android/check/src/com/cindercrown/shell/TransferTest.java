package com.cindercrown.shell;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.cindercrown.bind.mobile.Mobile;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TransferTest {
    @TempDir
    Path dir;

    @Test
    void exportFromOnePhoneImportsOnAnother() throws Exception {
        String document = dir.resolve("document").toString();
        Launch.play(dir.resolve("old"), phone -> {
            phone.savedGames.signIn();
            phone.savedGames.server = Mobile.testCloudSave(100, 3);
            phone.openPlay();
            phone.tap("Settings", "Save", "Export save");
            Path staged = Files.write(phone.storage.resolve("staged"), phone.exported);
            SaveTransfer.export(staged, () -> Files.newOutputStream(Path.of(document)));
            phone.play(1);
            assertTrue(Mobile.testText().contains("Save exported"), Mobile.testText());
        });
        Launch.play(dir.resolve("new"), phone -> {
            phone.openSideload();
            phone.tap("Settings", "Save", "Import save");
            assertTrue(phone.picking);
            // The picker covers the game, and answers before it is back.
            phone.stages.setResumed(false);
            SaveTransfer.importFrom(() -> Files.newInputStream(Path.of(document)));
            phone.resume();
            phone.tap("Replace");
            assertEquals(3, Mobile.testRunsPlayed());
        });
    }

    @Test
    void failedExportIsReported() throws Exception {
        Launch.play(dir, phone -> {
            phone.openSideload();
            SaveTransfer.export(phone.storage, () -> {
                throw new IOException("The document has gone");
            });
            phone.play(1);
            assertTrue(Mobile.testText().contains("Not exported"), Mobile.testText());
        });
    }

    @Test
    void endlessFileIsRefused() throws Exception {
        Launch.play(dir, phone -> {
            phone.openSideload();
            SaveTransfer.importFrom(Zeros::new);
            phone.play(1);
            assertTrue(Mobile.testText().contains("Not imported"), Mobile.testText());
        });
    }

    private static final class Zeros extends InputStream {
        @Override
        public int read() {
            return 0;
        }
    }
}
