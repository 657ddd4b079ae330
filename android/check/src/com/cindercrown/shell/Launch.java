package com.cindercrown.shell;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.Serializable;
import java.nio.file.Files;
import java.nio.file.Path;

/** One life of the app: a process of its own with the real Go library, which ends by SIGKILL. */
final class Launch {
    /** What happens in that life. It crosses to the other process, so it cannot use the test's fields. */
    interface Script extends Serializable {
        void play(Phone phone) throws Exception;
    }

    private static final String READY = "ready to be killed";
    private static final int KILLED = 128 + 9;
    private static Path outcomeFile;

    private Launch() {}

    /** Plays a script on the phone whose storage is dir. It returns what the script gave to {@link #dieWith}. */
    static String play(Path dir, Script script) throws Exception {
        Process app = new ProcessBuilder(Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1", "-Djava.library.path=" + Project.OUT.resolve("jni"),
                "-cp", System.getProperty("java.class.path"), Launch.class.getName(), dir.toString())
                .redirectErrorStream(true).start();
        StringBuilder said = new StringBuilder();
        try (ObjectOutputStream in = new ObjectOutputStream(app.getOutputStream()); BufferedReader out = app.inputReader()) {
            in.writeObject(script);
            in.flush();
            boolean ready = out.lines().peek(line -> said.append(line).append('\n')).anyMatch(READY::equals);
            app.toHandle().destroyForcibly();
            assertTrue(ready, said::toString);
            assertEquals(KILLED, app.waitFor());
        }
        try (ObjectInputStream in = new ObjectInputStream(Files.newInputStream(dir.resolve("outcome")))) {
            Object outcome = in.readObject();
            if (outcome instanceof Throwable thrown) {
                throw new AssertionError(thrown + "\n" + said, thrown);
            }
            return (String) outcome;
        }
    }

    /** Has the process killed at this very point, with a word or a failure for the test. */
    static void dieWith(Serializable outcome) {
        try {
            try (ObjectOutputStream out = new ObjectOutputStream(Files.newOutputStream(outcomeFile))) {
                out.writeObject(outcome);
            }
            System.out.println(READY);
            // This returns only if the test's own process has gone.
            System.in.readAllBytes();
        } catch (IOException e) {
            e.printStackTrace();
        }
        Runtime.getRuntime().halt(1);
    }

    public static void main(String[] args) {
        Path dir = Path.of(args[0]);
        outcomeFile = dir.resolve("outcome");
        try {
            ((Script) new ObjectInputStream(System.in).readObject()).play(new Phone(dir));
            dieWith("");
        } catch (Throwable thrown) {
            dieWith(thrown);
        }
    }
}
