package com.cindercrown.shell;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.sun.source.util.JavacTask;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaFileObject;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.w3c.dom.Element;

/** What the Android toolchain's compiler and lint would say of the Java. */
class SourcesTest {
    private static final String GOOGLE = "(?:com\\.android\\.billingclient|com\\.google\\.android\\.gms)[\\w.]*";

    @TempDir
    Path dir;

    @ParameterizedTest
    @ValueSource(strings = {"sideload", "play"})
    void platformCallsArePublicAndGuarded(String flavour) throws IOException {
        assertEquals(Set.of(), apiFaults(flavour));
    }

    @Test
    void newAndHiddenCallsAreFound() throws IOException {
        Path bad = Files.writeString(dir.resolve("Bad.java"), """
                import android.os.Build;
                class Bad {
                    void use(android.os.PowerManager power) {
                        java.util.Optional.empty().isEmpty();
                        power.isLightDeviceIdleMode();
                        if (Build.VERSION.SDK_INT >= 28) {
                            power.getCurrentThermalStatus();
                            newer();
                        }
                    }
                    @android.annotation.TargetApi(30) void newer() {}
                }
                """);
        assertEquals(Set.of("java.util.Optional#isEmpty/0 at level 26", "android.os.PowerManager#isLightDeviceIdleMode/0 at level 26",
                "android.os.PowerManager#getCurrentThermalStatus/0 at level 28", "newer at level 28"), apiFaults("sideload", bad));
    }

    /** Google's libraries cannot be fetched, so calls to them go unchecked, as do overrides and what those calls return. */
    @Test
    void playLacksNothingButGooglesLibraries() throws IOException {
        List<String> imported = new ArrayList<>(List.of(GOOGLE));
        for (Path file : Project.files(Project.SOURCES.resolve("play"), ".java")) {
            Pattern.compile("import " + GOOGLE + "\\.(\\w+);").matcher(Files.readString(file))
                    .results().forEach(match -> imported.add(match.group(1)));
        }
        String names = "(" + String.join("|", imported) + ")";
        String absent = "(?s)package " + names + "[\\w.]* does not exist|cannot find symbol\\s+symbol:\\s+(class|variable) " + names + "\\b.*";

        DiagnosticCollector<JavaFileObject> found = new DiagnosticCollector<>();
        Project.compiler("play", found).analyze();
        assertFalse(found.getDiagnostics().isEmpty());
        assertEquals("", found.getDiagnostics().stream()
                .filter(fault -> !fault.getMessage(Locale.ROOT).matches(absent))
                .filter(fault -> !fault.getCode().equals("compiler.err.method.does.not.override.superclass"))
                .map(Object::toString).collect(Collectors.joining("\n")));
    }

    @ParameterizedTest
    @CsvSource({"main, activity, android.app.Activity", "play, application, android.app.Application"})
    void classesInManifestsExist(String set, String tag, String base) throws Exception {
        JavacTask task = Project.compiler(set.equals("main") ? "sideload" : set, fault -> {});
        task.analyze();
        List<Element> named = Project.elements(set + "/AndroidManifest.xml", tag);
        assertFalse(named.isEmpty());
        for (Element element : named) {
            String name = "com.cindercrown.shell" + element.getAttribute("android:name");
            TypeElement type = task.getElements().getTypeElement(name);
            assertNotNull(type, name);
            assertEquals(base, type.getSuperclass().toString());
            assertTrue(type.getModifiers().contains(Modifier.PUBLIC), name);
        }
    }

    private static Set<String> apiFaults(String flavour, Path... more) throws IOException {
        JavacTask task = Project.compiler(flavour, fault -> {}, more);
        var units = task.parse();
        task.analyze();
        ApiLevelScanner scanner = new ApiLevelScanner(task);
        int oldest = Integer.parseInt(Project.setting("minSdkLevel"));
        units.forEach(unit -> scanner.scan(unit, oldest));
        return scanner.faults;
    }
}
