package com.cindercrown.shell;

import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import groovy.lang.Binding;
import groovy.lang.GroovyShell;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.KeyStore;
import java.security.MessageDigest;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The Gradle scripts and make targets, as far as they run without the Android toolchain. */
class BuildTest {
    @TempDir
    Path dir;

    @ParameterizedTest
    @ValueSource(strings = {"settings.gradle", "build.gradle", "app/build.gradle"})
    void gradleScriptParses(String file) {
        assertDoesNotThrow(() -> new GroovyShell().parse(new File("android", file)));
    }

    @ParameterizedTest
    @CsvSource({"0.1.0, 1000", "0.999.999, 999999", "1.0.0, 1000000", "12.34.5, 12034005"})
    void versionCodeRisesWithTheVersion(String name, int code) throws IOException {
        assertEquals(Map.of("gameVersionName", name, "gameVersionCode", code), version(name + "\n"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "1.2", "1.1000.0", "1.2.3-beta"})
    void badVersionIsRefused(String name) {
        assertThrows(IllegalArgumentException.class, () -> version(name));
    }

    /** With another key, a sideloaded update would install only after an uninstall, which erases the saves. */
    @Test
    void debugKeyNeverChanges() throws Exception {
        KeyStore keys = KeyStore.getInstance(new File("android/debug.keystore"), "android".toCharArray());
        byte[] digest = MessageDigest.getInstance("SHA-256").digest(keys.getCertificate("androiddebugkey").getEncoded());
        assertEquals("149a39843c33d19425e55e795a855bf3175c42e5a67c945e666537198c4d9c21", HexFormat.of().formatHex(digest));
    }

    @ParameterizedTest
    @CsvSource({"apk, ''", "install, platform-tools", "aab, ANDROID_KEY_ALIAS"})
    void targetNamesAllThatIsMissing(String target, String own) throws Exception {
        String said = make(target, 2, Map.of());
        for (String name : List.of("Go:", "JDK 17", "ANDROID_HOME", "platforms;android-36", "ndk;" + Project.setting("ndkRelease"), own)) {
            assertTrue(said.contains(name), name + " is not in:\n" + said);
        }
        assertFalse(said.contains("ebitenmobile"), said);
    }

    @ParameterizedTest
    @CsvSource({
        "apk, go gradlew, assembleSideloadDebug, cindercrown.apk",
        "install, go gradlew adb, install -r dist/cindercrown.apk, cindercrown.apk",
        "aab, go gradlew, bundlePlayRelease, cindercrown.aab"})
    void targetBindsThenBuilds(String target, String tools, String last, String product) throws Exception {
        String log = "echo \"${0##*/} $*\" >>calls";
        script("bin/go", "[ \"$1\" = env ] || " + log);
        script("bin/javac", "echo javac 17.0.2");
        script("sdk/platform-tools/adb", log);
        script("android/gradlew", log);
        for (String file : List.of("sdk/platforms/android-36/android.jar", "sdk/ndk/" + Project.setting("ndkRelease") + "/source.properties",
                "android/app/build/outputs/apk/sideload/debug/app-sideload-debug.apk",
                "android/app/build/outputs/bundle/playRelease/app-play-release.aab", "upload.jks")) {
            write(file, "");
        }
        make(target, 0, Map.of("ANDROID_KEYSTORE", "upload.jks", "ANDROID_KEYSTORE_PASSWORD", "a",
                "ANDROID_KEY_ALIAS", "b", "ANDROID_KEY_PASSWORD", "c"));

        List<String> calls = Files.readAllLines(dir.resolve("calls"));
        assertEquals(List.of(tools.split(" ")), calls.stream().map(call -> call.split(" ")[0]).toList());
        assertTrue(calls.get(0).matches("go tool ebitenmobile bind .*-androidapi 26 .*-javapkg com.cindercrown.bind .*"), calls.get(0));
        assertTrue(calls.get(calls.size() - 1).endsWith(last), calls.toString());
        assertTrue(Files.exists(dir.resolve("dist").resolve(product)));
    }

    private Map<String, Object> version(String text) throws IOException {
        write("assets/VERSION", text);
        Map<String, Object> ext = new HashMap<>();
        File root = Files.createDirectories(dir.resolve("android")).toFile();
        new GroovyShell(new Binding(new HashMap<>(Map.of("ext", ext, "rootDir", root)))).evaluate(new File("android/gradle/version.gradle"));
        return ext;
    }

    /** Runs a copy of the makefiles on a machine that has only a shell's own tools and those the test wrote. */
    private String make(String target, int status, Map<String, String> environment) throws Exception {
        for (String file : List.of("Makefile", "ios/ios.mk", "android/android.mk", "android/tools.sh", "android/gradle.properties")) {
            Files.createDirectories(dir.resolve(file).getParent());
            Files.copy(Path.of(file), dir.resolve(file));
        }
        Path bin = dir.resolve("bin");
        for (String tool : List.of("bash", "cp", "make", "mkdir", "sed", "uname")) {
            Path real = Stream.of(System.getenv("PATH").split(":"))
                    .map(path -> Path.of(path, tool)).filter(Files::isExecutable).findFirst().orElseThrow();
            script("bin/" + tool, "exec " + real + " \"$@\"");
        }
        ProcessBuilder builder = new ProcessBuilder(bin.resolve("make").toString(), target).directory(dir.toFile());
        builder.environment().clear();
        builder.environment().putAll(environment);
        builder.environment().putAll(Map.of("PATH", bin.toString(), "ANDROID_HOME", dir.resolve("sdk").toString()));
        Process make = builder.redirectErrorStream(true).start();
        String said = new String(make.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertEquals(status, make.waitFor(), said);
        return said;
    }

    private Path write(String name, String text) throws IOException {
        Files.createDirectories(dir.resolve(name).getParent());
        return Files.writeString(dir.resolve(name), text);
    }

    private void script(String name, String body) throws IOException {
        assertTrue(write(name, "#!/bin/sh\n" + body + "\n").toFile().setExecutable(true));
    }
}
