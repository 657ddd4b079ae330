package com.cindercrown.shell;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The public API of each Android level, from NativeScript's typings of the SDK. */
final class PublicApi {
    private static final Pattern SCOPE = Pattern.compile("(\t*)(?:declare|export) (?:abstract )?(?:module|namespace|class) (\\w+).*");
    private static final Pattern MEMBER = Pattern.compile("(\t+)public (?:static )?(\\w+)(?:<[^(]*>)?(?:\\((.*)\\))?[:;].*");
    private static final Pattern PARAMETER = Pattern.compile("\\w+: ");
    private static final Map<Integer, Set<String>> LEVELS = new HashMap<>();

    private PublicApi() {}

    /** Names are "a.Class", "a.Class#field", "a.Class#method/2" and "a.Class#constructor/2", with the arity. */
    static boolean has(int level, String name) {
        return LEVELS.computeIfAbsent(level, PublicApi::read).contains(name);
    }

    private static Set<String> read(int level) {
        Set<String> names = new HashSet<>();
        List<String> scope = new ArrayList<>();
        try {
            for (String line : Files.readAllLines(Project.OUT.resolve("api/android-platform-" + level + ".d.ts"))) {
                Matcher opens = SCOPE.matcher(line);
                Matcher member = MEMBER.matcher(line);
                if (opens.matches()) {
                    scope.subList(opens.group(1).length(), scope.size()).clear();
                    scope.add(opens.group(2));
                    names.add(String.join(".", scope));
                } else if (member.matches()) {
                    String arity = member.group(3) == null ? "" : "/" + PARAMETER.matcher(member.group(3)).results().count();
                    names.add(String.join(".", scope.subList(0, member.group(1).length())) + "#" + member.group(2) + arity);
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return names;
    }
}
