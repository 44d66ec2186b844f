<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>games.iroko</groupId>
    <artifactId>iroko</artifactId>
    <version>0.4.0</version>
  </parent>

  <artifactId>iroko-benchmarks</artifactId>
  <name>Iroko benchmarks</name>
  <description>JMH benchmarks, and the speed of the command line beside a C yardstick.</description>

  <properties>
    <maven.deploy.skip>true</maven.deploy.skip>
    <!-- JMH's processor does not claim the nullness annotations. -->
    <lint>-Xlint:all,-processing</lint>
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
      <artifactId>engine-lab</artifactId>
    </dependency>
    <dependency>
      <groupId>games.iroko</groupId>
      <artifactId>engine-host</artifactId>
    </dependency>
    <dependency>
      <groupId>games.iroko</groupId>
      <artifactId>solver</artifactId>
    </dependency>
    <dependency>
      <groupId>com.google.code.gson</groupId>
      <artifactId>gson</artifactId>
    </dependency>
    <dependency>
      <groupId>org.openjdk.jmh</groupId>
      <artifactId>jmh-core</artifactId>
      <version>${jmh.version}</version>
    </dependency>
    <dependency>
      <groupId>org.slf4j</groupId>
      <artifactId>slf4j-nop</artifactId>
      <version>${slf4j.version}</version>
      <scope>runtime</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <executions>
          <execution>
            <id>default-compile</id>
            <configuration>
              <annotationProcessorPaths combine.children="append">
                <path>
                  <groupId>org.openjdk.jmh</groupId>
                  <artifactId>jmh-generator-annprocess</artifactId>
                  <version>${jmh.version}</version>
                </path>
              </annotationProcessorPaths>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-shade-plugin</artifactId>
        <executions>
          <execution>
            <goals>
              <goal>shade</goal>
            </goals>
            <configuration>
              <outputFile>${project.build.directory}/benchmarks.jar</outputFile>
              <transformers combine.children="append">
                <transformer implementation="org.apache.maven.plugins.shade.resource.ManifestResourceTransformer">
                  <mainClass>org.openjdk.jmh.Main</mainClass>
                </transformer>
              </transformers>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
