<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>games.iroko</groupId>
    <artifactId>iroko</artifactId>
    <version>0.4.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>iroko-js</artifactId>
  <name>Iroko for JavaScript</name>
  <description>The engine compiled to JavaScript and WebAssembly, from which npm makes the package iroko.</description>

  <properties>
    <maven.deploy.skip>true</maven.deploy.skip>
    <teavm.version>0.16.0</teavm.version>
    <!-- TeaVM's own classes name an annotation that it does not ship. -->
    <lint>-Xlint:all,-classfile</lint>
  </properties>

  <dependencies>
    <dependency>
      <groupId>games.iroko</groupId>
      <artifactId>engine-whyo</artifactId>
    </dependency>
    <dependency>
      <groupId>games.iroko</groupId>
      <artifactId>engine-whot</artifactId>
    </dependency>
    <dependency>
      <groupId>games.iroko</groupId>
      <artifactId>engine-host</artifactId>
    </dependency>
    <dependency>
      <groupId>org.teavm</groupId>
      <artifactId>teavm-jso</artifactId>
      <version>${teavm.version}</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.teavm</groupId>
      <artifactId>teavm-classlib</artifactId>
      <version>${teavm.version}</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.teavm</groupId>
      <artifactId>teavm-extension-spi</artifactId>
      <version>${teavm.version}</version>
      <scope>provided</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <groupId>org.teavm</groupId>
        <artifactId>teavm-maven-plugin</artifactId>
        <version>${teavm.version}</version>
        <configuration>
          <mainClass>games.iroko.js.Engine</mainClass>
          <!-- scripts/bundle.ts reads it, so it is the same in a quick build. -->
          <targetDirectory>${project.basedir}/target/engine</targetDirectory>
        </configuration>
        <executions>
          <execution>
            <id>js</id>
            <phase>process-classes</phase>
            <goals>
              <goal>compile</goal>
            </goals>
            <configuration>
              <targetType>JAVASCRIPT</targetType>
              <jsModuleType>ES2015</jsModuleType>
              <optimizationLevel>ADVANCED</optimizationLevel>
              <!-- scripts/tuning.ts needs the names, and the bundler shortens them afterwards. -->
              <minifying>false</minifying>
              <targetFileName>engine.js</targetFileName>
            </configuration>
          </execution>
          <execution>
            <id>host</id>
            <phase>process-classes</phase>
            <goals>
              <goal>compile</goal>
            </goals>
            <configuration>
              <mainClass>games.iroko.js.HostEngine</mainClass>
              <targetType>JAVASCRIPT</targetType>
              <jsModuleType>ES2015</jsModuleType>
              <optimizationLevel>ADVANCED</optimizationLevel>
              <minifying>false</minifying>
              <targetFileName>host.js</targetFileName>
            </configuration>
          </execution>
          <execution>
            <id>wasm</id>
            <phase>process-classes</phase>
            <goals>
              <goal>compile</goal>
              <goal>copy-webassembly-gc-runtime</goal>
            </goals>
            <configuration>
              <targetType>WEBASSEMBLY_GC</targetType>
              <optimizationLevel>FULL</optimizationLevel>
              <targetFileName>iroko.wasm</targetFileName>
              <runtimeFileName>wasm-runtime.js</runtimeFileName>
              <modular>true</modular>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
