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

  <artifactId>solver</artifactId>
  <name>Iroko solver</name>
  <description>Whyo's tables, proofs and perfect player.</description>

  <properties>
    <!-- Unlike the engine, this need not run on Android. -->
    <animal.sniffer.skip>true</animal.sniffer.skip>
  </properties>

  <dependencies>
    <dependency>
      <groupId>games.iroko</groupId>
      <artifactId>engine-whyo</artifactId>
    </dependency>
  </dependencies>

  <profiles>
    <profile>
      <id>tests</id>
      <activation>
        <property>
          <name>!quick</name>
        </property>
      </activation>
      <dependencies>
        <dependency>
          <groupId>games.iroko</groupId>
          <artifactId>engine-testkit</artifactId>
          <scope>test</scope>
        </dependency>
      </dependencies>
    </profile>
  </profiles>
</project>
