package com.cindercrown.shell;

import com.cindercrown.bind.mobile.Mobile;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import java.util.logging.Level;
import java.util.logging.Logger;

/** Moves a save between the game and a document that the player chose, and tells the game how it went. */
final class SaveTransfer {
    private static final Logger LOG = Logger.getLogger("Cindercrown");

    private SaveTransfer() {}

    static void export(Path staged, Callable<OutputStream> document) {
        try (OutputStream out = document.call()) {
            Files.copy(staged, out);
        } catch (Exception e) {
            LOG.log(Level.WARNING, "Exporting failed", e);
            Mobile.onExport(false);
            return;
        }
        Mobile.onExport(true);
    }

    static void importFrom(Callable<InputStream> document) {
        byte[] data = null;
        try (InputStream in = document.call()) {
            // One byte more shows the game that the file is too large.
            data = readAtMost(in, Mobile.MaxImportSize + 1);
        } catch (Exception e) {
            LOG.log(Level.WARNING, "Importing failed", e);
        }
        Mobile.onImport(data);
    }

    // InputStream.readNBytes needs Android 13.
    private static byte[] readAtMost(InputStream in, int limit) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        byte[] buffer = new byte[1 << 16];
        int count;
        while (out.size() < limit && (count = in.read(buffer, 0, Math.min(buffer.length, limit - out.size()))) >= 0) {
            out.write(buffer, 0, count);
        }
        return out.toByteArray();
    }
}
