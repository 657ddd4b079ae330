<?xml version="1.0" encoding="UTF-8"?>
<!-- The libraries that .ci/android fetches. The app uses none of them. -->
<project xmlns="http://maven.apache.org/POM/4.0.0">
    <modelVersion>4.0.0</modelVersion>
    <groupId>com.cindercrown</groupId>
    <artifactId>android-check</artifactId>
    <version>0</version>
    <packaging>pom</packaging>

    <dependencies>
        <!-- Android 14: Debian's JDK and aapt2 cannot read Android 16's classes and resources. -->
        <dependency>
            <groupId>org.robolectric</groupId>
            <artifactId>android-all</artifactId>
            <version>14-robolectric-10818077</version>
        </dependency>
        <dependency>
            <groupId>org.junit.platform</groupId>
            <artifactId>junit-platform-console-standalone</artifactId>
            <version>6.1.3</version>
        </dependency>
        <!-- The language of the Gradle scripts. -->
        <dependency>
            <groupId>org.apache.groovy</groupId>
            <artifactId>groovy</artifactId>
            <version>4.0.29</version>
        </dependency>
    </dependencies>
</project>
