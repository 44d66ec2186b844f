<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>games.iroko</groupId>
    <artifactId>iroko</artifactId>
    <version>0.2.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>iroko-web</artifactId>
  <name>Iroko in the browser</name>
  <description>A static page on which to play Whyo and Whot, with the engine compiled to WebAssembly.</description>

  <properties>
    <maven.deploy.skip>true</maven.deploy.skip>
    <site>${project.build.directory}/site</site>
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
      <groupId>org.teavm</groupId>
      <artifactId>teavm-jso</artifactId>
      <version>${teavm.version}</version>
    </dependency>
    <dependency>
      <groupId>org.teavm</groupId>
      <artifactId>teavm-classlib</artifactId>
      <version>${teavm.version}</version>
      <scope>provided</scope>
    </dependency>
  </dependencies>

  <build>
    <resources>
      <resource>
        <directory>src/main/site</directory>
        <targetPath>${site}</targetPath>
      </resource>
    </resources>
    <plugins>
      <plugin>
        <groupId>org.teavm</groupId>
        <artifactId>teavm-maven-plugin</artifactId>
        <version>${teavm.version}</version>
        <executions>
          <execution>
            <phase>process-classes</phase>
            <goals>
              <goal>compile</goal>
              <goal>copy-webassembly-gc-runtime</goal>
            </goals>
            <configuration>
              <mainClass>games.iroko.web.Bridge</mainClass>
              <targetType>WEBASSEMBLY_GC</targetType>
              <optimizationLevel>FULL</optimizationLevel>
              <targetDirectory>${site}</targetDirectory>
              <targetFileName>iroko.wasm</targetFileName>
              <runtimeFileName>teavm.js</runtimeFileName>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <systemPropertyVariables>
            <iroko.site>${site}</iroko.site>
          </systemPropertyVariables>
        </configuration>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <id>browser-tests</id>
      <activation>
        <property>
          <name>!quick</name>
        </property>
      </activation>
      <dependencies>
        <dependency>
          <groupId>games.iroko</groupId>
          <artifactId>iroko-cli</artifactId>
          <scope>test</scope>
        </dependency>
        <dependency>
          <groupId>games.iroko</groupId>
          <artifactId>engine-core</artifactId>
          <type>test-jar</type>
          <scope>test</scope>
        </dependency>
        <dependency>
          <groupId>com.microsoft.playwright</groupId>
          <artifactId>playwright</artifactId>
          <version>1.64.0</version>
          <scope>test</scope>
        </dependency>
      </dependencies>
    </profile>
  </profiles>
</project>
