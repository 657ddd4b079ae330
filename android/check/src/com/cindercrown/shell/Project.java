package com.cindercrown.shell;

import com.sun.source.util.JavacTask;
import java.io.IOException;
import java.io.Reader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Properties;
import java.util.stream.Stream;
import javax.tools.DiagnosticListener;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.ToolProvider;
import javax.xml.parsers.DocumentBuilderFactory;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;

/** The Android project and what .ci/android has made of it, from the repository's root. */
final class Project {
    static final Path SOURCES = Path.of("android/app/src");
    static final Path OUT = Path.of("android/build/_check");

    private Project() {}

    static String setting(String name) throws IOException {
        Properties properties = new Properties();
        try (Reader in = Files.newBufferedReader(Path.of("android/gradle.properties"))) {
            properties.load(in);
        }
        return properties.getProperty(name);
    }

    static List<Path> files(Path dir, String suffix) throws IOException {
        try (Stream<Path> all = Files.walk(dir)) {
            return all.filter(path -> path.toString().endsWith(suffix)).sorted().toList();
        }
    }

    static List<Element> elements(String xml, String tag) throws Exception {
        NodeList nodes = DocumentBuilderFactory.newInstance().newDocumentBuilder()
                .parse(SOURCES.resolve(xml).toFile()).getElementsByTagName(tag);
        List<Element> elements = new ArrayList<>();
        for (int i = 0; i < nodes.getLength(); i++) {
            elements.add((Element) nodes.item(i));
        }
        return elements;
    }

    /** Prepares to compile a flavour and further files, going on after errors. */
    static JavacTask compiler(String flavour, DiagnosticListener<JavaFileObject> listener, Path... more) throws IOException {
        List<Path> sources = new ArrayList<>(List.of(more));
        for (Path dir : List.of(SOURCES.resolve("main"), SOURCES.resolve(flavour), OUT.resolve(flavour + "/r"))) {
            sources.addAll(files(dir, ".java"));
        }
        List<String> options = List.of("-cp", "android/build/lib/android-all.jar:" + OUT.resolve("bind/classes"),
                "-proc:none", "-Xlint:all,-classfile", "-Xmaxerrs", "9999", "-XDshould-stop.ifError=FLOW");
        JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
        var units = javac.getStandardFileManager(null, Locale.ROOT, StandardCharsets.UTF_8).getJavaFileObjectsFromPaths(sources);
        return (JavacTask) javac.getTask(null, null, listener, options, null, units);
    }
}
